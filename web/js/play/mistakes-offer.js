// After a game: it is studied for the trainer, and what it holds to practise is offered.

import { plural, t } from "../i18n.js";
import { button } from "../ui/dom.js";
import { isCancel } from "../ui/errors.js";

/**
 * The button is there from the first, so that no other moves when the study is done.
 * @param {Pick<App, "engine" | "training" | "screens">} app
 * @param {Save} save
 */
export function mistakesOffer({ engine, training, screens }, save) {
  /** @type {Mistake[]} */
  let mistakes = [];
  const offer = button(t("Drill mistakes"), () => screens.open("trainer", { mistakes }), "to-drills");
  offer.disabled = true;

  /**
   * The next game does not wait for this. The trainer studies any game that was missed.
   * @param {AbortSignal} until
   */
  async function study(until) {
    try {
      const record = await engine.ask("study_game", { save, ended: null }, { signal: until });
      await training.add(record);
      if (record.deed.kind === "study") ({ mistakes } = record.deed);
    } catch (error) {
      if (isCancel(error)) return;
      throw error;
    }
    const count = mistakes.length;
    offer.disabled = !count;
    offer.title = count
      ? plural("{count} mistake to drill", "{count} mistakes to drill", { count })
      : t("No mistakes to drill");
  }

  return { offer, study };
}
