// A game outlasts a reload, and a visit to another page. The tab keeps the last few.

/** @import { Scene } from "./scene.js" */

/** @typedef {{steps: (number | null)[], playedMs: number}} SavedGame A null step is one back. */

const STORAGE_KEY = "games";
const GAMES_KEPT = 8;

/** @param {Scene} scene It gives a number that tells one maze from another. */
export function gameKey({ start, finish, opened, walls, rule }) {
  let hash = 0;
  for (const character of JSON.stringify([start, finish, opened, walls.length, rule?.way])) {
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
  }
  return hash;
}

/** @param {number} key */
export function savedGame(key) {
  return savedGames().find((game) => game.key === key);
}

/**
 * @param {number} key
 * @param {SavedGame} game
 */
export function saveGame(key, game) {
  const others = savedGames().filter((other) => other.key !== key);
  const games = [{ key, ...game }, ...others].slice(0, GAMES_KEPT);
  withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(games)));
}

/** @returns {(SavedGame & {key: number})[]} */
function savedGames() {
  return JSON.parse(withStorage((storage) => storage.getItem(STORAGE_KEY)) ?? "[]");
}

/**
 * A page in a sandboxed frame has no storage. Its game is then not kept.
 * @template T
 * @param {(storage: Storage) => T} action
 */
function withStorage(action) {
  try {
    return action(sessionStorage);
  } catch {
    return null;
  }
}
