// A question whose answers are pictures. They are radio buttons, so the arrow keys work on them.

import { create, findAll } from "./dom.js";
import { asSentence } from "./text.js";

/** @typedef {{value: string, caption: string, picture?: string, title?: string}} Tile */

export class Tiles {
  element;
  /** @type {HTMLInputElement[]} */
  inputs = [];
  #reason = create("small", { className: "reason", ariaLive: "polite" });

  /**
   * @param {string} name
   * @param {string} question
   * @param {Tile[]} tiles
   * @param {(value: string) => void} onChoose It is called in place of a change event.
   */
  constructor(name, question, tiles, onChoose) {
    const labels = tiles.map(({ value, caption, picture, title = "" }) => {
      const input = create("input", { type: "radio", name: `tile-${name}`, value });
      input.onchange = (event) => {
        event.stopPropagation();
        onChoose(value);
      };
      this.inputs.push(input);
      const label = create("label", { title }, input, caption);
      label.onclick = () => {
        this.#reason.textContent = input.disabled ? label.title : "";
      };
      if (picture) {
        const image = create("img", { alt: "", loading: "lazy" });
        image.dataset.picture = picture;
        input.after(image);
      }
      return label;
    });
    const grid = create("div", { className: "tiles" }, ...labels);
    const legend = create("legend", {}, question);
    this.element = create("fieldset", { id: name }, legend, grid, this.#reason);
  }

  /** @param {Record<string, string>} reasons Why each tile that is to be dimmed is. */
  dim(reasons = {}) {
    this.#reason.textContent = "";
    for (const input of this.inputs) {
      const reason = input.checked ? undefined : reasons[input.value];
      input.disabled = Boolean(reason);
      input.closest("label")?.setAttribute("title", reason ? asSentence(reason) : "");
    }
  }

  /** @param {string | null} value If no tile has this value, none is marked. */
  mark(value) {
    for (const input of this.inputs) input.checked = input.value === value;
  }
}

/** Fetch the tiles' pictures. Make does this last, so that its first maze does not wait. */
export function loadThumbnails() {
  for (const image of findAll("img[data-picture]:not([src])")) {
    image.setAttribute("src", `api/thumbnails/${image.dataset.picture}`);
  }
}
