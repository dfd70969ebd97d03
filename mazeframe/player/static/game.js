// Walking through a maze on a View, by keys or by dragging.

import { bindKeys, KEY_ALIASES } from "./keys.js";
import { roomCount, wallRooms } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { View } from "./view.js" */

/** The player follows a pointer that is at most this many moves away. */
const MAX_REACH = 3;
const TRAIL_COLOR = "#f08c00";
const WON_COLOR = "#12a150";
const SIGN_COLOR = "#1c2430";
const TRAIL_WIDTH = 0.18;
const DOT_RADIUS = 0.28;

export class Game {
  /** The rooms from the start to the player, without those walked back from. @type {number[]} */
  trail = [];
  moves = 0;

  /**
   * @param {View} view It must already show a scene.
   * @param {(sentence: string) => void} say Called with the game's status whenever that changes.
   */
  constructor(view, say) {
    this.view = view;
    this.say = say;
    this.doors = neighborsByRoom(view.requireScene());
    view.player = this;
    this.restart();
  }

  /** The room that the player is in. */
  get room() {
    return this.trail[this.trail.length - 1];
  }

  get won() {
    return this.room === this.view.requireScene().finish;
  }

  get #previousRoom() {
    return this.trail.at(-2);
  }

  restart() {
    this.trail = [this.view.requireScene().start];
    this.moves = 0;
    this.#update();
  }

  /**
   * Act on a key, and say whether it leads anywhere from this room.
   * @param {string} key
   */
  press(key) {
    const binding = this.#bindings().get(KEY_ALIASES[key] ?? key);
    const room = key === "Backspace" ? this.#previousRoom : binding?.room;
    if (room === undefined) return false;
    this.#stepTo(room);
    this.view.reveal(this.room);
    return true;
  }

  /**
   * Walk to a room if it is within a few moves, and say whether it was.
   * @param {number} target
   */
  reach(target) {
    const path = shortPath(this.doors, this.room, target);
    if (!path) return false;
    for (const room of path.slice(1)) this.#stepTo(room);
    return true;
  }

  /** @param {number} room */
  #stepTo(room) {
    if (this.won) return;
    if (room === this.#previousRoom) this.trail.pop();
    else this.trail.push(room);
    this.moves++;
    this.#update();
  }

  #bindings() {
    return bindKeys(this.room, this.doors[this.room], (room) => this.view.center(room));
  }

  #update() {
    this.say(this.#status());
    this.view.set({
      overlay: (context) => {
        this.#paintTrail(context);
        if (!this.won) this.#paintKeySigns(context);
      },
    });
  }

  #status() {
    const moves = this.moves === 1 ? "1 move" : `${this.moves} moves`;
    if (this.won) return `You made it, in ${moves}!`;
    if (this.moves > 0) return `${moves}. Backspace steps back.`;
    return "Get from the dot to the star: drag from the dot, or use the arrow keys.";
  }

  /** @param {CanvasRenderingContext2D} context */
  #paintTrail(context) {
    const color = this.won ? WON_COLOR : TRAIL_COLOR;
    context.strokeStyle = color;
    context.lineWidth = TRAIL_WIDTH;
    context.beginPath();
    for (const room of this.trail) context.lineTo(...this.view.center(room));
    context.stroke();

    context.fillStyle = color;
    context.beginPath();
    context.arc(...this.view.center(this.room), DOT_RADIUS, 0, 2 * Math.PI);
    context.fill();
  }

  /** @param {CanvasRenderingContext2D} context */
  #paintKeySigns(context) {
    // Browsers refuse a font smaller than one pixel, so use a large font on a reduced scale.
    const magnification = 100;
    const middleToBaseline = 17;
    context.scale(1 / magnification, 1 / magnification);
    context.font = "bold 50px system-ui";
    context.textAlign = "center";
    context.fillStyle = SIGN_COLOR;
    for (const { room, sign } of this.#bindings().values()) {
      const [x, y] = this.view.center(room);
      if (sign) context.fillText(sign, magnification * x, magnification * y + middleToBaseline);
    }
  }
}

/**
 * For each room, the rooms behind its open doors.
 * @param {Scene} scene
 */
function neighborsByRoom(scene) {
  /** @type {number[][]} */
  const neighbors = Array.from({ length: roomCount(scene) }, () => []);
  for (const wall of scene.opened) {
    const [a, b] = wallRooms(scene, wall);
    neighbors[a].push(b);
    neighbors[b].push(a);
  }
  return neighbors;
}

/**
 * A shortest path of at most MAX_REACH moves, found by breadth-first search, or null.
 * @param {number[][]} neighbors
 * @param {number} source
 * @param {number} target
 */
function shortPath(neighbors, source, target) {
  const queue = [[source]];
  for (const path of queue) {
    const moves = path.length - 1;
    const lastRoom = path[moves];
    if (lastRoom === target) return path;
    if (moves === MAX_REACH) continue;
    for (const room of neighbors[lastRoom]) queue.push([...path, room]);
  }
  return null;
}
