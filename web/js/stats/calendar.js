// The Daily, month by month.

import { t } from "../i18n.js";
import { calendar } from "../ui/calendar.js";
import { dayLabel } from "../ui/days.js";

/**
 * @param {Month} month
 * @param {number} monthsBack
 * @param {(monthsBack: number) => unknown} turnTo
 */
export function dailyCalendar(month, monthsBack, turnTo) {
  return calendar(month, {
    monthsBack,
    turnTo,
    place: "daily",
    label: dayLabel,
    keys: [
      ["run", t("Won on the day")],
      ["won", t("Won late, in practice or with hints")],
      ["tried", t("Tried")],
    ],
    note: t("Choose a day to play it, or to see its result. Only days with a star add to your run."),
  });
}
