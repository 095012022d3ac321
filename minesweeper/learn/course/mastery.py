"""The last lessons: logic past two numbers, where logic ends, and speed."""

from ...coach.patterns import Pattern
from ...messages import message
from ..lessons import Exercise, Lesson
from ..tasks import Goal

MASTERY = (
    Lesson(
        "count",
        message("The mine count"),
        Pattern.COUNT,
        (
            Exercise(
                Goal.OPEN,
                "#F... FF... ..... .....",
                message(
                    "No number touches the corner. But the counter says that no mine is left, so it is safe. Open it."
                ),
            ),
            Exercise(
                Goal.OPEN,
                "#F.. #FF. #s.. #xc.",
                message(
                    "One mine is left, and <clue>this 1</clue> needs it in <shared>these two cells</shared>. So every "
                    "other cell is safe. Open them."
                ),
            ),
            Exercise(
                Goal.OPEN,
                "##s. ##xc xs.F .cF.",
                message(
                    "Two mines are left. <clue>These numbers</clue> need one each, in <shared>cells of their "
                    "own</shared>. Open the rest."
                ),
            ),
            Exercise(Goal.CLEAR, "FF.F## ...F## ...F*# ....## ...F##", message("On your own: clear the board.")),
        ),
        drilled=(Pattern.COUNT,),
        is_counted=True,
    ),
    Lesson(
        "chains",
        message("Chains"),
        Pattern.CHAIN,
        (
            Exercise(
                Goal.SETTLE,
                "sc..# xd..* o#*m#",
                message(
                    "A chain uses three numbers or more. <clue>This 1</clue> gives <other>that 2</other> one mine, in "
                    "<shared>these cells</shared>. So along the bottom wall it is a 1, and part of a 1-2. Flag and "
                    "open that."
                ),
            ),
            Exercise(
                Goal.FLAG,
                "xd..* scd.# msx##",
                message(
                    "<clue>This 3</clue> can get only two mines from <shared>the cells it shares</shared> with "
                    "<other>those 1s</other>. Flag the cell that must hold its third."
                ),
            ),
            Exercise(Goal.CLEAR, "##**## #...FF *..... *..... #F....", message("On your own: clear the board.")),
        ),
        drilled=(Pattern.CHAIN,),
    ),
    Lesson(
        "guessing",
        message("When you must guess"),
        Pattern.CHAIN,
        (
            Exercise(
                Goal.SAFEST,
                "xsF. ..F. ....",
                message(
                    "A classic board can do what a no-guess one never does: no number will ever tell <shared>these "
                    "cells</shared> apart. Do not wait. Pick one."
                ),
            ),
            Exercise(
                Goal.SAFEST,
                "#s... #xF.. *#F.. ##F..",
                message(
                    "Not all guesses are equal. <shared>These two cells</shared> share one mine, and the other six "
                    "share the last. Pick a cell with the best odds."
                ),
            ),
            Exercise(
                Goal.SAFEST,
                "..F..F ...#*. *#.*#.",
                message(
                    "Before you guess, try everything, the mine count too. Here a cell is certainly safe. Pick it."
                ),
            ),
            Exercise(Goal.SAFEST, "#F... #FF.. ##... **...", message("On your own: pick the safest cell.")),
        ),
        is_counted=True,
    ),
    Lesson(
        "clicks",
        message("Fewer clicks"),
        Pattern.CHAIN,
        (
            Exercise(
                Goal.FEWEST,
                "...*##* ....c#* .....#* .....**",
                message(
                    "Fewer clicks make a faster game. A flag and a chord cost two, and on <clue>this 1</clue> they "
                    "open four cells. Clear the board."
                ),
            ),
            Exercise(
                Goal.FEWEST,
                "...#* ...*# .....",
                message("A flag is a click too, and you can win without any. Leave it out where no chord repays it."),
            ),
            Exercise(
                Goal.FEWEST,
                "###*# #...# *...# *...*",
                message(
                    "A cell with only safe cells around it is blank, and one click on it opens them all. Start with "
                    "that, then chord."
                ),
            ),
            Exercise(
                Goal.FEWEST,
                "#*.*##* .....#* .....#* .....**",
                message("On your own: clear the board without a click to spare."),
            ),
        ),
    ),
)
