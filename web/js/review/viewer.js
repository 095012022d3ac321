// Watching a playback, which is a game's replay or the proof of its board.

import { spokenStep, stepText } from "../board/step.js";
import { BoardView } from "../board/view.js";
import { Walkthrough } from "../board/walkthrough.js";
import { say, sentences, t } from "../i18n.js";
import { settings } from "../storage/settings.js";
import { actions, button, primaryButton } from "../ui/controls.js";
import { Modal } from "../ui/dialog.js";
import { announce, element } from "../ui/dom.js";
import { html } from "../ui/html.js";
import { randomHex } from "../ui/random.js";
import { playbackControls } from "./controls.js";
import { Player } from "./player.js";

/**
 * @param {App} app
 * @param {"replay" | "proof"} kind
 * @param {Save} save
 * @param {() => unknown} [race] With this, a button offers to race the replay.
 * @returns {Promise<Modal>}
 */
export async function openViewer(app, kind, save, race) {
  const modal = new Modal(kind === "proof" ? t("Proof") : t("Replay"), "wide viewer");
  const { signal } = modal;
  const showStatus = (/** @type {Words} */ text) => modal.draw(html`<p role="status">${text}</p>`);
  modal.isFirm = Boolean(race);
  showStatus(t("Preparing…"));
  await modal.attempt(async () => {
    const playback = await app.engine.ask(kind, { save }, { onProgress: (text) => showStatus(say(text)), signal });
    const { board } = playback;
    // Watching gives the board away, so that is stored before anything is shown.
    if (board) await app.queue.run(() => app.game.insist("mark_seen", { board, game_id: randomHex() }));
    if (!signal.aborted) show(app, modal, playback, { save, isReplay: kind === "replay", race });
  });
  return modal;
}

/**
 * @param {App} app
 * @param {Modal} modal
 * @param {Playback} playback
 * @param {{save: Save, isReplay: boolean, race?: () => unknown}} source
 */
function show({ engine, screens }, modal, playback, { save, isReplay, race }) {
  const { signal } = modal;
  const frame = element("div", { class: "frame side" });
  const board = new BoardView(frame, {
    label: isReplay ? t("Replay board") : t("Proof board"),
    settings,
    signal,
  });
  const player = new Player(playback, showFrame);
  /** @type {Moments} They arrive while the replay is already on show. */
  let moments = { notes: {}, marks: [], jumps: [] };
  /** @type {Message | null} How far the search for them has come. */
  let progress = null;
  /** @type {Walkthrough | null} The coach's answer, which takes the place of the caption. */
  let walk = null;

  function caption() {
    const { caption } = playback.frames[player.frame];
    return sentences(caption && say(caption), ...(moments.notes[player.frame] ?? []).map(say));
  }

  function draw() {
    const { step } = playback.frames[player.frame];
    const marks = moments.marks.map(
      ({ kind, text, percent }) =>
        html`<span class="moment ${kind}" title=${say(text)} .style=${`left: ${percent}%`}></span>`,
    );
    const jump = (/** @type {MomentJump} */ { kind, label, frames }) => html`<button type="button"
      @click=${() => player.seek(frames.find((each) => each > player.frame) ?? frames[0])}>
      <span class="moment ${kind}"></span>${say(label)}</button>`;
    // The moments come last, so that their arrival pushes no button from under a finger.
    const extras = actions(
      button(t("What was certain?"), () => modal.attempt(askCoach)),
      walk?.controls,
      button(t("Analyze"), analyze),
      race && primaryButton(t("Race it"), () => modal.close().then(race)),
      html`<div class="jumps">${progress && html`<span class="note">${say(progress)}</span>`}${moments.jumps.map(jump)}</div>`,
    );
    const screen = html`
      <p class="note">${say(playback.summary)}</p>
      ${frame}
      <div class="board-caption">${walk?.text ?? (step ? stepText(board, step) : caption())}</div>
      ${playbackControls(player, isReplay, marks)}
      ${isReplay && extras}
    `;
    modal.draw(screen);
  }

  function showFrame() {
    const { state, cell, step } = playback.frames[player.frame];
    walk = null;
    draw();
    board.draw({ ...playback, state, picture: player.picture() });
    board.pointOut(step ?? { marks: cell === undefined ? {} : { played: [cell] } });
    if (step || !player.playing) announce(step ? spokenStep(step) : caption());
  }

  async function askCoach() {
    player.pause();
    const asked = player.frame;
    const { explanation, before } = await engine.ask("provable", { save, frame: asked });
    if (asked !== player.frame || walk) return;
    walk = new Walkthrough(board, explanation, { hasLead: explanation.length > 1 });
    board.draw(before);
    draw();
    walk.go(0);
  }

  function analyze() {
    player.pause();
    screens.open("analysis", { moment: { save, frame: player.frame } });
  }

  async function findMoments() {
    const onProgress = (/** @type {Message} */ text) => {
      progress = text;
      draw();
    };
    moments = await engine.ask("moments", { save }, { onProgress, signal });
    progress = null;
    draw();
  }

  modal.closed.then(() => player.stop());
  showFrame();
  board.revealCursor();
  modal.body.querySelector(/** @type {"button"} */ (".playback-controls button + button"))?.focus();
  if (isReplay) modal.attempt(findMoments);
  // A race is offered to someone who chose Watch on a link, so the replay need not wait for another press.
  if (race) player.play();
}
