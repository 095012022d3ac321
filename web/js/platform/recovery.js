// Reading the stored game, and what becomes of one that cannot be read.

import { EngineError, isRefusal } from "../engine/client.js";
import { say, sentences, t } from "../i18n.js";
import { readTimer } from "../storage/timer.js";

/**
 * @param {App} app
 * @param {InPlay | null} current
 * @param {string} [timedId] The game that the timer is running for.
 * @returns {Promise<Update | null>}
 */
export async function resumeStored({ engine, store, clock, notices }, current, timedId) {
  const stored = await store.read().catch(() => undefined);
  if (!stored) return null;
  const { save } = stored;
  const elapsed = Math.max(readTimer(save).elapsed, timedId && save?.id === timedId ? clock.elapsed() : 0);
  try {
    return await engine.ask("resume", { current, save: save ?? null, elapsed }, { now: () => clock.now() });
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    if (isRefusal(error, "NewerFormatError")) store.yieldToNewer();
    else {
      await store.setAside("state", "game");
      const news = () => sentences(say(error.said), t("It has been set aside; your results are safe."));
      notices.show("damage", news, { warning: true, lasting: true });
    }
    return null;
  }
}
