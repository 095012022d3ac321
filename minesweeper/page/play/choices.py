"""What kind of board a new game gets, and the New game form in which the player chooses that."""

import re
from typing import Literal, NamedTuple, TypedDict

from ...core.levels import LEVELS, NO_GUESS_PERCENT, Size, parse_size
from ...generator.grades import Grade, can_be_graded
from ...generator.recipe import Recipe
from ...generator.seeds import seed_from
from ...records.settings import ChosenKind
from ...records.tries import GRADED_KINDS, Kind
from ...support.errors import SizeError
from ...support.messages import Message, message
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


class FormView(TypedDict):
    """The kind and the grade are those that the board would have, which may not be the chosen ones."""

    level: str  # as in a link. With a custom size that is not valid, it is the fields as they are typed.
    kind: ChosenKind
    grade: Grade
    only_classic: bool
    has_grades: bool
    note: Message | None  # about a custom size
    tone: Literal["plain", "caution", "invalid"]
    chosen: ChangedSettings  # to keep if the game is started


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
    view: FormView = {
        "level": level,
        "kind": kind,
        "grade": Grade.NORMAL,
        "only_classic": False,
        "has_grades": False,
        "note": None,
        "tone": "plain",
        "chosen": {"kind": kind, "grade": form["grade"]},
    }
    if level in LEVELS:
        has_grades = can_be_graded(LEVELS[level], is_marked=kind == "marked")
        return {**view, "has_grades": has_grades, "grade": form["grade"] if has_grades else Grade.NORMAL}
    try:
        size = _typed_size(*form["size"])
    except SizeError as error:
        return {**view, "level": "x".join(form["size"]), "note": error.message, "tone": "invalid"}
    view["level"], view["note"] = size.slug, _density_note(size)
    view["chosen"] = {"kind": kind, "custom": f"{size.width}x{size.height}x{size.mines}"}
    return view if size.allows_no_guess else {**view, "kind": "classic", "only_classic": True, "tone": "caution"}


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
