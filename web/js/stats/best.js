// The ten best times of a level, each with its replay.

import { dateWords, dotted, numeral, say, seconds, t } from "../i18n.js";
import { button, element, fill } from "../ui/dom.js";
import { dropdown } from "../ui/fields.js";
import { clicksApart, noFlagsBadge } from "../ui/labels.js";
import { playedGames } from "./played.js";

/**
 * @param {App} app
 * @param {import("../ui/dialog.js").Modal} modal
 * @param {StatsView} stats
 */
export async function bestTab(app, modal, { rows }) {
  const list = element("div");
  let chosen = rows.find(({ key }) => key === app.game.row) ?? rows[0];

  async function show() {
    const row = chosen;
    const games = await playedGames(app, row.best);
    if (row !== chosen) return;
    const items = row.best.map((win, index) => item(app, index + 1, win, games.get(win.id)));
    const advice = t("Win a game on this level, first try and without hints, and its time is kept here.");
    fill(list, items.length ? element("ol", { class: "games" }, ...items) : element("p", { class: "empty" }, advice));
  }

  await show();
  /** @type {[number, Words][]} */
  const levels = rows.map((row, index) => [index, say(row.title)]);
  const level = dropdown(t("Level"), levels, rows.indexOf(chosen), (index) => {
    chosen = rows[index];
    modal.attempt(show);
  });
  return element("div", {}, element("div", { class: "filters" }, level), list);
}

/**
 * @param {App} app
 * @param {number} rank
 * @param {BestTime} win
 * @param {import("./played.js").PlayedGame} [game]
 */
function item({ screens }, rank, { time, bbbv, ended }, game) {
  const about = dotted(
    t("3BV {bbbv}", { bbbv }),
    game?.rate ? t("{rate:.2f} 3BV/s", { rate: game.rate }) : null,
    dateWords(ended, { dateStyle: "medium" }),
  );
  return element(
    "li",
    { class: "ranked" },
    element("span", { class: "rank" }, numeral(rank)),
    element("p", { class: "lead" }, element("b", {}, seconds(time)), game?.clicks.no_flags && noFlagsBadge()),
    game && button(t("Replay"), () => screens.open("viewer", "replay", game.save)),
    element("p", { class: "note" }, about),
    game && element("p", { class: "note" }, t("Clicks: {clicks}", { clicks: clicksApart(game.clicks) })),
  );
}
