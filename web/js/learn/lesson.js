// A first lesson: one small position for each rule.

import { sideGrid } from "../board/grid.js";
import { bindKeyboard } from "../board/keyboard.js";
import { Modal } from "../ui/dialog.js";
import { actions, announce, button, element, fill } from "../ui/dom.js";
import { say } from "../words.js";

/** @param {import("../app.js").App} app */
export async function openLesson({ engine }) {
  const modal = new Modal("Learn to play", "narrow lesson");

  /** @param {number} index */
  async function show(index) {
    /** @type {Picture & {count: number, title: string, task: string}} */
    const lesson = await engine.ask("lesson", { index });
    const { frame, grid } = sideGrid("Lesson board");
    const feedback = element("p", { class: "film-caption" });
    const isLast = index + 1 === lesson.count;
    const next = button(
      isLast ? "Play" : "Next",
      isLast ? modal.close : () => modal.attempt(() => show(index + 1)),
      "primary",
    );
    next.disabled = true;

    /** @param {number} cell */
    async function answer(cell) {
      /** @type {{right: boolean, explanation: Explanation}} */
      const { right, explanation } = await engine.ask("lesson_answer", { index, cell });
      grid.mark(explanation);
      fill(feedback, say(explanation.text));
      announce(say(explanation.spoken));
      if (!right) return;
      next.disabled = false;
      next.focus();
    }

    bindKeyboard(grid, (gesture, cell) => gesture === "dig" && modal.attempt(() => answer(cell)));
    grid.root.addEventListener("click", (event) => {
      const cell = grid.indexOf(event.target);
      if (cell !== null) modal.attempt(() => answer(cell));
    });
    const heading = `${index + 1} of ${lesson.count}: ${say(lesson.title)}`;
    fill(modal.body, element("h3", {}, heading), element("p", {}, say(lesson.task)), frame, feedback, actions(next));
    grid.draw(lesson);
    grid.focus();
    announce(`${heading}. ${say(lesson.task)}`);
  }

  await modal.attempt(() => show(0));
}
