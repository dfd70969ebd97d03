// The summary and the options of whichever plugin a drop-down list has chosen.

import { pluginControl, valuesOf } from "./controls.js";
import { create } from "./dom.js";

/** @import { Catalogue } from "./api.js" */
/** @import { Control } from "./controls.js" */

const ON_OR_OFF = ["off", "on"];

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
  #prefix;
  #without;

  /**
   * @param {HTMLInputElement | HTMLSelectElement} chooser It holds the name of a plugin.
   * @param {Catalogue} catalogue
   * @param {string} kind
   * @param {object} [variation]
   * @param {string} [variation.prefix] It tells the inputs' names from those of a second panel.
   * @param {string[]} [variation.without] The qualified names of options to leave out.
   */
  constructor(chooser, catalogue, kind, { prefix = "", without = [] } = {}) {
    this.#prefix = prefix;
    this.#without = without;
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

  /** The plugin's name and all its options, such as "growing-tree (selection newest)". */
  get caption() {
    const options = this.#options.map(({ name }, index) => {
      const { value } = this.controls[index];
      const words = typeof value === "boolean" ? ON_OR_OFF[Number(value)] : value;
      return words && `${name.replaceAll("_", " ")} ${words}`;
    });
    const list = options.filter(Boolean).join(", ");
    return list ? `${this.#chooser.value} (${list})` : this.#chooser.value;
  }

  rebuild() {
    const summary = create("small", {}, this.plugin?.summary ?? "");
    this.controls = this.#options.map(pluginControl);
    for (const { input } of this.controls) {
      input.name = this.#prefix + input.name;
      input.dataset.sets = this.#prefix + input.dataset.sets;
    }
    this.element.replaceChildren(summary, ...this.controls.map((control) => control.label));
  }

  get #options() {
    return this.plugin?.options.filter(({ qualified }) => !this.#without.includes(qualified)) ?? [];
  }
}
