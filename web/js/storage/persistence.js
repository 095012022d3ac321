// Asking the browser never to clear the games by itself.

import { readLocal, writeLocal } from "./local.js";

const SILENT_ANSWER = 1000; // ms. A slower one came from the player.

/** Some browsers decide by themselves, and may agree later. One that puts the question to the player is asked once. */
export async function askToPersist() {
  try {
    if ((await navigator.storage.persisted()) || readLocal("persistence").prompted) return;
    // Noted first, as a prompt may never be answered.
    writeLocal("persistence", { prompted: true });
    const asked = performance.now();
    await navigator.storage.persist();
    if (performance.now() - asked < SILENT_ANSWER) writeLocal("persistence", { prompted: false });
  } catch {
    // Plain HTTP, or storage is blocked.
  }
}
