// Writes the backup file. The engine writes its head, and says which records go into its lists.

import { localDate } from "../engine/client.js";
import { t } from "../i18n.js";
import { noteBackup } from "../storage/persistence.js";
import { exportSettings } from "../storage/settings.js";
import { download } from "../ui/download.js";
import { Problem } from "../ui/errors.js";
import { LISTS } from "./merge.js";

/**
 * @param {App} app
 * @returns {Promise<void>}
 */
export async function saveBackup(app) {
  // Storage may open or close while the records are read, so it is checked both before and after.
  const wasReadable = await app.store.connection();
  const gzipped = new Blob(await backupText(app)).stream().pipeThrough(new CompressionStream("gzip"));
  download(`minesweeper-backup-${localDate()}.json.gz`, [await new Response(gzipped).blob()], "application/gzip");
  if (!(wasReadable && (await app.store.connection())))
    throw new Problem(t("Storage cannot be read, so that backup holds only this visit’s games."));
  app.notices.withdraw("backup");
  noteBackup(await app.engine.ask("count_records", {}));
}

/**
 * Returns the file's JSON in pieces, as it may not fit in one string.
 * @param {App} app
 */
async function backupText({ engine, records, game, clock }) {
  const current = game.playing && game.save ? { ...game.save, elapsed: clock.elapsed() } : null;
  const { head, ids } = await engine.ask("plan_backup", { settings: exportSettings(), current });
  /** @type {BlobPart[]} */
  const pieces = [JSON.stringify(head).slice(0, -1)];
  for (const name of LISTS) {
    const [wanted, texts] = [new Set(ids[name]), /** @type {string[]} */ ([])];
    for (let after = ""; after !== null; ) {
      const batch = await records.batch(name, after);
      texts.push(...batch.records.filter(({ id }) => wanted.has(id)).map((record) => JSON.stringify(record)));
      after = batch.next;
    }
    pieces.push(new Blob([`,"${name}":[`, ...texts.map((text, index) => (index ? `,${text}` : text)), "]"]));
  }
  return [...pieces, "}\n"];
}
