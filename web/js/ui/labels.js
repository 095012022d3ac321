// Labels that several screens use for the same data.

import { t, verbatim } from "../i18n.js";

export const NO_FIGURE = verbatim("–");

/** @param {{practice: boolean, assisted: boolean}} game */
export function howItCounts({ practice, assisted }) {
  return [...(practice ? [t("Practice")] : []), ...(assisted ? [t("Assisted")] : [])];
}
