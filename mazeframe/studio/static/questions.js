// The three questions that Make opens on. An answer only fills in controls of the form, and the
// tiles only show what those controls hold. So a bookmark needs to know nothing about them.

import { create, hasChoice } from "./dom.js";
import { Tiles } from "./tiles.js";

/** @import { Catalogue } from "./api.js" */
/** @import { SettingsForm } from "./form.js" */

const BRIDGE_SHARE = "0.6";
const DEFAULT_HIDDEN_PICTURE = "heart";
const ABOUT_HIDING = "Shade the path to see it. It has small rooms, whatever the age.";
const RULES = [
  { value: "count:1", caption: "Count in 1s" },
  { value: "count:2", caption: "Count in 2s" },
  { value: "multiples:3", caption: "3 times table" },
  { value: "multiples:7", caption: "7 times table" },
];

export class Questions {
  #form;
  #who;
  #shape;
  #kind;
  #rule;
  #aboutHiding = create("small", {}, ABOUT_HIDING);

  /**
   * @param {Catalogue} catalogue
   * @param {SettingsForm} form
   */
  constructor({ questions }, form) {
    this.#form = form;
    const tiles = (/** @type {string} */ question) =>
      questions[question].map((tile, index) => ({ ...tile, picture: `${question}/${index}` }));
    this.#who = new Tiles("who", "For what age?", tiles("who"), (age) => form.change({ age }));
    this.#shape = new Tiles("outline", "What shape or name?", tiles("shape"), (shape) =>
      this.#chooseShape(shape),
    );
    this.#kind = new Tiles("kind", "What kind?", tiles("kind"), (kind) => this.#chooseKind(kind));
    this.#rule = new Tiles("rule", "Which numbers?", RULES, (labels) => form.change({ labels }));

    const ownOutlines = [form.controls.text.label, form.picture.element];
    this.#shape.element.append(create("div", { className: "pair" }, ...ownOutlines));
    this.#kind.element.append(this.#aboutHiding);
    const inOrder = [this.#who, this.#shape, this.#kind, this.#rule];
    form.element.prepend(...inOrder.map(({ element }) => element));
  }

  /** Mark the tiles that the form's controls amount to. */
  update() {
    const { age, shape, text, reveal, labels } = this.#form.controls;
    const kind = this.#currentKind;
    const isHidden = kind === "hidden";
    const hasOwnOutline = text.value || this.#form.picture.id;
    this.#kind.mark(kind);
    this.#who.mark(isHidden ? null : String(age.value));
    this.#who.element.disabled = isHidden;
    this.#shape.mark(isHidden || !hasOwnOutline ? String(reveal.value || shape.value) : null);
    this.#shape.inputs[0].disabled = isHidden; // A plain square is no picture to hide.
    this.#aboutHiding.hidden = !isHidden;
    this.#rule.mark(String(labels.value));
    this.#rule.element.hidden = kind !== "numbers";
  }

  get #currentKind() {
    const { reveal, labels, weave } = this.#form.controls;
    if (reveal.value) return "hidden";
    if (labels.value) return "numbers";
    return Number(weave.value) > 0 ? "bridges" : "plain";
  }

  /** @param {string} shape */
  #chooseShape(shape) {
    if (this.#currentKind === "hidden") {
      this.#form.change({ shape, reveal: shape });
    } else if (shape) {
      this.#form.change({ shape });
    } else {
      this.#form.picture.clear();
      this.#form.change({ shape, text: "" });
    }
  }

  /** @param {string} kind */
  #chooseKind(kind) {
    const { shape, reveal } = this.#form.controls;
    const menu = /** @type {HTMLSelectElement} */ (reveal.input);
    const canHideShape = shape.value && hasChoice(menu, String(shape.value));
    const picture = canHideShape ? String(shape.value) : DEFAULT_HIDDEN_PICTURE;
    this.#form.change({
      weave: kind === "bridges" ? BRIDGE_SHARE : "",
      reveal: kind === "hidden" ? picture : "",
      labels: kind === "numbers" ? RULES[0].value : "",
    });
  }
}
