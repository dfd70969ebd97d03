// Walking through a maze on a View, by keys, by taps or by dragging.

import { CONFETTI_MS, paintHint, paintVictory } from "./cards.js";
import { doorsByRoom, isJump, plainDoor, shortestPath } from "./doors.js";
import { bindKeys, standardKey } from "./keys.js";
import {
  chooseEntrance,
  instructions,
  linkHint,
  NO_PATH,
  progress,
  score,
  WRONG_WAY,
} from "./phrases.js";
import { gameKey, savedGame, saveGame } from "./saving.js";
import { distanceBetween, NO_ROOM, roomContaining } from "./scene.js";
import { paintKeySigns, paintPlayer, paintTrail, trailLines } from "./trail.js";
import { FreeWalk, RuledWalk } from "./walks.js";

/** @import { Door } from "./doors.js" */
/** @import { Point } from "./scene.js" */
/** @import { View } from "./view.js" */

/** The player follows a pointer that is at most this many moves away. */
const MAX_REACH = 3;
/** A pointer outside the maze means a seam if it is within this many rooms of its target. */
const SEAM_REACH = 0.6;
/** The space between the dot's centre and a hint, in rooms. */
const HINT_GAP = 0.7;
const TRAIL_COLOR = "#f08c00";
const WON_COLOR = "#12a150";
/** Labels show through the trail and the dot. */
const OPACITY_OVER_LABELS = 0.45;

export class Game {
  /** @type {FreeWalk | RuledWalk} */
  #walked = new FreeWalk(NO_ROOM, NO_ROOM);
  /** The room that the rule has just kept the player out of. */
  #forbidden = NO_ROOM;
  /** The fewest moves that win, or null if there is no way to. @type {number | null} */
  fewestMoves;

  #doors;
  #hasKeys = !matchMedia("(pointer: coarse)").matches;
  /** The clock starts at the first move, and stands still while the view shows something else. */
  #clock = { playedMs: 0, lastMoveAt: 0 };
  /** Each room that was gone to, or null for a step back. @type {(number | null)[]} */
  #steps = [];
  #key;
  #isPaused = false;
  #isCardClosed = false;

  /**
   * @param {View} view It must already show a scene.
   * @param {(sentence: string) => void} say Called with the game's status whenever that changes.
   */
  constructor(view, say) {
    this.view = view;
    this.say = say;
    this.scene = view.requireScene();
    this.#doors = doorsByRoom(this.scene);
    const { start, finish, rule } = this.scene;
    const doorsOf = (/** @type {number} */ room) => this.#doors[room];
    const bestPath = rule ? rule.way?.slice(1) : shortestPath(doorsOf, start, finish);
    this.fewestMoves = bestPath?.length ?? null;
    this.#key = gameKey(this.scene);
    const { steps = [], playedMs = 0 } = savedGame(this.#key) ?? {};
    this.#begin(steps, playedMs);
    addEventListener("pagehide", () => this.pause());
    addEventListener("pageshow", () => view.player === this && this.resume());
  }

  /** The rooms from the start to the player, without those walked back from. */
  get trail() {
    return this.#walked.rooms;
  }

  /** The room that the player is in. */
  get room() {
    return this.trail[this.trail.length - 1];
  }

  get moves() {
    return this.#steps.length;
  }

  get won() {
    return this.#walked.won;
  }

  restart() {
    this.#begin([], 0);
    this.#save();
  }

  /** Stop the clock, while the view shows something else. */
  pause() {
    if (this.#isPaused) return;
    if (!this.won) this.#tick();
    this.#isPaused = true;
    this.#save();
  }

  /** Take the view back. */
  resume() {
    this.view.player = this;
    if (this.#isPaused && !this.won) this.#clock.lastMoveAt = performance.now();
    this.#isPaused = false;
    this.view.reveal(this.room);
    this.#update();
  }

  /**
   * Act on a key, and say whether it leads anywhere from this room.
   * @param {string} key
   */
  press(key) {
    const name = standardKey(key);
    if (this.won) return ["Escape", "Enter"].includes(key) && this.#closeCard();
    const room = this.#bindings.get(name)?.door.room;
    if (room === undefined && name !== "Backspace") return false;
    this.#hasKeys = true;
    this.#walk([room ?? null]);
    return true;
  }

  /**
   * Walk to a room if it is within a few moves, and say whether it was.
   * @param {number} target
   */
  reach(target) {
    const path = this.#pathTo(target, (room) => this.#doors[room]);
    if (path) this.#walk(path);
    return path !== null;
  }

  /**
   * Whether a drag that begins at this point of the scene should lead the player.
   * @param {Point} point
   */
  isNear(point) {
    if (this.won) return false;
    const room = roomContaining(this.scene, point);
    return Boolean(this.#linkAt(point, room) ?? this.#pathOnFoot(room));
  }

  /**
   * Walk to a point that was tapped. A tap on the player's own room takes its stairs or its seam.
   * @param {Point} point
   */
  tap(point) {
    if (this.won) return void this.#closeCard();
    const room = roomContaining(this.scene, point);
    const jumps = room === this.room ? this.#doorsHere.filter(isJump) : [];
    const stairs = jumps.filter((door) => door.kind === "stairs");
    const link = this.#linkAt(point, room) ?? nearestDoor(stairs.length ? stairs : jumps, point);
    if (link) this.#walk([link.room]);
    else if (this.#walked.endsAt(room)) this.#walk([room]);
    else this.reach(room);
  }

  /**
   * Follow a drag, and say whether it can go on. After a seam, the pointer is far from the dot.
   * @param {Point} point
   */
  follow(point) {
    const room = roomContaining(this.scene, point);
    const link = this.#linkAt(point, room);
    if (link?.kind === "seam") {
      this.#walk([link.room]);
      return false;
    }
    // While the pointer crosses a bridge, the player waits at the mouth of the tunnel.
    const path = (!link && this.#pathOnFoot(room)) || [];
    this.#walk(path);
    const hasSlidOn = path.length > 0 && this.#forbidden === NO_ROOM && this.room !== room;
    return !hasSlidOn;
  }

  get #doorsHere() {
    return this.#doors[this.room];
  }

  get #previousRoom() {
    return this.trail.at(-2);
  }

  get #bindings() {
    return bindKeys(this.view.center(this.room), this.#doorsHere);
  }

  /**
   * The tunnel from this room that runs under a point, or the seam that the point is outside of.
   * @param {Point} point
   * @param {number} room The room at that point.
   */
  #linkAt(point, room) {
    if (room !== NO_ROOM) return this.#doorsHere.find((door) => door.bridge === room);
    const seams = this.#doorsHere.filter(
      (door) => door.kind === "seam" && distanceBetween(door.target, point) < SEAM_REACH,
    );
    return nearestDoor(seams, point);
  }

  /**
   * A short path with no stairs and no seam, which a drag would take only by accident.
   * @param {number} target
   */
  #pathOnFoot(target) {
    return this.#pathTo(target, (room) => this.#doors[room].filter((door) => !isJump(door)));
  }

  /**
   * @param {number} target
   * @param {(room: number) => Door[]} doorsOf
   */
  #pathTo(target, doorsOf) {
    if (target === NO_ROOM) return null;
    // A short way round from a bridge to its tunnel would look like a jump from the deck.
    const isBelowPlayer = this.#doors[target].some((door) => door.bridge === this.room);
    // Under a rule the shortest path may be wrong, so the player chooses every step.
    const reach = this.scene.rule ? 1 : MAX_REACH;
    return isBelowPlayer ? null : shortestPath(doorsOf, this.room, target, reach);
  }

  /**
   * @param {(number | null)[]} steps
   * @param {number} playedMs
   */
  #begin(steps, playedMs) {
    const { start, finish, rule } = this.scene;
    this.#walked = rule ? new RuledWalk(rule) : new FreeWalk(start, finish);
    this.#steps = [];
    this.#forbidden = NO_ROOM;
    for (const step of steps) this.#take(step);
    this.#clock = { playedMs, lastMoveAt: performance.now() };
    this.#isCardClosed = this.won;
    this.resume();
  }

  /** @param {(number | null)[]} steps */
  #walk(steps) {
    if (this.won || steps.length === 0) return;
    this.#tick();
    this.#forbidden = NO_ROOM;
    for (const step of steps) if (!this.won) this.#take(step);
    this.#save();
    this.view.reveal(this.room);
    this.#update();
  }

  /** @param {number | null} step */
  #take(step) {
    const isAllowed = step === null ? this.#walked.undo() : this.#walked.go(step);
    if (isAllowed) this.#steps.push(step);
    else this.#forbidden = step ?? NO_ROOM;
  }

  #tick() {
    const now = performance.now();
    if (this.moves > 0) this.#clock.playedMs += now - this.#clock.lastMoveAt;
    this.#clock.lastMoveAt = now;
  }

  #save() {
    saveGame(this.#key, { steps: this.#steps, playedMs: this.#clock.playedMs });
  }

  #closeCard() {
    this.#isCardClosed = true;
    this.#update();
    return true;
  }

  #update() {
    this.say(this.#status());
    this.view.set({ overlay: (context) => this.#paint(context) });
  }

  #status() {
    if (this.won) return `You made it! ${this.#score().join(". ")}.`;
    const hint = linkHint(this.#doorsHere, this.#hasKeys);
    if (this.fewestMoves === null) return hint ? `${NO_PATH} ${hint}.` : NO_PATH;
    if (this.#forbidden !== NO_ROOM) return WRONG_WAY;
    const hasEntrances = (this.scene.rule?.entrances.length ?? 0) > 1;
    if (hasEntrances && this.trail.length === 1) return chooseEntrance(this.#hasKeys);
    if (this.moves === 0) return [instructions(this.#hasKeys), hint && `${hint}.`].join(" ").trim();
    return hint ? `${hint}.` : progress(this.moves, this.#hasKeys);
  }

  #score() {
    return score(this.moves, this.fewestMoves ?? 0, this.#clock.playedMs);
  }

  /** @param {CanvasRenderingContext2D} context */
  #paint(context) {
    const { view, won } = this;
    const color = won ? WON_COLOR : TRAIL_COLOR;
    const doors = won ? [] : this.#doorsHere;
    const centerOf = view.center.bind(view);
    const { hasLabels } = this.scene;
    context.globalAlpha = hasLabels ? OPACITY_OVER_LABELS : 1;
    paintTrail(context, trailLines(centerOf(this.trail[0]), this.#doorsPassed(), centerOf), color);
    paintPlayer(context, centerOf(this.room), doors, centerOf, color);
    context.globalAlpha = 1;
    if (this.#hasKeys && !won) paintKeySigns(context, this.#bindings.values(), hasLabels);

    context.setTransform(new DOMMatrix().scale(devicePixelRatio));
    const stairs = doors.filter((door) => door.kind === "stairs");
    // The hint covers some rooms, so it is not shown to one who has just come by these stairs.
    const isNews = stairs.some((door) => door.room !== this.#previousRoom);
    const hint = isNews && linkHint(stairs, this.#hasKeys);
    if (hint) paintHint(context, hint, view.onScreen(this.room), HINT_GAP * view.scale);
    if (this.#forbidden !== NO_ROOM) {
      paintHint(context, WRONG_WAY, view.onScreen(this.#forbidden), HINT_GAP * view.scale);
    }
    if (won && !this.#isCardClosed) this.#celebrate(context);
  }

  /** @param {CanvasRenderingContext2D} context */
  #celebrate(context) {
    const wantsLessMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const ageMs = wantsLessMotion ? CONFETTI_MS : performance.now() - this.#clock.lastMoveAt;
    paintVictory(context, this.#score(), ageMs);
    if (ageMs < CONFETTI_MS) this.view.set({}); // Ask for another frame.
  }

  #doorsPassed() {
    const { trail } = this;
    return trail.slice(1).map((room, step) => {
      const door = this.#doors[trail[step]].find((door) => door.room === room);
      return door ?? plainDoor(this.scene, this.view.center(room), room); // A rule may leap.
    });
  }
}

/**
 * @param {Door[]} doors
 * @param {Point} point
 * @returns {Door | undefined}
 */
function nearestDoor(doors, point) {
  const distanceTo = (/** @type {Door} */ door) => distanceBetween(door.target, point);
  return [...doors].sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}
