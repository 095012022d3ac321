"""Boards, games and records for tests."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

from minesweeper import Action, Board, Game, Move, Position, Size, generate, odds, parse_board
from minesweeper.coach.hints import hint
from minesweeper.generator.seeds import seed_from
from minesweeper.solver.rules import Solver
from minesweeper.support.jobs import finish

FIXTURES = Path(__file__).parent.parent / "fixtures"

# A known answer: no-guess from S, with 3BV 10.
KNOWN = parse_board(
    """
    *........
    .........
    .....*...
    .......*.
    .**......
    .....S.*.
    ........*
    .........
    ......***
    """
)

seeds = st.integers(0, 10**9).map(lambda number: seed_from(str(number)))


@st.composite
def sizes(draw, percent=35, width=16, height=12):
    width, height = draw(st.integers(5, width)), draw(st.integers(5, height))
    return Size(width, height, max(1, width * height * draw(st.integers(1, percent)) // 100))


@st.composite
def any_boards(draw, width=7, height=7):
    """Any shape down to one row, with a start that may touch mines."""
    width, height = draw(st.integers(1, width)), draw(st.integers(1, height))
    cells = draw(st.permutations(range(width * height)))
    return Board(width, height, frozenset(cells[1 : 1 + draw(st.integers(0, len(cells) // 3))]), cells[0])


def classic_boards(**limits):
    return st.builds(lambda size, seed: generate(size, seed, classic=True), sizes(**limits), seeds)


def no_guess_boards():
    return st.builds(generate, sizes(percent=22), seeds)


def started(board):
    return Game(board, [Move(Action.OPEN, board.start)])


def play(game, action, cell, wait=100):
    return game.play(Move(action, cell, game.time + wait if game.opened else 0))


def won(board, wait=100):
    game = started(board)
    for cell in range(len(board.numbers)):
        if cell not in board.mines and cell not in game.opened:
            play(game, Action.OPEN, cell, wait)
    return game


def follow(game, advice):
    for action, cell in advice.moves:
        if cell not in game.opened and not game.over:
            assert play(game, action, cell)


def play_by_hints(game):
    """Yield each hint, then follow it."""
    while not game.over:
        advice = finish(hint(game))
        yield advice
        assert advice.moves
        follow(game, advice)


def play_single_numbers(game):
    """Flag and open all that single numbers show, trusting the flags."""
    while not game.over and (found := list(Solver(game.position(), game.flags).one_number())):
        for cell in (cell for each in found for cell in sorted(each.mines | each.safe)):
            if not game.over and cell not in game.opened | game.flags:
                play(game, Action.FLAG if cell in game.board.mines else Action.OPEN, cell)
    return game


def hints_when_stuck(game):
    """Yield each hint that a player needs who flags, and reads only single numbers. Then follow it."""
    while not play_single_numbers(game).over:
        advice = finish(hint(game))
        yield advice
        follow(game, advice)


def tiled(side):
    """One 8×8 position over and over, with no mine count. It needs single numbers, pairs and a chain of five."""
    tile = ["........", ".#*#.##.", ".*#**##.", ".##..##.", ".*.#*#..", ".***#.*.", "..*#.*#.", "........"]
    symbols = [tile[row % 8][column % 8] for row in range(side) for column in range(side)]
    board = Board(side, side, frozenset(cell for cell, symbol in enumerate(symbols) if symbol == "*"))
    numbers = [number if symbol == "." else None for number, symbol in zip(board.numbers, symbols, strict=True)]
    return Position(side, side, None, numbers)


def result(number, outcome="won", **changes):
    return {
        "format": 1,
        "id": f"game-{number}",
        "link": f"beginner/{seed_from(str(number))}",
        "board": f"board-{number}",
        "level": "beginner",
        "kind": "marked",
        "day": "2026-12-24",
        "ended": 1_798_000_000_000 + number * 1000,
        "outcome": outcome,
        "time": 20_000,
        "clicks": 20,
        "bbbv": 10,
        "cleared": 10 if outcome == "won" else 4,
        "zini": 9,
        "practice": False,
        "assisted": False,
    } | changes


def daily_result(date, outcome="won", **changes):
    """Of that date in December 2026, played on the day."""
    day = f"2026-12-{date:02}"
    return result(date, outcome, kind="daily", level="intermediate", link=f"daily/{day}", day=day) | changes


def fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def matrix(board):
    """A board as ms-toollib takes it."""
    cells = [-1 if cell in board.mines else number for cell, number in enumerate(board.numbers)]
    return [cells[row * board.width : (row + 1) * board.width] for row in range(board.height)]


def position_matrix(position):
    cells = [10 if number is None else number for number in position.numbers]
    return [cells[row * position.width : (row + 1) * position.width] for row in range(position.height)]


@st.composite
def stuck_positions(draw):
    """Small positions in which a guess is forced, as play leads to them or with cells opened here and there."""
    width, height = draw(st.sampled_from([(4, 3), (5, 3), (4, 4), (7, 2), (5, 4), (9, 1)]))
    cells = range(width * height)
    rng = random.Random(draw(st.integers(0, 2**32)))
    while True:
        board = Board(width, height, rng.sample(cells, rng.randint(2, min(6, len(cells) // 2))))
        safe = [cell for cell in cells if cell not in board.mines]
        opened = set(rng.sample(safe, rng.randint(1, 4)))
        while True:
            numbers = tuple(board.numbers[cell] if cell in opened else None for cell in cells)
            found = odds(position := Position(width, height, len(board.mines), numbers))
            if not (certain := {cell for cell, count in found.mined.items() if not count}):
                break
            opened |= certain
        if 1 < found.layouts <= 60 and len(found.mined) <= 13:
            return position
