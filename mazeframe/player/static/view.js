// A maze on a canvas, with pan and zoom. A View joins a camera, a painter and the user's input.

import { Camera } from "./camera.js";
import { distanceBetween, Gestures } from "./gestures.js";
import { Painter } from "./painter.js";
import { haveSameRooms, NO_ROOM, roomCenter, roomContaining } from "./scene.js";

/** @import { ViewState } from "./painter.js" */
/** @import { Point, Scene } from "./scene.js" */

/**
 * Something that walks the maze, such as a Game. Each method says whether it used the input.
 * @typedef {object} Player
 * @property {(key: string) => boolean} press
 * @property {(room: number) => boolean} reach
 */

/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1.4, "=": 1.4, "-": 0.7, 0: 0 };
/** @type {Record<string, Point>} */
const PAN_KEYS = {
  ArrowLeft: [50, 0],
  ArrowRight: [-50, 0],
  ArrowUp: [0, 50],
  ArrowDown: [0, -50],
};
/** A room that is within this many pixels of the canvas's edge counts as out of sight. */
const EDGE_MARGIN = 20;
/** How long the camera must be still before a preview is replaced by a sharp picture. */
const PREVIEW_MS = 150;

export class View {
  /** Called with the room under a click. @type {((room: number) => void) | null} */
  onPick = null;
  /** It takes the arrow keys, and any drag that begins near it. @type {Player | null} */
  player = null;
  /** @type {Scene | undefined} */
  scene;
  /** @type {ViewState} */
  state = { opened: 0, colorOf: null, route: null, overlay: null };

  #camera;
  #painter;
  #isRepaintPending = false;
  #previewTimer = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.#camera = new Camera(canvas);
    this.#painter = new Painter(canvas);
    new ResizeObserver(() => this.#repaint()).observe(canvas);
    new Gestures(canvas, {
      press: (point) => this.player?.reach(this.roomAt(...point)) ?? false,
      trace: (from, to) => this.#leadPlayer(from, to),
      pan: (dx, dy) => this.#pan(dx, dy),
      zoom: (factor, anchor) => this.zoom(factor, ...anchor),
      click: (point) => this.#pick(point),
    });
    canvas.onkeydown = (event) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (this.scene && !isShortcut && this.#handleKey(event.key)) event.preventDefault();
    };
  }

  /**
   * Show a scene. The camera stays where it is if the rooms are the same.
   * @param {Scene} scene
   */
  show(scene) {
    if (!this.scene || !haveSameRooms(this.scene, scene)) this.#camera.fit();
    this.#camera.measure(scene);
    this.scene = scene;
    this.reset();
  }

  /** The scene, for code that cannot work without one. */
  requireScene() {
    if (!this.scene) throw new Error("The view has no scene yet. Call show(scene) first.");
    return this.scene;
  }

  /** Go back to the finished maze, with no colours, route or overlay. */
  reset() {
    const opened = this.requireScene().opened.length;
    this.#painter.invalidateWalls();
    this.set({ opened, colorOf: null, route: null, overlay: null });
  }

  /**
   * Change some of what is painted.
   * @param {Partial<ViewState>} changes
   */
  set(changes) {
    const wallsChange = "opened" in changes && changes.opened !== this.state.opened;
    if (wallsChange) this.#painter.invalidateWalls();
    if ("colorOf" in changes) this.#painter.invalidateColors();
    Object.assign(this.state, changes);
    this.#repaint();
  }

  /**
   * Zoom about a point of the canvas. A factor of 0 fits the whole maze.
   * @param {number} factor
   */
  zoom(factor, x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2) {
    if (!this.scene) return;
    this.#camera.zoom(factor, [x, y]);
    this.#followCamera();
  }

  /**
   * Where a room's centre is in the scene.
   * @param {number} room
   */
  center(room) {
    return roomCenter(this.requireScene(), room);
  }

  /**
   * Where a room's centre is on the canvas.
   * @param {number} room
   */
  onScreen(room) {
    return this.#camera.toCanvas(this.center(room));
  }

  /**
   * Pan to a room if it is out of sight.
   * @param {number} room
   */
  reveal(room) {
    const [x, y] = this.onScreen(room);
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const distanceToEdge = Math.min(x, y, width - x, height - y);
    if (this.#camera.isZoomedIn && distanceToEdge < EDGE_MARGIN) {
      this.#pan(width / 2 - x, height / 2 - y);
    }
  }

  /**
   * The room at a point of the canvas, or -1.
   * @param {number} x
   * @param {number} y
   */
  roomAt(x, y) {
    return this.scene ? roomContaining(this.scene, this.#camera.toScene([x, y])) : NO_ROOM;
  }

  /** @param {Point} point */
  #pick(point) {
    const room = this.roomAt(...point);
    if (room !== NO_ROOM) this.onPick?.(room);
  }

  /**
   * Lead the player along a drag. It goes half a room at a time, so a fast drag skips no room.
   * @param {Point} from
   * @param {Point} to
   */
  #leadPlayer(from, to) {
    const halfRoom = this.#camera.scale / 2;
    const steps = Math.ceil(distanceBetween(from, to) / halfRoom);
    for (let step = 1; step <= steps; step++) {
      const x = from[0] + ((to[0] - from[0]) * step) / steps;
      const y = from[1] + ((to[1] - from[1]) * step) / steps;
      this.player?.reach(this.roomAt(x, y));
    }
  }

  /**
   * Act on a key, and say whether the browser should ignore it.
   * @param {string} key
   */
  #handleKey(key) {
    if (key in ZOOM_KEYS) {
      this.zoom(ZOOM_KEYS[key]);
      return true;
    }
    const isArrow = key in PAN_KEYS;
    // An arrow that walks into a wall must not scroll the page either.
    if (this.player) return this.player.press(key) || isArrow;
    if (isArrow) this.#pan(...PAN_KEYS[key]);
    return isArrow;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  #pan(dx, dy) {
    this.#camera.pan(dx, dy);
    this.#followCamera();
  }

  /** A large maze is slow to paint, so it gets a quick preview until the camera stops. */
  #followCamera() {
    if (this.#painter.isSlow) {
      this.#painter.paintPreview(this.requireScene(), this.#camera.matrix);
      clearTimeout(this.#previewTimer);
      this.#previewTimer = setTimeout(() => this.#repaint(), PREVIEW_MS);
    } else {
      this.#repaint();
    }
  }

  /** Paint at the next frame, once, however many changes come before it. */
  #repaint() {
    if (this.#isRepaintPending) return;
    this.#isRepaintPending = true;
    requestAnimationFrame(() => {
      this.#isRepaintPending = false;
      const isVisible = this.canvas.clientHeight > 0;
      if (this.scene && isVisible) this.#painter.paint(this.scene, this.state, this.#camera.matrix);
    });
  }
}
