"""What kind of board a new game gets, and the New game form in which the player chooses that."""

import re
from typing import Literal, NamedTuple, TypedDict

from ...core.levels import LEVELS, NO_GUESS_PERCENT, Size, parse_size, size_title
from ...core.position import FirstClick
from ...generator.grades import GRADE_TITLES, Grade, can_be_graded
from ...generator.recipe import Recipe
from ...generator.seeds import seed_from
from ...records.tries import CLASSIC_KINDS, GRADED_KINDS, ChosenKind, ClassicKind, GradedKind, Kind
from ...support.errors import SizeError
from ...support.messages import Message, message
from ..forms import FormOption
from ..operation import operation
from .visit import ChangedSettings, GameSettings


class Choice(NamedTuple):
    level: str
    kind: ChosenKind
    grade: Grade


class LastGame(TypedDict):
    level: str | None
    kind: Kind


# A kind and a grade as the one choice that the player makes. `normal` is a no-guess board with a marked start.
Variety = Literal["normal", ClassicKind, GradedKind, "anywhere"]
Tone = Literal["plain", "caution", "invalid"]


class Form(TypedDict):
    level: str  # a level's name, or `custom`
    variety: Variety
    size: list[str]  # the width, the height and the mines, as they are typed


class FormView(TypedDict):
    title: Message
    varieties: list[FormOption]  # The note of one that is not available says why.
    variety: Variety  # what the board would be, which may not be what was chosen
    note: Message | None  # about a custom size
    tone: Tone
    level: str  # as in a link. With a custom size that is not valid, it is the fields as they are typed.
    chosen: ChangedSettings  # to keep if the game is started


_VARIETIES: dict[Variety, tuple[Message, Message]] = {
    "normal": (message("No-guess"), message("Begin at a marked cell. Logic clears the rest.")),
    "classic": (message("Classic"), message("The first click opens an area. You may have to guess.")),
    "easy": (GRADE_TITLES[Grade.EASY], message("One number at a time is enough.")),
    "tricky": (GRADE_TITLES[Grade.TRICKY], message("Compare two numbers, again and again.")),
    "deep": (GRADE_TITLES[Grade.DEEP], message("Reason with three or four numbers at once.")),
    "anywhere": (message("Start anywhere"), message("A no-guess board, made around your first click.")),
    "safe": (message("Tournament"), message("The first click may open just one cell. You may have to guess.")),
}


def choice_for(level: str, variety: Variety) -> Choice:
    if variety in ("classic", "safe", "anywhere"):
        return Choice(level, variety, Grade.NORMAL)
    return Choice(level, "marked", Grade(variety))


def usual_choice(last: LastGame | None, settings: GameSettings) -> Choice:
    """What a new game is if nothing else is asked for. A graded game is followed by its like, even from a link."""
    level = (last and last["level"]) or settings["level"]
    if last and last["kind"] in GRADED_KINDS:
        return Choice(level, "marked", Grade(last["kind"]))
    return Choice(level, settings["kind"], Grade(settings["grade"]))


def fresh_recipe(choice: Choice, entropy: str) -> tuple[Recipe, bool]:
    """A new game's recipe, and whether its mines wait for the first click."""
    size = parse_size(choice.level)
    classic = choice.kind in CLASSIC_KINDS or not size.allows_no_guess
    waits = classic or choice.kind == "anywhere"
    grade = choice.grade if can_be_graded(size, is_marked=not waits) else Grade.NORMAL
    rule = FirstClick.SAFE if choice.kind == "safe" else FirstClick.OPENING
    return Recipe(size, seed_from(entropy), classic=classic, grade=grade, first_click=rule), waits


@operation
def new_game_form(last: LastGame | None, settings: GameSettings, is_custom: bool) -> Form:
    """The form as it opens."""
    level, kind, grade = usual_choice(last, settings)
    return {
        "level": level if level in LEVELS and not is_custom else "custom",
        "variety": grade.value if kind == "marked" else kind,
        "size": (settings["custom"] if level in LEVELS else level).split("x"),
    }


@operation
def check_form(form: Form) -> FormView:
    level, variety = form["level"], form["variety"]
    _, kind, grade = choice_for(level, variety)
    size, note = LEVELS.get(level), None
    tone: Tone = "plain"
    chosen: ChangedSettings = {"kind": kind, "grade": grade}
    if size is None:
        try:
            size = _typed_size(*form["size"])
            note, tone = _density_note(size), "plain" if size.allows_no_guess else "caution"
            chosen["custom"] = f"{size.width}x{size.height}x{size.mines}"
        except SizeError as error:
            note, tone = error.message, "invalid"
    obstacles = {each: _obstacle(each, size) for each in _VARIETIES}
    return {
        "title": message(
            "New game: {level}", level=size_title(LEVELS[level]) if level in LEVELS else message("Custom")
        ),
        "varieties": [
            {"value": each, "label": label, "note": obstacles[each] or about, "disabled": bool(obstacles[each])}
            for each, (label, about) in _VARIETIES.items()
        ],
        "variety": next(each for each in (variety, *_VARIETIES) if not obstacles[each]),
        "note": note,
        "tone": tone,
        "level": size.slug if size else "x".join(form["size"]),
        "chosen": chosen,
    }


def _obstacle(variety: Variety, size: Size | None) -> Message | None:
    """Why a board of this size cannot be of this variety. The size is None while it is not valid."""
    if variety in GRADED_KINDS and not (size and can_be_graded(size, is_marked=True)):
        return message("Not for a custom size.")
    if variety not in CLASSIC_KINDS and size and not size.allows_no_guess:
        return message("Too many mines: the limit is {most}.", most=size.max_no_guess_mines)
    return None


def _typed_size(width: str, height: str, mines: str) -> Size:
    for text, fault in (
        (width, message("The width must be a whole number.")),
        (height, message("The height must be a whole number.")),
        (mines, message("The number of mines must be a whole number.")),
    ):
        if not re.fullmatch(r"\s*[0-9]{1,9}\s*", text):
            raise SizeError(fault)
    return Size(int(width), int(height), int(mines))


def _density_note(size: Size) -> Message:
    if size.allows_no_guess:
        return message(
            "No-guess allows up to {most} mines on {width}×{height} ({percent}% of the cells).",
            most=size.max_no_guess_mines,
            width=size.width,
            height=size.height,
            percent=NO_GUESS_PERCENT,
        )
    return message(
        "This board will be classic, and may need guesses: "
        "no-guess allows at most {most} mines on {width}×{height} ({percent}% of the cells).",
        most=size.max_no_guess_mines,
        width=size.width,
        height=size.height,
        percent=NO_GUESS_PERCENT,
    )
