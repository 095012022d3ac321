"""Taking a lesson, and what its end offers."""

from dataclasses import dataclass, replace
from urllib.parse import unquote

from ...coach.explanation import Step
from ...generator.seeds import seed_from
from ...learn.course import LESSONS, NEXT_GAMES, lesson_named, no_such_lesson
from ...learn.lessons import Lesson, first_game
from ...learn.tasks import Task
from ...records.training import Activity
from ...support.messages import Message, message, sentences
from .session import Learner, Session, as_sentence
from .views import Feedback, GameToStart, TaskView, TrainerButton, TrainerHeader, to


@dataclass(kw_only=True)
class LessonSession(Session):
    name: str
    is_playing: bool

    @property
    def _lesson(self) -> Lesson:
        return lesson_named(self.name)

    @property
    def _is_last(self) -> bool:
        return self.number == len(self._lesson.exercises) - 1

    @property
    def _place(self) -> Message:
        return message("Board {number} of {total}", number=self.number + 1, total=len(self._lesson.exercises))

    def task(self) -> Task:
        return self._lesson.task(self._lesson.exercises[self.number])

    def view(self, is_solved: bool) -> TaskView:
        lesson = self._lesson
        link = f"learn/{self.name}/{self.number + 1}" if self.number else f"learn/{self.name}"
        view = TaskView(
            TrainerHeader(lesson.title, to("course"), link),
            lesson.opening(lesson.exercises[self.number]),
            caption=self._place,
            dots=[index <= self.number for index in range(len(lesson.exercises))],
            has_flag_mode=LESSONS.index(lesson) >= LESSONS.index(lesson_named("flags")),
            has_hint=not self._is_last,
        )
        if is_solved and self._is_last:
            view.notes, view.buttons = _ending(lesson, self.is_playing)
        elif is_solved:
            view.buttons = [TrainerButton(message("Next"), to("next"), is_primary=True)]
        return view

    def introduction(self) -> Feedback:
        title = None if self.number else as_sentence(self._lesson.title)
        return Feedback(spoken=sentences(title, as_sentence(self._place)))

    def respond(self, judged: Feedback, is_solved: bool) -> Feedback:
        feedback = super().respond(judged, is_solved)
        return replace(feedback, status=message("Lesson done!")) if is_solved and self._is_last else feedback

    def solve(self, time: int) -> Activity | None:
        """A lesson is done once its last board is solved, however many moves were wrong."""
        return {"kind": "lesson", "lesson": self.name} if self._is_last else None


@dataclass(kw_only=True)
class EasyGameSession(Session):
    """A whole Easy board, played inside the trainer. It counts for nothing."""

    board: Task
    next_lesson: str

    def task(self) -> Task:
        return self.board

    def view(self, is_solved: bool) -> TaskView:
        return TaskView(
            TrainerHeader(message("An Easy game"), to("course")),
            Step(message("A whole Easy board. Find mines, flag them, and open what that makes safe.")),
            buttons=[_next_lesson_button(self.next_lesson)] if is_solved else [],
        )


def open_lesson(learner: Learner, text: str) -> Session:
    """`text` names a lesson, and may end in the number of a board, as in `1-2/3`."""
    name, _, board = unquote(text).strip("/").partition("/")
    lesson = lesson_named(name)
    if board not in ("", *(str(index + 1) for index in range(len(lesson.exercises)))):
        raise no_such_lesson(text)
    first = int(board or 1) - 1
    return LessonSession(entropy=learner.entropy, name=lesson.name, is_playing=learner.is_playing, number=first - 1)


def open_easy_game(learner: Learner, next_lesson: str) -> Session | GameToStart:
    """It is a real game, unless starting one would end the game that is under way."""
    recipe, task = first_game(seed_from(learner.entropy))
    if learner.is_playing:
        return EasyGameSession(entropy=learner.entropy, board=task, next_lesson=next_lesson)
    return GameToStart(recipe.link, next_lesson)


def open_game(learner: Learner, text: str, next_lesson: str) -> GameToStart:
    return GameToStart(text, next_lesson)


def _ending(lesson: Lesson, is_playing: bool) -> tuple[list[Message], list[TrainerButton]]:
    """The notes and the buttons at the end of a lesson."""
    drill = [TrainerButton(message("Drill this"), to("drills", pattern=pattern)) for pattern in lesson.drilled[:1]]
    if lesson is LESSONS[-1]:
        drill = [TrainerButton(message("Drill this"), to("guess_drills"))]
        return [], [*drill, TrainerButton(message("Go on to drills"), to("drills"), is_primary=True)]
    following = LESSONS[LESSONS.index(lesson) + 1].name
    onward, grade = _next_lesson_button(following), NEXT_GAMES.get(lesson.name)
    if grade is None:
        return [], [*drill, onward]
    if grade == "easy":
        play = TrainerButton(message("Play an Easy game"), to("easy_game", next_lesson=following), is_primary=True)
        return [message("That is all you need for an Easy board.")], [replace(onward, is_primary=False), play]
    ready = message("You now know all that a Tricky board can need.")
    if is_playing:
        later = message("Try one after your game: choose Tricky as the kind of board.")
        return [sentences(ready, later)], [*drill, onward]
    play = TrainerButton(message("Play a Tricky game"), to("game", text=f"beginner/{grade}", next_lesson=following))
    return [ready], [play, onward]


def _next_lesson_button(name: str) -> TrainerButton:
    return TrainerButton(message("Next lesson"), to("lesson", text=name), is_primary=True)
