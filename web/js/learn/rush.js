// The rush: drills against the clock.

import { plural, sentences, t, verbatim } from "../i18n.js";
import { Clock } from "../shell/clock.js";
import { actions, announce, button, element, fill, setText } from "../ui/dom.js";
import { randomHex } from "../ui/random.js";
import { drillTask, prepareDrill, showDrills } from "./drills.js";
import { TaskScreen } from "./task-view.js";

/** @typedef {import("./trainer.js").Page} Page */

const TICK = 100; // ms

/**
 * @param {import("./trainer.js").Trainer} trainer
 * @param {AbortSignal} until
 */
export async function showRush(trainer, until) {
  const { best_rush, last_rush } = await trainer.standing();
  until.throwIfAborted();
  trainer.name(t("Three-minute rush"), "learn", "practice");
  const start = button(t("Start"), () => trainer.go(run(best_rush)), "primary");
  const rules = t(
    "Solve as many drills as you can in three minutes. Each is a little harder than the last. A wrong mark loses its drill, and ten seconds.",
  );
  const best = best_rush > 0 && element("p", {}, t("Best score {best_rush}", { best_rush }));
  const last = last_rush && element("p", {}, t("Your last rush: {score}", last_rush));
  const misses = missList(trainer, last_rush?.missed ?? []);
  fill(
    trainer.modal.body,
    element("div", { class: "summary" }, element("p", {}, rules), best, actions(start), last, ...misses),
  );
  start.focus();
  announce(rules);
}

/**
 * @param {number} best
 * @returns {Page}
 */
const run = (best) => async (trainer, until) => {
  const { app } = trainer;
  /** @type {boolean[]} */
  const answers = [];
  /** @type {string[]} */
  const missed = [];
  /** @type {string | undefined} The record of the rush so far. */
  let stored;
  let rush = await app.engine.ask("rush", { answers });
  const first = await prepareDrill(app, rush.strength, null, until);
  until.throwIfAborted();
  const screen = new TaskScreen(trainer, until);
  const watch = new Clock(until);
  const [clock, score] = [element("b", { role: "timer" }), element("span")];
  fill(screen.bar, clock, score);

  function tick() {
    const left = Math.ceil((rush.ends - watch.now()) / 1000);
    if (left <= 0) return trainer.go(showScore(rush.score, best, missed));
    const seconds = verbatim(String(left % 60).padStart(2, "0"));
    setText(clock, t("{minutes}:{seconds}", { minutes: Math.floor(left / 60), seconds }));
    setText(score, t("Score {score}", rush));
  }

  /**
   * @param {DrillView} drill
   * @param {MaybeWords} [lead]
   */
  function present(drill, lead) {
    const following = prepareDrill(app, rush.strength, null, until);
    /** @param {boolean} right */
    async function answer(right) {
      answers.push(right);
      const after = await app.engine.ask("rush", { answers });
      until.throwIfAborted();
      rush = after;
      if (!right) missed.push(drill.name);
      // However it ends, a reload too, its score stands.
      const ids = { id: randomHex(), outdated: stored };
      stored = ids.id;
      await trainer.record({ kind: "rush", score: rush.score, missed: [...missed] }, ids);
      const next = await following;
      until.throwIfAborted();
      tick();
      until.throwIfAborted();
      const outcome = right ? t("The last one was right.") : t("The last one was wrong: ten seconds off.");
      present(next, sentences(outcome, t("{time} left.", { time: verbatim(clock.textContent) })));
      screen.tell(outcome, right ? "right" : "wrong");
    }
    screen.present(
      {
        view: drill.view,
        opening: drillTask(drill.view),
        isHurried: true,
        onMiss: () => answer(false),
        onSolved: () => answer(true),
      },
      lead,
    );
  }

  const timer = setInterval(tick, TICK);
  until.addEventListener("abort", () => clearInterval(timer));
  tick();
  present(first);
};

/**
 * @param {number} score
 * @param {number} best Before this rush.
 * @param {string[]} missed Names.
 * @returns {Page}
 */
const showScore = (score, best, missed) => (trainer) => {
  const solved = plural("Time is up. You solved {count} drill.", "Time is up. You solved {count} drills.", {
    count: score,
  });
  const compared = score > best ? t("That is your best score!") : best > 0 && t("Your best is {best}.", { best });
  const heading = element("h3", { tabindex: -1 }, solved);
  const again = button(t("Rush again"), () => trainer.go(run(Math.max(score, best))), "primary");
  const summary = element(
    "div",
    { class: "summary" },
    heading,
    compared && element("p", {}, compared),
    ...missList(trainer, missed),
    actions(again),
  );
  fill(trainer.modal.body, summary);
  // Not a button, as a hand may still be marking cells.
  heading.focus();
  announce(sentences(solved, compared));
};

/**
 * Each leads on through the others, and back to the rush.
 * @param {import("./trainer.js").Trainer} trainer
 * @param {string[]} missed
 */
function missList(trainer, missed) {
  const reviews = missed.map((name, index) => {
    const review = { rest: [...missed.slice(index + 1), ...missed.slice(0, index)], after: showRush };
    return button(t("Drill #{name}", { name: verbatim(name) }), () => trainer.go(showDrills({ name, review })));
  });
  return missed.length ? [element("p", { class: "note" }, t("The ones you missed:")), actions(...reviews)] : [];
}
