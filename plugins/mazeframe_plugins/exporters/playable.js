// The buttons and the status line of playable.html. The exporter pastes this file into the page.

/** @import { Game } from "/player/game.js" */
/** @import { Scene } from "/player/scene.js" */
/** @import { View } from "/player/view.js" */

/**
 * @param {Scene} scene
 * @param {{View: typeof View, Game: typeof Game}} player
 */
export function setUpPage(scene, player) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const statusLine = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
  const againButton = /** @type {HTMLElement} */ (document.querySelector("#again"));
  const solutionButton = /** @type {HTMLElement} */ (document.querySelector("#solution"));

  const view = new player.View(canvas);
  view.show(scene);
  const game = new player.Game(view, (sentence) => {
    statusLine.textContent = sentence;
  });
  statusLine.classList.toggle("warning", game.fewestMoves === null);
  view.takeStrayKeys();

  againButton.onclick = () => game.restart();

  const route = scene.layers.find((layer) => layer.role === "route");
  solutionButton.hidden = !route;
  solutionButton.onclick = () => {
    const showRoute = !view.state.route;
    view.set({ route: showRoute ? route : null });
    solutionButton.ariaPressed = String(showRoute);
  };

  for (const button of document.querySelectorAll("button")) {
    const { zoom } = button.dataset;
    if (zoom) button.onclick = () => view.zoom(Number(zoom));
    // After a click, Space must climb stairs and not press the button again.
    button.addEventListener("click", (event) => {
      const isByKeyboard = event.detail === 0;
      if (!isByKeyboard) canvas.focus();
    });
  }
  canvas.focus();
}
