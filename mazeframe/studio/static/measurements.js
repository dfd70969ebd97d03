// The table of a maze's measurements.

import { create, find } from "./dom.js";
import { formatNumber } from "./text.js";

/** @import { Maze } from "./api.js" */

const TITLES = {
  seconds: "Seconds, for an adult",
  level: "Difficulty, 1 to 10",
  effort: "Expected effort",
  rooms: "Rooms",
  solution_length: "Solution length",
  turns: "Turns",
  decisions: "Decisions",
  dead_ends: "Dead ends",
  loops: "Loops",
  unreachable_rooms: "Unreachable rooms",
};

/** @param {Maze} maze */
export function showMeasurements({ analysis }) {
  const cells = Object.entries(TITLES).flatMap(([key, title]) => [
    create("dt", {}, title),
    create("dd", {}, formatNumber(analysis[key])),
  ]);
  find("#measures", HTMLElement).replaceChildren(...cells);
}
