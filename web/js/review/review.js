// Review: finds the game that the address names, and puts a viewer of it on the page.

import { say, t } from "../i18n.js";
import { Viewer } from "./viewer.js";

export class Review {
  /** @type {Viewer | null} */
  #viewer = null;
  #app;
  #page;

  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   */
  constructor(app, page) {
    this.#app = app;
    this.#page = page;
  }

  /** @type {Place["show"]} */
  async show(address, { signal, isSame }) {
    if (isSame && this.#viewer) return this.#viewer.visit(signal);
    const { engine, game } = this.#app;
    this.#viewer?.close();
    this.#viewer = null;
    this.draw();
    this.#page.drawLoading();
    const onProgress = (/** @type {Message} */ text) => this.#page.drawLoading(say(text));
    const wanted = { text: address.slice("review/".length), finished: (game.over && game.save) || null };
    const reviewed = await engine.ask("open_review", wanted, { signal, onProgress });
    signal.throwIfAborted();
    this.#viewer = new Viewer(this.#app, this.#page, reviewed);
    await this.#viewer.visit(signal);
  }

  draw() {
    if (this.#viewer) this.#viewer.draw();
    else this.#page.head({ title: t("Review"), up: "statistics", returns: true });
  }
}
