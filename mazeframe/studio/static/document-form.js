// The form of a class set or a book. It has a control for each option that the server offers.

import { PluginChecklist } from "./checklist.js";
import { READING_OPTIONS } from "./class-list.js";
import { Control, coreControl, fill, randomSeed, valuesOf } from "./controls.js";
import { create, find, sectionIn } from "./dom.js";
import { Kinds } from "./kinds.js";
import { showError } from "./messages.js";
import { recall, remember, rememberIfOpen } from "./memory.js";
import { PluginPanel, pluginsOfKind } from "./plugins.js";
import { capitalize } from "./text.js";
import { Tiles } from "./tiles.js";
import { fileButton, readUpload } from "./uploads.js";

/** @import { Catalogue, CoreOption, Values } from "./api.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Screen } from "./screens.js" */

const WIDE_OPTIONS = ["title", "subtitle", "blurb"];
/** Their suggestions are all that most people need, so they are drop-down lists. */
const MENU_OPTIONS = ["paper", "trim"];
/** @type {Record<string, string>} */
const ART_CAPTIONS = { character: "Character", goal: "Goal", cover_picture: "Cover picture" };

export class DocumentForm {
  /** @type {Record<string, Control>} */
  #controls = {};
  /** @type {(PluginPanel | PluginChecklist)[]} */
  #panels = [];
  #more = find("#more", HTMLDetailsElement);
  /** Each makes a part of the form show what its controls hold. @type {(() => void)[]} */
  #updates = [];
  #kind;
  #catalogue;
  #draft;

  /**
   * @param {"class-set" | "book"} kind
   * @param {Screen} screen
   * @param {Catalogue} catalogue
   * @param {Draft} draft
   * @param {() => void} onChange
   */
  constructor(kind, screen, catalogue, draft, onChange) {
    this.#kind = kind;
    this.#catalogue = catalogue;
    this.#draft = draft;
    const noTheme = { caption: "No theme", picture: "theme/-" };
    this.#addPictured("theme", "theme", "Which theme?", noTheme);
    this.#addKinds();
    if (kind === "book") this.#addPictured("cover_design", "cover", "Which cover?", null);
    this.#addArt();
    for (const option of catalogue.documents[kind]) {
      const hasOwnPlace = option.name in this.#controls || READING_OPTIONS.includes(option.name);
      if (!hasOwnPlace) this.#addOption(option, screen.first[option.name] ?? option.help);
    }
    const firstLabels = Object.keys(screen.first).map((name) => this.#controls[name].label);
    find("#first legend", HTMLElement).textContent = screen.question;
    find("#first section", HTMLElement).append(...firstLabels);
    rememberIfOpen(this.#more, `${kind}-more`);

    const theme = pluginsOfKind(catalogue, "theme").at(0)?.name ?? "";
    this.restore({ seed: randomSeed(), ...recall(kind, { theme }) });
    const element = find("#settings", HTMLFormElement);
    element.onsubmit = (event) => event.preventDefault();
    element.oninput = () => remember(kind, this.values);
    element.onchange = () => {
      if (!this.#controls.seed.value) this.#controls.seed.set(randomSeed());
      this.#changed();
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

  /** @param {Record<string, unknown>} values Every other control goes back to its default. */
  restore(values) {
    const kept = new URLSearchParams(/** @type {Record<string, string>} */ (values));
    for (const control of Object.values(this.#controls)) control.set(String(control.initialValue));
    fill(Object.values(this.#controls), kept);
    for (const panel of this.#panels) {
      panel.rebuild();
      fill(panel.controls, kept);
    }
    this.#changed();
  }

  /**
   * Keep a picture of the user's, and return its name.
   * @param {File} file
   */
  async addPicture(file) {
    return this.#draft.addFile(await readUpload(file, this.#catalogue.uploadBytes));
  }

  #changed() {
    for (const update of this.#updates) update();
    remember(this.#kind, this.values);
  }

  /**
   * A control that the user sets through tiles or a button.
   * @param {string} name
   */
  #addHidden(name) {
    const control = new Control(name, create("input", { type: "hidden", name }));
    this.#controls[name] = control;
    this.#more.before(control.input);
    return control;
  }

  /**
   * Tiles for the plugins of one kind.
   * @param {string} option
   * @param {string} kind
   * @param {string} question
   * @param {{caption: string, picture: string} | null} none The tile for choosing none.
   */
  #addPictured(option, kind, question, none) {
    const control = this.#addHidden(option);
    const choices = pluginsOfKind(this.#catalogue, kind).map(({ name, summary }) => ({
      value: name,
      caption: capitalize(name.replaceAll("-", " ")),
      picture: `${kind}/${encodeURIComponent(name)}`,
      title: summary,
    }));
    const all = none ? [...choices, { value: "", ...none }] : choices;
    const tiles = new Tiles(kind, question, all, (name) => control.change(name));
    const panel = new PluginPanel(control.input, this.#catalogue, kind);
    tiles.element.append(panel.element);
    this.#more.before(tiles.element);
    this.#panels.push(panel);
    this.#updates.push(() => tiles.mark(String(control.value)));
  }

  #addKinds() {
    const controls = this.#controls;
    const kinds = new Kinds(this.#catalogue, {
      controls,
      change: (values) => {
        for (const [name, value] of Object.entries(values)) controls[name].set(value);
        controls.seed.change(String(controls.seed.value));
      },
      fileFor: (option) => {
        const name = String(controls[option].value);
        return name ? { name, data: this.#draft.files[name] ?? "" } : null;
      },
      setFile: async (option, upload) => {
        controls[option].set(upload ? this.#draft.addFile(upload) : "");
      },
    });
    this.#more.before(kinds.tiles.element);
    this.#updates.push(() => kinds.update());
  }

  #addArt() {
    const legend = create("legend", {}, "Your own art");
    const fieldset = create("fieldset", { id: "art" }, legend);
    for (const name of this.#catalogue.art[this.#kind]) {
      const control = this.#addHidden(name);
      const caption = ART_CAPTIONS[name];
      if (!caption) continue;
      const chooser = fileButton(`${caption}…`, "image/png,image/jpeg,.svg", (file) => {
        this.addPicture(file).then((kept) => control.change(kept), showError);
      });
      const remove = create("button", { type: "button", onclick: () => control.change("") });
      fieldset.append(create("div", { className: "bar" }, chooser, remove));
      this.#updates.push(() => {
        remove.hidden = !control.value;
        remove.textContent = `Remove ${control.value}`;
      });
    }
    this.#more.before(fieldset);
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
