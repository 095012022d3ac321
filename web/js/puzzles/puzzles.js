// Puzzles: the ways to today's puzzle and the endless ones, and the drills, the rush and the player's own mistakes.

import { picture } from "../board/diagram.js";
import { say, t } from "../i18n.js";
import { Trainer } from "../trainer/trainer.js";
import { icon } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { endlessPuzzles, todaysPuzzle } from "./days.js";

const ICONS = { drills: "done", rush: "clock", mistakes: "mine" };

/** @extends {Trainer<PuzzlesPage>} */
export class Puzzles extends Trainer {
  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   */
  constructor(app, page) {
    super(app, page, "puzzles", home);
    page.head({ title: t("Puzzles") });
  }

  /**
   * @param {string} address
   * @param {Arrival} arrival
   */
  async show(address, arrival) {
    await super.show(address, arrival);
    // Each study that this stores has the home drawn again.
    if (this.isAtHome) await this.app.engine.ask("study_latest_games", {}, { signal: arrival.signal });
  }
}

/**
 * @param {Trainer} trainer
 * @param {PuzzlesPage} home
 */
function home(trainer, { puzzles, cards, mistakes, advice, patterns }) {
  const card = (/** @type {PuzzleCard} */ { name, title, text, figure, to }) => html`
    <a class="way ${name}" href="#${to.address}">
      ${icon(ICONS[name])}<b>${say(title)}</b><span>${say(text)}</span>
      ${figure && html`<span class="badge">${say(figure)}</span>`}
    </a>
  `;
  const pattern = (/** @type {PatternRow} */ { title, diagram, drill, skill }) => html`<li>
    <a class="tile" href="#${drill.address}">
      ${picture(diagram)}<b>${say(title)}</b>${skill && html`<small>${say(skill.figures)}</small>`}
    </a>
  </li>`;
  return html`<div class="practice">
    <div class="puzzle-offers">${todaysPuzzle(puzzles)}${endlessPuzzles(puzzles)}</div>
    <div class="ways">${cards.map(card)}</div>
    ${mistakes && html`<p class="note">${say(mistakes)}</p>`}
    ${advice && html`<div class="next-drill paper">${trainer.textAndButtons(advice)}</div>`}
    <section><h2>${t("Drill one pattern")}</h2><ul class="tiles">${patterns.map(pattern)}</ul></section>
  </div>`;
}
