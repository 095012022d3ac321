// The Daily, month by month.

import { numeral, t } from "../i18n.js";
import { dayMark } from "../ui/badges.js";
import { emphasised, iconButton } from "../ui/controls.js";
import { dayLabel, dayWords } from "../ui/days.js";
import { html } from "../ui/html.js";

/** @param {import("./stats.js").StatsDialog} dialog */
export async function calendarTab({ app, modal, opening, choices, change }) {
  const month = await app.engine.ask("calendar", { opening, months_back: choices.monthsBack });
  const turn = (/** @type {number} */ step) => () => change({ monthsBack: Math.max(choices.monthsBack + step, 0) });
  const play = (/** @type {Day} */ { date }) => modal.close().then(() => app.starter.start({ text: `daily/${date}` }));
  const days = month.days.map(
    (day, index) => html`<button type="button" aria-label=${dayLabel(day)} aria-current=${day.today && "date"}
      .style=${index ? "" : `grid-column-start: ${month.first_column + 1}`} ?disabled=${day.future}
      @click=${() => play(day)}>${numeral(index + 1)}${dayMark(day.standing)}</button>`,
  );
  return html`<div class="daily">
    <div class="runs">
      <p>${emphasised(t("Current run: <b>{run}</b>", month))}</p>
      <p>${emphasised(t("Best run: <b>{best_run}</b>", month))}</p>
    </div>
    <div class="pager">
      ${iconButton("back", t("Previous month"), turn(1))}
      <h3 aria-live="polite">${dayWords(month.days[0].date, { month: "long", year: "numeric" })}</h3>
      ${iconButton("next", t("Next month"), turn(-1), { disabled: choices.monthsBack === 0 })}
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
