// The daily and the endless puzzles on the first page of Puzzles, and the calendar.

import { dotted, numeral, plural, say, t } from "../i18n.js";
import { dayMark } from "../ui/badges.js";
import { calendar } from "../ui/calendar.js";
import { linkButton } from "../ui/controls.js";
import { dayWords } from "../ui/days.js";
import { html } from "../ui/html.js";

/** @param {PuzzleDay} day */
const dayLabel = ({ date, outcome }) => dotted(dayWords(date, { dateStyle: "full" }), say(outcome));

/** @param {PuzzleOffers} offers */
export function todaysPuzzle({ today, about_today, week, runs }) {
  const isSolved = today.standing !== null && today.standing !== "begun";
  const action = isSolved ? t("Result") : today.standing ? t("Carry on") : t("Solve it");
  const run = runs.run > 0 && plural("{count} day in a row", "{count} days in a row", { count: runs.run });
  const day = (/** @type {PuzzleDay} */ each) => {
    const face = [dayWords(each.date, { weekday: "narrow" }), dayMark(each.standing)];
    if (each.future) return html`<span class="future" aria-hidden="true">${face}</span>`;
    return html`<a href="#puzzle/${each.date}" aria-label=${dayLabel(each)} title=${dayLabel(each)}
      aria-current=${each.today && "date"}>${face}</a>`;
  };
  return html`<section class="todays paper">
    <div class="lead">
      <div>
        <h2>${t("Today’s puzzle")}</h2>
        <p>${dotted(dayWords(today.date, { weekday: "long" }), say(about_today))}</p>
      </div>
      ${linkButton(action, "puzzle", !isSolved && "primary")}
    </div>
    <div class="puzzle-week">${week.map(day)}</div>
    <div class="lead">
      <p class="note">${dotted(isSolved && say(today.outcome), run) || t("Pure logic, harder from Monday to Sunday.")}</p>
      ${linkButton(t("Calendar"), "puzzle/calendar", "quiet")}
    </div>
  </section>`;
}

/** @param {PuzzleOffers} offers */
export function endlessPuzzles({ difficulties, suggested, unfinished }) {
  const choice = (/** @type {number} */ difficulty) =>
    html`<a class="button" href="#puzzle/${difficulty}" ?data-suggested=${difficulty === suggested}
      aria-label=${t("Difficulty {difficulty} of {most}", { difficulty, most: difficulties.length })}
      >${numeral(difficulty)}</a>`;
  return html`<section class="endless paper">
    <div>
      <h2>${t("Endless puzzles")}</h2>
      <p>${t("Choose a difficulty. We suggest {difficulty}.", { difficulty: suggested })}</p>
    </div>
    <div class="difficulties">${difficulties.map(choice)}</div>
    ${unfinished.map(({ label, address }) => linkButton(say(label), address, "quiet"))}
  </section>`;
}

/** @param {import("./puzzle.js").Calendar} shown */
export function puzzleCalendar({ month, monthsBack, turnTo }) {
  return calendar(month, {
    monthsBack,
    turnTo,
    place: "puzzle",
    label: dayLabel,
    keys: [
      ["clean", t("No slips, no hints")],
      ["slips", t("With slips")],
      ["hints", t("With hints")],
      ["begun", t("Under way")],
    ],
    note: t("Only a puzzle that is solved on its day adds to your run."),
  });
}
