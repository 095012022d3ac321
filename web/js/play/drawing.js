// Draws the current game: its board, its name, and the controls that follow its state.

import { say } from "../i18n.js";
import { announce, byId } from "../ui/dom.js";

/** @param {Pick<App, "game" | "pause" | "clock" | "board" | "hud" | "menus" | "panel" | "loading">} app */
export function drawGame({ game, pause, clock, board, hud, menus, panel, loading }) {
  /** @param {number} [from] */
  function drawBoard(from) {
    const { view } = game;
    if (!view) return;
    const state = pause.active ? "paused" : view.state;
    board.draw({ ...view, state }, { from, concealed: pause.active });
    // After the other listeners, which can change the frame's height.
    queueMicrotask(() => {
      menus.follow(clock.heldBy("player") ? "paused" : view.state);
      board.camera.settle();
    });
    if (document.body.dataset.game === state) return;
    document.body.dataset.game = state;
    byId("pause").toggleAttribute("disabled", !game.playing);
    byId("hint").toggleAttribute("disabled", game.over || pause.active);
  }

  pause.changed.listen(() => drawBoard());
  game.changed.listen(({ update, before, isNewGame }) => {
    const { view, played } = update;
    if (!before) loading.end();
    else if (isNewGame || (played !== undefined && !update.point_to_start)) panel.withdrawPassing();
    // A returning player may have scrolled the saved board while the engine started.
    const isOnShow = !before && game.playing && board.picture === view.picture;
    // A lost board may be on show as it stood, until its result is drawn anew.
    if (!game.over || update.figures) drawBoard(played);
    if (played !== undefined && !update.provisional) queueMicrotask(() => menus.dismiss());
    hud.show(view);
    panel.showName(view);
    if (update.announcement) announce(say(update.announcement));
    if (!isNewGame) return;
    board.rings.clear();
    board.mark(null);
    if (isOnShow) return;
    queueMicrotask(() => {
      board.revealCursor(view.last);
      menus.prepareToGiveWay();
    });
  });
}
