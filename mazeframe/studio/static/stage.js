// The middle of the page: what each mode does with the mazes that the server has sent.

import { Game } from "/player/game.js";
import { View } from "/player/view.js";
import { carvingAnimation, searchAnimation } from "./animations.js";
import { colorsByDistance } from "./colors.js";
import { find, findAll } from "./dom.js";
import { showStatus } from "./messages.js";
import { Playback } from "./playback.js";
import { asSentence, countOf, formatNumber } from "./text.js";

/** @import { Maze, Settings, Solution } from "./api.js" */

/**
 * What one view shows. Comparing has two sides, and every other mode has one.
 * @typedef {{settings: Settings, maze: Maze, solution: Solution | null}} Side
 */

export const mainView = new View(find("#maze", HTMLCanvasElement));
const views = [mainView, new View(find("#other", HTMLCanvasElement))];
const playback = new Playback();

for (const button of findAll("[data-zoom]")) {
  button.onclick = () => {
    const visibleViews = views.filter((view) => view.canvas.clientHeight > 0);
    for (const view of visibleViews) view.zoom(Number(button.dataset.zoom));
    if (mainView.player) focusMaze();
  };
}

/** Send the keyboard's input to the maze. */
export function focusMaze() {
  mainView.canvas.focus({ preventScroll: true });
}

/**
 * Make mode: the finished maze, with its route if there is one.
 * @param {Side} side
 * @param {(room: number) => void} onPick Called with the room under a click.
 */
export function showMaze(side, onPick) {
  const { maze, solution } = side;
  resetStage([side]);
  mainView.onPick = onPick;
  if (solution) {
    mainView.set({ route: solution.route });
    showStatus(describeSearch(solution));
  } else {
    const rooms = countOf(maze.analysis.rooms, "room");
    showStatus(`${rooms}. Drag to pan, and scroll or pinch to zoom.`);
  }
}

/** @param {number[] | null} distances From the start to each room. Null removes the colours. */
export function colorRooms(distances) {
  mainView.set({ colorOf: distances ? colorsByDistance(distances) : null });
}

/**
 * Watch mode.
 * @param {Side} side
 */
export function showAnimation(side) {
  const { maze, solution } = side;
  animate([side]);
  if (solution) showStatus(describeSearch(solution));
  else if (maze.scene.opened.length === 0) showStatus("No wall is opened.");
  else showStatus("Rooms that are connected share a colour.");
}

/**
 * Compare mode.
 * @param {Side[]} sides
 */
export function showComparison(sides) {
  animate(sides);
  const captions = findAll("figcaption");
  sides.forEach(({ settings, maze, solution }, index) => {
    captions[index].textContent = solution
      ? `${settings.solver}\n${describeSearch(solution)}`
      : `${settings.generator}\n${describeMaze(maze)}`;
  });
  showStatus("For averages over many seeds, run mazeframe compare.");
}

/**
 * Play mode.
 * @param {Side} side
 */
export function startGame(side) {
  resetStage([side]);
  const game = new Game(mainView, showStatus);
  const hasPath = side.maze.analysis.solution_length !== null;
  if (!hasPath) showStatus("This maze has no path from the dot to the star.");
  find("#again", HTMLButtonElement).onclick = () => {
    game.restart();
    mainView.canvas.focus();
  };
}

/**
 * Stop whatever the last mode was doing, and show the plain mazes.
 * @param {Side[]} sides
 */
function resetStage(sides) {
  playback.load([]);
  mainView.onPick = null;
  mainView.player = null;
  const instruction = find("#instruction", HTMLElement);
  instruction.textContent = sides[0].maze.scene.rule?.instruction ?? "";
  instruction.hidden = !instruction.textContent;
  sides.forEach(({ maze }, index) => views[index].show(maze.scene));
}

/** @param {Side[]} sides */
function animate(sides) {
  resetStage(sides);
  const animations = sides.map(({ maze, solution }, index) =>
    solution ? searchAnimation(views[index], solution) : carvingAnimation(views[index], maze),
  );
  playback.load(animations);
}

/** @param {Solution} solution */
function describeSearch({ failure, moves = 0, visited }) {
  if (failure) return asSentence(failure);
  const rooms = countOf(new Set(visited).size, "room");
  return `A route of ${countOf(moves, "move")}, after visiting ${rooms}.`;
}

/** @param {Maze} maze */
function describeMaze({ analysis }) {
  return [
    countOf(analysis.dead_ends, "dead end"),
    `solution ${formatNumber(analysis.solution_length)}`,
    `difficulty ${formatNumber(analysis.level)}`,
  ].join(", ");
}
