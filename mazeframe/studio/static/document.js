// Class set and Book: whenever a setting changes, have the server make the document, and show it.

import { lastMazeAddress } from "./address.js";
import { downloadFile, fetchCatalogue } from "./api.js";
import { ClassList } from "./class-list.js";
import { DocumentForm } from "./document-form.js";
import { find, findAll } from "./dom.js";
import { JobRunner } from "./job.js";
import {
  clearError, showCommand, showDownloadNote, showError, showNotice, showStatus,
} from "./messages.js";
import { fadePages, showPages } from "./pages.js";
import { SCREENS } from "./screens.js";
import { asSentence, countOf } from "./text.js";
import { loadThumbnails } from "./tiles.js";

/** @import { Job } from "./api.js" */

const kind = new URLSearchParams(location.search).get("kind") === "book" ? "book" : "class-set";
const screen = SCREENS[kind];
const main = find("main", HTMLElement);
const progress = find("progress", HTMLProgressElement);
const cancelButton = find("#cancel", HTMLButtonElement);
const resumeButton = find("#resume", HTMLButtonElement);
const namesButton = find("#names-file", HTMLButtonElement);

const catalogue = await fetchCatalogue().catch((error) => {
  showError(error);
  throw error;
});
const form = new DocumentForm(kind, screen, catalogue, refresh);
const classList = kind === "class-set" ? new ClassList(catalogue, refresh) : null;
const runner = new JobRunner(kind, { onProgress, onDone, onFailure });

function refresh() {
  showState("working");
  showStatus("Making the mazes…");
  progress.removeAttribute("value");
  runner.start(async () => ({ pupils: await classList?.pupils(), options: form.values }));
}

/** @param {Job} job */
function onProgress({ made, total, command }) {
  clearError();
  showCommand(command);
  if (made === 0) return;
  Object.assign(progress, { max: total, value: made });
  showStatus(made < total ? `Maze ${made + 1} of ${total}` : "Laying out the pages…");
}

/** @param {Job} job */
function onDone(job) {
  showState("done");
  showPages(job, screen.files);
  showNotice(job.remarks.map(asSentence).join("\n"));
  namesButton.hidden = !job.files.some(({ name }) => name === namesButton.dataset.file);
  showStatus(`${countOf(job.total, "maze")} on ${countOf(job.files[0].pages.length, "page")}`);
}

/** @param {unknown} error */
function onFailure(error) {
  showState("failed");
  showCommand("");
  showStatus("These settings make no pages.");
  showError(error);
}

/** @param {"working" | "done" | "failed" | "cancelled"} state */
function showState(state) {
  main.ariaBusy = String(state === "working");
  progress.hidden = state !== "working";
  cancelButton.hidden = state !== "working";
  resumeButton.hidden = state !== "cancelled";
  fadePages(state !== "done");
  if (state !== "done") showNotice("");
}

/** @param {string} name A file that is asked for early is saved as soon as it is made. */
async function save(name) {
  if (!resumeButton.hidden) refresh();
  const job = await runner.finished();
  if (!job) return;
  await downloadFile(`jobs/${job.id}/${name}`);
  showDownloadNote(screen.afterDownload);
}

cancelButton.onclick = () => {
  runner.cancel();
  showState("cancelled");
  showStatus("Cancelled. Your settings are kept.");
  resumeButton.focus();
};
resumeButton.onclick = () => {
  refresh();
  cancelButton.focus();
};
find("#shuffle", HTMLButtonElement).onclick = () => form.chooseSeed();
findAll("#download, #download-second").forEach((button, index) => {
  button.textContent = screen.files[index].button;
  button.dataset.file = screen.files[index].name;
});
for (const button of findAll("[data-file]")) {
  button.onclick = () => save(String(button.dataset.file)).catch(showError);
}
for (const link of findAll("[data-mode]")) {
  link.setAttribute("href", lastMazeAddress(String(link.dataset.mode)));
}
find(`nav [href$="${kind}"]`, HTMLElement).ariaCurrent = "page";
document.title = `${screen.title} - ${document.title}`;
loadThumbnails();
refresh();
