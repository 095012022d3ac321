"""The text of Help, as a list of blocks that web/js/help lays out."""

from typing import TypedDict

from ..core.levels import LEVELS, MAX_HEIGHT, MAX_WIDTH, MIN_SIDE, NO_GUESS_PERCENT, layout_title, size_title
from ..support.messages import Message, in_context, message, sentences
from .operation import operation


class HelpRow(TypedDict, total=False):
    """A row of a table begins with either a name or some keys."""

    name: Message
    keys: list[Message | str]
    text: Message


class HelpBlock(TypedDict, total=False):
    """A heading, a table, a diagram with a caption, a link, or else a paragraph."""

    heading: Message
    rows: list[HelpRow]
    diagram: str  # Its rows are parted by spaces. `s`, `m` and `o` are cells that are marked safe, mined and shared.
    label: Message  # what a screen reader says in place of the diagram
    link: str  # to a place, from its `#`, or to a file
    text: Message  # Words between <b> tags are bold.


@operation
def help_text() -> list[HelpBlock]:
    return [*_THE_GAME, *_CONTROLS, *_AIDS, *_LEVELS, *_RULES, *_GUESSES, *_ANALYSIS, *_FIGURES, *_YOUR_GAMES]


_THE_GAME: list[HelpBlock] = [
    {"heading": message("The game")},
    {
        "text": message(
            "Open every cell that holds no mine. A number tells how many of the eight cells around it do. "
            "Flags are your own notes: you can win without any."
        )
    },
    {
        "text": message(
            "When a number has exactly that many flags around it, a <b>chord</b> opens the rest of its "
            "neighbours in one go. If one of those flags is wrong, the chord hits a mine."
        )
    },
    {"link": "#learn", "text": message("Learn by playing")},
]

_CONTROL_ROWS: list[HelpRow] = [
    {"name": message("Click or tap"), "text": message("Open a cell. On a number, chord.")},
    {
        "name": message("Right-click or long press"),
        "text": message("Put a flag on a cell, or take it off. So does a click with Shift, Ctrl, Alt or Command."),
    },
    {"name": message("Middle or both buttons"), "text": message("Chord.")},
    {
        "name": message("Drag and pinch"),
        "text": message("Move and zoom the board. With a mouse, use the wheel, and Ctrl to zoom."),
    },
    {
        "name": message("Arrow keys"),
        "text": message(
            "Move. Home and End go to a row’s ends, and with Ctrl to the corners. Page Up and Page Down move five rows."
        ),
    },
    {
        "keys": [in_context("a key", "Space"), in_context("a key", "Enter")],
        "text": message("Open, or chord on a number."),
    },
    {"keys": [*"FC"], "text": message("Flag, chord.")},
    {"keys": [*"NUPHM"], "text": message("New game, undo leaving a game, pause, hint, sound.")},
    {"keys": [*"DRO"], "text": message("Pencil, rub it out, clear the obvious.")},
    {"keys": [*"+−Z"], "text": message("Zoom in, zoom out, fit the whole board.")},
    {"keys": ["E"], "text": message("Jump to the next number that touches a covered cell. With Shift, go back.")},
    {
        "keys": [*"AS"],
        "text": message("With a screen reader: read the cells around the cursor, and the game’s status."),
    },
]
_CONTROLS: list[HelpBlock] = [
    {"heading": message("Controls")},
    {
        "text": sentences(
            message("The Flag button swaps the first two of these. Shovel swaps them back."),
            message("A long press is by finger or pen only."),
        )
    },
    {"rows": _CONTROL_ROWS},
    {
        "text": message(
            "Space, Enter, F and C act on the cell under the mouse. After an arrow key, they act on the cursor’s."
        )
    },
]

_AIDS: list[HelpBlock] = [
    {"heading": message("The pencil, and clearing the obvious")},
    {
        "text": message(
            "With the <b>pencil</b>, a press marks a cell “safe if” or “mine if”, and opens nothing. Each number "
            "beside a mark shows what it would still lack, and gets a red frame if it cannot be met. Then one of your "
            "marks or flags is wrong. The pencil knows no more than you do, and is not assistance."
        )
    },
    {
        "text": message(
            "<b>Clear the obvious</b> plays every move that a single number proves, and stops where thought is needed. "
            "It trusts a flag only if that flag can be proved. It makes the game assisted."
        )
    },
]

_LEVEL_ROWS: list[HelpRow] = [
    {"name": size_title(size), "text": layout_title(size.width, size.height, size.mines)} for size in LEVELS.values()
]
_OTHER_LEVEL_ROWS: list[HelpRow] = [
    {
        "name": message("Custom"),
        "text": message(
            "{minSide} to {maxWidth} wide, {minSide} to {maxHeight} high. No-guess allows mines on up "
            "to {noGuessPercent}% of the cells.",
            minSide=MIN_SIDE,
            maxWidth=MAX_WIDTH,
            maxHeight=MAX_HEIGHT,
            noGuessPercent=NO_GUESS_PERCENT,
        ),
    },
    {
        "name": message("Daily"),
        "text": message(
            "One Intermediate board for each date, the same for everyone. Win it on its day, first "
            "try and without hints, to add to your run of days."
        ),
    },
]
_LEVELS: list[HelpBlock] = [
    {"heading": message("Levels")},
    {"rows": _LEVEL_ROWS + _OTHER_LEVEL_ROWS},
    {
        "text": message(
            "Press the kind of board, such as No-guess, to play a classic board or another grade, to start "
            "anywhere you like, or to open a game by its name or link."
        )
    },
]

_RULES: list[HelpBlock] = [
    {"heading": message("How a board is made and checked")},
    {
        "text": message(
            "Mines are scattered at random, away from the first cell. A solver then plays the board, "
            "seeing only what you would see. If it gets stuck, the whole board is thrown away and another "
            "is tried. No mine is ever moved. The solver knows three rules, so these are all that you "
            "need. In the pictures, a tick is safe and a cross is a mine."
        )
    },
    {
        "diagram": "01F 01s",
        "label": message("A 1 touches one flag, and its other covered cell is ticked."),
        "text": message(
            "<b>1. One number.</b> When a number has all its mines, its other covered cells are safe. "
            "When it needs as many mines as it has covered cells, they are all mines."
        ),
    },
    {
        "diagram": "soom 1121",
        "label": message(
            "A 1 and a 2 side by side share two cells. The cell that only the 2 touches is a mine; the "
            "cell that only the 1 touches is safe."
        ),
        "text": message(
            "<b>2. Two numbers.</b> The striped cells touch both the 2 and the 1 to its left, so they "
            "hold one mine at most. The 2’s other mine must be in the crossed cell. The striped cells "
            "then satisfy the 1, so the ticked cell is safe."
        ),
    },
    {
        "diagram": "sF2 FF2 221",
        "label": message("A ticked corner cell is walled in by three flags."),
        "text": message(
            "<b>3. The mine count.</b> With no mine left, every covered cell is safe, even one that no "
            "number touches. With as many mines left as covered cells, they are all mines. If the last "
            "cells look like a guess, look at the mine count."
        ),
    },
    {"heading": message("Grades")},
    {
        "text": message(
            "A plain <b>No-guess</b> board is made as above. An <b>Easy</b> one never needs rule 2, and a "
            "<b>Tricky</b> one needs it again and again. A <b>Deep</b> one goes past the three rules: it "
            "needs a <b>chain</b>, which is rule 2 with three or four numbers. None needs a guess, and "
            "each has its own stats."
        )
    },
    {
        "text": message(
            "A hint gives the whole argument, a step at a time. Point at its words, or tap them, to light "
            "their cells. A small digit on a number shows how many mines it still needs."
        )
    },
]

_GUESSES: list[HelpBlock] = [
    {"heading": message("Why classic boards force guesses")},
    {
        "diagram": "## 11",
        "label": message("Two covered cells above two 1s."),
        "text": message(
            "Random mines often leave cells that no number can tell apart, like these two. Of random "
            "boards with a random start, the three rules get stuck on 16% of Beginner, 39% of "
            "Intermediate, 90% of Expert and 93% of Huge ones."
        ),
    },
    {"heading": message("The best guess")},
    {
        "text": message(
            "The <b>best guess</b> is the one that wins the game most often, and it need not be the safest. A "
            "<b>dead</b> cell can show only one number, so it tells you nothing. A guess is <b>unavoidable</b> if "
            "nothing elsewhere will ever settle it. Hints and Analyze give the best guess, and Review grades yours. "
            "Near the end of a game that is exact, and earlier it is an estimate."
        )
    },
    {"heading": message("Is no-guess easier?")},
    {
        "text": message(
            "You will win more often, as luck cannot end a game. The boards are no less work, though: on "
            "Expert the median 3BV is 172 for no-guess boards and 171 for random ones. Stats keep the two "
            "kinds apart."
        )
    },
    {"heading": message("What no-guess does not promise")},
    {
        "text": message(
            "It promises that from the start there is always a cell that logic proves safe. That cell may "
            "be hard to spot, or on the far side of the board. Other cells can still be fifty-fifty for "
            "now, and a wrong flag can still mislead you. If you are stuck, ask for a hint. After a game, "
            "Review has a proof of the whole board."
        )
    },
]

_ANALYSIS: list[HelpBlock] = [
    {"heading": message("Analysis board")},
    {
        "text": message(
            "Bring a position from anywhere to see what is certain and why, and the "
            "odds of the rest. Paste it, drop a file, or paint it. With a keyboard, type the cells in "
            "order: a digit, F for a flag, or 9 for a covered cell."
        )
    },
    {
        "text": message(
            "It also reads a screenshot of any Minesweeper. Paste the picture anywhere on this site: it never leaves "
            "your device. A cell that may be misread has a dashed frame. Press it, or any number, to correct it."
        )
    },
    {"link": "#analyze", "text": message("Open the analysis board")},
]

_FIGURES: list[HelpBlock] = [
    {"heading": message("3BV and the other figures")},
    {
        "diagram": "001*2 0012* 00011",
        "label": message(
            "A board of five columns and three rows with two mines, one opening and two numbers that border no opening."
        ),
        "text": message(
            "<b>3BV</b> is the fewest clicks that clear a board without chords: one for each opening (an "
            "area of blank cells), and one for each number that touches no blank cell. Here one click "
            "opens the blank area with the numbers along it. That leaves the 2 in the top corner and the "
            "1 in the bottom corner, so the 3BV is 3. Cleared in 2 seconds, that is 1.50 <b>3BV/s</b>."
        ),
    },
    {
        "text": message(
            "<b>Efficiency</b> is 3BV divided by your clicks; good chords take it past 100%. <b>ZiNi</b> "
            "estimates the fewest clicks with flags and chords."
        )
    },
    {"heading": message("Getting faster")},
    {
        "text": message(
            "Review says what would gain you most in a game, and splits its time. <b>Travel</b> is the pointer’s way "
            "to each move. <b>Wasted clicks</b> changed nothing, or were taken back. The rest is <b>thinking</b>. "
            "The split is an estimate. Review also opens the replay files of other programs, and keeps those games "
            "apart from the ones played here."
        )
    },
    {"link": "#review", "text": message("Review a replay file")},
]

_YOUR_GAMES: list[HelpBlock] = [
    {"heading": message("What counts")},
    {
        "text": message(
            "Only your first try at a board counts. A later one, or one after reviewing it, is "
            "<b>practice</b>. A game with a hint, or with a lucky guess pointed out, is <b>assisted</b>: "
            "it counts as played and won, but sets no time and adds to no streak."
        )
    },
    {
        "text": message(
            "Leaving a game that you have begun counts as not winning it, but the game is kept. "
            "<b>Undo</b> brings it straight back. Later, choose its level or find it in your history, and "
            "<b>carry on</b>: its new result replaces the old. Closing the page counts nothing: the game "
            "waits for you."
        )
    },
    {"heading": message("Your data")},
    {
        "text": message(
            "Everything stays in this browser, and after one visit the game works offline. Browsers can "
            "clear a site’s storage; Safari does so after seven days without a visit. Settings can save a "
            "backup file and import it anywhere."
        )
    },
    {
        "text": message(
            "On an iPhone or iPad, add the game to your Home Screen to prevent that. It starts empty "
            "there. Save a backup in Safari first, then import it in the Home Screen app."
        )
    },
    {"link": "notices.txt", "text": message("Licences")},
]
