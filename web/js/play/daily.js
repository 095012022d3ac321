// The Daily around the board: whether today's is done, and a word when the one in play is another day's.

import { localDate } from "../engine/client.js";
import { languageChanged, t } from "../i18n.js";
import { byId, offerRow } from "../ui/dom.js";

/** @param {Pick<App, "game" | "history" | "panel" | "starter">} app */
export function followDaily({ game, history, panel, starter }) {
  /** @type {Today | undefined} */
  let today;
  /** @type {Words | null} */
  let shown = null;
  let date = localDate();

  function drawDay() {
    const text = today && game.day ? otherDay(game.day, today) : null;
    if (text === shown) return;
    shown = text;
    panel.showDay(text && offerRow(text, t("Today’s"), () => starter.start({ text: "daily" })));
  }

  history.counted.listen((stats) => {
    ({ today } = stats);
    const button = byId("daily");
    button.dataset.today = today.done ?? "waiting";
    button.title = today.done ? t("Today’s Daily is done") : t("Today’s Daily is waiting");
    drawDay();
  });
  game.changed.listen(({ isNewGame, isOurs, before }) => {
    if (!isNewGame) return;
    drawDay();
    // A tab that was hidden may have missed whole games.
    if (before && !isOurs) history.stats().catch(console.warn);
  });
  // The week may begin on another day. All that shows the stats is then drawn anew.
  languageChanged.listen(() => history.stats().catch(console.warn));
  // Not one long timer: it would stand still while the device sleeps, and miss a change of time zone.
  setInterval(() => {
    if (date === localDate()) return;
    date = localDate();
    history.stats().catch(console.warn);
  }, 1000);
}

/**
 * @param {string} day
 * @param {Today} today
 */
function otherDay(day, { date, yesterday }) {
  if (day === date) return null;
  if (day > date) return t("A future Daily is practice, now and on its day.");
  return day === yesterday ? t("This is yesterday’s Daily.") : t("This is an earlier day’s Daily.");
}
