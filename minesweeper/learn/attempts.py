"""A task with the moves made so far. It tells which moves are proved, and when the task is solved."""

from collections.abc import Iterable, Set
from functools import cached_property

from ..coach.analysis import Analysis
from ..coach.patterns import Pattern
from ..core.game import COVERED, FLAG, MINE, TICKED, Action, Move, State
from ..core.grid import Cell
from ..support.jobs import Job, finish
from .fewest import shortest_win
from .setups import OPEN, Setup
from .tasks import CHOICES, Goal, Task


class Attempt:
    def __init__(self, task: Task, moves: Iterable[Move] = ()) -> None:
        self.goal, self.figure, self.taught = Goal(task["goal"]), task["figure"], Pattern(task["taught"])
        self.setup = Setup(task["rows"], task["is_counted"])
        self.aim = frozenset(task["aim"])
        self.game = self.setup.game()
        self.ticked: set[Cell] = set()
        self.moves: list[Move] = []
        for move in moves:
            self.play(move)

    def play(self, move: Move) -> None:
        """Make a move, which the caller has already found to be right."""
        if move.action is not Action.FLAG and self.goal in (Goal.MARK, *CHOICES):
            self.ticked.update(self.targets(move))
        else:
            self.game.play(move)
        self.moves.append(move)
        vars(self).pop("analysis", None)

    def targets(self, move: Move) -> list[Cell]:
        """The cells that a move would open, tick or flag, leaving out those that are already done."""
        game, cell = self.game, move.cell
        if move.action is not Action.FLAG:
            return [each for each in game.targets(move) if each not in self.ticked]
        return [] if cell in game.opened or cell in self.ticked or cell in self.found else [cell]

    @property
    def found(self) -> set[Cell]:
        return self.game.flags & self.game.board.mines

    @cached_property
    def analysis(self) -> Analysis:
        """What can be proved now. Flagged mines were given or proved earlier, so they are not explained again."""
        return self.analysis_given(self.found)

    def analyse(self) -> Job[None]:
        """Work out `analysis` in slices, because a drill from a player's game may be a whole board."""
        self.analysis = yield from self._analysed(self.found)

    def analysis_given(self, mines: Set[Cell]) -> Analysis:
        return finish(self._analysed(mines))

    def _analysed(self, mines: Set[Cell]) -> Job[Analysis]:
        analysis = Analysis(self.setup.position(self.game.opened), self.game.flags, mines)
        yield from analysis.deepen(self.to_do)
        return analysis

    @property
    def to_do(self) -> set[Cell]:
        """The cells that the goal still asks for."""
        game, goal = self.game, self.goal
        mines = game.board.mines
        if goal in (Goal.NUMBER, *CHOICES):
            return set()
        if goal in (Goal.CLEAR, Goal.FEWEST):
            return set(range(len(game.board.numbers))) - mines - game.opened
        aim = self.aim or self.setup.answer
        to_flag = aim & mines - game.flags | game.flags - mines
        to_open = aim - mines - game.opened - self.ticked
        if goal in (Goal.POINT, Goal.FLAG):
            return set(to_flag)
        return set(to_open if goal in (Goal.OPEN, Goal.CHORD) else to_flag | to_open)

    @property
    def is_solved(self) -> bool:
        if self.goal is Goal.NUMBER:
            return bool(self.moves)
        return bool(self.ticked) if self.goal in CHOICES else not self.to_do

    def fault_in(self, move: Move) -> Cell | None:
        """A cell on which the move is wrong or only a guess, or None if the move is right."""
        cells, board = self.targets(move), self.game.board
        if self.goal is Goal.NUMBER:
            right = {cell for cell in cells if cell not in board.mines and board.numbers[cell] == self.figure}
        elif move.action is Action.FLAG:
            right = self.analysis.mines | self.game.flags
        elif self.goal is Goal.SAFEST and self.analysis.odds:
            right = set(self.analysis.odds.safest())
        elif self.goal is Goal.BEST:
            right = {cell for cell, wins in self.wins.items() if wins == max(self.wins.values())}
        else:
            right = self.analysis.safe
        return next((cell for cell in cells if cell not in right), None)

    @cached_property
    def wins(self) -> dict[Cell, int]:
        """How many layouts each guess wins. Only a task that is small enough to search asks for the best guess."""
        guesses = self.analysis.guesses
        return {cell: finish(guesses.wins(cell)) or 0 for cell in guesses.stuck.risk}

    @cached_property
    def par(self) -> int:
        return len(shortest_win(self.setup, self.setup.cells(OPEN), self.setup.given))

    @property
    def is_out_of_clicks(self) -> bool:
        return self.goal is Goal.FEWEST and len(self.moves) >= self.par and self.game.state is not State.WON

    def picture(self) -> str:
        symbols = list(self.game.picture())
        for cell in self.ticked if self.goal is Goal.MARK else ():
            symbols[cell] = TICKED
        # The first two lessons come before flags are taught, so they draw a known mine as a mine.
        for cell in self.game.board.mines if self.goal in (Goal.NUMBER, Goal.POINT) else ():
            symbols[cell] = MINE if self.goal is Goal.NUMBER or symbols[cell] == FLAG else COVERED
        return "".join(symbols)
