// Writing and reading the backup file. The engine judges its content.

import { localDate } from "../engine/client.js";
import { BACKUP_HEADER } from "../generated/constants.js";
import { ahead } from "../storage/batches.js";
import { climb, isNewer } from "../storage/formats.js";
import { askToPersist } from "../storage/persistence.js";
import { exportSettings, importSettings } from "../storage/settings.js";
import { download } from "../ui/download.js";
import { Problem, wordsFor } from "../ui/problems.js";
import { say, sentences, t } from "../words.js";

const READ_PATIENCE = 120; // Seconds: parsing the largest file is one step that cannot be sliced.

/** @param {App} app @returns {Promise<void>} */
export async function saveBackup(app) {
  const pieces = [];
  for await (const text of backupText(app)) pieces.push(text);
  download(`minesweeper-backup-${localDate()}.json`, pieces, "application/json");
  if (!(await app.store.connection()))
    throw new Problem(t("Storage cannot be read, so that backup holds only this visit’s games."));
}

/** One record that an import would refuse must not cost the player the whole file, so the damaged are left out. @param {App} app */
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

  const seen = await finished.allSeen();
  // A result names its own board. A left game must also tell if its board has been seen since.
  const seenIn = [...seen]
    .filter(([board, game]) => (game === true ? leftBoards.has(board) : !ended.has(game)))
    .map(([board, game]) => [board, game === true ? "" : game]);
  yield `,${JSON.stringify({ seen: [...seen.keys()], seen_in: Object.fromEntries(seenIn) }).slice(1)}\n`;
}

/** @template Each @param {string} name @param {AsyncIterator<Each[]>} batches @param {(batch: Each[]) => Each[] | Promise<Each[]>} sift */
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

/** @param {App} app @param {Save[]} records */
async function withoutDamaged({ engine, finished }, records) {
  const damaged = (await engine.ask("damaged_games", { records })).map((index) => records[index].id);
  await finished.setAside("games", damaged);
  return records.filter(({ id }) => !damaged.includes(id));
}

/** @param {App} app @param {File} file @param {(progress: Words) => void} onProgress @param {AbortSignal} signal @returns {Promise<Words>} what was done */
export async function importBackup(app, file, onProgress, signal) {
  const { backup, settings, written } = await checkAndStore(app, file, onProgress, signal).catch((error) => {
    throw new Problem(sentences(wordsFor(error), t("Nothing was changed.")));
  });
  importSettings(settings);
  askToPersist();
  const update = await app.queue.run(() => importGame(app, backup));
  await app.history.recount();
  const fate = update?.fate;
  const added = written.filter((id) => !update?.reopened || id !== update.view.id).length;
  return sentences(
    t("Games added: {added}. Already here: {known}.", { added, known: backup.results.length - added }),
    fate === "loaded" && t("Its game in progress is on the board."),
    fate === "busy" && t("To load its game in progress, finish yours and import it again."),
  );
}

/** All of the file is checked before any of it is stored. @param {App} app @param {File} file @param {(progress: Words) => void} onProgress @param {AbortSignal} signal */
async function checkAndStore({ engine, finished, offline }, file, onProgress, signal) {
  await engine.ask("check_backup_size", { size: file.size });
  onProgress(t("Reading the file…"));
  const options = {
    onProgress: (/** @type {Message} */ step) => onProgress(say(step)),
    signal,
    patience: READ_PATIENCE,
  };
  const backup = await engine.ask("read_backup", { text: decode(await file.arrayBuffer()) }, options);
  if (isNewer("settings", backup.settings)) {
    offline.seekUpdate();
    throw new Problem(t("The backup’s settings come from a newer release of the game."));
  }
  const settings = climb("settings", backup.settings ?? {});
  if (!settings) throw new Problem(t("The backup’s settings are damaged."));
  await engine.ask("check_settings", { stored: settings });
  onProgress(t("Storing the games…"));
  const later = await engine.ask("later_results", { pairs: await finished.disputed(backup.results) });
  return { backup, settings, written: await finished.merge(backup, later) };
}

/** Editors may re-save a file with a BOM, or as UTF-16. @param {ArrayBuffer} bytes */
function decode(bytes) {
  const [first, second] = new Uint8Array(bytes);
  const encoding = first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {App} app @param {Backup} backup */
async function importGame({ game, tabs, finished }, { current, seen }) {
  await tabs.catchUp();
  const ids = [game.view?.id, current?.save.id];
  const [oursLeft, theirsLeft] = await Promise.all(ids.map((id) => (id ? finished.left(id) : undefined)));
  const theirs = current && (theirsLeft || !(await finished.save(current.save.id))) ? current : null;
  const boards = Object.entries(seen).filter(([board]) => board === game.view?.board || board === theirs?.board);
  return game.insist("import_game", {
    save: theirs?.save ?? null,
    seen_here: theirs !== null && (await finished.hasSeenApartFrom(theirs)),
    seen_there: Object.fromEntries(boards),
    left: [oursLeft, theirsLeft].flatMap((left) => left?.save ?? []),
  });
}
