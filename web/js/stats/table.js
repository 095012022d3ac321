// The table of stats, with a row for each level. Its columns are in minesweeper/page/stats.py.

import { say, t } from "../i18n.js";
import { actions, button } from "../ui/controls.js";
import { choose } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { note } from "./parts.js";

/** @param {import("./stats.js").StatsDialog} dialog */
export async function tableTab({ app, modal, opening, reopen }) {
  async function reset() {
    const warning = t("Every result and replay in this browser will be deleted. Only a backup can bring them back.");
    if (!(await choose(t("Reset all stats?"), [warning], { reset: t("Delete them") }))) return;
    await app.records.reset();
    reopen();
  }

  const { headings, rows, notes } = await app.engine.ask("stats_table", { opening });
  const line = (/** @type {Message[]} */ [title, ...figures]) => html`<tr>
    <th scope="row">${say(title)}</th>
    ${figures.map((figure, index) => html`<td data-name=${say(headings[index + 1])}>${say(figure)}</td>`)}
  </tr>`;
  return html`<div>
    <table class="stats" aria-label=${t("Stats by level")}>
      <thead><tr>${headings.map((name) => html`<th scope="col">${say(name)}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table>
    ${notes.map(note)}
    ${actions(button(t("Reset stats"), () => modal.attempt(reset)))}
  </div>`;
}
