"""What a move did, for a screen reader."""

from ...core.game import Action, Game, Move, State
from ...core.grid import place
from ...support.messages import Message, message, plural


def announcement(game: Game, move: Move, changed: bool, opened: int) -> Message:
    """This is for a game that goes on. The last move of a game is announced with its result."""
    if not changed:
        return refusal(game, move)
    if move.action is Action.FLAG and move.cell in game.flags:
        return plural("Flagged. {count} mine left.", "Flagged. {count} mines left.", count=game.mines_left)
    if move.action is Action.FLAG:
        return plural("Flag removed. {count} mine left.", "Flag removed. {count} mines left.", count=game.mines_left)
    if move.action is Action.OPEN and opened == 1:
        number = game.board.numbers[move.cell]
        return message("Opened: {number}.", number=number) if number else message("Opened: blank.")
    return plural("Opened {count} cell.", "Opened {count} cells.", count=opened)


def refusal(game: Game, move: Move) -> Message:
    """Why a move changed nothing."""
    board = game.board
    if game.state is State.READY and board.start is not None:
        if move.cell == board.start and move.action is Action.FLAG:
            return message("The start cannot be flagged.")
        return message("Begin at the marked cell, {place}.", place=place(board.start, board.width))
    if move.cell in game.flags:
        return message("That cell is flagged.")
    if move.action is Action.CHORD and move.cell in game.opened:
        flags, number = len(game.flags.intersection(board.neighbours[move.cell])), board.numbers[move.cell]
        if flags != number:
            return plural(
                "No chord: {count} flag around this {number}.",
                "No chord: {count} flags around this {number}.",
                count=flags,
                number=number,
            )
    return message("Nothing to do there.")
