// A first lesson: one small position for each rule.

import { BoardView } from "../board/view.js";
import { Walk } from "../board/walk.js";
import { changeSettings, settings } from "../storage/settings.js";
import { Modal } from "../ui/dialog.js";
import { actions, announce, button, element, fill } from "../ui/dom.js";
import { inContext, say, sentences, t } from "../words.js";

/** @param {App} app @returns {Promise<Modal>} */
export async function openLesson({ engine }) {
  const modal = new Modal(t("Learn to play"), "narrow lesson");
  changeSettings({ lesson_taken: true });

  /** @param {number} index */
  async function show(index) {
    const lesson = await engine.ask("lesson", { index });
    const feedback = element("div", { class: "board-caption" });
    const next =
      index + 1 === lesson.count
        ? button(inContext("the game", "Play"), modal.close, "primary")
        : button(t("Next"), () => modal.attempt(() => show(index + 1)), "primary");
    next.disabled = true;
    const buttons = actions(next);

    /** @param {number} cell */
    async function answer(cell) {
      const { right, explanation } = await engine.ask("lesson_answer", { index, cell });
      const walk = new Walk(board, explanation, { onStep: ({ isAtEnd }) => next.classList.toggle("primary", isAtEnd) });
      const outcome = right ? t("Right.") : t("Not that one.");
      fill(feedback, element("b", {}, outcome), walk.text);
      fill(buttons, walk.controls, next);
      walk.show();
      announce(sentences(outcome, walk.spoken));
      if (!right) return;
      next.disabled = false;
      next.focus();
    }

    const frame = element("div", { class: "frame side" });
    const board = new BoardView(frame, {
      label: t("Lesson board"),
      onGesture: (gesture, cell, _time, phase) =>
        /main|dig/.test(gesture) && /whole|up/.test(phase) && modal.attempt(() => answer(cell)),
      feel: settings,
      signal: modal.signal,
    });
    const place = { number: index + 1, total: lesson.count, title: lesson.title };
    const heading = element("h3", {}, t("{number} of {total}: {title}", place));
    fill(modal.body, heading, element("p", {}, say(lesson.task)), frame, feedback, buttons);
    board.draw(lesson);
    board.focus();
    announce(sentences(t("{number} of {total}: {title}.", place), say(lesson.task)));
  }

  await modal.attempt(() => show(0));
  return modal;
}
