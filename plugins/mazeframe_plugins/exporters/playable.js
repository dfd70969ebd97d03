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

  againButton.onclick = () => {
    game.restart();
    canvas.focus();
  };

  const route = scene.layers.find((layer) => layer.name === "route");
  solutionButton.hidden = !route;
  solutionButton.onclick = () => {
    const showRoute = !view.state.route;
    view.set({ route: showRoute ? route : null });
    solutionButton.ariaPressed = String(showRoute);
  };

  canvas.focus();
}
