// The studio's page: whenever a setting or the mode changes, ask the server and show the answer.

import { ask, download } from "./api.js";
import { $, Controls, element, inOurWords, sentence } from "./controls.js";
import { Projector, byDistance, carving, search } from "./films.js";
import { Game } from "./player/game.js";
import { View } from "./player/view.js";

const MEASURES = {
  level: "Difficulty, 1 to 10", effort: "Expected effort", rooms: "Rooms",
  solution_length: "Solution length", turns: "Turns", decisions: "Decisions",
  dead_ends: "Dead ends", loops: "Loops", unreachable_rooms: "Unreachable rooms",
};
const USUAL_RIVALS = { generator: "backtracker", solver: "dfs" };
const LINKED = ["watching", "comparing", "rival"];

export const views = [new View($("#maze")), new View($("#other"))];
const projector = new Projector();
const link = new URLSearchParams(location.search);
const catalogue = await ask("catalogue").catch(fail);
const controls = new Controls(catalogue, refresh, fail);
let mode, shown, solving = false, seedJustTyped = false, latest = 0;

/** For each mode, given the mazes that it asked for. */
const MODES = {
  make([{ maze, solution }]) {
    colorRooms();
    views[0].onPick = (room) => {
      if ($("main").ariaBusy === "true") return; // That room may be gone from the maze to come.
      controls.fields[$("#mover").value].value = room;
      refresh();
    };
    views[0].set({ route: solution?.route });
    say(solution ? verdict(solution) : `${some(maze.analysis.rooms, "room")}. Drag to pan, and scroll or pinch to zoom.`);
  },
  watch([{ maze, solution }]) {
    projector.load([solution ? search(views[0], solution) : carving(views[0], maze)]);
    if (solution) say(verdict(solution));
    else say(maze.scene.opened.length ? "Rooms that are connected share a colour." : "No wall is opened.");
  },
  compare(sides) {
    projector.load(sides.map(({ maze, solution }, side) => (
      solution ? search(views[side], solution) : carving(views[side], maze)
    )));
    sides.forEach(({ settings, maze: { analysis }, solution }, side) => {
      document.querySelectorAll("figcaption")[side].textContent = solution
        ? `${settings.solver}\n${verdict(solution)}`
        : `${settings.generator}\n${some(analysis.dead_ends, "dead end")}, solution ${count(analysis.solution_length)}, difficulty ${count(analysis.level)}`;
    });
    say("For averages over many seeds, run mazeframe compare.");
  },
  play([{ maze }]) {
    const game = new Game(views[0], say);
    if (maze.analysis.solution_length === null) say("This maze has no path from the dot to the star.");
    $("#again").onclick = () => {
      game.restart();
      $("#maze").focus();
    };
  },
};

async function refresh() {
  const ticket = ++latest;
  $("main").ariaBusy = true;
  try {
    const sides = await Promise.all(wanted().map(fetchSide));
    const command = await ask("command", takeAway());
    if (ticket === latest) present(sides, command); // A slow reply never replaces a newer one.
  } catch (error) {
    if (ticket === latest) fail(error);
  }
  if (ticket === latest) $("main").ariaBusy = false;
}

/** The settings of each maze to show. */
function wanted() {
  const settings = controls.read();
  if (mode !== "compare") return [settings];
  const rival = $("#comparing").value === "solver"
    ? { solver: $("#rival").value, solverOptions: {} }
    : { generator: $("#rival").value, options: controls.options("topology") };
  return [settings, { ...settings, ...rival }];
}

async function fetchSide(settings) {
  const searching = { make: solving, watch: $("#watching").value === "search", compare: $("#comparing").value === "solver" }[mode];
  const making = ({ solver, solverOptions, ...rest }) => JSON.stringify(rest);
  const maze = shown && making(settings) === making(shown.settings) ? shown.maze : await ask("maze", settings);
  return { settings, maze, solution: searching ? await ask("solution", settings) : null };
}

function present(sides, command) {
  const midGame = mode === "play" && views[0].player && sides[0].maze === shown.maze;
  [shown] = sides;
  if (!midGame) {
    projector.load([]);
    views[0].onPick = views[0].player = null;
    sides.forEach(({ maze }, side) => views[side].show(maze.scene));
    MODES[mode](sides);
  }

  fail(null);
  showCommand(command);
  $("#measures").replaceChildren(...Object.entries(MEASURES).flatMap(([key, title]) => (
    [element("dt", {}, title), element("dd", {}, count(shown.maze.analysis[key]))]
  )));
  $("#solve").textContent = controls.chosen("solver").claims.some((claim) => /shortest|fewest/.test(claim))
    ? "Find shortest path" : "Find a path";
  remember();
}

function showCommand(command) {
  // A span to each flag, so that a line breaks between flags and not after their dashes.
  $("#command").replaceChildren(...command.split(/(?<= )(?=--)/).map((words) => element("span", {}, words)));
}

function remember() {
  const extras = { watch: ["watching"], compare: ["comparing", "rival"] }[mode] ?? [];
  const colored = $("#distances").checked && { distances: true };
  controls.remember({ mode, ...Object.fromEntries(extras.map((id) => [id, $(`#${id}`).value])), ...colored });
}

function enter(next) {
  mode = next;
  for (const part of document.querySelectorAll("[data-in]")) part.hidden = !part.dataset.in.includes(mode);
  for (const button of document.querySelectorAll("[data-mode]")) button.ariaPressed = button.dataset.mode === mode;
  if (mode === "play") $("#maze").focus({ preventScroll: true });
  refresh();
}

function colorRooms() {
  if (shown) views[0].set({ colorOf: $("#distances").checked ? byDistance(shown.maze.distances) : null });
}

function offerRivals() {
  controls.offer($("#rival"), $("#comparing").value, USUAL_RIVALS[$("#comparing").value]);
}

/** The maze that the form now describes, and how to write it. */
function takeAway() {
  const exporting = { format: $("#format").value, exportOptions: controls.options("exporter") };
  return { ...controls.read(), ...exporting, solution: $("#with-solution").checked, paper: $("#paper").value };
}

function save(name) {
  download(name, takeAway()).then(() => fail(null), fail);
}

function verdict({ failure, moves, visited }) {
  return failure ? `${sentence(failure)}.` : `A route of ${some(moves, "move")}, after visiting ${some(new Set(visited).size, "room")}.`;
}

function count(number) {
  return number === null ? "none" : number.toLocaleString("en", { maximumFractionDigits: 1 });
}

function some(number, noun) {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

function say(words) {
  $("#status").textContent = words;
}

/** Show an error, or with null, none. */
function fail(error) {
  const words = inOurWords(error?.message ?? "");
  Object.assign($("#error"), { hidden: !error, textContent: error ? `${sentence(words)}.` : "" });
  if (error) $("#error").scrollIntoView({ block: "nearest" });
}

$("#generate").onpointerdown = () => (seedJustTyped = shown && controls.fields.seed.value !== shown.settings.seed);
$("#generate").onclick = () => {
  if (!seedJustTyped) controls.reseed();
  solving = seedJustTyped = false;
  enter(mode);
};
$("#solve").onclick = () => {
  solving = true;
  refresh();
};
$("#comparing").onchange = () => {
  offerRivals();
  refresh();
};
$("#watching").onchange = $("#rival").onchange = refresh;
$("#distances").checked = link.has("distances");
$("#distances").onchange = () => {
  colorRooms();
  remember();
};
$("aside").onchange = () => ask("command", takeAway()).then(showCommand, fail);
onpopstate = () => location.reload();
$("#download").onclick = () => save("export");
$("#worksheet").onclick = () => save("worksheet");
for (const button of document.querySelectorAll("[data-mode]")) button.onclick = () => enter(button.dataset.mode);
for (const button of document.querySelectorAll("[data-zoom]")) {
  button.onclick = () => {
    for (const view of views) if (view.canvas.clientHeight) view.zoom(Number(button.dataset.zoom));
    if (mode === "play") $("#maze").focus({ preventScroll: true });
  };
}
for (const id of LINKED) {
  if (id === "rival") offerRivals();
  if ([...$(`#${id}`).options].some(({ value }) => value === link.get(id))) $(`#${id}`).value = link.get(id);
}
enter(Object.hasOwn(MODES, link.get("mode")) ? link.get("mode") : "make");
