"""What a player is asked to do with a setup. Lessons, drills and mistakes are all tasks."""

from enum import StrEnum
from typing import TypedDict

from ..coach.patterns import Pattern
from ..core.grid import Cell
from .setups import Setup


class Goal(StrEnum):
    NUMBER = "number"  # With the mines on show, open a cell that holds the task's figure.
    POINT = "point"  # Point out each mine that is proved. Nothing opens.
    FLAG = "flag"  # Flag each mine that is proved.
    OPEN = "open"  # Open each cell that is proved safe.
    CHORD = "chord"  # The same, by chords alone.
    SETTLE = "settle"  # Both flag and open.
    MARK = "mark"  # The same, but a safe cell gets a tick and shows no number.
    CLEAR = "clear"  # Win.
    FEWEST = "fewest"  # Win with the fewest proved moves.
    SAFEST = "safest"  # Choose a cell with the least chance of a mine.


class Task(TypedDict):
    """The page holds it, and sends it back with each move."""

    rows: str
    is_counted: bool
    goal: Goal
    figure: int
    aim: list[Cell]  # The proved cells that the goal asks for. With none, it asks for them all.
    taught: Pattern  # The hardest that an explanation may use.


def task_for(setup: Setup, goal: Goal = Goal.MARK) -> Task:
    rows, is_counted = setup.rows, setup.is_counted
    return {"rows": rows, "is_counted": is_counted, "goal": goal, "figure": 0, "aim": [], "taught": Pattern.CHAIN}
