// The open doors of each room, and paths through them. A door may be a link: see scene.js.

import { distanceBetween, roomCenter, roomCount, wallRooms } from "./scene.js";

/** @import { Link, Point, Scene } from "./scene.js" */

/**
 * A way out of one room.
 * @typedef {object} Door
 * @property {number} room The room that it leads to.
 * @property {Link["kind"] | "plain"} kind
 * @property {Point} exit Where the passage leaves this room.
 * @property {Point} entry Where it enters the other.
 * @property {Point} target A point in the direction in which one walks to go through it.
 * @property {number} rise For stairs, 1 if they go up and -1 if they go down. Otherwise 0.
 * @property {number | null} bridge The room that it passes under, if any.
 */

/** A seam's target is this far outside its door, where its number is. */
const SEAM_TARGET_DISTANCE = 0.5;
/** The target of stairs is this far above or below the room's centre. */
const STAIRS_TARGET_DISTANCE = 0.1;

/**
 * For each room, its open doors.
 * @param {Scene} scene
 */
export function doorsByRoom(scene) {
  const links = new Map(scene.links.map((link) => [link.wall, link]));
  const middles = wallMiddles(scene);
  /** @type {Door[][]} */
  const doors = Array.from({ length: roomCount(scene) }, () => []);
  for (const wall of scene.opened) {
    const link = links.get(wall);
    const rooms = wallRooms(scene, wall);
    for (const side of [0, 1]) {
      const room = rooms[1 - side];
      const door = link ? linkDoor(link, side, room) : plainDoor(scene, middles[wall], room);
      doors[rooms[side]].push(door);
    }
  }
  return doors;
}

/**
 * Whether going through a door moves one to another part of the picture.
 * @param {Door} door
 */
export function isJump(door) {
  return door.kind === "stairs" || door.kind === "seam";
}

/**
 * The rooms of a shortest path after the source, found by breadth-first search, or null.
 * @param {(room: number) => Door[]} doorsOf
 * @param {number} source
 * @param {number} target
 */
export function shortestPath(doorsOf, source, target, maxMoves = Infinity) {
  // A Map is iterated in the order of insertion, so it is the queue too.
  const reached = new Map([[source, { parent: source, moves: 0 }]]);
  for (const [room, { moves }] of reached) {
    if (room === target || moves === maxMoves) break;
    for (const door of doorsOf(room)) {
      if (!reached.has(door.room)) reached.set(door.room, { parent: room, moves: moves + 1 });
    }
  }
  if (!reached.has(target)) return null;
  const path = [];
  for (let room = target; room !== source; room = reached.get(room)?.parent ?? source) {
    path.push(room);
  }
  return path.reverse();
}

/**
 * @param {Scene} scene
 * @param {Point} middle
 * @param {number} room
 * @returns {Door}
 */
export function plainDoor(scene, middle, room) {
  const target = roomCenter(scene, room);
  return { room, kind: "plain", exit: middle, entry: middle, target, rise: 0, bridge: null };
}

/**
 * @param {Link} link
 * @param {number} side Which of the link's two rooms the door is in.
 * @param {number} room
 * @returns {Door}
 */
function linkDoor(link, side, room) {
  const { kind, ports, outwards, bridge } = link;
  const rise = side === 0 ? link.rise : -link.rise;
  const [x, y] = ports[side];
  const [outX, outY] = outwards[side];
  /** @type {Record<Link["kind"], Point>} */
  const targets = {
    under: ports[1 - side],
    stairs: [x, y - rise * STAIRS_TARGET_DISTANCE],
    seam: [x + outX * SEAM_TARGET_DISTANCE, y + outY * SEAM_TARGET_DISTANCE],
  };
  const target = targets[kind];
  return { room, kind, exit: ports[side], entry: ports[1 - side], target, rise, bridge };
}

/**
 * The middle of each wall: the mean of its pieces' midpoints, weighted by their lengths.
 * @param {Scene} scene
 * @returns {Point[]}
 */
function wallMiddles({ walls, pieces, pieceWalls }) {
  const sums = Array.from({ length: walls.length / 2 }, () => ({ x: 0, y: 0, length: 0 }));
  pieceWalls.forEach((wall, piece) => {
    if (wall < 0) return;
    const [x1, y1, x2, y2] = pieces.slice(4 * piece, 4 * piece + 4);
    // A piece of no length counts a little, so that a wall of no length has a middle.
    const length = distanceBetween([x1, y1], [x2, y2]) || Number.EPSILON;
    sums[wall].x += (length * (x1 + x2)) / 2;
    sums[wall].y += (length * (y1 + y2)) / 2;
    sums[wall].length += length;
  });
  return sums.map(({ x, y, length }) => [x / length, y / length]);
}
