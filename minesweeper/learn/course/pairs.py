"""The lessons on comparing two numbers. With the mine count, they are all that a Tricky board needs."""

from ...coach.patterns import Pattern
from ...support.messages import message
from ..lessons import Exercise, Lesson
from ..tasks import Goal

PAIRS = (
    Lesson(
        "1-1",
        message("The 1-1 pattern"),
        Pattern.ONE_ONE,
        (
            Exercise(
                Goal.OPEN,
                "sxo#* cd..# ....*",
                message(
                    "No number proves anything alone here. But <clue>this 1</clue> has its mine in <shared>these two "
                    "cells</shared>, which satisfies <other>that 1</other>. Open its third cell."
                ),
            ),
            Exercise(
                Goal.OPEN,
                "..c* ..d# ...o ...* ...# #*##",
                message(
                    "It works along any wall of covered cells. Start from <clue>the 1 that touches only two</clue>, "
                    "and open the third cell of <other>the next 1</other>."
                ),
            ),
            Exercise(
                Goal.OPEN,
                "##*## *ooo# ..dx# ..cs*",
                message(
                    "<clue>This 1</clue> has its mine in <shared>these two cells</shared>. So all the other cells of "
                    "<other>that 1</other> are safe. Open the three."
                ),
            ),
            Exercise(Goal.CLEAR, "#*...* *#...# ##...# ###*## ###*##", message("On your own: clear the board.")),
        ),
        drilled=(Pattern.ONE_ONE,),
    ),
    Lesson(
        "1-2",
        message("The 1-2 pattern"),
        Pattern.ONE_TWO,
        (
            Exercise(
                Goal.FLAG,
                "sxm#* dc..# ....*",
                message(
                    "<clue>This 2</clue> needs two mines, but <other>that 1</other> allows only one in <shared>the "
                    "cells they share</shared>. So the 2’s third cell is a mine. Flag it."
                ),
            ),
            Exercise(
                Goal.SETTLE,
                "*osxm# #.dc.# *....*",
                message(
                    "Flag the cell that only <clue>this 2</clue> touches. Its other mine is in <shared>a shared "
                    "cell</shared>, which satisfies <other>that 1</other>: open the cell that only the 1 touches."
                ),
            ),
            Exercise(
                Goal.SETTLE,
                "*#* o.. #d. *c. m.. #.. *#*",
                message(
                    "This 1-2 runs down a wall. Flag the cell that <clue>the 2</clue> touches and <other>the "
                    "1</other> does not. Open the cell that the 1 touches and the 2 does not."
                ),
            ),
            Exercise(Goal.CLEAR, "#FF... #..... *..... #....F ###**#", message("On your own: clear the board.")),
        ),
        drilled=(Pattern.ONE_TWO,),
    ),
    Lesson(
        "1-2-1",
        message("1-2-1 and 1-2-2-1"),
        Pattern.ONE_TWO_TWO_ONE,
        (
            Exercise(
                Goal.SETTLE,
                "##mom## *.ppp.* #.....#",
                message(
                    "<pattern>1-2-1</pattern> is a 1-2 from each side. So a mine faces each of its 1s, and a safe "
                    "cell faces its 2. Flag the two mines, and open the safe cell."
                ),
            ),
            Exercise(
                Goal.SETTLE,
                "*#ommo#* ..pppp.. ........",
                message(
                    "<pattern>1-2-2-1</pattern> is two 1-2s as well. A mine faces each of its 2s, and a safe cell "
                    "each of its 1s. Flag the two mines, and open the two safe cells."
                ),
            ),
            Exercise(
                Goal.SETTLE,
                ".... ..F. *#.. #m.. #o.. #m.. ##..",
                message("Find the 1-2-1 on this wall. Flag its two mines, and open the cell between them."),
            ),
            Exercise(Goal.CLEAR, "..F...F ....... F...... .F..... #*##**#", message("On your own: clear the board.")),
        ),
        drilled=(Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE),
    ),
    Lesson(
        "reducing",
        message("Reducing a number"),
        Pattern.REDUCED,
        (
            Exercise(
                Goal.OPEN,
                "#*o#* cd..# k...*",
                message(
                    "A number beside <known>a flagged mine</known> needs one mine fewer. <clue>This 2</clue> and "
                    "<other>that 2</other> need just one each, so they are a 1-1. Open its safe cell."
                ),
            ),
            Exercise(
                Goal.FLAG,
                "#*m#* dc..# k...*",
                message(
                    "<other>This 2</other> and <clue>that 3</clue> both touch <known>a flagged mine</known>, so they "
                    "are really a 1-2. Flag its mine."
                ),
            ),
            Exercise(
                Goal.FLAG,
                "#*m#* dc..# ..k.*",
                message(
                    "A flag reduces only the numbers that it touches. What do <other>this 1</other> and <clue>that "
                    "3</clue> become? Flag the mine."
                ),
            ),
            Exercise(Goal.CLEAR, "....** ..F.## ...F*# ...F.# .....*", message("On your own: clear the board.")),
        ),
        drilled=(Pattern.REDUCED,),
    ),
    Lesson(
        "corners",
        message("Corners and holes"),
        Pattern.CORNER,
        (
            Exercise(
                Goal.OPEN,
                "#.... *.c.. #xds* *ooo*",
                message(
                    "A hole is an open cell in a wall. <clue>This 1</clue> has its mine in <shared>the sides of the "
                    "hole</shared>, which satisfies <other>the 1 inside</other>. Open the three cells beyond."
                ),
            ),
            Exercise(
                Goal.OPEN,
                "*ooo# #*d#* ..c.. ..F..",
                message(
                    "Reduce first. <clue>This 2</clue> still needs one mine, and <other>the 1 in the hole</other> "
                    "shares both its cells. Open what is safe."
                ),
            ),
            Exercise(
                Goal.FLAG,
                "#mmm# ..cs# ..dx* ...## ...*#",
                message(
                    "Any two numbers that share cells can be compared. At this corner, <clue>the 4</clue> can get "
                    "only one mine from <shared>the cells it shares</shared> with <other>that 1</other>. Flag its "
                    "other three."
                ),
            ),
            Exercise(Goal.CLEAR, "##FF.. ##.... #*.... ##.F.. #**F..", message("On your own: clear the board.")),
        ),
        drilled=(Pattern.CORNER,),
    ),
)
