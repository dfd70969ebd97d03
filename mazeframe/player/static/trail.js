// Paints a game's trail, its dot and the signs on its doors. All lengths are in rooms.

import { isJump } from "./doors.js";
import { between, distanceBetween } from "./scene.js";

/** @import { Door } from "./doors.js" */
/** @import { Binding } from "./keys.js" */
/** @import { Point } from "./scene.js" */

const TRAIL_WIDTH = 0.18;
const DOT_RADIUS = 0.28;
const RING_RADIUS = 0.52;
const RING_WIDTH = 0.1;
/** The trail stops this far from the middle of stairs, to leave their letter clear. */
const STAIRS_GAP = 0.36;
const SIGN_RADIUS = 0.27;
const DOORWAY_SIGN_SCALE = 0.5;
const SIGN_INK = "#1c2430";
const SIGN_PAPER = "#ffffff";

/**
 * The lines of a trail. It breaks at each link: under a bridge, on stairs and at a seam.
 * @param {Point} start
 * @param {Door[]} doors The doors that were passed, in order.
 * @param {(room: number) => Point} centerOf
 */
export function trailLines(start, doors, centerOf) {
  const lines = [[start]];
  for (const { kind, exit, entry, room } of doors) {
    const line = lines[lines.length - 1];
    if (kind === "plain") {
      line.push(exit, centerOf(room));
    } else if (kind === "stairs") {
      line.push(shortOf(/** @type {Point} */ (line.pop()), line.at(-1)));
      lines.push([centerOf(room)]);
    } else {
      line.push(exit);
      lines.push([entry, centerOf(room)]);
    }
  }
  const flights = doors.filter((door) => door.kind !== "plain");
  flights.forEach((door, index) => {
    const line = lines[index + 1];
    if (door.kind === "stairs") line[0] = shortOf(line[0], line[1]);
  });
  return lines;
}

/**
 * The point where a line from a neighbouring point stops, on its way to some stairs.
 * @param {Point} stairs
 * @param {Point | undefined} neighbor
 */
function shortOf(stairs, neighbor) {
  if (!neighbor) return stairs;
  return between(stairs, neighbor, Math.min(STAIRS_GAP / distanceBetween(stairs, neighbor), 1));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point[][]} lines
 * @param {string} color
 */
export function paintTrail(context, lines, color) {
  context.strokeStyle = color;
  context.lineWidth = TRAIL_WIDTH;
  context.beginPath();
  for (const line of lines) {
    context.moveTo(...line[0]);
    for (const point of line.slice(1)) context.lineTo(...point);
  }
  context.stroke();
}

/**
 * The player's dot, and a ring wherever stairs or a seam would take it.
 * @param {CanvasRenderingContext2D} context
 * @param {Point} center
 * @param {Door[]} doors
 * @param {(room: number) => Point} centerOf
 * @param {string} color
 */
export function paintPlayer(context, center, doors, centerOf, color) {
  context.fillStyle = color;
  context.fill(circle(center, DOT_RADIUS));
  context.strokeStyle = color;
  context.lineWidth = RING_WIDTH;
  for (const door of doors.filter(isJump)) context.stroke(circle(centerOf(door.room), RING_RADIUS));
}

/**
 * Each key that is not obvious, on a disc of its own, so that it shows on any background.
 * @param {CanvasRenderingContext2D} context
 * @param {Iterable<Binding>} bindings
 * @param {boolean} inDoorways Whether to keep them small and out of the rooms, which have labels.
 */
export function paintKeySigns(context, bindings, inDoorways) {
  // Browsers refuse a font smaller than one pixel, so use a large font on a reduced scale.
  const magnification = 100;
  const scale = (inDoorways ? DOORWAY_SIGN_SCALE : 1) / magnification;
  for (const { door, sign } of bindings) {
    if (!sign) continue;
    context.save();
    context.translate(...(inDoorways ? door.exit : door.target));
    context.scale(scale, scale);
    const disc = circle([0, 0], SIGN_RADIUS * magnification);
    context.fillStyle = SIGN_PAPER;
    context.fill(disc);
    context.strokeStyle = SIGN_INK;
    context.lineWidth = 2;
    context.stroke(disc);
    context.font = "bold 42px system-ui";
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = SIGN_INK;
    context.fillText(sign, 0, 2);
    context.restore();
  }
}

/**
 * @param {Point} center
 * @param {number} radius
 */
function circle(center, radius) {
  const path = new Path2D();
  path.arc(...center, radius, 0, 2 * Math.PI);
  return path;
}
