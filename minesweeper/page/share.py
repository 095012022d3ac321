"""What a game is shared as. The text gives away nothing of the board: no cell, no 3BV and no count of clicks."""

from typing import TypedDict

from ..core.game import Game, State
from ..formats.position_links import position_link
from ..formats.replay_links import LinkedWin, replay_link
from ..records import daily
from ..records.saves import read_save
from ..records.tries import Try, is_no_guess_kind
from ..support.errors import LinkError
from ..support.messages import Message, message, plural, seconds
from .operation import operation
from .summaries import clicks_of, percent_cleared

_BARS = "▁▂▃▄▅▆▇"
_SLICES = 10


class SharedPosition(TypedDict):
    lines: list[Message]
    link: str


class Shareable(TypedDict):
    lines: list[Message]  # The first is the title.
    link: str
    starts_with_moves: bool  # Watching a Daily would spoil it for the friend, so its moves are left out at first.
    race: str | None  # a win's link, with its replay
    problem: Message | None  # why a win has none
    position: SharedPosition | None  # of a game under way. It holds only what the player sees.


@operation
def share(save: object, days: dict[str, daily.DayRecord]) -> Shareable:
    played = read_save(save)
    game, recipe, link = played.game, played.recipe, played.link
    if link is None:
        raise LinkError(message("This board is made at your first click. Open a cell, then share it."))
    race = problem = None
    if recipe and game.state is State.WON:
        try:
            race = replay_link(recipe, LinkedWin(tuple(game.moves), played.practice, played.assisted))
        except LinkError as error:
            problem = error.message
    if played.daily_date:
        title = message("Minesweeper {title}", title=played.title)
    else:
        title = message("Minesweeper {level}, {title}", level=played.level_title, title=played.title)
    lines = [title, _outcome(played), _pace(game), _run(played, days)] if game.over else [title, _challenge(played)]
    position: SharedPosition = {
        "lines": [title, message("What would you do here?")],
        "link": position_link(game.position()),
    }
    return {
        "lines": [line for line in lines if line],
        "link": link,
        "starts_with_moves": race is not None and played.daily_date is None,
        "race": race,
        "problem": problem,
        "position": position if game.state is State.PLAYING else None,
    }


def _challenge(played: Try) -> Message:
    if is_no_guess_kind(played.kind):
        return message("Logic alone clears this board. Can you?")
    return message("This board may need a guess. Can you clear it?")


def _outcome(played: Try) -> Message:
    game = played.game
    time = seconds(game.time)
    if played.practice:
        time = message("{time} (practice)", time=time)
    if played.assisted:
        time = message("{time} (assisted)", time=time)
    if game.state is State.LOST:
        return message("Hit a mine at {percent}%, after {time}", percent=percent_cleared(game), time=time)
    if clicks_of(game)["no_flags"]:
        return message("Cleared in {time}, with no flags", time=time)
    return message("Cleared in {time}", time=time)


def _pace(game: Game) -> Message | None:
    """How busy each tenth of the time was, against the busiest."""
    if not game.time:
        return None
    counts = [0] * _SLICES
    for move in game.moves:
        if move.time:
            counts[(move.time * _SLICES - 1) // game.time] += 1
    return message("Pace {bars}", bars="".join(_BARS[-(-count * (len(_BARS) - 1) // max(counts))] for count in counts))


def _run(played: Try, days: dict[str, daily.DayRecord]) -> Message | None:
    """The run of Dailies that this game added to, as it stood on its day."""
    day = played.daily_date
    record = days.get(day.isoformat()) if day else None
    if not (day and record and record["id"] == played.id and record["standing"] == "run"):
        return None
    return plural("★ {count} day in a row", "★ {count} days in a row", count=daily.runs(days, day)["run"])
