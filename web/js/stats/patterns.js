// How often the player was right at each pattern, in the games of one level.

import { say, t } from "../i18n.js";
import { html } from "../ui/html.js";

/** @param {PatternRow[]} rows */
export function patterns(rows) {
  const item = (/** @type {PatternRow} */ { title, drill, skill }) =>
    skill &&
    html`<li>
      <a href="#${drill.address}">${say(title)}</a><span>${say(skill.figures)}</span>
      <progress max="100" value=${skill.percent} aria-hidden="true"></progress><small>${say(skill.count)}</small>
    </li>`;
  return html`
    <ul class="patterns">${rows.map(item)}</ul>
    <p class="note">${t("How often you were right, and how long that took. Press a pattern to drill it.")}</p>
  `;
}
