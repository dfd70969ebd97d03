// Class set and Book: whenever a setting changes, have the server make the document, and show it.

import { ask, downloadFile, fetchCatalogue, Outage } from "./api.js";
import { ClassList } from "./class-list.js";
import { DocumentForm } from "./document-form.js";
import { find, findAll, whilePressed } from "./dom.js";
import { Draft } from "./draft.js";
import { JobRunner } from "./job.js";
import {
  clearError, showCommand, showDownloadNote, showError, showNotice, showStatus,
} from "./messages.js";
import { setUpNavigation } from "./navigation.js";
import { PageEditor } from "./page-editor.js";
import { fadePages, showPages } from "./pages.js";
import { SCREENS } from "./screens.js";
import { asSentence, countOf } from "./text.js";
import { loadThumbnails } from "./tiles.js";
import { readUpload, whenChosen } from "./uploads.js";

/** @import { Job, Page } from "./api.js" */

const SET_ASIDE = "These settings ask for new mazes. Undo brings your edited pages back.";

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
const draft = new Draft(kind);
const form = new DocumentForm(kind, screen, catalogue, draft, () => refresh());
const classList = kind === "class-set" ? new ClassList(catalogue, () => refresh()) : null;
const runner = new JobRunner(kind, { onProgress, onDone, onFailure });
const editor = new PageEditor({
  kinds: catalogue.questions.kind,
  values: () => form.values,
  onEdit: edit,
  addPicture: (file) => form.addPicture(file).catch((error) => void tell(error)),
});

/** Whether the work in hand is one change to a page. One that is refused is taken back. */
let isEditing = false;
let wereEditsSetAside = false;

function refresh(isAtOnce = false) {
  isEditing = false;
  showState("working");
  showStatus("Making the mazes…");
  progress.removeAttribute("value");
  runner.start(async () => {
    const { body, isSetAside } = draft.request(form.values, await classList?.pupils());
    wereEditsSetAside = isSetAside;
    return body;
  }, isAtOnce);
}

/** @param {Page[]} pages */
function edit(pages) {
  editor.showProblem("");
  draft.change({ pages });
  refresh(true);
  isEditing = true;
}

function undo() {
  form.restore(draft.undo());
  refresh(true);
}

/** @param {File} file */
async function openProject(file) {
  const project = await readUpload(file, catalogue.uploadBytes);
  const { options, pages } = await ask(`open-${kind}`, { project });
  form.restore(kind === "book" ? { ...options, count: pages.length } : options);
  draft.change({ values: form.values, pages, project });
  refresh(true);
}

/** @param {unknown} error The editor covers the page's own box for errors. */
function tell(error) {
  editor.showProblem(asSentence(error instanceof Error ? error.message : String(error)));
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
  showPages(job, screen.files, editor);
  editor.show(job);
  const remarks = job.remarks.map(asSentence);
  showNotice([...(wereEditsSetAside ? [SET_ASIDE] : []), ...remarks].join("\n"));
  namesButton.hidden = !job.files.some(({ name }) => name === namesButton.dataset.file);
  find("#about-project", HTMLElement).hidden = !draft.isEdited;
  const pages = countOf(job.files[0].pages.length, "page");
  showStatus(`${countOf(job.total, "maze")} on ${pages}`);
}

/** @param {unknown} error */
function onFailure(error) {
  const isOutage = error instanceof Outage;
  if (isEditing) tell(error);
  if (isEditing && !isOutage) return undo();
  showState(isOutage ? "cancelled" : "failed");
  showCommand("");
  showStatus(isOutage ? "Your settings are kept." : "These settings make no pages.");
  showError(error);
}

/** @param {"working" | "done" | "failed" | "cancelled"} state */
function showState(state) {
  main.ariaBusy = String(state === "working");
  editor.setBusy(state === "working");
  progress.hidden = state !== "working";
  cancelButton.hidden = state !== "working";
  resumeButton.hidden = state !== "cancelled";
  for (const button of findAll("[data-undo]")) button.hidden = !draft.canUndo;
  fadePages(state !== "done");
  if (state !== "done") showNotice("");
}

/** @param {string} name A file that is asked for early is saved as soon as it is made. */
async function save(name, mayTryAgain = true) {
  if (!resumeButton.hidden) refresh(true);
  const job = await runner.finished();
  if (!job) return;
  try {
    await downloadFile(`jobs/${job.id}/${name}`);
    showDownloadNote(name.endsWith(".pdf") ? screen.afterDownload : "");
  } catch (error) {
    if (!(error instanceof Outage && mayTryAgain)) throw error;
    refresh(true); // A server that was started again has lost the pages.
    await save(name, false);
  }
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
  whilePressed(button, () => save(String(button.dataset.file)).catch(showError));
}
for (const button of findAll("[data-undo]")) button.onclick = undo;
whenChosen(find("#open-project", HTMLInputElement), (file) => openProject(file).catch(showError));
setUpNavigation(kind);
document.title = `${screen.title} - ${document.title}`;
loadThumbnails();
refresh();
