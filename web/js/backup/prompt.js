// Once there is something to lose, the browser is asked to keep it, and the player is offered a backup.

import { t } from "../i18n.js";
import { askToPersist, backupCount, isPersisted, noteBackup } from "../storage/persistence.js";
import { settings } from "../storage/settings.js";

/** @param {App} app */
export function askToKeepGames({ game }) {
  game.changed.listen(({ update: { ended } }) => {
    if (ended?.result && ended.result.outcome !== "left") askToPersist();
  });
}

/**
 * Call this once the game is playable, because counting a long history would hold up the start's own reads.
 * @param {App} app
 */
export function promptForBackups({ engine, game, notices, screens }) {
  async function offerBackup() {
    const id = game.view?.id;
    const facts = { offered_at: backupCount(), has_won: settings.has_won, is_persisted: await isPersisted() };
    const count = await engine.ask("backup_due", facts);
    if (!count || id !== game.view?.id) return;
    const offer = { label: () => t("Save a backup"), action: () => screens.open("saveBackup") };
    // It stays due until the player answers it or plays on, so it outlives a closed tab or a change of game.
    notices.show("backup", () => t("Your games are kept only in this browser."), {
      offer,
      onGone: () => id === game.view?.id && noteBackup(count),
    });
  }

  game.changed.listen(({ isNewGame }) => isNewGame && offerBackup().catch(console.warn));
  offerBackup().catch(console.warn);
}
