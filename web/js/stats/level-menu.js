// The menu with which Best and Progress choose a row of the stats.

import { say, t } from "../i18n.js";
import { dropdown } from "../ui/form.js";
import { html } from "../ui/html.js";

/**
 * @param {import("./stats.js").StatsDialog} dialog
 * @param {string} value
 */
export function levelMenu({ stats, change }, value) {
  const options = stats.rows.map(({ key, title }) => ({ value: key, label: say(title) }));
  const menu = dropdown({ label: t("Level"), options, value, onChange: (row) => change({ row }) });
  return html`<div class="filters">${menu}</div>`;
}
