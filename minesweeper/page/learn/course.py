"""The lessons."""

from typing import Literal, TypedDict
from urllib.parse import unquote

from ...coach.explanation import Step
from ...coach.patterns import Pattern
from ...generator.seeds import seed_from
from ...learn.course import LESSONS, NEXT_GAMES, lesson_named, no_such_lesson
from ...learn.lessons import first_game
from ...support.messages import Message, message
from ..operation import operation
from .answers import TaskView, task_view


class ExerciseView(TypedDict):
    view: TaskView
    opening: Step
    is_aided: bool


class LessonLink(TypedDict):
    name: str
    title: Message


class LessonView(LessonLink):
    exercises: list[ExerciseView]
    first: int  # the exercise to begin at
    has_flag_mode: bool
    drilled: Pattern | None
    game: Literal["easy", "tricky"] | None  # The player is now ready for a Beginner board of this grade.
    next: LessonLink | None


class FirstGame(ExerciseView):
    link: str


@operation
def lesson(text: str) -> LessonView:
    """`text` may end in the number of a board, as in `1-2/3`."""
    name, _, board = unquote(text).strip("/").partition("/")
    chosen = lesson_named(name)
    boards = [str(number) for number in range(1, len(chosen.exercises) + 1)]
    if board not in ("", *boards):
        raise no_such_lesson(text)
    index = LESSONS.index(chosen)
    following = LESSONS[index + 1 : index + 2]
    return {
        "name": chosen.name,
        "title": chosen.title,
        "exercises": [
            {
                "view": task_view(chosen.task(each)),
                "opening": chosen.opening(each),
                "is_aided": each is not chosen.exercises[-1],
            }
            for each in chosen.exercises
        ],
        "first": int(board or 1) - 1,
        "has_flag_mode": index >= LESSONS.index(lesson_named("flags")),
        "drilled": next(iter(chosen.drilled), None),
        "game": NEXT_GAMES.get(chosen.name),
        "next": {"name": following[0].name, "title": following[0].title} if following else None,
    }


@operation
def easy_game(entropy: str) -> FirstGame:
    """As a link to play, and as a task for a player whose own game must not be left."""
    recipe, task = first_game(seed_from(entropy))
    opening = Step(message("A whole Easy board. Find mines, flag them, and open what that makes safe."))
    return {"link": recipe.link, "view": task_view(task), "opening": opening, "is_aided": True}
