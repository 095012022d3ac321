"""What a player has done in the trainer and in puzzles. A record never changes, so two sets merge by their ids."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Literal, TypeAlias, TypedDict, cast

from ..core.grid import MAX_SIDE, Cell
from ..support.errors import NewerFormatError
from ..support.messages import message
from .migrations import MAX_NUMBER, NUMBER, TEXT, TEXT_OR_NULL, TRUTH, Format, Record, Shape, invalid, with_shape

KEPT_STUDIES = 100  # Older games say little about how the player plays now.
STUDY_PREFIX = "study "  # A study's id is this and its game's id, so that no game is studied twice.
PUZZLE_PREFIX = "puzzle/"  # A solved puzzle's id begins with its link, so that Play can look for today's.

Cause = Literal["loss", "luck", "wait"]


class Mistake(TypedDict):
    rows: str  # The puzzle. It also identifies the mistake, so a position that comes again counts once.
    is_counted: bool
    place: list[Cell]  # The cells that it asks about. Version 1 has none, as its puzzles could differ from the game.
    aim: list[Cell]  # those of them that are proved
    pattern: str
    cause: Cause


class LessonDone(TypedDict):
    kind: Literal["lesson"]
    lesson: str


class DrillTried(TypedDict):
    kind: Literal["drill"]
    name: str
    pattern: str
    difficulty: int
    right: bool
    time: int


class RushRun(TypedDict):
    kind: Literal["rush"]
    score: int
    missed: list[str]  # drills, by name


class MistakeTried(TypedDict):
    kind: Literal["mistake"]
    mistake: Mistake
    right: bool
    time: int


class PuzzleSolved(TypedDict):
    kind: Literal["puzzle"]
    link: str
    difficulty: int
    slips: int
    hints: int
    time: int
    begun: str  # the player's date at its first move


class PatternScore(TypedDict):
    """How often the player was right and wrong at one pattern."""

    right: int
    wrong: int
    time: int  # ms, of all that were right


class GameScores(TypedDict):
    patterns: dict[str, PatternScore]
    loss: str | None  # what a loss came down to. The studies of version 2 do not say.


class GameStudied(GameScores):
    kind: Literal["study"]
    mistakes: list[Mistake]


Activity: TypeAlias = LessonDone | DrillTried | RushRun | MistakeTried | PuzzleSolved | GameStudied


class TrainingRecord(TypedDict):
    format: int
    id: str
    at: int  # ms since 1970
    day: str  # by the player's calendar
    deed: Activity  # This is the name that it is stored under.


def _add_places_and_misses(record: Record) -> Record:
    activity = dict(record["deed"])
    no_place: Record = {"place": [], "aim": []}
    if activity["kind"] == "rush":
        activity["missed"] = []
    elif activity["kind"] == "mistake":
        activity["mistake"] = activity["mistake"] | no_place
    elif activity["kind"] == "study":
        activity["mistakes"] = [mistake | no_place for mistake in activity["mistakes"]]
    return record | {"deed": activity}


def _add_loss(record: Record) -> Record:
    return record | {"deed": record["deed"] | {"loss": None}} if record["deed"]["kind"] == "study" else record


TRAINING = Format(
    {"id": TEXT, "at": NUMBER, "day": TEXT, "deed": (dict,)},
    too_new=message("Some of your training comes from a newer release of the game."),
    migrations=[_add_places_and_misses, _add_loss],
)
_ACTIVITIES: dict[str, Shape] = {
    "lesson": {"lesson": TEXT},
    "drill": {"name": TEXT, "pattern": TEXT, "difficulty": NUMBER, "right": TRUTH, "time": NUMBER},
    "rush": {"score": NUMBER, "missed": (list,)},
    "mistake": {"mistake": (dict,), "right": TRUTH, "time": NUMBER},
    "puzzle": {"link": TEXT, "begun": TEXT, **dict.fromkeys(("difficulty", "slips", "hints", "time"), NUMBER)},
    "study": {"mistakes": (list,)},
}
_MISTAKE = {"rows": TEXT, "is_counted": TRUTH, "place": (list,), "aim": (list,), "pattern": TEXT, "cause": TEXT}
_SCORE = dict.fromkeys(PatternScore.__annotations__, NUMBER)
_ROWS = re.compile(f"[.#*F]{{1,{MAX_SIDE}}}( [.#*F]{{1,{MAX_SIDE}}}){{0,{MAX_SIDE - 1}}}")


def write_training(record_id: str, at: int, day: date, activity: Activity) -> TrainingRecord:
    """The record is checked as if it were read, so that nothing is stored that would not open."""
    record = {"format": TRAINING.version, "id": record_id, "day": day.isoformat(), "deed": activity}
    return read_training(record | {"at": min(max(at, 1), MAX_NUMBER)})


def read_training(stored: object) -> TrainingRecord:
    record = TRAINING.migrate(stored)
    _check_date(record["day"], "day")
    activity = with_shape(record["deed"], {"kind": TEXT})
    if activity["kind"] not in _ACTIVITIES:
        raise NewerFormatError(TRAINING.too_new) if re.fullmatch("[a-z_-]+", activity["kind"]) else invalid("kind")
    with_shape(activity, _ACTIVITIES[activity["kind"]])
    if activity["kind"] == "rush" and not all(isinstance(name, str) for name in activity["missed"]):
        raise invalid("missed")
    if activity["kind"] == "mistake":
        _check_mistake(activity["mistake"])
    elif activity["kind"] == "puzzle":
        _check_date(activity["begun"], "begun")
        if not re.fullmatch("puzzle/[1-7]/[0-9A-Z]{5}", activity["link"]):
            _check_date(activity["link"].removeprefix(PUZZLE_PREFIX), "link")
    elif activity["kind"] == "study":
        for mistake in activity["mistakes"]:
            _check_mistake(mistake)
        check_scores(activity)
    return cast(TrainingRecord, record)


def check_scores(scores: Record) -> None:
    for score in with_shape(scores, {"patterns": (dict,), "loss": TEXT_OR_NULL})["patterns"].values():
        _part(score, "patterns", _SCORE)


def total_score(games: Iterable[GameScores], *patterns: str) -> PatternScore:
    parts = [game["patterns"][pattern] for game in games for pattern in patterns if pattern in game["patterns"]]
    return {
        "right": sum(part["right"] for part in parts),
        "wrong": sum(part["wrong"] for part in parts),
        "time": sum(part["time"] for part in parts),
    }


def outdated_studies(times: Mapping[str, object]) -> list[str]:
    """The ids of all studies but the latest. `times` has each stored record's `at` by its id, and may be damaged."""
    studies = [(at if isinstance(at, int) else 0, name) for name, at in times.items() if name.startswith(STUDY_PREFIX)]
    return [name for _, name in sorted(studies)[:-KEPT_STUDIES]]


def _check_date(text: str, name: str) -> None:
    try:
        date.fromisoformat(text)
    except ValueError:
        raise invalid(name) from None


def _check_mistake(stored: object) -> None:
    mistake = _part(stored, "mistake", _MISTAKE)
    rows = mistake["rows"]
    if not (_ROWS.fullmatch(rows) and len(set(map(len, rows.split()))) == 1 and "." in rows):
        raise invalid("rows")
    covered = {cell for cell, symbol in enumerate(rows.replace(" ", "")) if symbol in "#*"}
    for name in ("place", "aim"):
        if not all(type(cell) is int and cell in covered for cell in mistake[name]):
            raise invalid(name)


def _part(stored: object, name: str, shape: Shape) -> Record:
    if not isinstance(stored, dict):
        raise invalid(name)
    return with_shape(stored, shape)
