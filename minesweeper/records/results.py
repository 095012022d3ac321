"""The result of one game: a small record that stats and history are computed from."""

from datetime import date
from functools import lru_cache

from ..errors import MinesweeperError, RecordError
from ..jobs import finish
from ..levels import parse_size
from .formats import NUMBER, TEXT, TRUTH, Record, checked
from .tries import Try

FORMAT = 1
KINDS = ("marked", "anywhere", "classic", "daily")
OUTCOMES = ("won", "lost", "left")

_SHAPE = {
    **dict.fromkeys(("id", "link", "board", "level", "kind", "day", "outcome"), TEXT),
    **dict.fromkeys(("ended", "time", "clicks", "bbbv", "cleared", "zini"), NUMBER),
    **dict.fromkeys(("practice", "assisted"), TRUTH),
}


def write_result(played: Try, *, ended: int, elapsed: int) -> Record:
    """The result of a started game. One that is not over was left for another."""
    game = played.game
    return {
        "format": FORMAT,
        "id": played.id,
        "link": played.recipe.link,
        "board": played.recipe.board_key,
        "level": played.recipe.size.slug,
        "kind": played.kind,
        "day": (played.day or date.min).isoformat(),
        "ended": ended,
        "outcome": game.state.value if game.over else "left",
        "time": elapsed,
        "clicks": len(game.moves),
        "bbbv": game.board.bbbv,
        "cleared": game.cleared,
        "zini": finish(played.zini()),
        "practice": played.practice,
        "assisted": played.assisted,
    }


def check_result(record: object, what: str = "A result") -> Record:
    result = checked(record, what, FORMAT, _SHAPE)
    for name, valid in (
        ("outcome", result["outcome"] in OUTCOMES),
        ("kind", result["kind"] in KINDS),
        ("level", _is_level(result["level"])),
    ):
        if not valid:
            raise RecordError(f'{what} has no valid "{name}".')
    return result


def sets_time(result: Record) -> bool:
    """Is this a win whose time counts? A win by the first click alone has none."""
    return result["outcome"] == "won" and result["time"] > 0 and not (result["practice"] or result["assisted"])


def seconds(time: int) -> str:
    """
    >>> seconds(1234567)
    '1234.567 s'
    """
    return f"{time // 1000}.{time % 1000:03d} s"


@lru_cache(maxsize=256)
def _is_level(slug: str) -> bool:
    try:
        return parse_size(slug).slug == slug
    except MinesweeperError:
        return False
