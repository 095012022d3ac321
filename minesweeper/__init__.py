"""No-guess Minesweeper: boards, the solver and the rules of play. See docs/library.md."""

from .board import Board
from .boardtext import parse_board
from .efficiency import zini
from .errors import (
    BoardTextError,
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

__all__ = [
    "LEVELS",
    "Action",
    "Assessment",
    "Board",
    "BoardTextError",
    "Deduction",
    "DeepRule",
    "Game",
    "Grade",
    "LinkError",
    "MinesweeperError",
    "Move",
    "MoveError",
    "Needs",
    "Odds",
    "OutOfAttemptsError",
    "Position",
    "Recipe",
    "Rule",
    "Search",
    "Size",
    "SizeError",
    "Solution",
    "State",
    "TooHardError",
    "WrongTypeError",
    "__version__",
    "assess",
    "deduce",
    "generate",
    "is_no_guess",
    "odds",
    "parse_board",
    "parse_link",
    "solve",
    "zini",
]
