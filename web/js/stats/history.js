// Every finished game, newest first.

import { GRADES } from "../generated/constants.js";
import { dateWords, dotted, inContext, say, seconds, t, verbatim } from "../i18n.js";
import { actions, button, element, fill, iconButton } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { Problem } from "../ui/errors.js";
import { dropdown } from "../ui/fields.js";
import { howItCounts, noFlagsBadge } from "../ui/labels.js";
import { playedGames } from "./played.js";

/** @typedef {import("../ui/dialog.js").Modal} Modal */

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
 * @param {App} app
 * @param {Modal} modal
 * @param {HistoryRow} row
 * @param {boolean} noFlags
 */
function gameItem({ finished, screens, starter }, modal, row, noFlags) {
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
  const outcome = element("b", { class: `outcome ${row.outcome}` }, OUTCOMES[row.outcome]());
  return element(
    "li",
    {},
    element(
      "div",
      {},
      element(
        "p",
        {},
        outcome,
        verbatim(" "),
        dotted(say(row.title), ...howItCounts(row)),
        verbatim(" "),
        noFlags && noFlagsBadge(),
      ),
      element("p", { class: "note" }, figures(row)),
      row.outcome === "left" &&
        !row.practice &&
        element("p", { class: "note" }, t("If you watch it first, it carries on as practice.")),
    ),
    actions(
      row.outcome === "left" && button(t("Carry on"), carryOn, "primary"),
      button(t("Replay"), watch("replay")),
      row.has_proof && button(t("Proof"), watch("proof")),
      button(t("Retry"), retry),
      row.outcome === "won" && button(t("Race"), race),
      iconButton("share", t("Share"), share),
    ),
  );
}

/**
 * @param {App} app
 * @param {Modal} modal
 * @param {StatsView} stats
 */
export async function historyTab(app, modal, stats) {
  /** @type {Omit<Args<"history_csv">, "load">} */
  const filter = { level: "", kind: "" };
  let page = 0;
  const list = element("div");
  const where = element("span", { role: "status" });
  const newer = iconButton("back", t("Newer games"), () => change({}, page - 1));
  const older = iconButton("next", t("Older games"), () => change({}, page + 1));

  /**
   * @param {Partial<typeof filter>} changes
   * @param {number} [toPage]
   */
  function change(changes, toPage = 0) {
    Object.assign(filter, changes);
    page = toPage;
    fill(where, t("Loading…"));
    return modal.attempt(async () => show(await app.history.ask("history", { ...filter, page })));
  }

  /** @param {HistoryPage} found */
  async function show({ games, pages, total }) {
    const wins = await playedGames(
      app,
      games.filter(({ outcome }) => outcome === "won"),
    );
    const items = games.map((row) => gameItem(app, modal, row, Boolean(wins.get(row.id)?.clicks.no_flags)));
    fill(
      list,
      items.length
        ? element("ul", { class: "games" }, ...items)
        : element("p", { class: "empty" }, t("No game matches.")),
    );
    fill(where, total > 0 && t("Page {page} of {pages}. Games: {total:,}", { page: page + 1, pages, total }));
    newer.disabled = page === 0;
    older.disabled = page + 1 >= pages;
  }

  async function exportCsv() {
    download("minesweeper-history.csv", [await app.history.ask("history_csv", filter)], "text/csv");
  }

  // The first page comes with the stats, so that no result has to be read.
  await show(stats.latest);
  if (!stats.latest.total) {
    return element("p", { class: "empty" }, t("No games yet. Each one that you finish appears here, ready to replay."));
  }
  /** @type {[string, Words][]} */
  const levels = stats.levels.map(([level, title]) => [level, say(title)]);
  /** @type {[typeof filter.kind, Words][]} */
  const kinds = [
    ["", t("All kinds")],
    ["no-guess", t("No-guess")],
    ["easy", say(GRADES.easy)],
    ["tricky", say(GRADES.tricky)],
    ["deep", say(GRADES.deep)],
    ["classic", t("Classic")],
    ["daily", t("Daily")],
  ];
  const filters = element(
    "div",
    { class: "filters" },
    dropdown(t("Level"), [["", t("All levels")], ...levels], filter.level, (level) => change({ level })),
    dropdown(t("Kind"), kinds, filter.kind, (kind) => change({ kind })),
    button(t("Export CSV"), () => modal.attempt(exportCsv)),
  );
  return element("div", {}, filters, list, element("div", { class: "pager" }, newer, where, older));
}
