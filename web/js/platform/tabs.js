// Tabs share one current game. A tab of an older release listens too, so what is said here must not change.

import { t } from "../i18n.js";
import { readTimer } from "../storage/timer.js";

const TIME_SLACK = 1000; // ms by which two tabs' timers may differ

function openChannel() {
  try {
    return new BroadcastChannel("minesweeper");
  } catch {
    return null; // Firefox, with cookies blocked. Tabs then share no game either.
  }
}

export class OtherTabs {
  #app;

  /** @param {Pick<App, "game" | "queue" | "pause" | "store" | "clock" | "panel">} app */
  constructor(app) {
    this.#app = app;
    const { game, queue, pause, panel } = app;
    const channel = openChannel();
    const catchUp = () => queue.run(() => this.catchUp());
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", () => document.hidden || catchUp());
    channel?.addEventListener("message", ({ data }) => {
      if (document.hidden) return;
      if (!data) catchUp();
      else if (data.id === game.view?.id) pause.hold("player", data.paused);
    });
    // A pause travels in the message, which can outrun the write to localStorage.
    pause.toggled.listen((paused) => channel?.postMessage({ id: game.view?.id, paused }));
    game.changed.listen(({ before, isNewGame, isOurs }) => {
      if (isOurs) channel?.postMessage(null);
      else if (before && isNewGame) {
        panel.notify("tabs", () =>
          t("Another tab started this game. The one before it is kept in your history, if it was begun."),
        );
      }
    });
  }

  /** Take up what another tab has done. Call it from a task in the queue. */
  async catchUp() {
    const { game, store, clock } = this.#app;
    if (!game.save) return;
    const { known, elapsed, paused } = readTimer(game.save);
    const timeMoved = known && (paused !== clock.heldBy("player") || elapsed > clock.elapsed() + TIME_SLACK);
    if ((game.playing && timeMoved && !store.error) || (await store.isBehind())) await game.takeStored();
  }
}
