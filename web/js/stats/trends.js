// The present sitting beside earlier games, as a table.

import { say } from "../i18n.js";
import { html } from "../ui/html.js";

/** @param {Trends} trends */
export function trendTable({ periods, groups }) {
  const row = (/** @type {TrendRow} */ { name, values }) =>
    html`<tr><th scope="row">${say(name)}</th>${values.map((value) => html`<td>${say(value)}</td>`)}</tr>`;
  const group = (/** @type {Trends["groups"][number]} */ [heading, rows]) => html`<tbody>
    ${heading && html`<tr><th scope="rowgroup" colspan=${periods.length + 1}>${say(heading)}</th></tr>`}${rows.map(row)}
  </tbody>`;
  return html`<table>
    <thead><tr><td></td>${periods.map((period) => html`<th scope="col">${say(period)}</th>`)}</tr></thead>
    ${groups.map(group)}
  </table>`;
}
