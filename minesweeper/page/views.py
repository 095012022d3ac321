"""A game as the page shows and says it. Nothing here gives away a mine before the end."""

from ..coach.explanation import counted
from ..efficiency import zini
from ..game import Action, Game, Move, State
from ..grid import place
from ..messages import seconds
from ..records.formats import Record
from ..records.results import write_result
from ..records.tries import Try


def view(match: Try) -> Record:
    game, recipe = match.game, match.recipe
    return {
        "id": match.id,
        "width": game.board.width,
        "height": game.board.height,
        "picture": game.picture(),
        "last": game.moves[-1].cell if game.moves else None,
        "state": game.state.value,
        "mines_left": game.mines_left,
        "time": game.time,
        "title": recipe.title,
        "level": recipe.size.slug,
        "level_title": recipe.size.title,
        "kind": match.kind,
        "link": None if match.awaits_board else recipe.link,
        "labels": labels(match.practice, match.assisted),
        "cleared": game.cleared / game.board.bbbv if match.rival else None,
    }


def labels(practice: bool, assisted: bool) -> list[str]:
    return ["Practice"] * practice + ["Assisted"] * assisted


def outcome_view(match: Try) -> Record:
    game = match.game
    result = write_result(match, ended=0, elapsed=game.time, zini=zini(game.board))
    rate = game.bbbv_per_second
    won = game.state is State.WON
    figures = {
        "Time": str(seconds(game.time)),
        "3BV": str(result["bbbv"]) if won else f"{result['cleared']} of {result['bbbv']}",
        "3BV/s": "–" if rate is None else f"{rate:.2f}",
        "Clicks": str(result["clicks"]),
        "Efficiency": f"{result['cleared'] / result['clicks']:.0%}",
        "ZiNi": str(result["zini"]),
    }
    return {
        "headline": "You won" if won else "You hit a mine",
        "figures": list(figures.items()),
        "race": _race_outcome(match) if match.rival else None,
        "has_proof": not match.recipe.classic,
    }


def race_view(match: Try) -> Record | None:
    """The rival's share of the 3BV over time. It names no cell."""
    if not match.rival:
        return None
    game = Game(match.game.board)
    steps = [(move.time, game.cleared / game.board.bbbv) for move in match.rival if game.play(move)]
    return {"name": "Your earlier game" if match.rival_is_own else "Rival", "steps": steps}


def _race_outcome(match: Try) -> str:
    name = "your earlier game" if match.rival_is_own else "your rival"
    theirs = f"{name} ({seconds(match.rival[-1].time)}, {counted(len(match.rival), 'click')})"
    lead = match.rival[-1].time - match.game.time
    if match.game.state is State.LOST:
        return f"The race goes to {theirs}."
    if lead == 0:
        return f"A dead heat with {theirs}."
    return f"You were {seconds(abs(lead))} {'faster' if lead > 0 else 'slower'} than {theirs}."


def announcement(game: Game, move: Move, changed: bool, opened: int) -> str:
    """What a move did, for a screen reader. The end of a game is announced with its result."""
    board = game.board
    if game.over:
        return ""
    if not changed:
        return _refusal(game, move)
    if move.action is Action.FLAG:
        done = "Flagged" if move.cell in game.flags else "Flag removed"
        return f"{done}. {counted(game.mines_left, 'mine')} left."
    if move.action is Action.OPEN and opened == 1:
        return f"Opened: {board.numbers[move.cell] or 'blank'}."
    return f"Opened {counted(opened, 'cell')}."


def _refusal(game: Game, move: Move) -> str:
    board = game.board
    if game.state is State.READY and board.start is not None:
        if move.cell == board.start and move.action is Action.FLAG:
            return "The start cannot be flagged."
        return f"Begin at the start, {place(board.start, board.width)}."
    if move.cell in game.flags:
        return "That cell is flagged."
    if move.action is Action.CHORD and move.cell in game.opened:
        flags = len(game.flags.intersection(board.neighbours[move.cell]))
        if flags != board.numbers[move.cell]:
            return f"No chord: {counted(flags, 'flag')} around a {board.numbers[move.cell]}."
    return "Nothing to do there."
