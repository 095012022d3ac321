"""The last lessons: the mine count, chains of numbers, forced guesses, and saving clicks."""

from ...coach.patterns import Pattern
from ...support.messages import message
from ..guess_drills import GUESS_TITLE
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
                message("No number touches the corner. But by the mine count no mine is left, so it is safe. Open it."),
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
                "sc..# xdp.* o#*m#",
                message(
                    "A chain joins three numbers or more. <clue>This 1</clue> puts a mine in <shared>these "
                    "cells</shared>. So <other>that 2</other> has just one in the bottom row, and makes a 1-2 with "
                    "<pattern>the next 2</pattern>. Flag the mine of that 1-2, and open its safe cell."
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
                    "Most boards here never need a guess. A classic one has its mines at random, and may: no number "
                    "will ever tell <shared>these cells</shared> apart. Thinking cannot help, so pick one."
                ),
            ),
            Exercise(
                Goal.SAFEST,
                "#s... #xF.. *#F.. ##F..",
                message(
                    "Some guesses are safer than others. <shared>These two cells</shared> share one mine, and the "
                    "other six share the last. Pick a cell with the best odds."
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
                message(
                    "A flag is a click too, and you can win without any. Here chords do not help. Clear the "
                    "board in two clicks."
                ),
            ),
            Exercise(
                Goal.FEWEST,
                "###*# #...# *...# *...*",
                message(
                    "The top left cell has only safe cells around it. So it is blank, and one click on it opens them "
                    "all. Start there, then flag and chord."
                ),
            ),
            Exercise(
                Goal.FEWEST,
                "#*.*##* .....#* .....#* .....**",
                message("On your own: clear the board without wasting a click."),
            ),
        ),
    ),
    Lesson(
        "best-guess",
        GUESS_TITLE,
        Pattern.CHAIN,
        (
            Exercise(
                Goal.BEST,
                "#ey#y FF.F. .....",
                message(
                    "The best guess wins the game most often. <dead>These cells</dead> are dead: each can "
                    "show only one number, which would be no news. Pick one that is not dead."
                ),
            ),
            Exercise(
                Goal.BEST,
                "#*F#*u ....Fv ....FF ......",
                message(
                    "Nothing will ever settle <unavoidable>these two cells</unavoidable>, so that guess is "
                    "unavoidable. Take it first: its number may settle the rest."
                ),
            ),
            Exercise(
                Goal.BEST,
                "...... FF.... *F..FF #t*#t#",
                message(
                    "<rival>These cells</rival> are the safest, but either may leave you a second guess. Pick a "
                    "riskier cell whose number settles everything."
                ),
            ),
            Exercise(Goal.BEST, "*#*### .F.FFF ......", message("On your own: find the best guess.")),
        ),
        is_counted=True,
    ),
)
