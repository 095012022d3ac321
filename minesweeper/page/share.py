"""What a game can be shared as."""

from typing import TypedDict

from ..errors import LinkError
from ..game import Game, State
from ..messages import Message, message, seconds
from ..records.replay_links import Replay, replay_link
from ..records.saves import read_save
from ..records.tries import Try
from .operation import operation
from .summaries import percent_cleared

_BAR = 10


class Shareable(TypedDict):
    title: Message
    link: str
    race: str | None  # a win's link, with its replay
    problem: Message | None  # why a win has none
    daily: list[Message] | None  # a finished Daily's result, by lines


@operation
def share(save: object) -> Shareable:
    played = read_save(save)
    game, recipe = played.game, played.recipe
    if recipe is None:
        raise LinkError(message("This board has no link."))
    if played.awaits_board:
        raise LinkError(message("This board is made at your first click. Open a cell, then share it."))
    race = problem = None
    if game.state is State.WON:
        try:
            race = replay_link(recipe, Replay(tuple(game.moves), played.practice, played.assisted))
        except LinkError as error:
            problem = error.message
    return {
        "title": message("Minesweeper: {title}", title=played.title),
        "link": recipe.link,
        "race": race,
        "problem": problem,
        "daily": _daily_lines(played) if recipe.day and game.over else None,
    }


def _daily_lines(played: Try) -> list[Message]:
    """How it went, with no cell, and no 3BV to hint at the board."""
    game = played.game
    time = seconds(game.time)
    if played.practice:
        time = message("{time} (practice)", time=time)
    if played.assisted:
        time = message("{time} (assisted)", time=time)
    won = game.state is State.WON
    outcome = message("Cleared in {time}", time=time) if won else message("Hit a mine after {time}", time=time)
    return [message("Minesweeper {title}", title=played.title), outcome, _progress_bar(game)]


def _progress_bar(game: Game) -> Message:
    percent = percent_cleared(game)
    filled = percent * _BAR // 100
    return message("{bar} {percent}%", bar="■" * filled + "□" * (_BAR - filled), percent=percent)
