"""The result of one game: a small record that stats and history are computed from."""

import re
from datetime import date
from typing import Literal, NotRequired, TypedDict, cast, get_args

from ..core.game import Game, State, has_no_flags
from ..core.levels import is_slug
from ..support.errors import NewerFormatError
from ..support.messages import message
from .migrations import MAX_NUMBER, NUMBER, TEXT, TRUTH, Format, Record, Shape, add_grades, invalid, with_shape
from .tries import RecipeKind, Try

Outcome = Literal["won", "lost", "left"]


class GameFigures(TypedDict):
    """What the result of a game played here shares with that of an imported one."""

    format: int
    id: str
    level: str
    ended: int  # In ms since 1970. If the clock has gone back, storage raises it above that of the result before.
    clock: NotRequired[int]  # What the clock said, if `ended` was raised.
    outcome: Outcome
    time: int
    clicks: int
    bbbv: int
    cleared: int
    practice: bool
    assisted: bool
    no_flags: bool | None  # Before version 3, only the game's save tells.


class Result(GameFigures):
    link: str
    board: str
    kind: RecipeKind
    day: str
    zini: int


def _add_no_flags(result: Record) -> Record:
    result["no_flags"] = None
    return result


FIGURES_SHAPE: Shape = {
    **dict.fromkeys(("id", "level", "outcome"), TEXT),
    **dict.fromkeys(("ended", "time", "clicks", "bbbv", "cleared"), NUMBER),
    **dict.fromkeys(("practice", "assisted"), TRUTH),
    "no_flags": (bool, type(None)),
}
RESULT = Format(
    {**FIGURES_SHAPE, **dict.fromkeys(("link", "board", "kind", "day"), TEXT), "zini": NUMBER},
    too_new=message("A result comes from a newer release of the game."),
    migrations=[add_grades, _add_no_flags],
)
_KINDS, _OUTCOMES = get_args(RecipeKind), get_args(Outcome)


def write_result(played: Try, *, ended: int, elapsed: int, zini: int) -> Result:
    """The result of a started game that has a recipe. One that is not over was left for another."""
    game, recipe, kind = played.game, played.recipe, played.kind
    assert recipe and kind != "layout"
    return {
        "format": RESULT.version,
        "id": played.id,
        "link": recipe.link,
        "board": recipe.board_key,
        "level": recipe.size.slug,
        "kind": kind,
        "day": (played.day or date.min).isoformat(),
        "ended": min(max(ended, 1), MAX_NUMBER),  # A clock can say anything.
        "outcome": outcome_of(game),
        "time": elapsed,
        "clicks": len(game.moves),
        "bbbv": game.board.bbbv,
        "cleared": game.cleared,
        "zini": zini,
        "practice": played.practice,
        "assisted": played.assisted,
        "no_flags": has_no_flags(game),
    }


def outcome_of(game: Game) -> Outcome:
    return "won" if game.state is State.WON else "lost" if game.over else "left"


def read_result(record: object) -> Result:
    result = RESULT.migrate(record)
    check_figures(result)
    for name, is_known in (("kind", result["kind"] in _KINDS), ("level", is_slug(result["level"]))):
        if not is_known:
            # Later releases add kinds and levels, so a well-formed name is one of theirs.
            is_name = re.fullmatch("[a-z0-9][a-z0-9_/-]*", result[name])
            raise NewerFormatError(RESULT.too_new) if is_name else invalid(name)
    return cast(Result, result)


def check_figures(result: Record) -> None:
    if result["outcome"] not in _OUTCOMES:
        raise invalid("outcome")
    if "clock" in result:
        with_shape(result, {"clock": NUMBER})


def sets_time(result: GameFigures) -> bool:
    """Is this a win whose time counts? A win by the first click alone has none."""
    return result["outcome"] == "won" and result["time"] > 0 and not (result["practice"] or result["assisted"])


def is_restart(result: GameFigures) -> bool:
    """Was this game left after one click? Fast players do that until they like the opening."""
    return result["outcome"] == "left" and result["clicks"] == 1


def order_of_play(result: GameFigures) -> tuple[int, str]:
    return result["ended"], result["id"]


def clock_time(result: GameFigures) -> int:
    """When it ended by the device's clock, in ms since 1970."""
    return result.get("clock", result["ended"])
