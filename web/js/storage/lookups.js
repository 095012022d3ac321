// What the engine can read and write in the middle of an operation. See minesweeper/page/lookups.py.

/** @param {App} app */
export function serveEngine({ engine, store, records, history, puzzleSaves }) {
  /** @type {Record<Lookup["kind"], (key: string) => Promise<unknown>>} */
  const lookups = {
    seen: (board) => store.seen(board),
    result: (id) => records.get("results", id),
    save: (id) => records.get("games", id),
    imported: (id) => records.imported(id),
    local_time: async (time) => new Date(time).getTime() || 0,
    // Storage that fails says so elsewhere, and must not keep a game from starting.
    left: (slot) => records.latestLeft(slot).catch(() => undefined),
    daily: async (day) => (await history.stats()).days[day],
    stats: () => records.sinceStats(),
    since: (ended) => records.resultsSince(Number(ended)),
    progress: () => records.sinceProgress(),
    counts: () => records.counts(),
    puzzles: (link) => puzzleSaves.read(link),
    solved: (link) => records.isSolved(link),
    all_seen: () => records.allSeen(),
    results: (after) => records.batch("results", after),
    games: (after) => records.batch("games", after),
    training: (after) => records.batch("training", after),
    imported_results: (after) => records.batch("imported_results", after),
    imported_games: (after) => records.batch("imported_games", after),
  };
  engine.lookUp = ({ kind, key }) => lookups[kind](key);
  engine.write = async ({ stats, progress, damaged, training, puzzle }) => {
    if (stats) await records.keepCache("stats", stats);
    if (progress) await records.keepCache("progress", progress);
    if (damaged) await records.setAside(...damaged);
    if (training) await records.addTraining(/** @type {TrainingRecord} */ (training[0]), training[1]);
    // A solved puzzle's save goes only after its result is stored, so a crash cannot lose both.
    if (puzzle) await puzzleSaves.write(...puzzle);
  };
}
