// The address bar in Play. A game's link is opened, and then stays there while that game lasts.

const PLAY = "#play";

export class Address {
  /** What stands there for the current game. */
  #game = "";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.game.changed.listen(({ update }) => {
      // Any other address there is a place's, or a link that is being opened.
      const isFree = location.hash === this.#game;
      this.#game = update.visit.address;
      if (isFree) this.restore();
    });
  }

  /** @param {Wish["source"]} source */
  async open(source) {
    const text = location.hash;
    if (!text || text === PLAY) return;
    await this.#app.starter.start({ text, source });
    // The link may have led to a place, and a link that came meanwhile has its own turn.
    if (location.hash === text) this.restore();
  }

  /** Put the current game's own address there. */
  restore() {
    if (location.hash === this.#game || location.hash === PLAY) return;
    history.replaceState(history.state, "", location.pathname + location.search + this.#game);
  }
}
