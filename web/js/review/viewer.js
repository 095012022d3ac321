// Watching a playback: a game's replay, or the proof of its board.

import { BoardView } from "../board/view.js";
import { settings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { actions, announce, button, element, fill, setText } from "../ui/dom.js";
import { say, sentences, t, verbatim } from "../words.js";
import { playbackControls } from "./controls.js";
import { Moments } from "./moments.js";
import { Transport } from "./transport.js";

/**
 * @param {App} app @param {"replay" | "proof"} kind @param {Save} save @param {() => unknown} [race] Offered as a button.
 * @returns {Promise<Modal>}
 */
export async function openViewer({ engine, queue, game }, kind, save, race) {
  const status = element("p", { role: "status" }, t("Preparing…"));
  const modal = new Modal(kind === "proof" ? t("Proof") : t("Replay"), "wide viewer", status);
  modal.isFirm = Boolean(race);
  await modal.attempt(async () => {
    const playback = await engine.ask(
      kind,
      { save },
      { onProgress: (text) => setText(status, say(text)), signal: modal.signal },
    );
    const { board } = playback;
    // Stored before anything is seen.
    if (board) await queue.run(() => game.insist("mark_seen", { board }));
    if (modal.signal.aborted) return;
    const { transport, moments, drawCaption } = show(
      modal,
      playback,
      kind === "replay" ? (frame) => engine.ask("provable", { save, frame }) : null,
    );
    if (kind === "replay") modal.attempt(() => moments.find(engine, save, modal.signal).then(drawCaption));
    if (!race) return;
    // Ahead of the moments, which would push it from under a finger as they arrive.
    moments.jumps.before(button(t("Race it"), () => modal.close().then(race), "primary"));
    transport.play(); // Whoever chose Watch on a link has asked for this already.
  });
  return modal;
}

/** @param {Modal} modal @param {Playback} playback @param {((frame: number) => Promise<Explanation>) | null} coach */
function show(modal, playback, coach) {
  const frame = element("div", { class: "frame side" });
  const board = new BoardView(frame, {
    label: coach ? t("Replay board") : t("Proof board"),
    feel: settings,
    signal: modal.signal,
  });
  const transport = new Transport(playback, draw);
  const moments = new Moments(transport);
  const controls = playbackControls(transport, Boolean(coach), moments.marks);
  const caption = element("p", { class: "board-caption" });
  let isCoaching = false; // The caption holds the coach's words.

  /** @param {Explanation} explanation */
  function explain(explanation) {
    isCoaching = true;
    board.coachText.write(explanation, caption);
    board.pointOut(explanation);
    announce(say(explanation.spoken));
  }

  function drawCaption() {
    const { caption: text } = playback.frames[transport.frame];
    if (text && !isCoaching) setText(caption, sentences(say(text), ...moments.at(transport.frame)));
  }

  function draw() {
    isCoaching = false;
    const { state, cell, caption: text, explanation } = playback.frames[transport.frame];
    board.coachText.forget();
    board.draw({ ...playback, state, picture: transport.picture() });
    if (explanation) explain(explanation);
    else if (text) {
      board.pointOut({ marks: cell === undefined ? {} : { [cell]: "played" }, percents: {} });
      drawCaption();
      if (!transport.playing) announce(verbatim(caption.textContent));
    }
    controls.draw();
  }

  async function askCoach() {
    transport.seek(transport.frame);
    const asked = transport.frame;
    const explanation = await coach?.(asked);
    if (explanation && asked === transport.frame) explain(explanation);
  }

  const ask = button(t("What was provable?"), () => modal.attempt(askCoach));
  const extras = coach && actions(ask, moments.jumps);
  fill(modal.body, element("p", { class: "note" }, say(playback.summary)), frame, caption, controls.bar, extras);
  modal.closed.then(() => transport.stop());
  draw();
  board.revealCursor();
  controls.focus();
  return { transport, moments, drawCaption };
}
