// Importing a backup. The engine judges its content.

import { sentences, t } from "../i18n.js";
import { ahead } from "../storage/batches.js";
import { Merge } from "../storage/merge.js";
import { isNewer, migrate } from "../storage/migrations.js";
import { askToPersist, noteBackup } from "../storage/persistence.js";
import { importSettings } from "../storage/settings.js";
import { GAME_STORES } from "../storage/store.js";
import { allOrNothing, isFull } from "../storage/transactions.js";
import { Problem, wordsFor } from "../ui/errors.js";
import { randomHex } from "../ui/random.js";
import { textPieces } from "./file-text.js";

/** @typedef {{file: File, onProgress: (progress: Words) => void, signal: AbortSignal}} Import */

/**
 * @param {App} app
 * @param {Import} reading
 * @returns {Promise<Words>} what was done
 */
export async function importBackup(app, reading) {
  reading.onProgress(t("Reading the file…"));
  const { merge, settings, current, total } = await app.store
    .withRoom(() => checkAndStore(app, reading))
    .catch((error) => {
      const cause = isFull(error)
        ? t("Storage is full. Free some space on this device, then try again.")
        : wordsFor(error);
      throw new Problem(sentences(cause, t("Nothing was changed.")));
    });
  importSettings(settings);
  askToPersist();
  noteBackup(await app.finished.countRecords());
  const update = await app.queue.run(() => importGame(app, current, merge.boards));
  app.history.recount().catch(console.warn); // Whatever asks for the stats next waits for this, or counts again.
  if (update?.reopened) merge.added.delete(update.view.id);
  return sentences(
    t("Games added: {added}. Already here: {known}.", { added: merge.added.size, known: total - merge.added.size }),
    merge.endedTwice.size > 0 &&
      t("Games played on in both browsers: {games}. The first end counts, and the other is practice.", {
        games: merge.endedTwice.size,
      }),
    merge.hasNewTraining && t("Its lessons and drills are added to yours."),
    update?.fate === "loaded" && t("Its game in progress is on the board."),
    update?.fate === "busy" && t("To load its game in progress, finish yours and import it again."),
  );
}

/**
 * Nothing is kept unless all of the file passes.
 * @param {App} app
 * @param {Import} reading
 */
async function checkAndStore(app, reading) {
  const transaction = await app.finished.writing([...GAME_STORES, "training"]);
  const merge = new Merge(transaction, (pairs) => app.engine.ask("clashes", { pairs }));
  return allOrNothing(transaction, async () => {
    await merge.begin();
    const { head, total } = await addFile(app, reading, merge);
    if (merge.hasMissedSaves) await addFile(app, reading, merge);
    const settings = await merge.waitFor(checkedSettings(app, head.settings));
    reading.onProgress(t("Storing the games…"));
    await merge.end(head.current);
    return { merge, settings, current: head.current, total };
  });
}

/**
 * @param {App} app
 * @param {Import} reading
 * @param {Merge} merge
 */
async function addFile(app, reading, merge) {
  const parts = ahead(checkedParts(app, reading));
  for (;;) {
    const { part, text } = /** @type {{part: BackupPart, text: string}} */ ((await merge.waitFor(parts.next())).value);
    await merge.add(part, recordsIn(text, part.results), recordsIn(text, part.games));
    await merge.addTraining(recordsIn(text, part.training));
    if (part.head) return { head: part.head, total: part.bookmark.results };
  }
}

/**
 * @param {App} app
 * @param {Import} reading
 */
async function* checkedParts({ engine }, { file, onProgress, signal }) {
  /** @type {Bookmark | null} */
  let bookmark = null;
  for await (const { piece, share, isLast } of ahead(textPieces(file))) {
    if (signal.aborted) throw signal.reason;
    /** @type {string} */
    const text = (bookmark?.place.rest ?? "") + piece;
    /** @type {BackupPart} */
    const part = await engine.ask("read_backup", { bookmark, piece, is_last: isLast });
    onProgress(t("Importing: {percent}%", { percent: Math.floor(share * 100) }));
    bookmark = part.bookmark;
    yield { part, text };
  }
}

/**
 * Python counts code points, where a string counts UTF-16 units.
 * @param {string} text
 * @param {[number, number][]} spans
 */
function recordsIn(text, spans) {
  const points = /[\u{10000}-\u{10ffff}]/u.test(text) ? [...text] : null;
  return spans.flatMap((span) => JSON.parse(`[${points ? points.slice(...span).join("") : text.slice(...span)}]`));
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

/**
 * @param {App} app
 * @param {GameInProgress | null} theirs
 * @param {Merge["boards"]} seen
 */
async function importGame({ game, tabs, store, finished }, theirs, seen) {
  await tabs.catchUp();
  /** @type {Args<"import_game">["stored"]} */
  const stored = {};
  for (const id of [game.view?.id, theirs?.save.id].filter((each) => each !== undefined)) {
    const [result = null, save = null] = await Promise.all([finished.result(id), finished.save(id)]);
    if (result || save) stored[id] = { result, save };
  }
  const board = game.view?.board;
  return game.insist("import_game", {
    save: theirs?.save ?? null,
    seen_here: await store.seen(theirs?.board ?? null),
    seen_there: board && seen.has(board) ? (seen.get(board) ?? true) : null,
    stored,
    game_id: randomHex(),
  });
}
