// The stored records that the engine can ask for in the middle of an operation. See minesweeper/page/lookups.py.

/**
 * @param {Pick<App, "store" | "finished" | "history">} app
 * @param {Lookup} lookup
 */
export async function lookUp({ store, finished, history }, { kind, key }) {
  if (kind === "seen") return store.seen(key);
  if (kind === "result") return finished.result(key);
  if (kind === "save") return finished.save(key);
  if (kind === "daily") return (await history.stats()).days[key];
  // Storage that fails says so elsewhere, and must not keep a game from starting.
  return finished.latestLeft(key).catch(() => undefined);
}
