// Every finished game, newest first.

import { GRADES } from "../generated/constants.js";
import { dateWords, dotted, inContext, say, seconds, t } from "../i18n.js";
import { noFlagsBadge } from "../ui/badges.js";
import { actions, button, iconButton, primaryButton } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { Problem } from "../ui/errors.js";
import { dropdown } from "../ui/form.js";
import { html } from "../ui/html.js";
import { howItCounts } from "../ui/labels.js";
import { playedGames } from "./played.js";

/** @import { Choices, StatsDialog } from "./stats.js" */

/** @type {Record<HistoryRow["outcome"], () => Words>} */
const OUTCOMES = {
  won: () => inContext("a game", "Won"),
  lost: () => inContext("a game", "Lost"),
  left: () => inContext("a game", "Left"),
};

/** @param {HistoryRow} row */
function figures({ outcome, time, bbbv, cleared, rate, ended }) {
  const won = outcome === "won";
  return dotted(
    seconds(time),
    won ? t("3BV {bbbv}", { bbbv }) : t("3BV {cleared} of {bbbv}", { cleared, bbbv }),
    won && rate !== null && t("{rate:.2f} 3BV/s", { rate }),
    dateWords(ended, { dateStyle: "medium", timeStyle: "short" }),
  );
}

/**
 * @param {StatsDialog} dialog
 * @param {HistoryRow} row
 * @param {boolean} [noFlags]
 */
function gameItem({ app: { finished, screens, starter }, modal }, row, noFlags) {
  /** @param {(save: Save) => unknown} use */
  const withSave = (use) => () =>
    modal.attempt(async () => {
      const save = await finished.save(row.id);
      if (!save) throw new Problem(t("This game’s moves are not stored."));
      await use(save);
    });
  /** @param {"replay" | "proof"} kind */
  const watch = (kind) => withSave((save) => screens.open("viewer", kind, save));
  const retry = withSave((save) => modal.close().then(() => starter.retry(save)));
  const race = withSave((save) => modal.close().then(() => starter.race(save)));
  const carryOn = () => modal.close().then(() => starter.returnTo(row.id));
  const share = withSave((save) => screens.open("share", save));
  const isLeft = row.outcome === "left";
  const outcome = html`<b class="outcome ${row.outcome}">${OUTCOMES[row.outcome]()}</b>`;
  return html`<li>
    <div>
      <p>${outcome} ${dotted(say(row.title), ...howItCounts(row))} ${noFlags && noFlagsBadge()}</p>
      <p class="note">${figures(row)}</p>
      ${isLeft && !row.practice && html`<p class="note">${t("If you watch it first, it carries on as practice.")}</p>`}
    </div>
    ${actions(
      isLeft && primaryButton(t("Carry on"), carryOn),
      button(t("Replay"), watch("replay")),
      row.has_proof && button(t("Proof"), watch("proof")),
      button(t("Retry"), retry),
      row.outcome === "won" && button(t("Race"), race),
      iconButton("share", t("Share"), share),
    )}
  </li>`;
}

/**
 * @param {StatsDialog} dialog
 * @param {(changes: Partial<Choices>) => unknown} show
 */
function filters({ app, modal, stats, choices: { level, kind } }, show) {
  const played = stats.levels.map(([value, title]) => ({ value, label: say(title) }));
  const levels = [{ value: "", label: t("All levels") }, ...played];
  /** @type {{value: Choices["kind"], label: Words}[]} */
  const kinds = [
    { value: "", label: t("All kinds") },
    { value: "no-guess", label: t("No-guess") },
    { value: "easy", label: say(GRADES.easy) },
    { value: "tricky", label: say(GRADES.tricky) },
    { value: "deep", label: say(GRADES.deep) },
    { value: "classic", label: t("Classic") },
    { value: "daily", label: t("Daily") },
  ];
  const exportCsv = async () =>
    download("minesweeper-history.csv", [await app.history.ask("history_csv", { level, kind })], "text/csv");
  return html`<div class="filters">
    ${dropdown({ label: t("Level"), options: levels, value: level, onChange: (level) => show({ level, page: 0 }) })}
    ${dropdown({ label: t("Kind"), options: kinds, value: kind, onChange: (kind) => show({ kind, page: 0 }) })}
    ${button(t("Export CSV"), () => modal.attempt(exportCsv))}
  </div>`;
}

/** @param {StatsDialog} dialog */
export async function historyTab(dialog) {
  const { app, stats, choices, change } = dialog;
  if (!stats.latest.total)
    return html`<p class="empty">${t("No games yet. Each one that you finish appears here, ready to replay.")}</p>`;
  const { level, kind, page } = choices;
  // The first page comes with the stats, so that no result has to be read.
  const { games, pages, total } =
    level || kind || page ? await app.history.ask("history", { level, kind, page }) : stats.latest;
  const won = games.filter(({ outcome }) => outcome === "won");
  const wins = await playedGames(app, won);
  const items = games.map((row) => gameItem(dialog, row, wins.get(row.id)?.clicks.no_flags));
  const list = total ? html`<ul class="games">${items}</ul>` : html`<p class="empty">${t("No game matches.")}</p>`;
  /** @type {(changes: Partial<Choices>) => unknown} */
  const show = (changes) => change(changes, () => view(t("Loading…")));
  const turn = (/** @type {number} */ step) => () => show({ page: choices.page + step });
  const view = (/** @type {MaybeWords} */ status) => html`<div>
    ${filters(dialog, show)}
    <div>${list}</div>
    <div class="pager">
      ${iconButton("back", t("Newer games"), turn(-1), { disabled: choices.page === 0 })}
      <span role="status">${status}</span>
      ${iconButton("next", t("Older games"), turn(1), { disabled: choices.page + 1 >= pages })}
    </div>
  </div>`;
  return view(total > 0 && t("Page {page} of {pages}. Games: {total:,}", { page: page + 1, pages, total }));
}
