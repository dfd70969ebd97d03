// The picture that the user has uploaded as the maze's outline.

import { find } from "./dom.js";

const BYTES_PER_MB = 1e6;

export class PicturePicker {
  element = find("#picture", HTMLElement);
  input = find("#upload", HTMLInputElement);
  removeButton = find("#forget", HTMLButtonElement);
  /** The file's name, and its content in base 64. @type {{name: string, data: string} | null} */
  upload = null;
  #maxBytes;

  /** @param {number} maxBytes */
  constructor(maxBytes) {
    this.#maxBytes = maxBytes;
  }

  /** Read the file that the user has just chosen. */
  async load() {
    const file = this.input.files?.[0];
    if (!file) {
      this.clear();
      return;
    }
    if (file.size > this.#maxBytes) {
      throw new Error(`the picture is past the limit of ${this.#maxBytes / BYTES_PER_MB} MB`);
    }
    this.upload = { name: file.name, data: await readAsBase64(file) };
    this.removeButton.hidden = false;
  }

  clear() {
    this.upload = null;
    this.input.value = "";
    this.removeButton.hidden = true;
  }
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function readAsBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const [, data = ""] = String(reader.result).split(","); // data:image/png;base64,iVBOR...
      resolve(data);
    };
    reader.onerror = () => reject(new Error(`cannot read ${file.name}`));
    reader.readAsDataURL(file);
  });
}
