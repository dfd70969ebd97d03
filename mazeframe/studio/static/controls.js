// One option's control: a label with a text box, a checkbox or a drop-down list.

import { create, hasChoice } from "./dom.js";
import { capitalize } from "./text.js";

/** @import { CoreOption, PluginOption, Values } from "./api.js" */

/** The keyboard that a phone shows for each type of option. */
const INPUT_MODES = { int: "numeric", float: "decimal", str: "text", bool: "none" };
const RANDOM_SEED_LIMIT = 1e9;

export class Control {
  /**
   * @param {string} title
   * @param {HTMLInputElement | HTMLSelectElement} input
   */
  constructor(title, input) {
    this.input = input;
    this.label = isCheckbox(input)
      ? create("label", { className: "check" }, input, title)
      : create("label", {}, title, input);
    this.initialValue = this.value;
  }

  get name() {
    return this.input.name;
  }

  /** The text in the control, or whether its checkbox is checked. */
  get value() {
    return isCheckbox(this.input) ? this.input.checked : this.input.value;
  }

  get isChanged() {
    return this.value !== this.initialValue;
  }

  /** @param {string} text A value as an address holds it. */
  set(text) {
    const { input } = this;
    // A bookmark may name a plugin that is not installed here. The server then says so.
    if (input instanceof HTMLSelectElement && !hasChoice(input, text)) input.add(new Option(text));
    if (isCheckbox(input)) input.checked = text === "true";
    else input.value = text;
  }

  /** @param {string} text It is set as if by the user, so the form hears of it. */
  change(text) {
    this.set(text);
    this.input.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/** @param {Control[]} controls */
export function valuesOf(controls) {
  /** @type {Values} */
  const values = {};
  for (const { name, value } of controls) values[name] = value;
  return values;
}

/**
 * Set each control that a bookmark has a value for.
 * @param {Control[]} controls
 * @param {URLSearchParams} bookmark
 */
export function fill(controls, bookmark) {
  for (const control of controls) {
    const text = bookmark.get(control.name);
    if (text !== null) control.set(text);
  }
}

/**
 * The control for one of the core's options. A text box starts empty, which means the default.
 * @param {CoreOption} option
 */
export function coreControl(option) {
  const input = checkboxOrMenu(option, option.placeholder, option.captions) ?? textBox(option);
  input.name = option.name;
  const control = new Control(option.label, input);
  if (option.suggestions.length > 0) {
    const choices = option.suggestions.map((suggestion) => new Option(suggestion));
    const list = create("datalist", { id: `${option.name}-suggestions` }, ...choices);
    input.setAttribute("list", list.id);
    document.body.append(list);
  }
  return control;
}

/**
 * The control for a plugin's option. It starts at the default, and shows the option's help.
 * @param {PluginOption} option
 */
export function pluginControl(option) {
  const input = checkboxOrMenu(option) ?? filledBox(option);
  input.name = option.qualified;
  input.dataset.sets = option.name;
  const control = new Control(capitalize(option.name.replaceAll("_", " ")), input);
  if (isCheckbox(input)) control.label.title = option.help;
  else control.label.append(create("small", {}, option.help));
  return control;
}

/**
 * The input for an option that has few values, or null for one that must be typed.
 * @param {CoreOption | PluginOption} option
 * @param {string} noChoiceCaption
 * @param {Record<string, string>} captions
 */
function checkboxOrMenu(option, noChoiceCaption = "", captions = {}) {
  if (option.choices.length > 0) {
    const choices = option.choices.map(String);
    const menu = create("select");
    if (option.default === null) menu.add(new Option(noChoiceCaption, ""));
    for (const choice of choices) menu.add(new Option(captions[choice] ?? choice, choice));
    menu.value = String(option.default ?? "");
    return menu;
  }
  if (option.type === "bool") {
    return create("input", { type: "checkbox", checked: option.default === true });
  }
  return null;
}

/**
 * A box that takes any text, so that the server can say what is wrong with it.
 * @param {CoreOption} option
 */
function textBox(option) {
  const placeholder = option.placeholder || String(option.default ?? "");
  return create("input", { placeholder, inputMode: INPUT_MODES[option.type] });
}

/** @param {PluginOption} option */
function filledBox(option) {
  const value = String(option.default ?? "");
  if (option.type === "str") return create("input", { type: "text", value });
  return create("input", {
    type: "number",
    min: String(option.min ?? ""),
    max: String(option.max ?? ""),
    step: option.type === "int" ? "1" : "any",
    value,
  });
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @returns {input is HTMLInputElement & {type: "checkbox"}}
 */
function isCheckbox(input) {
  return input.type === "checkbox";
}

export function randomSeed() {
  return String(Math.floor(Math.random() * RANDOM_SEED_LIMIT));
}
