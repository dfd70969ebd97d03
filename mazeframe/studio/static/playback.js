// The play, step and scrub controls. They run any number of animations side by side.

import { find } from "./dom.js";

/** @import { Animation } from "./animations.js" */

/** At the steady speed an animation lasts this long, unless it has very few steps. */
const STEADY_SECONDS = 10;
const MIN_STEPS_PER_SECOND = 8;

export class Playback {
  #playButton = find("#run", HTMLButtonElement);
  #scrubber = find("#scrubber", HTMLInputElement);
  #counter = find("#position", HTMLOutputElement);
  #speedMenu = find("#speed", HTMLSelectElement);

  /** @type {Animation[]} */
  #animations = [];
  /** The number of steps in the longest animation. */
  #steps = 0;
  /** The current step. It has a fraction, because a frame may last less than one step. */
  #position = 0;
  /** The id of the frame that is requested, or null when paused. @type {number | null} */
  #nextFrame = null;

  constructor() {
    this.#playButton.onclick = () => (this.#nextFrame === null ? this.#play() : this.pause());
    find("#back", HTMLButtonElement).onclick = () => this.#pauseAt(this.#step - 1);
    find("#step", HTMLButtonElement).onclick = () => this.#pauseAt(this.#step + 1);
    this.#scrubber.oninput = () => this.#pauseAt(this.#scrubber.valueAsNumber);
  }

  /**
   * Play some animations. A user who has asked for reduced motion sees their last step instead.
   * @param {Animation[]} animations
   */
  load(animations) {
    this.#animations = animations;
    this.#steps = Math.max(0, ...animations.map((animation) => animation.steps));
    this.#scrubber.max = String(this.#steps);
    this.#pauseAt(this.#steps);
    const wantsLessMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (animations.length > 0 && !wantsLessMotion) this.#play();
  }

  get #step() {
    return Math.floor(this.#position);
  }

  get #isAtEnd() {
    return this.#position >= this.#steps;
  }

  get #stepsPerSecond() {
    const steady = Math.max(this.#steps / STEADY_SECONDS, MIN_STEPS_PER_SECOND);
    return steady * Number(this.#speedMenu.value);
  }

  #play() {
    if (this.#isAtEnd) this.#seek(0);
    this.#playButton.textContent = "Pause";
    this.#requestFrame(performance.now());
  }

  /** @param {number} previousTime When the last frame began, in milliseconds. */
  #requestFrame(previousTime) {
    this.#nextFrame = requestAnimationFrame(() => {
      const now = performance.now();
      const seconds = (now - previousTime) / 1000;
      this.#seek(this.#position + seconds * this.#stepsPerSecond);
      if (this.#isAtEnd) this.pause();
      else this.#requestFrame(now);
    });
  }

  pause() {
    if (this.#nextFrame !== null) cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = null;
    this.#playButton.textContent = "Play";
  }

  /** @param {number} position */
  #pauseAt(position) {
    this.pause();
    this.#seek(position);
  }

  /** @param {number} position */
  #seek(position) {
    this.#position = Math.min(Math.max(position, 0), this.#steps);
    this.#scrubber.value = String(this.#step);
    this.#counter.value = `${this.#step} of ${this.#steps}`;
    for (const animation of this.#animations) animation.show(Math.min(this.#step, animation.steps));
  }
}
