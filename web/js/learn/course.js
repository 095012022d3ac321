// Learn: the course as pictures of its patterns, and its lessons.

import { picture } from "../board/diagram.js";
import { say, t } from "../i18n.js";
import { changeSettings, settings } from "../storage/settings.js";
import { Trainer } from "../trainer/trainer.js";
import { icon, linkButton } from "../ui/controls.js";
import { html } from "../ui/html.js";

/** @extends {Trainer<CoursePage>} */
export class Course extends Trainer {
  /**
   * @param {App} app
   * @param {import("../ui/page.js").Page} page
   */
  constructor(app, page) {
    super(app, page, "learn", course);
    page.head({ title: t("Learn") });
    if (!settings.lesson_taken) changeSettings({ lesson_taken: true });
  }
}

/**
 * @param {Trainer} trainer
 * @param {CoursePage} home
 */
function course(trainer, { parts, done, total, next_lesson: next }) {
  const lesson = (/** @type {LessonRow} */ { title, diagram, to, is_done }) => html`<li>
    <a class="tile" href="#${to.address}" aria-current=${to.address === next?.to.address && "step"}>
      ${picture(diagram)}<b>${say(title)}</b>
      ${is_done && html`<span class="done">${icon("done")}<span class="unseen">${t("Done")}</span></span>`}
    </a>
  </li>`;
  const part = (/** @type {CoursePart} */ { title, lessons }) =>
    html`<section><h2>${say(title)}</h2><ol class="tiles">${lessons.map(lesson)}</ol></section>`;
  const progress = html`<label>
    ${t("Lessons done: {done} of {total}", { done, total })}<progress max=${total} value=${done}></progress>
  </label>`;
  return html`<div class="course">
    <div class="course-progress paper">
      ${done ? progress : html`<p>${t("{total} short lessons that you play, from the first number to the hardest logic.", { total })}</p>`}
      ${next ? trainer.button(next) : linkButton(t("Go on to drills"), "drill", "primary")}
    </div>
    ${parts.map(part)}
  </div>`;
}
