"""No-guess Minesweeper: boards, the solver and the rules of play. See docs/library.md.

The site ships this file empty, so that the page loads only what it uses. The package's own modules therefore import
from each other, and never from here.
"""

from .bots import compare_bots, play_bot
from .bots.players import best_bot, safest_bot
from .bots.reports import BotComparison, BotFault, BotReport, BotResult
from .coach.explanation import Mark, Step
from .coach.findings import Findings, analyze
from .coach.patterns import Pattern
from .core.board import Board
from .core.game import Action, Game, Move, State
from .core.levels import LEVELS, Size
from .core.position import FirstClick, Position
from .core.zini import zini
from .formats.links import parse_link
from .formats.reader import parse_board, parse_position
from .formats.replays.reader import parse_replay
from .formats.replays.replay import Replay
from .generator.grades import Grade
from .generator.puzzles import Puzzle
from .generator.recipe import Recipe
from .generator.search import Search, generate, is_no_guess
from .puzzles.library import generate_puzzle
from .screenshots.library import read_picture
from .screenshots.reading import Reading
from .solver.assess import Assessment, Needs, assess
from .solver.guesses import Guess, best_guess
from .solver.odds import Odds, odds
from .solver.rules import Deduction, DeepRule, Rule
from .solver.solution import Solution, deduce, solve
from .support.errors import (
    BoardTextError,
    ImpossibleError,
    LinkError,
    MinesweeperError,
    MoveError,
    OutOfAttemptsError,
    PictureError,
    ReplayError,
    SizeError,
    TooHardError,
    WrongTypeError,
)
from .version import __version__

__all__ = [
    "LEVELS",
    "Action",
    "Assessment",
    "Board",
    "BoardTextError",
    "BotComparison",
    "BotFault",
    "BotReport",
    "BotResult",
    "Deduction",
    "DeepRule",
    "Findings",
    "FirstClick",
    "Game",
    "Grade",
    "Guess",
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
    "PictureError",
    "Position",
    "Puzzle",
    "Reading",
    "Recipe",
    "Replay",
    "ReplayError",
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
    "best_bot",
    "best_guess",
    "compare_bots",
    "deduce",
    "generate",
    "generate_puzzle",
    "is_no_guess",
    "odds",
    "parse_board",
    "parse_link",
    "parse_position",
    "parse_replay",
    "play_bot",
    "read_picture",
    "safest_bot",
    "solve",
    "zini",
]
