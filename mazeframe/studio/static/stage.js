// The middle of the page: what each mode does with the mazes that the server has sent.

import { Game } from "/player/game.js";
import { NO_PATH } from "/player/phrases.js";
import { haveSameMaze } from "/player/scene.js";
import { View } from "/player/view.js";
import { carvingAnimation, searchAnimation } from "./animations.js";
import { create, find, findAll } from "./dom.js";
import { showNotice, showStatus } from "./messages.js";
import { Playback } from "./playback.js";
import { asSentence, countOf, formatNumber } from "./text.js";

/** @import { Maze, Solution } from "./api.js" */

/**
 * What one view shows. Comparing has two sides, and every other mode has one.
 * @typedef {{title: string, maze: Maze, solution: Solution | null}} Side
 */

export const mainView = new View(find("#maze", HTMLCanvasElement));
export const otherView = new View(find("#other", HTMLCanvasElement));
const views = [mainView, otherView];
const playback = new Playback();
/** It goes on for as long as its maze does, whatever the mode. @type {Game | null} */
let game = null;

mainView.takeStrayKeys();
otherView.twin = mainView;
for (const button of findAll("[data-zoom]")) {
  button.onclick = () => mainView.zoom(Number(button.dataset.zoom));
}
find("#again", HTMLButtonElement).onclick = () => {
  if (mainView.player) game?.restart();
  focusMaze();
};

/** Send the keyboard's input to the maze. */
export function focusMaze() {
  mainView.canvas.focus({ preventScroll: true });
}

export function pause() {
  playback.pause();
}

/**
 * A stale maze is one that the settings no longer describe. It is faded, and takes no input.
 * @param {boolean} isStale
 */
export function setStale(isStale) {
  document.body.classList.toggle("stale", isStale);
  if (isStale) resetStage([]);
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
    if (solution.failure) showNotice(asSentence(solution.failure));
  } else {
    const zooming = matchMedia("(pointer: coarse)").matches ? "Pinch" : "Scroll";
    showStatus(`${countOf(maze.analysis.rooms, "room")}. ${zooming} to zoom, then drag to pan.`);
  }
}

/**
 * Watch mode, or with two sides, Compare mode.
 * @param {Side[]} sides
 */
export function showAnimations(sides) {
  resetStage(sides);
  const captions = findAll("figcaption");
  const animations = sides.map(({ title, maze, solution }, index) => {
    const tally = create("span", { className: "tally" });
    const outcome = solution ? describeSearch(solution) : describeMaze(maze);
    captions[index].replaceChildren(create("b", {}, title), " ", tally, `\n${outcome}`);
    return solution
      ? searchAnimation(views[index], solution)
      : carvingAnimation(views[index], maze, tally);
  });
  playback.load(animations);

  const [{ maze, solution }] = sides;
  if (sides.length > 1) showStatus("For averages over many seeds, run mazeframe compare.");
  else if (solution) showStatus("Rooms turn yellow as the solver visits them.");
  else if (maze.scene.opened.length === 0) showStatus("No wall is opened.");
  else showStatus("Connected rooms share a colour. The wall just opened is red.");
}

/**
 * Play mode.
 * @param {Side} side
 */
export function showGame(side) {
  const { scene } = side.maze;
  resetStage([side]);
  if (game && haveSameMaze(game.scene, scene)) game.resume();
  else game = new Game(mainView, showStatus);
}

/**
 * Stop whatever the last mode was doing, and show the plain mazes.
 * @param {Side[]} sides
 */
function resetStage(sides) {
  playback.load([]);
  mainView.onPick = null;
  mainView.player = null;
  game?.pause();
  mainView.twin = sides.length > 1 ? otherView : null;
  sides.forEach(({ maze }, index) => views[index].show(maze.scene));
  if (mainView.twin) mainView.zoom(1); // This brings the twin to the same place.

  const maze = sides.at(0)?.maze;
  const instruction = find("#instruction", HTMLElement);
  instruction.textContent = maze?.scene.rule?.instruction ?? "";
  instruction.hidden = !instruction.textContent;
  const hasNoPath = maze?.analysis.solution_length === null;
  const remarks = maze?.remarks.map(asSentence) ?? [];
  showNotice([...(hasNoPath ? [NO_PATH] : []), ...remarks].join(" "));
}

/** @param {Solution} solution */
function describeSearch({ failure, moves = 0, visited }) {
  const rooms = countOf(new Set(visited).size, "room");
  if (failure) return `No route, after visiting ${rooms}. ${asSentence(failure)}`;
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
