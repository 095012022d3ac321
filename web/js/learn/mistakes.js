// Drills from the player's own games.

import { PATTERNS } from "../generated/constants.js";
import { sentenceOf, sentences, t } from "../i18n.js";
import { button, element, fill } from "../ui/dom.js";
import { drillTask } from "./drills.js";
import { TaskScreen } from "./task-view.js";

/**
 * @param {Mistake[]} [ofGame] Those of one game. Without them, all that are due.
 * @returns {import("./trainer.js").Page}
 */
export const showMistakes = (ofGame) => async (trainer, until) => {
  const due = ofGame?.map((mistake) => ({ mistake, tries: 0 })) ?? (await trainer.standing()).due;
  if (!due.length) return trainer.home("practice");
  /** @param {number} index */
  const prepare = (index) => trainer.app.engine.ask("mistake_drill", due[index]);
  const first = await prepare(0);
  until.throwIfAborted();
  const screen = new TaskScreen(trainer, until);

  /**
   * @param {number} index
   * @param {MistakeView} drill
   */
  function present(index, { view, opening, pattern }) {
    trainer.name(opening ? t("From your games") : t("Drills"), "learn", "practice");
    const { mistake } = due[index];
    const place = t("{number} of {total}", { number: index + 1, total: due.length });
    const next =
      index + 1 < due.length
        ? button(t("Next"), () => trainer.attempt(() => onward(index + 1)))
        : button(t("Finish"), () => (ofGame ? trainer.modal.close() : trainer.home("practice")));
    fill(screen.bar, element("span", {}, place));
    screen.present(
      {
        view,
        opening: opening ?? drillTask(view),
        hasHint: true,
        async onMiss(time) {
          await trainer.record({ kind: "mistake", mistake, right: false, time });
          screen.offer(next);
        },
        async onSolved(time, wasMissed) {
          if (!wasMissed) await trainer.record({ kind: "mistake", mistake, right: true, time });
          const named = pattern && t("Pattern: {title}.", { title: PATTERNS[pattern] });
          screen.add(sentences(named, t("It comes back under Training until it is easy.")));
          next.className = "primary";
          screen.offer(screen.whyButton(), next);
        },
      },
      sentenceOf(place),
    );
  }

  /** @param {number} index */
  async function onward(index) {
    const drill = await prepare(index);
    if (!until.aborted) present(index, drill);
  }

  present(0, first);
};
