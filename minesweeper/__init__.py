"""No-guess Minesweeper: boards, the solver and the rules of play. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from .board import Board
from .coach.explanation import Mark, Step
from .coach.patterns import Pattern
from .efficiency import zini
from .errors import (
    BoardTextError,
    ImpossibleError,
    LinkError,
    MinesweeperError,
    MoveError,
    OutOfAttemptsError,
    SizeError,
    TooHardError,
    WrongTypeError,
)
from .game import Action, Game, Move, State
from .generator import Search, generate, is_no_guess
from .grades import Grade
from .grading import Assessment, Needs, assess
from .levels import LEVELS, Size
from .links import Recipe, parse_link
from .probability import Odds, odds
from .solution import Solution, deduce, solve
from .solver import Deduction, DeepRule, Position, Rule
from .version import __version__

# These load when they are first asked for, so that the page starts without them.
_LATE = {
    **dict.fromkeys(("BotFault", "BotReport", "play_bot"), ".bots"),
    "safest_bot": ".bots.safest",
    **dict.fromkeys(("Findings", "analyze"), ".coach.findings"),
    **dict.fromkeys(("parse_board", "parse_position"), ".reading"),
}

if TYPE_CHECKING:
    from .bots import BotReport, play_bot
    from .bots.referee import BotFault
    from .bots.safest import safest_bot
    from .coach.findings import Findings, analyze
    from .reading import parse_board, parse_position
else:

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LATE[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LATE})


__all__ = [
    "LEVELS",
    "Action",
    "Assessment",
    "Board",
    "BoardTextError",
    "BotFault",
    "BotReport",
    "Deduction",
    "DeepRule",
    "Findings",
    "Game",
    "Grade",
    "ImpossibleError",
    "LinkError",
    "Mark",
    "MinesweeperError",
    "Move",
    "MoveError",
    "Needs",
    "Odds",
    "OutOfAttemptsError",
    "Pattern",
    "Position",
    "Recipe",
    "Rule",
    "Search",
    "Size",
    "SizeError",
    "Solution",
    "State",
    "Step",
    "TooHardError",
    "WrongTypeError",
    "__version__",
    "analyze",
    "assess",
    "deduce",
    "generate",
    "is_no_guess",
    "odds",
    "parse_board",
    "parse_link",
    "parse_position",
    "play_bot",
    "safest_bot",
    "solve",
    "zini",
]
