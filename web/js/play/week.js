// The player's Daily: the run of days, the week, and the time until the next.

import { keepWorded, listed, plural, t } from "../i18n.js";
import { dayLabel, dayMark, dayWords } from "../ui/days.js";
import { button, element, emphasised, fill, setText } from "../ui/dom.js";

const MINUTE = 60_000;

function untilMidnight() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return hours ? t("Next in {hours} h {minutes} min", { hours, minutes }) : t("Next in {minutes} min", { minutes });
}

/** @param {Day} day */
function dayColumn({ date, standing, today, future }) {
  const attributes = { class: (today && "today") || (future && "future"), "aria-hidden": "true" };
  return element("span", attributes, dayWords(date, { weekday: "narrow" }), dayMark(standing));
}

/**
 * It fills in once the stats are counted.
 * @param {Pick<App, "history" | "screens">} app
 * @param {AbortSignal} [until]
 */
export function weekBox({ history, screens }, until) {
  const [run, next] = [element("p"), element("p", { class: "next" })];
  const week = button(t("Calendar"), () => screens.open("stats", "daily"), "quiet week");
  keepWorded(() => week.setAttribute("title", t("Open the calendar")), until);
  let isDone = false;
  const tick = () => setText(next, isDone ? untilMidnight() : t("Today’s Daily is waiting"));
  const timer = setInterval(tick, 1000);
  until?.addEventListener("abort", () => clearInterval(timer));
  history.counted.listen(({ today }) => {
    const words = plural("<b>{count}</b> day in a row", "<b>{count}</b> days in a row", { count: today.run });
    fill(run, ...emphasised(words));
    const days = listed(today.week.filter(({ future }) => !future).map(dayLabel));
    const spoken = element("span", { class: "unseen" }, t("Calendar. This week: {days}", { days }));
    fill(week, spoken, ...today.week.map(dayColumn));
    isDone = today.done !== null;
    tick();
  }, until);
  return element("div", { class: "daily-summary" }, element("div", {}, run, next), week);
}
