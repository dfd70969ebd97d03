// Following one document at a time while the server makes it. A new one cancels the one before.

import { ask, fetchJob, Refusal } from "./api.js";

/** @import { Job, Settings } from "./api.js" */

/**
 * @typedef {object} Listener
 * @property {(job: Job) => void} onProgress
 * @property {(job: Job) => void} onDone
 * @property {(error: unknown) => void} onFailure
 */

/** Changes that come closer together than this start one job. */
const SETTLE_MS = 250;
const POLL_MS = 80;

export class JobRunner {
  #kind;
  #listener;
  #runCount = 0;
  #jobId = "";
  /** Starts and cancels reach the server in order. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<Job | null>} */
  #outcome = Promise.resolve(null);

  /**
   * @param {"class-set" | "book"} kind
   * @param {Listener} listener
   */
  constructor(kind, listener) {
    this.#kind = kind;
    this.#listener = listener;
  }

  /**
   * @param {() => Promise<Settings>} settings
   * @param {boolean} isAtOnce Otherwise it waits, in case the user is still typing.
   */
  start(settings, isAtOnce) {
    this.cancel();
    const thisRun = this.#runCount;
    const isNewest = () => thisRun === this.#runCount;
    const settled = sleep(isAtOnce ? 0 : SETTLE_MS);
    this.#outcome = settled.then(() => this.#follow(settings, isNewest)).catch((error) => {
      if (isNewest()) this.#listener.onFailure(error);
      return null;
    });
  }

  cancel() {
    this.#runCount++;
    this.#enqueue(async () => {
      const id = this.#jobId;
      this.#jobId = "";
      if (id) await ask("cancel", { id }).catch(() => null); // The server may have lost it.
    });
  }

  /**
   * The newest job once it is done, or null if it was refused or cancelled.
   * @returns {Promise<Job | null>}
   */
  async finished() {
    const awaited = this.#outcome;
    const job = await awaited;
    return awaited === this.#outcome ? job : this.finished();
  }

  /**
   * @param {() => Promise<Settings>} settings
   * @param {() => boolean} isNewest
   */
  async #follow(settings, isNewest) {
    let job = await this.#enqueue(async () => {
      if (!isNewest()) return null;
      const started = await ask(this.#kind, await settings());
      this.#jobId = started.id;
      return started;
    });
    while (job && isNewest()) {
      if (job.state === "failed") throw new Refusal(String(job.error), job.option ?? null);
      if (job.state === "cancelled") throw new Error("another tab cancelled these pages");
      this.#listener.onProgress(job);
      if (job.state === "done") {
        this.#listener.onDone(job);
        return job;
      }
      await sleep(POLL_MS);
      job = await fetchJob(job.id);
    }
    return null;
  }

  /**
   * @template T
   * @param {() => Promise<T>} step
   */
  #enqueue(step) {
    const result = this.#queue.then(step);
    this.#queue = result.catch(() => null); // A step that fails does not stop the next.
    return result;
  }
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
