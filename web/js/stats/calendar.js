// The Daily, month by month.

import { numeral, t } from "../i18n.js";
import { dayLabel, dayMark, dayWords } from "../ui/days.js";
import { button, element, emphasised, fill, iconButton } from "../ui/dom.js";

/** @param {string} date */
function weekdayName(date) {
  return element("span", { "aria-hidden": "true" }, dayWords(date, { weekday: "short" }));
}

/**
 * @param {App} app
 * @param {import("../ui/dialog.js").Modal} modal
 * @param {StatsView} stats
 */
export async function calendarTab({ engine, starter }, modal, { days: played }) {
  let monthsBack = 0;
  const runs = element("div", { class: "runs" });
  const name = element("h3", { "aria-live": "polite" });
  const days = element("div", { class: "calendar" });
  /** @param {number} step */
  const turn = (step) => () => {
    monthsBack += step;
    modal.attempt(show);
  };
  const later = iconButton("next", t("Next month"), turn(-1));

  /** @param {Day} day */
  function dayButton(day) {
    const { date, standing, today, future } = day;
    const play = () => modal.close().then(() => starter.start({ text: `daily/${date}` }));
    const made = button(numeral(Number(date.slice(-2))), play);
    made.append(dayMark(standing));
    made.ariaLabel = dayLabel(day);
    made.ariaCurrent = today ? "date" : null;
    made.disabled = future;
    return made;
  }

  async function show() {
    const month = await engine.ask("calendar", { days: played, months_back: monthsBack });
    const lengths = [t("Current run: <b>{run}</b>", month), t("Best run: <b>{best_run}</b>", month)];
    fill(runs, ...lengths.map((text) => element("p", {}, ...emphasised(text))));
    fill(name, dayWords(month.days[0].date, { month: "long", year: "numeric" }));
    const buttons = month.days.map(dayButton);
    buttons[0].style.gridColumnStart = String(month.first_column + 1);
    fill(days, ...month.weekdays.map(weekdayName), ...buttons);
    later.disabled = monthsBack === 0;
  }

  await show();
  /** @type {[Day["standing"], Words][]} */
  const keys = [
    ["run", t("Won on the day")],
    ["won", t("Won late, in practice or with hints")],
    ["tried", t("Tried")],
  ];
  return element(
    "div",
    { class: "daily" },
    runs,
    element("div", { class: "pager" }, iconButton("back", t("Previous month"), turn(1)), name, later),
    days,
    element(
      "div",
      { class: "keys note" },
      ...keys.map(([standing, text]) => element("p", {}, dayMark(standing), text)),
    ),
    element(
      "p",
      { class: "note" },
      t("Choose a day to play it, or to see its result. Only days with a star add to your run."),
    ),
  );
}
