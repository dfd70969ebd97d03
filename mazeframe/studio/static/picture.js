// The picture that the user has uploaded as the maze's outline. The browser keeps the last few,
// so that an address can name one.

import { ask } from "./api.js";
import { find } from "./dom.js";
import { keepUpload, keptUpload, readUpload } from "./uploads.js";

/** @import { Upload } from "./uploads.js" */

export class PicturePicker {
  element = find("#picture", HTMLElement);
  input = find("#upload", HTMLInputElement);
  removeButton = find("#forget", HTMLButtonElement);
  /** @type {Upload | null} */
  upload = null;
  /** What an address calls the picture. It is empty if there is none. */
  id = "";
  #nameLine = find("#picture-name", HTMLElement);
  #maxBytes;

  /** @param {number} maxBytes */
  constructor(maxBytes) {
    this.#maxBytes = maxBytes;
  }

  /** @param {File} file One that is refused changes nothing. */
  async load(file) {
    const upload = await readUpload(file, this.#maxBytes);
    await ask("picture", { upload });
    this.#set(await keepUpload(upload), upload);
  }

  /** @param {string} id */
  async restore(id) {
    this.#set(id, await keptUpload(id));
  }

  clear() {
    this.#set("", null);
  }

  /**
   * @param {string} id
   * @param {Upload | null} upload
   */
  #set(id, upload) {
    this.id = id;
    this.upload = upload;
    this.#nameLine.textContent = upload?.name ?? "";
    this.#nameLine.hidden = !upload;
    this.removeButton.hidden = !upload;
  }
}
