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
    CHORD = "chord"  # Open each cell that is proved safe, using only chords.
    SETTLE = "settle"  # Flag each proved mine, and open each cell that is proved safe.
    MARK = "mark"  # Like SETTLE, but a safe cell gets a tick and shows no number.
    CLEAR = "clear"  # Open every safe cell of the board.
    FEWEST = "fewest"  # Win with the fewest proved moves.
    SAFEST = "safest"  # Choose a cell with the least chance of a mine.
    BEST = "best"  # Choose a cell with the best chance to win.


CHOICES = (Goal.SAFEST, Goal.BEST)  # One cell is chosen, and nothing opens.


class Task(TypedDict):
    """A setup with a goal. It is plain data, so that it can be sent to the page and back."""

    rows: str
    is_counted: bool
    goal: Goal
    figure: int  # the number to look for, if the goal is `NUMBER`
    aim: list[Cell]  # The proved cells that the goal asks for. With none, it asks for them all.
    taught: Pattern  # the hardest pattern that an explanation may use


def task_for(setup: Setup, goal: Goal = Goal.MARK) -> Task:
    rows, is_counted = setup.rows, setup.is_counted
    return {"rows": rows, "is_counted": is_counted, "goal": goal, "figure": 0, "aim": [], "taught": Pattern.CHAIN}
