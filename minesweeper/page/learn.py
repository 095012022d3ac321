"""The first lessons."""

from typing import TypedDict

from ..coach.explanation import Explanation
from ..coach.lessons import LESSONS
from ..grid import Cell
from ..messages import Message
from .operation import operation
from .pictures import Picture, picture_of


class LessonView(Picture):
    count: int
    title: Message
    task: Message


class LessonAnswer(TypedDict):
    right: bool
    explanation: Explanation


@operation
def lesson(index: int) -> LessonView:
    chosen = LESSONS[index]
    return {**picture_of(chosen.game()), "count": len(LESSONS), "title": chosen.title, "task": chosen.task}


@operation
def lesson_answer(index: int, cell: Cell) -> LessonAnswer:
    right, explanation = LESSONS[index].check(cell)
    return {"right": right, "explanation": explanation}
