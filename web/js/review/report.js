// The report on a game. Its advice stands above the board, and the rest below.

import { dateWords, dotted, numeral, say, t, verbatim } from "../i18n.js";
import { actions, button, icon, linkButton } from "../ui/controls.js";
import { element } from "../ui/dom.js";
import { html, render } from "../ui/html.js";
import { paceCurve } from "./pace.js";

/**
 * @typedef {object} Ways
 * @property {(frame: number) => unknown} toMove
 * @property {(time: number) => unknown} toTime
 * @property {() => unknown} toZini
 * @property {(() => unknown) | false} exportGame
 * @property {() => unknown} deleteGame
 */

export class Report {
  lead = element("div", { class: "lead-advice" });
  rest = element("div", { class: "report" });
  /** @type {ReportView | null} */
  found = null;
  /** @type {Message | null} How far the engine has come with it. */
  progress = null;
  #drawnFor = "";
  #imported;
  #ways;

  /**
   * @param {ImportedResult | null} imported
   * @param {Ways} ways
   */
  constructor(imported, ways) {
    this.#imported = imported;
    this.#ways = ways;
  }

  /** The viewer calls this at every frame, so it does nothing unless something has changed. */
  draw() {
    const [found, waiting] = [this.found, say(this.progress ?? t("Loading…"))];
    const state = `${catalogue.locale} ${found ? "" : waiting}`;
    if (state === this.#drawnFor) return;
    this.#drawnFor = state;
    const advice = () => (found ? this.#advice(found.advice) : html`<p class="note">${waiting}</p>`);
    render(html`${advice()}${this.button()}`, this.lead);
    const view = html`<div>
      <section class="paper about">
        <h2 tabindex="-1">${t("Report")}</h2>
        ${this.#source()}${advice()}
      </section>
      ${found && this.#parts(found)}
    </div>`;
    render(view, this.rest);
  }

  /** @param {number} time In ms, on the game's clock. */
  showTime(time) {
    const playhead = this.rest.querySelector(/** @type {"span"} */ (".playhead"));
    if (playhead && this.found?.pace) playhead.style.left = `${(100 * time) / this.found.pace.time}%`;
  }

  /** A button that leads down to the report. */
  button() {
    const go = () => {
      this.rest.querySelector("h2")?.focus({ preventScroll: true });
      this.rest.scrollIntoView();
    };
    return html`<button type="button" class="to-report" @click=${go}>${t("Report")}${icon("down")}</button>`;
  }

  #source() {
    if (!this.#imported) return null;
    const { player, program, file, ended, is_dated, practice } = this.#imported;
    const names = [player, program, is_dated ? dateWords(ended, { dateStyle: "medium" }) : "", file].filter(Boolean);
    return html`
      <p class="note source">${names.map((name) => html`<bdi>${verbatim(name)}</bdi>`)}</p>
      ${practice && html`<p class="note">${t("This was no first try: the board was known, or its mines could move.")}</p>`}
    `;
  }

  /** @param {Advice[]} advice */
  #advice(advice) {
    const item = (/** @type {Advice} */ { text, move, drill, shows_zini }) => html`<li>
      <p>${say(text)}</p>
      ${actions(
        typeof move === "number" && this.#show(move),
        shows_zini && button(t("Show me"), this.#ways.toZini),
        drill && linkButton(t("Drill it"), drill),
      )}
    </li>`;
    return html`<ol class="gains" aria-label=${t("What would gain most")}>${advice.map(item)}</ol>`;
  }

  /** @param {number} move */
  #show(move) {
    return button(t("Show me"), () => this.#ways.toMove(move));
  }

  /** @param {ReportView} found */
  #parts({ pace, pauses, split, patterns, guesses, figures }) {
    const { toTime, toZini, exportGame, deleteGame } = this.#ways;
    /** @type {(mark: unknown, time: number, text: Message, move: number) => unknown} */
    const moment = (mark, time, text, move) => html`<li>
      ${mark}<p>${dotted(t("At {seconds:.1f} s", { seconds: time / 1000 }), say(text))}</p>${this.#show(move)}
    </li>`;
    const paused = pauses.map(({ start, text, move }, index) =>
      moment(html`<b class="number">${numeral(index + 1)}</b>`, start, text, move),
    );
    const guessed = guesses.map(({ kind, time, text, move }) =>
      moment(html`<span class="moment ${kind}"></span>`, time, text, move),
    );
    const figure = (/** @type {Figure} */ { name, value, meaning }) =>
      html`<div><dt>${say(name)}</dt><dd><b>${say(value)}</b><small>${say(meaning)}</small></dd></div>`;
    const list = (/** @type {unknown[]} */ items) => html`<ol class="moment-list">${items}</ol>`;
    const noPause = html`<p class="note">${t("There was no long pause.")}</p>`;
    return html`
      <div>
        ${pace && section(t("Pace, and the long pauses"), paceCurve(pace, pauses, toTime), paused.length ? list(paused) : noPause)}
        ${guessed.length > 0 && section(t("Guesses"), list(guessed))}
      </div>
      <div>
        ${split.length > 0 && section(t("Where the time went"), shares(split), patterns.length > 0 && [html`<h3>${t("Thinking, by pattern")}</h3>`, shares(patterns)])}
        <details class="paper">
          <summary>${t("Figures for competitive players")}</summary>
          <dl>${figures.map(figure)}</dl>
        </details>
        ${actions(
          button(t("Watch the ZiNi solution"), toZini),
          exportGame && button(t("Export as EVF"), exportGame),
          this.#imported && button(t("Delete this game"), deleteGame),
        )}
      </div>
    `;
  }
}

/**
 * @param {Words} title
 * @param {...unknown} content
 */
function section(title, ...content) {
  return html`<section class="paper"><h2>${title}</h2>${content}</section>`;
}

/** @param {Share[]} parts */
function shares(parts) {
  const item = (/** @type {Share} */ { name, figures, percent, drill }) => html`<li>
    ${drill ? html`<a href="#${drill}">${say(name)}</a>` : html`<b>${say(name)}</b>`}<span>${say(figures)}</span>
    <progress max="100" value=${percent} aria-hidden="true"></progress>
  </li>`;
  return html`<ul class="shares">${parts.map(item)}</ul>`;
}
