// The colours that rooms are painted in.

import { UNREACHED_COLOR } from "/player/painter.js";

/** @import { RoomColors } from "/player/painter.js" */

export const VISITED_COLOR = "#ffe9a8";
export const LATEST_VISIT_COLOR = "#ffab40";
export const JUST_OPENED_COLOR = "#d6002a";

/** Any two of these are easy to tell apart, and walls show well on all of them. */
export const SET_COLORS = [
  ...["#8ec5ff", "#ffd966", "#8fdc8f", "#ffa8c8", "#bb9df0"],
  ...["#ffab6b", "#6fe3dc", "#c9ab8a", "#d8f06b", "#7f9cc0"],
];

/** Hues that are this many degrees apart stay distinct for as long as possible. */
const GOLDEN_ANGLE = 137.5;

/** @param {number} index A number past the palette gets a darker colour of its own. */
export function colorOfSet(index) {
  return SET_COLORS[index] ?? `hsl(${index * GOLDEN_ANGLE} 60% 55%)`;
}

/**
 * @param {number[]} distances From the start to each room, or -1 if there is no path.
 * @param {string[]} palette
 * @returns {RoomColors}
 */
export function colorsByDistance(distances, palette) {
  const farthest = distances.reduce((a, b) => Math.max(a, b), 1);
  return (room) => {
    if (distances[room] < 0) return UNREACHED_COLOR;
    const fraction = distances[room] / farthest;
    return palette[Math.round(fraction * (palette.length - 1))];
  };
}
