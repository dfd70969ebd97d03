// Choosing the part of a photograph to use, and making a large one small enough to send.

import { create } from "./dom.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Part As shares. */

/** @type {Part} */
const WHOLE = { left: 0, top: 0, width: 1, height: 1 };
const MOST_PIXELS = 3000;
const JPEG_QUALITY = 0.88;
const SMALLEST_SHARE = 0.05;

/**
 * The file as it is, or a smaller copy if it is a picture that is too large to send.
 * @param {File} file
 * @param {number} maxBytes
 */
export async function smallEnough(file, maxBytes) {
  const image = file.size > maxBytes && (await decoded(file));
  return image ? copyOf(image, WHOLE, file.name) : file;
}

/**
 * Let the user drag a box over a photograph. It gives null if they cancel.
 * @param {File} file
 * @param {number} maxBytes
 * @returns {Promise<File | null>}
 */
export async function crop(file, maxBytes) {
  const image = await decoded(file);
  if (!image) return file; // The server reads more formats than a browser does.

  let part = WHOLE;
  const box = create("div", { className: "part" });
  const frame = create("div", { className: "frame" }, image, box);
  const use = create("button", { className: "primary", value: "use" }, "Use the whole photo");
  const cancel = create("button", { value: "" }, "Cancel");
  const dialog = create(
    "dialog",
    { id: "crop", ariaLabel: "Crop the photo" },
    create("p", {}, "Drag a box round the part that matters. A face that fills it works best."),
    frame,
    create("div", { className: "bar" }, use, cancel),
  );
  for (const button of [use, cancel]) button.onclick = () => dialog.close(button.value);
  onDrag(frame, (dragged) => {
    part = Math.min(dragged.width, dragged.height) < SMALLEST_SHARE ? WHOLE : dragged;
    for (const [side, share] of Object.entries(part)) {
      box.style.setProperty(side, `${100 * share}%`);
    }
    use.textContent = part === WHOLE ? "Use the whole photo" : "Use this part";
  });
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  if (dialog.returnValue !== "use") return null;
  return part === WHOLE ? smallEnough(file, maxBytes) : copyOf(image, part, file.name);
}

/**
 * @param {HTMLElement} frame
 * @param {(part: Part) => void} onChange
 */
function onDrag(frame, onChange) {
  const shares = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top, width, height } = frame.getBoundingClientRect();
    const point = [(clientX - left) / width, (clientY - top) / height];
    return point.map((share) => Math.min(Math.max(share, 0), 1));
  };
  frame.onpointerdown = (down) => {
    const [fromX, fromY] = shares(down);
    frame.setPointerCapture(down.pointerId);
    frame.onpointermove = (move) => {
      const [x, y] = shares(move);
      const [left, top] = [Math.min(x, fromX), Math.min(y, fromY)];
      onChange({ left, top, width: Math.abs(x - fromX), height: Math.abs(y - fromY) });
    };
  };
  frame.onlostpointercapture = () => {
    frame.onpointermove = null;
  };
}

/** @param {File} file */
async function decoded(file) {
  const image = create("img", { src: URL.createObjectURL(file), alt: "", draggable: false });
  const isPicture = await image.decode().then(() => true, () => false);
  return isPicture ? image : null;
}

/**
 * @param {HTMLImageElement} image
 * @param {Part} part
 * @param {string} name
 */
async function copyOf(image, part, name) {
  const { naturalWidth, naturalHeight } = image;
  const [width, height] = [part.width * naturalWidth, part.height * naturalHeight];
  const scale = Math.min(MOST_PIXELS / Math.max(width, height), 1);
  const canvas = new OffscreenCanvas(Math.ceil(scale * width), Math.ceil(scale * height));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.scale(scale, scale);
  context.translate(-part.left * naturalWidth, -part.top * naturalHeight);
  context.drawImage(image, 0, 0, naturalWidth, naturalHeight);
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
  return new File([blob], `${name.replace(/\.\w+$/, "")}-copy.jpg`);
}
