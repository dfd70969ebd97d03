// Where a player has been, and where the maze or its rule lets them go next.

/** @import { Move, Rule } from "./scene.js" */

/** A walk with no rule. Stepping back shortens it. */
export class FreeWalk {
  /**
   * @param {number} start
   * @param {number} finish
   */
  constructor(start, finish) {
    /** The rooms from the start to the player. */
    this.rooms = [start];
    this.finish = finish;
  }

  get won() {
    return this.rooms.at(-1) === this.finish;
  }

  /**
   * Go through a door, and say whether that was allowed.
   * @param {number} room
   */
  go(room) {
    if (room === this.rooms.at(-2)) this.rooms.pop();
    else this.rooms.push(room);
    return true;
  }

  undo() {
    return this.rooms.length > 1 && this.go(this.rooms[this.rooms.length - 2]);
  }

  /** No move ends more than a door away. */
  endsAt() {
    return false;
  }
}

/** A walk through a rule's states. */
export class RuledWalk {
  #rule;
  /** The moves so far. The first stands for the entrance. @type {Move[]} */
  #moves = [];

  /** @param {Rule} rule */
  constructor(rule) {
    this.#rule = rule;
    this.#enter(0);
  }

  get rooms() {
    return this.#moves.flatMap((move) => move.rooms);
  }

  get won() {
    return this.#rule.winners.includes(this.#state);
  }

  /**
   * Make the move that ends in a room or sets off through it, and say whether there is one.
   * A step back that the rule forbids takes the last move back.
   * @param {number} room
   */
  go(room) {
    const allowed = this.#rule.moves[this.#state];
    const move =
      allowed.find(({ rooms }) => rooms.at(-1) === room) ??
      allowed.find(({ rooms }) => rooms[0] === room);
    if (move && move.state !== this.#moves.at(-2)?.state) this.#moves.push(move);
    else if (move || room === this.rooms.at(-2)) this.#moves.pop();
    else if (this.#isOtherEntrance(room)) this.#enter(this.#rule.entrances.indexOf(room));
    else return false;
    return true;
  }

  /** Take a move back or, at one of several entrances, go to the next. */
  undo() {
    const { length } = this.#rule.entrances;
    if (this.#moves.length > 1) this.#moves.pop();
    else if (length > 1) this.#enter((this.#state + 1) % length);
    else return false;
    return true;
  }

  /** @param {number} room Whether a tap there is a move, however far away it is. */
  endsAt(room) {
    const isEnd = this.#rule.moves[this.#state].some(({ rooms }) => rooms.at(-1) === room);
    return isEnd || this.#isOtherEntrance(room);
  }

  get #state() {
    return this.#moves[this.#moves.length - 1].state;
  }

  /** @param {number} room */
  #isOtherEntrance(room) {
    return this.#rule.entrances.includes(room) && room !== this.#moves[0].rooms[0];
  }

  /** @param {number} index */
  #enter(index) {
    this.#moves = [{ state: index, rooms: [this.#rule.entrances[index]] }];
  }
}
