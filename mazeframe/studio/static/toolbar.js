// The choice of mode, and the controls above the maze that belong to each mode.

import { Refusal } from "./api.js";
import { fill } from "./controls.js";
import { chooseIfListed, find, findAll } from "./dom.js";
import { listPlugins, PluginPanel } from "./plugins.js";

/** @import { Catalogue, Values } from "./api.js" */

const MODES = ["make", "watch", "compare", "play"];
/** What to compare with at first, for each kind of plugin. @type {Record<string, string>} */
const DEFAULT_RIVALS = { generator: "backtracker", solver: "dfs" };
/** The names of the rival's options begin with this, in the page and in a bookmark. */
const RIVAL_PREFIX = "rival_";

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
  /** The rival's options, for each kind of plugin. @type {Record<string, PluginPanel>} */
  #rivalPanels = {};

  /**
   * @param {Catalogue} catalogue
   * @param {() => void} onChange Called after a change that needs something from the server.
   */
  constructor(catalogue, onChange) {
    this.#catalogue = catalogue;
    for (const kind of Object.keys(DEFAULT_RIVALS)) {
      const panel = new PluginPanel(this.rival, catalogue, kind, { prefix: RIVAL_PREFIX });
      panel.element.onchange = onChange;
      this.#rivalPanels[kind] = panel;
    }
    this.watching.onchange = onChange;
    this.rival.onchange = onChange;
    this.comparing.onchange = () => {
      this.#listRivals();
      onChange();
    };
  }

  /** The kind of plugin that is watched or compared. */
  get subject() {
    if (this.mode === "compare") return this.comparing.value;
    return this.mode === "watch" && this.watching.value === "search" ? "solver" : "generator";
  }

  /** The rival, with its options under the names that the server knows. */
  get rivalChoice() {
    const { values, caption } = this.#rivalPanel;
    /** @type {Values} */
    const options = {};
    for (const name in values) options[name.slice(RIVAL_PREFIX.length)] = values[name];
    return { name: this.rival.value, options, caption };
  }

  get #rivalPanel() {
    return this.#rivalPanels[this.comparing.value];
  }

  /**
   * Show the parts of the page that belong to a mode, and hide the others.
   * @param {string} mode
   */
  setMode(mode) {
    this.mode = mode;
    document.body.dataset.shows = mode;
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
      Object.assign(values, this.#rivalPanel.values);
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
    this.#rivalPanel.rebuild();
    fill(this.#rivalPanel.controls, bookmark);
  }

  #listRivals() {
    const kind = this.comparing.value;
    listPlugins(this.rival, this.#catalogue, kind, DEFAULT_RIVALS[kind]);
    this.#rivalPanel.rebuild();
    find("#rival-options", HTMLElement).replaceChildren(this.#rivalPanel.element);
  }
}

/**
 * Throw an error again, so that it marks the rival's control and not the form's.
 * @param {unknown} error
 * @returns {never}
 */
export function blameRival(error) {
  if (!(error instanceof Refusal)) throw error;
  throw new Refusal(`on the right, ${error.message}`, RIVAL_PREFIX + error.option);
}
