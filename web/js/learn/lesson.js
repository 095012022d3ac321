// A lesson: its boards one after another, and where it leads.

import { say, sentenceOf, sentences, t } from "../i18n.js";
import { button, element, fill } from "../ui/dom.js";
import { randomHex } from "../ui/random.js";
import { showDrills } from "./drills.js";
import { TaskScreen } from "./task-view.js";

/** @typedef {import("./trainer.js").Trainer} Trainer */
/** @typedef {import("./trainer.js").Page} Page */

/**
 * @param {string} text Its name, its number or its pattern.
 * @returns {Page}
 */
export const showLesson = (text) => async (trainer, until) => {
  const lesson = await trainer.app.engine.ask("lesson", { text });
  until.throwIfAborted();
  const { name, title, exercises } = lesson;
  const screen = new TaskScreen(trainer, until, { hasFlagMode: lesson.has_flag_mode });

  /** @param {number} index */
  function present(index) {
    const { view, opening, is_aided } = exercises[index];
    trainer.name(say(title), index ? `learn/${name}/${index + 1}` : `learn/${name}`, "course");
    const place = t("Board {number} of {total}", { number: index + 1, total: exercises.length });
    const dots = exercises.map((_, each) => element("i", { class: each <= index && "reached" }));
    fill(screen.bar, element("span", { class: "dots", role: "img", "aria-label": place }, ...dots));
    async function onSolved() {
      if (index + 1 < exercises.length) return screen.offer(button(t("Next"), () => present(index + 1), "primary"));
      await trainer.record({ kind: "lesson", lesson: name });
      screen.tell(t("Lesson done!"), "right");
      end(trainer, screen, lesson);
    }
    screen.present(
      { view, opening, hasHint: is_aided, onSolved },
      sentences(!index && sentenceOf(title), sentenceOf(place)),
    );
  }

  present(lesson.first);
};

/**
 * @param {Trainer} trainer
 * @param {TaskScreen} screen
 * @param {LessonView} lesson
 */
function end(trainer, screen, { next, drilled, game }) {
  const onward = next
    ? button(t("Next lesson"), () => trainer.go(showLesson(next.name)), game === "easy" ? "" : "primary")
    : button(t("Go on to drills"), () => trainer.go(showDrills({})), "primary");
  if (game === "easy") {
    screen.add(t("That is all you need for an Easy board."));
    return screen.offer(
      onward,
      button(t("Play an Easy game"), () => trainer.go(showEasyGame(next)), "primary"),
    );
  }
  const { game: current } = trainer.app;
  if (game)
    screen.add(
      sentences(
        t("You now know all that a Tricky board can need."),
        current.playing && t("Try one after your game: press its name to choose a grade."),
      ),
    );
  const tricky =
    game && !current.playing && button(t("Play a Tricky game"), () => play(trainer, `beginner/${game}`, next));
  screen.offer(
    tricky || (drilled && button(t("Drill this"), () => trainer.go(showDrills({ pattern: drilled })))),
    onward,
  );
}

/**
 * A real game, unless that would leave one under way. Then it is played here.
 * @param {LessonLink | null} next
 * @returns {Page}
 */
const showEasyGame = (next) => async (trainer, until) => {
  const { engine, game } = trainer.app;
  const { link, view, opening } = await engine.ask("easy_game", { entropy: randomHex() });
  until.throwIfAborted();
  if (!game.playing) return play(trainer, link, next);
  trainer.name(t("An Easy game"), "learn", "course");
  const screen = new TaskScreen(trainer, until);
  const onward = next && button(t("Next lesson"), () => trainer.go(showLesson(next.name)), "primary");
  screen.present({ view, opening, hasHint: true, onSolved: () => screen.offer(onward) });
};

/**
 * The course is offered again as that game ends.
 * @param {Trainer} trainer
 * @param {string} text
 * @param {LessonLink | null} next
 */
async function play({ app, modal }, text, next) {
  await modal.close();
  await app.starter.start({ text, nextLesson: next?.name });
}
