// The game on the page. Every change goes engine, then storage, then screen, one change at a time:
// so input keeps its order, and a move that was drawn is never missing after a crash.

import { EngineError, isNewerFormat } from "../engine/client.js";
import { readTimer, writeTimer } from "../storage/timer.js";
import { announce, button, byId, element, fill } from "../ui/dom.js";
import { say } from "../words.js";
import { notify, withdrawPassing } from "./notices.js";

const TIME_SLACK = 1000; // ms by which two tabs' timers may differ
const PROGRESS_DELAY = 150; // ms. Quicker work shows no progress.

export class Table {
  /** @type {Update | null} The last update drawn. */
  current = null;
  /** @type {((update: Update, isNewGame: boolean) => void)[]} */
  listeners = [];
  /** @type {(error: unknown) => void} */
  onError = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #cancelledAt = -1;
  #otherTabs = new BroadcastChannel("minesweeper");

  /** @param {import("../main.js").FirstView} page */
  constructor({ engine, store, grid, hud, clock }) {
    this.engine = engine;
    this.store = store;
    this.grid = grid;
    this.hud = hud;
    this.clock = clock;
    engine.checkpoint = () => this.current && { save: this.current.save, elapsed: hud.elapsed() };
    const catchUp = () => this.enqueue(() => this.catchUp());
    addEventListener("focus", catchUp);
    this.#otherTabs.addEventListener("message", ({ data }) => {
      if (document.hidden) return;
      // A pause travels in the message, which can outrun the write to localStorage.
      if (!data) catchUp();
      else if (data.id === this.current?.view.id) this.#hold("player", data.paused);
    });
    addEventListener("pagehide", () => document.hidden || this.#keepTime());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#keepTime() : catchUp()));
    setInterval(() => document.hidden || this.#keepTime(), 1000);
  }

  get playing() {
    return this.current?.view.state === "playing";
  }

  get over() {
    return this.current?.view.state === "won" || this.current?.view.state === "lost";
  }

  get paused() {
    return this.playing && (this.clock.heldBy("player") || this.clock.heldBy("dialog"));
  }

  /** @template T @param {() => Promise<T>} task @returns {Promise<T | undefined>} */
  enqueue(task) {
    this.#setWaiting(1);
    const done = this.#queue
      .then(task)
      .catch((error) => void this.onError(error))
      .finally(() => this.#setWaiting(-1));
    this.#queue = done;
    return done;
  }

  /** Make a move on the board that is shown now, and on no other. @param {Input} input */
  play(input) {
    const id = this.current?.view.id;
    if (this.paused) return;
    return this.enqueue(async () => {
      // Once more after a clash: the move then goes on top of the other tab's.
      for (let tries = 0; tries < 2; tries++) {
        if (!id || id !== this.current?.view.id || this.over || input.at <= this.#cancelledAt) return;
        if (await this.change("move", input, input.cell)) return;
      }
    });
  }

  /**
   * Call only from a queued task.
   * @param {string} op @param {object} args @param {number} [from] The cell that was played.
   * @returns {Promise<Update | null>} null if another tab got there first
   */
  async change(op, args, from) {
    /** @type {Update} */
    const update = await this.withProgress((options) => this.engine.ask(op, args, options));
    if (await this.store.commit(update)) {
      this.#show(update, from);
      this.#otherTabs.postMessage(null);
      return update;
    }
    await this.#followOtherTab();
    return null;
  }

  /** Long work, behind a veil with its progress and Cancel. @template T @param {(options: JobOptions) => Promise<T>} work */
  async withProgress(work) {
    const cancel = new AbortController();
    const began = performance.now();
    /** @type {HTMLElement | undefined} */
    let status;
    /** @param {string} text */
    const onProgress = (progress) => {
      const text = say(progress);
      if (!status && performance.now() - began > PROGRESS_DELAY) {
        status = element("p");
        const stop = button("Cancel", () => {
          this.#cancelledAt = this.clock.now(); // Clicks made before this would start the work again.
          cancel.abort();
        });
        fill(byId("veil"), element("div", {}, status, element("progress", { "aria-label": "Working" }), stop));
        stop.focus();
        announce(text);
      }
      if (status) status.textContent = text;
    };
    try {
      return await work({ onProgress, signal: cancel.signal });
    } finally {
      if (status) {
        this.#drawVeil();
        this.grid.focus();
      }
    }
  }

  /** Carry on the stored game, if it can be read. @param {(save: Save) => number} elapsed */
  async resumeStored(elapsed = (save) => readTimer(save).elapsed) {
    const stored = await this.store.read().catch(() => undefined);
    if (stored === undefined) return false;
    try {
      const save = stored?.save ?? null;
      const update = await this.engine.ask("resume", { save, elapsed: elapsed(save) });
      this.clock.hold("player", update.view.state === "playing" && readTimer(save).paused);
      this.#show(update);
      return true;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (isNewerFormat(error)) this.store.yieldToNewer();
      else {
        await this.store.setAside("state", "game");
        notify("damage", `${say(error.said)} It has been set aside; your results are safe.`, {
          warning: true,
          lasting: true,
        });
      }
      return false;
    }
  }

  async catchUp() {
    if (!this.current) return;
    const { known, elapsed, paused } = readTimer(this.current.save);
    const timeMoved = known && (paused !== this.clock.heldBy("player") || elapsed > this.hud.elapsed() + TIME_SLACK);
    if ((this.playing && timeMoved && !this.store.trouble) || (await this.store.isBehind()))
      await this.#followOtherTab();
  }

  /** @param {"player" | "dialog"} reason @param {boolean} paused */
  pause(reason, paused) {
    this.#hold(reason, paused);
    if (reason !== "player" || !this.playing) return;
    this.#otherTabs.postMessage({ id: this.current?.view.id, paused });
    if (paused) byId("veil").querySelector("button")?.focus();
    else this.grid.focus();
    announce(paused ? "Paused." : "Resumed.");
  }

  /** @param {"player" | "dialog"} reason @param {boolean} paused */
  #hold(reason, paused) {
    if (reason === "player" && paused && !this.playing) return;
    this.clock.hold(reason, paused);
    if (!this.playing) return;
    this.#keepTime();
    this.#drawBoard();
    this.#drawVeil();
  }

  async #followOtherTab() {
    const shown = this.current;
    const elapsed = (/** @type {Save} */ save) =>
      Math.max(readTimer(save).elapsed, save?.id === shown?.view.id ? this.hud.elapsed() : 0);
    if (!(await this.resumeStored(elapsed))) {
      // The engine may hold a change that was not stored. Take it back to what is on screen.
      if (shown) await this.engine.ask("resume", { save: shown.save, elapsed: this.hud.elapsed() });
    } else if (shown && shown.view.id !== this.current?.view.id) {
      notify("tabs", "Another tab started this game. The one before it is kept in your history, if it was begun.");
    }
  }

  /** @param {Update} update @param {number} [from] */
  #show(update, from) {
    const isNewGame = update.view.id !== this.current?.view.id;
    if (this.current && (isNewGame || (from !== undefined && !update.point_to_start))) withdrawPassing();
    if (isNewGame && this.current) this.clock.hold("player", readTimer(update.save).paused);
    // A finished board may be on show as it stood before the loss.
    const isSameEnding = !isNewGame && !this.playing && this.current?.view.picture === update.view.picture;
    // A returning player may have scrolled the saved board while the engine started.
    const isOnShow = !this.current && update.view.state === "playing" && this.grid.picture === update.view.picture;
    this.current = update;
    if (!isSameEnding) this.#drawBoard(from);
    this.hud.show(update.view, update.origin);
    if (from === undefined) this.#drawVeil();
    if (isNewGame) this.grid.rings.clear();
    if (update.say) announce(update.say);
    for (const listener of this.listeners) listener(update, isNewGame);
    // Last, as the listeners can change the frame's height.
    if (isNewGame && !isOnShow) this.grid.revealCursor(update.view.last);
  }

  /** @param {number} [from] */
  #drawBoard(from) {
    if (!this.current) return;
    const state = this.paused ? "paused" : this.current.view.state;
    this.grid.draw({ ...this.current.view, state }, { from, concealed: this.paused });
    if (document.body.dataset.game === state) return;
    document.body.dataset.game = state;
    byId("pause").toggleAttribute("disabled", !this.playing);
    byId("hint").toggleAttribute("disabled", this.over || this.paused);
  }

  #drawVeil() {
    const paused = this.playing && this.clock.heldBy("player");
    const resume = () => this.pause("player", false);
    if (paused && byId("veil").querySelector(".paused")) return;
    fill(
      byId("veil"),
      paused && element("div", { class: "paused" }, element("p", {}, "Paused"), button("Resume", resume, "primary")),
    );
    this.grid.scroller.inert = paused;
    byId("pause").ariaPressed = String(paused);
  }

  #keepTime() {
    if (this.current && this.playing) writeTimer(this.current.view.id, this.hud.elapsed(), this.clock.heldBy("player"));
  }

  /** @param {number} change */
  #setWaiting(change) {
    this.#waiting += change;
    byId("card").toggleAttribute("data-busy", this.#waiting > 0);
  }
}
