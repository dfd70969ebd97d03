// What a game paints over the whole canvas: a hint beside the dot, and the card for a win.
// All lengths are in CSS pixels.

/** @import { Point } from "./scene.js" */

const CARD_INK = "#1c2430";
const CARD_PAPER = "#ffffff";
const CARD_MARGIN = 8;
const HINT_HEIGHT = 28;
const VICTORY_WIDTH = 320;
const VICTORY_HEIGHT = 124;
const VICTORY_COLOR = "#0b7d3d";

export const CONFETTI_MS = 2000;
const CONFETTI_COUNT = 120;
const CONFETTI_COLORS = ["#f08c00", "#12a150", "#1a6fe8", "#e02020", "#ffd43b", "#ae3ec9"];

/**
 * A few words above a point, or below it where there is no space above.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Point} point
 * @param {number} gap The space to leave between the point and the words.
 */
export function paintHint(context, text, [x, y], gap) {
  context.font = "600 14px system-ui";
  const width = context.measureText(text).width + HINT_HEIGHT;
  const rightmost = context.canvas.clientWidth - width - CARD_MARGIN;
  const left = Math.max(Math.min(x - width / 2, rightmost), CARD_MARGIN);
  const hasSpaceAbove = y - gap - HINT_HEIGHT > 0;
  const top = hasSpaceAbove ? y - gap - HINT_HEIGHT : y + gap;
  paintCard(context, [left, top, width, HINT_HEIGHT], CARD_INK, CARD_PAPER);
  paintWords(context, text, [left + width / 2, top + HINT_HEIGHT / 2], CARD_PAPER);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string[]} lines The words under the heading.
 * @param {number} ageMs How long ago the game was won.
 */
export function paintVictory(context, lines, ageMs) {
  const { clientWidth, clientHeight } = context.canvas;
  if (ageMs < CONFETTI_MS) paintConfetti(context, ageMs / CONFETTI_MS);

  const width = Math.min(VICTORY_WIDTH, clientWidth - 2 * CARD_MARGIN);
  const middle = clientWidth / 2;
  const top = (clientHeight - VICTORY_HEIGHT) / 2;
  paintCard(context, [middle - width / 2, top, width, VICTORY_HEIGHT], CARD_PAPER, VICTORY_COLOR);
  context.font = "bold 30px system-ui";
  paintWords(context, "You made it!", [middle, top + 34], VICTORY_COLOR);
  context.font = "22px system-ui";
  paintWords(context, "×", [middle + width / 2 - 18, top + 18], CARD_INK);
  context.font = "16px system-ui";
  lines.forEach((line, row) => paintWords(context, line, [middle, top + 72 + 24 * row], CARD_INK));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} progress From 0, when all of it is above the canvas, to 1, when all is below.
 */
function paintConfetti(context, progress) {
  const { clientWidth, clientHeight } = context.canvas;
  for (let piece = 0; piece < CONFETTI_COUNT; piece++) {
    // The fractions of multiples of an irrational number are scattered evenly.
    const across = (piece * Math.SQRT2) % 1;
    const delay = (piece * Math.E) % 1;
    const sway = 12 * Math.sin(piece + 10 * progress);
    context.save();
    context.translate(across * clientWidth + sway, (2 * progress - delay) * clientHeight);
    context.rotate(piece + 12 * progress);
    context.fillStyle = CONFETTI_COLORS[piece % CONFETTI_COLORS.length];
    context.fillRect(-6, -3, 12, 6);
    context.restore();
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {[left: number, top: number, width: number, height: number]} box
 * @param {string} color
 * @param {string} borderColor
 */
function paintCard(context, box, color, borderColor) {
  context.beginPath();
  context.roundRect(...box, 14);
  context.strokeStyle = borderColor;
  context.lineWidth = 5;
  context.stroke();
  context.fillStyle = color;
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Point} center
 * @param {string} color
 */
function paintWords(context, text, center, color) {
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = color;
  context.fillText(text, ...center);
}
