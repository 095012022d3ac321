// How a cell is drawn, and what a screen reader calls it.

import { SYMBOLS } from "../generated/constants.js";
import { inContext, verbatim } from "../i18n.js";

/** @type {Record<string, string | undefined>} */
const STATES = Object.fromEntries(Object.entries(SYMBOLS).map(([state, symbol]) => [symbol, state]));
const NAMES = {
  0: () => inContext("a cell", "blank"),
  [SYMBOLS.covered]: () => inContext("a cell", "covered"),
  [SYMBOLS.ticked]: () => inContext("a cell", "marked safe"),
  [SYMBOLS.start]: () => inContext("a cell", "start"),
  [SYMBOLS.flag]: () => inContext("a cell", "flag"),
  [SYMBOLS.mine]: () => inContext("a cell", "mine"),
  [SYMBOLS.exploded]: () => inContext("a cell", "exploded mine"),
  [SYMBOLS["wrong-flag"]]: () => inContext("a cell", "wrong flag"),
};

/** @param {string} symbol */
export function isOpen(symbol) {
  return !STATES[symbol];
}

/** @param {string} symbol */
export function spoken(symbol) {
  return NAMES[symbol]?.() ?? verbatim(symbol);
}

/**
 * @param {HTMLElement} cell
 * @param {string} symbol
 */
export function paint(cell, symbol) {
  const open = isOpen(symbol);
  cell.setAttribute("data-state", symbol === SYMBOLS.ticked ? "covered" : (STATES[symbol] ?? "open"));
  if (open) cell.setAttribute("data-count", symbol);
  else cell.removeAttribute("data-count");
  cell.toggleAttribute("data-ticked", symbol === SYMBOLS.ticked);
  cell.textContent = open && symbol !== "0" ? symbol : "";
}
