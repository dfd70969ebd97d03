// Several plugins of one kind, chosen in order: a checkbox for each, with its options below it.

import { Control, pluginControl, valuesOf } from "./controls.js";
import { create } from "./dom.js";
import { pluginsOfKind } from "./plugins.js";

/** @import { Catalogue, Plugin } from "./api.js" */

export class PluginChecklist {
  element = create("div", { className: "plugin-options checklist" });
  #chooser;
  #rows;

  /**
   * @param {HTMLInputElement | HTMLSelectElement} chooser It holds the names, with commas.
   * @param {Catalogue} catalogue
   * @param {string} kind
   */
  constructor(chooser, catalogue, kind) {
    this.#chooser = chooser;
    this.#rows = pluginsOfKind(catalogue, kind).map((plugin) => new Row(plugin));
    for (const row of this.#rows) {
      row.checkbox.onchange = (event) => {
        event.stopPropagation(); // The form hears of it from the chooser.
        this.#toggle(row);
      };
    }
    this.element.append(...this.#rows.map((row) => row.element));
    this.rebuild();
  }

  /** The controls of the chosen plugins' options. */
  get controls() {
    return this.#rows.filter((row) => row.checkbox.checked).flatMap((row) => row.controls);
  }

  /** The options that differ from their defaults. */
  get values() {
    return valuesOf(this.controls.filter((control) => control.isChanged));
  }

  /** Show what the chooser holds, with every option at its default. */
  rebuild() {
    for (const row of this.#rows) row.resetOptions();
    this.#showOrder();
  }

  get #names() {
    return this.#chooser.value.split(",").filter(Boolean);
  }

  /** @param {Row} toggled */
  #toggle(toggled) {
    // A bookmark may name a plugin that is not installed. It has no checkbox, so it goes here.
    const others = this.#rows.filter((row) => row !== toggled).map((row) => row.name);
    const names = this.#names.filter((name) => others.includes(name));
    if (toggled.checkbox.checked) names.push(toggled.name);
    this.#chooser.value = names.join(",");
    this.#showOrder();
    this.#chooser.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #showOrder() {
    const names = this.#names;
    for (const row of this.#rows) row.show(names.indexOf(row.name), names.length);
  }
}

class Row {
  checkbox = create("input", { type: "checkbox" });
  /** @type {Control[]} */
  controls = [];
  #plugin;
  #step = create("small");
  #options = create("div", { className: "plugin-options" });

  /** @param {Plugin} plugin */
  constructor(plugin) {
    this.#plugin = plugin;
    this.name = plugin.name;
    const { label } = new Control(plugin.name, this.checkbox);
    label.title = plugin.summary;
    label.append(this.#step);
    this.element = create("div", {}, label, this.#options);
  }

  resetOptions() {
    this.controls = this.#plugin.options.map(pluginControl);
    const summary = create("small", {}, this.#plugin.summary);
    this.#options.replaceChildren(summary, ...this.controls.map((control) => control.label));
  }

  /**
   * @param {number} index Its place among those chosen, or -1.
   * @param {number} count How many are chosen.
   */
  show(index, count) {
    const isChosen = index >= 0;
    this.checkbox.checked = isChosen;
    this.#options.hidden = !isChosen;
    this.#step.textContent = isChosen && count > 1 ? `step ${index + 1}` : "";
  }
}
