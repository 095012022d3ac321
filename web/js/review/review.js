// Review: finds the game that the address names, and puts a viewer of it on the page. With no game, it imports replays.

import { say, t } from "../i18n.js";
import { takeWaitingFiles } from "../platform/replays.js";
import { Importer } from "./importer.js";
import { Viewer } from "./viewer.js";

export class Review {
  /** @type {Viewer | null} */
  #viewer = null;
  #isImporting = false;
  #importer;
  #app;
  #page;

  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   */
  constructor(app, page) {
    this.#app = app;
    this.#page = page;
    this.#importer = new Importer(app, page);
  }

  /** @type {Place["show"]} */
  async show(address, { signal, isSame }) {
    if (isSame && this.#viewer) return this.#viewer.visit(signal);
    const [{ engine, game }, text] = [this.#app, address.slice("review/".length)];
    this.#viewer?.close();
    this.#viewer = null;
    this.#isImporting = !text;
    if (this.#isImporting) return this.#importer.visit(takeWaitingFiles(), signal);
    this.draw();
    this.#page.drawLoading();
    const onProgress = (/** @type {Message} */ text) => this.#page.drawLoading(say(text));
    const wanted = { text, finished: (game.over && game.save) || null };
    const reviewed = await engine.ask("open_review", wanted, { signal, onProgress });
    signal.throwIfAborted();
    this.#viewer = new Viewer(this.#app, this.#page, reviewed);
    await this.#viewer.visit(signal);
  }

  draw() {
    if (this.#viewer) this.#viewer.draw();
    else if (this.#isImporting) this.#importer.draw();
    else this.#page.head({ title: t("Review"), up: "statistics", returns: true });
  }
}
