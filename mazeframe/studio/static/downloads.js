// The "Take away" panel: files to download, and the command that writes the same file.

import { ask, download } from "./api.js";
import { create, find } from "./dom.js";
import { clearError, showError } from "./messages.js";
import { listPlugins, PluginPanel } from "./plugins.js";

/** @import { Catalogue } from "./api.js" */
/** @import { SettingsForm } from "./form.js" */

const DEFAULT_FORMAT = "svg";
/** The place between a space and the dashes of a flag. */
const BEFORE_FLAG = /(?<= )(?=--)/;

export class Downloads {
  #format = find("#format", HTMLSelectElement);
  #withSolution = find("#with-solution", HTMLInputElement);
  #paper = find("#paper", HTMLSelectElement);
  #exporterPanel;
  #form;

  /**
   * @param {Catalogue} catalogue
   * @param {SettingsForm} form
   */
  constructor(catalogue, form) {
    this.#form = form;
    listPlugins(this.#format, catalogue, "exporter", DEFAULT_FORMAT);
    this.#exporterPanel = new PluginPanel(this.#format, catalogue, "exporter");
    find("label:has(#format)", HTMLElement).after(this.#exporterPanel.element);

    find("aside", HTMLElement).onchange = () => this.fetchCommand().then(showCommand, showError);
    find("#download", HTMLButtonElement).onclick = () => this.#save("export");
    find("#worksheet", HTMLButtonElement).onclick = () => this.#save("worksheet");
  }

  fetchCommand() {
    return ask("command", this.#settings());
  }

  /** @param {"export" | "worksheet"} route */
  #save(route) {
    download(route, this.#settings()).then(clearError, showError);
  }

  /** The maze that the form describes at this moment, and how to write it. */
  #settings() {
    return {
      ...this.#form.read(),
      format: this.#format.value,
      exportOptions: this.#exporterPanel.values,
      solution: this.#withSolution.checked,
      paper: this.#paper.value,
    };
  }
}

/** @param {string} command */
export function showCommand(command) {
  // Each flag gets a span, so that a line breaks between flags and not after their dashes.
  const spans = command.split(BEFORE_FLAG).map((words) => create("span", {}, words));
  find("#command", HTMLElement).replaceChildren(...spans);
}
