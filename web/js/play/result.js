// The result card: the time and how it compares, the verdict on a loss, and what to do next.

import { Walkthrough } from "../board/walkthrough.js";
import { say, seconds, sentences, t } from "../i18n.js";
import { noFlagsBadge } from "../ui/badges.js";
import { actions, button, emphasised, linkButton, reviewAddress } from "../ui/controls.js";
import { announce } from "../ui/dom.js";
import { html, keyed } from "../ui/html.js";
import { lessonLink } from "../ui/lesson-link.js";
import { weekBox } from "./week.js";

/** The card is drawn at once. The comparison, the verdict and the mistakes are added as the engine finds them. */
export class Result {
  /** @type {Comparison | null} */
  #comparison = null;
  /** @type {(Verdict & {walk: Walkthrough}) | null} */
  #verdict = null;
  #hasMistakes = false;
  /** @type {Figure | null} The figure whose meaning is on show. */
  #explained = null;
  #closing = new AbortController();
  #app;
  #update;
  #card;

  /**
   * @param {App} app
   * @param {Update} update
   * @param {ResultCard} card
   */
  constructor(app, update, card) {
    this.#app = app;
    this.#update = update;
    this.#card = card;
    /** The markup of a loss is a public interface and names every mine, so during the verdict the styles hide them. */
    this.hidesMines = update.view.state === "lost";
  }

  /** The verdict is about the board as it stood before the last move, so that is what the board shows meanwhile. */
  get picture() {
    if (!this.#verdict || !this.hidesMines) return null;
    return this.#verdict.walk.isAtLead ? this.#verdict.before_with_mines : this.#verdict.before;
  }

  async load() {
    const { board, report } = this.#app;
    if (!this.hidesMines) board.pointOut({ marks: {} });
    await Promise.all([this.#compare().catch(report), this.hidesMines && this.#judge().catch(report)]);
    if (this.#closing.signal.aborted) return;
    const { headline, time, race, figures } = this.#card;
    const spoken = figures.map((figure) => t("{name} {value}.", figure));
    const opening = t("{headline}. Time {time}.", { headline, time: seconds(time) });
    const compared = this.#comparison && say(this.#comparison.spoken);
    announce(sentences(opening, race && say(race), compared, ...spoken, this.#verdict?.walk.spoken));
    await this.#study().catch(console.warn); // The player did not ask for it, so its failure is not shown.
  }

  close() {
    this.#closing.abort();
  }

  template() {
    const { view, day } = this.#update;
    const { headline, is_victory, time, race, has_no_flags } = this.#card;
    const [comparison, { stats }] = [this.#comparison, this.#app.screen];
    const won = view.state === "won";
    const card = html`<div id="result" class=${view.state}>
      <h2 class=${is_victory && "victory"}>
        ${say(headline)}
        ${comparison?.badge && html`<span class="badge best">${say(comparison.badge)}</span>`}
        ${comparison && has_no_flags && noFlagsBadge()}
      </h2>
      <p class="time">${emphasised(t("<b>{seconds:.3f}</b> s", { seconds: time / 1000 }))}</p>
      <p class="comparison">${comparison && say(comparison.text)}</p>
      ${race && html`<p class="race">${say(race)}</p>`}
      ${!won && this.#verdictBox()}
      ${day && stats && weekBox(stats.today)}
      ${this.#figures()}
      ${this.#buttons()}
    </div>`;
    return keyed(this, card);
  }

  /** Each figure is a button that says what it means. */
  #figures() {
    const explained = this.#explained;
    const buttons = this.#card.figures.map(
      (figure) => html`<button type="button" class="quiet" aria-expanded=${String(figure === explained)}
        @click=${() => this.#explain(figure === explained ? null : figure)}>
        <span>${say(figure.name)}</span><b>${say(figure.value)}</b>
      </button>`,
    );
    return html`<div class="figures">
      <div>${buttons}</div>
      <p class="meaning" @click=${() => this.#explain(null)}>${explained && say(explained.meaning)}</p>
      <p class="split">${say(this.#card.clicks)}</p>
    </div>`;
  }

  #buttons() {
    const { starter, screens, report } = this.#app;
    const { view, save } = this.#update;
    const run = {
      new_game: () => starter.start(),
      share: () => screens.open("share", save),
      carry_on: () => starter.carryOn(),
      play_again: () => starter.playAgain(save).catch(report),
    };
    const [main, ...others] = this.#card.buttons.map(({ action, label, title }, index) =>
      action === "review"
        ? linkButton(say(label), reviewAddress(view.id))
        : button(say(label), run[action], { title: title && say(title), style: !index && "primary main" }),
    );
    return html`${main}<div class="others">${others}${view.state === "won" && this.#drillLink()}</div>`;
  }

  #verdictBox() {
    const walk = this.#verdict?.walk;
    const toggle = button(t("Show mines"), () => this.#toggleMines(), { pressed: !this.hidesMines });
    return html`<div class=${walk && !walk.isAtLead ? "verdict walking" : "verdict"}>
      ${walk && [walk.text, actions(walk.controls, this.#drillLink(), toggle)]}
    </div>`;
  }

  /** It comes once the game has been studied, into room that no other button uses. */
  #drillLink() {
    const address = `puzzles/mistakes/${encodeURIComponent(this.#update.view.id)}`;
    return this.#hasMistakes && linkButton(t("Drill mistakes"), address, "to-drills");
  }

  /** @param {Figure | null} figure */
  #explain(figure) {
    this.#explained = figure;
    this.#app.screen.draw();
    if (figure) announce(say(figure.meaning));
  }

  #toggleMines() {
    const hid = this.hidesMines;
    this.#verdict?.walk.show(0); // Only the first step's marks suit both boards.
    this.hidesMines = !hid;
    this.#app.screen.draw();
  }

  async #compare() {
    const { engine, history, screen } = this.#app;
    const { view, save, row: key, ended } = this.#update;
    const row = (await history.stats()).rows.find((each) => each.key === key) ?? null;
    this.#comparison = await engine.ask("compare", { save, row, is_fresh: ended?.save.id === view.id });
    screen.draw();
  }

  async #judge() {
    const { engine, board, screen } = this.#app;
    const verdict = await engine.ask("judge_loss", { save: this.#update.save }).catch((error) => {
      this.hidesMines = false; // The report of the error draws the screen.
      throw error;
    });
    if (this.#closing.signal.aborted) return;
    const onStep = () => {
      this.hidesMines = true;
      screen.draw();
    };
    const onDone = () => walk.go(0);
    const walk = new Walkthrough(board, verdict.explanation, { hasLead: true, extra: lessonLink, onStep, onDone });
    this.#verdict = { ...verdict, walk };
    walk.show();
  }

  /** The next game does not wait for this. When Puzzles opens, it studies any game that was missed. */
  async #study() {
    const { engine, screen } = this.#app;
    const record = await engine.ask(
      "study_game",
      { save: this.#update.save, ended: null },
      { signal: this.#closing.signal },
    );
    this.#hasMistakes = record.deed.kind === "study" && record.deed.mistakes.length > 0;
    screen.draw();
  }
}
