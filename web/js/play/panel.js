// The small parts of the panel beside the board: the ways back to left games, a word on the Daily and the puzzle, and a tip.

import { SYMBOLS } from "../generated/constants.js";
import { say, sentences, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { button, icon, primaryButton } from "../ui/controls.js";
import { html, keyed } from "../ui/html.js";

const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

/** @type {(text: Words, label: Words, action: () => unknown) => unknown} */
const offerRow = (text, label, action) => keyed(text, html`<div><p>${text}</p>${primaryButton(label, action)}</div>`);

/** @param {App} app */
export function leftGames({ game, starter }) {
  const { undo, offers = [] } = game.update?.visit ?? {};
  return [
    undo && offerRow(say(undo.text), t("Undo"), () => starter.undo()),
    offers.map(({ id, text }) => offerRow(say(text), t("Carry on"), () => starter.returnTo(id))),
  ];
}

/**
 * It stands beside the game's name, where a result cannot push it out of view.
 * @param {App} app
 */
export function nextLessonButton({ starter }) {
  return starter.nextLesson?.isDue && button(t("Next lesson"), () => starter.openNextLesson(), { style: "invite" });
}

/**
 * @param {App} app
 * @param {StatsView | null} stats
 */
export function otherDay({ game: { day }, starter }, stats) {
  if (!day || !stats || day === stats.today.date) return null;
  const past = day === stats.today.yesterday ? t("This is yesterday’s Daily.") : t("This is an earlier day’s Daily.");
  const text = day > stats.today.date ? t("A future Daily is practice, now and on its day.") : past;
  return offerRow(text, t("Today’s"), () => starter.start({ text: "daily" }));
}

export const puzzleLine = () => html`<a href="#puzzle">${icon("puzzle")}${t("Today’s puzzle is waiting")}</a>`;

/** @param {Update} update */
export function tip({ view, point_to_start, hint, luck, remark }) {
  const urgent = luck ? say(luck) : point_to_start && t("Begin at the marked cell: it is safe.");
  const text = urgent || (remark ? say(remark) : !hint && advice(view));
  return text && html`<p class=${urgent ? "tip urgent" : "tip"}>${text}</p>`;
}

/** @param {View} view */
function advice({ state, picture, kind, no_guess }) {
  if (state === "ready") {
    const begin = picture.includes(SYMBOLS.start) ? t("Open the marked cell to begin.") : t("Open any cell to begin.");
    return sentences(begin, !no_guess && kind !== "layout" && t("You may have to guess."));
  }
  const isNewcomer = !settings.has_won && settings.mode === "shovel" && !picture.includes(SYMBOLS.flag);
  if (state !== "playing" || !isNewcomer) return null;
  return IS_TOUCH ? t("To flag a mine, press and hold it.") : t("To flag a mine, right-click it.");
}
