// Turns the events of a mouse or of fingers into presses, clicks, drags and zooms.

import { between, distanceBetween } from "./scene.js";

/** @import { Point } from "./scene.js" */

/**
 * @typedef {object} GestureHandlers
 * @property {(point: Point) => boolean} press Returns true to have `trace` called, and not `pan`.
 * @property {(from: Point, to: Point) => boolean} trace Returns false to end the drag.
 * @property {() => void} release Called when a traced drag ends.
 * @property {() => boolean} canPan If not, a swipe is left to scroll the page.
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, anchor: Point) => void} zoom
 * @property {(point: Point) => void} click
 */

/** A pointer that moves more pixels than this is dragging, and not clicking. */
const MAX_CLICK_TRAVEL = 5;
const MAX_TAP_TRAVEL = 10;
/** One notch of a wheel zooms by this factor, and scrolls this far. A trackpad scrolls less. */
const WHEEL_ZOOM = 1.2;
const NOTCH_PIXELS = 100;

export class Gestures {
  #handlers;
  /** The position of each pointer that is down, by its id. @type {Map<number, Point>} */
  #pointers = new Map();
  /** What moving the pointer does. @type {"trace" | "pan" | "nothing"} */
  #dragAction = "nothing";
  /** Where the pointer came down, for as long as it may still be a click. @type {Point | null} */
  #clickPoint = null;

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
    canvas.addEventListener("touchstart", (event) => this.#onTouch(event), { passive: false });
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    const point = positionOf(event);
    this.#pointers.set(event.pointerId, point);
    // Nothing is done yet, because a second finger may turn this press into a pinch.
    const isAlone = this.#pointers.size === 1;
    this.#clickPoint = isAlone ? point : null;
    this.#dragAction = isAlone && this.#handlers.press(point) ? "trace" : "pan";
  }

  /**
   * Keep the page still under a gesture that the maze has a use for.
   * @param {TouchEvent} event
   */
  #onTouch(event) {
    const isPinch = event.targetTouches.length > 1;
    const isOurs = isPinch || this.#dragAction === "trace" || this.#handlers.canPan();
    if (isOurs && event.cancelable) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = positionOf(event);
    const maxTravel = event.pointerType === "touch" ? MAX_TAP_TRAVEL : MAX_CLICK_TRAVEL;
    if (this.#clickPoint && distanceBetween(this.#clickPoint, to) <= maxTravel) return;
    this.#clickPoint = null;
    const otherFinger = [...this.#pointers.values()].find((point) => point !== from);
    this.#pointers.set(event.pointerId, to);

    if (otherFinger) {
      this.#pinch(from, to, otherFinger);
    } else if (this.#dragAction === "trace") {
      if (!this.#handlers.trace(from, to)) this.#dragAction = "nothing";
    } else if (this.#dragAction === "pan") {
      this.#handlers.pan(to[0] - from[0], to[1] - from[1]);
    }
  }

  /**
   * Zoom about the point between two fingers, and pan as that point moves.
   * @param {Point} from
   * @param {Point} to
   * @param {Point} otherFinger
   */
  #pinch(from, to, otherFinger) {
    // A gap of zero counts as one pixel, to keep the ratio finite.
    const gapBefore = distanceBetween(from, otherFinger) || 1;
    const gapAfter = distanceBetween(to, otherFinger) || 1;
    this.#handlers.zoom(gapAfter / gapBefore, between(from, otherFinger, 0.5));
    this.#handlers.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    const wasDown = this.#pointers.delete(event.pointerId);
    if (wasDown && this.#clickPoint) this.#handlers.click(this.#clickPoint);
    else if (wasDown && this.#dragAction !== "pan") this.#handlers.release();
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const notches = isInPixels ? event.deltaY / NOTCH_PIXELS : event.deltaY;
    this.#handlers.zoom(WHEEL_ZOOM ** -Math.min(Math.max(notches, -1), 1), positionOf(event));
  }
}

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
function positionOf(event) {
  return [event.offsetX, event.offsetY];
}
