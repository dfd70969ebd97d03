// The studio's page: whenever a setting or the mode changes, ask the server and show the answer.

import { ask, download } from "./api.js";
import { $, Controls, element, sentence } from "./controls.js";
import { Projector, byDistance, carving, search } from "./films.js";
import { Game } from "./game.js";
import { View } from "./view.js";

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
let mode, shown, solving = false, latest = 0;

/** For each mode, given the mazes that it asked for. */
const MODES = {
  make([{ maze, solution }]) {
    colorRooms();
    views[0].onPick = (room) => {
      controls.fields[$("#mover").value].value = room;
      refresh();
    };
    views[0].set({ route: solution?.route });
    say(solution ? verdict(solution) : `${count(maze.analysis.rooms)} rooms. Drag to pan, and scroll or pinch to zoom.`);
  },
  watch([{ maze, solution }]) {
    projector.load([solution ? search(views[0], solution) : carving(views[0], maze)]);
    say(solution ? verdict(solution) : "Rooms that are connected share a colour.");
  },
  compare(sides) {
    projector.load(sides.map(({ maze, solution }, side) => (
      solution ? search(views[side], solution) : carving(views[side], maze)
    )));
    sides.forEach(({ settings, maze: { analysis }, solution }, side) => {
      document.querySelectorAll("figcaption")[side].textContent = solution
        ? `${settings.solver}\n${verdict(solution)}`
        : `${settings.generator}\n${count(analysis.dead_ends)} dead ends, solution ${count(analysis.solution_length)}, difficulty ${count(analysis.level)}`;
    });
    say("For averages over many seeds, run mazeframe compare.");
  },
  play() {
    const game = new Game(views[0], say);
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
    if (ticket === latest) present(sides); // A slow reply never replaces a newer one.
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

async function fetchSide(asked) {
  const searching = { make: solving, watch: $("#watching").value === "search", compare: $("#comparing").value === "solver" }[mode];
  const unchanged = JSON.stringify(asked) === JSON.stringify(shown?.settings);
  const maze = unchanged ? shown.maze : await ask("maze", asked);
  const settings = { ...asked, seed: asked.seed ?? `${maze.seed}` };
  return { settings, maze, solution: searching ? await ask("solution", settings) : null };
}

function present(sides) {
  [shown] = sides;
  const { analysis, command, seed } = shown.maze;
  projector.load([]);
  views[0].onPick = views[0].player = null;
  sides.forEach(({ maze }, side) => views[side].show(maze.scene));
  MODES[mode](sides);

  $("#error").hidden = true;
  $("#measures").replaceChildren(...Object.entries(MEASURES).flatMap(([key, title]) => (
    [element("dt", {}, title), element("dd", {}, count(analysis[key]))]
  )));
  // A span to each flag, so that a line breaks between flags and not after their dashes.
  $("#command").replaceChildren(...command.split(/(?<= )(?=--)/).map((words) => element("span", {}, words)));
  $("#solve").textContent = controls.chosen("solver").claims.some((claim) => /shortest|fewest/.test(claim))
    ? "Find shortest path" : "Find a path";
  controls.fields.seed.value ||= seed;
  const extras = { watch: ["watching"], compare: ["comparing", "rival"] }[mode] ?? [];
  controls.remember({ mode, ...Object.fromEntries(extras.map((id) => [id, $(`#${id}`).value])) });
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

function save(name, more) {
  if (shown) download(name, { ...shown.settings, ...more }).then(() => ($("#error").hidden = true), fail);
}

function verdict({ failure, moves, visited }) {
  return failure ? `${sentence(failure)}.` : `A route of ${count(moves)} moves, after visiting ${count(new Set(visited).size)} rooms.`;
}

function count(number) {
  return number === null ? "none" : number.toLocaleString("en", { maximumFractionDigits: 1 });
}

function say(words) {
  $("#status").textContent = words;
}

function fail(error) {
  Object.assign($("#error"), { hidden: false, textContent: `${sentence(error.message)}.` });
  $("#error").scrollIntoView({ block: "nearest" });
}

$("#generate").onclick = () => {
  solving = false;
  controls.reseed();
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
$("#distances").onchange = colorRooms;
$("#download").onclick = () => save("export", {
  format: $("#format").value, solution: $("#with-solution").checked, exportOptions: controls.options("exporter"),
});
$("#worksheet").onclick = () => save("worksheet", { paper: $("#paper").value });
for (const button of document.querySelectorAll("[data-mode]")) button.onclick = () => enter(button.dataset.mode);
for (const button of document.querySelectorAll("[data-zoom]")) {
  button.onclick = () => views.forEach((view) => view.canvas.clientHeight && view.zoom(Number(button.dataset.zoom)));
}
for (const id of LINKED) {
  if (id === "rival") offerRivals();
  if ([...$(`#${id}`).options].some(({ value }) => value === link.get(id))) $(`#${id}`).value = link.get(id);
}
enter(Object.hasOwn(MODES, link.get("mode")) ? link.get("mode") : "make");
