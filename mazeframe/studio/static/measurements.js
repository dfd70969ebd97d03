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

/** @param {Maze[]} sides The maze on each side. Two sides that show one maze get one column. */
export function showMeasurements(sides) {
  const mazes = [...new Set(sides)];
  const row = (/** @type {string} */ title, /** @type {string[]} */ cells) =>
    create("div", {}, create("dt", {}, title), ...cells.map((cell) => create("dd", {}, cell)));
  const rows = Object.entries(TITLES).map(([key, title]) =>
    row(title, mazes.length ? mazes.map(({ analysis }) => formatNumber(analysis[key])) : ["–"]),
  );
  if (mazes.length > 1) rows.unshift(row("Side", ["Left", "Right"]));
  find("#measures", HTMLElement).replaceChildren(...rows);
}
