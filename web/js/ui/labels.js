// Labels that several screens use for the same data.

import { t } from "../i18n.js";

/** @param {{practice: boolean, assisted: boolean}} game */
export function howItCounts({ practice, assisted }) {
  return [...(practice ? [t("Practice")] : []), ...(assisted ? [t("Assisted")] : [])];
}
