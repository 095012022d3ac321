// The address bar: opening the link in it, and keeping that link there while its game lasts.

import { localDate } from "../engine/client.js";

const TODAYS = "#daily"; // Left as it is, so that a bookmark of it is always today's.

export class Address {
  /** What stands there for the current game. */
  #hash = "";
  #app;

  /** @param {Pick<App, "game" | "queue" | "tabs" | "starter">} app */
  constructor(app) {
    this.#app = app;
    app.game.changed.listen(({ update: { day }, isNewGame, isOurs }) => {
      if (!isNewGame) return;
      // Any other link there is one being opened.
      const isFree = location.hash === this.#hash;
      this.#hash = isOurs && day === localDate() ? TODAYS : "";
      if (isFree) this.#show();
    });
  }

  /** Open the link that is there now, if any, and each one that comes. */
  follow() {
    addEventListener("hashchange", () => this.#open());
    const { view, playing } = this.#app.game;
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const isReload = arrival?.type !== "navigate";
    if (!(isReload && playing && view?.kind === "daily" && location.hash === TODAYS)) return this.#open();
    // A reload after midnight must not end the game.
    this.#hash = TODAYS;
  }

  #open() {
    const { game, queue, tabs, starter } = this.#app;
    const text = location.hash;
    if (!text) return;
    return queue.run(async () => {
      try {
        await tabs.catchUp();
        const plan = await starter.plan({ text });
        const begun = await starter.begin(plan, { resume: true, offer: true });
        const link = game.view?.link;
        if (begun && link && !plan.replay) this.#hash = plan.is_todays ? TODAYS : `#${link}`;
      } finally {
        // A link that came meanwhile has its own turn.
        if (location.hash === text) this.#show();
      }
    });
  }

  #show() {
    if (location.hash !== this.#hash) history.replaceState(null, "", location.pathname + location.search + this.#hash);
  }
}
