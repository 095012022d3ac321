// Watching a film: a game's replay, or the proof of its board.

import { BoardView } from "../board/view.js";
import { Modal } from "../ui/dialog.js";
import { actions, announce, button, element, fill, icon, iconButton, setText } from "../ui/dom.js";
import { dropdown } from "../ui/fields.js";
import { say } from "../words.js";

/** @type {Record<string, string>} */
const MOMENTS = { hesitation: "Long hesitation", wasted: "Wasted click", lucky: "Lucky guess" };
const SPEEDS = ["0.5", "1", "2", "4", "8"];
const LEAD_IN = 500; // ms before the first move of a replay

/** Steps through frames in real time. */
class Projector {
  frame = 0;
  speed = 1;
  /** @type {number | null} */
  #timer = null;

  /** @param {Film} film @param {() => void} onChange */
  constructor(film, onChange) {
    this.film = film;
    this.last = film.frames.length - 1;
    this.onChange = onChange;
  }

  get playing() {
    return this.#timer !== null;
  }

  picture() {
    const cells = [...this.film.picture];
    for (const { changes } of this.film.frames.slice(0, this.frame + 1)) {
      for (const [cell, symbol] of changes) cells[cell] = symbol;
    }
    return cells.join("");
  }

  /** @param {number} frame */
  seek(frame) {
    this.stop();
    this.frame = Math.min(Math.max(frame, 0), this.last);
    this.onChange();
  }

  stop() {
    clearInterval(this.#timer ?? undefined);
    this.#timer = null;
  }

  play() {
    this.stop();
    if (this.frame === this.last) this.frame = 0;
    const { frames } = this.film;
    let time = frames[this.frame].time - (this.frame ? 0 : LEAD_IN);
    let before = performance.now();
    this.#timer = window.setInterval(() => {
      const now = performance.now();
      time += (now - before) * this.speed;
      before = now;
      const shown = this.frame;
      while (this.frame < this.last && frames[this.frame + 1].time <= time) this.frame++;
      if (this.frame === this.last) this.stop();
      if (this.frame !== shown) this.onChange();
    }, 16);
    this.onChange();
  }
}

/** The marks on the scrubber, and a button for each kind that jumps to its next one. @param {Projector} projector */
function timeline(projector) {
  const { moments } = projector.film;
  const marks = moments.map(({ frame, kind, text }) => {
    const mark = element("span", { class: `moment ${kind}`, title: text });
    mark.style.left = `${(100 * frame) / projector.last}%`;
    return mark;
  });
  const jumps = Object.entries(MOMENTS).map(([kind, label]) => {
    const frames = moments.filter((moment) => moment.kind === kind).map((moment) => moment.frame);
    const jump = button(`${label} (${frames.length})`, () =>
      projector.seek(frames.find((frame) => frame > projector.frame) ?? frames[0]),
    );
    jump.prepend(element("span", { class: `moment ${kind}` }));
    return frames.length > 0 && jump;
  });
  return { marks: element("div", { class: "moments", "aria-hidden": "true" }, ...marks), jumps };
}

/** @param {import("../app.js").App} app @param {Save} save @param {"replay" | "proof"} kind @param {() => unknown} [race] */
export async function openViewer({ engine, table }, save, kind, race) {
  const status = element("p", { role: "status" }, "Preparing…");
  const modal = new Modal(kind === "proof" ? "Proof" : "Replay", "wide viewer", status);
  await modal.attempt(async () => {
    /** @type {Film} */
    const film = await engine.ask(
      kind,
      { save },
      { onProgress: (text) => setText(status, say(text)), signal: modal.signal },
    );
    // Stored before anything is seen. After a clash with another tab, once more on top of its game.
    const markWatched = () => table.change("mark_seen", { board: film.board });
    await table.enqueue(async () => table.current && ((await markWatched()) ?? markWatched()));
    if (modal.signal.aborted) return;
    const projector = showFilm(
      modal,
      film,
      kind === "replay" ? (frame) => engine.ask("provable", { save, frame }) : null,
    );
    if (!race) return;
    modal.body.lastElementChild?.append(button("Race it", () => modal.close().then(race), "primary"));
    projector.play(); // Whoever chose Watch on a link has asked for this already.
  });
}

/** @param {import("../ui/dialog.js").Modal} modal @param {Film} film @param {((frame: number) => Promise<Explanation>) | null} coach */
function showFilm(modal, film, coach) {
  const frame = element("div", { class: "frame side" });
  const grid = new BoardView(frame, { label: coach ? "Replay board" : "Proof board", signal: modal.signal });
  const projector = new Projector(film, draw);
  const caption = element("p", { class: "board-caption" });
  const position = element("span", { class: "position" });
  const scrubber = element("input", { type: "range", min: 0, max: projector.last, value: 0, "aria-label": "Position" });
  const toggle = iconButton("play", "Play", () =>
    projector.playing ? projector.seek(projector.frame) : projector.play(),
  );
  const speed = dropdown(
    "Speed",
    SPEEDS.map((value) => [value, `${value}×`]),
    "1",
    (value) => {
      projector.speed = Number(value);
    },
  );

  /** @param {Explanation} explanation */
  function explain(explanation) {
    grid.pointOut(explanation);
    setText(caption, explanation.text);
    announce(explanation.spoken);
  }

  function draw() {
    const { time, cell, caption: text = "", explanation } = film.frames[projector.frame];
    grid.draw({ ...film, picture: projector.picture() });
    if (explanation) explain(explanation);
    else {
      grid.mark(cell === undefined ? null : { marks: { [cell]: "played" }, percents: {} });
      if (cell !== undefined) grid.goTo(cell);
      setText(caption, text);
      if (!projector.playing) announce(text);
    }
    scrubber.value = String(projector.frame);
    setText(position, `${projector.frame} / ${projector.last}${coach ? ` · ${(time / 1000).toFixed(1)} s` : ""}`);
    scrubber.ariaValueText = position.textContent;
    toggle.title = projector.playing ? "Pause" : "Play";
    if (toggle.ariaLabel !== toggle.title) fill(toggle, icon(toggle.title.toLowerCase()));
    toggle.ariaLabel = toggle.title;
  }

  async function askCoach() {
    projector.seek(projector.frame);
    const asked = projector.frame;
    const explanation = await coach?.(asked);
    if (explanation && asked === projector.frame) explain(explanation);
  }

  const { marks, jumps } = timeline(projector);
  const controls = element(
    "div",
    { class: "transport" },
    iconButton("back", "Step back", () => projector.seek(projector.frame - 1)),
    toggle,
    iconButton("next", "Step forward", () => projector.seek(projector.frame + 1)),
    element("div", { class: "track" }, marks, scrubber),
    position,
    speed,
  );
  scrubber.addEventListener("input", () => projector.seek(Number(scrubber.value)));
  controls.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && event.target instanceof HTMLButtonElement) projector.seek(projector.frame + step);
    else if (event.key === " " && event.target === scrubber) toggle.click();
    else return;
    event.preventDefault();
  });
  const extras =
    coach &&
    actions(
      button("What was provable?", () => modal.attempt(askCoach)),
      ...jumps,
    );
  fill(modal.body, element("p", { class: "note" }, `${film.title}. ${film.summary}`), frame, caption, controls, extras);
  modal.closed.then(() => projector.stop());
  draw();
  grid.revealCursor();
  toggle.focus();
  return projector;
}
