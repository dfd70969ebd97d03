// Paints a scene on a canvas: the look's layers, and then the route, the markers and the overlay.
// It goes by each layer's role, and knows no look.

import { contextOf, roomCount, traceLine, wallPath, wallRooms } from "./scene.js";

/** @import { Layer, Lines, Scene } from "./scene.js" */

/** @typedef {(room: number) => string | null} RoomColors */

/**
 * What is painted besides the scene itself.
 * @typedef {object} ViewState
 * @property {number} opened How many of the scene's open walls are open so far.
 * @property {RoomColors | null} colorOf
 * @property {Layer | null} route
 * @property {((context: CanvasRenderingContext2D) => void) | null} overlay In the scene's units.
 */

/**
 * What tells a maze that is being carved from the finished one.
 * @typedef {object} Uncarved
 * @property {Path2D} doors The doors that are still shut.
 * @property {Path2D} rooms The rooms that are still waiting for their first door.
 */

/** @typedef {string | CanvasPattern} Paint */

const SLOW_FRAME_MS = 30;
const MIN_ROUTE_PIXELS = 2;
export const UNREACHED_COLOR = "#e4e8ee";
/** The marks of links are this faint until the maze is finished. */
const UNFINISHED_MARK_OPACITY = 0.3;

/** The path of each layer that has been painted. @type {WeakMap<Layer, Path2D>} */
const layerPaths = new WeakMap();

export class Painter {
  #canvas;
  /** Paths take long to build, so each is kept until it changes. @type {Uncarved | null} */
  #uncarved = null;
  /** @type {[string, Path2D][] | null} */
  #roomsByColor = null;
  /** The rooms' colours and the doors that are still shut, as an image to lay on floors. */
  #tint = document.createElement("canvas");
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
    this.#uncarved = null;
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
    context.setTransform(matrix);

    const isFinished = state.opened >= scene.opened.length;
    this.#uncarved = isFinished ? null : (this.#uncarved ?? uncarvedParts(scene, state.opened));
    this.#roomsByColor ??= roomPathsByColor(scene, state.colorOf);
    this.#paintLook(context, scene);

    if (state.route) paintLayer(context, state.route, MIN_ROUTE_PIXELS * devicePixelRatio);
    for (const layer of scene.layers) {
      if (layer.role === "route" || layer.role === "rock") continue;
      context.globalAlpha = layer.role === "mark" && !isFinished ? UNFINISHED_MARK_OPACITY : 1;
      paintLayer(context, layer);
    }
    context.globalAlpha = 1;
    context.lineCap = "round";
    context.lineJoin = "round";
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

  /**
   * The tint lies on the look's floors. If it has none, the tint lies beneath the look.
   * @param {CanvasRenderingContext2D} context
   * @param {Scene} scene
   */
  #paintLook(context, scene) {
    const hasFloor = scene.lookLayers.some((layer) => layer.role === "floor");
    if (!hasFloor) this.#paintTint(context, scene);
    const pattern = hasFloor ? this.#tintPattern(context, scene) : null;
    for (const layer of scene.lookLayers) {
      paintLayer(context, layer);
      if (pattern && layer.role === "floor") paintLayer(context, layer, 1, pattern);
    }
    // The floors would give away the shape of passages that are not carved yet.
    if (hasFloor && this.#uncarved) fill(context, this.#uncarved.rooms, UNREACHED_COLOR);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Scene} scene
   */
  #paintTint(context, scene) {
    for (const [color, path] of this.#roomsByColor ?? []) fill(context, path, color);
    if (this.#uncarved) stroke(context, this.#uncarved.doors, scene.wallColor, scene.wallWidth);
  }

  /**
   * The tint as a paint for this context, or null if there is nothing in it.
   * @param {CanvasRenderingContext2D} context
   * @param {Scene} scene
   */
  #tintPattern(context, scene) {
    if (!this.#roomsByColor?.length && !this.#uncarved) return null;
    this.#tint.width = this.#canvas.width;
    this.#tint.height = this.#canvas.height;
    const tintContext = contextOf(this.#tint);
    tintContext.setTransform(context.getTransform());
    this.#paintTint(tintContext, scene);
    const pattern = context.createPattern(this.#tint, "no-repeat");
    pattern?.setTransform(context.getTransform().inverse());
    return pattern;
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
 * @returns {[string, Path2D][]}
 */
function roomPathsByColor(scene, colorOf) {
  if (!colorOf) return [];
  const rooms = Array.from({ length: roomCount(scene) }, (_, room) => colorOf(room));
  // A ramp lies in the bridge's room, but is part of the passage beneath.
  const blank = scene.background === "none" ? "white" : scene.background;
  const ramps = scene.ramps.rooms.map((room) => rooms[room] ?? blank);
  return [...pathsByColor(scene.outlines, rooms), ...pathsByColor(scene.ramps, ramps)];
}

/**
 * @param {Lines} lines
 * @param {(string | null)[]} colors One for each line.
 */
function pathsByColor(lines, colors) {
  /** @type {Map<string, Path2D>} */
  const paths = new Map();
  colors.forEach((color, line) => {
    if (!color) return;
    const path = paths.get(color) ?? new Path2D();
    traceLine(path, lines, line);
    paths.set(color, path);
  });
  return paths;
}

/**
 * @param {Scene} scene
 * @param {number} openCount
 * @returns {Uncarved}
 */
function uncarvedParts(scene, openCount) {
  const shutWalls = scene.opened.slice(openCount);
  const waiting = new Set(shutWalls.flatMap((wall) => wallRooms(scene, wall)));
  for (const wall of scene.opened.slice(0, openCount)) {
    for (const room of wallRooms(scene, wall)) waiting.delete(room);
  }
  const rooms = new Path2D();
  for (const room of waiting) traceLine(rooms, scene.outlines, room);
  return { doors: wallPath(scene, new Set(shutWalls)), rooms };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Layer} layer
 * @param {number} minPixels The least width of its lines, in the device's pixels.
 * @param {Paint} paint
 */
function paintLayer(context, layer, minPixels = 1, paint = layer.color) {
  if (layer.width) stroke(context, pathOf(layer), paint, layer.width, minPixels);
  else fill(context, pathOf(layer), paint);
}

/** @param {Layer} layer */
function pathOf(layer) {
  let path = layerPaths.get(layer);
  if (!path) {
    path = new Path2D();
    const lineCount = layer.offsets.length - 1;
    for (let line = 0; line < lineCount; line++) traceLine(path, layer, line);
    layerPaths.set(layer, path);
  }
  return path;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {Paint} paint
 * @param {number} width
 */
function stroke(context, path, paint, width, minPixels = 1) {
  const devicePixel = 1 / context.getTransform().a; // Its size in the scene's units.
  context.strokeStyle = paint;
  context.lineWidth = Math.max(width, minPixels * devicePixel);
  // Round ends are slow to paint, and cannot be seen on a thin line.
  const isThin = context.lineWidth < 2 * devicePixel;
  context.lineCap = isThin ? "square" : "round";
  context.lineJoin = isThin ? "bevel" : "round";
  context.stroke(path);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {Paint} paint
 */
function fill(context, path, paint) {
  context.fillStyle = paint;
  context.fill(path);
}
