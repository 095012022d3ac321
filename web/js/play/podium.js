// The player's three best times on the level in play, in whatever room the panel has left.

import { button, element } from "../ui/dom.js";
import { NO_FIGURE } from "../ui/labels.js";
import { numeral, t } from "../words.js";

const PLACES = [1, 2, 3];

/** @param {Pick<App, "game" | "history" | "panel" | "screens">} app */
export function showPodium({ game, history, panel, screens }) {
  /** @type {StatsRowView[] | undefined} */
  let rows;

  /** @param {BestTime[]} best @param {number} rank */
  function place(best, rank) {
    const win = best.at(rank - 1);
    const time = win ? t("{seconds:.1f} s", { seconds: win.time / 1000 }) : NO_FIGURE;
    const attributes = { class: win && "taken", "aria-current": win && win.id === game.view?.id && "true" };
    return element("li", attributes, element("span", { class: "rank" }, numeral(rank)), element("b", {}, time));
  }

  function draw() {
    const { view, row } = game;
    if (!rows || !view || !row) return panel.showFoot(null);
    const stats = rows.find(({ key }) => key === row);
    const best = stats?.best ?? [];
    const heading = element("h2", {}, t("Your best times: {level}", { level: stats?.title ?? view.level_title }));
    const all = best.length > 0 && button(t("See all"), () => screens.open("records", "best"), "quiet");
    const places = element("ol", {}, ...PLACES.map((rank) => place(best, rank)));
    panel.showFoot(element("div", { class: "podium" }, heading, all, places));
  }

  history.counted.listen((stats) => {
    ({ rows } = stats);
    draw();
  });
  game.changed.listen(({ isNewGame }) => isNewGame && draw());
}
