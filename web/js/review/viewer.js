// Watching a playback: a game's replay, or the proof of its board.

import { BoardView } from "../board/view.js";
import { settings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { actions, announce, button, element, fill, setText } from "../ui/dom.js";
import { say, t } from "../words.js";
import { momentButtons, playbackControls } from "./controls.js";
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
    const transport = show(
      modal,
      playback,
      kind === "replay" ? (frame) => engine.ask("provable", { save, frame }) : null,
    );
    if (!race) return;
    modal.body.lastElementChild?.append(button(t("Race it"), () => modal.close().then(race), "primary"));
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
  const controls = playbackControls(transport, Boolean(coach));
  const caption = element("p", { class: "board-caption" });

  /** @param {Explanation} explanation */
  function explain(explanation) {
    board.coachText.write(explanation, caption);
    board.pointOut(explanation);
    announce(say(explanation.spoken));
  }

  function draw() {
    const { state, cell, caption: text, explanation } = playback.frames[transport.frame];
    board.coachText.forget();
    board.draw({ ...playback, state, picture: transport.picture() });
    if (explanation) explain(explanation);
    else if (text) {
      board.pointOut({ marks: cell === undefined ? {} : { [cell]: "played" }, percents: {} });
      setText(caption, say(text));
      if (!transport.playing) announce(say(text));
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
  const extras = coach && actions(ask, ...momentButtons(transport));
  fill(modal.body, element("p", { class: "note" }, say(playback.summary)), frame, caption, controls.bar, extras);
  modal.closed.then(() => transport.stop());
  draw();
  board.revealCursor();
  controls.focus();
  return transport;
}
