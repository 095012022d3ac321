"""What a game can be shared as."""

from ..errors import LinkError
from ..game import Game, State
from ..messages import seconds
from ..records.formats import Record
from ..records.replay_links import Replay, replay_link
from ..records.saves import read_save
from ..records.tries import Try
from .views import labels

_BAR = 10


def share(save: object) -> Record:
    """The board's link; for a win, a link with the replay; for a finished Daily, its result as text."""
    match = read_save(save)
    game = match.game
    if match.awaits_board:
        raise LinkError("This board is made at your first click. Open a cell, then share it.")
    race = problem = None
    if game.state is State.WON:
        try:
            race = replay_link(match.recipe, Replay(tuple(game.moves), match.practice, match.assisted))
        except LinkError as error:
            problem = str(error)
    return {
        "title": f"Minesweeper: {match.recipe.title}",
        "link": match.recipe.link,
        "race": race,
        "problem": problem,
        "daily": _daily_text(match) if match.recipe.day and game.over else None,
    }


def _daily_text(match: Try) -> str:
    """How it went, with no cell, and no 3BV to hint at the board."""
    game = match.game
    tags = "".join(f" ({label.lower()})" for label in labels(match.practice, match.assisted))
    verb = "Cleared in" if game.state is State.WON else "Hit a mine after"
    return f"Minesweeper {match.recipe.title}\n{verb} {seconds(game.time)}{tags}\n{_progress_bar(game)}"


def _progress_bar(game: Game) -> str:
    share = game.cleared * 100 // game.board.bbbv
    filled = share * _BAR // 100
    return f"{'■' * filled}{'□' * (_BAR - filled)} {share}%"
