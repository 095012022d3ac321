// Tabs share one current game. A tab of an older release listens too, so these messages must not change.

import { readTimer } from "../storage/timer.js";

const RECORDS = { id: "records" }; // An older tab takes this for news of another game, and ignores it.
const TIME_SLACK = 1000; // ms by which two tabs' timers may differ

function openChannel() {
  try {
    return new BroadcastChannel("minesweeper");
  } catch {
    return null; // Firefox, with cookies blocked. Tabs then share no game either.
  }
}

export class OtherTabs {
  #channel = openChannel();
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const catchUp = () => app.queue.run(() => this.catchUp());
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", () => document.hidden || catchUp());
    this.#channel?.addEventListener("message", ({ data }) => {
      if (data?.id === RECORDS.id) return app.records.changed.send({ isOurs: false });
      if (document.hidden) return;
      if (!data) catchUp();
      else if (data.id === app.game.view?.id) app.pause.hold("player", data.paused);
    });
    app.records.changed.listen(({ isOurs }) => isOurs && this.#channel?.postMessage(RECORDS));
    app.game.changed.listen(({ update, isOurs }) => isOurs && !update.is_stored && this.#channel?.postMessage(null));
  }

  /**
   * The pause travels in the message, because a message can arrive before the write to localStorage does.
   * @param {boolean} paused
   */
  tellOfPause(paused) {
    this.#channel?.postMessage({ id: this.#app.game.view?.id, paused });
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
