// A file of the user's, in the form in which it is sent to the server.

import { create } from "./dom.js";

/** @typedef {{name: string, data: string}} Upload A file's name, and its content in base 64. */

const BYTES_PER_MB = 1e6;
const CACHE_NAME = "pictures";
const PICTURES_KEPT = 20;
const ID_BYTES = 8;

/**
 * @param {File} file
 * @param {number} maxBytes
 * @returns {Promise<Upload>}
 */
export async function readUpload(file, maxBytes) {
  if (file.size > maxBytes) {
    throw new Error(`“${file.name}” is past the limit of ${maxBytes / BYTES_PER_MB} MB`);
  }
  return { name: file.name, data: await readAsBase64(file) };
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function readAsBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const [, data = ""] = String(reader.result).split(","); // data:image/png;base64,iVBOR...
      resolve(data);
    };
    reader.onerror = () => reject(new Error(`cannot read ${file.name}`));
    reader.readAsDataURL(file);
  });
}

/** @param {string} data In base 64. */
export function asBlob(data) {
  return new Blob([Uint8Array.from(atob(data), (character) => character.charCodeAt(0))]);
}

/**
 * Keep a picture in the browser, and return what an address may call it.
 * @param {Upload} upload
 */
export async function keepUpload(upload) {
  const json = JSON.stringify(upload);
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(json));
  const bytes = [...new Uint8Array(hash, 0, ID_BYTES)];
  const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const cache = await caches.open(CACHE_NAME);
    await cache.put(cacheKey(id), new Response(json));
    const oldestFirst = await cache.keys();
    await Promise.all(oldestFirst.slice(0, -PICTURES_KEPT).map((key) => cache.delete(key)));
  } catch (error) {
    console.warn(error); // The picture can still be used until the page is left.
  }
  return id;
}

/**
 * @param {string} id
 * @returns {Promise<Upload>}
 */
export async function keptUpload(id) {
  const stored = await caches.match(cacheKey(id), { cacheName: CACHE_NAME });
  if (!stored) throw new Error("this browser does not have this maze’s picture; choose it again");
  return stored.json();
}

/** @param {string} id */
function cacheKey(id) {
  return `pictures/${encodeURIComponent(id)}`;
}

/**
 * A button that opens the file chooser.
 * @param {string} caption
 * @param {string} accept
 * @param {(file: File) => void} onChoose
 */
export function fileButton(caption, accept, onChoose) {
  const input = create("input", { type: "file", accept });
  whenChosen(input, onChoose);
  return create("label", { className: "button" }, caption, input);
}

/**
 * @param {HTMLInputElement} input
 * @param {(file: File) => void} onChoose
 */
export function whenChosen(input, onChoose) {
  input.onchange = (event) => {
    event.stopPropagation();
    const file = input.files?.[0];
    input.value = ""; // The same file can then be chosen again.
    if (file) onChoose(file);
  };
}

/** @param {(file: File) => void} onDrop Called with a file that is dropped anywhere on the page. */
export function whenDropped(onDrop) {
  const { body } = document;
  body.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    body.classList.add("dropping");
  };
  body.ondragleave = () => body.classList.remove("dropping");
  body.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    body.classList.remove("dropping");
    if (!file) return;
    event.preventDefault();
    onDrop(file);
  };
}
