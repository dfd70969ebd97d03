// The two things to watch: a generator carving a maze, and a solver searching it.

import { UNREACHED_COLOR } from "/player/painter.js";
import { roomCount, wallRooms } from "/player/scene.js";
import { colorOfSet, LATEST_VISIT_COLOR, VISITED_COLOR } from "./colors.js";

/** @import { View } from "/player/view.js" */
/** @import { Maze, Solution } from "./api.js" */

/**
 * @typedef {object} Animation
 * @property {number} steps
 * @property {(step: number) => void} show Paints the state after that many steps.
 */

/**
 * Walls open in the generator's order. Rooms that are connected share a colour.
 * @param {View} view
 * @param {Maze} maze
 * @returns {Animation}
 */
export function carvingAnimation(view, maze) {
  const { scene } = maze;
  return {
    steps: scene.opened.length,
    show(step) {
      const hasDoor = new Uint8Array(roomCount(scene));
      for (const wall of scene.opened.slice(0, step)) {
        for (const room of wallRooms(scene, wall)) hasDoor[room] = 1;
      }
      view.set({
        opened: step,
        colorOf: (room) => (hasDoor[room] ? colorOfSet(rootAt(maze, room, step)) : UNREACHED_COLOR),
      });
    },
  };
}

/**
 * Rooms light up in the solver's order, and then the route appears.
 * @param {View} view
 * @param {Solution} solution
 * @returns {Animation}
 */
export function searchAnimation(view, { visited, route }) {
  return {
    steps: visited.length,
    show(step) {
      const isFinished = step === visited.length;
      const visitedSoFar = new Set(visited.slice(0, step));
      const latestRoom = isFinished ? null : visited[step - 1];
      view.set({
        route: isFinished ? route : null,
        colorOf(room) {
          if (room === latestRoom) return LATEST_VISIT_COLOR;
          return visitedSoFar.has(room) ? VISITED_COLOR : null;
        },
      });
    },
  };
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
