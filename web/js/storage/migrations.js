// The migrations of the database, and of the formats that the page must read before Python is up.
// The engine's own are in minesweeper/records. A released migration never changes. See docs/storage.md.

/** @typedef {import("idb").IDBPDatabase} Database */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "versionchange">} Upgrade */
/** @typedef {Record<string, any>} Stored */

/**
 * The first release stored its view as English sentences, where the page now wants messages and flags.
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

/**
 * The pencil has replaced them. The engine turns those in the save into its marks.
 * @param {Stored} game
 */
function withoutQuestionMarks({ view, ...game }) {
  return { ...game, view: { ...view, picture: view.picture.replaceAll("?", "#") } };
}

/** A format's first migration takes a record from version 1 to 2, and so on. */
const MIGRATIONS = {
  /** @type {((settings: Stored) => Stored)[]} */
  settings: [({ question_marks: _, number_flags: __, ...settings }) => settings],
  /** @type {((timer: Stored) => Stored)[]} */
  timer: [],
  /** @type {((timers: Stored) => Stored)[]} */
  puzzleTimers: [],
  /** @type {((game: Stored) => Stored)[]} */
  game: [viewAsData, withoutQuestionMarks],
  /** @type {((left: Stored) => Stored)[]} */
  left: [],
  /** @type {((zooms: Stored) => Stored)[]} */
  zooms: [],
  /** @type {((persistence: Stored) => Stored)[]} */
  persistence: [(persistence) => ({ ...persistence, backup_count: null })],
};

/**
 * The first release stored `true` for every board that was begun, but `true` now makes a left game carry on as practice.
 * Its left games are those that no slot names. Each becomes the one game that has shown its board, unless another has.
 * @param {Database} _database
 * @param {Upgrade} transaction
 */
async function nameFirstTries(_database, transaction) {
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
 * In versions 2 to 4, an import stored up to 100 records as one pack, under the key `[store, first key, size]`.
 * Each packed record moves to its own store, unless that already has a record with its key.
 * @param {Database} database
 * @param {Upgrade} transaction
 */
async function unpack(database, transaction) {
  for (const name of ["results", "games", "seen"]) {
    const store = transaction.objectStore(name);
    const plain = new Set(await store.getAllKeys());
    for await (const pack of transaction.objectStore("packs").iterate(IDBKeyRange.bound([name], [name, []]))) {
      const entries = /** @type {[string, unknown][]} */ (pack.value).filter(([key]) => !plain.has(key));
      await Promise.all(entries.map(([key, record]) => store.put(record, store.keyPath ? undefined : key)));
    }
  }
  database.deleteObjectStore("packs");
  database.deleteObjectStore("contents");
  // These two caches have become one, `stats`, which is counted when it is first needed.
  for (const cache of ["tally", "highlights"]) await transaction.objectStore("state").delete(cache);
}

/**
 * The first migration makes the database. Each may wait only for its transaction, which commits at any other wait.
 * @type {((database: Database, transaction: Upgrade) => unknown)[]}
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
  nameFirstTries,
  unpack,
  (_database, transaction) => transaction.objectStore("training").createIndex("at", "at"),
  (database) => database.createObjectStore("puzzles", { keyPath: "id" }),
  (database) => {
    database.createObjectStore("imported_results", { keyPath: "id" });
    database.createObjectStore("imported_games", { keyPath: "id" });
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
 * Returns a record of any version so far in the latest version. A record that names no version is of the first.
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

/**
 * All the migrations share one transaction, so a tab that is killed among them leaves the database as it was.
 * @param {Database} database
 * @param {number} version
 * @param {Upgrade} transaction
 */
export async function migrateDatabase(database, version, transaction) {
  for (const step of DATABASE_MIGRATIONS.slice(version)) await step(database, transaction);
}
