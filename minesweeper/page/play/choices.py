"""What kind of board a new game gets, and the New game form in which the player chooses that."""

import re
from typing import Literal, NamedTuple, TypedDict

from ...core.levels import LEVELS, NO_GUESS_PERCENT, Size, parse_size, size_title
from ...generator.grades import GRADE_TITLES, Grade, can_be_graded
from ...generator.recipe import Recipe
from ...generator.seeds import seed_from
from ...records.tries import GRADED_KINDS, ChosenKind, Kind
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


class Form(TypedDict):
    level: str  # a level's name, or `custom`
    kind: ChosenKind
    grade: Grade
    size: list[str]  # the width, the height and the mines, as they are typed


class RadioGroup(TypedDict):
    name: Literal["level", "grade", "kind"]  # of the form's field
    label: Message
    options: list[FormOption]
    value: str  # what the board would have, which may not be what was chosen


class FormView(TypedDict):
    levels: RadioGroup
    grades: RadioGroup | None
    kinds: RadioGroup
    note: Message | None  # about a custom size
    tone: Literal["plain", "caution", "invalid"]
    level: str  # as in a link. With a custom size that is not valid, it is the fields as they are typed.
    chosen: ChangedSettings  # to keep if the game is started


_KINDS = {
    "marked": (message("No-guess"), message("Begin at a marked cell. Logic clears the rest.")),
    "anywhere": (message("No-guess, start anywhere"), message("The board is made around your first click.")),
    "classic": (message("Classic"), message("A safe first click, then you may have to guess.")),
}
_GRADE_NOTES = {
    Grade.EASY: message("One number at a time is enough."),
    Grade.NORMAL: message("Now and then, compare two numbers."),
    Grade.TRICKY: message("Compare two numbers, again and again."),
    Grade.DEEP: message("Reason with three or four numbers at once."),
}


def usual_choice(last: LastGame | None, settings: GameSettings) -> Choice:
    """What a new game is if nothing else is asked for. A graded game is followed by its like, even from a link."""
    level = (last and last["level"]) or settings["level"]
    if last and last["kind"] in GRADED_KINDS:
        return Choice(level, "marked", Grade(last["kind"]))
    return Choice(level, settings["kind"], Grade(settings["grade"]))


def fresh_recipe(choice: Choice, entropy: str) -> tuple[Recipe, bool]:
    """A new game's recipe, and whether its mines wait for the first click."""
    size = parse_size(choice.level)
    classic = choice.kind == "classic" or not size.allows_no_guess
    waits = classic or choice.kind == "anywhere"
    grade = choice.grade if can_be_graded(size, is_marked=not waits) else Grade.NORMAL
    return Recipe(size, seed_from(entropy), classic=classic, grade=grade), waits


@operation
def new_game_form(last: LastGame | None, settings: GameSettings, is_custom: bool) -> Form:
    """The form as it opens."""
    level = (last and last["level"]) or "beginner"
    _, kind, grade = usual_choice(last, settings)
    size = (settings["custom"] if level in LEVELS else level).split("x")
    return {
        "level": level if level in LEVELS and not is_custom else "custom",
        "kind": kind,
        "grade": grade,
        "size": size,
    }


@operation
def check_form(form: Form) -> FormView:
    level, kind = form["level"], form["kind"]
    levels: list[FormOption] = [{"value": name, "label": size_title(size)} for name, size in LEVELS.items()]
    levels.append({"value": "custom", "label": message("Custom")})
    view: FormView = {
        "levels": {"name": "level", "label": message("Level"), "options": levels, "value": level},
        "grades": None,
        "kinds": _kinds(kind, is_fixed=False),
        "note": None,
        "tone": "plain",
        "level": level,
        "chosen": {"kind": kind, "grade": form["grade"]},
    }
    if level in LEVELS:
        has_grades = can_be_graded(LEVELS[level], is_marked=kind == "marked")
        return {**view, "grades": _grades(form["grade"] if has_grades else Grade.NORMAL, is_fixed=not has_grades)}
    try:
        size = _typed_size(*form["size"])
    except SizeError as error:
        return {**view, "level": "x".join(form["size"]), "note": error.message, "tone": "invalid"}
    view["level"], view["note"] = size.slug, _density_note(size)
    view["chosen"] = {"kind": kind, "custom": f"{size.width}x{size.height}x{size.mines}"}
    return view if size.allows_no_guess else {**view, "kinds": _kinds("classic", is_fixed=True), "tone": "caution"}


def _kinds(value: ChosenKind, *, is_fixed: bool) -> RadioGroup:
    options: list[FormOption] = [
        {"value": kind, "label": label, "note": note, "disabled": is_fixed and kind != value}
        for kind, (label, note) in _KINDS.items()
    ]
    return {"name": "kind", "label": message("Kind of board"), "options": options, "value": value}


def _grades(value: Grade, *, is_fixed: bool) -> RadioGroup:
    options: list[FormOption] = [
        {"value": grade, "label": GRADE_TITLES[grade], "note": note, "disabled": is_fixed and grade != value}
        for grade, note in _GRADE_NOTES.items()
    ]
    return {"name": "grade", "label": message("Grade"), "options": options, "value": value}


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
