// Turns the events of a mouse or of fingers into presses, clicks, drags and zooms.

/** @import { Point } from "./scene.js" */

/**
 * @typedef {object} GestureHandlers
 * @property {(point: Point) => boolean} press Returns true to have `trace` called, and not `pan`.
 * @property {(from: Point, to: Point) => void} trace
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, anchor: Point) => void} zoom
 * @property {(point: Point) => void} click
 */

/** A pointer that moves more pixels than this is dragging, and not clicking. */
const MAX_CLICK_TRAVEL = 5;
const WHEEL_ZOOM = 1.2;

export class Gestures {
  #handlers;
  /** The position of each pointer that is down, by its id. @type {Map<number, Point>} */
  #pointers = new Map();
  #travel = 0;
  #isTracing = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {GestureHandlers} handlers
   */
  constructor(canvas, handlers) {
    this.#handlers = handlers;
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#onDown(event);
    };
    canvas.onpointermove = (event) => this.#onMove(event);
    canvas.onpointerup = (event) => this.#onUp(event);
    canvas.onpointercancel = (event) => this.#pointers.delete(event.pointerId);
    canvas.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
  }

  get #isClick() {
    return this.#travel <= MAX_CLICK_TRAVEL;
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    this.#pointers.set(event.pointerId, positionOf(event));
    if (this.#pointers.size === 1) {
      this.#travel = 0;
      this.#isTracing = this.#handlers.press(positionOf(event));
    } else {
      this.#travel = Infinity; // A pinch never ends in a click.
      this.#isTracing = false;
    }
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = positionOf(event);
    const otherFinger = [...this.#pointers.values()].find((point) => point !== from);
    this.#pointers.set(event.pointerId, to);
    this.#travel += distanceBetween(from, to);

    if (otherFinger) {
      // A gap of zero counts as one pixel, to keep the ratio finite.
      const gapBefore = distanceBetween(from, otherFinger) || 1;
      const gapAfter = distanceBetween(to, otherFinger) || 1;
      this.#handlers.zoom(gapAfter / gapBefore, otherFinger);
    } else if (this.#isTracing) {
      this.#handlers.trace(from, to);
    } else if (!this.#isClick) {
      this.#handlers.pan(to[0] - from[0], to[1] - from[1]);
    }
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    const wasDown = this.#pointers.delete(event.pointerId);
    if (wasDown && this.#isClick) this.#handlers.click(positionOf(event));
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    event.preventDefault();
    const factor = event.deltaY < 0 ? WHEEL_ZOOM : 1 / WHEEL_ZOOM;
    this.#handlers.zoom(factor, positionOf(event));
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distanceBetween(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
function positionOf(event) {
  return [event.offsetX, event.offsetY];
}
