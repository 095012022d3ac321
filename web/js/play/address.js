// The address bar. Its link is opened, and then stays there while its game or its screen lasts.

export class Address {
  /** What stands there for the current game. */
  #game = "";
  /** What stands there instead while a screen is open. */
  #screen = "";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.game.changed.listen(({ update }) => {
      // Any other link there is one that is being opened.
      const isFree = location.hash === this.#game;
      this.#game = update.visit.address;
      if (isFree) this.#show();
    });
  }

  /** Open the link that is there now, if any, and each one that comes later. */
  follow() {
    addEventListener("hashchange", () => this.#open("address"));
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return this.#open(arrival?.type === "navigate" ? "address" : "reload");
  }

  /** @param {string | null} link That of the screen on show, or null as the screen closes. */
  showScreen(link) {
    const isFree = link !== null || location.hash === this.#screen;
    this.#screen = link === null ? "" : `#${link}`;
    if (isFree) this.#show();
  }

  /** @param {Wish["source"]} source */
  async #open(source) {
    const text = location.hash;
    if (!text) return;
    const to = await this.#app.starter.start({ text, source });
    // A screen shows its own link, and a link that came meanwhile has its own turn.
    if (!to?.screen && location.hash === text) this.#show();
  }

  #show() {
    const hash = this.#screen || this.#game;
    if (location.hash !== hash) history.replaceState(null, "", location.pathname + location.search + hash);
  }
}
