// A result's figures. Each is a button that says what the figure means.

import { numeral, sentenceOf, sentences, t } from "../i18n.js";
import { html } from "../ui/html.js";
import { clicksApart, NO_FIGURE } from "../ui/labels.js";

/**
 * @param {Figures} figures
 * @returns {[name: Words, value: Words, meaning: Words][]}
 */
export function namedFigures({ bbbv, cleared, rate, clicks, efficiency, zini }) {
  const done = cleared === bbbv ? numeral(bbbv) : t("{cleared}/{bbbv}", { cleared, bbbv });
  const speed = rate === null ? NO_FIGURE : numeral(rate, 2);
  const kinds = t("Left opens a cell, right flags it, and a chord opens around a number.");
  const percent = t("{percent}%", { percent: efficiency });
  return [
    [t("3BV"), done, t("The fewest clicks that clear this board without chords.")],
    [t("3BV/s"), speed, t("Your speed: 3BV cleared each second. It compares fairly across boards.")],
    [t("Clicks"), numeral(clicks.total), sentences(sentenceOf(clicksApart(clicks)), kinds)],
    [t("Efficiency"), percent, t("3BV cleared, divided by your clicks. Good chords take it past 100%.")],
    [t("ZiNi"), numeral(zini), t("About the fewest clicks that clear this board with flags and chords.")],
  ];
}

/**
 * @param {Figures} figures
 * @param {number | null} explained
 * @param {(index: number | null) => void} explain
 */
export function figureRow(figures, explained, explain) {
  const named = namedFigures(figures);
  const buttons = named.map(
    ([name, value], index) => html`<button type="button" class="quiet" aria-expanded=${String(index === explained)}
      @click=${() => explain(index === explained ? null : index)}><span>${name}</span><b>${value}</b></button>`,
  );
  return html`<div class="figures">
    <div>${buttons}</div>
    <p class="meaning" @click=${() => explain(null)}>${explained !== null && named[explained][2]}</p>
    <p class="split">${t("Clicks: {clicks}", { clicks: clicksApart(figures.clicks) })}</p>
  </div>`;
}
