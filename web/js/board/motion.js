// The animation of a move. The cells change at once, and a canvas over them plays the animation.
// Any press clears it. Animating the cells themselves would hold up the next move.

import { SYMBOLS } from "../generated/constants.js";
import { element } from "../ui/dom.js";

const CALM = matchMedia("(prefers-reduced-motion: reduce)");
/** In ms: how long the front takes to cross the cells, and how long each then takes. `reach` is in cells. */
const PACE = { opening: { cross: 190, each: 110, reach: 0 }, win: { cross: 550, each: 650, reach: 3 } };
const CONFETTI = ["gold", "covered", "flag", "gold", "start"];

/** @import { Point } from "./recogniser.js" */
/** @typedef {(pen: CanvasRenderingContext2D, spot: Point, progress: number, colours: string[]) => void} Brush Draws in cells. */

/**
 * A cover that is still there, and then shrinks away.
 * @type {Brush}
 */
function cover(pen, { x, y }, progress, [colour]) {
  const side = 0.93 * (1 - Math.max(0, progress));
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x + (1 - side) / 2, y + (1 - side) / 2, side, side, side / 5);
  pen.fill();
}

/**
 * A mine that was found throws up a few scraps of colour.
 * @type {Brush}
 */
function burst(pen, { x, y }, progress, colours) {
  if (progress < 0) return;
  const reach = 1.5 * (1 - (1 - progress) ** 3);
  for (const [index, colour] of colours.entries()) {
    const angle = (index / colours.length) * 2 * Math.PI + x * 3 + y * 7;
    pen.fillStyle = colour;
    pen.beginPath();
    const [across, down] = [Math.cos(angle) * reach, Math.sin(angle) * reach + progress ** 2];
    pen.ellipse(
      x + 0.5 + across,
      y + 0.5 + down,
      0.2 * (1 - progress),
      0.11 * (1 - progress),
      angle + progress * 6,
      0,
      7,
    );
    pen.fill();
  }
}

export class Motion {
  #canvas = element("canvas", { class: "motion" });
  #frame = 0;
  /** @type {Animation[]} */
  #landings = [];
  #board;

  /** @param {import("./view.js").BoardView} board */
  constructor(board) {
    this.#board = board;
    for (const input of ["pointerdown", "keydown"]) board.root.addEventListener(input, () => this.#stop());
    board.drawn.listen((change) => this.#show(change));
  }

  /** @param {import("./view.js").Change} change */
  #show({ from, cells, state }) {
    if (cells.length) this.#stop();
    if (from === undefined || !cells.length || CALM.matches) return;
    const { picture } = this.#board;
    const flags = cells.filter((cell) => picture[cell] === SYMBOLS.flag);
    if (state === "won") {
      const mines = [...picture].flatMap((symbol, cell) => (symbol === SYMBOLS.flag ? [cell] : []));
      return this.#later(() => this.#spread(from, mines, PACE.win, burst, CONFETTI));
    }
    if (flags.length) return this.#land(flags);
    if (state === "lost") return this.#board.flash(picture.indexOf(SYMBOLS.exploded), "blast");
    // A cell that was held down already looks open, and so do those of a chord.
    const held = new Set([from, ...this.#board.around(from).map(({ cell }) => cell)]);
    if (cells.every((cell) => held.has(cell))) return;
    const opened = cells.filter((cell) => cell !== from);
    this.#spread(from, opened, PACE.opening, cover, ["covered"]);
  }

  /**
   * Confetti can wait until the last move has been painted.
   * @param {() => void} begin
   */
  #later(begin) {
    this.#frame = requestAnimationFrame(() => {
      this.#frame = requestAnimationFrame(begin);
    });
  }

  /** @param {number[]} flags */
  #land(flags) {
    const falling = { backgroundSize: ["190%", "85%", "100%"], backgroundPositionY: ["130%", "50%", "50%"] };
    this.#landings = flags.map((cell) =>
      this.#board.cells[cell].animate(falling, { duration: 200, easing: "ease-out" }),
    );
  }

  /**
   * Run a brush over some cells, the nearest to `from` first.
   * @param {number} from
   * @param {number[]} cells
   * @param {{cross: number, each: number, reach: number}} pace
   * @param {Brush} brush
   * @param {string[]} tokens of the colours
   */
  #spread(from, cells, { cross, each, reach }, brush, tokens) {
    const { stage } = this.#board;
    // In the frame that first shows the move, when the page around the board has settled.
    this.#frame = requestAnimationFrame((began) => {
      const pen = this.#mount(stage.areaOf(cells), reach);
      const colours = tokens.map((token) => this.#colour(token));
      const origin = stage.spotOf(from);
      const spots = cells.map((cell) => stage.spotOf(cell));
      const distances = spots.map(({ x, y }) => Math.hypot(x - origin.x, y - origin.y) - 1);
      const furthest = Math.max(4, ...distances);
      /** @param {number} now */
      const draw = (now) => {
        if (!pen || now - began > cross + each) return this.#stop();
        pen.clearRect(0, 0, stage.cells.width, stage.cells.height);
        for (const [index, spot] of spots.entries()) {
          const progress = (now - began - (cross * distances[index]) / furthest) / each;
          if (progress < 1) brush(pen, spot, progress, colours);
        }
        this.#frame = requestAnimationFrame(draw);
      };
      draw(began);
    });
  }

  /**
   * Lay the canvas over as much of an area as shows, with a pen that measures in cells. Each frame costs by its size.
   * @param {import("./stage.js").Area} area
   * @param {number} reach How many cells beyond it the brush may draw.
   */
  #mount(area, reach) {
    const { stage, rings } = this.#board;
    const { shown } = stage;
    const [x, y] = [Math.max(area.x - reach, shown.x), Math.max(area.y - reach, shown.y)];
    const width = Math.max(Math.min(area.x + area.width + reach, shown.x + shown.width) - x, 0);
    const height = Math.max(Math.min(area.y + area.height + reach, shown.y + shown.height) - y, 0);
    const scale = stage.side * Math.min(devicePixelRatio, 2);
    for (const [name, cells] of Object.entries({ left: x, top: y, width, height })) {
      this.#canvas.style.setProperty(name, `calc(${cells} * var(--cell))`);
    }
    Object.assign(this.#canvas, { width: width * scale, height: height * scale });
    rings.layer.prepend(this.#canvas);
    const pen = this.#canvas.getContext("2d");
    pen?.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    return pen;
  }

  /**
   * A canvas cannot read a theme's variables itself.
   * @param {string} token
   */
  #colour(token) {
    this.#canvas.style.color = `var(--${token})`;
    return getComputedStyle(this.#canvas).color;
  }

  #stop() {
    cancelAnimationFrame(this.#frame);
    this.#canvas.remove();
    for (const landing of this.#landings.splice(0)) landing.cancel();
  }
}
