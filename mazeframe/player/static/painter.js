// Paints a scene on a canvas: room colours first, then walls, route, markers and overlay.

import { contextOf, roomCount, traceLine } from "./scene.js";

/** @import { Layer, Scene } from "./scene.js" */

/** @typedef {(room: number) => string | null} RoomColors */

/**
 * What is painted besides the scene itself.
 * @typedef {object} ViewState
 * @property {number} opened How many of the scene's open walls are open so far.
 * @property {RoomColors | null} colorOf
 * @property {Layer | null} route
 * @property {((context: CanvasRenderingContext2D) => void) | null} overlay In the scene's units.
 */

const SLOW_FRAME_MS = 30;
const MIN_ROUTE_PIXELS = 2;

export class Painter {
  #canvas;
  /** Paths take long to build, so each is kept until it changes. @type {Path2D | null} */
  #walls = null;
  /** @type {Map<string, Path2D> | null} */
  #roomsByColor = null;
  /** A copy of the last frame, the transform that it was painted with, and the time it took. */
  #lastFrame = { image: document.createElement("canvas"), matrix: new DOMMatrix(), ms: 0 };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /** Whether painting takes too long to keep up with a drag. */
  get isSlow() {
    return this.#lastFrame.ms >= SLOW_FRAME_MS;
  }

  invalidateWalls() {
    this.#walls = null;
  }

  invalidateColors() {
    this.#roomsByColor = null;
  }

  /**
   * @param {Scene} scene
   * @param {ViewState} state
   * @param {DOMMatrix} cameraMatrix
   */
  paint(scene, state, cameraMatrix) {
    const startTime = performance.now();
    const context = this.#clear(scene);
    const matrix = inDevicePixels(cameraMatrix);
    const devicePixel = 1 / matrix.a; // Its size in the scene's units.
    context.setTransform(matrix);

    this.#roomsByColor ??= roomPathsByColor(scene, state.colorOf);
    for (const [color, path] of this.#roomsByColor) fill(context, path, color);

    const wallWidth = Math.max(scene.wallWidth, devicePixel);
    context.lineCap = wallWidth > 2 * devicePixel ? "round" : "butt";
    context.lineJoin = "round";
    this.#walls ??= wallPath(scene, state.opened);
    stroke(context, this.#walls, scene.wallColor, wallWidth);

    if (state.route) {
      paintLayer(context, state.route, MIN_ROUTE_PIXELS * devicePixelRatio * devicePixel);
    }
    for (const layer of scene.layers) {
      if (layer.name !== "route") paintLayer(context, layer, 0);
    }
    state.overlay?.(context);

    const { image } = this.#lastFrame;
    image.width = this.#canvas.width;
    image.height = this.#canvas.height;
    contextOf(image).drawImage(this.#canvas, 0, 0);
    this.#lastFrame = { image, matrix, ms: performance.now() - startTime };
  }

  /**
   * Move and stretch the last frame to where the camera is now. This is quick, but blurred.
   * @param {Scene} scene
   * @param {DOMMatrix} cameraMatrix
   */
  paintPreview(scene, cameraMatrix) {
    const context = this.#clear(scene);
    const lastFrameToScene = this.#lastFrame.matrix.inverse();
    context.setTransform(inDevicePixels(cameraMatrix).multiply(lastFrameToScene));
    context.drawImage(this.#lastFrame.image, 0, 0);
  }

  /** @param {Scene} scene */
  #clear({ background }) {
    const canvas = this.#canvas;
    // Setting the size also erases the canvas and resets its context.
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const context = contextOf(canvas);
    context.fillStyle = background === "none" ? "transparent" : background;
    context.fillRect(0, 0, canvas.width, canvas.height);
    return context;
  }
}

/** @param {DOMMatrix} matrix A transform to CSS pixels. */
function inDevicePixels(matrix) {
  return new DOMMatrix().scale(devicePixelRatio).multiply(matrix);
}

/**
 * One path for all the rooms of each colour, so that no seam shows between them.
 * @param {Scene} scene
 * @param {RoomColors | null} colorOf
 */
function roomPathsByColor(scene, colorOf) {
  /** @type {Map<string, Path2D>} */
  const paths = new Map();
  if (!colorOf) return paths;
  for (let room = 0; room < roomCount(scene); room++) {
    const color = colorOf(room);
    if (!color) continue;
    const path = paths.get(color) ?? new Path2D();
    traceLine(path, scene.outlines, room);
    paths.set(color, path);
  }
  return paths;
}

/**
 * The walls that are still standing after some have been opened.
 * @param {Scene} scene
 * @param {number} openCount
 */
function wallPath({ pieces, pieceWalls, opened }, openCount) {
  const openWalls = new Set(opened.slice(0, openCount));
  const path = new Path2D();
  pieceWalls.forEach((wall, piece) => {
    if (openWalls.has(wall)) return;
    path.moveTo(pieces[4 * piece], pieces[4 * piece + 1]);
    path.lineTo(pieces[4 * piece + 2], pieces[4 * piece + 3]);
  });
  return path;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Layer} layer
 * @param {number} minWidth
 */
function paintLayer(context, layer, minWidth) {
  const path = new Path2D();
  const lineCount = layer.offsets.length - 1;
  for (let line = 0; line < lineCount; line++) traceLine(path, layer, line);
  if (layer.width) stroke(context, path, layer.color, Math.max(layer.width, minWidth));
  else fill(context, path, layer.color);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {string} color
 * @param {number} width
 */
function stroke(context, path, color, width) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke(path);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {string} color
 */
function fill(context, path, color) {
  context.fillStyle = color;
  context.fill(path);
}
