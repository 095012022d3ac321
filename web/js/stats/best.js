// The ten best times of a level, each with its replay.

import { dateWords, dotted, numeral, seconds, t } from "../i18n.js";
import { noFlagsBadge } from "../ui/badges.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { clicksApart } from "../ui/labels.js";
import { levelMenu } from "./level-menu.js";
import { playedGames } from "./played.js";

/** @param {import("./stats.js").StatsDialog} dialog */
export async function bestTab(dialog) {
  const { app, stats, choices } = dialog;
  const { key, best } = stats.rows.find((row) => row.key === (choices.row ?? app.game.row)) ?? stats.rows[0];
  const games = await playedGames(app, best);
  const items = best.map(({ id, time, bbbv, ended }, index) => {
    const game = games.get(id);
    const rate = game?.rate ? t("{rate:.2f} 3BV/s", { rate: game.rate }) : null;
    return html`<li class="ranked">
      <span class="rank">${numeral(index + 1)}</span>
      <p class="lead"><b>${seconds(time)}</b>${game?.clicks.no_flags && noFlagsBadge()}</p>
      ${game && button(t("Replay"), () => app.screens.open("viewer", "replay", game.save))}
      <p class="note">${dotted(t("3BV {bbbv}", { bbbv }), rate, dateWords(ended, { dateStyle: "medium" }))}</p>
      ${game && html`<p class="note">${t("Clicks: {clicks}", { clicks: clicksApart(game.clicks) })}</p>`}
    </li>`;
  });
  const advice = t("Win a game on this level, first try and without hints, and its time is kept here.");
  const list = items.length ? html`<ol class="games">${items}</ol>` : html`<p class="empty">${advice}</p>`;
  return html`<div>${levelMenu(dialog, key)}<div>${list}</div></div>`;
}
