// The three questions that Make opens on. An answer only fills in controls of the form, and the
// tiles only show what those controls hold. So a bookmark needs to know nothing about them.

import { create, hasChoice } from "./dom.js";
import { Kinds } from "./kinds.js";
import { Tiles } from "./tiles.js";

/** @import { Catalogue } from "./api.js" */
/** @import { SettingsForm } from "./form.js" */

const ABOUT_HIDING = "Shade the path to see it.";

export class Questions {
  #form;
  #who;
  #shape;
  #kinds;
  #aboutHiding = create("small", {}, ABOUT_HIDING);

  /**
   * @param {Catalogue} catalogue
   * @param {SettingsForm} form
   */
  constructor(catalogue, form) {
    this.#form = form;
    const tiles = (/** @type {string} */ question) =>
      catalogue.questions[question].map(({ value, caption }, index) => ({
        value,
        caption,
        picture: `${question}/${index}`,
      }));
    this.#who = new Tiles("who", "For what age?", tiles("who"), (age) => form.change({ age }));
    this.#shape = new Tiles("outline", "What shape or name?", tiles("shape"), (shape) =>
      this.#chooseShape(shape),
    );
    this.#kinds = new Kinds(catalogue, {
      controls: form.controls,
      change: (values) => form.change(this.#hidingTheShape(values)),
      fileFor: (option) => (form.kindFile?.option === option ? form.kindFile.upload : null),
      setFile: (option, upload) => form.setKindFile(option, upload),
    });

    const ownOutlines = [form.controls.text.label, form.picture.element];
    this.#shape.element.append(create("div", { className: "pair" }, ...ownOutlines));
    this.#kinds.tiles.element.append(this.#aboutHiding);
    const inOrder = [this.#who, this.#shape, this.#kinds.tiles];
    form.element.prepend(...inOrder.map(({ element }) => element));
  }

  /** Mark the tiles that the form's controls amount to. */
  update() {
    const { age, shape, text, reveal } = this.#form.controls;
    const hasOwnOutline = !reveal.value && (text.value || this.#form.picture.id);
    this.#kinds.update();
    this.#who.mark(String(age.value));
    this.#shape.mark(hasOwnOutline ? null : String(reveal.value || shape.value));
    this.#aboutHiding.hidden = !reveal.value;
  }

  /** @param {Record<string, Record<string, string>>} conflicts By question, and then by tile. */
  dim({ who, shape, kind }) {
    const isHiding = this.#form.controls.reveal.value;
    this.#who.dim(who);
    this.#shape.dim(isHiding ? { ...shape, "": "a plain square is no picture to hide" } : shape);
    this.#kinds.tiles.dim(kind);
  }

  /** @param {string} shape */
  #chooseShape(shape) {
    if (this.#form.controls.reveal.value) {
      this.#form.change({ shape, reveal: shape });
    } else if (shape) {
      this.#form.change({ shape });
    } else {
      this.#form.picture.clear();
      this.#form.change({ shape, text: "" });
    }
  }

  /** @param {Record<string, string>} values The shape that is chosen becomes the hidden picture. */
  #hidingTheShape(values) {
    const { shape, reveal } = this.#form.controls;
    const menu = /** @type {HTMLSelectElement} */ (reveal.input);
    const canHide = values.reveal && shape.value && hasChoice(menu, String(shape.value));
    return canHide ? { ...values, reveal: String(shape.value) } : values;
  }
}
