// The sets of connected rooms at each step of the carving, and a colour for each.

import { roomCount } from "/player/scene.js";

/** @import { Maze } from "./api.js" */

export const ALONE = -1;

/**
 * The number of sets, and each room's colour as a number. Sets that touch get different numbers.
 * A room that is still in a set of its own gets ALONE.
 * @param {Maze} maze
 * @param {number} step
 * @param {number} paletteSize Numbers past this are used only where all the others are taken.
 */
export function colorSets(maze, step, paletteSize) {
  const roots = new Int32Array(roomCount(maze.scene)).map((_, room) => rootAt(maze, room, step));
  const sizes = new Int32Array(roots.length);
  for (const root of roots) sizes[root]++;

  /** The sets that each set of several rooms touches. @type {Map<number, Set<number>>} */
  const neighbors = new Map();
  sizes.forEach((size, root) => size > 1 && neighbors.set(root, new Set()));
  for (const pairs of [maze.scene.walls, maze.besideBridges]) {
    for (let index = 0; index < pairs.length; index += 2) {
      const a = roots[pairs[index]];
      const b = roots[pairs[index + 1]];
      if (a === b || sizes[a] === 1 || sizes[b] === 1) continue;
      neighbors.get(a)?.add(b);
      neighbors.get(b)?.add(a);
    }
  }

  // Greedy colouring. The largest sets choose first, so they keep their colours from step to step.
  const colors = new Int32Array(roots.length).fill(ALONE);
  for (const [root, touching] of [...neighbors].sort(([a], [b]) => sizes[b] - sizes[a])) {
    const taken = new Set([...touching].map((other) => colors[other]));
    colors[root] = freeColor(root % paletteSize, taken, paletteSize);
  }
  return {
    count: sizes.filter((size) => size > 0).length - maze.rockCount,
    colorOf: (/** @type {number} */ room) => colors[roots[room]],
  };
}

/**
 * @param {number} preferred
 * @param {Set<number>} taken
 * @param {number} paletteSize
 */
function freeColor(preferred, taken, paletteSize) {
  for (let tries = 0; ; tries++) {
    const color = tries < paletteSize ? (preferred + tries) % paletteSize : tries;
    if (!taken.has(color)) return color;
  }
}

/**
 * Union-find's "find", following only the links that were made before some step.
 * @param {Maze} maze
 * @param {number} room
 * @param {number} step
 */
function rootAt({ parents, joinedAt }, room, step) {
  let root = room;
  while (joinedAt[root] < step) root = parents[root];
  return root;
}
