// The settings form. It has a control for each option in the server's catalogue.

import { PluginChecklist } from "./checklist.js";
import { Control, coreControl, valuesOf } from "./controls.js";
import { create, find } from "./dom.js";
import { showError } from "./messages.js";
import { PicturePicker } from "./picture.js";
import { PluginPanel, pluginsOfKind } from "./plugins.js";

/** @import { Catalogue, CoreOption, Settings, Values } from "./api.js" */

/** After a change to any other of the core's options, a room's id may mean a different room. */
const OPTIONS_THAT_KEEP_ROOMS = [
  "generator",
  "seed",
  "braid",
  "start",
  "finish",
  "solver",
  "look",
  "rock",
];
const WHOLE_NUMBER = /^\s*\d+\s*$/;
const RANDOM_SEED_LIMIT = 1e9;

export class SettingsForm {
  #element = find("#settings", HTMLFormElement);
  /** The controls of the core's options, by name. @type {Record<string, Control>} */
  controls = {};
  /** The panels of the plugins' options, by kind of plugin. @type {Record<string, PluginPanel>} */
  panels = {};
  /** The same for each kind of which several are chosen. @type {Record<string, PluginChecklist>} */
  checklists = {};
  /** The element of each section, by its heading. @type {Map<string, HTMLElement>} */
  #sections = new Map();
  #picture;

  /**
   * @param {Catalogue} catalogue
   * @param {() => void} onChange Called after the user changes a setting.
   */
  constructor(catalogue, onChange) {
    for (const option of catalogue.options) this.#addOption(option, catalogue);
    this.controls.size.input.dataset.sets = "rooms";

    this.#picture = new PicturePicker(catalogue.uploadBytes);
    this.controls.text.label.after(this.#picture.element);
    this.#picture.element.hidden = false;
    this.#picture.removeButton.onclick = () => {
      this.#picture.clear();
      this.#forgetRoomIds();
      onChange();
    };

    this.#element.onsubmit = (event) => event.preventDefault();
    this.#element.onchange = (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      this.#adjustTo(input).then(onChange, showError);
    };
  }

  /**
   * The settings, as the server takes them. An empty Seed box gets a random seed first.
   * @returns {Settings}
   */
  read() {
    if (!this.controls.seed.value) this.controls.seed.set(randomSeed());
    const { size, ...others } = this.#coreValues();
    const extent = WHOLE_NUMBER.test(String(size)) ? { rooms: size } : { size };
    return {
      ...others,
      ...extent,
      options: { ...this.optionsForAnyGenerator, ...this.panels.generator.values },
      solverOptions: this.panels.solver.values,
      lookOptions: this.panels.look.values,
      upload: this.#picture.upload,
    };
  }

  /** The options of the plugins that make the maze, other than the generator. */
  get optionsForAnyGenerator() {
    return { ...this.panels.topology.values, ...this.checklists.transform.values };
  }

  /**
   * The settings, as a bookmark holds them.
   * @returns {Values}
   */
  bookmark() {
    const pluginValues = this.#allPanels.map((panel) => panel.values);
    return Object.assign(this.#coreValues(), ...pluginValues);
  }

  /** @param {URLSearchParams} bookmark */
  restore(bookmark) {
    // The core's options come first, because they choose the plugins.
    fill(Object.values(this.controls), bookmark);
    for (const panel of this.#allPanels) {
      panel.rebuild();
      fill(panel.controls, bookmark);
    }
  }

  chooseNewSeed() {
    const { seed, topology, difficulty, age, minutes } = this.controls;
    seed.set(randomSeed());
    const isSizedForUs = [difficulty, age, minutes].some((control) => control.value !== "");
    const roomsMayDependOnSeed = topology.value !== "grid" || isSizedForUs;
    if (roomsMayDependOnSeed) this.#forgetRoomIds();
  }

  get #allPanels() {
    return [...Object.values(this.panels), ...Object.values(this.checklists)];
  }

  /**
   * @param {CoreOption} option
   * @param {Catalogue} catalogue
   */
  #addOption(option, catalogue) {
    const { section: heading, plugin: kind } = option;
    if (!heading) return;
    if (kind && option.repeatable) {
      const chooser = create("input", { type: "hidden", name: option.name });
      this.controls[option.name] = new Control(option.label, chooser);
      this.checklists[kind] = new PluginChecklist(chooser, catalogue, kind);
      this.#section(heading).append(chooser, this.checklists[kind].element);
      return;
    }
    const choices = kind ? pluginsOfKind(catalogue, kind).map(({ name }) => name) : option.choices;
    const control = coreControl({ ...option, choices });
    this.controls[option.name] = control;

    const section = this.#section(heading);
    section.append(control.label);
    if (kind) {
      this.panels[kind] = new PluginPanel(control.input, catalogue, kind);
      control.label.classList.add("wide");
      section.append(this.panels[kind].element);
    }
  }

  /**
   * The section with this heading. It is added to the form when it is first needed.
   * @param {string} heading
   */
  #section(heading) {
    let section = this.#sections.get(heading);
    if (!section) {
      section = create("section", {}, create("h2", {}, heading));
      this.#sections.set(heading, section);
      this.#element.append(section);
    }
    return section;
  }

  /** A drop-down list counts even at its default, so that a bookmark names its plugins. */
  #coreValues() {
    const controls = Object.values(this.controls);
    return valuesOf(controls.filter((control) => control.isChanged || isFilledIn(control)));
  }

  /**
   * Keep the rest of the form in step with an input that has just changed.
   * @param {HTMLInputElement} input
   */
  async #adjustTo(input) {
    const isPicture = input === this.#picture.input;
    if (isPicture) await this.#picture.load();

    const isCoreOption = Object.hasOwn(this.controls, input.name);
    const changesRooms = isCoreOption && !OPTIONS_THAT_KEEP_ROOMS.includes(input.name);
    if (isPicture || changesRooms) this.#forgetRoomIds();
    this.#keepOneOutline(input);
  }

  /**
   * A shape, a word and a picture each give the outline, so the newest replaces the others.
   * @param {HTMLInputElement} changed
   */
  #keepOneOutline(changed) {
    const { shape, text, invert } = this.controls;
    const isOutline = [shape.input, text.input, this.#picture.input].includes(changed);
    if (isOutline && changed.value) {
      if (changed !== shape.input) shape.set("");
      if (changed !== text.input) text.set("");
      if (changed !== this.#picture.input) this.#picture.clear();
    }
    const hasOutline = shape.value || text.value || this.#picture.upload;
    if (!hasOutline && changed !== invert.input) invert.set("false");
  }

  #forgetRoomIds() {
    for (const control of [this.controls.start, this.controls.finish]) {
      if (WHOLE_NUMBER.test(control.input.value)) control.set("");
    }
  }
}

/**
 * @param {Control[]} controls
 * @param {URLSearchParams} bookmark
 */
function fill(controls, bookmark) {
  for (const control of controls) {
    const text = bookmark.get(control.name);
    if (text !== null) control.set(text);
  }
}

/** @param {Control} control */
function isFilledIn({ value }) {
  return typeof value === "string" && value !== "";
}

function randomSeed() {
  return String(Math.floor(Math.random() * RANDOM_SEED_LIMIT));
}
