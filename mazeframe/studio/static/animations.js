// The two things to watch: a generator carving a maze, and a solver searching it.

import { UNREACHED_COLOR } from "/player/painter.js";
import { wallPath } from "/player/scene.js";
import {
  colorOfSet,
  JUST_OPENED_COLOR,
  LATEST_VISIT_COLOR,
  SET_COLORS,
  VISITED_COLOR,
} from "./colors.js";
import { ALONE, colorSets } from "./sets.js";
import { countOf } from "./text.js";

/** @import { Scene } from "/player/scene.js" */
/** @import { View } from "/player/view.js" */
/** @import { Maze, Solution } from "./api.js" */

/**
 * @typedef {object} Animation
 * @property {number} steps
 * @property {(step: number) => void} show Paints the state after that many steps.
 */

// These are in rooms.
const JUST_OPENED_WIDTH = 0.22;
const PORT_RADIUS = 0.2;

/**
 * Walls open in the generator's order. Rooms that are connected share a colour.
 * @param {View} view
 * @param {Maze} maze
 * @param {HTMLElement} tally Where to count the sets.
 * @returns {Animation}
 */
export function carvingAnimation(view, maze, tally) {
  const { scene } = maze;
  const steps = scene.opened.length;
  return {
    steps,
    show(step) {
      const sets = colorSets(maze, step, SET_COLORS.length);
      const isUnderWay = step > 0 && step < steps;
      tally.textContent = countOf(sets.count, "set");
      view.set({
        opened: step,
        colorOf(room) {
          const color = sets.colorOf(room);
          return color === ALONE ? UNREACHED_COLOR : colorOfSet(color);
        },
        overlay: isUnderWay ? (context) => markWall(context, scene, scene.opened[step - 1]) : null,
      });
    },
  };
}

/**
 * Draw a wall in a bright colour. A link is marked at both its ports.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {number} wall
 */
function markWall(context, scene, wall) {
  const path = wallPath(scene, new Set([wall]));
  for (const [x, y] of scene.links.find((link) => link.wall === wall)?.ports ?? []) {
    path.moveTo(x + PORT_RADIUS, y);
    path.arc(x, y, PORT_RADIUS, 0, 2 * Math.PI);
  }
  context.strokeStyle = JUST_OPENED_COLOR;
  context.lineWidth = JUST_OPENED_WIDTH;
  context.stroke(path);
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
