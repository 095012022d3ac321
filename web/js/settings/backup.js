// Writing and reading the backup file. The engine judges its content.

import { localDate } from "../engine/client.js";
import { BACKUP_HEADER } from "../generated/constants.js";
import { climb, isNewer } from "../storage/formats.js";
import { askToPersist } from "../storage/persistence.js";
import { exportSettings, importSettings } from "../storage/settings.js";
import { download } from "../ui/download.js";
import { Problem, wordsFor } from "../ui/problems.js";
import { say, sentences, t } from "../words.js";

const READ_PATIENCE = 120; // Seconds: parsing the largest file is one step that cannot be sliced.
const GAME_BATCH = 200;

/** @param {App} app @returns {Promise<void>} */
export async function saveBackup(app) {
  const { engine, store, finished, history, game, clock } = app;
  // One record that an import would refuse must not cost the player the whole file, so the damaged are left out.
  await history.recount();
  const current = game.playing ? { ...game.save, elapsed: clock.elapsed() } : null;
  const everything = await finished.everything();
  const games = await withoutDamaged(app, everything.games);
  const settings = exportSettings();
  for (const key of await engine.ask("invalid_settings", { stored: settings })) delete settings[key];
  const text = JSON.stringify({ ...BACKUP_HEADER, settings, current, ...everything, games });
  download(`minesweeper-backup-${localDate()}.json`, [text, "\n"], "application/json");
  if (!(await store.connection()))
    throw new Problem(t("Storage cannot be read, so that backup holds only this visit’s games."));
}

/** @param {App} app @param {Save[]} games */
async function withoutDamaged({ engine, finished }, games) {
  /** @type {Set<string>} */
  const damaged = new Set();
  for (let start = 0; start < games.length; start += GAME_BATCH) {
    const records = games.slice(start, start + GAME_BATCH);
    for (const index of await engine.ask("damaged_games", { records })) damaged.add(records[index].id);
  }
  await finished.setAside("games", [...damaged]);
  return games.filter(({ id }) => !damaged.has(id));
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
