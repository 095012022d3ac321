"""There is one error for each kind of bad input. Every message is a sentence that is fit to show a player."""

from .messages import Message


class MinesweeperError(ValueError):
    """The base of every error that bad input causes. Its `args` are English, and its `message` can be translated."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(each) if isinstance(each, Message) else each for each in args))
        self.message = args[0] if args and isinstance(args[0], Message) else Message("{text}", {"text": str(self)})


class WrongTypeError(MinesweeperError, TypeError):
    """An argument is not the kind of thing that a call takes."""


class SizeError(MinesweeperError):
    """A size, mine count or cell is outside its limits."""


class LinkError(MinesweeperError):
    """A game's name, date or link cannot be read."""


class BoardTextError(MinesweeperError):
    """Text does not describe a board."""


class PictureError(MinesweeperError):
    """A picture cannot be read."""


class NoBoardError(PictureError):
    """A picture was decoded, but no board was found in it."""


class ReplayError(MinesweeperError):
    """A file is no replay, or one that cannot be played through."""


class MoveError(MinesweeperError):
    """A move cannot be part of this game."""


class RecordError(MinesweeperError):
    """A saved game, result or backup is damaged."""


class NewerFormatError(MinesweeperError):
    """A link or record comes from a later release."""


class UnknownKindError(LinkError, NewerFormatError):
    """A link ends in a word that this release does not know, and a later one may."""


class OutOfAttemptsError(MinesweeperError):
    """The generator reached its cap without finding a no-guess board."""


class ImpossibleError(MinesweeperError):
    """No layout of mines fits a position."""

    # When `analyze` raises this error, these are the cells of a few numbers that contradict each other.
    clues: tuple[int, ...] = ()


class TooHardError(MinesweeperError):
    """Exact odds would take more work than allowed."""
