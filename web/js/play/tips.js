// A line of advice beside the board, for as long as a player is likely to need it.

import { SYMBOLS } from "../generated/constants.js";
import { languageChanged, say, sentences, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { element } from "../ui/dom.js";

const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

/** @param {View} view */
function tipFor({ state, picture, kind }) {
  if (state === "ready") {
    const begin = picture.includes(SYMBOLS.start) ? t("Open the marked cell to begin.") : t("Open any cell to begin.");
    return sentences(begin, kind === "classic" && t("You may have to guess."));
  }
  // Until the first flag of a player who has yet to win.
  if (state !== "playing" || settings.has_won || settings.mode !== "shovel" || picture.includes(SYMBOLS.flag))
    return null;
  return IS_TOUCH ? t("To flag a mine, press and hold it.") : t("To flag a mine, right-click it.");
}

/** @param {Update} update */
function tipLine({ view, point_to_start, hint, luck, played }) {
  const urgent =
    luck && played !== undefined ? say(luck) : point_to_start && t("Begin at the marked cell: it is safe.");
  const tip = urgent || (!hint && tipFor(view));
  return tip ? element("p", { class: urgent ? "tip urgent" : "tip" }, tip) : null;
}

/** @param {Pick<App, "game" | "board" | "panel">} app */
export function giveTips({ game, board, panel }) {
  /** @type {Update | undefined} */
  let latest;
  languageChanged.listen(() => latest && panel.show("tip", tipLine(latest)));
  game.changed.listen(({ update }) => {
    latest = update;
    panel.show("tip", tipLine(update));
    if (update.luck && update.played !== undefined) board.flash(update.played, "pointing");
    else if (update.point_to_start) {
      board.goTo(update.view.picture.indexOf(SYMBOLS.start));
      board.flash(board.cursor, "pointing");
    }
  });
}
