// The colours that rooms are painted in.

import { UNREACHED_COLOR } from "/player/painter.js";

/** @import { RoomColors } from "/player/painter.js" */

export const VISITED_COLOR = "#ffe9a8";
export const LATEST_VISIT_COLOR = "#ffab40";

/** Hues that are this many degrees apart stay distinct for as long as possible. */
const GOLDEN_ANGLE = 137.5;

const SET_COLORS = Array.from({ length: 23 }, (_, index) => {
  const hue = (index * GOLDEN_ANGLE) % 360;
  const lightness = 76 + 5 * (index % 3);
  return `hsl(${hue} 70% ${lightness}%)`;
});

/** From pale yellow, through green and blue, to violet. */
const DISTANCE_COLORS = Array.from({ length: 48 }, (_, index) => {
  const hue = 55 + 4.6 * index;
  const lightness = 84 - 0.35 * index;
  return `hsl(${hue} 75% ${lightness}%)`;
});

/**
 * The colour of a set of connected rooms.
 * @param {number} root The room that stands for the set.
 */
export function colorOfSet(root) {
  return SET_COLORS[root % SET_COLORS.length];
}

/**
 * @param {number[]} distances From the start to each room, or -1 if there is no path.
 * @returns {RoomColors}
 */
export function colorsByDistance(distances) {
  const farthest = distances.reduce((a, b) => Math.max(a, b), 1);
  return (room) => {
    if (distances[room] < 0) return UNREACHED_COLOR;
    const fraction = distances[room] / farthest;
    return DISTANCE_COLORS[Math.round(fraction * (DISTANCE_COLORS.length - 1))];
  };
}
