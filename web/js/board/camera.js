// Which part of a board shows, and how large: the player's panning and zooming, and what must stay in view.

import { Signal } from "../signal.js";
import { fitFor, limited, NO_ZOOM, sideToFit } from "./fitting.js";

const BY_FINGER = matchMedia("(pointer: coarse)");
const KEY_STEP = 1.2;
const LEGIBLE = 18; // px
const LEAST_FOR_MARKS = 24; // px. On smaller cells the coach's marks cannot be read, so an explanation zooms in.
const LEAST_CHOSEN = 16; // px. A player who plays at this size keeps it when the game ends.
const READABLE = 28; // px: how far it zooms in
const LEFT_BY_A_RESULT = 0.4; // of the room's height, at the least
/** @type {Zoom} */
const WHOLE = { side: 0, whole: true, turns: true };

/** @import { Extent, Zoom } from "./fitting.js" */
/** @import { Point } from "./recogniser.js" */
/** @import { Area } from "./stage.js" */
/** @typedef {{recall: (board: Extent) => Zoom, keep: (board: Extent, zoom: Zoom) => void}} ZoomMemory */

export class Camera {
  /** The cells were laid out anew: larger, smaller or turned. */
  laid = new Signal();
  /** Another part of the board shows. */
  moved = new Signal();
  /** The camera was pointed somewhere else, which ends any glide or press. */
  aimed = new Signal();
  zoom = NO_ZOOM;
  /** When the board last moved on the screen by itself, and not by the player's hand. */
  shiftedAt = -Infinity;
  /** @type {number[]} The cells that an explanation is about, which must stay in view. */
  #named = [];
  /** Their marks can be read at any size of cell that Settings offers. */
  #arePlain = false;
  /** An explanation has zoomed to show its cells. The player's zoom comes back afterwards. */
  #isBorrowed = false;
  /** @type {{spot: Point, point: Point} | null} */
  #stretch = null;
  /** The parts of a pixel that scrolling has rounded away. */
  #owed = { x: 0, y: 0 };
  /**
   * @type {{room: Extent, window: Area, corner: Point, shown: Area} | null} The last measurements, from before any
   * resize.
   */
  #seen = null;
  /** @type {Zoom | null} The zoom to go back to after a finished board has been looked over. */
  #zoomInPlay = null;
  /** The board has been out of the page, which forgets how far it was scrolled. */
  #wasAway = false;
  #stage;
  #cursor;
  #memory;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {() => number} cursor
   * @param {{zooms?: ZoomMemory, signal?: AbortSignal}} options
   */
  constructor(stage, cursor, { zooms, signal }) {
    this.#stage = stage;
    this.#cursor = cursor;
    this.#memory = zooms;
    const observer = new ResizeObserver(() => this.settle());
    for (const watched of [stage.ruler, stage.scroller]) observer.observe(watched);
    signal?.addEventListener("abort", () => observer.disconnect());
    stage.scroller.addEventListener("scroll", () => this.settle(), { passive: true });
  }

  /** Would showing the whole board, or going back from that, change anything? */
  get canFit() {
    const [whole, own] = [this.#fit(WHOLE), this.#fit({ ...this.zoom, whole: false })];
    return this.zoom.whole || whole.side !== own.side || whole.turned !== own.turned;
  }

  /** @param {Extent} board */
  setBoard(board) {
    this.#stage.board = board;
    this.zoom = this.#memory?.recall(board) ?? NO_ZOOM;
    this.#named = [];
    this.#zoomInPlay = null;
    this.#lay();
    this.#look();
  }

  /** @param {Zoom} zoom */
  setZoom(zoom) {
    this.zoom = zoom;
    this.#zoomInPlay &&= zoom;
    this.#refit();
  }

  /**
   * A finished board can be zoomed out further, and its zoom is not remembered.
   * @param {boolean} isOver
   */
  setOver(isOver) {
    const earlier = this.#zoomInPlay;
    this.#zoomInPlay = isOver && this.#memory ? (earlier ?? this.zoom) : null;
    if (earlier && !isOver && earlier !== this.zoom) this.setZoom(earlier);
  }

  toggleWhole() {
    const whole = !this.zoom.whole;
    if (this.canFit) this.#choose({ side: this.zoom.side, whole, turns: whole });
  }

  /** @param {number} steps Above 0 to zoom in. */
  step(steps) {
    this.#choose(this.#zoomTo(this.#stage.side * KEY_STEP ** steps));
  }

  /**
   * @param {number} x
   * @param {number} y How far the board goes, in px.
   * @returns {boolean} whether it had room to
   */
  pan(x, y) {
    const { scroller } = this.#stage;
    const wanted = { x: scroller.scrollLeft + this.#owed.x - x, y: scroller.scrollTop + this.#owed.y - y };
    scroller.scrollTo(wanted.x, wanted.y);
    const short = [wanted.x - scroller.scrollLeft, wanted.y - scroller.scrollTop];
    const [freeX, freeY] = short.map((pixels) => Math.abs(pixels) < 1);
    this.#owed = { x: freeX ? short[0] : 0, y: freeY ? short[1] : 0 };
    return Math.abs(x) > Math.abs(y) / 4 && freeX ? true : Math.abs(y) > Math.abs(x) / 4 && freeY;
  }

  /**
   * Zoom about a point, which carries the board with it.
   * @param {Point} point
   * @param {number} ratio
   */
  stretch({ x, y }, ratio) {
    const stage = this.#stage;
    this.#stretch = { spot: this.#stretch?.spot ?? stage.spotAt({ x, y }), point: { x, y } };
    stage.scale(this.#limited(stage.side * ratio));
    stage.pin(this.#stretch.spot, { x, y });
    this.moved.send();
  }

  endStretch() {
    if (!this.#stretch) return;
    const { spot, point } = this.#stretch;
    this.#keep(this.#zoomTo(this.#stage.side));
    this.#lay();
    this.#stage.pin(spot, point);
    this.#look();
  }

  /** @param {Point} spot */
  centre(spot) {
    const { x, y, width, height } = this.#stage.window;
    this.#stage.pin(spot, { x: x + width / 2, y: y + height / 2 });
    this.#arrive();
  }

  /** @param {number} cell */
  reveal(cell, margin = 1) {
    this.#stage.reveal(this.#stage.areaOf([cell]), margin);
    this.#arrive();
  }

  /** @param {number} cell */
  shows(cell, shown = this.#stage.shown) {
    const { x, y } = middle(this.#stage.areaOf([cell]));
    return x > shown.x && x < shown.x + shown.width && y > shown.y && y < shown.y + shown.height;
  }

  /**
   * Keep these cells in view until others are named, zooming out or in if need be.
   * @param {number[]} cells
   */
  name(cells, arePlain = false) {
    [this.#named, this.#arePlain] = [cells, arePlain];
    if (this.#isBorrowed) {
      this.#refit();
      this.shiftedAt = performance.now();
    } else if (cells.length) {
      this.settle();
      this.#showNamed();
    }
  }

  /**
   * Could the whole board stay in view, where something else has taken part of its room?
   * @param {boolean} hasMarks
   */
  canStayWhole(hasMarks) {
    const { room, window, cells } = this.#stage;
    const least = hasMarks ? LEAST_FOR_MARKS : LEGIBLE;
    return this.#fit(this.zoom).side <= sideToFit(room, cells) && sideToFit(window, cells) >= least;
  }

  /**
   * Keep the cells where they were after the page around them has changed. This also runs by itself before the next
   * frame.
   */
  settle() {
    const stage = this.#stage;
    const seen = this.#seen;
    if (!seen || this.#stretch) return;
    const wasAway = this.#wasAway;
    this.#wasAway = !stage.scroller.isConnected;
    if (this.#wasAway) return;
    if (wasAway || !isSame(seen.room, stage.room)) return this.#refit();
    if (isSame(seen.window, stage.window)) return this.#look();
    stage.pin({ x: 0, y: 0 }, seen.corner);
    if (this.shows(this.#cursor(), seen.shown)) stage.reveal(stage.areaOf([this.#cursor()]), 0);
    this.#showNamed();
    if (Math.abs(stage.corner.y - seen.corner.y) > 2) this.shiftedAt = performance.now();
  }

  /** @param {Zoom} zoom */
  #fit(zoom) {
    return fitFor(zoom, this.#stage.room, this.#stage.board, BY_FINGER.matches);
  }

  /** @param {number} side */
  #limited(side) {
    const { width, height } = this.#seen?.room ?? this.#stage.room;
    return limited(side, { width, height: height * (this.#zoomInPlay ? LEFT_BY_A_RESULT : 1) }, this.#stage.cells);
  }

  /**
   * @param {number} wanted
   * @returns {Zoom}
   */
  #zoomTo(wanted) {
    const { room, cells, turned } = this.#stage;
    const side = Math.round(this.#limited(wanted));
    if (side === this.#fit(this.zoom).side) return this.zoom;
    const whole = side === sideToFit(room, cells);
    return { side: whole ? this.zoom.side : side, whole, turns: turned };
  }

  /** @param {Zoom} zoom */
  #choose(zoom) {
    this.#keep(zoom);
    this.#refit();
  }

  /**
   * Take a zoom that the player chose. It replaces any that an explanation made.
   * @param {Zoom} zoom
   */
  #keep(zoom) {
    if (zoom !== this.zoom && !this.#zoomInPlay) this.#memory?.keep(this.#stage.board, zoom);
    this.zoom = zoom;
    if (this.#isBorrowed || this.#stretch) this.#named = [];
  }

  #lay(fit = this.#fit(this.zoom)) {
    this.#isBorrowed = false;
    this.#stretch = null;
    this.#stage.lay(fit);
    this.laid.send();
  }

  /** Lay the cells out anew. The last move keeps its place in the window, or else what was in the middle does. */
  #refit() {
    const stage = this.#stage;
    const shown = this.#seen?.shown ?? stage.shown;
    const kept = this.shows(this.#cursor(), shown) ? this.#cursor() : stage.cellIn(middle(shown));
    const before = middle(stage.areaOf([kept]));
    this.#lay();
    const { x, y, width, height } = stage.window;
    const area = stage.areaOf([kept]);
    stage.pin(middle(area), {
      x: x + (width * (before.x - shown.x)) / shown.width,
      y: y + (height * (before.y - shown.y)) / shown.height,
    });
    stage.reveal(area, 1);
    this.#showNamed();
    this.aimed.send();
  }

  #showNamed() {
    if (!this.#named.length) return this.#look();
    const stage = this.#stage;
    const area = stage.areaOf(this.#named);
    const { shown, turned } = stage;
    const fitting = sideToFit(stage.window, area);
    const isCut = area.width > shown.width + 0.02 || area.height > shown.height + 0.02;
    const isLegible = stage.side >= (this.#arePlain && !this.zoom.whole ? LEAST_CHOSEN : LEAST_FOR_MARKS);
    if (isCut || (!isLegible && fitting > stage.side)) {
      this.#lay({ side: isCut ? fitting : Math.min(fitting, READABLE), turned });
      this.#isBorrowed = true;
    }
    stage.reveal(area, 1);
    this.#arrive();
  }

  #arrive() {
    this.#look();
    this.aimed.send();
  }

  #look() {
    const { room, window, corner, shown } = this.#stage;
    this.#seen = { room, window, corner, shown };
    this.moved.send();
  }
}

/**
 * @param {Area} area
 * @returns {Point}
 */
export function middle({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {object} one
 * @param {object} other
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
