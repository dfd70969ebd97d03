// The choice of mode, and the controls above the maze that belong to each mode.

import { find, findAll, hasChoice } from "./dom.js";
import { listPlugins } from "./plugins.js";

/** @import { Catalogue, Values } from "./api.js" */

const MODES = ["make", "watch", "compare", "play"];
/** What to compare with at first, for each kind of plugin. @type {Record<string, string>} */
const DEFAULT_RIVALS = { generator: "backtracker", solver: "dfs" };

export class Toolbar {
  mode = "make";
  distances = find("#distances", HTMLInputElement);
  /** Which option a click on a room sets: "start" or "finish". */
  mover = find("#mover", HTMLSelectElement);
  /** "carving" or "search". */
  watching = find("#watching", HTMLSelectElement);
  /** "generator" or "solver". */
  comparing = find("#comparing", HTMLSelectElement);
  /** The plugin to compare the form's own with. */
  rival = find("#rival", HTMLSelectElement);
  #catalogue;

  /**
   * @param {Catalogue} catalogue
   * @param {() => void} onChange Called after a change that needs something from the server.
   */
  constructor(catalogue, onChange) {
    this.#catalogue = catalogue;
    this.watching.onchange = onChange;
    this.rival.onchange = onChange;
    this.comparing.onchange = () => {
      this.#listRivals();
      onChange();
    };
  }

  /**
   * Show the parts of the page that belong to a mode, and hide the others.
   * @param {string} mode
   */
  setMode(mode) {
    this.mode = mode;
    for (const part of findAll("[data-in]")) part.hidden = !part.matches(`[data-in~=${mode}]`);
    for (const button of findAll("[data-mode]")) {
      button.ariaPressed = String(button.dataset.mode === mode);
    }
  }

  /** The toolbar's state, as a bookmark holds it. */
  bookmark() {
    /** @type {Values} */
    const values = { mode: this.mode };
    if (this.mode === "watch") values.watching = this.watching.value;
    if (this.mode === "compare") {
      values.comparing = this.comparing.value;
      values.rival = this.rival.value;
    }
    if (this.distances.checked) values.distances = true;
    return values;
  }

  /** @param {URLSearchParams} bookmark */
  restore(bookmark) {
    this.mode = MODES.find((mode) => mode === bookmark.get("mode")) ?? "make";
    this.distances.checked = bookmark.has("distances");
    chooseIfListed(this.watching, bookmark.get("watching"));
    chooseIfListed(this.comparing, bookmark.get("comparing"));
    this.#listRivals();
    chooseIfListed(this.rival, bookmark.get("rival"));
  }

  #listRivals() {
    const kind = this.comparing.value;
    listPlugins(this.rival, this.#catalogue, kind, DEFAULT_RIVALS[kind]);
  }
}

/**
 * @param {HTMLSelectElement} menu
 * @param {string | null} value
 */
function chooseIfListed(menu, value) {
  if (value !== null && hasChoice(menu, value)) menu.value = value;
}
