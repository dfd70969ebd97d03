// The summary and the options of whichever plugin a drop-down list has chosen.

import { pluginControl, valuesOf } from "./controls.js";
import { create } from "./dom.js";

/** @import { Catalogue } from "./api.js" */
/** @import { Control } from "./controls.js" */

/**
 * @param {Catalogue} catalogue
 * @param {string} kind
 */
export function pluginsOfKind(catalogue, kind) {
  return catalogue.plugins.filter((plugin) => plugin.kind === kind);
}

/**
 * Fill a drop-down list with the plugins of one kind.
 * @param {HTMLSelectElement} menu
 * @param {Catalogue} catalogue
 * @param {string} kind
 * @param {string} selected
 */
export function listPlugins(menu, catalogue, kind, selected) {
  const names = pluginsOfKind(catalogue, kind).map((plugin) => plugin.name);
  menu.replaceChildren(...names.map((name) => new Option(name, name, false, name === selected)));
}

export class PluginPanel {
  element = create("div", { className: "plugin-options" });
  /** @type {Control[]} */
  controls = [];
  #chooser;
  #plugins;

  /**
   * @param {HTMLInputElement | HTMLSelectElement} chooser It holds the name of a plugin.
   * @param {Catalogue} catalogue
   * @param {string} kind
   */
  constructor(chooser, catalogue, kind) {
    this.#chooser = chooser;
    this.#plugins = pluginsOfKind(catalogue, kind);
    chooser.addEventListener("change", () => this.rebuild());
    this.rebuild();
  }

  /** The chosen plugin, if it is installed. */
  get plugin() {
    return this.#plugins.find((plugin) => plugin.name === this.#chooser.value);
  }

  /** The options that differ from their defaults. */
  get values() {
    return valuesOf(this.controls.filter((control) => control.isChanged));
  }

  rebuild() {
    const summary = create("small", {}, this.plugin?.summary ?? "");
    this.controls = this.plugin?.options.map(pluginControl) ?? [];
    this.element.replaceChildren(summary, ...this.controls.map((control) => control.label));
  }
}
