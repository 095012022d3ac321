// A month of days, each of which is a link.

import { numeral, t } from "../i18n.js";
import { dayMark } from "./badges.js";
import { emphasised, iconButton } from "./controls.js";
import { dayWords } from "./days.js";
import { html } from "./html.js";

/**
 * @template {Day | PuzzleDay} EachDay
 * @param {Omit<Month, "days"> & {days: EachDay[]}} month
 * @param {object} how
 * @param {number} how.monthsBack
 * @param {(monthsBack: number) => unknown} how.turnTo
 * @param {"daily" | "puzzle"} how.place The first word of a day's address.
 * @param {(day: EachDay) => Words} how.label
 * @param {[EachDay["standing"], Words][]} how.keys What each mark means.
 * @param {Words} how.note
 */
export function calendar(month, { monthsBack, turnTo, place, label, keys, note }) {
  const days = month.days.map((day, index) => {
    const [number, style] = [numeral(index + 1), index ? "" : `grid-column-start: ${month.first_column + 1}`];
    if (day.future) return html`<span class="future" aria-hidden="true">${number}</span>`;
    return html`<a class="button" href="#${place}/${day.date}" aria-label=${label(day)} title=${label(day)}
      aria-current=${day.today && "date"} .style=${style}>${number}${dayMark(day.standing)}</a>`;
  });
  const runs = html`<div class="runs">
    <p>${emphasised(t("Current run: <b>{run}</b>", month))}</p>
    <p>${emphasised(t("Best run: <b>{best_run}</b>", month))}</p>
  </div>`;
  return html`<div class="daily">
    ${month.best_run > 0 && runs}
    <div class="pager">
      ${iconButton("back", t("Previous month"), () => turnTo(monthsBack + 1))}
      <h3 aria-live="polite">${dayWords(month.days[0].date, { month: "long", year: "numeric" })}</h3>
      ${iconButton("next", t("Next month"), () => turnTo(monthsBack - 1), { disabled: monthsBack === 0 })}
    </div>
    <div class="calendar">
      ${month.weekdays.map((date) => html`<span aria-hidden="true">${dayWords(date, { weekday: "short" })}</span>`)}
      ${days}
    </div>
    <div class="keys note">${keys.map(([standing, words]) => html`<p>${dayMark(standing)}${words}</p>`)}</div>
    <p class="note">${note}</p>
  </div>`;
}
