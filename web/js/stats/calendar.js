// The Daily, month by month.

import { numeral, t } from "../i18n.js";
import { dayMark } from "../ui/badges.js";
import { emphasised, iconButton } from "../ui/controls.js";
import { dayLabel, dayWords } from "../ui/days.js";
import { html } from "../ui/html.js";

/**
 * @param {Month} month
 * @param {number} monthsBack
 * @param {(monthsBack: number) => unknown} turnTo
 */
export function calendar(month, monthsBack, turnTo) {
  const days = month.days.map((day, index) => {
    const [number, style] = [numeral(index + 1), index ? "" : `grid-column-start: ${month.first_column + 1}`];
    if (day.future) return html`<span class="future" aria-hidden="true">${number}</span>`;
    return html`<a class="button" href="#daily/${day.date}" aria-label=${dayLabel(day)} aria-current=${day.today && "date"}
      .style=${style}>${number}${dayMark(day.standing)}</a>`;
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
    <div class="keys note">
      <p>${dayMark("run")}${t("Won on the day")}</p>
      <p>${dayMark("won")}${t("Won late, in practice or with hints")}</p>
      <p>${dayMark("tried")}${t("Tried")}</p>
    </div>
    <p class="note">${t("Choose a day to play it, or to see its result. Only days with a star add to your run.")}</p>
  </div>`;
}
