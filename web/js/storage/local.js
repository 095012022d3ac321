// Records in localStorage, which holds what must be read before the first paint or written as a tab closes.

import { isNewer, latestVersion, migrate } from "./migrations.js";

const KEYS = {
  settings: "minesweeper.settings",
  timer: "minesweeper.time",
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
 * Of a newer record, whatever still fits may be used.
 * @param {keyof typeof KEYS} name
 * @returns {import("./migrations.js").Stored}
 */
export function readLocal(name) {
  const record = parsed(name);
  return isNewer(name, record) ? record : (migrate(name, record) ?? {});
}

/**
 * A newer record is left as it is.
 * @param {keyof typeof KEYS} name
 * @param {object} record
 */
export function writeLocal(name, record) {
  if (isNewer(name, parsed(name))) return;
  try {
    localStorage.setItem(KEYS[name], JSON.stringify({ ...record, format: latestVersion(name) }));
  } catch {
    // It still holds for this visit, and the store reports blocked or full storage.
  }
}

/**
 * @param {keyof typeof KEYS} name
 * @param {() => void} listener Called when another tab writes that record.
 */
export function watchLocal(name, listener) {
  addEventListener("storage", ({ key }) => key === KEYS[name] && listener());
}
