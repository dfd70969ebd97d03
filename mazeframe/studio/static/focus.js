// In Play, the arrow keys belong to the maze. A list that kept the focus would take them, and
// change the maze in the middle of the game.

/**
 * Give the focus back after a control is used, unless the user is going through the page by keys.
 * @param {() => void} focusMaze
 */
export function returnFocusAfterUse(focusMaze) {
  let isUsingKeys = false;
  document.addEventListener("pointerdown", () => {
    isUsingKeys = false;
  });
  document.addEventListener("keydown", ({ key, target }) => {
    const isOnMaze = target instanceof HTMLCanvasElement && key !== "Tab";
    isUsingKeys = !isOnMaze;
    if (key === "Enter" && target instanceof HTMLInputElement && isTypedIn(target)) focusMaze();
  });
  document.addEventListener("change", ({ target }) => {
    // A box that is typed in changes when it is left, and the focus has then gone elsewhere.
    const isLeft = target instanceof HTMLInputElement && isTypedIn(target);
    if (!isUsingKeys && !isLeft) focusMaze();
  }, { capture: true });
  document.addEventListener("click", ({ target }) => {
    if (!isUsingKeys && target instanceof HTMLButtonElement) focusMaze();
  });
}

/** @param {HTMLInputElement} input */
function isTypedIn(input) {
  return input.type === "text" || input.type === "number";
}
