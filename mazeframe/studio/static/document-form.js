// The form of a class set or a book. It has a control for each option that the server offers.

import { PluginChecklist } from "./checklist.js";
import { READING_OPTIONS } from "./class-list.js";
import { Control, coreControl, fill, randomSeed, valuesOf } from "./controls.js";
import { create, find, sectionIn } from "./dom.js";
import { recall, remember, rememberIfOpen } from "./memory.js";
import { PluginPanel, pluginsOfKind } from "./plugins.js";
import { capitalize } from "./text.js";
import { Tiles } from "./tiles.js";

/** @import { Catalogue, CoreOption, Values } from "./api.js" */
/** @import { Screen } from "./screens.js" */

const WIDE_OPTIONS = ["title", "subtitle", "blurb"];
/** Their suggestions are all that most people need, so they are drop-down lists. */
const MENU_OPTIONS = ["paper", "trim"];

export class DocumentForm {
  /** @type {Record<string, Control>} */
  #controls = {};
  /** @type {(PluginPanel | PluginChecklist)[]} */
  #panels = [];
  #more = find("#more", HTMLDetailsElement);
  #kind;
  #catalogue;

  /**
   * @param {"class-set" | "book"} kind
   * @param {Screen} screen
   * @param {Catalogue} catalogue
   * @param {() => void} onChange
   */
  constructor(kind, screen, catalogue, onChange) {
    this.#kind = kind;
    this.#catalogue = catalogue;
    const themes = this.#addThemes();
    for (const option of catalogue.documents[kind]) {
      const hasOwnPlace = option.name === "theme" || READING_OPTIONS.includes(option.name);
      if (!hasOwnPlace) this.#addOption(option, screen.first[option.name] ?? option.help);
    }
    const firstLabels = Object.keys(screen.first).map((name) => this.#controls[name].label);
    find("#first legend", HTMLElement).textContent = screen.question;
    find("#first section", HTMLElement).append(...firstLabels);
    rememberIfOpen(this.#more, `${kind}-more`);

    this.#restore();
    themes.mark(String(this.#controls.theme.value));
    const element = find("#settings", HTMLFormElement);
    element.onsubmit = (event) => event.preventDefault();
    element.oninput = () => remember(kind, this.values);
    element.onchange = () => {
      if (!this.#controls.seed.value) this.#controls.seed.set(randomSeed());
      remember(kind, this.values);
      onChange();
    };
  }

  /**
   * The options that differ from their defaults.
   * @returns {Values}
   */
  get values() {
    const changed = Object.values(this.#controls).filter((control) => control.isChanged);
    return Object.assign(valuesOf(changed), ...this.#panels.map((panel) => panel.values));
  }

  chooseSeed() {
    this.#controls.seed.change(randomSeed());
  }

  #restore() {
    const theme = pluginsOfKind(this.#catalogue, "theme").at(0)?.name ?? "";
    const kept = new URLSearchParams({ seed: randomSeed(), ...recall(this.#kind, { theme }) });
    fill(Object.values(this.#controls), kept);
    for (const panel of this.#panels) {
      panel.rebuild();
      fill(panel.controls, kept);
    }
    remember(this.#kind, this.values);
  }

  #addThemes() {
    const control = new Control("Theme", create("input", { type: "hidden", name: "theme" }));
    const themes = pluginsOfKind(this.#catalogue, "theme").map(({ name, summary }) => ({
      value: name,
      caption: capitalize(name.replaceAll("-", " ")),
      picture: `theme/${encodeURIComponent(name)}`,
      title: summary,
    }));
    const plain = { value: "", caption: "No theme", picture: "theme/-" };
    const tiles = new Tiles("theme", "Which theme?", [...themes, plain], (name) =>
      control.change(name),
    );
    const panel = new PluginPanel(control.input, this.#catalogue, "theme");
    tiles.element.append(control.input, panel.element);
    this.#more.before(tiles.element);
    this.#controls.theme = control;
    this.#panels.push(panel);
    return tiles;
  }

  /**
   * @param {CoreOption} option
   * @param {string} hint
   */
  #addOption(option, hint) {
    const { name, plugin: kind } = option;
    const section = sectionIn(this.#more, String(option.section));
    if (kind && option.repeatable) {
      const chooser = create("input", { type: "hidden", name });
      const checklist = new PluginChecklist(chooser, this.#catalogue, kind);
      this.#controls[name] = new Control(option.label, chooser);
      this.#panels.push(checklist);
      section.append(chooser, checklist.element);
      return;
    }
    const plugins = kind ? pluginsOfKind(this.#catalogue, kind).map((plugin) => plugin.name) : null;
    const listed = MENU_OPTIONS.includes(name) ? option.suggestions : option.choices;
    const control = coreControl({ ...option, choices: plugins ?? listed });
    this.#controls[name] = control;
    section.append(control.label);
    control.label.classList.toggle("wide", Boolean(kind) || WIDE_OPTIONS.includes(name));
    if (kind) {
      const panel = new PluginPanel(control.input, this.#catalogue, kind);
      this.#panels.push(panel);
      section.append(panel.element);
    } else if (hint) {
      control.label.append(create("small", {}, hint));
    }
  }
}
