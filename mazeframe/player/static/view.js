// A maze on a canvas, with pan and zoom. A View joins a camera, a painter and the user's input.

import { Camera } from "./camera.js";
import { Gestures } from "./gestures.js";
import { standardKey } from "./keys.js";
import { Painter } from "./painter.js";
import {
  between,
  distanceBetween,
  haveSameRooms,
  NO_ROOM,
  roomCenter,
  roomContaining,
} from "./scene.js";

/** @import { ViewState } from "./painter.js" */
/** @import { Point, Scene } from "./scene.js" */

/**
 * Something that walks the maze, such as a Game. Its points are those of the scene.
 * @typedef {object} Player
 * @property {number} room
 * @property {(key: string) => boolean} press
 * @property {(point: Point) => boolean} isNear
 * @property {(point: Point) => void} tap
 * @property {(point: Point) => boolean} follow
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
/** A drag is followed in steps of this many rooms, so that a fast one skips no room. */
const DRAG_STEP = 0.25;
/** How long the camera must be still before a preview is replaced by a sharp picture. */
const PREVIEW_MS = 150;

export class View {
  /** Called with the room under a click. @type {((room: number) => void) | null} */
  onPick = null;
  /** It takes the arrow keys, and any drag that begins near it. @type {Player | null} */
  player = null;
  /** A view that zooms and pans whenever this one does. @type {View | null} */
  twin = null;
  /** @type {Scene | undefined} */
  scene;
  /** @type {ViewState} */
  state = { opened: 0, colorOf: null, route: null, overlay: null };

  #camera;
  #painter;
  #isRepaintPending = false;
  #previewTimer = 0;
  /** A camera that moved under a finger would put new rooms under it, and so run away. */
  #isLeading = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.#camera = new Camera(canvas);
    this.#painter = new Painter(canvas);
    new ResizeObserver(() => this.#repaint()).observe(canvas);
    new Gestures(canvas, {
      press: (point) => this.player?.isNear(this.#camera.toScene(point)) ?? false,
      trace: (from, to) => this.#leadPlayer(from, to),
      release: () => this.player && this.reveal(this.player.room),
      canPan: () => this.#camera.isZoomedIn,
      pan: (dx, dy) => this.#pan(dx, dy),
      zoom: (factor, anchor) => this.zoom(factor, anchor),
      click: (point) => this.#pick(point),
    });
    canvas.onkeydown = (event) => this.#onKeyDown(event);
  }

  /** The number of pixels in one room. */
  get scale() {
    return this.#camera.scale;
  }

  /** During a game, take the arrow keys from each part of the page that has no use for them. */
  takeStrayKeys() {
    document.addEventListener("keydown", (event) => {
      const isStray = !document.activeElement?.matches("input, select, textarea, canvas");
      if (this.player && isStray && standardKey(event.key) in PAN_KEYS) {
        this.canvas.focus({ preventScroll: true });
        this.#onKeyDown(event);
      }
    });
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
   * Zoom about a point of the canvas, or else about any player. A factor of 0 fits the whole maze.
   * @param {number} factor
   * @param {Point} [anchor]
   */
  zoom(factor, anchor) {
    if (!this.scene) return;
    const { player, canvas } = this;
    /** @type {Point} */
    const middle = [canvas.clientWidth / 2, canvas.clientHeight / 2];
    this.#camera.zoom(factor, anchor ?? (player ? this.onScreen(player.room) : middle));
    if (player && !anchor) this.reveal(player.room);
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
   * Pan to a room if it is out of sight, or nearly so.
   * @param {number} room
   */
  reveal(room) {
    if (!this.#camera.isZoomedIn || this.#isLeading) return;
    this.#camera.reveal(this.center(room));
    this.#followCamera();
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
    this.player?.tap(this.#camera.toScene(point));
  }

  /**
   * Lead the player along a drag, and say whether the drag can go on.
   * @param {Point} from
   * @param {Point} to
   */
  #leadPlayer(from, to) {
    const start = this.#camera.toScene(from);
    const stop = this.#camera.toScene(to);
    const steps = Math.ceil(distanceBetween(start, stop) / DRAG_STEP);
    let canGoOn = true;
    this.#isLeading = true;
    for (let step = 1; canGoOn && step <= steps; step++) {
      canGoOn = this.player?.follow(between(start, stop, step / steps)) ?? false;
    }
    this.#isLeading = false;
    return canGoOn;
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (this.scene && !isShortcut && this.#handleKey(event.key)) event.preventDefault();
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
    // A key that leads nowhere from this room must not scroll the page either.
    if (this.player) return this.player.press(key) || isArrow || key === " ";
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

  #followCamera() {
    this.#preview();
    if (this.twin?.scene) {
      this.twin.#camera.copy(this.#camera);
      this.twin.#preview();
    }
  }

  /** A large maze is slow to paint, so it gets a quick preview until the camera stops. */
  #preview() {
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
