// The trainer's home: the course, and practice.

import { isRefusal } from "../engine/client.js";
import { say, t } from "../i18n.js";
import { button, element, fill } from "../ui/dom.js";
import { Tabs } from "../ui/tabs.js";
import { showLesson } from "./lesson.js";
import { practiceTab } from "./practice.js";

/** @typedef {import("./trainer.js").Trainer} Trainer */

/**
 * @param {"course" | "practice"} first
 * @returns {import("./trainer.js").Page}
 */
export const showHome = (first) => async (trainer, until) => {
  trainer.name(t("Learn"), "learn");
  let standing = await trainer.standing();
  until.throwIfAborted();
  const draw = () => fill(tabs.panel, (tabs.selected ? practiceTab : courseTab)(trainer, standing));
  const tabs = new Tabs("trainer", t("Learn"), [t("Course"), t("Training")], draw);
  const { newer } = standing;
  fill(
    trainer.modal.body,
    tabs.list,
    trainer.app.training.unsaved.size > 0 &&
      element("p", { class: "note caution" }, t("Your progress cannot be saved, so it lasts only for this visit.")),
    newer > 0 && element("p", { class: "note" }, t("Training records that need a newer release: {newer}.", { newer })),
    tabs.panel,
  );
  tabs.select(Number(first === "practice"));
  trainer.attempt(async () => {
    if (!(await studyLatestGames(trainer.app, until))) return;
    standing = await trainer.standing();
    if (!tabs.selected || until.aborted) return;
    if (tabs.panel.contains(document.activeElement)) tabs.select(tabs.selected);
    else draw();
  });
};

/**
 * Those that were left too soon to be studied, or came in a backup.
 * @param {App} app
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether there were any
 */
async function studyLatestGames({ engine, history, finished, training }, signal) {
  let hasStudied = false;
  for (const { id, ended, outcome } of (await history.stats()).latest.games) {
    const save = outcome !== "left" && !(await training.studyOf(id)) && (await finished.save(id));
    if (!save) continue;
    try {
      await training.add(await engine.ask("study_game", { save, ended }, { signal }));
      hasStudied = true;
    } catch (error) {
      // A game that cannot be read says so where it is watched.
      if (!isRefusal(error, "MinesweeperError")) throw error;
    }
  }
  return hasStudied;
}

/**
 * @param {Trainer} trainer
 * @param {StandingView} standing
 */
function courseTab(trainer, { course, next_lesson }) {
  /** @param {LessonLink} lesson */
  const open = (lesson) => () => trainer.go(showLesson(lesson.name));
  const isBegun = course.some(({ lessons }) => lessons.some(({ is_done }) => is_done));
  const onward =
    next_lesson &&
    button(isBegun ? t("Go on: {title}", next_lesson) : t("Start the course"), open(next_lesson), "primary onward");
  const parts = course.flatMap(({ title, lessons }) => {
    const rows = lessons.map((lesson) => {
      const row = button(say(lesson.title), open(lesson));
      if (lesson.is_done) row.append(element("span", { class: "done" }, t("Done")));
      return element("li", {}, row);
    });
    return [element("h3", {}, say(title)), element("ol", {}, ...rows)];
  });
  return element(
    "div",
    { class: "course" },
    onward || element("p", {}, t("You have done every lesson. Training keeps them fresh.")),
    ...parts,
  );
}
