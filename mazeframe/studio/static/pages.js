// The pages of a finished document, as pictures of the very files. A click opens one.

import { create, find } from "./dom.js";

/** @import { Job } from "./api.js" */
/** @import { PageEditor } from "./page-editor.js" */
/** @import { Screen } from "./screens.js" */

const pages = find("#pages", HTMLElement);

/** @param {boolean} isFaded Pages that the settings no longer describe are faded. */
export function fadePages(isFaded) {
  pages.inert = isFaded;
}

/**
 * @param {Job} job
 * @param {Screen["files"]} files
 * @param {PageEditor} editor
 */
export function showPages(job, files, editor) {
  const inOrder = [...files].sort((a, b) => Number(!a.isShownFirst) - Number(!b.isShownFirst));
  const parts = inOrder.flatMap(({ name, heading }) => {
    const sizes = job.files.find((file) => file.name === name)?.pages ?? [];
    const address = `api/jobs/${job.id}/${name}`;
    const buttons = sizes.map(([width, height], index) => {
      const number = index + 1;
      const alt = `${heading}, page ${number}`;
      const isLandscape = width > height;
      const src = `${address}/${isLandscape && number === 1 ? "large" : "small"}/${number}`;
      const picture = create("img", { loading: "lazy", width, height, alt, src });
      const button = create("button", { type: "button", ariaLabel: alt }, picture, String(number));
      button.classList.toggle("landscape", isLandscape);
      const amongMazes = name === files[0].name ? number : null;
      button.onclick = () => editor.open(`${address}/large/${number}`, alt, amongMazes);
      return button;
    });
    return [create("h2", {}, heading), create("div", {}, ...buttons)];
  });
  pages.replaceChildren(...parts);
}
