// The player's Daily: the run of days, this week, and the time until the next board.

import { listed, plural, t } from "../i18n.js";
import { dayMark } from "../ui/badges.js";
import { emphasised } from "../ui/controls.js";
import { dayLabel, dayWords } from "../ui/days.js";
import { html } from "../ui/html.js";

const MINUTE = 60_000;

function untilMidnight() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return hours ? t("Next in {hours} h {minutes} min", { hours, minutes }) : t("Next in {minutes} min", { minutes });
}

/** @param {Day} day */
function dayColumn({ date, standing, today, future }) {
  return html`<span class=${(today && "today") || (future && "future")} aria-hidden="true">
    ${dayWords(date, { weekday: "narrow" })}${dayMark(standing)}
  </span>`;
}

/** @param {Today} today */
export function weekBox({ run, week, done }) {
  const days = listed(week.filter(({ future }) => !future).map(dayLabel));
  return html`<div class="daily-summary">
    <div>
      ${run > 0 && html`<p>${emphasised(plural("<b>{count}</b> day in a row", "<b>{count}</b> days in a row", { count: run }))}</p>`}
      <p class="next">${done ? untilMidnight() : t("Today’s Daily is waiting")}</p>
    </div>
    <a class="button quiet week" href="#statistics/daily" title=${t("Open the calendar")}>
      <span class="unseen">${t("Calendar. This week: {days}", { days })}</span>
      ${week.map(dayColumn)}
    </a>
  </div>`;
}
