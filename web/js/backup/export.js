// Writing the backup file.

import { localDate } from "../engine/client.js";
import { BACKUP_HEADER } from "../generated/constants.js";
import { t } from "../i18n.js";
import { ahead } from "../storage/batches.js";
import { noteBackup } from "../storage/persistence.js";
import { exportSettings } from "../storage/settings.js";
import { download } from "../ui/download.js";
import { Problem } from "../ui/errors.js";

/**
 * @param {App} app
 * @returns {Promise<void>}
 */
export async function saveBackup(app) {
  download(`minesweeper-backup-${localDate()}.json.gz`, [await gzipped(backupText(app))], "application/gzip");
  if (!(await app.store.connection()))
    throw new Problem(t("Storage cannot be read, so that backup holds only this visit’s games."));
  app.notices.withdraw("backup");
  noteBackup(await app.finished.countRecords());
}

/** @param {AsyncIterator<string, void>} pieces */
async function gzipped(pieces) {
  const { readable, writable } = new CompressionStream("gzip");
  const packed = new Response(readable).blob();
  const [writer, encoder] = [writable.getWriter(), new TextEncoder()];
  for await (const text of ahead(pieces)) await writer.write(encoder.encode(text));
  await writer.close();
  return packed;
}

/**
 * One record that an import would refuse must not cost the player the whole file, so the damaged are left out.
 * @param {App} app
 */
async function* backupText(app) {
  const { engine, finished, history, game, clock } = app;
  await history.recount();
  const current = game.playing ? { ...game.save, elapsed: clock.elapsed() } : null;
  const settings = exportSettings();
  for (const key of await engine.ask("invalid_settings", { stored: settings })) delete settings[key];
  yield JSON.stringify({ ...BACKUP_HEADER, settings, current }).slice(0, -1);

  const [ended, leftBoards] = [new Set(), new Set()];
  yield* listText("results", finished.all("results"), (results) => {
    for (const { id, outcome, board } of results) {
      ended.add(id);
      if (outcome === "left") leftBoards.add(board);
    }
    return results;
  });
  yield* listText("games", finished.all("games"), (games) => withoutDamaged(app, games));
  yield `,"training":${JSON.stringify(await soundTraining(app))}`;

  const seen = await finished.allSeen();
  // A result names its own board. A left game must also tell if its board has been seen since.
  const seenIn = [...seen]
    .filter(([board, game]) => (game === true ? leftBoards.has(board) : !ended.has(game)))
    .map(([board, game]) => [board, game === true ? "" : game]);
  yield `,${JSON.stringify({ seen: [...seen.keys()], seen_in: Object.fromEntries(seenIn) }).slice(1)}\n`;
}

/**
 * @template Each
 * @param {string} name
 * @param {AsyncIterator<Each[]>} batches
 * @param {(batch: Each[]) => Each[] | Promise<Each[]>} sift
 */
async function* listText(name, batches, sift) {
  yield `,"${name}":[`;
  let comma = "";
  for await (const batch of ahead(batches)) {
    const records = await sift(batch);
    if (!records.length) continue;
    yield comma + JSON.stringify(records).slice(1, -1);
    comma = ",";
  }
  yield "]";
}

/**
 * @param {App} app
 * @param {Save[]} records
 */
async function withoutDamaged({ engine, finished }, records) {
  const damaged = (await engine.ask("damaged_games", { records })).map((index) => records[index].id);
  await finished.setAside("games", damaged);
  return records.filter(({ id }) => !damaged.includes(id));
}

/** @param {App} app */
async function soundTraining({ engine, training }) {
  const records = await training.all();
  return training.setAside(records, await engine.ask("damaged_training", { records }));
}
