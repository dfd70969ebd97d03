// Walking a maze on a View, by keys or by dragging. It knows only which rooms have doors between.

const HEADINGS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const SIGNS = { ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓", ArrowLeft: "←" };
const ALIASES = { w: "ArrowUp", d: "ArrowRight", s: "ArrowDown", a: "ArrowLeft" };
const REACH = 3;
const TRAIL_COLOR = "#f08c00";

export class Game {
  /** `say` is given a sentence whenever there is news. */
  constructor(view, say) {
    const { centers, opened, walls } = view.scene;
    this.view = view;
    this.say = say;
    this.doors = Array.from({ length: centers.length / 2 }, () => []);
    for (const wall of opened) {
      this.doors[walls[2 * wall]].push(walls[2 * wall + 1]);
      this.doors[walls[2 * wall + 1]].push(walls[2 * wall]);
    }
    view.player = this;
    this.restart();
  }

  get room() {
    return this.trail.at(-1);
  }

  get won() {
    return this.room === this.view.scene.finish;
  }

  restart() {
    this.trail = [this.view.scene.start];
    this.moves = 0;
    this.#changed();
  }

  /** Act on a key, and say whether it meant anything here. */
  press(key) {
    const room = key === "Backspace" ? this.trail.at(-2) : this.#keys().get(ALIASES[key] ?? key)?.room;
    if (room === undefined) return false;
    this.#step(room);
    this.view.reveal(this.room);
    return true;
  }

  /** Walk to a room if it is within a few doors, and say whether it was. */
  reach(target) {
    let ways = [[this.room]];
    for (let doors = 0; doors <= REACH; doors++) {
      const way = ways.find((rooms) => rooms.at(-1) === target);
      way?.slice(1).forEach((room) => this.#step(room));
      if (way) return true;
      ways = ways.flatMap((rooms) => this.doors[rooms.at(-1)].map((room) => [...rooms, room]));
    }
    return false;
  }

  #step(room) {
    if (this.won) return;
    if (room === this.trail.at(-2)) this.trail.pop();
    else this.trail.push(room);
    this.moves++;
    this.#changed();
  }

  /** As many doors as can get an arrow of their own, and any left over get digits. */
  #keys() {
    const [x, y] = this.view.center(this.room);
    const offers = Object.entries(HEADINGS).map(([key, [across, down]]) => (
      this.doors[this.room].map((room) => {
        const [u, v] = this.view.center(room);
        return { key, room, fit: ((u - x) * across + (v - y) * down) / Math.hypot(u - x, v - y) };
      }).filter(({ fit }) => fit > 0.1).sort((a, b) => b.fit - a.fit)
    ));
    const pairing = bestPairing(offers);
    const keys = new Map(pairing.map(({ key, room, fit }) => [key, { room, sign: fit < 0.999 && SIGNS[key] }]));
    this.doors[this.room]
      .filter((room) => !pairing.some((offer) => offer.room === room))
      .forEach((room, index) => keys.set(`${index + 1}`, { room, sign: `${index + 1}` }));
    for (const { key, room, fit } of offers.flat()) if (fit > 0.4 && !keys.has(key)) keys.set(key, { room });
    return keys;
  }

  #changed() {
    const moves = `${this.moves} move${this.moves === 1 ? "" : "s"}`;
    if (this.won) this.say(`You made it, in ${moves}!`);
    else if (this.moves) this.say(`${moves}. Backspace steps back.`);
    else this.say("Get from the dot to the star: drag from the dot, or use the arrow keys.");
    this.view.set({ overlay: (context) => this.#paint(context) });
  }

  #paint(context) {
    context.strokeStyle = context.fillStyle = this.won ? "#12a150" : TRAIL_COLOR;
    context.lineWidth = 0.18;
    context.beginPath();
    for (const room of this.trail) context.lineTo(...this.view.center(room));
    context.stroke();
    context.beginPath();
    context.arc(...this.view.center(this.room), 0.28, 0, 2 * Math.PI);
    context.fill();

    Object.assign(context, { fillStyle: "#1c2430", font: "bold 50px system-ui", textAlign: "center" });
    context.scale(0.01, 0.01); // Browsers refuse a font of under a pixel.
    for (const { room, sign } of this.won ? [] : this.#keys().values()) {
      const [x, y] = this.view.center(room);
      if (sign) context.fillText(sign, 100 * x, 100 * y + 17);
    }
  }
}

/** At most one of each arrow's offers, with no room twice, that fit best all told. */
function bestPairing([offers, ...rest], taken = []) {
  if (!offers) return taken;
  const merit = (pairing) => pairing.reduce((sum, { fit }) => sum + 1 + fit, 0);
  return offers
    .filter(({ room }) => !taken.some((offer) => offer.room === room))
    .map((offer) => bestPairing(rest, [...taken, offer]))
    .reduce((a, b) => (merit(b) > merit(a) ? b : a), bestPairing(rest, taken));
}
