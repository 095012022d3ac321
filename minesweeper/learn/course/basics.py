"""The first five lessons, which are all that an Easy board needs."""

from ...coach.patterns import Pattern
from ...support.messages import message
from ..lessons import Exercise, Lesson
from ..tasks import Goal

BASICS = (
    Lesson(
        "numbers",
        message("What a number says"),
        Pattern.MINE,
        (
            Exercise(
                Goal.NUMBER,
                "#### #*## ####",
                message(
                    "You win by opening every cell that holds no mine. Here you can see the mine. Open a cell that "
                    "touches it."
                ),
                figure=1,
            ),
            Exercise(
                Goal.NUMBER,
                "*### #### ##*#",
                message("A number counts the mines around its cell, corners too. Open the cell that will show a 2."),
                figure=2,
            ),
            Exercise(
                Goal.NUMBER,
                "*#### ##*## ##### #####",
                message("A cell that touches no mine is blank, and opens all the cells around it. Open one."),
                figure=0,
            ),
            Exercise(
                Goal.NUMBER,
                "#*### ###*# ##*## *####",
                message("On your own: open the cell that will show a 3."),
                figure=3,
            ),
        ),
    ),
    Lesson(
        "mines",
        message("Finding a mine"),
        Pattern.MINE,
        (
            Exercise(
                Goal.POINT,
                "...## ...*# ..c.. .....",
                message(
                    "In a game the mines are hidden, but numbers point to them. <clue>This 1</clue> touches only "
                    "one covered cell. Point at its mine."
                ),
            ),
            Exercise(
                Goal.POINT,
                "**### c...* ....#",
                message("<clue>This 2</clue> touches only two covered cells. Point at both its mines."),
            ),
            Exercise(Goal.POINT, "....*# ...... ...... #**...", message("On your own: find all three mines.")),
        ),
        drilled=(Pattern.MINE,),
    ),
    Lesson(
        "flags",
        message("Flags"),
        Pattern.MINE,
        (
            Exercise(
                Goal.FLAG,
                "##... #*... ..c.. .....",
                message(
                    "In a game, opening a mine loses. So put a flag on it, to remember it. Flag the mine of "
                    "<clue>this 1</clue>."
                ),
            ),
            Exercise(
                Goal.FLAG,
                "....F .c!.. .....",
                message(
                    "A flag can be wrong: <clue>this blank cell</clue> touches no mine. Take off the flag beside it, "
                    "the same way as you put one on."
                ),
            ),
            Exercise(
                Goal.FLAG,
                "...... ...... #*...* ##...# ##*##*",
                message("On your own: flag the two mines that you can be sure of."),
            ),
        ),
    ),
    Lesson(
        "satisfied",
        message("A satisfied number"),
        Pattern.SATISFIED,
        (
            Exercise(
                Goal.OPEN,
                "...#* ..ck# ...#*",
                message(
                    "<clue>This 1</clue> already touches <known>its mine</known>: it is satisfied. So its other cells "
                    "are safe. Open them."
                ),
            ),
            Exercise(
                Goal.SETTLE,
                "...#* ...*# ..c..",
                message("Flag the mine of <clue>this 1</clue>. That satisfies other numbers too: open their cells."),
            ),
            Exercise(Goal.CLEAR, "....*# ...... ...... *..... #*#*..", message("On your own: clear the board.")),
        ),
        drilled=(Pattern.SATISFIED,),
    ),
    Lesson(
        "chords",
        message("Chords"),
        Pattern.SATISFIED,
        (
            Exercise(
                Goal.CHORD,
                "*#### #k##* ##c## ##### *###*",
                message(
                    "Once <known>all the mines</known> of a number are flagged, a chord opens its other cells in one "
                    "go. Chord <clue>this 1</clue>."
                ),
            ),
            Exercise(
                Goal.CHORD,
                "...*## ..c.d# .....# .....*",
                message(
                    "A chord needs its flags first. Flag the mine of <clue>this 1</clue>, then chord <other>that "
                    "1</other>."
                ),
            ),
            Exercise(
                Goal.CHORD,
                "#*.*## .....# .....# .....*",
                message("On your own: flag mines, and open the safe cells by chords alone."),
            ),
        ),
    ),
)
