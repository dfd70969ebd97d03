// The pages of a finished document, as pictures of the very files. A click enlarges one.

import { create, find } from "./dom.js";

/** @import { Job } from "./api.js" */
/** @import { Screen } from "./screens.js" */

const pages = find("#pages", HTMLElement);
const dialog = find("dialog", HTMLDialogElement);
dialog.onclick = () => dialog.close();

/** @param {boolean} isFaded Pages that the settings no longer describe are faded. */
export function fadePages(isFaded) {
  pages.inert = isFaded;
}

/**
 * @param {Job} job
 * @param {Screen["files"]} files
 */
export function showPages(job, files) {
  const inOrder = [...files].sort((a, b) => Number(!a.isShownFirst) - Number(!b.isShownFirst));
  const parts = inOrder.flatMap(({ name, heading }) => {
    const sizes = job.files.find((file) => file.name === name)?.pages ?? [];
    const address = `api/jobs/${job.id}/${name}`;
    const buttons = sizes.map((size, index) => pageButton(address, heading, index + 1, size));
    return [create("h2", {}, heading), create("div", {}, ...buttons)];
  });
  pages.replaceChildren(...parts);
}

/**
 * @param {string} address The file's.
 * @param {string} heading
 * @param {number} number
 * @param {[width: number, height: number]} size
 */
function pageButton(address, heading, number, [width, height]) {
  const alt = `${heading}, page ${number}`;
  const isLandscape = width > height;
  const src = `${address}/${isLandscape && number === 1 ? "large" : "small"}/${number}`;
  const picture = create("img", { loading: "lazy", width, height, alt, src });
  const button = create("button", { type: "button", ariaLabel: alt }, picture, String(number));
  button.classList.toggle("landscape", isLandscape);
  button.onclick = () => {
    const large = create("img", { alt, src: `${address}/large/${number}` });
    find("dialog img", HTMLImageElement).replaceWith(large);
    dialog.showModal();
  };
  return button;
}
