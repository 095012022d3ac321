// The table of stats, by level.

import { inContext, numeral, say, seconds, t } from "../i18n.js";
import { choose } from "../ui/dialog.js";
import { actions, button, element } from "../ui/dom.js";
import { NO_FIGURE } from "../ui/labels.js";

/**
 * @param {StatsRowView} row
 * @param {Words[]} names of its figures
 */
function line({ title, played, win_percent, streak, best_streak, best_time, average_time }, names) {
  const figures = [
    numeral(played, 0, true),
    win_percent === null ? NO_FIGURE : t("{percent}%", { percent: win_percent }),
    numeral(streak),
    numeral(best_streak),
    ...[best_time, average_time].map((time) => (time === null ? NO_FIGURE : seconds(time))),
  ];
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, say(title)),
    ...figures.map((text, index) => element("td", { "data-name": names[index] }, text)),
  );
}

/**
 * @param {App} app
 * @param {import("../ui/dialog.js").Modal} modal
 * @param {StatsView} stats
 * @param {() => void} onReset
 */
export function statsTab({ history, finished }, modal, { rows, newer }, onReset) {
  async function reset() {
    const warning = t("Every result and replay in this browser will be deleted. Only a backup can bring them back.");
    if (!(await choose(t("Reset all stats?"), [warning], { reset: t("Delete them") }))) return;
    await finished.reset();
    history.forget();
    onReset();
  }

  const columns = [
    t("Played"),
    inContext("a share of games", "Won"),
    t("Streak"),
    t("Best streak"),
    t("Best time"),
    t("Average"),
  ];
  const head = element("tr", {}, ...[t("Level"), ...columns].map((name) => element("th", { scope: "col" }, name)));
  const table = element(
    "table",
    { class: "stats", "aria-label": t("Stats by level") },
    element("thead", {}, head),
    element("tbody", {}, ...rows.map((row) => line(row, columns))),
  );
  return element(
    "div",
    {},
    table,
    element(
      "p",
      { class: "note" },
      t("Practice games do not count. An assisted game sets no time and adds to no streak."),
    ),
    newer > 0 && element("p", { class: "note" }, t("Results that need a newer release: {newer}.", { newer })),
    actions(button(t("Reset stats"), () => modal.attempt(reset))),
  );
}
