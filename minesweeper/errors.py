"""One error for each kind of bad input. Every message is a sentence fit to show a player."""


class MinesweeperError(ValueError):
    """The base of every error that bad input can cause."""


class SizeError(MinesweeperError):
    """A size, mine count or cell is outside its limits."""


class LinkError(MinesweeperError):
    """A game's name, date or link cannot be read."""


class BoardTextError(MinesweeperError):
    """Text does not describe a board."""


class MoveError(MinesweeperError):
    """A move cannot be part of this game."""


class RecordError(MinesweeperError):
    """A saved game, result or backup is damaged."""


class NewerFormatError(MinesweeperError):
    """A link or record comes from a later release."""


class OutOfAttemptsError(MinesweeperError):
    """The generator reached its cap without finding a no-guess board."""


class TooHardError(MinesweeperError):
    """Exact odds would take more work than allowed."""


def quoted(text: str) -> str:
    """Someone's input, made safe to repeat inside a one-line message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'
