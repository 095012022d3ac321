// Moves through the frames of a playback, a step at a time or in real time.

const LEAD_IN = 500; // A replay waits this many ms before its first move.

export class Player {
  speed = 1;
  /** In ms, on the game's clock. */
  time = 0;
  /** @type {number | null} */
  #timer = null;
  /** @type {{frame: number, cells: string[]}} */
  #pictured = { frame: Number.POSITIVE_INFINITY, cells: [] };
  #onChange;
  #onTick;

  /**
   * @param {Playback} playback
   * @param {number} frame
   * @param {() => void} onChange The frame has changed, or the playing has begun or ended.
   * @param {() => void} onTick Only the time has changed.
   */
  constructor(playback, frame, onChange, onTick) {
    this.playback = playback;
    this.last = playback.frames.length - 1;
    this.frame = 0;
    this.#stand(frame);
    this.#onChange = onChange;
    this.#onTick = onTick;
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
    this.#stand(frame);
    this.#onChange();
  }

  pause() {
    this.stop();
    this.#onChange();
  }

  /** Unlike `pause`, this draws nothing. */
  stop() {
    clearInterval(this.#timer ?? undefined);
    this.#timer = null;
  }

  play() {
    this.stop();
    if (this.frame === this.last) this.#stand(0);
    const { frames } = this.playback;
    let time = this.time - (this.frame ? 0 : LEAD_IN);
    let before = performance.now();
    this.#timer = window.setInterval(() => {
      const now = performance.now();
      time += (now - before) * this.speed;
      before = now;
      const shown = this.frame;
      while (this.frame < this.last && frames[this.frame + 1].time <= time) this.frame++;
      if (this.frame === this.last) this.stop();
      this.time = Math.min(Math.max(time, 0), frames[this.last].time);
      if (this.frame !== shown) this.#onChange();
      else this.#onTick();
    }, 16);
    this.#onChange();
  }

  /** @param {Moments} moments They arrive after the frames. */
  learn(moments) {
    this.playback.moments = moments;
    if (!this.playing) this.#stand(this.frame);
  }

  /**
   * A frame with a pointer stands where its move is made, or halfway through a pause, which is measured from there.
   * @param {number} frame
   */
  #stand(frame) {
    const { frames, pointer, moments } = this.playback;
    this.frame = Math.min(Math.max(frame, 0), this.last);
    const next = pointer.length && this.frame < this.last ? frames[this.frame + 1] : this.shown;
    this.time = this.frame in (moments?.pauses ?? {}) ? Math.floor((this.shown.time + next.time) / 2) : next.time;
  }
}
