// The status line under the maze, the boxes for errors and notices, a note on a download, and
// the command.

import { Refusal } from "./api.js";
import { create, find, findAll } from "./dom.js";
import { asSentence } from "./text.js";

const statusLine = find("#status", HTMLElement);
const errorBox = find("#error", HTMLElement);
const noticeBox = find("#notice", HTMLElement);
const downloadNote = find("#download-note", HTMLElement);
/** The place between a space and the dashes of a flag. */
const BEFORE_FLAG = /(?<= )(?=--)/;

/** @param {string} command */
export function showCommand(command) {
  // Each flag gets a span, so that a line breaks between flags and not after their dashes.
  const spans = command.split(BEFORE_FLAG).map((words) => create("span", {}, words));
  find("#command", HTMLElement).replaceChildren(...spans);
}

/** @param {string} sentences Something about the maze that must not be missed, or "". */
export function showNotice(sentences) {
  noticeBox.textContent = sentences;
  noticeBox.hidden = !sentences;
}

/** @param {string} sentences How the file differs from what was asked for, or "". */
export function showDownloadNote(sentences) {
  downloadNote.textContent = sentences;
  downloadNote.hidden = !sentences;
  if (sentences) downloadNote.scrollIntoView({ block: "nearest" });
}

/** @param {string} sentence */
export function showStatus(sentence) {
  statusLine.textContent = sentence;
}

/**
 * Show an error, and mark the control at fault.
 * @param {unknown} error
 */
export function showError(error) {
  clearError();
  errorBox.textContent = asSentence(error instanceof Error ? error.message : String(error));
  errorBox.hidden = false;
  errorBox.scrollIntoView({ block: "nearest" });
  if (error instanceof Refusal && error.option) markInvalid(error.option);
}

export function clearError() {
  showDownloadNote("");
  errorBox.hidden = true;
  errorBox.textContent = "";
  for (const input of findAll("[aria-invalid]")) input.ariaInvalid = null;
}

/**
 * A control's `data-sets` lists the other names by which the server may know its option.
 * @param {string} option
 */
function markInvalid(option) {
  const name = CSS.escape(option);
  const input =
    document.querySelector(`label [name="${name}"]`) ??
    document.querySelector(`label [data-sets~="${name}"]`);
  if (!input) return;
  input.ariaInvalid = "true";
  input.closest("details")?.setAttribute("open", "");
}
