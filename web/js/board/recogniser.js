// What fingers mean: a tap, a hold, a pan, a pinch or a glide. It knows no element and no clock, and goes by the
// times of the events, so a busy page cannot turn a tap into a hold.
//
//   idle ── down ─▶ pressing ── waits ─▶ holding        a lift in either is the only way to a move
//                      ╰── strays ─▶ panning ◀─╯
//   panning ── lifts fast ─▶ gliding ── down ─▶ panning
//   any ── a second finger ─▶ pinching ── one lifts ─▶ panning

const SLOP = 10; // px that a finger may stray and still press
const RECENT = 100; // ms of a pan that give a glide its speed
const [FLICK, STILL, FASTEST] = [0.2, 0.03, 6]; // px/ms
const DECAY = 325; // ms in which a glide slows to 1/e
const AFTERGLOW = 300; // ms. A finger that set out to stop a glide may land just after its end.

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
 * @property {(x: number, y: number) => boolean} pan Whether there was room to move.
 * @property {(centre: Point, ratio: number) => void} pinch
 * @property {() => void} endPinch
 */

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export class Recogniser {
  /** @type {"idle" | "pressing" | "holding" | "panning" | "pinching" | "gliding"} */
  state = "idle";
  /** @type {Map<number, Finger>} All that are down, on the board or off it. */
  #fingers = new Map();
  /** @type {Finger[]} Where the one finger landed or, in a pan, where it has lately been. */
  #trail = [];
  #holdsAt = 0;
  #span = 0;
  #mayGlide = true;
  #glide = { x: 0, y: 0, time: -Infinity };
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {Finger} finger @param {{onBoard: boolean, holdTime: number}} how */
  down(finger, { onBoard, holdTime }) {
    this.#fingers.set(finger.id, finger);
    const isAtRest = this.state === "idle" || this.state === "gliding";
    if (isAtRest && !onBoard) return;
    if (this.#fingers.size > 1) return this.#beginPinch();
    this.#trail = [finger];
    this.#holdsAt = finger.time + holdTime;
    this.#mayGlide = true;
    this.state = this.state === "gliding" || finger.time < this.#glide.time + AFTERGLOW ? "panning" : "pressing";
    if (this.state === "pressing") this.#listener.press(finger);
  }

  /** @param {Finger} finger */
  move(finger) {
    const before = this.#fingers.get(finger.id);
    if (!before) return;
    this.#fingers.set(finger.id, finger);
    if (this.state === "pinching") return this.#pinch();
    if (this.#isPress) {
      if (distance(finger, this.#trail[0]) <= SLOP) return;
      this.#listener.withdraw();
      this.state = "panning";
    }
    if (this.state !== "panning") return;
    this.#trail = [...this.#trail.filter(({ time }) => time >= finger.time - RECENT), finger];
    this.#listener.pan(finger.x - before.x, finger.y - before.y);
  }

  /** @param {Finger} finger */
  up(finger) {
    if (!this.#fingers.has(finger.id)) return;
    this.move(finger);
    if (this.#isPress) this.#listener.lift(finger.time >= this.#holdsAt, finger.time);
    const glides = this.state === "panning" && this.#mayGlide;
    this.#forget(finger.id);
    if (glides) this.#beginGlide(finger);
  }

  /** @param {number} id */
  cancel(id) {
    if (!this.#fingers.has(id)) return;
    if (this.#isPress) this.#listener.drop();
    this.#forget(id);
  }

  cancelAll() {
    for (const id of [...this.#fingers.keys()]) this.cancel(id);
  }

  /** The system has called this press a long one. @param {number} time */
  holdNow(time) {
    this.#holdsAt = Math.min(this.#holdsAt, time);
    if (this.state === "pressing") this.tick(time);
  }

  /** Call it when a hold is due, and each frame of a glide. @param {number} time */
  tick(time) {
    if (this.state === "pressing" && time >= this.#holdsAt) {
      this.state = "holding";
      this.#listener.hold(time);
    } else if (this.state === "gliding" && time > this.#glide.time) {
      const { x, y, time: since } = this.#glide;
      const left = Math.exp((since - time) / DECAY);
      const moved = this.#listener.pan(x * DECAY * (1 - left), y * DECAY * (1 - left));
      this.#glide = { x: x * left, y: y * left, time };
      if (!moved || Math.hypot(x, y) * left < STILL) this.state = "idle";
    }
  }

  /** The board has been moved or changed by other means, so a glide or a press has lost its aim. */
  interrupt() {
    if (this.state === "gliding") this.state = "idle";
    if (!this.#isPress) return;
    this.#listener.withdraw();
    this.state = "panning";
  }

  get #isPress() {
    return this.state === "pressing" || this.state === "holding";
  }

  #beginPinch() {
    if (this.#isPress) this.#listener.withdraw();
    this.#endPinch();
    this.state = "pinching";
    this.#mayGlide = false;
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

  /** @param {number} id */
  #forget(id) {
    this.#fingers.delete(id);
    if (this.state === "idle" || this.state === "gliding") return;
    this.#endPinch();
    if (this.#fingers.size > 1) this.#beginPinch();
    else this.state = this.#fingers.size ? "panning" : "idle";
  }

  /** @param {Finger} last */
  #beginGlide({ x, y, time }) {
    const [first] = this.#trail;
    const elapsed = Math.max(time - first.time, distance(first, { x, y }) / FASTEST, 1);
    const speed = { x: (x - first.x) / elapsed, y: (y - first.y) / elapsed };
    if (Math.hypot(speed.x, speed.y) < FLICK) return;
    this.state = "gliding";
    this.#glide = { ...speed, time };
  }
}
