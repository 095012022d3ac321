// What fills the room that the panel has left: the basics for a newcomer, and then the player's own records.

import { keepWorded, numeral, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { button, element, fill, icon } from "../ui/dom.js";
import { NO_FIGURE } from "../ui/labels.js";
import { weekBox } from "./week.js";

const PLACES = [1, 2, 3];

function basics() {
  /** @type {[Element, Words][]} */
  const lines = [
    [icon("shovel"), t("Open every cell that holds no mine.")],
    [element("b", { "aria-hidden": "true" }, numeral(2)), t("A number counts the mines around it.")],
    [icon("flag"), t("Flags help you keep track of mines.")],
  ];
  return element("ul", { class: "basics" }, ...lines.map(([sign, text]) => element("li", {}, sign, text)));
}

/**
 * @param {number} rank
 * @param {BestTime | undefined} win
 * @param {View} view
 */
function place(rank, win, view) {
  const time = win ? t("{seconds:.1f} s", { seconds: win.time / 1000 }) : NO_FIGURE;
  const attributes = { class: win && "taken", "aria-current": win?.id === view.id && "true" };
  return element("li", attributes, element("span", { class: "rank" }, numeral(rank)), element("b", {}, time));
}

/** @param {Pick<App, "game" | "history" | "panel" | "screens">} app */
export function fillFooter(app) {
  const { game, history, panel, screens } = app;
  const podium = element("div", { class: "podium" });
  const heading = element("h2");
  const week = element("div", { class: "this-week" }, heading, weekBox(app));
  /** @type {StatsRowView[] | undefined} */
  let rows;

  function draw() {
    const { view, row } = game;
    if (!rows || !view || !row) return panel.showFooter();
    if (!settings.has_won && !rows.some(({ best }) => best.length)) return panel.showFooter(basics());
    const stats = rows.find(({ key }) => key === row);
    const best = stats?.best ?? [];
    panel.showFooter(week, podium);
    fill(
      podium,
      element("h2", {}, t("Your best times: {level}", { level: stats?.title ?? view.level_title })),
      best.length > 0 && button(t("See all"), () => screens.open("stats", "best"), "quiet"),
      element("ol", {}, ...PLACES.map((rank) => place(rank, best[rank - 1], view))),
    );
  }

  keepWorded(() => {
    fill(heading, t("Your Daily"));
    draw();
  });
  history.counted.listen((stats) => {
    ({ rows } = stats);
    draw();
  });
  game.changed.listen(({ isNewGame }) => isNewGame && draw());
}
