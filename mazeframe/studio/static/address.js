// The address bar holds the settings, so that a bookmark and the Back button both work.

import { recall, remember } from "./memory.js";

/** @import { Values } from "./api.js" */

/** The state of every entry in the history that this page has written. */
const WRITTEN_BY_US = true;
const LAST_MAZE = "last-maze";

export function readAddress() {
  return new URLSearchParams(location.search);
}

/** @param {Values} values */
export function writeAddress(values) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) query.set(name, String(value));
  const address = `?${query}`;

  // The address that the user arrived by is replaced. Otherwise Back would lead to it, and it
  // would lead straight here again.
  const isNewEntry = history.state === WRITTEN_BY_US && address !== location.search;
  if (isNewEntry) history.pushState(WRITTEN_BY_US, "", address);
  else history.replaceState(WRITTEN_BY_US, "", address);
}

/** @param {Values} values What Make holds as the user leaves it, even if it was refused. */
export function rememberMaze(values) {
  remember(LAST_MAZE, values);
}

/** @param {string} mode */
export function lastMazeAddress(mode) {
  return `./?${new URLSearchParams({ ...recall(LAST_MAZE, {}), mode })}`;
}
