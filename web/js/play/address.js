// The address bar: opening the link in it, and keeping that link there while its game or its screen lasts.

import { localDate } from "../engine/client.js";

const TODAYS = "#daily"; // Left as it is, so that a bookmark of it is always today's.

export class Address {
  /** What stands there for the current game. */
  #hash = "";
  /** What stands there instead, for a screen. */
  #screen = "";
  #app;

  /** @param {Pick<App, "game" | "queue" | "tabs" | "starter" | "screens">} app */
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

  /** @param {string | null} link Of the screen on show, or null as it closes. */
  showScreen(link) {
    // Any other link there is one being opened.
    const isFree = link !== null || location.hash === this.#screen;
    this.#screen = link === null ? "" : `#${link}`;
    if (isFree) this.#show();
  }

  #open() {
    const { game, queue, tabs, starter, screens } = this.#app;
    const text = location.hash;
    if (!text) return;
    const openScreen = screens.linkedBy(text);
    if (openScreen) return void queue.drained.then(openScreen);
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
    const hash = this.#screen || this.#hash;
    if (location.hash !== hash) history.replaceState(null, "", location.pathname + location.search + hash);
  }
}
