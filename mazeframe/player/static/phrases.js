// What a game says to its player. A player with no keyboard is never told to press a key.

/** @import { Door } from "./doors.js" */

export const NO_PATH = "This maze has no path from the dot to the star.";
export const WRONG_WAY = "That move breaks the rule.";

/** @param {boolean} hasKeys */
export function chooseEntrance(hasKeys) {
  return `Set off from here, or ${hasKeys ? "press Backspace for" : "tap"} another entrance.`;
}

/** @param {boolean} hasKeys */
export function instructions(hasKeys) {
  const how = hasKeys ? "drag from the dot, or use the arrow keys" : "drag from the dot";
  return `Get from the dot to the star: ${how}.`;
}

/**
 * @param {number} moves
 * @param {boolean} hasKeys
 */
export function progress(moves, hasKeys) {
  return `${movesInWords(moves)}. ${hasKeys ? "Backspace steps back" : "Drag back to undo"}.`;
}

/**
 * How to take the stairs or the seam among a room's doors, or null if it has neither.
 * @param {Door[]} doors
 * @param {boolean} hasKeys
 */
export function linkHint(doors, hasKeys) {
  const goesUp = doors.some((door) => door.rise > 0);
  const goesDown = doors.some((door) => door.rise < 0);
  if (goesUp && goesDown) {
    return hasKeys ? "Stairs: press Page Up or Page Down" : "Stairs: tap the dot’s top or bottom";
  }
  if (goesUp || goesDown) {
    return `Stairs ${goesUp ? "up" : "down"}: ${hasKeys ? "press Space, or click" : "tap"} the dot`;
  }
  const hasSeam = doors.some((door) => door.kind === "seam");
  return hasSeam ? "Go out through the gap to come in at the ring" : null;
}

/**
 * A win's figures, as two lines.
 * @param {number} moves
 * @param {number} fewestMoves
 * @param {number} milliseconds
 */
export function score(moves, fewestMoves, milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const isPerfect = moves === fewestMoves;
  const comparison = isPerfect ? "the best possible" : `and the best is ${fewestMoves}`;
  return [`${movesInWords(moves)}, ${comparison}`, `Time ${time}`];
}

/** @param {number} moves */
function movesInWords(moves) {
  return moves === 1 ? "1 move" : `${moves} moves`;
}
