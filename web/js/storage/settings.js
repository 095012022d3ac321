// What lives in localStorage, because it must be read before the first paint or written as a tab closes.

const SETTINGS = "minesweeper.settings";
const TIME = "minesweeper.time";
const FORMAT = 1;

/** @type {Settings} */
const DEFAULTS = {
  theme: "system",
  kind: "marked",
  mode: "shovel",
  cell_size: 0,
  level: "beginner",
  custom: "20x12x40",
  lesson_offered: false,
  backup_offered: false,
};

/** @param {string} key @returns {Record<string, any>} */
function read(key) {
  try {
    const record = JSON.parse(localStorage.getItem(key) ?? "{}");
    return record?.constructor === Object ? record : {};
  } catch {
    return {};
  }
}

/** @param {string} key @param {object} record */
function write(key, record) {
  try {
    if (!(read(key).format > FORMAT)) localStorage.setItem(key, JSON.stringify({ ...record, format: FORMAT }));
  } catch {
    // The choice still holds for this visit, and the store reports blocked or full storage.
  }
}

/** The settings that the player has chosen, as a backup carries them. */
export function chosenSettings() {
  const usable = Object.entries(read(SETTINGS)).filter(
    ([name, value]) => name in DEFAULTS && typeof value === typeof DEFAULTS[/** @type {keyof Settings} */ (name)],
  );
  return { ...Object.fromEntries(usable), format: FORMAT };
}

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...chosenSettings() };

export function applySettings() {
  const root = document.documentElement;
  root.dataset.theme = settings.theme;
  root.style.setProperty("--chosen-cell", settings.cell_size ? `${settings.cell_size}px` : null);
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  write(SETTINGS, { ...read(SETTINGS), ...changes });
  applySettings();
}

/** A game's time runs on between its moves. @param {Save} save */
export function readTime(save) {
  const { id, elapsed, paused } = read(TIME);
  const ours = id === save?.id && Number.isSafeInteger(elapsed);
  return {
    known: ours,
    elapsed: Math.max(ours ? elapsed : 0, Number(save?.elapsed) || 0),
    paused: ours && paused === true,
  };
}

/** @param {string} id @param {number} elapsed @param {boolean} paused */
export function writeTime(id, elapsed, paused) {
  write(TIME, { id, elapsed, paused });
}
