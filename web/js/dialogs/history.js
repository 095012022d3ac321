// Every finished game, newest first.

import { actions, button, element, fill, iconButton } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { dropdown } from "../ui/fields.js";

/** @typedef {{id: string, ended: number, outcome: string, title: string, figures: string, labels: string[], has_proof: boolean}} Row */

/** @type {[string, string][]} */
const KINDS = [
  ["", "All kinds"],
  ["no-guess", "No-guess"],
  ["classic", "Classic"],
  ["daily", "Daily"],
];

/** @param {import("../app.js").App} app @param {import("../ui/dialog.js").Modal} modal @param {Row} row */
function gameItem(app, modal, row) {
  /** @param {(save: Save) => unknown} use */
  const withSave = (use) => () =>
    modal.attempt(async () => {
      const save = await app.archive.game(row.id);
      if (!save) throw new Error("This game’s moves are not stored.");
      await use(save);
    });
  /** @param {boolean} race */
  const retry = (race) =>
    withSave(async (save) => {
      await modal.close();
      app.starter.retry(save, race);
    });
  const when = new Date(row.ended).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const outcome = element("b", { class: `outcome ${row.outcome}` }, row.outcome);
  return element(
    "li",
    {},
    element(
      "div",
      {},
      element("p", {}, outcome, ` ${[row.title, ...row.labels].join(" · ")}`),
      element("p", { class: "note" }, `${row.figures} · ${when}`),
    ),
    actions(
      button("Replay", withSave(app.watch)),
      row.has_proof &&
        button(
          "Proof",
          withSave((save) => app.watch(save, "proof")),
        ),
      button("Retry", retry(false)),
      row.outcome === "won" && button("Race", retry(true)),
      iconButton(
        "share",
        "Share",
        withSave((save) => app.screens.open("share", save)),
      ),
    ),
  );
}

/** @param {import("../app.js").App} app @param {import("../ui/dialog.js").Modal} modal */
export async function historyTab(app, modal) {
  const filter = { level: "", kind: "" };
  let page = 0;
  const list = element("div");
  const where = element("span", { role: "status" });
  const newer = iconButton("back", "Newer games", () => change({}, page - 1));
  const older = iconButton("next", "Older games", () => change({}, page + 1));

  /** @param {Partial<typeof filter>} changes @param {number} [toPage] */
  function change(changes, toPage = 0) {
    Object.assign(filter, changes);
    page = toPage;
    return modal.attempt(show);
  }

  async function show() {
    /** @type {{levels: [string, string][], total: number, pages: number, games: Row[]}} */
    const found = await app.engine.ask("history", { ...filter, page });
    const items = found.games.map((row) => gameItem(app, modal, row));
    fill(
      list,
      items.length ? element("ul", { class: "games" }, ...items) : element("p", { class: "empty" }, "No game matches."),
    );
    fill(where, found.total > 0 && `Page ${page + 1} of ${found.pages}. Games: ${found.total.toLocaleString()}`);
    newer.disabled = page === 0;
    older.disabled = page + 1 >= found.pages;
    return found;
  }

  const { levels, total } = await show();
  if (!total)
    return element("p", { class: "empty" }, "No games yet. Each one that you finish appears here, ready to replay.");
  const exportCsv = async () => download("minesweeper-history.csv", [await app.engine.ask("csv", filter)], "text/csv");
  const filters = element(
    "div",
    { class: "filters" },
    dropdown("Level", [["", "All levels"], ...levels], "", (level) => change({ level })),
    dropdown("Kind", KINDS, "", (kind) => change({ kind })),
    button("Export CSV", () => modal.attempt(exportCsv)),
  );
  return element("div", {}, filters, list, element("div", { class: "pager" }, newer, where, older));
}
