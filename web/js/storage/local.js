// Records in localStorage, which holds what must be read before the first paint or written as a tab closes.

import { isNewer, latestVersion, migrate } from "./migrations.js";

const KEYS = {
  settings: "minesweeper.settings",
  timer: "minesweeper.time",
  puzzleTimers: "minesweeper.puzzle-times",
  zooms: "minesweeper.zooms",
  persistence: "minesweeper.persistence",
};

/** @param {keyof typeof KEYS} name */
function parsed(name) {
  try {
    return JSON.parse(localStorage.getItem(KEYS[name]) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns a record in the latest version, or an empty one. A newer release's comes as it is, as most of it may fit.
 * @param {keyof typeof KEYS} name
 * @returns {import("./migrations.js").Stored}
 */
export function readLocal(name) {
  const record = parsed(name);
  return isNewer(name, record) ? record : (migrate(name, record) ?? {});
}

/**
 * Does nothing if a newer release wrote the stored record.
 * @param {keyof typeof KEYS} name
 * @param {object} record
 */
export function writeLocal(name, record) {
  if (isNewer(name, parsed(name))) return;
  try {
    localStorage.setItem(KEYS[name], JSON.stringify({ ...record, format: latestVersion(name) }));
  } catch {
    // The change still holds for this visit. The database is what reports blocked or full storage.
  }
}

/**
 * @param {keyof typeof KEYS} name
 * @param {() => void} listener Called when another tab writes that record.
 */
export function watchLocal(name, listener) {
  addEventListener("storage", ({ key }) => key === KEYS[name] && listener());
}
