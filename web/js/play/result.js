// The result card: the time and how it compares, the verdict on a loss, and what to do next.

import { Walkthrough } from "../board/walkthrough.js";
import { inContext, plural, say, seconds, sentences, t } from "../i18n.js";
import { noFlagsBadge } from "../ui/badges.js";
import { actions, button, emphasised } from "../ui/controls.js";
import { announce } from "../ui/dom.js";
import { html, keyed } from "../ui/html.js";
import { lessonLink } from "../ui/lesson-link.js";
import { figureRow, namedFigures } from "./figures.js";
import { weekBox } from "./week.js";

/** The card is drawn at once. The comparison, the verdict and the mistakes are added as the engine finds them. */
export class Result {
  /** @type {Comparison | null} */
  #comparison = null;
  /** @type {(Verdict & {walk: Walkthrough}) | null} */
  #verdict = null;
  /** @type {Mistake[] | null} */
  #mistakes = null;
  /** @type {number | null} The figure whose meaning is on show. */
  #explained = null;
  #closing = new AbortController();
  #app;
  #update;
  #figures;

  /**
   * @param {App} app
   * @param {Update} update
   * @param {Figures} figures
   */
  constructor(app, update, figures) {
    this.#app = app;
    this.#update = update;
    this.#figures = figures;
    /** The markup of a loss is a public interface and names every mine, so during the verdict the styles hide them. */
    this.hidesMines = update.view.state === "lost";
  }

  /**
   * Do the slow parts of a result while the player thinks.
   * @param {App} app
   * @param {Save} save
   */
  static prepare({ engine, report }, save) {
    // A browser takes more than a frame to make its first number format.
    engine.ask("prepare_result", { save }).then(() => seconds(0), report);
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
    const { headline, time, race } = this.#figures;
    const figures = namedFigures(this.#figures).map(([name, value]) => t("{name} {value}.", { name, value }));
    const opening = t("{headline}. Time {time}.", { headline, time: seconds(time) });
    const compared = this.#comparison && say(this.#comparison.spoken);
    announce(sentences(opening, race && say(race), compared, ...figures, this.#verdict?.walk.spoken));
    await this.#study().catch(report);
  }

  close() {
    this.#closing.abort();
  }

  template() {
    const { view, day } = this.#update;
    const { headline, is_victory, time, race, clicks } = this.#figures;
    const [comparison, { stats }] = [this.#comparison, this.#app.screen];
    const won = view.state === "won";
    const card = html`<div id="result" class=${view.state}>
      <h2 class=${is_victory && "victory"}>
        ${say(headline)}
        ${comparison?.badge && html`<span class="badge best">${say(comparison.badge)}</span>`}
        ${comparison && won && clicks.no_flags && noFlagsBadge()}
      </h2>
      <p class="time">${emphasised(t("<b>{seconds:.3f}</b> s", { seconds: time / 1000 }))}</p>
      <p class="comparison">${comparison && say(comparison.text)}</p>
      ${race && html`<p class="race">${say(race)}</p>`}
      ${!won && this.#verdictBox()}
      ${day && stats && weekBox(this.#app, stats.today)}
      ${figureRow(this.#figures, this.#explained, (index) => this.#explain(index))}
      ${this.#choices()}
    </div>`;
    return keyed(this, card);
  }

  #choices() {
    const { starter, screens } = this.#app;
    const { view, save, day } = this.#update;
    const won = view.state === "won";
    const main = { style: "primary main" };
    const title = t("Carry on from before the mistake, as practice");
    return html`
      ${day && button(t("Share result"), () => screens.open("share", save), main)}
      ${!day && button(t("New game"), () => starter.start(), main)}
      <div class="others">
        ${!won && button(t("Undo and carry on"), () => starter.carryOn(), { title })}
        ${button(day ? inContext("play the Daily again", "Practice") : t("Retry"), () => starter.retry(save))}
        ${button(t("Replay"), () => screens.open("viewer", "replay", save))}
        ${view.no_guess && button(t("Proof"), () => screens.open("viewer", "proof", save))}
        ${won && [button(t("Race"), () => starter.race(save)), this.#drillButton()]}
      </div>
    `;
  }

  #verdictBox() {
    const walk = this.#verdict?.walk;
    const toggle = button(t("Show mines"), () => this.#toggleMines(), { pressed: !this.hidesMines });
    return html`<div class=${walk && !walk.isAtLead ? "verdict walking" : "verdict"}>
      ${walk && [walk.text, actions(walk.controls, this.#drillButton(), toggle)]}
    </div>`;
  }

  /** It is there before the game has been studied, so that no other button moves afterwards. */
  #drillButton() {
    const mistakes = this.#mistakes ?? [];
    const count = mistakes.length;
    const found = count
      ? plural("{count} mistake to drill", "{count} mistakes to drill", { count })
      : t("No mistakes to drill");
    const options = { style: "to-drills", disabled: !count, title: this.#mistakes && found };
    return button(t("Drill mistakes"), () => this.#app.screens.open("trainer", { mistakes }), options);
  }

  /** @param {number | null} index */
  #explain(index) {
    this.#explained = index;
    this.#app.screen.draw();
    if (index !== null) announce(namedFigures(this.#figures)[index][2]);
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
    const walk = new Walkthrough(board, verdict.explanation, { hasLead: true, extra: lessonLink, onStep });
    this.#verdict = { ...verdict, walk };
    walk.show();
  }

  /** The next game does not wait for this. When the trainer opens, it studies any game that was missed. */
  async #study() {
    const { engine, training, screen } = this.#app;
    const record = await engine.ask(
      "study_game",
      { save: this.#update.save, ended: null },
      { signal: this.#closing.signal },
    );
    await training.add(record);
    this.#mistakes = record.deed.kind === "study" ? record.deed.mistakes : [];
    screen.draw();
  }
}
