// Paints a scene on a canvas, with pan and zoom. A scene's lines are flat lists: x, y, x, y, ...

const SLOW_FRAME_MS = 30;
const CLICK_SLOP = 5;

export class View {
  /** Called with the room under a click. */
  onPick = null;
  /** A game: takes the arrow keys, and any drag that it says it wants. */
  player = null;

  #pointers = new Map();
  #camera = { zoom: 1, x: 0, y: 0 };
  #painted = { ms: 0 };
  #snapshot = document.createElement("canvas");
  #press; #frame; #settling; #paths;

  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(() => this.#repaint()).observe(canvas);
    canvas.onpointerdown = (event) => this.#down(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#up(event);
    canvas.onkeydown = (event) => this.#key(event);
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, event.offsetX, event.offsetY);
    }, { passive: false });
  }

  /** Show a scene. The camera stays where it is if the rooms are the same. */
  show(scene) {
    const same = this.scene?.centers.length === scene.centers.length &&
      this.scene.centers.every((value, index) => value === scene.centers[index]);
    if (!same) this.#camera = { zoom: 1, x: 0, y: 0 };
    this.scene = scene;
    this.reset();
  }

  /** Back to the bare, finished maze. */
  reset() {
    this.state = {};
    this.#paths = {};
    this.set({ opened: this.scene.opened.length, colorOf: null, route: null, overlay: null });
  }

  /** Change how many walls are `opened`, `colorOf` a room, the `route` layer or the `overlay`. */
  set(changes) {
    if ("opened" in changes && changes.opened !== this.state.opened) this.#paths.walls = null;
    if ("colorOf" in changes) this.#paths.fills = null;
    Object.assign(this.state, changes);
    this.#repaint();
  }

  /** Zoom about a point of the canvas. A factor of 0 fits the whole maze. */
  zoom(factor, x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2) {
    if (!this.scene) return;
    const before = this.#toScene(x, y);
    const most = Math.max(4, Math.sqrt(this.scene.centers.length) / 3);
    this.#camera.zoom = Math.min(Math.max(this.#camera.zoom * factor, 1), most);
    const after = this.#toScene(x, y);
    this.#camera.x += before[0] - after[0];
    this.#camera.y += before[1] - after[1];
    if (this.#camera.zoom === 1) this.#camera = { zoom: 1, x: 0, y: 0 };
    this.#pan(0, 0);
  }

  center(room) {
    return this.scene.centers.slice(2 * room, 2 * room + 2);
  }

  /** Where a room's centre is on the canvas. */
  onScreen(room) {
    const { x, y } = this.#matrix().transformPoint(new DOMPoint(...this.center(room)));
    return [x, y];
  }

  /** Pan to a room if it is out of sight. */
  reveal(room) {
    const [x, y] = this.onScreen(room);
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const hidden = Math.min(x, y, width - x, height - y) < 20;
    if (hidden && this.#camera.zoom > 1) this.#pan(width / 2 - x, height / 2 - y);
  }

  /** The room at a point of the canvas, or -1. */
  roomAt(across, down) {
    const [x, y] = this.#toScene(across, down);
    const { centers, outlines } = this.scene;
    const context = this.#snapshot.getContext("2d");
    for (let room = 0; 2 * room < centers.length; room++) {
      const near = Math.abs(centers[2 * room] - x) < 3 && Math.abs(centers[2 * room + 1] - y) < 3;
      if (near && context.isPointInPath(trace(new Path2D(), outlines, room), x, y)) return room;
    }
    return -1;
  }

  #matrix() {
    const [left, top, right, bottom] = this.scene.bounds;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const { zoom, x, y } = this.#camera;
    return new DOMMatrix()
      .translate(width / 2, height / 2)
      .scale(zoom * Math.min(width / (right - left), height / (bottom - top)))
      .translate(-(left + right) / 2 - x, -(top + bottom) / 2 - y);
  }

  #toScene(across, down) {
    const { x, y } = this.#matrix().inverse().transformPoint(new DOMPoint(across, down));
    return [x, y];
  }

  #pan(across, down) {
    const [left, top, right, bottom] = this.scene.bounds;
    const scale = this.#matrix().a;
    const within = (value, span) => Math.min(Math.max(value, -span / 2), span / 2);
    this.#camera.x = within(this.#camera.x - across / scale, right - left);
    this.#camera.y = within(this.#camera.y - down / scale, bottom - top);
    if (this.#painted.ms < SLOW_FRAME_MS) return this.#repaint();
    // A large maze is slow to paint, so slide its last picture about until the hand rests.
    const context = this.#cleared();
    context.setTransform(this.#device().multiply(this.#painted.matrix.inverse()));
    context.drawImage(this.#snapshot, 0, 0);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#repaint(), 150);
  }

  #down(event) {
    if (!this.scene) return;
    const { offsetX: x, offsetY: y } = event;
    this.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, [x, y]);
    const alone = this.#pointers.size === 1;
    this.#press = { travel: alone ? 0 : Infinity, playing: alone && this.player?.reach(this.roomAt(x, y)) };
  }

  #move(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const { offsetX: x, offsetY: y } = event;
    const other = [...this.#pointers.values()].find((point) => point !== last);
    const distance = Math.hypot(x - last[0], y - last[1]);
    this.#pointers.set(event.pointerId, [x, y]);
    this.#press.travel += distance;
    if (other) {
      const apart = ([a, b]) => Math.hypot(a - other[0], b - other[1]) || 1;
      this.zoom(apart([x, y]) / apart(last), ...other);
    } else if (this.#press.playing) {
      const steps = Math.ceil((2 * distance) / this.#matrix().a);
      for (let step = 1; step <= steps; step++) {
        const along = (from, to) => from + ((to - from) * step) / steps;
        this.player?.reach(this.roomAt(along(last[0], x), along(last[1], y)));
      }
    } else if (this.#press.travel > CLICK_SLOP) {
      this.#pan(x - last[0], y - last[1]);
    }
  }

  #up(event) {
    const pressed = this.#pointers.delete(event.pointerId);
    if (!pressed || event.type !== "pointerup" || this.#press.travel > CLICK_SLOP) return;
    const room = this.roomAt(event.offsetX, event.offsetY);
    if (room >= 0) this.onPick?.(room);
  }

  #key(event) {
    if (!this.scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const zoom = { "+": 1.4, "=": 1.4, "-": 0.7, 0: 0 }[event.key];
    const pan = { ArrowLeft: [50, 0], ArrowRight: [-50, 0], ArrowUp: [0, 50], ArrowDown: [0, -50] }[event.key];
    if (zoom !== undefined) this.zoom(zoom);
    else if (this.player) {
      if (!this.player.press(event.key) && !pan) return;
    } else if (pan) this.#pan(...pan);
    else return;
    event.preventDefault();
  }

  #device() {
    return new DOMMatrix().scale(devicePixelRatio).multiply(this.#matrix());
  }

  #cleared() {
    const { canvas } = this;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const context = canvas.getContext("2d");
    context.fillStyle = this.scene.background === "none" ? "transparent" : this.scene.background;
    context.fillRect(0, 0, canvas.width, canvas.height);
    return context;
  }

  #repaint() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      if (this.scene && this.canvas.clientHeight) this.#paint();
    });
  }

  #paint() {
    const began = performance.now();
    const { scene, state, canvas } = this;
    const context = this.#cleared();
    const matrix = this.#device();
    context.setTransform(matrix);
    for (const [color, path] of (this.#paths.fills ??= fills(scene, state.colorOf))) {
      context.fillStyle = color;
      context.fill(path);
    }
    const width = Math.max(scene.wallWidth, 1 / matrix.a);
    context.lineCap = width * matrix.a > 2 ? "round" : "butt";
    context.lineJoin = "round";
    stroke(context, (this.#paths.walls ??= walls(scene, state.opened)), scene.wallColor, width);
    if (state.route) paintLayer(context, state.route, (2 * devicePixelRatio) / matrix.a);
    for (const layer of scene.layers) if (layer.name !== "route") paintLayer(context, layer);
    state.overlay?.(context);

    Object.assign(this.#snapshot, { width: canvas.width, height: canvas.height });
    this.#snapshot.getContext("2d").drawImage(canvas, 0, 0);
    this.#painted = { matrix, ms: performance.now() - began };
  }
}

function trace(path, { points, offsets }, line) {
  path.moveTo(points[2 * offsets[line]], points[2 * offsets[line] + 1]);
  for (let at = offsets[line] + 1; at < offsets[line + 1]; at++) {
    path.lineTo(points[2 * at], points[2 * at + 1]);
  }
  return path;
}

function stroke(context, path, color, width) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke(path);
}

function paintLayer(context, layer, thinnest = 0) {
  const path = new Path2D();
  for (let line = 0; line + 1 < layer.offsets.length; line++) trace(path, layer, line);
  context.fillStyle = layer.color;
  if (layer.width) stroke(context, path, layer.color, Math.max(layer.width, thinnest));
  else context.fill(path);
}

/** One path for all the rooms of each colour, so that no seam shows between them. */
function fills(scene, colorOf) {
  const paths = new Map();
  for (let room = 0; colorOf && 2 * room < scene.centers.length; room++) {
    const color = colorOf(room);
    if (color && !paths.has(color)) paths.set(color, new Path2D());
    if (color) trace(paths.get(color), scene.outlines, room);
  }
  return paths;
}

function walls({ pieces, pieceWalls, opened }, count) {
  const open = new Set(opened.slice(0, count));
  const path = new Path2D();
  pieceWalls.forEach((wall, piece) => {
    if (open.has(wall)) return;
    path.moveTo(pieces[4 * piece], pieces[4 * piece + 1]);
    path.lineTo(pieces[4 * piece + 2], pieces[4 * piece + 3]);
  });
  return path;
}
