// Writes the backup file. A damaged record would make an import refuse the whole file, so it is set aside instead.

import { localDate } from "../engine/client.js";
import { t } from "../i18n.js";
import { noteBackup } from "../storage/persistence.js";
import { exportSettings } from "../storage/settings.js";
import { shownBy } from "../storage/writes.js";
import { download } from "../ui/download.js";
import { Problem } from "../ui/errors.js";
import { allSeen } from "./merge.js";

/**
 * @param {App} app
 * @returns {Promise<void>}
 */
export async function saveBackup(app) {
  const gzipped = new Blob(await backupText(app)).stream().pipeThrough(new CompressionStream("gzip"));
  download(`minesweeper-backup-${localDate()}.json.gz`, [await new Response(gzipped).blob()], "application/gzip");
  if (!(await app.store.connection()))
    throw new Problem(t("Storage cannot be read, so that backup holds only this visit’s games."));
  app.notices.withdraw("backup");
  noteBackup(await app.finished.countRecords());
}

/**
 * Returns the file's JSON in pieces, as it may not fit in one string.
 * @param {App} app
 */
async function backupText({ engine, store, finished, training, history, game, clock }) {
  await history.recount(); // This sets the damaged results aside.
  const current = game.playing && game.save ? { ...game.save, elapsed: clock.elapsed() } : null;
  const [results, saves] = [/** @type {Result[]} */ ([]), /** @type {Save[]} */ ([])];
  for await (const batch of finished.all("results")) results.push(...batch);
  for await (const records of finished.all("games")) {
    const damaged = (await engine.ask("damaged_records", { name: "games", records })).map((index) => records[index].id);
    await finished.setAside("games", damaged);
    saves.push(...records.filter(({ id }) => !damaged.includes(id)));
  }
  const records = await training.all();
  const trained = await training.setAside(records, await engine.ask("damaged_records", { name: "training", records }));

  const transaction = (await store.connection())?.transaction(["seen"]);
  const head = await engine.ask("backup_head", {
    settings: exportSettings(),
    current,
    seen: { ...(transaction && (await allSeen(transaction))), ...Object.fromEntries(store.unsaved.flatMap(shownBy)) },
    results: results.map(({ id, board, outcome }) => ({ id, board, outcome })),
  });
  const lists = Object.entries({ results, games: saves, training: trained }).flatMap(listText);
  return [JSON.stringify(head).slice(0, -1), ...lists, "}\n"];
}

/** @param {[name: string, records: object[]]} member */
function listText([name, records]) {
  return [`,"${name}":[`, ...records.map((record, index) => (index ? "," : "") + JSON.stringify(record)), "]"];
}
