// The address bar: opening the link in it, and keeping that link there while its game lasts.

export class Address {
  /** @type {View | null} The game that a link opened. */
  #linked = null;
  #app;

  /** @param {Pick<App, "game" | "queue" | "tabs" | "starter">} app */
  constructor(app) {
    this.#app = app;
    app.game.changed.listen(({ update }) => {
      const linked = this.#linked;
      if (!linked || linked.id === update.view.id) return;
      this.#linked = null;
      // Any other link there is one being opened.
      if (location.hash === `#${linked.link}`) this.#show();
    });
  }

  /** Open the link that is there now, if any, and each one that comes. */
  follow() {
    addEventListener("hashchange", () => this.#open());
    return this.#open();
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
        if (begun && !plan.replay) this.#linked = game.view ?? null;
      } finally {
        // A link that came meanwhile has its own turn.
        if (location.hash === text) this.#show();
      }
    });
  }

  #show() {
    const hash = this.#linked?.link ? `#${this.#linked.link}` : "";
    if (location.hash !== hash) history.replaceState(null, "", location.pathname + location.search + hash);
  }
}
