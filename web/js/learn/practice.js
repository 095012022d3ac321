// The practice tab: drills, the rush, the player's mistakes, and how each pattern goes.

import { PATTERNS } from "../generated/constants.js";
import { dotted, plural, say, t } from "../i18n.js";
import { actions, button, element } from "../ui/dom.js";
import { NO_FIGURE } from "../ui/labels.js";
import { showDrills } from "./drills.js";
import { showLesson } from "./lesson.js";
import { showMistakes } from "./mistakes.js";
import { showRush } from "./rush.js";

/** @typedef {import("./trainer.js").Trainer} Trainer */

/**
 * @param {Trainer} trainer
 * @param {StandingView} standing
 */
export function practiceTab(trainer, standing) {
  const { rating, best_rush, due } = standing;
  /**
   * @param {Words} title
   * @param {Words} note
   * @param {import("./trainer.js").Page | false} page
   */
  function card(title, note, page) {
    const made = button(title, () => page && trainer.go(page));
    made.append(element("small", {}, note));
    made.disabled = !page;
    return made;
  }

  const analyze = () => trainer.modal.close().then(() => trainer.app.screens.open("analysis", {}));
  const analysis = button(t("Analysis board"), analyze);
  analysis.append(element("small", {}, t("Explains any position")));
  return element(
    "div",
    { class: "practice" },
    element(
      "div",
      { class: "ways" },
      card(t("Drills"), t("Rating {rating}", { rating: Math.round(rating.value) }), showDrills({})),
      card(t("Rush"), best_rush ? t("Best score {best_rush}", { best_rush }) : t("Three minutes"), showRush),
      card(t("From your games"), mistakesNote(standing), due.length > 0 && showMistakes()),
      analysis,
    ),
    element("h3", {}, t("Your patterns")),
    ...advice(trainer, standing),
    patternTable(trainer, standing),
    element(
      "p",
      { class: "note" },
      t("How often you were right, and how long that took. Press a pattern to drill it."),
    ),
  );
}

/** @param {StandingView} standing */
function mistakesNote({ due, days_to_next }) {
  if (due.length) return plural("{count} mistake to drill", "{count} mistakes to drill", { count: due.length });
  if (days_to_next === null) return t("Losses, lucky guesses and long waits");
  return plural("The next is due in {count} day", "The next is due in {count} days", { count: days_to_next });
}

/**
 * @param {Trainer} trainer
 * @param {StandingView} standing
 */
function advice(trainer, { weakest, games, games_lacking }) {
  if (!weakest) {
    const lack = plural(
      "Too few games to tell what to drill. Finish {count} more, without hints.",
      "Too few games to tell what to drill. Finish {count} more, without hints.",
      { count: Math.max(games_lacking, 1) },
    );
    return [element("p", {}, lack)];
  }
  const text = plural(
    "Drill next: {title}. It cost you the most in your last game.",
    "Drill next: {title}. It cost you the most in your last {count} games.",
    { title: PATTERNS[weakest], count: games },
  );
  const drill = button(t("Drill it"), () => trainer.go(showDrills({ pattern: weakest })), "primary");
  return [
    element("p", {}, text),
    actions(
      drill,
      button(t("Its lesson"), () => trainer.go(showLesson(weakest))),
    ),
  ];
}

/**
 * @param {Trainer} trainer
 * @param {StandingView} standing
 */
function patternTable(trainer, { patterns }) {
  const head = [t("Pattern"), t("In games"), t("In drills")].map((name) => element("th", { scope: "col" }, name));
  const rows = patterns.map(({ pattern, in_games, in_drills }) => {
    const drill = button(say(PATTERNS[pattern]), () => trainer.go(showDrills({ pattern })), "quiet");
    return element("tr", {}, element("th", { scope: "row" }, drill), skillCell(in_games), skillCell(in_drills));
  });
  return element(
    "table",
    { "aria-label": t("Your patterns") },
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...rows),
  );
}

/** @param {Skill | null} skill */
function skillCell(skill) {
  if (!skill) return element("td", {}, NO_FIGURE);
  const time = skill.time !== null && t("{seconds:.1f} s", { seconds: skill.time / 1000 });
  const met = plural("{count:,} time", "{count:,} times", { count: skill.met });
  return element("td", {}, dotted(t("{percent}%", { percent: skill.percent }), time), element("small", {}, met));
}
