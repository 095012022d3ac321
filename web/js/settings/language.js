// The language menu.

import { inContext, t, verbatim } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { element } from "../ui/dom.js";
import { dropdown } from "../ui/fields.js";

/**
 * In the language itself, so that it can be found from any other.
 * @param {string} tag
 */
function nameOf(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return verbatim(name[0].toLocaleUpperCase(tag) + name.slice(1));
}

/** @param {(choice: string) => unknown} onChange */
export function languageMenu(onChange) {
  /** @type {[string, Words][]} */
  const named = catalogue.tags.map((tag) => [tag, nameOf(tag)]);
  named.sort(([, one], [, other]) => one.localeCompare(other, "en"));
  const chosen = catalogue.tags.includes(settings.language) ? settings.language : "system";
  const menu = dropdown(t("Language"), [["system", inContext("a language", "System")], ...named], chosen, onChange);
  const select = /** @type {HTMLSelectElement} */ (menu.querySelector("select"));
  for (const option of [...select.options].slice(1)) option.lang = option.value;
  const note = t("Every language but English is model-translated, and may have mistakes.");
  select.ariaDescription = note;
  return element("div", { class: "language" }, menu, element("p", { class: "note" }, note));
}
