// The question "What kind?", which Make, Class set and Book share. The plugins give its answers.

import { saveAs } from "./api.js";
import { crop } from "./crop.js";
import { create } from "./dom.js";
import { showError } from "./messages.js";
import { Tiles } from "./tiles.js";
import { asBlob, fileButton, readUpload } from "./uploads.js";

/** @import { Answer, Catalogue } from "./api.js" */
/** @import { Control } from "./controls.js" */
/** @import { Upload } from "./uploads.js" */

/**
 * What the question needs of a form.
 * @typedef {object} Host
 * @property {Record<string, Control>} controls
 * @property {(values: Record<string, string>) => void} change
 * @property {(option: string) => Upload | null} fileFor
 * @property {(option: string, upload: Upload | null) => Promise<void>} setFile
 */

export class Kinds {
  tiles;
  #answers;
  #host;
  #maxBytes;
  #question = create("span");
  #box = create("input", { id: "kind-value", spellcheck: false });
  #boxLabel = create("label", {}, this.#question, this.#box);
  #fileButton = fileButton("Choose another photo…", "image/*,.heic", (file) => {
    this.#take(file).catch(showError);
  });
  #saveButton = create("button", { type: "button", title: "The command needs this file." });
  #fileBar = create("div", { className: "bar" }, this.#fileButton, this.#saveButton);
  /** The kind that a file is being chosen for. @type {Answer | undefined} */
  #awaitingFile;

  /**
   * @param {Catalogue} catalogue
   * @param {Host} host
   */
  constructor({ questions, uploadBytes }, host) {
    this.#answers = questions.kind;
    this.#host = host;
    this.#maxBytes = uploadBytes;
    const tiles = this.#answers.map(({ name, caption }, index) => ({
      value: name,
      caption,
      picture: `kind/${index}`,
    }));
    this.tiles = new Tiles("kind", "What kind?", tiles, (name) => this.#choose(name));
    this.tiles.element.append(this.#boxLabel, this.#fileBar);
    this.#box.onchange = (event) => {
      event.stopPropagation();
      const { control, prefix } = this.current;
      host.change({ ...this.#cleared, [control]: prefix + this.#box.value.trim() });
    };
    this.#saveButton.onclick = () => {
      const upload = host.fileFor(this.current.control);
      if (upload) saveAs(upload.name, asBlob(upload.data));
    };
  }

  /** The kind that the form's controls amount to. */
  get current() {
    const [plain, ...others] = this.#answers;
    return others.find((kind) => this.#isChosen(kind)) ?? plain;
  }

  update() {
    const kind = this.current;
    const upload = kind.takes_a_file ? this.#host.fileFor(kind.control) : null;
    this.tiles.mark(kind.name);
    this.#boxLabel.hidden = !kind.asks;
    this.#question.textContent = kind.asks;
    const isTyping = document.activeElement === this.#box;
    if (!isTyping) this.#box.value = this.#text(kind).slice(kind.prefix.length);
    this.#fileBar.hidden = !upload;
    this.#saveButton.textContent = `Save ${upload?.name}`;
  }

  /** @param {Answer} kind */
  #isChosen(kind) {
    if (kind.takes_a_file) return Boolean(this.#host.fileFor(kind.control));
    const text = this.#text(kind);
    if (kind.prefix) return text.split(":")[0] === kind.name;
    return text !== "" && text !== String(kind.off);
  }

  /** @param {Answer} kind A lesson may also have been typed in the Labels box. */
  #text({ control }) {
    const { controls } = this.#host;
    return String(controls[control]?.value || (control === "rule" && controls.labels.value) || "");
  }

  /** Every kind's control, emptied. */
  get #cleared() {
    const typed = this.#answers.filter((kind) => !kind.takes_a_file);
    return Object.fromEntries([...typed.map(({ control }) => [control, ""]), ["labels", ""]]);
  }

  /** @param {string} name */
  async #choose(name) {
    const kind = this.#answers.find((answer) => answer.name === name) ?? this.#answers[0];
    if (kind.takes_a_file) {
      this.#awaitingFile = kind;
      this.#fileButton.querySelector("input")?.click();
      this.update(); // The tile is marked only once there is a file.
      return;
    }
    const { current } = this;
    if (current.takes_a_file) await this.#host.setFile(current.control, null);
    this.#host.change({ ...this.#cleared, [kind.control]: kind.value });
  }

  /** @param {File} file */
  async #take(file) {
    const kind = this.#awaitingFile ?? this.#answers.find((answer) => answer.takes_a_file);
    const cropped = await crop(file, this.#maxBytes);
    if (!kind || !cropped) return;
    await this.#host.setFile(kind.control, await readUpload(cropped, this.#maxBytes));
    this.#host.change(this.#cleared);
  }
}
