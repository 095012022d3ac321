// The three steps of a hint: where to look, why, and the move.

import { actions, announce, button, element } from "../ui/dom.js";
import { say, sentences, t } from "../words.js";

const NO_HABITS = { flag_mode: false, question_marks: false, number_flags: false };

export class Hints {
  /** @type {{hint: Hint, explained: boolean, advice: HTMLElement, picture?: string} | null} */
  #shown = null;
  #app;

  /** @param {Pick<App, "game" | "queue" | "pause" | "clock" | "board" | "panel">} app */
  constructor(app) {
    this.#app = app;
    app.game.changed.listen(({ update: { hint, played, provisional }, isNewGame }) => {
      if (isNewGame || (!provisional && (played !== undefined || this.#isStale))) this.dismiss();
      if (hint) this.#show(hint, !hint.where);
    });
  }

  next() {
    const { game, queue, pause } = this.#app;
    return queue.run(async () => {
      if (this.#isStale) this.dismiss();
      const shown = this.#shown;
      if (pause.active || game.over) return;
      if (!shown) await game.change("hint", {});
      else if (!shown.explained) this.#show(shown.hint, true);
      else if (shown.hint.moves.length) await this.#make(shown.hint);
      else this.dismiss();
    });
  }

  dismiss() {
    if (!this.#shown) return;
    this.#shown = null;
    this.#app.board.mark(null);
    this.#app.panel.show("hint", null);
    this.#app.board.camera.settle();
  }

  get #isStale() {
    return this.#shown?.picture !== this.#app.game.view?.picture;
  }

  /** @param {Hint} hint */
  async #make(hint) {
    const { game, board, clock } = this.#app;
    for (const [gesture, cell] of hint.moves) {
      if (board.isOpen(cell)) continue;
      if (!(await game.change("move", { gesture, phase: "whole", cell, at: clock.now(), habits: NO_HABITS }))) return;
      board.goTo(cell);
      if (!game.playing) return;
    }
  }

  /** @param {Hint} hint @param {boolean} explained */
  #show(hint, explained) {
    const explanation = explained || !hint.where ? hint.why : hint.where;
    const step = nextStep(hint, explained);
    const next = step && button(step.label, () => this.next(), "primary");
    const close = button(t("Close"), () => this.dismiss());
    const advice = element(
      "div",
      { class: "advice" },
      this.#app.board.coachText.write(explanation),
      actions(next, close),
    );
    const focused = this.#shown?.advice.contains(document.activeElement);
    this.#shown = { hint, explained, advice, picture: this.#app.game.view?.picture };
    this.#app.panel.show("hint", advice);
    this.#app.board.pointOut(explanation);
    if (focused) next?.focus();
    announce(sentences(say(explanation.spoken), step?.spoken));
  }
}

/** What asking again will do. @param {Hint} hint @param {boolean} explained */
function nextStep({ moves, guess }, explained) {
  if (!explained) return { label: t("Why?"), spoken: t("Hint again: why?") };
  if (!moves.length) return null;
  if (guess) return { label: t("Take the guess"), spoken: t("Hint again: take the guess") };
  return { label: t("Make the move"), spoken: t("Hint again: make the move") };
}
