// The Daily, month by month.

import { button, element, fill, iconButton } from "../ui/dom.js";

/** @typedef {{date: string, standing: string | null, today: boolean, future: boolean}} Day */

/** @type {Record<string, [sign: string, meaning: string]>} */
const STANDINGS = {
  run: ["★", "won on the day"],
  won: ["✓", "won late, in practice or with hints"],
  tried: ["×", "tried"],
};

/** @param {string} date @param {Intl.DateTimeFormatOptions} options */
function format(date, options) {
  return new Date(date).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });
}

/** @param {import("../app.js").App} app @param {import("../ui/dialog.js").Modal} modal */
export async function calendarTab(app, modal) {
  let monthsBack = 0;
  const runs = element("p", { class: "runs" });
  const name = element("h3", { "aria-live": "polite" });
  const days = element("div", { class: "calendar" });
  /** @param {number} step */
  const turn = (step) => () => {
    monthsBack += step;
    modal.attempt(show);
  };
  const later = iconButton("next", "Next month", turn(-1));

  /** @param {Day} day */
  function dayButton({ date, standing, today, future }) {
    const [sign, meaning] = STANDINGS[standing ?? ""] ?? ["", "not played"];
    const made = button(String(Number(date.slice(-2))), async () => {
      await modal.close();
      app.starter.start({ text: `daily/${date}` });
    });
    made.append(element("small", { "aria-hidden": "true" }, sign));
    made.className = standing ?? "";
    made.ariaLabel = `${format(date, { dateStyle: "long" })}, ${meaning}`;
    made.ariaCurrent = today ? "date" : null;
    made.disabled = future;
    return made;
  }

  async function show() {
    /** @type {{run: number, best_run: number, first_weekday: number, days: Day[]}} */
    const month = await app.engine.ask("calendar", { months_back: monthsBack });
    fill(
      runs,
      "Current run: ",
      element("b", {}, String(month.run)),
      " · Best run: ",
      element("b", {}, String(month.best_run)),
    );
    fill(name, format(month.days[0].date, { month: "long", year: "numeric" }));
    const weekdays = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].map((day) =>
      element("span", { "aria-hidden": "true" }, day),
    );
    const buttons = month.days.map(dayButton);
    buttons[0].style.gridColumnStart = String(month.first_weekday + 1);
    fill(days, ...weekdays, ...buttons);
    later.disabled = monthsBack === 0;
  }

  await show();
  const legend = Object.values(STANDINGS).map((standing) => standing.join(" "));
  return element(
    "div",
    { class: "daily" },
    runs,
    element("div", { class: "pager" }, iconButton("back", "Previous month", turn(1)), name, later),
    days,
    element("p", { class: "note" }, `${legend.join(" · ")}. Past days can be played, but only ★ days make a run.`),
  );
}
