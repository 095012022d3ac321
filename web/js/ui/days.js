// A day of the Daily, as the week and the calendar show it.

import { dateWords, t } from "../i18n.js";
import { element } from "./dom.js";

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

/**
 * A star, a tick, a cross or an empty ring.
 * @param {Day["standing"]} standing
 */
export function dayMark(standing) {
  return element("span", { class: "day-mark", "data-standing": standing });
}
