"""Solving the trainer's tasks."""

from minesweeper.coach.patterns import Pattern
from minesweeper.learn.attempts import Attempt
from tests.support.protocol import Page, english


def by_hints(task):
    """Solves a task as its hints say, and gives the patterns that they used and each gesture with its cell."""
    page, used, made = Page(), [], []
    view = {"task": task, "moves": [], "is_solved": False, "picture": Attempt(task).picture()}
    for _ in range(80):
        steps = page.ask("task_hint", task=task, moves=view["moves"])
        used += [Pattern(step["pattern"]) for step in steps if step["pattern"]]
        gesture, cell = _hinted(task, view, steps)
        made.append((gesture, cell))
        judged = page.answer(view, gesture, cell)
        assert judged["outcome"] == "right", english(judged["remark"])
        if (view := judged["view"])["is_solved"]:
            return used, made
    raise AssertionError("the hints lead nowhere")


def _hinted(task, view, steps):
    picture = view["picture"]
    marks = next(step["marks"] for step in steps if {picture[cell] for cell in step["marks"].get("mine", ())} != {"F"})
    if "best" in marks:
        return "flag" if "flag" in steps[0]["text"]["text"] else "main", marks["best"][0]
    if "mine" in marks:
        return "main" if task["goal"] == "point" else "flag", next(
            cell for cell in marks["mine"] if picture[cell] == "#"
        )
    cell = marks["safe"][0]
    if picture[cell] == "F":
        return "flag", cell
    return "main", marks["clue"][0] if task["goal"] == "chord" else cell
