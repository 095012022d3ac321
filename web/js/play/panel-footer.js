// What fills the room that the panel has left: the basics for a newcomer, and later the player's own records.

import { numeral, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { icon, linkButton } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { weekBox } from "./week.js";

const basics = () => html`<ul class="basics">
  <li>${icon("shovel")}${t("Open every cell that holds no mine.")}</li>
  <li><b aria-hidden="true">${numeral(2)}</b>${t("A number counts the mines around it.")}</li>
  <li>${icon("flag")}${t("Flags help you keep track of mines.")}</li>
</ul>`;

/**
 * @param {App} app
 * @param {StatsView | null} stats
 */
export function panelFooter(app, stats) {
  const { view, row: key } = app.game;
  if (!stats || !view || !key) return null;
  if (!settings.has_won && !stats.rows.some(({ best }) => best.length)) return basics();
  const row = stats.rows.find((each) => each.key === key);
  const showsWeek = !app.game.playing && stats.today.week.some(({ standing }) => standing);
  return html`
    ${showsWeek && html`<div class="this-week"><h2>${t("Your Daily")}</h2>${weekBox(stats.today)}</div>`}
    ${row && row.best.length > 0 && podium(row, view.id)}
  `;
}

/**
 * @param {StatsRowView} row
 * @param {string} currentId
 */
function podium({ key, title, best }, currentId) {
  const places = best.slice(0, 3).map(
    ({ id, time }, index) => html`<li class="ranked" aria-current=${id === currentId && "true"}>
      <span class="rank">${numeral(index + 1)}</span><b>${t("{seconds:.1f} s", { seconds: time / 1000 })}</b>
    </li>`,
  );
  return html`<div class="podium">
    <h2>${t("Your best times: {level}", { level: title })}</h2>
    ${linkButton(t("See all"), `statistics/${key}`, "quiet")}
    <ol>${places}</ol>
  </div>`;
}
