// The settings form. Its choices, and every plugin's options, come from the server's catalogue.

const USUAL = { topology: "grid", generator: "kruskal", solver: "dijkstra", exporter: "svg" };
const ROOM_IDS_CHANGE_WITH = ["topology", "size", "shape", "text", "invert", "difficulty"];

export const $ = (selector) => document.querySelector(selector);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function sentence(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/** The server's messages name flags. Name the boxes instead, and mark the one at fault. */
export function inOurWords(message) {
  const fields = [...document.querySelectorAll("label [name]")];
  for (const field of fields) field.ariaInvalid = null;
  return message.replace(/--([a-z-]+)/g, (flag, words, at) => {
    const name = { rooms: "size" }[words] ?? words.replaceAll("-", "_");
    const field = fields.find((it) => it.name === name || it.name.endsWith(`_${name}`));
    if (!field) return `the command line's ${flag}`;
    if (at === 0) field.ariaInvalid = true;
    const title = [...field.labels[0].childNodes].find((node) => node.nodeType === Node.TEXT_NODE);
    return `“${title.data.trim().split(",")[0]}”`;
  });
}

export class Controls {
  form = $("#settings");
  upload = null;

  /** `changed` is called with the name of each setting that the user changes. */
  constructor(catalogue, changed, failed) {
    this.catalogue = catalogue;
    this.fields = this.form.elements;
    for (const kind of Object.keys(USUAL)) this.offer(this.#chooser(kind), kind, USUAL[kind]);
    this.fields.shape.append(...catalogue.shapes.map((name) => new Option(name)));
    $("#places").append(...catalogue.places.map((name) => new Option(name)));
    for (let level = 1; level <= 10; level++) {
      const name = Object.keys(catalogue.levels).find((key) => catalogue.levels[key] === level);
      this.fields.difficulty.append(new Option(name ? `${level}, ${name}` : level, level));
    }
    this.#restore(new URLSearchParams(location.search));

    $("#format").onchange = () => this.#showOptions("exporter");
    this.form.onsubmit = (event) => event.preventDefault();
    this.form.onchange = ({ target }) => this.#adjust(target).then(() => changed(target.name), failed);
    $("#forget").onclick = () => {
      this.#setUpload(null);
      this.#forgetRoomIds();
      changed("shape");
    };
  }

  plugins(kind) {
    return this.catalogue.plugins.filter((plugin) => plugin.kind === kind);
  }

  /** The plugin of this kind that is selected. */
  chosen(kind) {
    return this.plugins(kind).find(({ name }) => name === this.#chooser(kind).value);
  }

  /** Fill a drop-down with the plugins of one kind. */
  offer(select, kind, chosen) {
    const options = this.plugins(kind).map(({ name }) => new Option(name, name, false, name === chosen));
    select.replaceChildren(...options);
  }

  /** The options of the selected plugin that differ from their defaults. */
  options(kind) {
    const inputs = [...document.querySelectorAll(`[data-options="${kind}"] [name]`)];
    const changed = inputs.filter((input) => `${valueOf(input)}` !== input.dataset.usual);
    return Object.fromEntries(changed.map((input) => [input.name, valueOf(input)]));
  }

  /** The settings, as the server takes them. */
  read() {
    this.fields.seed.value ||= randomSeed();
    const { size, ...own } = this.#own();
    return {
      ...own,
      [/^\s*\d+\s*$/.test(size) ? "rooms" : "size"]: size,
      options: { ...this.options("topology"), ...this.options("generator") },
      solverOptions: this.options("solver"),
      upload: this.upload,
    };
  }

  /** Put the settings, and some more, in the address bar. */
  remember(more) {
    const options = ["topology", "generator", "solver"].map((kind) => this.options(kind));
    const address = `?${new URLSearchParams(Object.assign(this.#own(), ...options, more))}`;
    // Back then returns to the maze before.
    if (address !== location.search) history[history.state ? "pushState" : "replaceState"](true, "", address);
    else history.replaceState(true, "");
  }

  reseed() {
    this.fields.seed.value = randomSeed();
    if (this.fields.topology.value !== "grid" || this.fields.difficulty.value) this.#forgetRoomIds();
  }

  #own() {
    const own = [...this.fields].filter((input) => input.name && !("usual" in input.dataset));
    return Object.fromEntries(own.filter(valueOf).map((input) => [input.name, valueOf(input)]));
  }

  #chooser(kind) {
    return kind === "exporter" ? $("#format") : this.fields[kind];
  }

  #restore(parameters) {
    const fill = () => {
      for (const input of this.fields) {
        if (parameters.has(input.name) && input.name) setValue(input, parameters.get(input.name));
      }
    };
    fill();
    for (const kind of Object.keys(USUAL)) this.#showOptions(kind);
    fill();
  }

  /** Keep the rest of the form in step with one control. */
  async #adjust(input) {
    const { shape, text, invert } = this.fields;
    if (input.name in USUAL) this.#showOptions(input.name);
    if (input.type === "file") this.#setUpload(input.files[0] && (await this.#encoded(input.files[0])));
    if (input.type === "file" || ROOM_IDS_CHANGE_WITH.includes(input.name)) this.#forgetRoomIds();
    if ([shape, text, $("#upload")].includes(input) && input.value) {
      for (const rival of [shape, text]) if (rival !== input) rival.value = "";
      if (input.type !== "file") this.#setUpload(null);
    }
    if (!shape.value && !text.value && !this.upload && input !== invert) invert.checked = false;
  }

  #forgetRoomIds() {
    for (const end of [this.fields.start, this.fields.finish]) if (/^\d+$/.test(end.value)) end.value = "";
  }

  #setUpload(upload) {
    this.upload = upload;
    $("#forget").hidden = !upload;
    if (!upload) $("#upload").value = "";
  }

  #encoded(file) {
    const most = this.catalogue.uploadBytes;
    return new Promise((resolve, reject) => {
      if (file.size > most) throw new Error(`the picture is past the limit of ${most / 1e6} MB`);
      const reader = new FileReader();
      reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
      reader.onerror = () => reject(new Error(`cannot read ${file.name}`));
      reader.readAsDataURL(file);
    });
  }

  #showOptions(kind) {
    const { summary, options } = this.chosen(kind) ?? { summary: "", options: [] };
    $(`[data-options="${kind}"]`).replaceChildren(element("small", {}, summary), ...options.map(control));
  }
}

function control({ name, qualified, type, choices, help, min, max, default: usual }) {
  const input = choices.length
    ? element("select", {}, ...(usual === null ? ["", ...choices] : choices).map((it) => new Option(it)))
    : element("input", { type: { bool: "checkbox", str: "text" }[type] ?? "number" });
  if (input.type === "number") Object.assign(input, { min: min ?? "", max: max ?? "", step: type === "int" ? 1 : "any" });
  input.name = qualified;
  setValue(input, `${usual ?? ""}`);
  input.dataset.usual = valueOf(input);
  const title = sentence(name.replaceAll("_", " "));
  if (input.type === "checkbox") return element("label", { className: "check", title: help }, input, title);
  return element("label", {}, title, input, element("small", {}, help));
}

function randomSeed() {
  return Math.floor(Math.random() * 1e9);
}

function valueOf(input) {
  return input.type === "checkbox" ? input.checked : input.value;
}

function setValue(input, value) {
  // A link may name a plugin that is not installed here. The server will say so.
  if (input.options && ![...input.options].some((it) => it.value === value)) input.append(new Option(value));
  if (input.type === "checkbox") input.checked = value === "true";
  else input.value = value;
}
