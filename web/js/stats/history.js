// Every finished game, newest first.

import { dateWords, dotted, say, t } from "../i18n.js";
import { noFlagsBadge } from "../ui/badges.js";
import { actions, button, iconButton } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { html } from "../ui/html.js";
import { empty, gameButtons, menu, note } from "./parts.js";

/** @param {import("./stats.js").StatsDialog} dialog */
export async function historyTab(dialog) {
  const { app, modal, opening, choices, change } = dialog;
  const { level, kind, page } = choices;
  const found = await app.engine.ask("history_page", { opening, level, kind, page });
  if (!found) return empty(t("No games yet. Each one that you finish appears here, ready to replay."));

  async function exportCsv() {
    const text = await app.engine.ask("history_csv", { opening, level: choices.level, kind: choices.kind });
    download("minesweeper-history.csv", [text], "text/csv");
  }

  const items = found.games.map((game) => {
    const outcome = html`<b class="outcome ${game.outcome}">${say(game.outcome_label)}</b>`;
    const date = dateWords(game.ended, { dateStyle: "medium", timeStyle: "short" });
    return html`<li>
      <div>
        <p>${outcome} ${say(game.title)} ${game.no_flags && noFlagsBadge()}</p>
        <p class="note">${dotted(say(game.figures), date)}</p>
        ${note(game.note)}
      </div>
      ${actions(...gameButtons(dialog, game))}
    </li>`;
  });
  /** @type {typeof change} The old list stays until the new one has come. */
  const show = (changes) => change(changes, () => view(t("Loading…")));
  const turn = (/** @type {number} */ step) => () => show({ page: choices.page + step });
  const view = (/** @type {MaybeWords} */ status) => html`<div>
    <div class="filters">
      ${menu(t("Level"), { ...found.levels, value: choices.level }, (level) => show({ level, page: 0 }))}
      ${menu(t("Kind"), { ...found.kinds, value: choices.kind }, (kind) => show({ kind, page: 0 }))}
      ${button(t("Export CSV"), () => modal.attempt(exportCsv))}
    </div>
    <div>${items.length ? html`<ul class="games">${items}</ul>` : empty(t("No game matches."))}</div>
    <div class="pager">
      ${iconButton("back", t("Newer games"), turn(-1), { disabled: choices.page === 0 })}
      <span role="status">${status}</span>
      ${iconButton("next", t("Older games"), turn(1), { disabled: choices.page + 1 >= found.pages })}
    </div>
  </div>`;
  return view(found.status && say(found.status));
}
