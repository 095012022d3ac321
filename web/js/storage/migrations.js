// The ladders of the formats that the page must read without Python, and the one place that climbs them.
// The engine's own are in minesweeper/records. A released step never changes. See docs/formats.md.

import { abandon } from "./transactions.js";

/** @typedef {Record<string, any>} Stored */

/**
 * The first release stored its view in English.
 * @param {Stored} game
 */
function viewAsData({ view: { labels, title, level_title, cleared: _, ...view }, ...game }) {
  const data = {
    title: { text: title, values: {} },
    level_title: { text: level_title, values: {} },
    no_guess: view.kind !== "classic",
    practice: labels.includes("Practice"),
    assisted: labels.includes("Assisted"),
    race_percent: null,
  };
  return { ...game, view: { last: null, board: null, ...view, ...data } };
}

/** The first step takes a record from version 1 to 2, and so on. */
const MIGRATIONS = {
  /** @type {((settings: Stored) => Stored)[]} */
  settings: [],
  /** @type {((timer: Stored) => Stored)[]} */
  timer: [],
  /** @type {((game: Stored) => Stored)[]} */
  game: [viewAsData],
  /** @type {((left: Stored) => Stored)[]} */
  left: [],
  /** @type {((zooms: Stored) => Stored)[]} */
  zooms: [],
  /** @type {((persistence: Stored) => Stored)[]} */
  persistence: [(persistence) => ({ ...persistence, backup_count: null })],
};

/**
 * Release 1.0.0 stored `true` for each board that was begun, which now means that more than one game has shown it.
 * Its left games are those that no slot names. Each gets its board back, unless another game was played there.
 * @param {import("idb").IDBPTransaction<unknown, string[], "versionchange">} transaction
 */
async function nameFirstTries(transaction) {
  const [seen, state] = [transaction.objectStore("seen"), transaction.objectStore("state")];
  const inSlots = Object.values((await state.get("left"))?.slots ?? {}).map((game) => game?.id);
  const loose = await transaction.objectStore("results").getAll();
  const packs = await transaction.objectStore("packs").getAll(IDBKeyRange.bound(["results"], ["results", []]));
  const games = new Map();
  for (const result of [...loose, ...packs.flat().map(([, packed]) => packed)])
    if (!result.practice || result.clicks > 1) games.set(result.board, (games.get(result.board) ?? 0) + 1);
  for (const { id, board, outcome, practice } of loose) {
    const isSole = outcome === "left" && !practice && typeof board === "string" && games.get(board) === 1;
    if (isSole && !inSlots.includes(id)) await seen.put(id, board);
  }
}

/**
 * The first step makes the database. A step may use only its transaction, which ends at any other wait.
 * @type {((database: import("idb").IDBPDatabase, transaction: import("idb").IDBPTransaction<unknown, string[], "versionchange">) => unknown)[]}
 */
const DATABASE_MIGRATIONS = [
  (database) => {
    database.createObjectStore("state");
    database.createObjectStore("results", { keyPath: "id" }).createIndex("ended", "ended");
    database.createObjectStore("games", { keyPath: "id" });
    database.createObjectStore("seen");
    database.createObjectStore("damaged", { autoIncrement: true });
  },
  (database) => {
    database.createObjectStore("packs");
    database.createObjectStore("contents");
  },
  (database) => {
    database.createObjectStore("training", { keyPath: "id" });
  },
  async (_, transaction) => {
    await nameFirstTries(transaction);
  },
];

/** @typedef {keyof typeof MIGRATIONS} FormatName */

/** @param {FormatName} name */
export function latestVersion(name) {
  return MIGRATIONS[name].length + 1;
}

/**
 * @param {FormatName} name
 * @param {any} record
 */
export function isNewer(name, record) {
  return Number.isInteger(record?.format) && record.format > latestVersion(name);
}

/**
 * A record of any version so far, as the latest. One with no version is of the first.
 * @param {FormatName} name
 * @param {any} record
 * @returns {Stored | null} null if it is damaged or newer
 */
export function migrate(name, record) {
  const version = record?.format ?? 1;
  if (record?.constructor !== Object || !Number.isInteger(version) || version < 1 || isNewer(name, record)) return null;
  try {
    const migrated = MIGRATIONS[name].slice(version - 1).reduce((earlier, step) => step(earlier), record);
    return { ...migrated, format: latestVersion(name) };
  } catch {
    return null;
  }
}

export const DATABASE_VERSION = DATABASE_MIGRATIONS.length;

/** @type {NonNullable<import("idb").OpenDBCallbacks<unknown>["upgrade"]>} */
export async function migrateDatabase(database, version, _latest, transaction) {
  try {
    for (const step of DATABASE_MIGRATIONS.slice(version)) await step(database, transaction);
  } catch {
    transaction.done.catch(() => {}); // Opening fails, and reports it.
    abandon(transaction);
  }
}
