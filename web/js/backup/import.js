// Imports a backup: reads the file, has the engine check all of it, and only then stores it.

import { sentences, t } from "../i18n.js";
import { isFull } from "../storage/database.js";
import { isNewer, migrate } from "../storage/migrations.js";
import { askToPersist, noteBackup } from "../storage/persistence.js";
import { BATCH } from "../storage/records.js";
import { importSettings } from "../storage/settings.js";
import { Problem, wordsFor } from "../ui/errors.js";
import { randomHex } from "../ui/random.js";
import { readBackupFile } from "./file.js";
import { LISTS, mergeBackup } from "./merge.js";

/**
 * @param {App} app
 * @param {File} file
 * @param {(share: number) => void} onProgress It may throw to stop the import, which then changes nothing.
 * @returns {Promise<Message>} what was done
 */
export async function importBackup(app, file, onProgress) {
  const { plan, settings, current } = await checkAndStore(app, file, onProgress).catch((error) => {
    const cause = isFull(error)
      ? t("Storage is full. Free some space on this device, then try again.")
      : wordsFor(error);
    throw new Problem(sentences(cause, t("Nothing was changed.")));
  });
  importSettings(settings);
  app.records.changed.send({ isOurs: true });
  askToPersist();
  noteBackup(await app.engine.ask("count_records", {}));
  const update = await app.queue.run(async () => {
    await app.tabs.catchUp();
    const seen_there = plan.seen_there[app.game.view?.board ?? ""] ?? null;
    return app.game.insist("import_game", { save: current?.save ?? null, seen_there, game_id: randomHex() });
  });
  const reopened = update?.reopened ? update.view.id : null;
  const report = await app.engine.ask("report_import", { news: plan.news, fate: update?.fate ?? null, reopened });
  app.history.stats().catch(console.warn); // Whatever asks for the stats next waits for this, or counts again.
  app.engine.ask("count_training", {}).catch(console.warn);
  return report;
}

/**
 * Each stage has a share of the progress that is near its share of the time.
 * @param {App} app
 * @param {File} file
 * @param {(share: number) => void} onProgress
 */
async function checkAndStore(app, file, onProgress) {
  const backup = await readBackupFile(file, (share) => onProgress(0.08 * share));
  const emptied = LISTS.filter((name) => Array.isArray(backup[name])).map((name) => [name, []]);
  const contents = await app.engine.ask("check_backup", { head: { ...backup, ...Object.fromEntries(emptied) } });
  const settings = await checkedSettings(app, contents.settings);
  for (const [stage, name] of LISTS.entries()) {
    const list = backup[name] ?? [];
    for (let start = 0; start < list.length; start += BATCH[name]) {
      onProgress(0.08 + (0.12 * (stage + start / list.length)) / LISTS.length);
      const records = list.slice(start, start + BATCH[name]);
      contents[name].push(...(await app.engine.ask("check_records", { name, records, start })));
    }
  }
  const plan = await mergeBackup(app, backup, contents, (share) => onProgress(0.2 + 0.8 * share));
  return { plan, settings, current: contents.current };
}

/**
 * @param {App} app
 * @param {unknown} stored
 */
async function checkedSettings({ engine, offline }, stored) {
  if (isNewer("settings", stored)) {
    offline.seekUpdate();
    throw new Problem(t("The backup’s settings come from a newer release of the game."));
  }
  const settings = migrate("settings", stored ?? {});
  if (!settings) throw new Problem(t("The backup’s settings are damaged."));
  await engine.ask("check_settings", { stored: settings });
  return settings;
}
