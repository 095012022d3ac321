// The buttons around the board.

import { byId } from "../ui/dom.js";

/** @param {App} app */
export function bindButtons({ game, board, starter, pause, hints, screens }) {
  // These two are enabled by the game's state.
  byId("pause").addEventListener("click", () => pause.toggle());
  byId("hint").addEventListener("click", (event) => hints.next(event));

  const { camera } = board;
  function drawFit() {
    byId("fit").hidden = !camera.canFit;
    byId("fit").ariaPressed = String(camera.zoom.whole);
  }
  byId("fit").addEventListener("click", () => camera.toggleWhole());
  camera.laid.listen(drawFit);
  drawFit();

  // Clicking a button leaves the focus on the board, so that keys keep working. A dialog that it opens returns the
  // focus there.
  addEventListener("mousedown", (event) => {
    const pressed =
      event.target instanceof Element && event.target.closest("#play-place button, [data-place=play] header button");
    if (!pressed || pressed === document.activeElement) return;
    event.preventDefault();
    board.focus();
  });

  /**
   * @param {Element} button
   * @param {() => unknown} action
   */
  function enable(button, action) {
    button.addEventListener("click", () => action());
    button.removeAttribute("disabled");
  }

  enable(byId("face"), () => starter.start());
  enable(byId("share"), () => game.save && screens.open("share", game.save));
  enable(byId("game-title"), () => screens.open("newGame", false));
  for (const button of byId("levels").querySelectorAll("button")) {
    const { level } = button.dataset;
    if (level === "custom") enable(button, () => screens.open("newGame", true));
    else enable(button, () => starter.start(level === "daily" ? { text: level } : { level }));
  }
}
