// Stores a checked backup. The engine plans the merge (minesweeper/records/merge.py), and this writes what it says.

import { t } from "../i18n.js";
import { storedSeen } from "../storage/records.js";
import { ALL_STORES, fillSlots, slotsIn } from "../storage/writes.js";
import { Problem } from "../ui/errors.js";

export const LISTS = /** @type {const} */ (["results", "games", "training", "imported_results", "imported_games"]);
const WRITES_AT_ONCE = 1000;

/**
 * A transaction cannot wait for the engine, so the plan is made first and then written in one transaction.
 * If another tab has changed what the plan was made from, nothing is written and the plan is made again.
 * @param {App} app
 * @param {Record<string, any>} backup The file's members.
 * @param {BackupContents} contents
 * @param {(share: number) => void} onProgress It may throw to undo the writing.
 * @returns {Promise<MergePlan>}
 */
export async function mergeBackup({ engine, store }, backup, contents, onProgress) {
  for (;;) {
    const database = await store.connection();
    if (!database) throw new Problem(t("This browser is not letting the game store anything."));
    const stored = await lookUp(database.transaction(ALL_STORES), backup.results);
    const plan = await engine.ask("plan_import", { ...stored, backup: contents });
    const isWritten = await store.write(ALL_STORES, async (transaction) => {
      if (JSON.stringify(await lookUp(transaction, backup.results)) !== JSON.stringify(stored)) return false;
      await writePlan(transaction, plan, backup, onProgress);
      return true;
    });
    if (isWritten) return plan;
  }
}

/**
 * Reads all that a plan depends on.
 * @param {Reading} transaction
 * @param {Record<string, unknown>[]} theirResults
 * @returns {Promise<Omit<Args<"plan_import">, "backup">>}
 */
async function lookUp(transaction, theirResults) {
  const [state, results, , , training] = ALL_STORES.map((name) => transaction.objectStore(name));
  const ids = async (/** @type {string} */ name) => (await transaction.objectStore(name).getAllKeys()).map(String);
  const ourResults = new Map((await results.getAll()).map((result) => [result.id, result]));
  const here = {
    results: [...ourResults.keys()],
    games: await ids("games"),
    imported_results: await ids("imported_results"),
    imported_games: await ids("imported_games"),
    training: Object.fromEntries((await training.getAll()).map(({ id, at }) => [id, at ?? null])),
    seen: await storedSeen(transaction),
    slots: slotsIn(await state.get("left")),
  };
  // Equal results cannot clash, so the engine is spared them.
  const differing = theirResults.filter((theirs) => {
    const ours = ourResults.get(theirs.id);
    return ours && Object.keys(theirs).some((field) => theirs[field] !== ours[field]);
  });
  return { here, pairs: differing.map((theirs) => [ourResults.get(theirs.id), theirs]) };
}

/**
 * @param {Writing} transaction
 * @param {MergePlan} plan
 * @param {Record<string, any>} backup
 * @param {(share: number) => void} onProgress
 */
async function writePlan(transaction, plan, backup, onProgress) {
  /** @type {(() => Promise<unknown>)[]} */
  const writes = [];
  for (const name of LISTS) {
    const [store, { copy, remove, add }] = [transaction.objectStore(name), plan[name]];
    for (const [id, fields] of Object.entries(copy)) await store.put({ ...(await store.get(id)), ...fields });
    for (const id of remove) await store.delete(id);
    for (const [index, fields] of add) writes.push(() => store.put({ ...backup[name][index], ...fields }));
  }
  const seen = transaction.objectStore("seen");
  for (const [board, game] of Object.entries(plan.seen)) writes.push(() => seen.put(game, board));
  for (let done = 0; done < writes.length; done += WRITES_AT_ONCE) {
    onProgress(done / writes.length);
    await Promise.all(writes.slice(done, done + WRITES_AT_ONCE).map(async (write) => write()));
  }
  onProgress(1);
  await fillSlots(transaction, plan.slots);
  for (const cache of ["stats", "progress"]) await transaction.objectStore("state").delete(cache);
}
