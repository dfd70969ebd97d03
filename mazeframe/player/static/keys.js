// Which key leads through which door. Doors may lie in any direction, and there are four arrows.

/** @import { Point } from "./scene.js" */

/** @typedef {{key: string, sign: string, direction: Point}} Arrow */

/**
 * An arrow that could lead to a room.
 * @typedef {object} Match
 * @property {Arrow} arrow
 * @property {number} room
 * @property {number} alignment The cosine of the angle between the arrow and the way to the room.
 */

/**
 * Where a key leads, and the sign to show there if the key is not obvious.
 * @typedef {{room: number, sign: string | null}} Binding
 */

/** @type {Arrow[]} */
const ARROWS = [
  { key: "ArrowUp", sign: "↑", direction: [0, -1] },
  { key: "ArrowRight", sign: "→", direction: [1, 0] },
  { key: "ArrowDown", sign: "↓", direction: [0, 1] },
  { key: "ArrowLeft", sign: "←", direction: [-1, 0] },
];

/** @type {Record<string, string>} */
export const KEY_ALIASES = { w: "ArrowUp", d: "ArrowRight", s: "ArrowDown", a: "ArrowLeft" };

/** With less alignment than this, an arrow never leads to the room. */
const MIN_ALIGNMENT = 0.1;
/** With more than this, a spare arrow leads to a room that already has a key. */
const GOOD_ALIGNMENT = 0.4;
/** With this much, the arrow points straight at the room and needs no sign. */
const EXACT_ALIGNMENT = 0.999;

/**
 * Give each neighbour of a room a key: an arrow where possible, and otherwise a digit.
 * @param {number} here
 * @param {number[]} neighbors The rooms behind its open doors.
 * @param {(room: number) => Point} centerOf
 */
export function bindKeys(here, neighbors, centerOf) {
  const matchesByArrow = ARROWS.map((arrow) =>
    neighbors
      .map((room) => {
        const alignment = alignmentOf(arrow, centerOf(here), centerOf(room));
        return { arrow, room, alignment };
      })
      .filter((match) => match.alignment > MIN_ALIGNMENT)
      .sort((a, b) => b.alignment - a.alignment),
  );
  const assignment = bestAssignment(matchesByArrow, []);

  /** @type {Map<string, Binding>} */
  const bindings = new Map();
  for (const { arrow, room, alignment } of assignment) {
    bindings.set(arrow.key, { room, sign: alignment < EXACT_ALIGNMENT ? arrow.sign : null });
  }

  const roomsWithoutArrow = neighbors.filter((room) => !leadsTo(assignment, room));
  roomsWithoutArrow.forEach((room, index) => {
    const digit = String(index + 1);
    bindings.set(digit, { room, sign: digit });
  });

  for (const { arrow, room, alignment } of matchesByArrow.flat()) {
    const isSpare = !bindings.has(arrow.key);
    if (isSpare && alignment > GOOD_ALIGNMENT) bindings.set(arrow.key, { room, sign: null });
  }
  return bindings;
}

/**
 * @param {Arrow} arrow
 * @param {Point} from
 * @param {Point} to
 */
function alignmentOf({ direction }, from, to) {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  return (dx * direction[0] + dy * direction[1]) / Math.hypot(dx, dy);
}

/**
 * Try every way to give each arrow one room or none, with no room used twice. Return the best.
 * @param {Match[][]} matchesByArrow The matches of each arrow that is still to be decided.
 * @param {Match[]} chosen The matches chosen for the arrows before those.
 * @returns {Match[]}
 */
function bestAssignment(matchesByArrow, chosen) {
  if (matchesByArrow.length === 0) return chosen;
  const [matches, ...laterArrows] = matchesByArrow;
  let best = bestAssignment(laterArrows, chosen); // This arrow gets no room.
  for (const match of matches) {
    if (leadsTo(chosen, match.room)) continue;
    const candidate = bestAssignment(laterArrows, [...chosen, match]);
    if (scoreOf(candidate) > scoreOf(best)) best = candidate;
  }
  return best;
}

/**
 * Each room that gets an arrow scores 1, and up to 1 more for its alignment.
 * @param {Match[]} assignment
 */
function scoreOf(assignment) {
  return assignment.reduce((score, match) => score + 1 + match.alignment, 0);
}

/**
 * @param {Match[]} assignment
 * @param {number} room
 */
function leadsTo(assignment, room) {
  return assignment.some((match) => match.room === room);
}
