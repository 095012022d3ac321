// A day of the Daily, as the week and the calendar show it.

import { dateWords, t } from "../i18n.js";

/** @type {Record<NonNullable<Day["standing"]> | "none", (date: Words) => Words>} */
const LABELS = {
  run: (date) => t("{date}, won on the day", { date }),
  won: (date) => t("{date}, won late, in practice or with hints", { date }),
  tried: (date) => t("{date}, tried", { date }),
  none: (date) => t("{date}, not played", { date }),
};

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} options
 */
export function dayWords(date, options) {
  return dateWords(date, { ...options, timeZone: "UTC" });
}

/** @param {Day} day */
export function dayLabel({ date, standing }) {
  return LABELS[standing ?? "none"](dayWords(date, { dateStyle: "long" }));
}
