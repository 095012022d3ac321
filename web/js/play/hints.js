// A hint: where to look, then why, step by step, and then the move.

import { Walkthrough } from "../board/walkthrough.js";
import { say, t } from "../i18n.js";
import { Confirmation } from "../ui/confirmation.js";
import { actions, button, iconButton } from "../ui/controls.js";
import { announce, byId } from "../ui/dom.js";
import { html, keyed } from "../ui/html.js";
import { lessonLink } from "../ui/lesson-link.js";

const PLAIN_INPUT = { flag_mode: false, point_out_luck: false };

export class Hints {
  /** @type {{hint: Hint, walk: Walkthrough, picture?: string} | null} With the picture that the hint is about. */
  #shown = null;
  /** @type {Message | null} What a hint would cost, while that is on show. */
  #warning = null;
  #confirmation = new Confirmation(byId("hint"));
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {GameChange} change */
  follow({ update: { hint, played, provisional }, isNewGame }) {
    const isMove = !provisional && played !== undefined;
    if (isMove && !isNewGame && this.#isStale) this.#goOn();
    else if (isNewGame || isMove || (!provisional && this.#isStale)) this.dismiss();
    if (hint) this.#show(hint, 0);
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
      else await this.#makeMoves(shown.hint);
    });
  }

  dismiss() {
    if (!(this.#shown || this.#warning)) return;
    if (this.#shown) this.#app.board.mark(null);
    this.#shown = this.#warning = null;
    this.#confirmation.reset();
    this.#app.screen.draw();
  }

  template() {
    if (this.#warning) return html`<div class="advice"><p class="tip urgent">${say(this.#warning)}</p></div>`;
    if (!this.#shown) return null;
    const { hint, walk } = this.#shown;
    const label = hint.guess ? t("Take the guess") : t("Make the move");
    const move =
      !walk.isAtLead &&
      hint.moves.length > 0 &&
      button(label, () => this.next(null), { style: walk.isAtEnd && "primary" });
    const close = iconButton("close", t("Close"), () => this.dismiss());
    return keyed(hint, html`<div class="advice">${walk.text}${actions(walk.controls, move, close)}</div>`);
  }

  get #isStale() {
    return this.#shown?.picture !== this.#app.game.view?.picture;
  }

  /** @param {MouseEvent} press */
  async #ask(press) {
    const { game, engine, screen } = this.#app;
    const warning = await engine.ask("assistance_warning", { save: game.save, is_hint: true });
    if (warning && !this.#confirmation.confirms(press)) {
      this.#warning = warning;
      screen.draw();
      return announce(say(warning));
    }
    this.dismiss();
    await game.change("hint", {});
  }

  /** A move may have acted on a step. The words stay while the engine finds out, so that the panel does not jump. */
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
        if (rest && isShown()) this.#show(rest, rest.start);
      } finally {
        if (isShown()) this.dismiss();
      }
    });
  }

  /** @param {Hint} hint */
  async #makeMoves(hint) {
    const { game, board, clock } = this.#app;
    this.dismiss();
    for (const [gesture, cell] of hint.moves) {
      if (board.isOpen(cell)) continue;
      if (
        !(await game.change("move", {
          gesture,
          phase: "whole",
          cell,
          at: clock.now(),
          trail: [],
          input_settings: PLAIN_INPUT,
        }))
      )
        return;
      board.goTo(cell);
      if (!game.playing) return;
    }
  }

  /**
   * @param {Hint} hint
   * @param {number} step
   */
  #show(hint, step) {
    const { board, game, screen } = this.#app;
    const walk = new Walkthrough(board, hint.where ? [hint.where, ...hint.why] : hint.why, {
      hasLead: Boolean(hint.where),
      extra: lessonLink,
      onStep: screen.draw,
      spokenAfter: (at) => whatIsNext(hint, at),
    });
    this.#shown = { hint, walk, picture: game.view?.picture };
    walk.go(step);
  }
}

/**
 * What asking again will do.
 * @param {Hint} hint
 * @param {Walkthrough} walk
 */
function whatIsNext({ moves, guess }, { isAtLead, isAtEnd }) {
  if (!isAtEnd) return isAtLead ? t("Press Hint again to hear why.") : t("Press Hint again to go on.");
  return (
    moves.length > 0 && (guess ? t("Press Hint again to take the guess.") : t("Press Hint again to make the move."))
  );
}
