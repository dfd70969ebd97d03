// In Play, the arrow keys belong to the maze. A list or a tile that kept the focus would take them,
// and change the maze in the middle of the game.

import { find } from "./dom.js";

/**
 * Give the focus back after a control is used, unless the user is going through the page by Tab.
 * @param {() => void} focusMaze
 * @param {() => boolean} isPlaying
 */
export function returnFocusAfterUse(focusMaze, isPlaying) {
  let isTabbing = false;
  document.addEventListener("pointerdown", () => {
    isTabbing = false;
  });
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab" || target instanceof HTMLCanvasElement) isTabbing = key === "Tab";
    if (key === "Enter" && isTypedIn(target)) focusMaze();
    // Choosing what was already chosen gives no change event, and so leaves the focus there.
    if (isPlaying() && !isTabbing && key.startsWith("Arrow") && isChoice(target)) {
      event.preventDefault();
      focusMaze();
      find("#maze", HTMLCanvasElement).dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  }, { capture: true });
  document.addEventListener("change", ({ target }) => {
    // A box that is typed in changes when it is left, and the focus has then gone elsewhere.
    if (!isTabbing && !isTypedIn(target)) focusMaze();
  }, { capture: true });
  document.addEventListener("click", ({ target }) => {
    if (!isTabbing && target instanceof HTMLButtonElement) focusMaze();
  });
}

/** @param {EventTarget | null} target */
function isTypedIn(target) {
  return target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
}

/** @param {EventTarget | null} target */
function isChoice(target) {
  return target instanceof Element && target.matches("select, [type=radio], [type=checkbox]");
}
