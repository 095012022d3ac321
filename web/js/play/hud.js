// The counter, the face, the timer, the game's name and the mode buttons.

import { byId, setText } from "../ui/dom.js";

const CLICK = 200; // ms

export class Hud {
  /** @type {View | null} */
  #view = null;
  #origin = 0;
  #pressedAt = -Infinity;

  /** @param {import("./clock.js").Clock} clock */
  constructor(clock) {
    this.clock = clock;
    // A repaint just as a click ends would hold up its move, and the move redraws the timer anyway.
    setInterval(() => performance.now() - this.#pressedAt < CLICK || this.#tick(), 100);
  }

  /** The game's time, in milliseconds. */
  elapsed() {
    const view = this.#view;
    return view?.state === "playing" ? Math.max(view.time, this.clock.now() - this.#origin) : (view?.time ?? 0);
  }

  /** @param {View} view @param {number} origin The play clock's reading at the game's time 0. */
  show(view, origin) {
    this.#view = view;
    this.#origin = origin;
    const buttons = [...byId("levels").querySelectorAll("button")];
    const standard = buttons.find((each) => each.dataset.level === (view.kind === "daily" ? "daily" : view.level));
    for (const each of buttons) {
      const current = String(standard ? each === standard : each.dataset.level === "custom");
      if (each.getAttribute("aria-current") !== current) each.setAttribute("aria-current", current);
    }
    setText(byId("counter"), String(view.mines_left));
    setText(byId("game-name"), view.title);
    // Labels take the kind's place, as a phone has room for only one of them.
    const kind = view.kind !== "classic" && "No-guess";
    const details = [...(view.labels.length ? view.labels : [kind]), !standard && view.level_title];
    setText(byId("game-kind"), details.filter(Boolean).join(" · "));
    this.#tick();
  }

  /** @param {boolean} pressed */
  tense(pressed) {
    this.#pressedAt = pressed ? performance.now() : -Infinity;
    byId("face").classList.toggle("pressed", pressed);
  }

  #tick() {
    setText(byId("timer"), String(Math.floor(this.elapsed() / 1000)));
  }
}
