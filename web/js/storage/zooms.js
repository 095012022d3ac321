// The zoom that the player chose for each size of board. It depends on this screen, so backups leave it out.

import { CELL_SIZES, SETTINGS } from "../generated/constants.js";
import { readLocal, writeLocal } from "./local.js";
import { settings } from "./settings.js";

/** @typedef {{width: number, height: number}} Extent */
/** @typedef {{side: number, whole: boolean, turns: boolean}} Zoom */

const MOST = Math.max(...SETTINGS.cell_size.choices);
const LEAST_FOR_A_FINGER = 24; // px
const BY_FINGER = matchMedia("(pointer: coarse)");

/** The sizes of cell that can be played on this device. */
export function cellSizes() {
  return CELL_SIZES.filter((size) => size >= LEAST_FOR_A_FINGER || !BY_FINGER.matches);
}

/** A size that is meant for a mouse, as from a desktop's backup, fits the screen instead. */
export function chosenCellSize() {
  return BY_FINGER.matches && settings.cell_size < LEAST_FOR_A_FINGER ? 0 : settings.cell_size;
}

/**
 * Returns the zooms by size of board. They are dropped when the setting for the cell size changes.
 * @returns {Record<string, Partial<Zoom> | undefined>}
 */
function chosen() {
  const { cell_size, sizes } = readLocal("zooms");
  return cell_size === settings.cell_size ? { ...sizes } : {};
}

export const zooms = {
  /**
   * @param {Extent} board
   * @returns {Zoom}
   */
  recall({ width, height }) {
    const { side = 0, whole, turns } = chosen()[`${width}x${height}`] ?? {};
    const isUsable = Number.isInteger(side) && side > 0 && side <= MOST;
    return { side: isUsable ? side : chosenCellSize(), whole: whole === true, turns: turns === true };
  },

  /**
   * @param {Extent} board
   * @param {Zoom} zoom
   */
  keep({ width, height }, zoom) {
    writeLocal("zooms", { cell_size: settings.cell_size, sizes: { ...chosen(), [`${width}x${height}`]: zoom } });
  },

  forget() {
    writeLocal("zooms", { cell_size: settings.cell_size, sizes: {} });
  },
};
