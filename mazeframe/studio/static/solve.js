// Solve: the route on the user's own picture of a maze.

import { ask, fetchCatalogue, saveAs } from "./api.js";
import { smallEnough } from "./crop.js";
import { create, find } from "./dom.js";
import { clearError, showError, showNotice, showStatus } from "./messages.js";
import { setUpNavigation } from "./navigation.js";
import { asSentence, capitalize, countOf } from "./text.js";
import { asBlob, readUpload, whenChosen, whenDropped } from "./uploads.js";

/** @import { Solved } from "./api.js" */
/** @import { Upload } from "./uploads.js" */

/** How far an arrow key moves the pin, as a share of the picture. */
const PIN_STEP = 0.01;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const main = find("main", HTMLElement);
const picture = find("#photo img", HTMLImageElement);
const pin = find("#pin", HTMLElement);
const downloadButton = find("#download", HTMLButtonElement);
const retapButton = find("#retap", HTMLButtonElement);
const { uploadBytes } = await fetchCatalogue().catch((error) => {
  showError(error);
  throw error;
});

/** @type {Upload | null} */
let upload = null;
/** The ends, and the answers to any questions. @type {Record<string, string>} */
let hints = {};
/** @type {Solved} */
let reply = {};
/** The end that the next tap sets. @type {"start" | "finish" | null} */
let awaitedEnd = null;
let pinShares = [0.5, 0.5];
let requestCount = 0;

/** @param {File} file */
async function take(file) {
  upload = await readUpload(await smallEnough(file, uploadBytes), uploadBytes);
  hints = {};
  await solve();
}

async function solve() {
  const thisRequest = ++requestCount;
  awaitedEnd = null;
  main.ariaBusy = "true";
  downloadButton.hidden = true;
  showStatus("Finding the way…");
  const newReply = await ask("solve", { upload, hints }).catch((error) => ({
    problem: error.message,
  }));
  if (thisRequest !== requestCount) return;
  reply = newReply;
  show();
  main.ariaBusy = "false";
}

function show() {
  const { plain, painted, moves, problem, needsEnds, doubts = [], answers = [] } = reply;
  clearError();
  showNotice("");
  showStatus("");
  pin.hidden = true;
  find("#welcome", HTMLElement).hidden = Boolean(plain);
  find("#photo", HTMLElement).hidden = !plain;
  retapButton.hidden = !plain;
  downloadButton.hidden = !painted;
  find("#answers", HTMLElement).replaceChildren(...answers.map(answerButton));
  showPicture(painted ?? plain);
  if (painted) {
    const traced = "Here is the way. Check it by eye.";
    showStatus(moves ? `Solved in ${countOf(moves, "move")}.` : traced);
    if (doubts.length) showNotice(doubts.map(withoutPixels).map(asSentence).join(" "));
  } else if (needsEnds) {
    if (hints.start) showNotice("No way was found between those two places.");
    awaitEnds();
  } else {
    showError(withoutPixels(String(problem)));
  }
}

/** @param {string | undefined} data */
function showPicture(data) {
  URL.revokeObjectURL(picture.src);
  if (data) picture.src = URL.createObjectURL(asBlob(data));
}

/** @param {string} message A place in it is shown by the pin, and not by its numbers. */
function withoutPixels(message) {
  return message.replace(/at x=(\d+),y=(\d+)/, (_, x, y) => {
    if (!reply.size) return "in one place";
    placePin([x / reply.size[0], y / reply.size[1]]);
    return "at the ring";
  });
}

/** @param {{option: string, value: string, caption: string}} answer */
function answerButton({ option, value, caption }) {
  const onclick = () => {
    hints[option] = value;
    solve();
  };
  return create("button", { type: "button", onclick }, capitalize(caption));
}

function awaitEnds() {
  awaitedEnd = "start";
  pin.hidden = true;
  downloadButton.hidden = true;
  showPicture(reply.plain);
  showStatus("Tap the start.");
}

/** @param {number[]} shares */
function placePin(shares) {
  pinShares = shares.map((share) => Math.min(Math.max(share, 0), 0.999));
  pin.style.left = `${100 * pinShares[0]}%`;
  pin.style.top = `${100 * pinShares[1]}%`;
  pin.hidden = false;
}

/** Put the awaited end where the pin is. */
function setEnd() {
  if (!awaitedEnd || !reply.size) return;
  const [x, y] = reply.size.map((side, axis) => Math.floor(side * pinShares[axis]));
  hints[awaitedEnd] = `x=${x},y=${y}`;
  if (awaitedEnd === "finish") return void solve();
  awaitedEnd = "finish";
  showStatus("Now tap the finish.");
}

picture.onclick = ({ offsetX, offsetY }) => {
  if (!awaitedEnd) return;
  placePin([offsetX / picture.clientWidth, offsetY / picture.clientHeight]);
  setEnd();
};
picture.onkeydown = (event) => {
  const arrow = ARROWS[event.key];
  if (!awaitedEnd || !(arrow || event.key === "Enter")) return;
  event.preventDefault();
  if (arrow) placePin(pinShares.map((share, axis) => share + PIN_STEP * arrow[axis]));
  else setEnd();
};
retapButton.onclick = awaitEnds;
downloadButton.onclick = () => saveAs(String(reply.name), asBlob(String(reply.painted)));
const takeOrTell = (/** @type {File} */ file) => take(file).catch(showError);
whenChosen(find("#maze-file", HTMLInputElement), takeOrTell);
whenChosen(find("#camera input", HTMLInputElement), takeOrTell);
whenDropped(takeOrTell);
setUpNavigation("solve.html");
