// The studio's page: whenever a setting or the mode changes, ask the server and show the answer.

import { haveSameRooms } from "/player/scene.js";
import { readAddress, rememberMaze, writeAddress } from "./address.js";
import { ask, askForMaze, describeSameMaze, fetchCatalogue, Outage } from "./api.js";
import { colorsByDistance } from "./colors.js";
import { find, findAll } from "./dom.js";
import { Downloads } from "./downloads.js";
import { returnFocusAfterUse } from "./focus.js";
import { SettingsForm } from "./form.js";
import { showMeasurements } from "./measurements.js";
import { clearError, showCommand, showError, showStatus } from "./messages.js";
import { Questions } from "./questions.js";
import * as stage from "./stage.js";
import { loadThumbnails } from "./tiles.js";
import { blameRival, Toolbar } from "./toolbar.js";

/** @import { Settings } from "./api.js" */
/** @import { Proposal } from "./form.js" */
/** @import { Side } from "./stage.js" */

const main = find("main", HTMLElement);
const solveButton = find("#solve", HTMLButtonElement);

const catalogue = await fetchCatalogue().catch((error) => {
  showError(error);
  throw error;
});
const form = new SettingsForm(catalogue, refresh);
const questions = new Questions(catalogue, form);
const toolbar = new Toolbar(catalogue, () => refresh());
const downloads = new Downloads(catalogue, { settings: acceptedSettings, resize });

/** The last settings that made a maze. @type {{proposal: Proposal, side: Side} | null} */
let shown = null;
/** Whether the newest refresh made a maze. It is known when that ends. */
let isAccepted = Promise.resolve(false);
let wasCutOff = false;
let isRouteWanted = false;
let refreshCount = 0;

/** @param {Promise<void>} [upload] Fetch and show what the controls describe, once this is in. */
function refresh(upload) {
  isAccepted = fetchAndShow(upload);
}

/** @param {Promise<void>} [upload] A slow reply never replaces a newer one. */
async function fetchAndShow(upload) {
  const thisRefresh = ++refreshCount;
  const isNewest = () => thisRefresh === refreshCount;
  main.ariaBusy = "true";
  stage.pause();
  questions.update();
  if (toolbar.mode !== "play") showStatus(upload ? "Reading the picture…" : "Making the maze…");
  // A file that is refused changes nothing, so the maze is shown again under the error.
  const uploadError = await upload?.catch((error) => error);
  try {
    const proposal = await withValidEnds(form.propose());
    const sides = await fetchSides(proposal);
    const command = await downloads.fetchCommand(withPictureOptions(proposal.settings));
    if (isNewest()) present(proposal, sides, command);
    if (uploadError) showError(uploadError);
    wasCutOff = false;
    return true;
  } catch (error) {
    wasCutOff = error instanceof Outage;
    if (isNewest()) refuse(error);
    return false;
  }
}

/**
 * An end that was set by a room's id stays only for as long as the rooms do.
 * @param {Proposal} proposal
 */
async function withValidEnds(proposal) {
  const { withoutOldIds } = proposal;
  if (!shown || !withoutOldIds) return proposal;
  if (describeSameMaze(proposal.settings, shown.proposal.settings)) return proposal;
  const oldScene = shown.side.maze.scene;
  const { scene } = await askForMaze(withoutOldIds.settings);
  return haveSameRooms(scene, oldScene) ? proposal : withoutOldIds;
}

/** @param {Proposal} proposal */
async function fetchSides({ settings, optionsForAnyGenerator }) {
  const kind = toolbar.subject;
  const needsSolution = toolbar.mode === "make" ? isRouteWanted : kind === "solver";
  const left = await fetchSide(settings, needsSolution, form.panels[kind].caption);
  if (toolbar.mode !== "compare") return [left];

  const { name, options, caption } = toolbar.rivalChoice;
  const rival =
    kind === "solver"
      ? { solver: name, solverOptions: options }
      : { generator: name, options: { ...optionsForAnyGenerator, ...options } };
  const right = fetchSide({ ...settings, ...rival }, needsSolution, caption);
  return [left, await right.catch(blameRival)];
}

/**
 * @param {Settings} settings
 * @param {boolean} needsSolution
 * @param {string} title
 * @returns {Promise<Side>}
 */
async function fetchSide(settings, needsSolution, title) {
  const maze = await askForMaze(settings);
  const solution = needsSolution ? await ask("solution", settings) : null;
  return { title, maze, solution };
}

/**
 * @param {Proposal} proposal
 * @param {Side[]} sides
 * @param {string} command
 */
function present(proposal, sides, command) {
  const [side] = sides;
  shown = { proposal, side };
  proposal.accept();
  questions.update();
  clearError();
  stage.setStale(false);
  if (toolbar.mode === "make") {
    stage.showMaze(side, moveStartOrFinish);
    colorRooms();
  } else if (toolbar.mode === "play") {
    stage.showGame(side);
  } else {
    stage.showAnimations(sides);
  }

  showCommand(command);
  showMeasurements(sides.map(({ maze }) => maze));
  labelSolveButton();
  updateAddress();
  dimTiles(proposal.settings);
  loadThumbnails();
  main.ariaBusy = "false";
}

/** @param {Settings} settings */
async function dimTiles(settings) {
  const thisRefresh = refreshCount;
  const conflicts = await ask("conflicts", settings).catch(() => ({}));
  if (thisRefresh === refreshCount) questions.dim(conflicts);
}

/**
 * Say why there is no maze. The form keeps all that it holds, so that the user can mend it.
 * @param {unknown} error
 */
function refuse(error) {
  stage.setStale(true);
  showStatus(error instanceof Outage ? "Your settings are kept." : "These settings make no maze.");
  questions.dim({});
  loadThumbnails();
  showCommand("");
  showMeasurements([]);
  showError(error);
  main.ariaBusy = "false";
}

/**
 * The settings of the maze on the screen, once it is there, or null if they were refused.
 * @returns {Promise<Settings | null>}
 */
async function acceptedSettings() {
  if (wasCutOff) refresh();
  let awaited = null;
  let madeMaze = false;
  while (awaited !== isAccepted) {
    awaited = isAccepted;
    madeMaze = await awaited;
  }
  return madeMaze && shown ? withPictureOptions(shown.proposal.settings) : null;
}

/**
 * @param {Settings} settings
 * @returns {Settings}
 */
function withPictureOptions(settings) {
  return { ...settings, distances: toolbar.mode === "make" && toolbar.distances.checked };
}

/** @param {number} rooms */
function resize(rooms) {
  form.suggestSize(rooms);
  refresh();
}

/** @param {number} room */
function moveStartOrFinish(room) {
  // While another maze is on its way, the room that was clicked may not be in it.
  if (main.ariaBusy === "true") return;
  if (shown?.side.maze.hasFixedEnds) {
    showStatus("The path is the picture, so its ends stay where they are.");
    return;
  }
  form.controls[toolbar.mover.value].set(String(room));
  refresh();
}

function colorRooms() {
  const distances = toolbar.distances.checked && shown?.side.maze.distances;
  const colorOf = distances ? colorsByDistance(distances, catalogue.distanceColors) : null;
  stage.mainView.set({ colorOf });
}

function labelSolveButton() {
  const claims = form.panels.solver.plugin?.claims ?? [];
  const findsShortest = claims.some((claim) => /shortest|fewest/.test(claim));
  const hasRule = Boolean(shown?.side.maze.scene.rule);
  solveButton.textContent = findsShortest && !hasRule ? "Find shortest path" : "Find a path";
}

function updateAddress() {
  if (shown) writeAddress({ ...shown.proposal.bookmark, ...toolbar.bookmark() });
}

function focusGame() {
  if (toolbar.mode === "play") stage.focusMaze();
}

/** @param {string} mode */
function enterMode(mode) {
  toolbar.setMode(mode);
  if (mode === "watch" || mode === "compare") form.showAlgorithms();
  else form.element.scrollTop = 0;
  focusGame();
  refresh();
}

find("#generate", HTMLButtonElement).onclick = () => {
  form.chooseSeed();
  isRouteWanted = false;
  focusGame();
  refresh();
};
solveButton.onclick = () => {
  isRouteWanted = true;
  refresh();
};
toolbar.distances.onchange = () => {
  colorRooms();
  updateAddress();
  downloads.updateCommand();
};
for (const button of findAll("[data-mode]")) {
  button.onclick = () => enterMode(String(button.dataset.mode));
}
returnFocusAfterUse(focusGame, () => toolbar.mode === "play");
window.onpopstate = () => location.reload();
window.onpagehide = () => rememberMaze({ ...form.propose().bookmark, ...toolbar.bookmark() });

toolbar.restore(readAddress());
toolbar.setMode(toolbar.mode);
form.restore(readAddress()).then(() => enterMode(toolbar.mode), refuse);
