// The table in which the user corrects the pupils, and the lines that were left out of it.

import { create, find, findAll, hasChoice } from "./dom.js";
import { carriedKeys } from "./identities.js";
import { recall, remember } from "./memory.js";
import { capitalize, countOf } from "./text.js";

/** @import { FoundList, Pupil } from "./api.js" */
/** @import { Known } from "./identities.js" */

/**
 * A line of a list. Its `key` stays the same when its spelling or its place in the list changes.
 * @typedef {Pupil & {key: string, isLeftOut: boolean, note: string}} Row
 */

const MEMORY_KEY = "corrections";
const KNOWN_KEY = "known-rows";
const AGES = ["3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "14", "16", "adult"];
const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

export class PupilTable {
  #table = find("#pupils", HTMLTableElement);
  /** @type {Row[]} */
  #found = [];
  /** By each row's key. @type {Record<string, Partial<Row>>} */
  #corrections = recall(MEMORY_KEY, {});
  /** The rows last read from the file and from the box. @type {Record<string, Known[]>} */
  #known = recall(KNOWN_KEY, {});

  constructor() {
    for (const list of findAll("#pupils tbody, #skipped ul")) takeOneTabStop(list);
  }

  /** @returns {Pupil[]} */
  get pupils() {
    return this.#rows
      .filter((row) => !row.isLeftOut)
      .map(({ name, given_name, level, age }) => {
        const isStillInName = given_name && name.includes(given_name);
        return { name, given_name: isStillInName ? given_name : null, level, age };
      });
  }

  /** @param {{source: string, list: FoundList, isNew: boolean, isReplaced: boolean}[]} lists */
  show(lists) {
    /** @type {Record<string, Known[]>} */
    const known = {};
    this.#found = lists.flatMap(({ source, list, isNew, isReplaced }) => {
      const rows = rowsOf(list);
      const before = isNew ? [] : (this.#known[source] ?? []);
      const keys = carriedKeys(before, rows.map(({ name }) => name), isReplaced);
      const keyed = rows.map((row, index) => ({ ...row, key: keys[index] ?? crypto.randomUUID() }));
      // A name that is respelt in the list no longer needs its correction.
      for (const { key, name } of keyed) {
        const isRespelt = before.some((row) => row.key === key && row.name !== name);
        if (isRespelt) delete this.#corrections[key]?.name;
      }
      known[source] = keyed.map(({ key, name }) => ({ key, name }));
      return keyed;
    });
    const kept = this.#found.flatMap(({ key }) => (this.#corrections[key] ? [key] : []));
    this.#corrections = Object.fromEntries(kept.map((key) => [key, this.#corrections[key]]));
    this.#known = known;
    remember(KNOWN_KEY, known);
    remember(MEMORY_KEY, this.#corrections);
    this.#render();
  }

  get #rows() {
    return this.#found.map((row) => ({ ...row, ...this.#corrections[row.key] }));
  }

  #render() {
    const kept = this.#rows.filter((row) => !row.isLeftOut);
    const leftOut = this.#rows.filter((row) => row.isLeftOut);
    this.#table.hidden = kept.length === 0;
    this.#table.tBodies[0].replaceChildren(...kept.map((row) => this.#pupilRow(row)));
    find("#pupil-count", HTMLElement).textContent = countOf(kept.length, "pupil");
    find("#skipped", HTMLElement).hidden = leftOut.length === 0;
    const items = leftOut.map((row) => this.#leftOutItem(row));
    find("#skipped ul", HTMLElement).replaceChildren(...items);
    for (const list of findAll("#pupils tbody, #skipped ul")) setTabStop(list, list.firstChild);
  }

  /** @param {Row} row */
  #pupilRow(row) {
    const name = create("input", { value: row.name, ariaLabel: "Name", spellcheck: false });
    name.oninput = () => this.#correct(row, { name: name.value });
    const menu = purposeMenu(row);
    menu.oninput = () => {
      const { level = null, age = null } = Object.fromEntries(new URLSearchParams(menu.value));
      this.#correct(row, { level, age });
    };
    const remove = this.#moveButton(row, "×", `Leave out ${row.name}`);
    const notes = row.note ? [create("small", {}, row.note)] : [];
    const cells = [[name, ...notes], [menu], [remove]];
    return create("tr", {}, ...cells.map((content) => create("td", {}, ...content)));
  }

  /** @param {Row} row */
  #leftOutItem(row) {
    const text = create("span", {}, row.name, create("small", {}, row.note));
    return create("li", {}, text, this.#moveButton(row, "Add", `Add ${row.name}`));
  }

  /**
   * A button that moves a row into the table or out of it. The focus goes with the row.
   * @param {Row} row
   * @param {string} caption
   * @param {string} ariaLabel
   */
  #moveButton(row, caption, ariaLabel) {
    const button = create("button", { type: "button", ariaLabel, value: row.key }, caption);
    button.onclick = () => {
      this.#correct(row, { isLeftOut: !row.isLeftOut, note: "" });
      this.#render();
      const twin = find(`#class-list button[value="${CSS.escape(row.key)}"]`, HTMLElement);
      twin.focus({ preventScroll: true });
      this.#table.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return button;
  }

  /**
   * @param {Row} row
   * @param {Partial<Row>} changes
   */
  #correct({ key }, changes) {
    this.#corrections[key] = { ...this.#corrections[key], ...changes };
    remember(MEMORY_KEY, this.#corrections);
  }
}

/**
 * The pupils and the skipped lines of one list, in the order of its lines.
 * @param {FoundList} list
 */
function rowsOf({ pupils, skipped, doubtful }) {
  const doubts = new Map(doubtful.map(({ line, reason }) => [line, `This ${reason}.`]));
  const rows = [
    ...pupils.map((pupil) => ({ ...pupil, isLeftOut: false, note: doubts.get(pupil.line) ?? "" })),
    ...skipped.map(({ line, text, reason }) => ({
      name: text,
      line,
      isLeftOut: true,
      note: `Line ${line} ${reason}.`,
    })),
  ];
  return rows.sort((first, second) => first.line - second.line);
}

/**
 * One list of ages and levels. A value from the user's own list is added as it was written.
 * @param {Row} row
 */
function purposeMenu({ name, level, age }) {
  const choice = (/** @type {string} */ field, /** @type {string} */ value) =>
    new Option(`${capitalize(field)} ${value}`, String(new URLSearchParams({ [field]: value })));
  const menu = create(
    "select",
    { ariaLabel: `Maze for ${name}` },
    new Option("The class", ""),
    create("optgroup", { label: "By age" }, ...AGES.map((value) => choice("age", value))),
    create("optgroup", { label: "By level" }, ...LEVELS.map((value) => choice("level", value))),
  );
  const own = level ? choice("level", level) : age && choice("age", age);
  if (own && !hasChoice(menu, own.value)) menu.add(own, 1);
  menu.value = own ? own.value : "";
  return menu;
}

/**
 * Tab visits one row of a list, and the up and down arrows move between its rows.
 * @param {HTMLElement} list
 */
function takeOneTabStop(list) {
  const rowOf = (/** @type {Event} */ { target }) =>
    [...list.children].find((row) => target instanceof Node && row.contains(target));
  list.addEventListener("focusin", (event) => setTabStop(list, rowOf(event)));
  list.onkeydown = (event) => {
    const { key, target } = event;
    const row = rowOf(event);
    const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[key];
    if (!next || !(target instanceof HTMLElement) || target instanceof HTMLSelectElement) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (next.querySelector(target.tagName))?.focus();
  };
}

/**
 * @param {HTMLElement} list
 * @param {Node | null | undefined} row
 */
function setTabStop(list, row) {
  for (const control of list.querySelectorAll("input, select, button")) {
    control.setAttribute("tabindex", row?.contains(control) ? "0" : "-1");
  }
}
