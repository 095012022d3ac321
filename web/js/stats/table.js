// The table of stats, with a row for each level.

import { inContext, numeral, say, seconds, t } from "../i18n.js";
import { actions, button } from "../ui/controls.js";
import { choose } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { NO_FIGURE } from "../ui/labels.js";

/** @import { StatsDialog } from "./stats.js" */

/**
 * Each figure's heading, and its words. The figures come from `StatsRowView` in minesweeper/page/stats.py.
 * @returns {[Words, (row: StatsRowView) => Words | false][]}
 */
const columns = () => [
  [t("Played"), (row) => numeral(row.played, 0, true)],
  [
    inContext("a share of games", "Won"),
    ({ win_percent: percent }) => percent !== null && t("{percent}%", { percent }),
  ],
  [t("Streak"), (row) => numeral(row.streak)],
  [t("Best streak"), (row) => numeral(row.best_streak)],
  [t("Best time"), (row) => row.best_time !== null && seconds(row.best_time)],
  [t("Average"), (row) => row.average_time !== null && seconds(row.average_time)],
];

/** @param {StatsDialog} dialog */
export function tableTab({ app, modal, stats: { rows, newer }, recount }) {
  async function reset() {
    const warning = t("Every result and replay in this browser will be deleted. Only a backup can bring them back.");
    if (!(await choose(t("Reset all stats?"), [warning], { reset: t("Delete them") }))) return;
    await app.finished.reset();
    recount();
  }

  const headings = [t("Level"), ...columns().map(([name]) => name)];
  const line = (/** @type {StatsRowView} */ row) => html`<tr>
    <th scope="row">${say(row.title)}</th>
    ${columns().map(([name, figure]) => html`<td data-name=${name}>${figure(row) || NO_FIGURE}</td>`)}
  </tr>`;
  return html`<div>
    <table class="stats" aria-label=${t("Stats by level")}>
      <thead><tr>${headings.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table>
    <p class="note">${t("Practice games do not count. An assisted game sets no time and adds to no streak.")}</p>
    ${newer > 0 && html`<p class="note">${t("Results that need a newer release: {newer}.", { newer })}</p>`}
    ${actions(button(t("Reset stats"), () => modal.attempt(reset)))}
  </div>`;
}
