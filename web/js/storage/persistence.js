// Asks the browser never to clear the games by itself, and remembers when a backup was last offered.

import { readLocal, writeLocal } from "./local.js";

const SILENT_ANSWER = 1000; // In ms. A slower answer must have come from the player.

/** @param {object} changes */
function note(changes) {
  writeLocal("persistence", { ...readLocal("persistence"), ...changes });
}

/**
 * How many records there were at the last offer of a backup, or the last backup.
 * @returns {number | null}
 */
export function backupCount() {
  const { backup_count } = readLocal("persistence");
  return Number.isSafeInteger(backup_count) ? backup_count : null;
}

/** @param {number} count */
export function noteBackup(count) {
  note({ backup_count: count });
}

/** Plain HTTP has no `navigator.storage`. */
export async function isPersisted() {
  return (await navigator.storage?.persisted().catch(() => false)) === true;
}

/** Some browsers decide by themselves, and may agree later. One that puts the question to the player is asked once. */
export async function askToPersist() {
  try {
    if ((await navigator.storage.persisted()) || readLocal("persistence").prompted) return;
    // This is noted first, because the player may never answer the prompt.
    note({ prompted: true });
    const asked = performance.now();
    await navigator.storage.persist();
    if (performance.now() - asked < SILENT_ANSWER) note({ prompted: false });
  } catch {
    // The page is served over plain HTTP, or storage is blocked.
  }
}
