// Watching a playback: a game's replay, or the proof of its board.

import { spokenStep, stepText } from "../board/step.js";
import { BoardView } from "../board/view.js";
import { Walk } from "../board/walk.js";
import { say, sentences, t, verbatim } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { actions, announce, button, element, fill, setText } from "../ui/dom.js";
import { randomHex } from "../ui/random.js";
import { playbackControls } from "./controls.js";
import { Moments } from "./moments.js";
import { Player } from "./player.js";

/**
 * @param {App} app
 * @param {"replay" | "proof"} kind
 * @param {Save} save
 * @param {() => unknown} [race] Offered as a button.
 * @returns {Promise<Modal>}
 */
export async function openViewer({ engine, queue, game, screens }, kind, save, race) {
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
    if (board) await queue.run(() => game.insist("mark_seen", { board, game_id: randomHex() }));
    if (modal.signal.aborted) return;
    const { player, moments, drawCaption } = show(
      modal,
      playback,
      kind === "replay" ? (frame) => engine.ask("provable", { save, frame }) : null,
    );
    if (kind === "replay") modal.attempt(() => moments.find(engine, save, modal.signal).then(drawCaption));
    function analyze() {
      player.seek(player.frame); // It stops there.
      screens.open("analysis", { moment: { save, frame: player.frame } });
    }
    if (kind === "replay") moments.jumps.before(button(t("Analyze"), analyze));
    if (!race) return;
    // Ahead of the moments, which would push it from under a finger as they arrive.
    moments.jumps.before(button(t("Race it"), () => modal.close().then(race), "primary"));
    player.play(); // Whoever chose Watch on a link has asked for this already.
  });
  return modal;
}

/**
 * @param {Modal} modal
 * @param {Playback} playback
 * @param {((frame: number) => Promise<Hindsight>) | null} coach
 */
function show(modal, playback, coach) {
  const frame = element("div", { class: "frame side" });
  const board = new BoardView(frame, {
    label: coach ? t("Replay board") : t("Proof board"),
    feel: settings,
    signal: modal.signal,
  });
  const player = new Player(playback, draw);
  const moments = new Moments(player);
  const controls = playbackControls(player, Boolean(coach), moments.marks);
  const caption = element("div", { class: "board-caption" });
  const ask = button(t("What was certain?"), () => modal.attempt(askCoach));
  /** @type {Walk | null} While the caption holds the coach's words. */
  let walk = null;

  function drawCaption() {
    const { caption: text } = playback.frames[player.frame];
    if (text && !walk) fill(caption, sentences(say(text), ...moments.at(player.frame)));
  }

  function draw() {
    walk?.controls.remove();
    walk = null;
    const { state, cell, step } = playback.frames[player.frame];
    board.draw({ ...playback, state, picture: player.picture() });
    board.pointOut(step ?? { marks: cell === undefined ? {} : { played: [cell] } });
    if (step) {
      fill(caption, stepText(board, step));
      announce(spokenStep(step));
    } else {
      drawCaption();
      if (!player.playing) announce(verbatim(caption.textContent));
    }
    controls.draw();
  }

  async function askCoach() {
    player.seek(player.frame);
    const asked = player.frame;
    const answer = await coach?.(asked);
    if (!answer || asked !== player.frame || walk) return;
    walk = new Walk(board, answer.explanation, { hasLead: answer.explanation.length > 1 });
    board.draw(answer.before);
    fill(caption, walk.text);
    ask.after(walk.controls);
    walk.go(0);
  }

  const extras = coach && actions(ask, moments.jumps);
  fill(modal.body, element("p", { class: "note" }, say(playback.summary)), frame, caption, controls.bar, extras);
  modal.closed.then(() => player.stop());
  draw();
  board.revealCursor();
  controls.focus();
  return { player, moments, drawCaption };
}
