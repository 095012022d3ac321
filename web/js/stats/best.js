// The ten best times of a level, each with its replay.

import { dateWords, dotted, numeral, say, t } from "../i18n.js";
import { noFlagsBadge } from "../ui/badges.js";
import { html } from "../ui/html.js";
import { empty, gameButtons, menu, note } from "./parts.js";

/** @param {import("./stats.js").StatsDialog} dialog */
export async function bestTab(dialog) {
  const { app, opening, choices, change } = dialog;
  const { levels, games } = await app.engine.ask("best_times", { opening, row: choices.row ?? app.game.row ?? null });
  const items = games.map(
    (game, index) => html`<li class="ranked">
      <span class="rank">${numeral(index + 1)}</span>
      <p class="lead"><b>${say(game.time)}</b>${game.no_flags && noFlagsBadge()}</p>
      ${gameButtons(dialog, game)}
      <p class="note">${dotted(say(game.figures), dateWords(game.ended, { dateStyle: "medium" }))}</p>
      ${note(game.clicks)}
    </li>`,
  );
  const advice = t("Win a game on this level, first try and without hints, and its time is kept here.");
  return html`<div>
    <div class="filters">${menu(t("Level"), levels, (row) => change({ row }))}</div>
    <div>${items.length ? html`<ol class="games">${items}</ol>` : empty(advice)}</div>
  </div>`;
}
