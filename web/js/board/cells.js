// How one character of the engine's picture looks and sounds.

/** @type {Record<string, [state: string, spoken: string]>} */
const SYMBOLS = {
  "#": ["covered", "covered"],
  S: ["start", "start"],
  F: ["flag", "flag"],
  "*": ["mine", "mine"],
  X: ["exploded", "exploded mine"],
  W: ["wrong-flag", "wrong flag"],
};

/** @param {string} symbol */
export function isOpen(symbol) {
  return !(symbol in SYMBOLS);
}

/** @param {string} symbol */
export function spoken(symbol) {
  return SYMBOLS[symbol]?.[1] ?? (symbol === "0" ? "blank" : symbol);
}

/** @param {HTMLElement} cell @param {string} symbol */
export function paint(cell, symbol) {
  const open = isOpen(symbol);
  cell.setAttribute("data-state", open ? "open" : SYMBOLS[symbol][0]);
  if (open) cell.setAttribute("data-count", symbol);
  else cell.removeAttribute("data-count");
  cell.textContent = open && symbol !== "0" ? symbol : "";
}
