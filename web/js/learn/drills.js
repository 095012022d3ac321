// Rated drills, one after another.

import { PATTERNS, SYMBOLS } from "../generated/constants.js";
import { sentenceOf, sentences, t, verbatim } from "../i18n.js";
import { announce, button, element, fill, iconButton } from "../ui/dom.js";
import { randomHex } from "../ui/random.js";
import { addressOf, send } from "../ui/sending.js";
import { TaskScreen } from "./task-view.js";

/** @param {TaskView} view */
export function drillTask({ task, picture }) {
  return sentences(
    task.is_counted
      ? t("Mark every safe cell and every mine that the numbers and the mine count prove.")
      : t("Mark every safe cell and every mine that the numbers prove."),
    picture.includes(SYMBOLS.flag) && t("The flags are right."),
  );
}

/**
 * It is made while the player thinks.
 * @param {App} app
 * @param {number} strength
 * @param {Pattern | null} pattern
 * @param {AbortSignal} signal
 */
export function prepareDrill({ engine }, strength, pattern, signal) {
  const made = engine.ask("pick_drill", { strength, pattern, entropy: randomHex() }, { signal });
  made.catch(() => {}); // It is thrown if its turn comes.
  return made;
}

/** @typedef {import("./trainer.js").Page} Page */

/**
 * @param {{name?: string | null, pattern?: Pattern | null, review?: {rest: string[], after: Page}}} wish
 *   The first drill's name, or the pattern of all. A `review` names the drills that follow, and the page after them.
 * @returns {Page}
 */
export const showDrills =
  ({ name = null, pattern = null, review }) =>
  async (trainer, until) => {
    const { app } = trainer;
    let { rating, unrated, drills } = await trainer.standing();
    const tried = new Set(unrated);
    const rest = [...(review?.rest ?? [])];
    const first = await (name === null
      ? prepareDrill(app, rating.value, pattern, until)
      : app.engine.ask("drill", { text: name }, { signal: until }));
    until.throwIfAborted();
    const screen = new TaskScreen(trainer, until);

    /**
     * @param {DrillView} drill
     * @param {number} [change]
     */
    function drawBar(drill, change = 0) {
      const sharing = () => {
        const title = t("Minesweeper drill #{name}", { name: verbatim(drill.name) });
        return send({ title, text: title, url: addressOf(`drill/${drill.name}`) }, screen.status).then(() =>
          announce(verbatim(screen.status.textContent)),
        );
      };
      const moved =
        change !== 0 &&
        element(
          "b",
          { class: change > 0 ? "right" : "wrong" },
          change > 0 ? t("+{change}", { change }) : t("−{change}", { change: -change }),
        );
      fill(
        screen.bar,
        element("span", {}, t("Rating {rating}", { rating: Math.round(rating.value) })),
        moved,
        iconButton("share", t("Share this drill"), sharing),
      );
    }

    /** @param {DrillView} drill */
    function present(drill) {
      const { name, difficulty, view } = drill;
      const isRated = !tried.has(name);
      const isFirstEver = isRated && drills++ === 0;
      tried.add(name);
      const title = t("Drill #{name}", { name: verbatim(name) });
      trainer.name(title, `drill/${name}`, "practice");
      drawBar(drill);
      const ratings = isRated
        ? app.engine.ask("ratings_after", { rating, difficulty })
        : Promise.resolve([rating, rating]);
      const following = ratings.then((both) =>
        review ? [] : both.map(({ value }) => prepareDrill(app, value, pattern, until)),
      );
      let isRight = false;
      const next = button(review && !rest.length ? t("Finish") : t("Next"), () => trainer.attempt(onward), "primary");

      async function onward() {
        next.disabled = true;
        const text = rest.shift();
        if (review && !text) return trainer.go(review.after);
        const drill = await (text
          ? app.engine.ask("drill", { text }, { signal: until })
          : (await following)[Number(isRight)]);
        if (!until.aborted) present(drill);
      }

      /**
       * @param {boolean} right
       * @param {number} time
       */
      async function answer(right, time) {
        const before = Math.round(rating.value);
        isRight = right;
        if (isRated) await trainer.record({ kind: "drill", name, pattern: drill.pattern, difficulty, right, time });
        rating = (await ratings)[Number(right)];
        drawBar(drill, Math.round(rating.value) - before);
      }

      screen.present(
        {
          view,
          opening: sentences(
            drillTask(view),
            isFirstEver && t("Your rating rises and falls with your answers, and picks the next drill."),
            !isRated && t("You have tried this drill, so it is not rated."),
          ),
          hasHint: true,
          isUncounted: !isRated,
          async onMiss(time) {
            await answer(false, time);
            next.className = "";
            screen.offer(next);
          },
          async onSolved(time, wasMissed) {
            if (!wasMissed) await answer(true, time);
            const named = t("Pattern: {title}.", { title: PATTERNS[drill.pattern] });
            screen.add(named);
            next.className = "primary";
            screen.offer(screen.whyButton(), next);
            announce(
              sentences(
                verbatim(screen.status.textContent),
                named,
                t("Rating {rating}.", { rating: Math.round(rating.value) }),
              ),
            );
          },
        },
        sentenceOf(title),
      );
    }

    present(first);
  };
