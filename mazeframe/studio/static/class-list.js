// Where a class's names come from: the Names box, a file, or both. The server reads each of them.

import { ask } from "./api.js";
import { coreControl, fill, valuesOf } from "./controls.js";
import { create, find } from "./dom.js";
import { recall, remember } from "./memory.js";
import { showError } from "./messages.js";
import { PupilTable } from "./pupils.js";
import { readUpload, whenChosen, whenDropped } from "./uploads.js";

/** @import { Catalogue, Values } from "./api.js" */
/** @import { Upload } from "./uploads.js" */

export const READING_OPTIONS = ["column", "level_column", "tab", "encoding"];
const MEMORY_KEY = "class-list";

export class ClassList {
  #box = find("[name=names]", HTMLTextAreaElement);
  #reading = find("#reading", HTMLDetailsElement);
  #fileLine = find("#list-name", HTMLElement);
  #removeButton = find("#forget-list", HTMLButtonElement);
  #table = new PupilTable();
  #readingControls;
  /** The last file that gave pupils. @type {Upload | null} */
  #file = null;
  /** A newer file. It replaces that one only once it has been read. @type {Upload | null} */
  #newFile = null;
  /** The request that the table was last filled from. */
  #lastRead = "";
  /** How that file was read, while a newer one is tried. @type {Values} */
  #oldReading = {};
  #isTextReplaced = false;
  #maxBytes;
  #onChange;

  /**
   * @param {Catalogue} catalogue
   * @param {() => void} onChange
   */
  constructor(catalogue, onChange) {
    this.#maxBytes = catalogue.listBytes;
    this.#onChange = onChange;
    const options = catalogue.documents["class-set"];
    this.#readingControls = options
      .filter(({ name }) => READING_OPTIONS.includes(name))
      .map((option) => {
        const control = coreControl(option);
        control.label.append(create("small", {}, option.help));
        this.#reading.append(control.label);
        return control;
      });

    const kept = recall(MEMORY_KEY, { text: "", file: null, reading: {} });
    this.#box.value = kept.text;
    this.#file = kept.file;
    fill(this.#readingControls, new URLSearchParams(kept.reading));
    this.#showFile();
    this.#listen();
    find("#class-list", HTMLElement).hidden = false;
  }

  /** The pupils, with the user's corrections. A list that is refused leaves the table as it is. */
  async pupils() {
    const file = this.#newFile ?? this.#file;
    const text = this.#box.value.trim() ? this.#box.value : "";
    const reading = valuesOf(this.#readingControls);
    const requests = [];
    if (file) requests.push({ ...file, ...reading });
    if (text) requests.push(file ? { text } : { text, ...reading });

    if (JSON.stringify(requests) !== this.#lastRead) {
      const lists = await Promise.all(requests.map((request) => ask("class-list", request)));
      this.#lastRead = JSON.stringify(requests);
      this.#table.show(
        lists.map((list, index) =>
          file && index === 0
            ? { source: "file", list, isNew: file === this.#newFile, isReplaced: true }
            : { source: "box", list, isNew: false, isReplaced: this.#isTextReplaced },
        ),
      );
      this.#isTextReplaced = false;
      if (file && file === this.#newFile) [this.#file, this.#newFile] = [file, null];
      this.#keep();
      this.#showFile(lists.at(0)?.other_tabs.length ? lists[0].tab : null);
    }
    return this.#table.pupils;
  }

  #listen() {
    const take = (/** @type {File} */ file) => this.#take(file).catch(showError);
    whenChosen(find("#list-file", HTMLInputElement), take);
    whenDropped(take);
    this.#box.onbeforeinput = () => {
      const { selectionStart, selectionEnd, value } = this.#box;
      this.#isTextReplaced ||= selectionEnd - selectionStart >= value.trim().length;
    };
    this.#box.oninput = () => {
      this.#keep();
      this.#onChange();
    };
    this.#box.onchange = (event) => event.stopPropagation(); // Each key was heard of already.
    this.#reading.oninput = () => this.#keep();
    this.#removeButton.onclick = () => {
      this.#setReading(this.#newFile ? this.#oldReading : {});
      if (this.#newFile) this.#newFile = null;
      else this.#file = null;
      this.#fileChanged();
    };
  }

  /** @param {File} file */
  async #take(file) {
    const upload = await readUpload(file, this.#maxBytes);
    if (!this.#newFile) this.#oldReading = valuesOf(this.#readingControls);
    this.#newFile = upload;
    this.#setReading({});
    this.#fileChanged();
  }

  /** @param {Values} values The way to read a list belongs to that list. */
  #setReading(values) {
    for (const control of this.#readingControls) control.set(String(values[control.name] ?? ""));
  }

  #fileChanged() {
    this.#keep();
    this.#showFile();
    this.#onChange();
  }

  /** @param {string | null} tab The tab that the server chose among several. */
  #showFile(tab = null) {
    const file = this.#newFile ?? this.#file;
    const source = tab ? `${file?.name}, from its tab “${tab}”` : file?.name;
    this.#fileLine.textContent = source ?? "";
    this.#fileLine.hidden = !file;
    this.#removeButton.hidden = !file;
    if (tab) this.#reading.open = true;
  }

  #keep() {
    const reading = valuesOf(this.#readingControls);
    remember(MEMORY_KEY, { text: this.#box.value, file: this.#file, reading });
  }
}
