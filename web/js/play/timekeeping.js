// Stores the timer between moves, so that a reload or another tab takes it up.

import { writeTimer } from "../storage/timer.js";

/** @param {Pick<App, "game" | "clock" | "pause">} app */
export function keepTime({ game, clock, pause }) {
  function keep() {
    if (game.view && game.playing) writeTimer(game.view.id, clock.elapsed(), clock.heldBy("player"));
  }

  pause.changed.listen(keep);
  // Once hidden, a tab leaves the timer to any that is on show.
  document.addEventListener("visibilitychange", () => document.hidden && keep());
  addEventListener("pagehide", () => document.hidden || keep());
  setInterval(() => document.hidden || keep(), 1000);
}
