// Which part of a scene is on the canvas. Points of the canvas are in CSS pixels.

/** @import { Point, Scene } from "./scene.js" */

/** At this zoom the whole maze fits the canvas. */
const MIN_ZOOM = 1;
/** How many rooms are kept in sight beyond a point that is revealed. */
const REVEAL_MARGIN = 1.5;

export class Camera {
  #canvas;
  #zoom = MIN_ZOOM;
  #maxZoom = MIN_ZOOM;
  /** The scene's centre and size. */
  #box = { centerX: 0, centerY: 0, width: 1, height: 1 };
  /** How far the camera has moved from the scene's centre, in the scene's units. */
  #offset = { x: 0, y: 0 };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  get isZoomedIn() {
    return this.#zoom > MIN_ZOOM;
  }

  /** The number of pixels in one unit of the scene. */
  get scale() {
    const { clientWidth, clientHeight } = this.#canvas;
    const scaleToFit = Math.min(clientWidth / this.#box.width, clientHeight / this.#box.height);
    return this.#zoom * scaleToFit;
  }

  /** The transform from the scene to the canvas. */
  get matrix() {
    return new DOMMatrix()
      .translate(this.#canvas.clientWidth / 2, this.#canvas.clientHeight / 2)
      .scale(this.scale)
      .translate(-this.#box.centerX - this.#offset.x, -this.#box.centerY - this.#offset.y);
  }

  /**
   * Take the measurements of a scene. The zoom and the position stay as they are.
   * @param {Scene} scene
   */
  measure(scene) {
    const [left, top, right, bottom] = scene.bounds;
    this.#box = {
      centerX: (left + right) / 2,
      centerY: (top + bottom) / 2,
      width: right - left,
      height: bottom - top,
    };
    // A larger maze allows more zoom, so that a few of its rooms can fill the canvas.
    this.#maxZoom = Math.max(4, Math.sqrt(scene.centers.length) / 3);
  }

  /** Show the whole scene. */
  fit() {
    this.#zoom = MIN_ZOOM;
    this.#offset = { x: 0, y: 0 };
  }

  /**
   * Multiply the zoom, and keep one point of the canvas still.
   * @param {number} factor
   * @param {Point} anchor
   */
  zoom(factor, anchor) {
    const underAnchor = this.toScene(anchor);
    this.#zoom = clamp(this.#zoom * factor, MIN_ZOOM, this.#maxZoom);
    if (this.isZoomedIn) {
      const [driftedX, driftedY] = this.toCanvas(underAnchor);
      this.pan(anchor[0] - driftedX, anchor[1] - driftedY);
    } else {
      this.fit();
    }
  }

  /**
   * Move the picture by some pixels, unless all of it is in sight. The middle of the canvas always
   * stays over the scene.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    if (!this.isZoomedIn) return;
    const { width, height } = this.#box;
    this.#offset = {
      x: clamp(this.#offset.x - dx / this.scale, -width / 2, width / 2),
      y: clamp(this.#offset.y - dy / this.scale, -height / 2, height / 2),
    };
  }

  /**
   * Pan so that a point of the scene is well within the canvas. One that is out of sight is
   * brought to the middle. Any other is moved as little as possible.
   * @param {Point} point
   */
  reveal(point) {
    const [x, y] = this.toCanvas(point);
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const isInSight = x >= 0 && x <= width && y >= 0 && y <= height;
    const margin = Math.min(REVEAL_MARGIN * this.scale, width / 4, height / 4);
    const newX = isInSight ? clamp(x, margin, width - margin) : width / 2;
    const newY = isInSight ? clamp(y, margin, height - margin) : height / 2;
    this.pan(newX - x, newY - y);
  }

  /**
   * Take the zoom and the position of another camera.
   * @param {Camera} other
   */
  copy(other) {
    this.#zoom = other.#zoom;
    this.#offset = other.#offset;
  }

  /** @param {Point} point A point of the scene. */
  toCanvas(point) {
    return transform(this.matrix, point);
  }

  /** @param {Point} point A point of the canvas. */
  toScene(point) {
    return transform(this.matrix.inverse(), point);
  }
}

/**
 * @param {DOMMatrix} matrix
 * @param {Point} point
 * @returns {Point}
 */
function transform(matrix, point) {
  const { x, y } = matrix.transformPoint(new DOMPoint(...point));
  return [x, y];
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
function clamp(value, min, max) {
  return Math.min(Math.max(value, min), max);
}
