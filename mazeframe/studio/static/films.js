// A film is a number of steps, and a way to show any one of them on a view.

import { $ } from "./controls.js";

const SET_COLORS = Array.from({ length: 23 }, (_, index) => `hsl(${(index * 137.5) % 360} 70% ${76 + 5 * (index % 3)}%)`);
const DISTANCE_COLORS = Array.from({ length: 48 }, (_, index) => `hsl(${55 + 4.6 * index} 75% ${84 - 0.35 * index}%)`);
const UNTOUCHED = "#e4e8ee";
const [VISITED, LATEST] = ["#ffe9a8", "#ffab40"];

/** Walls fall in the generator's order. Rooms that are connected share a colour. */
export function carving(view, { scene, parents, joinedAt }) {
  const show = (step) => {
    const touched = new Uint8Array(parents.length);
    for (const wall of scene.opened.slice(0, step)) {
      touched[scene.walls[2 * wall]] = touched[scene.walls[2 * wall + 1]] = 1;
    }
    const colorOf = (room) => {
      let root = room;
      while (joinedAt[root] < step) root = parents[root];
      return touched[room] ? SET_COLORS[root % SET_COLORS.length] : UNTOUCHED;
    };
    view.set({ opened: step, colorOf });
  };
  return { steps: scene.opened.length, show };
}

/** Rooms light up in the solver's order, and then the route appears. */
export function search(view, { visited, route }) {
  const show = (step) => {
    const seen = new Set(visited.slice(0, step));
    const latest = step < visited.length && visited[step - 1];
    const colorOf = (room) => (room === latest ? LATEST : seen.has(room) && VISITED);
    view.set({ colorOf, route: step === visited.length ? route : null });
  };
  return { steps: visited.length, show };
}

export function byDistance(distances) {
  const farthest = distances.reduce((a, b) => Math.max(a, b), 1);
  const shade = (distance) => DISTANCE_COLORS[Math.round((distance / farthest) * (DISTANCE_COLORS.length - 1))];
  return (room) => (distances[room] < 0 ? UNTOUCHED : shade(distances[room]));
}

/** The play, step and scrub controls. They run any number of films side by side. */
export class Projector {
  #films = [];
  #steps = 0;
  #position = 0;
  #frame = null;

  constructor() {
    const jump = (position) => {
      this.pause();
      this.#seek(position);
    };
    $("#run").onclick = () => (this.#frame === null ? this.play() : this.pause());
    $("#back").onclick = () => jump(Math.floor(this.#position) - 1);
    $("#step").onclick = () => jump(Math.floor(this.#position) + 1);
    $("#scrubber").oninput = ({ target }) => jump(target.valueAsNumber);
  }

  load(films) {
    this.pause();
    this.#films = films;
    this.#steps = $("#scrubber").max = Math.max(0, ...films.map(({ steps }) => steps));
    this.#seek(this.#steps);
    if (films.length && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
  }

  play() {
    if (this.#position >= this.#steps) this.#seek(0);
    let last = performance.now();
    const advance = () => {
      const seconds = (performance.now() - last) / 1000;
      last += 1000 * seconds;
      this.#frame = requestAnimationFrame(advance);
      this.#seek(this.#position + seconds * $("#speed").value * Math.max(this.#steps / 10, 8));
      if (this.#position >= this.#steps) this.pause();
    };
    this.#frame = requestAnimationFrame(advance);
    $("#run").textContent = "Pause";
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    $("#run").textContent = "Play";
  }

  #seek(position) {
    this.#position = Math.min(Math.max(position, 0), this.#steps);
    const step = ($("#scrubber").value = Math.floor(this.#position));
    $("#position").value = `${step} of ${this.#steps}`;
    for (const film of this.#films) film.show(Math.min(step, film.steps));
  }
}
