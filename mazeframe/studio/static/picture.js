// The picture that the user has uploaded as the maze's outline. The browser keeps the last few,
// so that an address can name one.

import { ask } from "./api.js";
import { find } from "./dom.js";
import { readUpload } from "./uploads.js";

/** @import { Upload } from "./uploads.js" */

const CACHE_NAME = "pictures";
const PICTURES_KEPT = 20;
const ID_BYTES = 8;

export class PicturePicker {
  element = find("#picture", HTMLElement);
  input = find("#upload", HTMLInputElement);
  removeButton = find("#forget", HTMLButtonElement);
  /** @type {Upload | null} */
  upload = null;
  /** What an address calls the picture. It is empty if there is none. */
  id = "";
  #nameLine = find("#picture-name", HTMLElement);
  #maxBytes;

  /** @param {number} maxBytes */
  constructor(maxBytes) {
    this.#maxBytes = maxBytes;
  }

  /** Take the file that the user has just chosen. A file that is refused changes nothing. */
  async load() {
    const file = this.input.files?.[0];
    if (!file) return;
    this.input.value = ""; // The same file can then be chosen again.
    const upload = await readUpload(file, this.#maxBytes);
    await ask("picture", { upload });
    const id = await digestOf(upload);
    // A browser that refuses to store the picture can still use it until the page is left.
    await keep(id, upload).catch(console.warn);
    this.#set(id, upload);
  }

  /** @param {string} id */
  async restore(id) {
    const stored = await caches.match(cacheKey(id), { cacheName: CACHE_NAME });
    if (!stored) throw new Error("this browser does not have this maze’s picture; choose it again");
    this.#set(id, await stored.json());
  }

  clear() {
    this.#set("", null);
  }

  /**
   * @param {string} id
   * @param {Upload | null} upload
   */
  #set(id, upload) {
    this.id = id;
    this.upload = upload;
    this.#nameLine.textContent = upload?.name ?? "";
    this.#nameLine.hidden = !upload;
    this.removeButton.hidden = !upload;
  }
}

/** @param {string} id */
function cacheKey(id) {
  return `pictures/${encodeURIComponent(id)}`;
}

/**
 * @param {string} id
 * @param {Upload} upload
 */
async function keep(id, upload) {
  const cache = await caches.open(CACHE_NAME);
  await cache.put(cacheKey(id), new Response(JSON.stringify(upload)));
  const oldestFirst = await cache.keys();
  await Promise.all(oldestFirst.slice(0, -PICTURES_KEPT).map((key) => cache.delete(key)));
}

/** @param {Upload} upload */
async function digestOf(upload) {
  const content = new TextEncoder().encode(JSON.stringify(upload));
  const hash = await crypto.subtle.digest("SHA-256", content);
  const bytes = [...new Uint8Array(hash, 0, ID_BYTES)];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
