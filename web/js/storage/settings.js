// The player's settings. Each is declared in minesweeper/records/settings.py.

import { SETTINGS } from "../generated/constants.js";
import { Signal } from "../signal.js";
import { readLocal, watchLocal, writeLocal } from "./local.js";
import { latestVersion } from "./migrations.js";

/** @type {[string, {key: string, default: unknown, choices: unknown[] | null}][]} */
const DECLARED = Object.entries(SETTINGS);

export const settingsChanged = new Signal();

/**
 * Picks the valid settings from a record of the latest version.
 * @param {import("./migrations.js").Stored} stored
 * @returns {Partial<Settings>}
 */
function fromStored(stored) {
  const usable = DECLARED.filter(
    ([, { key, choices }]) => choices?.includes(stored[key]) ?? typeof stored[key] === "string",
  );
  return Object.fromEntries(usable.map(([name, { key }]) => [name, stored[key]]));
}

/** @param {Record<string, unknown>} chosen */
function toStored(chosen) {
  return Object.fromEntries(DECLARED.filter(([name]) => name in chosen).map(([name, { key }]) => [key, chosen[name]]));
}

export const settings = /** @type {Readonly<Settings>} */ ({
  ...Object.fromEntries(DECLARED.map(([name, setting]) => [name, setting.default])),
  ...fromStored(readLocal("settings")),
});

watchLocal("settings", () => {
  Object.assign(settings, fromStored(readLocal("settings")));
  settingsChanged.send();
});

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  writeLocal("settings", { ...readLocal("settings"), ...toStored(changes) });
  settingsChanged.send();
}

/**
 * Returns the settings that the player has chosen, in the form that a backup holds them.
 * @returns {import("./migrations.js").Stored}
 */
export function exportSettings() {
  return { ...toStored(fromStored(readLocal("settings"))), format: latestVersion("settings") };
}

/**
 * Takes a backup's settings, except those that were already chosen in this browser.
 * @param {import("./migrations.js").Stored} stored The settings, already migrated to the latest version.
 */
export function importSettings(stored) {
  changeSettings({ ...fromStored(stored), ...fromStored(readLocal("settings")) });
}
