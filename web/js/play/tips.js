// A line of advice beside the board, for as long as a player is likely to need it.

import { SYMBOLS } from "../generated/constants.js";
import { settings } from "../storage/settings.js";
import { element } from "../ui/dom.js";
import { say, sentences, t } from "../words.js";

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

/** @param {Pick<App, "game" | "board" | "panel">} app */
export function giveTips({ game, board, panel }) {
  game.changed.listen(({ update: { view, point_to_start, hint, luck, played } }) => {
    if (luck && played !== undefined) {
      panel.show("tip", element("p", { class: "tip urgent" }, say(luck)));
      return board.flash(played, "pointing");
    }
    if (point_to_start) {
      panel.show("tip", element("p", { class: "tip urgent" }, t("Begin at the marked cell: it is safe.")));
      board.goTo(view.picture.indexOf(SYMBOLS.start));
      return board.flash(board.cursor, "pointing");
    }
    const tip = !hint && tipFor(view);
    panel.show("tip", tip ? element("p", { class: "tip" }, tip) : null);
  });
}
