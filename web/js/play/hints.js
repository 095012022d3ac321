// A hint: where to look, then why, step by step, and then the move.

import { Walk } from "../board/walk.js";
import { languageChanged, say, t } from "../i18n.js";
import { Confirmation } from "../ui/confirmation.js";
import { actions, announce, button, byId, element, iconButton } from "../ui/dom.js";
import { lessonLink } from "../ui/lesson-link.js";

const NO_HABITS = { flag_mode: false, question_marks: false, number_flags: false, point_out_luck: false };

export class Hints {
  /** @type {{hint: Hint, walk: Walk, picture?: string} | null} */
  #shown = null;
  /** @type {Message | null} What a hint would cost, while that is on show. */
  #warning = null;
  #confirmation = new Confirmation(byId("hint"));
  #app;

  /** @param {Pick<App, "game" | "engine" | "longWork" | "queue" | "pause" | "clock" | "board" | "panel">} app */
  constructor(app) {
    this.#app = app;
    app.game.changed.listen(({ update: { hint, played, provisional }, isNewGame }) => {
      const isMove = !provisional && played !== undefined;
      if (isMove) this.#warn(null);
      if (isMove && !isNewGame && this.#isStale) this.#goOn();
      else if (isNewGame || isMove || (!provisional && this.#isStale)) this.dismiss();
      if (hint) this.#offer(hint).go(0);
    });
    languageChanged.listen(() => {
      const shown = this.#shown;
      if (this.#warning) this.#warn(this.#warning);
      if (shown) this.#offer(shown.hint).show(shown.walk.index);
    });
  }

  /**
   * Ask for a hint, or for more of the one that shows.
   * @param {MouseEvent | null} press Of the Hint button. Without one, the rest of the steps are skipped.
   */
  next(press) {
    const { game, queue, pause } = this.#app;
    return queue.run(async () => {
      if (this.#shown && this.#isStale) this.dismiss();
      const shown = this.#shown;
      if (pause.active || game.over) return;
      if (!shown) press && (await this.#ask(press));
      else if (press && !shown.walk.isAtEnd) shown.walk.go(shown.walk.index + 1);
      else if (shown.hint.moves.length) await this.#make(shown.hint);
      else this.dismiss();
    });
  }

  dismiss() {
    this.#warn(null);
    if (!this.#shown) return;
    this.#shown = null;
    this.#app.board.mark(null);
    this.#app.panel.show("hint", null);
    this.#app.board.camera.settle();
  }

  /** @param {MouseEvent} press */
  async #ask(press) {
    const { game, engine } = this.#app;
    const warning = await engine.ask("hint_warning", { save: game.save });
    if (warning && !this.#confirmation.confirms(press)) {
      this.#warn(warning);
      return announce(say(warning));
    }
    this.#warn(null);
    await game.change("hint", {});
  }

  /** @param {Message | null} warning */
  #warn(warning) {
    if (!(warning || this.#warning)) return;
    this.#warning = warning;
    if (!warning) this.#confirmation.reset();
    const { panel, board } = this.#app;
    panel.show(
      "hint",
      warning && element("div", { class: "advice" }, element("p", { class: "tip urgent" }, say(warning))),
    );
    board.camera.settle();
  }

  get #isStale() {
    return this.#shown?.picture !== this.#app.game.view?.picture;
  }

  /** After a move that may have acted on a step. The words stay meanwhile, so that the panel does not jump. */
  #goOn() {
    const { game, engine, longWork, queue, board } = this.#app;
    if (!this.#shown || this.#shown.walk.isAtLead || game.over) return this.dismiss();
    const { hint, walk } = this.#shown;
    const argument = { steps: hint.why.map(({ marks }) => marks), reached: walk.index - (hint.where ? 1 : 0) };
    const isShown = () => this.#shown?.hint === hint;
    board.mark(null);
    queue.run(async () => {
      if (!isShown()) return;
      try {
        const rest = await longWork.run((how) => engine.ask("continue_hint", { save: game.save, ...argument }, how));
        if (rest && isShown()) this.#offer(rest).go(rest.start);
      } finally {
        if (isShown()) this.dismiss();
      }
    });
  }

  /** @param {Hint} hint */
  async #make(hint) {
    const { game, board, clock } = this.#app;
    this.dismiss();
    for (const [gesture, cell] of hint.moves) {
      if (board.isOpen(cell)) continue;
      if (!(await game.change("move", { gesture, phase: "whole", cell, at: clock.now(), habits: NO_HABITS }))) return;
      board.goTo(cell);
      if (!game.playing) return;
    }
  }

  /** @param {Hint} hint */
  #offer(hint) {
    const { board, game, panel } = this.#app;
    const move = button(hint.guess ? t("Take the guess") : t("Make the move"), () => this.next(null));
    const walk = new Walk(board, hint.where ? [hint.where, ...hint.why] : hint.why, {
      hasLead: Boolean(hint.where),
      extra: lessonLink,
      onStep({ isAtLead, isAtEnd, controls }) {
        move.classList.toggle("primary", isAtEnd);
        if (isAtLead || !hint.moves.length) move.remove();
        else if (!move.isConnected) controls.after(move);
      },
      spokenAfter: (at) => whatIsNext(hint, at),
    });
    const close = iconButton("close", t("Close"), () => this.dismiss());
    this.#shown = { hint, walk, picture: game.view?.picture };
    panel.show("hint", element("div", { class: "advice" }, walk.text, actions(walk.controls, close)));
    return walk;
  }
}

/**
 * What asking again will do.
 * @param {Hint} hint
 * @param {Walk} walk
 */
function whatIsNext({ moves, guess }, { isAtLead, isAtEnd }) {
  if (!isAtEnd) return isAtLead ? t("Press Hint again to hear why.") : t("Press Hint again to go on.");
  return (
    moves.length > 0 && (guess ? t("Press Hint again to take the guess.") : t("Press Hint again to make the move."))
  );
}
