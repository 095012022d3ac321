// What fills the room that the panel has left: the basics for a newcomer, and later the player's own records.

import { numeral, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { button, icon } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { NO_FIGURE } from "../ui/labels.js";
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
  const { best = [], title = view.level_title } = stats.rows.find((row) => row.key === key) ?? {};
  const places = [0, 1, 2].map((index) => {
    const win = best.at(index);
    return html`<li class=${win && "taken"} aria-current=${win?.id === view.id && "true"}>
      <span class="rank">${numeral(index + 1)}</span>
      <b>${win ? t("{seconds:.1f} s", { seconds: win.time / 1000 }) : NO_FIGURE}</b>
    </li>`;
  });
  return html`
    <div class="this-week"><h2>${t("Your Daily")}</h2>${weekBox(app, stats.today)}</div>
    <div class="podium">
      <h2>${t("Your best times: {level}", { level: title })}</h2>
      ${best.length > 0 && button(t("See all"), () => app.screens.open("stats", "best"), { style: "quiet" })}
      <ol>${places}</ol>
    </div>
  `;
}
