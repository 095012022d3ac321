// Moves through the frames of a playback, a step at a time or in real time.

const LEAD_IN = 500; // A replay waits this many ms before its first move.

export class Player {
  speed = 1;
  /** @type {number | null} */
  #timer = null;
  /** @type {{frame: number, cells: string[]}} */
  #pictured = { frame: Number.POSITIVE_INFINITY, cells: [] };
  #onChange;

  /**
   * @param {Playback} playback
   * @param {number} frame
   * @param {() => void} onChange
   */
  constructor(playback, frame, onChange) {
    this.playback = playback;
    this.last = playback.frames.length - 1;
    this.frame = Math.min(frame, this.last);
    this.#onChange = onChange;
  }

  get shown() {
    return this.playback.frames[this.frame];
  }

  get playing() {
    return this.#timer !== null;
  }

  /** A frame holds only its changes, so they are applied to the last picture. Going back starts from the first. */
  picture() {
    if (this.#pictured.frame > this.frame) this.#pictured = { frame: 0, cells: [...this.playback.picture] };
    const { frame, cells } = this.#pictured;
    for (const { changes } of this.playback.frames.slice(frame, this.frame + 1)) {
      for (const [cell, symbol] of changes) cells[cell] = symbol;
    }
    this.#pictured.frame = this.frame;
    return cells.join("");
  }

  /** @param {number} frame */
  seek(frame) {
    this.stop();
    this.frame = Math.min(Math.max(frame, 0), this.last);
    this.#onChange();
  }

  pause() {
    this.seek(this.frame);
  }

  /** Unlike `pause`, this draws nothing. */
  stop() {
    clearInterval(this.#timer ?? undefined);
    this.#timer = null;
  }

  play() {
    this.stop();
    if (this.frame === this.last) this.frame = 0;
    const { frames } = this.playback;
    let time = frames[this.frame].time - (this.frame ? 0 : LEAD_IN);
    let before = performance.now();
    this.#timer = window.setInterval(() => {
      const now = performance.now();
      time += (now - before) * this.speed;
      before = now;
      const shown = this.frame;
      while (this.frame < this.last && frames[this.frame + 1].time <= time) this.frame++;
      if (this.frame === this.last) this.stop();
      if (this.frame !== shown) this.#onChange();
    }, 16);
    this.#onChange();
  }
}
