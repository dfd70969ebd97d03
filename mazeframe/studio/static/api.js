// Calls to the server, and the shapes of what it takes and gives. replies.py is the other side.

/** @import { Layer, Scene } from "/player/scene.js" */

/** @typedef {Record<string, string | boolean>} Values Options, by name. */
/** @typedef {Record<string, unknown>} Settings The body of a request. See settings.py. */

/**
 * What every option declares.
 * @typedef {object} DeclaredOption
 * @property {string} name
 * @property {"bool" | "int" | "float" | "str"} type
 * @property {string | number | boolean | null} default
 * @property {string} help
 * @property {number | null} min
 * @property {number | null} max
 * @property {(string | number)[]} choices
 */

/**
 * How one of the core's options is shown.
 * @typedef {object} Appearance
 * @property {string} label
 * @property {string | null} section An option with none has no control of its own.
 * @property {string | null} plugin The kind of plugin that the option chooses.
 * @property {boolean} repeatable Whether it chooses several, in order.
 * @property {string} placeholder
 * @property {Record<string, string>} captions What to show for each choice.
 * @property {string[]} suggestions
 */

/** @typedef {DeclaredOption & Appearance} CoreOption */
/** @typedef {DeclaredOption & {qualified: string}} PluginOption */

/**
 * @typedef {object} Plugin
 * @property {string} name
 * @property {string} kind
 * @property {string} summary
 * @property {string[]} claims
 * @property {PluginOption[]} options
 */

/**
 * A tile. See questions.py.
 * @typedef {object} Answer
 * @property {string} name
 * @property {string} caption
 * @property {string} control
 * @property {string} value
 * @property {string} asks
 * @property {string} prefix
 * @property {boolean} takes_a_file
 * @property {string | number} off
 */

/**
 * @typedef {object} Catalogue
 * @property {CoreOption[]} options
 * @property {Record<"class-set" | "book", CoreOption[]>} documents The options of each.
 * @property {Record<string, Answer[]>} questions Make's, with their answers.
 * @property {Record<"class-set" | "book", string[]>} art The options that take an uploaded picture.
 * @property {Plugin[]} plugins
 * @property {number} listBytes The size of the largest class list.
 * @property {string[]} papers
 * @property {string[]} distanceColors From the start to the farthest room.
 * @property {number} uploadBytes The size of the largest picture that can be sent.
 */

/**
 * @typedef {object} Maze
 * @property {Scene} scene
 * @property {Record<string, number | null>} analysis
 * @property {number[]} distances From the start to each room, or -1 if there is no path.
 * @property {number[]} parents Each room's parent in a union-find forest.
 * @property {number[]} joinedAt The step of the carving at which each room got its parent.
 * @property {number[]} besideBridges Pairs of rooms that touch at a bridge, with or without a wall.
 * @property {number} rockCount
 * @property {boolean} hasFixedEnds
 * @property {string[]} remarks
 */

/**
 * @typedef {object} Solution
 * @property {number[]} visited The rooms in the order in which the solver came to them.
 * @property {Layer | null} route
 * @property {number} [moves]
 * @property {string} [failure] Why there is no route.
 */

/**
 * @typedef {object} Pupil
 * @property {string} name
 * @property {string | null} [given_name]
 * @property {string | null} [level]
 * @property {string | null} [age]
 */

/** @typedef {{line: number, text: string, reason: string}} Note */

/**
 * @typedef {object} FoundList
 * @property {(Pupil & {line: number})[]} pupils
 * @property {Note[]} skipped
 * @property {Note[]} doubtful Lines that were kept, but may not be pupils.
 * @property {string | null} tab The workbook's tab that the server chose.
 * @property {string[]} other_tabs
 */

/**
 * A class set or a book that the server is making. See jobs.py.
 * @typedef {object} Job
 * @property {string} id
 * @property {"working" | "done" | "failed" | "cancelled"} state
 * @property {number} made How many mazes are made so far.
 * @property {number} total
 * @property {string} command
 * @property {string[]} remarks
 * @property {{name: string, pages: [width: number, height: number][]}[]} files
 * @property {Page[]} mazes Each maze's table, as a project has it.
 * @property {string[]} cast The pictures of the theme.
 * @property {number[]} pageNumbers Where each maze is in the first PDF.
 * @property {string} [error]
 * @property {string | null} [option] The option at fault.
 */

/** @typedef {Record<string, unknown>} Page */
/** @typedef {{options: Record<string, unknown>, pages: Page[]}} OpenedProject */

/**
 * A picture with its route, or else a problem. See solving.py.
 * @typedef {object} Solved
 * @property {[width: number, height: number]} [size]
 * @property {string} [plain] A JPEG, in base 64.
 * @property {string} [painted]
 * @property {string} [name]
 * @property {number | null} [moves]
 * @property {string[]} [doubts]
 * @property {string} [problem]
 * @property {boolean} [needsEnds]
 * @property {{option: string, value: string, caption: string}[]} [answers]
 */

/**
 * @typedef {{
 *   "class-list": FoundList, "class-set": Job, book: Job, cancel: null, solve: Solved,
 *   "open-class-set": OpenedProject, "open-book": OpenedProject,
 * }} DocumentReplies
 */

/**
 * @typedef {object} MazeReplies
 * @property {Maze} maze
 * @property {Solution} solution
 * @property {string} command
 * @property {Record<string, Record<string, string>>} conflicts Why each dimmed tile is dimmed.
 * @property {null} picture It is refused unless it gives an outline.
 * @property {number | null} printable A number of rooms that fits a worksheet.
 */

/** @typedef {MazeReplies & DocumentReplies} Replies */

/** A request that the server refused. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} option The name of the option at fault, if any.
   */
  constructor(message, option) {
    super(message);
    this.option = option;
  }
}

/** The server was stopped, and has lost its work. The settings are not at fault. */
export class Outage extends Error {}

const NOT_FOUND = 404;
/** The browser needs the file's content until it has begun to save it. */
const KEEP_DOWNLOAD_MS = 60_000;
const MAZES_KEPT = 3;

/** The last few mazes, oldest first. @type {Map<string, Maze>} */
const recentMazes = new Map();

/** @returns {Promise<Catalogue>} */
export async function fetchCatalogue() {
  const response = await request("catalogue");
  return response.json();
}

/**
 * @param {string} id
 * @returns {Promise<Job>}
 */
export async function fetchJob(id) {
  const response = await request(`jobs/${id}`);
  return response.json();
}

/**
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Settings} settings
 * @returns {Promise<Replies[Route]>}
 */
export async function ask(route, settings) {
  const response = await post(route, settings);
  return response.json();
}

/**
 * A change of mode or of solver needs the same maze again, so the last few are kept.
 * @param {Settings} settings
 */
export async function askForMaze(settings) {
  const key = mazeKey(settings);
  const maze = recentMazes.get(key) ?? (await ask("maze", settings));
  recentMazes.delete(key);
  recentMazes.set(key, maze);
  for (const oldKey of [...recentMazes.keys()].slice(0, -MAZES_KEPT)) recentMazes.delete(oldKey);
  return maze;
}

/**
 * @param {Settings} first
 * @param {Settings} second
 */
export function describeSameMaze(first, second) {
  return mazeKey(first) === mazeKey(second);
}

/** @param {Settings} settings */
function mazeKey(settings) {
  return JSON.stringify({ ...settings, solver: null, solverOptions: null });
}

/**
 * Ask for a file, and have the browser save it. Return what the server says of it, if anything.
 * @param {"export" | "worksheet"} route
 * @param {Settings} settings
 */
export async function download(route, settings) {
  return save(await post(route, settings));
}

/** @param {string} route The same for a file that the server has made already. */
export async function downloadFile(route) {
  return save(await request(route));
}

/** @param {Response} response */
async function save(response) {
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const [, fileName] = disposition.split('"'); // attachment; filename="maze-1.svg"
  saveAs(decodeURIComponent(fileName), await response.blob());
  return decodeURIComponent(response.headers.get("X-Note") ?? "");
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function saveAs(name, content) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
}

/**
 * @param {string} route
 * @param {Settings} settings
 */
function post(route, settings) {
  const headers = { "Content-Type": "application/json" };
  return request(route, { method: "POST", headers, body: JSON.stringify(settings) });
}

/**
 * Whatever goes wrong is thrown as an error with a message for the user.
 * @param {string} route
 * @param {RequestInit} [init]
 */
async function request(route, init) {
  const response = await fetch(`api/${route}`, init).catch(() => {
    throw new Outage("the studio has stopped; run mazeframe studio again, and then try once more");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  if (!refusal) throw new Error("the server failed; its terminal says why");
  if (response.status === NOT_FOUND) throw new Outage(refusal.error);
  throw new Refusal(refusal.error, refusal.option);
}
