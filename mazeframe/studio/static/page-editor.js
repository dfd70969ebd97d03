// A page at full size and, if it has a maze, the controls that change that page alone.

import { randomSeed } from "./controls.js";
import { create, find, findAll } from "./dom.js";
import { capitalize } from "./text.js";
import { whenChosen } from "./uploads.js";

/** @import { Answer, Job, Page, Values } from "./api.js" */

/**
 * @typedef {object} Owner
 * @property {Answer[]} kinds
 * @property {() => Values} values The document's options.
 * @property {(pages: Page[]) => void} onEdit
 * @property {(file: File) => Promise<string | undefined>} addPicture It gives the picture's name.
 */

const CAST = ["character", "goal"];
/** A page keeps these when it becomes another kind of maze. */
const OF_ANY_KIND = ["seed", "name", "age", "minutes", "difficulty", "caption", ...CAST];

export class PageEditor {
  #dialog = find("#page", HTMLDialogElement);
  #panel = find("#page form", HTMLFormElement);
  #which = find("#page-which", HTMLSelectElement);
  #kind = find("#page-kind", HTMLSelectElement);
  #caption = find("#page-caption", HTMLInputElement);
  #owner;
  /** @type {Job | null} */
  #job = null;
  /** The maze that is being edited, or -1 on a page that has none. */
  #index = -1;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    const kinds = owner.kinds.filter((kind) => !kind.takes_a_file);
    const choices = kinds.map(({ name, caption }) => new Option(caption, name));
    this.#kind.append(new Option("As it is", ""), ...choices);
    this.#listen();
  }

  /**
   * @param {string} address The picture's.
   * @param {string} alt
   * @param {number | null} number The page's number, if it is in the PDF that has the mazes.
   */
  open(address, alt, number) {
    this.#index = this.#job?.pageNumbers.indexOf(number ?? 0) ?? -1;
    this.#showPicture(address, alt);
    this.#showControls();
    this.#dialog.showModal();
  }

  /** @param {Job} job A document is finished. The editor follows its maze. */
  show(job) {
    this.#job = job;
    if (!this.#dialog.open || this.#index < 0) return;
    this.#index = Math.min(this.#index, job.mazes.length - 1);
    const number = job.pageNumbers[this.#index];
    this.#showPicture(`api/jobs/${job.id}/${job.files[0].name}/large/${number}`, `Page ${number}`);
    this.#showControls();
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.#dialog.ariaBusy = String(isBusy);
  }

  /** @param {string} sentence Why the last change was not made, or "". */
  showProblem(sentence) {
    find("#page-problem", HTMLElement).textContent = sentence;
  }

  #listen() {
    this.#dialog.onclick = ({ target }) => {
      if (target === this.#dialog) this.#dialog.close();
    };
    find("#page-close", HTMLElement).onclick = () => this.#dialog.close();
    this.#panel.onsubmit = (event) => event.preventDefault();
    this.#which.onchange = () => {
      this.#index = Number(this.#which.value);
      this.#showControls();
    };
    find("#page-another", HTMLElement).onclick = () =>
      this.#change((page) => ({ ...page, seed: Number(randomSeed()), maze: undefined }));
    this.#kind.onchange = () => this.#change((page) => this.#asKind(page, this.#kind.value));
    this.#caption.onchange = () =>
      this.#change((page) => ({ ...page, caption: this.#caption.value.trim() || undefined }));
    for (const role of CAST) {
      // The caption names the old cast, so the page gets a new one.
      const cast = (/** @type {string | undefined} */ name) =>
        name && this.#change((page) => ({ ...page, [role]: name, caption: undefined }));
      const menu = find(`#page-${role}`, HTMLSelectElement);
      menu.onchange = () => cast(menu.value);
      whenChosen(find(`#page-own-${role}`, HTMLInputElement), (file) => {
        this.#owner.addPicture(file).then(cast);
      });
    }
    for (const button of findAll("[data-move]")) {
      button.onclick = () => this.#move(this.#index + Number(button.dataset.move));
    }
    find("#page-remove", HTMLElement).onclick = () => this.#move(null);
  }

  /** @param {(page: Page) => Page} changed */
  #change(changed) {
    if (this.#dialog.ariaBusy === "true") return;
    this.#owner.onEdit(this.#pages.map((page, at) => (at === this.#index ? changed(page) : page)));
  }

  /** @param {number | null} index Where the maze goes, or null for nowhere. */
  #move(index) {
    if (this.#dialog.ariaBusy === "true") return;
    const pages = [...this.#pages];
    const [page] = pages.splice(this.#index, 1);
    if (index !== null) pages.splice(index, 0, page);
    this.#index = index ?? this.#index;
    this.#owner.onEdit(pages);
  }

  /**
   * @param {Page} page
   * @param {string} name
   */
  #asKind(page, name) {
    const { kinds, values } = this.#owner;
    const kind = kinds.find((each) => each.name === name);
    if (!kind) return page;
    const kept = Object.entries(page).filter(([key]) => OF_ANY_KIND.includes(key));
    const inDocument = kinds.filter(({ control }) => values()[control]);
    const turnedOff = inDocument.map(({ control, off }) => [control, off]);
    return Object.fromEntries([...kept, ...turnedOff, [kind.control, kind.value || kind.off]]);
  }

  get #pages() {
    return this.#job?.mazes ?? [];
  }

  /**
   * @param {string} src
   * @param {string} alt
   */
  #showPicture(src, alt) {
    const picture = find("#page img", HTMLImageElement);
    if (this.#dialog.open) Object.assign(picture, { src, alt });
    else picture.replaceWith(create("img", { alt, src }));
  }

  #showControls() {
    const pages = this.#pages;
    const page = pages[this.#index];
    this.#panel.hidden = !page;
    if (!page || !this.#job) return;
    const { pageNumbers } = this.#job;
    const onPage = [...pages.keys()].filter((at) => pageNumbers[at] === pageNumbers[this.#index]);
    this.#which.replaceChildren(...onPage.map((at) => new Option(`Maze ${at + 1}`, String(at))));
    this.#which.value = String(this.#index);
    this.#which.hidden = onPage.length < 2;
    find("#page h2", HTMLElement).textContent = `Maze ${this.#index + 1} of ${pages.length}`;
    this.#kind.value = "";
    this.#caption.value = String(page.caption ?? "");
    find("#page-cast", HTMLElement).hidden = !page.character;
    for (const role of CAST) {
      const names = [...new Set(pages.flatMap((each) => (each[role] ? [String(each[role])] : [])))];
      const choices = [...new Set([...names, ...this.#job.cast])].sort();
      const menu = find(`#page-${role}`, HTMLSelectElement);
      menu.replaceChildren(...choices.map((name) => new Option(inWords(name), name)));
      menu.value = String(page[role]);
    }
    find("[data-move='-1']", HTMLButtonElement).disabled = this.#index === 0;
    find("[data-move='1']", HTMLButtonElement).disabled = this.#index === pages.length - 1;
    find("#page-remove", HTMLButtonElement).disabled = pages.length === 1;
  }
}

/** @param {string} name */
function inWords(name) {
  return capitalize(name.replaceAll("-", " "));
}
