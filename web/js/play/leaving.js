// The way back to a game that was left: Undo straight afterwards, and an offer when its level is chosen.
// A set-up board has no level, so it is offered when its link or the page is opened.

import { languageChanged, say, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { offerRow } from "../ui/dom.js";

export class Leaving {
  /** @type {{id: string, title: Message, chosen?: Partial<Settings>} | null} With the settings that choosing a game can change. */
  #justLeft = null;
  /** @type {{id: string, text: Message}[]} */
  #offered = [];
  #app;

  /** @param {Pick<App, "engine" | "finished" | "game" | "starter" | "panel">} app */
  constructor(app) {
    this.#app = app;
    languageChanged.listen(() => this.#show());
    app.game.changed.listen(({ update: { ended, reopened, played, provisional }, before, isNewGame, isOurs }) => {
      if (provisional) return;
      // The first click may be a hand in full flow. With the second, the player has moved on.
      const hasMovedOn = isNewGame ? reopened || !isOurs : played !== undefined && before?.view.state !== "ready";
      if (!isNewGame && !hasMovedOn && !app.game.over) return;
      this.#offered = [];
      if (hasMovedOn || app.game.over) this.#justLeft = null;
      const { kind, grade, custom, level } = settings;
      // A game that was carried on is no slip, so undoing that only leaves it again.
      const chosen = reopened ? undefined : { kind, grade, custom, level };
      if (isNewGame && ended && before) this.#justLeft = { id: ended.save.id, title: before.view.title, chosen };
      this.#show();
    });
  }

  get canUndo() {
    return this.#justLeft !== null;
  }

  undo() {
    if (this.#justLeft) this.#app.starter.returnTo(this.#justLeft.id, this.#justLeft.chosen);
  }

  /**
   * @param {string | undefined} slot
   * @returns {Promise<Save | undefined>}
   */
  async waitingIn(slot) {
    // Storage that fails says so elsewhere, and must not keep a game from starting.
    return slot ? (await this.#app.finished.latestLeft(slot).catch(() => undefined))?.save : undefined;
  }

  /** @param {...(Save | undefined)} saves */
  async offer(...saves) {
    const { engine, game } = this.#app;
    for (const save of saves) {
      if (!save || !game.isUntouched) continue;
      // One that cannot be read is explained if it is opened from the history.
      const text = await engine.ask("describe_left", { save }).catch(() => null);
      const isShown = [this.#justLeft, ...this.#offered].some((each) => each?.id === save.id);
      if (text && !isShown) this.#offered.push({ id: save.id, text });
      this.#show();
    }
  }

  #show() {
    const { starter, panel } = this.#app;
    panel.showLeft(
      this.#justLeft &&
        offerRow(t("You just left {title}.", { title: this.#justLeft.title }), t("Undo"), () => this.undo()),
      ...this.#offered.map(({ id, text }) => offerRow(say(text), t("Carry on"), () => starter.returnTo(id))),
    );
  }
}
