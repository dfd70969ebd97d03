// The links in the header of a screen that is a page of its own.

import { lastMazeAddress } from "./address.js";
import { find, findAll } from "./dom.js";

/** @param {string} current The end of this screen's own link. */
export function setUpNavigation(current) {
  for (const link of findAll("[data-mode]")) {
    link.setAttribute("href", lastMazeAddress(String(link.dataset.mode)));
  }
  find(`nav [href$="${current}"]`, HTMLElement).ariaCurrent = "page";
}
