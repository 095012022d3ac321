// What fingers mean: a tap, a hold, a pan, a pinch or a glide. It uses no element and no clock, only the
// times of the events, so a busy page cannot turn a tap into a hold.
//
//   idle ── down ─▶ pressing ── waits ─▶ holding        a lift in either is a move
//                      ╰── strays ─▶ panning ◀─╯
//   pressing ── a second finger ─▶ overlapping ── the first soon lifts, as a tap ─▶ pressing, with the second
//   panning ── lifts fast ─▶ gliding ── down ─▶ panning
//   any other second finger ─▶ pinching ── one lifts ─▶ panning

const SLOP = 10; // px that a finger may stray and still press
const RECENT = 100; // ms. A glide takes its speed from this last stretch of the pan.
const [FLICK, STILL, FASTEST] = [0.2, 0.03, 6]; // px/ms
const DECAY = 325; // ms in which a glide slows to 1/e
const AFTERGLOW = 300; // ms. A finger that set out to stop a glide may land just after its end.
const AFTER_EDGE = 750; // ms. The same wait is longer if the glide hit the board's edge, which surprises the player.
const BOUNCE = 200; // ms after a pan in which its finger may touch again
const OVERLAP = 100; // ms. Two thumbs' taps may both be down for this long.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {id: number, time: number}} Finger */

/**
 * Each `press` ends in just one of `lift`, `withdraw` and `drop`.
 * @typedef {object} Listener
 * @property {(finger: Finger) => void} press
 * @property {(time: number) => void} hold
 * @property {(held: boolean, time: number) => void} lift
 * @property {() => void} withdraw It was no press after all.
 * @property {() => void} drop The system took the finger away.
 * @property {() => boolean} canPan Whether any of the board is out of view.
 * @property {(x: number, y: number) => boolean} pan Whether there was room to move.
 * @property {(centre: Point, ratio: number) => void} pinch
 * @property {() => void} endPinch
 */

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export class Recogniser {
  /** @type {"idle" | "pressing" | "holding" | "overlapping" | "panning" | "pinching" | "gliding"} */
  state = "idle";
  /** @type {Map<number, Finger>} The fingers that take part in the gesture. */
  #fingers = new Map();
  /**
   * @type {Map<number, Finger>} The fingers that landed off the board. They are ignored unless they move in a pinch.
   */
  #offBoard = new Map();
  /** @type {Finger} Where the first finger landed. */
  #landed = { id: -1, x: 0, y: 0, time: 0 };
  /** @type {Finger[]} Where a pan has lately been. */
  #trail = [];
  #holdTime = 0;
  #holdsAt = 0;
  #overlapsUntil = 0;
  /** A touch before this time is meant to stop the board, and presses nothing. */
  #settlesAt = -Infinity;
  #span = 0;
  #mayGlide = true;
  #glide = { x: 0, y: 0, time: 0 };
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {Finger} finger
   * @param {{onBoard: boolean, holdTime: number}} how
   */
  down(finger, { onBoard, holdTime }) {
    (onBoard ? this.#fingers : this.#offBoard).set(finger.id, finger);
    if (!onBoard) return;
    this.#holdTime = holdTime;
    if (this.#fingers.size === 1) return this.#land(finger);
    // The fingers of a pinch land together, but two thumbs' taps land one after the other.
    const lead = finger.time - this.#landed.time;
    this.#overlapsUntil = Math.min(finger.time + Math.min(OVERLAP, 2 * lead), this.#holdsAt);
    if (this.#isPress && this.#fingers.size === 2 && finger.time < this.#overlapsUntil) this.state = "overlapping";
    else this.#beginPinch();
  }

  /** @param {Finger} finger */
  move(finger) {
    if (!this.#fingers.has(finger.id)) this.#moveOffBoard(finger);
    const before = this.#fingers.get(finger.id);
    if (!before) return;
    const strays = distance(finger, finger.id === this.#landed.id ? this.#landed : before) > SLOP;
    if (this.state === "overlapping") {
      if (!strays && finger.time < this.#overlapsUntil) return;
      this.#beginPinch();
    }
    this.#fingers.set(finger.id, finger);
    if (this.state === "pinching") return this.#pinch();
    if (strays) this.#settlesAt = Infinity;
    if (this.#isPress) {
      if (!strays) return;
      this.#listener.withdraw();
      this.state = "panning";
    }
    this.#trail = [...this.#trail.filter(({ time }) => time >= finger.time - RECENT), finger];
    this.#listener.pan(finger.x - before.x, finger.y - before.y);
  }

  /** @param {Finger} finger */
  up(finger) {
    if (!this.#fingers.has(finger.id)) return void this.#offBoard.delete(finger.id);
    this.move(finger);
    if (this.state === "overlapping") {
      if (finger.id === this.#landed.id) return this.#handOver(finger);
      this.#beginPinch();
    }
    if (this.#isPress) this.#listener.lift(finger.time >= this.#holdsAt, finger.time);
    const glides = this.state === "panning" && this.#mayGlide;
    this.#forget(finger.id, finger.time + BOUNCE);
    if (glides) this.#beginGlide(finger);
  }

  /** @param {number} id */
  cancel(id) {
    if (!this.#fingers.has(id)) return void this.#offBoard.delete(id);
    if (this.#isPress) this.#listener.drop();
    this.#forget(id, -Infinity);
  }

  cancelAll() {
    for (const id of [...this.#fingers.keys(), ...this.#offBoard.keys()]) this.cancel(id);
  }

  /**
   * The system has called this press a long one.
   * @param {number} time
   */
  holdNow(time) {
    this.#holdsAt = Math.min(this.#holdsAt, time);
    if (this.state === "pressing") this.tick(time);
  }

  /**
   * Call it when a hold is due, and each frame of a glide.
   * @param {number} time
   */
  tick(time) {
    if (this.state === "pressing" && time >= this.#holdsAt) {
      this.state = "holding";
      this.#listener.hold(time);
    } else if (this.state === "gliding" && time > this.#glide.time) {
      const { x, y, time: since } = this.#glide;
      const left = Math.exp((since - time) / DECAY);
      const moved = this.#listener.pan(x * DECAY * (1 - left), y * DECAY * (1 - left));
      this.#glide = { x: x * left, y: y * left, time };
      if (!moved) this.#endGlide(AFTER_EDGE);
      else if (Math.hypot(x, y) * left < STILL) this.#endGlide(AFTERGLOW);
    }
  }

  /** End any glide or press, because something else has moved or changed the board. */
  interrupt() {
    if (this.state === "gliding") this.#endGlide(AFTERGLOW);
    if (!this.#isPress) return;
    this.#listener.withdraw();
    this.state = this.#fingers.size > 1 ? "pinching" : "panning";
  }

  get #isPress() {
    return this.state === "pressing" || this.state === "holding" || this.state === "overlapping";
  }

  /** @param {Finger} finger */
  #land(finger) {
    this.#landed = finger;
    this.#trail = [finger];
    this.#holdsAt = finger.time + this.#holdTime;
    this.#mayGlide = true;
    this.state = finger.time < this.#settlesAt ? "panning" : "pressing";
    if (this.state === "pressing") this.#listener.press(finger);
  }

  /**
   * One thumb's tap is over, and the other's has begun.
   * @param {Finger} lifted
   */
  #handOver({ id, time }) {
    this.#fingers.delete(id);
    const [next] = this.#fingers.values();
    this.#listener.lift(false, time);
    this.#land(next);
  }

  /** @param {Finger} finger */
  #moveOffBoard(finger) {
    const before = this.#offBoard.get(finger.id);
    if (!before) return;
    if (this.#fingers.size !== 1) this.#offBoard.set(finger.id, finger);
    else if (distance(finger, before) > SLOP) {
      this.#fingers.set(finger.id, before);
      this.#beginPinch();
    }
  }

  #beginPinch() {
    if (this.#isPress) this.#listener.withdraw();
    this.#endPinch();
    this.state = "pinching";
    this.#mayGlide = false;
    this.#settlesAt = Infinity;
    this.#pinch();
  }

  #pinch() {
    const [one, other] = this.#fingers.values();
    const span = Math.max(distance(one, other), SLOP);
    this.#listener.pinch({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 }, span / (this.#span || span));
    this.#span = span;
  }

  #endPinch() {
    if (this.#span) this.#listener.endPinch();
    this.#span = 0;
  }

  /**
   * @param {number} id
   * @param {number} settlesAt When a touch may press again, if this was the last finger on the board.
   */
  #forget(id, settlesAt) {
    this.#fingers.delete(id);
    this.#offBoard.delete(id);
    this.#endPinch();
    const left = [...this.#fingers.values()];
    if (left.every((finger) => this.#offBoard.has(finger.id))) {
      for (const finger of left) this.#offBoard.set(finger.id, finger);
      this.#fingers.clear();
      this.#settlesAt = Math.min(this.#settlesAt, settlesAt);
      this.state = "idle";
    } else this.state = left.length > 1 ? "pinching" : "panning";
    if (this.state === "pinching") this.#pinch();
  }

  /** @param {Finger} last */
  #beginGlide({ x, y, time }) {
    const [first] = this.#trail;
    const elapsed = Math.max(time - first.time, distance(first, { x, y }) / FASTEST, 1);
    const speed = { x: (x - first.x) / elapsed, y: (y - first.y) / elapsed };
    if (Math.hypot(speed.x, speed.y) < FLICK || !this.#listener.canPan()) return;
    this.state = "gliding";
    this.#settlesAt = Infinity;
    this.#glide = { ...speed, time };
  }

  /** @param {number} wait ms until a touch is a press again */
  #endGlide(wait) {
    this.state = "idle";
    this.#settlesAt = this.#glide.time + wait;
  }
}
