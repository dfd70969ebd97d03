// What a document has beside its form: uploaded files, an opened project, and edited pages.

import { recall, remember } from "./memory.js";
import { OF_THE_LAYOUT } from "./screens.js";

/** @import { Page, Pupil, Values } from "./api.js" */
/** @import { Upload } from "./uploads.js" */

/**
 * @typedef {object} Version
 * @property {Values} values The form's.
 * @property {Page[] | null} pages Null until a page is edited.
 * @property {Upload | null} project
 */

const VERSIONS_KEPT = 50;

export class Draft {
  /** Each uploaded picture in base 64, by its name. @type {Record<string, string>} */
  files;
  /** @type {Version} */
  #now;
  /** @type {Version[]} */
  #earlier = [];
  /** The pupils that the pages were made for. */
  #pupils = "";
  #kind;

  /** @param {string} kind */
  constructor(kind) {
    this.#kind = kind;
    this.files = recall(`${kind}-files`, {});
    this.#now = recall(`${kind}-draft`, { values: {}, pages: null, project: null });
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get isEdited() {
    return this.#now.pages !== null;
  }

  /**
   * Keep a picture, and return the name that an option may call it by.
   * @param {Upload} upload
   */
  addFile({ name, data }) {
    let unused = name.replace(/[,:/\\]/g, "-"); // These part the items of an option.
    while ((this.files[unused] ?? data) !== data) unused = `new-${unused}`;
    this.files[unused] = data;
    remember(`${this.#kind}-files`, this.files);
    return unused;
  }

  /** @param {Partial<Version>} changes */
  change(changes) {
    this.#earlier = [...this.#earlier, this.#now].slice(-VERSIONS_KEPT);
    this.#set({ ...this.#now, ...changes });
  }

  /** Go back one change, and return the form's values as they then were. */
  undo() {
    this.#set(this.#earlier.pop() ?? this.#now);
    return this.#now.values;
  }

  /**
   * The request for the document. Settings that ask for other mazes set the edited pages aside.
   * @param {Values} values
   * @param {Pupil[] | undefined} pupils
   */
  request(values, pupils) {
    const before = this.#now.values;
    const names = [...Object.keys(before), ...Object.keys(values)];
    const changed = names.filter((name) => String(before[name]) !== String(values[name]));
    const hasOtherPupils = this.#pupils !== "" && this.#pupils !== JSON.stringify([pupils]);
    const hasOtherMazes = hasOtherPupils || changed.some((name) => !OF_THE_LAYOUT.includes(name));
    const isSetAside = this.isEdited && hasOtherMazes;
    this.#pupils = JSON.stringify([pupils]);
    if (isSetAside) this.change({ values, pages: null });
    else this.#set({ ...this.#now, values });

    const { pages, project } = this.#now;
    const named = [values, ...(pages ?? [])].flatMap((table) => Object.values(table));
    const files = Object.entries(this.files).filter(([name]) => named.includes(name));
    const body = { pupils, options: values, pages, project, files: Object.fromEntries(files) };
    return { body, isSetAside };
  }

  /** @param {Version} version */
  #set(version) {
    this.#now = version;
    remember(`${this.#kind}-draft`, version);
  }
}
