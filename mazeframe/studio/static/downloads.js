// The "Take away" panel: files to download, and the command that writes the same file.

import { ask, download, Refusal } from "./api.js";
import { fill } from "./controls.js";
import { chooseIfListed, find, whilePressed } from "./dom.js";
import { clearError, showCommand, showDownloadNote, showError } from "./messages.js";
import { listPlugins, PluginPanel } from "./plugins.js";
import { asSentence } from "./text.js";

/** @import { Catalogue, Settings } from "./api.js" */

/**
 * The maze on the screen.
 * @typedef {object} Source
 * @property {() => Promise<Settings | null>} settings Null if they make no maze.
 * @property {(rooms: number) => void} resize
 */

const DEFAULT_FORMAT = "svg";
const DEFAULT_PAPER = "A4";
const SIZING_OPTIONS = ["size", "rooms", "difficulty", "age", "minutes"];
/** The panel's choices are no part of a maze, so the tab keeps them and the address does not. */
const STORAGE_KEY = "take-away";

export class Downloads {
  #format = find("#format", HTMLSelectElement);
  #withSolution = find("#with-solution", HTMLInputElement);
  #paper = find("#paper", HTMLSelectElement);
  #exporterPanel;
  #source;
  #commandCount = 0;

  /**
   * @param {Catalogue} catalogue
   * @param {Source} source
   */
  constructor(catalogue, source) {
    this.#source = source;
    listPlugins(this.#format, catalogue, "exporter", DEFAULT_FORMAT);
    this.#paper.replaceChildren(...catalogue.papers.map((name) => new Option(name)));
    this.#paper.value = DEFAULT_PAPER;
    this.#exporterPanel = new PluginPanel(this.#format, catalogue, "exporter", {
      without: ["pdf_paper"], // The Paper list gives this one.
    });
    find("label:has(#format)", HTMLElement).after(this.#exporterPanel.element);
    this.#restoreChoices();

    find("aside", HTMLElement).onchange = () => {
      this.#keepChoices();
      this.updateCommand();
    };
    whilePressed(find("#download", HTMLButtonElement), () =>
      this.#withMaze((settings) => this.#save("export", settings)),
    );
    whilePressed(find("#worksheet", HTMLButtonElement), () =>
      this.#withMaze((settings) => this.#saveWorksheet(settings)),
    );
  }

  /** @param {Settings} settings */
  fetchCommand(settings) {
    this.#commandCount++;
    return ask("command", this.#withChoices(settings));
  }

  updateCommand() {
    this.#withMaze(async (settings) => {
      const reply = this.fetchCommand(settings);
      const thisCommand = this.#commandCount;
      const command = await reply;
      if (thisCommand === this.#commandCount) showCommand(command);
    });
  }

  /**
   * Do something with the maze's settings. If they make no maze, the error about that stays.
   * @param {(settings: Settings) => Promise<void>} action
   */
  async #withMaze(action) {
    const settings = await this.#source.settings();
    if (!settings) return;
    clearError();
    await action(settings).catch(showError);
  }

  /**
   * @param {"export" | "worksheet"} route
   * @param {Settings} settings
   */
  async #save(route, settings) {
    const note = await download(route, this.#withChoices(settings));
    showDownloadNote(note && asSentence(note));
  }

  /**
   * A long word gets more rooms than a pencil can follow. If the user left the size to us, we
   * choose one that fits.
   * @param {Settings} settings
   */
  async #saveWorksheet(settings) {
    try {
      await this.#save("worksheet", settings);
    } catch (error) {
      const isTooFine = error instanceof Refusal && error.option === "rooms";
      const isSizeOurs = !SIZING_OPTIONS.some((name) => settings[name]);
      if (!isTooFine || !isSizeOurs) throw error;
      const rooms = await ask("printable", this.#withChoices(settings));
      if (!rooms) throw error;
      this.#source.resize(rooms);
      await this.#withMaze(async (resized) => {
        await this.#save("worksheet", resized);
        showDownloadNote(`“Size” is now ${rooms} rooms, so that a pencil fits the corridors.`);
      });
    }
  }

  /** @param {Settings} settings */
  #withChoices(settings) {
    return { ...settings, ...this.#choices, exportOptions: this.#exporterPanel.values };
  }

  get #choices() {
    const solution = this.#withSolution.checked;
    return { format: this.#format.value, paper: this.#paper.value, solution };
  }

  #keepChoices() {
    const values = Object.entries({ ...this.#choices, ...this.#exporterPanel.values });
    const query = new URLSearchParams(values.map(([name, value]) => [name, String(value)]));
    sessionStorage.setItem(STORAGE_KEY, String(query));
  }

  #restoreChoices() {
    const kept = new URLSearchParams(sessionStorage.getItem(STORAGE_KEY) ?? "");
    chooseIfListed(this.#format, kept.get("format"));
    chooseIfListed(this.#paper, kept.get("paper"));
    this.#withSolution.checked = kept.get("solution") === "true";
    this.#exporterPanel.rebuild();
    fill(this.#exporterPanel.controls, kept);
  }
}
