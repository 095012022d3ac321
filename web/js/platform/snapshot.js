// Makes the next visit start quickly, with the offline copy and a snapshot of the engine's memory. The snapshot is
// taken once the player has been idle for a moment.

import { untilIdle } from "../ui/idle.js";

/** @param {App} app */
async function keepSnapshot({ engine, store, offline }) {
  if (engine.isRestored) return "used";
  await untilIdle();
  if (store.error) return "spared";
  // This release's snapshot would soon be useless, and its requests can make Chromium keep the old service worker
  // through an update.
  if (offline.isOutdated) return "spared";
  await engine.makeSnapshot();
  return "made";
}

/**
 * The offline copy comes first, so that nothing is downloaded again.
 * @param {App} app
 */
export async function prepareNextStart(app) {
  if (await app.offline.start()) document.documentElement.dataset.snapshot = await keepSnapshot(app);
}
