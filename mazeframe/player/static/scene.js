// A scene is a maze as flat lists of numbers, made by scene.py. These functions read it.

/** @typedef {[x: number, y: number]} Point */

/**
 * Any number of polylines. Line `n` runs from point `offsets[n]` up to point `offsets[n + 1]`.
 * @typedef {object} Lines
 * @property {number[]} points x, y, x, y, ...
 * @property {number[]} offsets
 */

/**
 * Lines of one colour. They are stroked if the layer has a width, and filled if it has none.
 * The roles are those of drawing/layers.py.
 * @typedef {Lines & {name: string, role: string, color: string, width: number | null}} Layer
 */

/**
 * An open wall whose two rooms share no side. Each pair has an entry for each of those rooms.
 * @typedef {object} Link
 * @property {number} wall
 * @property {"under" | "stairs" | "seam"} kind
 * @property {[Point, Point]} ports Where the passage leaves each room.
 * @property {[Point, Point]} outwards The direction in which it leaves.
 * @property {number} rise 1 if stairs go up from the first room, -1 if down, and otherwise 0.
 * @property {number | null} bridge The room that the passage goes under, if any.
 */

/**
 * A rule, as a graph of numbered states. State `n` is the first at the entrance `n`.
 * @typedef {object} Rule
 * @property {string} instruction
 * @property {number[] | null} way The room where each move of the solution ends.
 * @property {number[]} entrances
 * @property {Move[][]} moves Those from each state.
 * @property {number[]} winners
 */

/** @typedef {{state: number, rooms: number[]}} Move Its last state, and the rooms on the way. */

/**
 * @typedef {object} Scene
 * @property {[left: number, top: number, right: number, bottom: number]} bounds
 * @property {number[]} centers The x and y of each room.
 * @property {Lines} outlines One line around each room.
 * @property {number[]} walls The two rooms on either side of each wall.
 * @property {number[]} opened The open walls, in the order in which they were opened.
 * @property {number} start
 * @property {number} finish
 * @property {number[]} pieces The x1, y1, x2 and y2 of each straight piece of wall.
 * @property {number[]} pieceWalls The wall that each piece is part of, or -1 if it never opens.
 * @property {number} wallWidth
 * @property {string} wallColor
 * @property {string} background A colour, or "none".
 * @property {Layer[]} layers Everything but the walls: the rock, the markers, the route and so on.
 * @property {Layer[]} lookLayers The finished maze as its look draws it, with any rock.
 * @property {boolean} hasLabels
 * @property {Rule | null} rule
 * @property {Link[]} links
 * @property {Lines & {rooms: number[]}} ramps The parts of bridges' rooms that lead down beneath
 *   the deck, and the room that each belongs with.
 */

/** @param {Scene} scene */
export function roomCount(scene) {
  return scene.centers.length / 2;
}

/**
 * @param {Scene} scene
 * @param {number} room
 * @returns {Point}
 */
export function roomCenter(scene, room) {
  return [scene.centers[2 * room], scene.centers[2 * room + 1]];
}

/**
 * The two rooms that a wall separates.
 * @param {Scene} scene
 * @param {number} wall
 */
export function wallRooms(scene, wall) {
  return [scene.walls[2 * wall], scene.walls[2 * wall + 1]];
}

/**
 * @param {Scene} first
 * @param {Scene} second
 */
export function haveSameRooms(first, second) {
  return (
    roomCount(first) === roomCount(second) &&
    first.centers.every((coordinate, index) => coordinate === second.centers[index])
  );
}

/**
 * Whether two scenes show the same maze, perhaps in different looks.
 * @param {Scene} first
 * @param {Scene} second
 */
export function haveSameMaze(first, second) {
  const mazeOf = (/** @type {Scene} */ { start, finish, opened, walls, rule }) =>
    JSON.stringify([start, finish, opened, walls, rule]);
  return first === second || (haveSameRooms(first, second) && mazeOf(first) === mazeOf(second));
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distanceBetween(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/**
 * The point that is a fraction of the way from one point to another.
 * @param {Point} from
 * @param {Point} to
 * @param {number} fraction
 * @returns {Point}
 */
export function between(from, to, fraction) {
  return [from[0] + (to[0] - from[0]) * fraction, from[1] + (to[1] - from[1]) * fraction];
}

/**
 * The pieces of some walls, as a path.
 * @param {Scene} scene
 * @param {Set<number>} walls
 */
export function wallPath({ pieces, pieceWalls }, walls) {
  const path = new Path2D();
  pieceWalls.forEach((wall, piece) => {
    if (!walls.has(wall)) return;
    path.moveTo(pieces[4 * piece], pieces[4 * piece + 1]);
    path.lineTo(pieces[4 * piece + 2], pieces[4 * piece + 3]);
  });
  return path;
}

/**
 * Add one of the lines to a path.
 * @param {Path2D} path
 * @param {Lines} lines
 * @param {number} line
 */
export function traceLine(path, { points, offsets }, line) {
  const first = offsets[line];
  path.moveTo(points[2 * first], points[2 * first + 1]);
  for (let point = first + 1; point < offsets[line + 1]; point++) {
    path.lineTo(points[2 * point], points[2 * point + 1]);
  }
}

export const NO_ROOM = -1;

/** No part of a room is this far from its centre. A room is about 1 unit across. */
const MAX_ROOM_RADIUS = 3;

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** Testing a point against a path needs a context, though nothing is painted on it. */
const hitTester = contextOf(document.createElement("canvas"));

/**
 * The room that contains a point of the scene, or NO_ROOM.
 * @param {Scene} scene
 * @param {Point} point
 */
export function roomContaining(scene, [x, y]) {
  for (let room = 0; room < roomCount(scene); room++) {
    const [centerX, centerY] = roomCenter(scene, room);
    const distance = Math.max(Math.abs(centerX - x), Math.abs(centerY - y));
    if (distance >= MAX_ROOM_RADIUS) continue;
    const outline = new Path2D();
    traceLine(outline, scene.outlines, room);
    if (hitTester.isPointInPath(outline, x, y)) return room;
  }
  return NO_ROOM;
}
