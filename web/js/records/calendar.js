// The Daily, month by month.

import { button, element, emphasised, fill, iconButton } from "../ui/dom.js";
import { dateWords, dotted, inContext, numeral, sentences, t, verbatim } from "../words.js";

/** @type {Record<NonNullable<Day["standing"]>, string>} */
const SIGNS = { run: "★", won: "✓", tried: "×" };
/** @type {Record<NonNullable<Day["standing"]> | "none", (date: Words) => Words>} */
const DAY_LABELS = {
  run: (date) => t("{date}, won on the day", { date }),
  won: (date) => t("{date}, won late, in practice or with hints", { date }),
  tried: (date) => t("{date}, tried", { date }),
  none: (date) => t("{date}, not played", { date }),
};

/** @param {string} date @param {Intl.DateTimeFormatOptions} options */
function dayWords(date, options) {
  return dateWords(date, { ...options, timeZone: "UTC" }, "en-GB");
}

function weekdays() {
  const names = [
    inContext("a weekday", "Mo"),
    inContext("a weekday", "Tu"),
    inContext("a weekday", "We"),
    inContext("a weekday", "Th"),
    inContext("a weekday", "Fr"),
    inContext("a weekday", "Sa"),
    inContext("a weekday", "Su"),
  ];
  return names.map((name) => element("span", { "aria-hidden": "true" }, name));
}

/** @param {App} app @param {import("../ui/dialog.js").Modal} modal */
export async function calendarTab({ engine, history, starter }, modal) {
  const { days: played } = await history.stats();
  let monthsBack = 0;
  const runs = element("p", { class: "runs" });
  const name = element("h3", { "aria-live": "polite" });
  const days = element("div", { class: "calendar" });
  /** @param {number} step */
  const turn = (step) => () => {
    monthsBack += step;
    modal.attempt(show);
  };
  const later = iconButton("next", t("Next month"), turn(-1));

  /** @param {Day} day */
  function dayButton({ date, standing, today, future }) {
    const play = () => modal.close().then(() => starter.start({ text: `daily/${date}` }));
    const made = button(numeral(Number(date.slice(-2))), play, standing ?? undefined);
    made.append(element("small", { "aria-hidden": "true" }, standing && verbatim(SIGNS[standing])));
    made.ariaLabel = DAY_LABELS[standing ?? "none"](dayWords(date, { dateStyle: "long" }));
    made.ariaCurrent = today ? "date" : null;
    made.disabled = future;
    return made;
  }

  async function show() {
    const month = await engine.ask("calendar", { days: played, months_back: monthsBack });
    fill(runs, ...emphasised(dotted(t("Current run: <b>{run}</b>", month), t("Best run: <b>{best_run}</b>", month))));
    fill(name, dayWords(month.days[0].date, { month: "long", year: "numeric" }));
    const buttons = month.days.map(dayButton);
    buttons[0].style.gridColumnStart = String(month.first_weekday + 1);
    fill(days, ...weekdays(), ...buttons);
    later.disabled = monthsBack === 0;
  }

  await show();
  const legend = sentences(
    t("★ won on the day · ✓ won late, in practice or with hints · × tried."),
    t("Past days can be played, but only ★ days make a run."),
  );
  return element(
    "div",
    { class: "daily" },
    runs,
    element("div", { class: "pager" }, iconButton("back", t("Previous month"), turn(1)), name, later),
    days,
    element("p", { class: "note" }, legend),
  );
}
