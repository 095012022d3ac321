// Writing and reading the backup file. The engine judges its content.

import { isNewerFormat, localDate } from "../engine/client.js";
import { exportSettings, importSettings } from "../storage/settings.js";
import { download } from "../ui/download.js";
import { wordsFor } from "../ui/problems.js";

const READ_PATIENCE = 120; // Seconds: parsing the largest file is one step that cannot be sliced.

/** @param {import("../app.js").App} app */
export async function saveBackup({ engine, finished: archive, history, table }) {
  const { header } = await engine.ask("backup_terms");
  await history.recount(); // Sets damaged results aside.
  const current = table.playing ? { ...table.current?.save, elapsed: table.hud.elapsed() } : null;
  const everything = await archive.everything();
  // One record that an import would refuse must not cost the player the whole file.
  const settings = await engine.ask("sound_settings", { settings: exportSettings() });
  const games = everything.games;
  const text = JSON.stringify({ ...header, settings, current, ...everything, games });
  download(`minesweeper-backup-${localDate()}.json`, [text, "\n"], "application/json");
  if (!(await table.store.connection()))
    throw new Error("Storage cannot be read, so that backup holds only this visit’s games.");
}

/** Editors may re-save a file with a BOM, or as UTF-16. @param {ArrayBuffer} bytes */
function decode(bytes) {
  const [first, second] = new Uint8Array(bytes);
  const encoding = first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {import("../app.js").App} app @param {File} file @param {JobOptions} options @returns {Promise<string>} what was done */
export async function restoreBackup({ engine, finished: archive, history, table, offline }, file, options) {
  /** @type {Backup} */
  let backup;
  let added;
  try {
    await engine.ask("backup_terms", { size: file.size });
    options.onProgress?.("Reading the file…");
    backup = await engine.ask(
      "read_backup",
      { text: decode(await file.arrayBuffer()) },
      { ...options, patience: READ_PATIENCE },
    );
    options.onProgress?.("Storing the games…");
    added = await archive.merge({
      ...backup,
      current: null,
      seen: Object.fromEntries(backup.seen.map((board) => [board, null])),
    });
  } catch (error) {
    if (isNewerFormat(error)) offline.seekUpdate();
    throw new Error(`${wordsFor(error)} Nothing was changed.`);
  }
  await history.recount();
  importSettings(backup.settings);
  const report = `Games added: ${added}. Already here: ${backup.results.length - added}.`;
  const game = await table.enqueue(async () => {
    await table.catchUp();
    const save = backup.current && !(await archive.save(backup.current.id)) ? backup.current : null;
    /** @type {"load" | "behind" | "busy" | null} */
    const choice = save && (await engine.ask("weigh_import", { save }));
    if (choice === "load") await table.change("resume", { save });
    const board = await engine.ask("tried_elsewhere");
    if (board) await table.change("mark_seen", { board });
    return choice;
  });
  if (game === "load") return `${report} Its game in progress is on the board.`;
  return game === "busy" ? `${report} To load its game in progress, finish yours and import it again.` : report;
}
