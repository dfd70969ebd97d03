// The settings form. It has a control for each option in the server's catalogue.

import { PluginChecklist } from "./checklist.js";
import { Control, coreControl, fill, randomSeed, valuesOf } from "./controls.js";
import { create, find, sectionIn } from "./dom.js";
import { rememberIfOpen } from "./memory.js";
import { PicturePicker } from "./picture.js";
import { PluginPanel, pluginsOfKind } from "./plugins.js";
import { keepUpload, keptUpload, whenChosen } from "./uploads.js";

/** @import { Catalogue, CoreOption, Settings, Values } from "./api.js" */
/** @import { Upload } from "./uploads.js" */

/**
 * What the form asks for. A new value can displace others, as a picture does a word. Those are left
 * out of the settings, but stay in the form until `accept` is called. So a refusal loses nothing.
 * @typedef {object} Proposal
 * @property {Settings} settings As the server takes them.
 * @property {Values} bookmark
 * @property {Values} optionsForAnyGenerator Those of the maze's plugins, other than the generator.
 * @property {Proposal | null} withoutOldIds The same, less any room's id from an earlier maze.
 * @property {() => void} accept
 */

const ENDS = ["start", "finish"];
/** Each of these gives the outline, so the newest displaces the others. */
const OUTLINES = ["shape", "text", "picture"];
const WHOLE_NUMBER = /^\s*\d+\s*$/;
/** A number such as 2,500. With more digits it would be too many rooms, so 200,200 is a size. */
const GROUPED_NUMBER = /^\s*[1-9]\d?[,.\s]\d{3}\s*$/;
/** A longer placeholder does not fit a box that has half a row. */
const MAX_NARROW_PLACEHOLDER = 13;
/** These would spoil a hidden picture. While there is one they are set aside, but not erased. */
const NOT_WITH_HIDDEN_PICTURE = ["invert", ...OUTLINES];

export class SettingsForm {
  element = find("#settings", HTMLFormElement);
  /** The controls of the core's options, by name. @type {Record<string, Control>} */
  controls = {};
  /** The panels of the plugins' options, by kind of plugin. @type {Record<string, PluginPanel>} */
  panels = {};
  /** The same for each kind of which several are chosen. @type {Record<string, PluginChecklist>} */
  checklists = {};
  #more = find("#more", HTMLDetailsElement);
  picture;
  /** The file that the kind takes. @type {{option: string, id: string, upload: Upload} | null} */
  kindFile = null;
  /** A Size that the page chose for one maze, and the settings of that maze. */
  #ourSize = { rooms: "", settings: "" };
  /** The outlines that the user has changed, newest first. @type {string[]} */
  #outlineHistory = [];
  /** The values of the last maze that was made. @type {Values} */
  #accepted = {};
  #isSeedTyped = false;

  /**
   * @param {Catalogue} catalogue
   * @param {(upload?: Promise<void>) => void} onChange Called after the user changes a setting,
   *   with any upload that must arrive first.
   */
  constructor(catalogue, onChange) {
    for (const option of catalogue.options) this.#addOption(option, catalogue);
    this.controls.size.input.dataset.sets = "rooms";

    this.picture = new PicturePicker(catalogue.uploadBytes);
    this.picture.element.hidden = false;
    rememberIfOpen(this.#more, "more");
    this.picture.removeButton.onclick = () => {
      this.picture.clear();
      onChange();
    };
    whenChosen(this.picture.input, (file) => {
      onChange(this.picture.load(file).then(() => void this.#outlineHistory.unshift("picture")));
    });

    this.element.onsubmit = (event) => event.preventDefault();
    this.element.onchange = (event) => {
      const { name } = /** @type {HTMLInputElement} */ (event.target);
      if (OUTLINES.includes(name)) this.#outlineHistory.unshift(name);
      onChange();
    };

    const seedBox = this.controls.seed.input;
    seedBox.oninput = () => {
      this.#isSeedTyped = true;
    };
    seedBox.onkeydown = ({ key }) => {
      if (key === "Enter") this.#isSeedTyped = false;
    };
  }

  /** @param {Record<string, string>} values Set several controls, as one change of the user's. */
  change(values) {
    for (const [name, value] of Object.entries(values)) this.controls[name].set(value);
    const [first] = Object.keys(values);
    this.controls[first].change(values[first]);
  }

  /**
   * @param {string} option
   * @param {Upload | null} upload
   */
  async setKindFile(option, upload) {
    this.kindFile = upload && { option, id: await keepUpload(upload), upload };
  }

  /** @param {number} rooms It lasts only until another setting changes. */
  suggestSize(rooms) {
    this.#ourSize = { rooms: String(rooms), settings: this.#besideSize() };
    this.controls.size.set(String(rooms));
  }

  /** Open the algorithms' controls. Where the form scrolls by itself, bring them to its top. */
  showAlgorithms() {
    this.#more.open = true;
    this.element.scrollTop = this.#more.offsetTop - this.element.offsetTop;
  }

  /** What the form asks for at this moment. An empty Seed box gets a random seed first. */
  propose() {
    if (!this.controls.seed.value) this.controls.seed.set(randomSeed());
    const { rooms, settings } = this.#ourSize;
    if (rooms && settings !== this.#besideSize()) {
      if (this.controls.size.value === rooms) this.controls.size.set("");
      this.#ourSize.rooms = "";
    }
    const values = this.#values();
    for (const name of NOT_WITH_HIDDEN_PICTURE) {
      const { input } = name === "picture" ? this.picture : this.controls[name];
      input.disabled = Boolean(values.reveal);
    }
    const displaced = this.#displaced(values);
    const oldIds = ENDS.filter(
      (end) => WHOLE_NUMBER.test(String(values[end])) && values[end] === this.#accepted[end],
    );
    const withoutOldIds = oldIds.length ? this.#proposal(values, [...displaced, ...oldIds]) : null;
    return { ...this.#proposal(values, displaced), withoutOldIds };
  }

  /** @param {URLSearchParams} bookmark */
  async restore(bookmark) {
    // The core's options come first, because they choose the plugins.
    fill(Object.values(this.controls), bookmark);
    for (const panel of this.#allPanels) {
      panel.rebuild();
      fill(panel.controls, bookmark);
    }
    const pictureId = bookmark.get("picture");
    if (pictureId) await this.picture.restore(pictureId);
    const [option, id] = bookmark.get("kindFile")?.split(":") ?? [];
    if (id) this.kindFile = { option, id, upload: await keptUpload(id) };
  }

  /** Choose a random seed. But a user who has just typed one wants that. */
  chooseSeed() {
    if (!this.#isSeedTyped) this.controls.seed.set(randomSeed());
    this.#isSeedTyped = false;
  }

  /**
   * @param {Values} allValues
   * @param {string[]} displaced
   * @returns {Proposal}
   */
  #proposal(allValues, displaced) {
    const values = { ...allValues };
    for (const name of displaced) delete values[name];
    const { size = "", picture, kindFile, ...others } = withoutThoseSetAside(values);
    const { topology, generator, solver, look } = this.panels;
    // A kind that takes a file may prefer other plugins than the usual ones.
    for (const name of kindFile ? Object.keys(this.panels) : []) {
      if (!this.controls[name].isChanged) delete others[name];
    }
    const optionsForAnyGenerator = Object.assign(
      { ...topology.values },
      ...Object.values(this.checklists).map((checklist) => checklist.values),
    );
    return {
      settings: {
        ...others,
        ...extentOf(String(size)),
        options: { ...optionsForAnyGenerator, ...generator.values },
        solverOptions: solver.values,
        lookOptions: look.values,
        upload: picture ? this.picture.upload : null,
        kindFile: kindFile ? { option: this.kindFile?.option, ...this.kindFile?.upload } : null,
      },
      bookmark: Object.assign({ ...values }, ...this.#allPanels.map((panel) => panel.values)),
      optionsForAnyGenerator,
      withoutOldIds: null,
      accept: () => {
        this.#accepted = values;
        // The user may have typed something new while the server was at work.
        const now = this.#values();
        for (const name of displaced) if (now[name] === allValues[name]) this.#clear(name);
      },
    };
  }

  /**
   * The names of the values that newer ones have replaced.
   * @param {Values} values
   */
  #displaced(values) {
    const newest = this.#outlineHistory.find((name) => values[name]);
    if (newest) return OUTLINES.filter((name) => name !== newest);
    const hasOutline = (/** @type {Values} */ some) => OUTLINES.some((name) => some[name]);
    const hasLostOutline = hasOutline(this.#accepted) && !hasOutline(values);
    return hasLostOutline ? ["invert"] : [];
  }

  /** @param {string} name */
  #clear(name) {
    if (name === "picture") this.picture.clear();
    else this.controls[name].set("");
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
      sectionIn(this.#more, heading).append(chooser, this.checklists[kind].element);
      return;
    }
    const choices = kind ? pluginsOfKind(catalogue, kind).map(({ name }) => name) : option.choices;
    const control = coreControl({ ...option, choices });
    this.controls[option.name] = control;

    const section = sectionIn(this.#more, heading);
    section.append(control.label);
    control.label.classList.toggle("wide", option.placeholder.length > MAX_NARROW_PLACEHOLDER);
    if (kind) {
      this.panels[kind] = new PluginPanel(control.input, catalogue, kind);
      control.label.classList.add("wide");
      section.append(this.panels[kind].element);
    }
  }

  /** A drop-down list counts even at its default, so that a bookmark names its plugins. */
  #values() {
    const controls = Object.values(this.controls);
    const values = valuesOf(controls.filter((control) => control.isChanged || isFilledIn(control)));
    if (this.picture.id) values.picture = this.picture.id;
    if (this.kindFile) values.kindFile = `${this.kindFile.option}:${this.kindFile.id}`;
    return values;
  }

  #besideSize() {
    return JSON.stringify({ ...this.#values(), size: undefined, seed: undefined });
  }
}

/** @param {Values} values */
function withoutThoseSetAside(values) {
  const inUse = { ...values };
  if (values.reveal) for (const name of NOT_WITH_HIDDEN_PICTURE) delete inUse[name];
  return inUse;
}

/** @param {string} size What the Size box holds: rows and columns, or a number of rooms. */
function extentOf(size) {
  const isRoomCount = WHOLE_NUMBER.test(size) || GROUPED_NUMBER.test(size);
  return isRoomCount ? { rooms: size.replace(/\D/g, "") } : { size };
}

/** @param {Control} control */
function isFilledIn({ value }) {
  return typeof value === "string" && value !== "";
}
