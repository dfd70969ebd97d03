// The studio's page: whenever a setting or the mode changes, ask the server and show the answer.

import { readAddress, writeAddress } from "./address.js";
import { ask, fetchCatalogue } from "./api.js";
import { find, findAll } from "./dom.js";
import { Downloads, showCommand } from "./downloads.js";
import { SettingsForm } from "./form.js";
import { showMeasurements } from "./measurements.js";
import { clearError, showError } from "./messages.js";
import * as stage from "./stage.js";
import { Toolbar } from "./toolbar.js";

/** @import { Settings } from "./api.js" */
/** @import { Side } from "./stage.js" */

const main = find("main", HTMLElement);
const generateButton = find("#generate", HTMLButtonElement);
const solveButton = find("#solve", HTMLButtonElement);

const catalogue = await fetchCatalogue().catch((error) => {
  showError(error);
  throw error;
});
const form = new SettingsForm(catalogue, refresh);
const toolbar = new Toolbar(catalogue, refresh);
const downloads = new Downloads(catalogue, form);

/** What the main view shows. @type {Side | null} */
let shown = null;
let isRouteWanted = false;
let isSeedJustTyped = false;
let refreshCount = 0;

/** Fetch and show what the controls describe. A slow reply never replaces a newer one. */
async function refresh() {
  const thisRefresh = ++refreshCount;
  const isNewest = () => thisRefresh === refreshCount;
  main.ariaBusy = "true";
  try {
    const sides = await Promise.all(settingsOfEachSide().map(fetchSide));
    const command = await downloads.fetchCommand();
    if (isNewest()) present(sides, command);
  } catch (error) {
    if (isNewest()) showError(error);
  }
  if (isNewest()) main.ariaBusy = "false";
}

function settingsOfEachSide() {
  const settings = form.read();
  if (toolbar.mode !== "compare") return [settings];
  // The rival runs with its default options.
  const rival =
    toolbar.comparing.value === "solver"
      ? { solver: toolbar.rival.value, solverOptions: {} }
      : { generator: toolbar.rival.value, options: form.optionsForAnyGenerator };
  return [settings, { ...settings, ...rival }];
}

/**
 * @param {Settings} settings
 * @returns {Promise<Side>}
 */
async function fetchSide(settings) {
  const needsSolution = modeNeedsSolution();
  const maze =
    shown && giveSameMaze(settings, shown.settings) ? shown.maze : await ask("maze", settings);
  const solution = needsSolution ? await ask("solution", settings) : null;
  return { settings, maze, solution };
}

function modeNeedsSolution() {
  if (toolbar.mode === "make") return isRouteWanted;
  if (toolbar.mode === "watch") return toolbar.watching.value === "search";
  if (toolbar.mode === "compare") return toolbar.comparing.value === "solver";
  return false;
}

/**
 * @param {Settings} first
 * @param {Settings} second
 */
function giveSameMaze(first, second) {
  const noSolver = { solver: null, solverOptions: null };
  return JSON.stringify({ ...first, ...noSolver }) === JSON.stringify({ ...second, ...noSolver });
}

/**
 * @param {Side[]} sides
 * @param {string} command
 */
function present(sides, command) {
  const [side] = sides;
  const isGameUnderWay = stage.mainView.player !== null && side.maze === shown?.maze;
  shown = side;
  if (toolbar.mode === "make") {
    stage.showMaze(side, moveStartOrFinish);
    colorRooms();
  } else if (toolbar.mode === "watch") {
    stage.showAnimation(side);
  } else if (toolbar.mode === "compare") {
    stage.showComparison(sides);
  } else if (!isGameUnderWay) {
    stage.startGame(side);
  }

  clearError();
  showCommand(command);
  showMeasurements(side.maze);
  labelSolveButton();
  updateAddress();
}

/** @param {number} room */
function moveStartOrFinish(room) {
  // While another maze is on its way, the room that was clicked may not be in it.
  if (main.ariaBusy === "true") return;
  form.controls[toolbar.mover.value].set(String(room));
  refresh();
}

function colorRooms() {
  if (shown) stage.colorRooms(toolbar.distances.checked ? shown.maze.distances : null);
}

function labelSolveButton() {
  const claims = form.panels.solver.plugin?.claims ?? [];
  const findsShortest = claims.some((claim) => /shortest|fewest/.test(claim));
  const hasRule = Boolean(shown?.maze.scene.rule);
  solveButton.textContent = findsShortest && !hasRule ? "Find shortest path" : "Find a path";
}

function updateAddress() {
  writeAddress({ ...form.bookmark(), ...toolbar.bookmark() });
}

/** @param {string} mode */
function enterMode(mode) {
  toolbar.setMode(mode);
  if (mode === "play") stage.focusMaze();
  refresh();
}

// A user who types a seed and then presses Generate wants that seed, and not a random one.
generateButton.onpointerdown = () => {
  isSeedJustTyped = shown !== null && form.controls.seed.value !== shown.settings.seed;
};
generateButton.onclick = () => {
  if (!isSeedJustTyped) form.chooseNewSeed();
  isSeedJustTyped = false;
  isRouteWanted = false;
  enterMode(toolbar.mode);
};
solveButton.onclick = () => {
  isRouteWanted = true;
  refresh();
};
toolbar.distances.onchange = () => {
  colorRooms();
  updateAddress();
};
for (const button of findAll("[data-mode]")) {
  button.onclick = () => enterMode(String(button.dataset.mode));
}
window.onpopstate = () => location.reload();

form.restore(readAddress());
toolbar.restore(readAddress());
enterMode(toolbar.mode);
