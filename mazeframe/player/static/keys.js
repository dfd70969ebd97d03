// Which key leads through which door. Doors may lie in any direction, and there are four arrows.

/** @import { Door } from "./doors.js" */
/** @import { Point } from "./scene.js" */

/** @typedef {{key: string, sign: string, direction: Point}} Arrow */

/**
 * An arrow that could lead through a door.
 * @typedef {object} Match
 * @property {Arrow} arrow
 * @property {Door} door
 * @property {number} alignment The cosine of the angle between the arrow and the way to the door.
 */

/**
 * Where a key leads, and the sign to show there if the key is not obvious.
 * @typedef {{door: Door, sign: string | null}} Binding
 */

/** @type {Arrow[]} */
const ARROWS = [
  { key: "ArrowUp", sign: "↑", direction: [0, -1] },
  { key: "ArrowRight", sign: "→", direction: [1, 0] },
  { key: "ArrowDown", sign: "↓", direction: [0, 1] },
  { key: "ArrowLeft", sign: "←", direction: [-1, 0] },
];

/** @type {Record<string, string>} */
const KEY_ALIASES = { W: "ArrowUp", D: "ArrowRight", S: "ArrowDown", A: "ArrowLeft", Enter: " " };
/** The keys for doors that are left over when the arrows run out. */
const SPARE_KEYS = "123456789BCEFGHJKLMNPQRTUVXYZ";

/** With less alignment than this, an arrow never leads through the door. */
const MIN_ALIGNMENT = 0.1;
/** With more than this, a spare arrow leads through a door that already has a key. */
const GOOD_ALIGNMENT = 0.4;
/** With this much, the arrow points straight at the door and needs no sign. */
const EXACT_ALIGNMENT = 0.999;

/**
 * The name under which a key is bound. A letter is the same key in either case.
 * @param {string} key
 */
export function standardKey(key) {
  const capitalized = key.length === 1 ? key.toUpperCase() : key;
  return KEY_ALIASES[capitalized] ?? capitalized;
}

/**
 * Give each door of a room a key: an arrow where possible, and otherwise a digit.
 * Stairs get Page Up or Page Down, and Space.
 * @param {Point} here The room's centre.
 * @param {Door[]} doors
 */
export function bindKeys(here, doors) {
  const stairs = doors.filter((door) => door.kind === "stairs");
  const levelDoors = doors.filter((door) => door.kind !== "stairs");
  const matchesByArrow = ARROWS.map((arrow) =>
    levelDoors
      .map((door) => ({ arrow, door, alignment: alignmentOf(arrow, here, door.target) }))
      .filter((match) => match.alignment > MIN_ALIGNMENT)
      .sort((a, b) => b.alignment - a.alignment),
  );

  /** @type {Map<string, Binding>} */
  const bindings = new Map();
  for (const { arrow, door, alignment } of bestAssignment(matchesByArrow, [])) {
    bindings.set(arrow.key, { door, sign: alignment < EXACT_ALIGNMENT ? arrow.sign : null });
  }
  for (const door of stairs) {
    for (const key of [door.rise > 0 ? "PageUp" : "PageDown", " "]) {
      if (!bindings.has(key)) bindings.set(key, { door, sign: null });
    }
  }

  const doorsWithoutKey = doors.filter((door) => !leadsThrough([...bindings.values()], door));
  doorsWithoutKey.forEach((door, index) => {
    bindings.set(SPARE_KEYS[index], { door, sign: SPARE_KEYS[index] });
  });

  for (const { arrow, door, alignment } of matchesByArrow.flat()) {
    const isSpare = !bindings.has(arrow.key);
    if (isSpare && alignment > GOOD_ALIGNMENT) bindings.set(arrow.key, { door, sign: null });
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
 * Try every way to give each arrow one door or none, with no door used twice. Return the best.
 * @param {Match[][]} matchesByArrow The matches of each arrow that is still to be decided.
 * @param {Match[]} chosen The matches chosen for the arrows before those.
 * @returns {Match[]}
 */
function bestAssignment(matchesByArrow, chosen) {
  if (matchesByArrow.length === 0) return chosen;
  const [matches, ...laterArrows] = matchesByArrow;
  let best = bestAssignment(laterArrows, chosen); // This arrow gets no door.
  for (const match of matches) {
    if (leadsThrough(chosen, match.door)) continue;
    const candidate = bestAssignment(laterArrows, [...chosen, match]);
    if (scoreOf(candidate) > scoreOf(best)) best = candidate;
  }
  return best;
}

/**
 * Each door that gets an arrow scores 1, and up to 1 more for its alignment.
 * @param {Match[]} assignment
 */
function scoreOf(assignment) {
  return assignment.reduce((score, match) => score + 1 + match.alignment, 0);
}

/**
 * @param {{door: Door}[]} assignment
 * @param {Door} door
 */
function leadsThrough(assignment, door) {
  return assignment.some((match) => match.door === door);
}
