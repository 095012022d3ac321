"""The best guess, beside a brute force."""

from dataclasses import replace
from math import isclose

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import Action, Board, Game, Guess, Move, Position, best_bot, best_guess, generate, odds, parse_position
from minesweeper.generator.seeds import seed_from
from minesweeper.solver import guesses as engine
from minesweeper.solver.guesses import Guesses, is_stuck
from minesweeper.support.jobs import finish
from tests.support.best_play import BestPlay
from tests.support.examples import examples
from tests.support.games import stuck_positions

EXAMPLE = parse_position("#2##\n###1\n##1#", 3)
KNOWN_GUESSES = [166, 194, 241, 8, 384, 356, 385, 387, 28, 420, 23, 118, 89]  # Only a new estimate may change these.


def guesses_in(position):
    return Guesses(position, odds(position))


def expert_guesses(games):
    for number in range(games):
        game = Game(generate("expert", seed_from(f"guesses {number}"), first=93, classic=True), [Move(Action.OPEN, 93)])
        while not game.over:
            found = odds(position := game.position())
            if is_stuck(found):
                yield position
            for cell in [cell for cell in found.safest() if not found.mined[cell]] or [best_bot(position).cell]:
                if not game.over:
                    game.play(Move(Action.OPEN, cell))


def test_the_best_guess_need_not_be_the_safest():
    assert best_guess(EXAMPLE) == Guess(row=3, column=2, safety=0.75, win_chance=0.75, cell=9)
    assert (odds(EXAMPLE).safest(), finish(guesses_in(EXAMPLE).wins(11))) == ([11], 5)


@pytest.mark.parametrize(
    "position",
    [
        Position(3, 2, 1, (None, None, None, 1, 1, None)),
        replace(EXAMPLE, mine_count=None),
        Position(2, 1, 1, (1, None)),
    ],
    ids=["a safe cell", "no count", "won"],
)
def test_there_is_no_guess_without_odds_or_without_need(position):
    assert best_guess(position) is None


@settings(max_examples=examples(150))
@given(stuck_positions())
def test_win_chances_and_grades_equal_brute_force(position):
    brute, guesses, guess = BestPlay(position), guesses_in(position), best_guess(position)
    wins = {cell: brute.wins(cell) for cell in brute.undecided}
    most = max(wins.values())
    assert (wins[guess.cell], guess.win_chance) == (most, most / len(brute.layouts))
    assert {cell: finish(guesses.wins(cell)) for cell in wins} == wins
    for cell, count in wins.items():
        grade, better, is_exact = finish(guesses.standing(cell))
        assert (grade, is_exact) == ("best" if count == most else "near" if count >= 0.95 * most else "poor", True)
        assert wins.get(better) == (None if count == most else most)


@settings(max_examples=examples(150))
@given(stuck_positions())
def test_numbers_dead_cells_and_unavoidable_guesses_equal_brute_force(position):
    brute, guesses = BestPlay(position), guesses_in(position)
    shown = {cell: brute.by_number(brute.layouts, cell) for cell in brute.undecided}
    assert finish(guesses.dead()) == [cell for cell, groups in shown.items() if len(groups) == 1]
    for cell, groups in shown.items():
        free = sum(map(len, groups.values()))
        assert finish(guesses.prospect(cell)).numbers == {number: len(each) / free for number, each in groups.items()}
    assert not any(map(brute.is_settled_from_outside, finish(guesses.unavoidable())))
    assert all(brute.wins(cell) == max(map(brute.wins, shown)) for cell in finish(guesses.swaps()).free)


def beside_the_unknown(rows, mines):
    """The rows, with many covered cells to their right. `.` is open, and `*` and `F` are mines."""
    layout = [row + "#" * 12 for row in rows.split()]
    board = Board(len(layout[0]), len(layout), {cell for cell, each in enumerate("".join(layout)) if each in "*F"})
    numbers = (number if each == "." else None for number, each in zip(board.numbers, "".join(layout), strict=True))
    return Position(board.width, board.height, len(board.mines) + mines, tuple(numbers))


@pytest.mark.parametrize(
    ("rows", "group"),
    [
        ("*#F# ..F# ..F# ..F#", [(0, 0), (0, 1)]),
        ("..*#..F ..#*..F .F..F.F ......F ......F", [(0, 2), (0, 3), (1, 2), (1, 3)]),
        (".# #* ## ##", None),
    ],
    ids=["a pair", "a square", "cells that their neighbours may settle"],
)
def test_an_unavoidable_guess_is_taken_long_before_the_end(rows, group):
    position = beside_the_unknown(rows, 12)
    guesses, guess = guesses_in(position), best_guess(position)
    cells = [row * position.width + column for row, column in group or ()]
    assert (guess.win_chance, finish(guesses.unavoidable())) == (None, [cells] if group else [])
    assert (guess.cell in cells, finish(guesses.standing(guess.cell)).is_exact) == (bool(group), bool(group))


def test_a_thousand_layouts_are_searched_and_more_are_never_called_exact():
    few, many = (Position(side, 10, 1, (None,) * (10 * side)) for side in (100, 101))
    assert (best_guess(few).win_chance, best_guess(many).win_chance) == (0.999, None)


def test_pockets_multiply_to_an_exact_chance_past_a_thousand_layouts():
    board = Board(36, 3, {cell for cell in range(72) if cell % 3 == 2 or (cell < 36 and cell % 3 == 0)})
    numbers = tuple(None if cell < 36 or cell in board.mines else each for cell, each in enumerate(board.numbers))
    position = Position(36, 3, len(board.mines), numbers)
    assert (odds(position).layouts, best_guess(position).win_chance) == (4096, 1 / 4096)


def test_past_its_work_limit_a_search_gives_way_to_an_estimate(monkeypatch):
    monkeypatch.setattr(engine, "_SEARCH_LIMIT", 5)
    assert best_guess(EXAMPLE).win_chance is None
    assert not finish(guesses_in(EXAMPLE).standing(0)).is_exact


@settings(max_examples=examples(20))
@given(st.integers(0, 7), st.integers(2, 4))
def test_a_guess_does_not_depend_on_what_was_asked_before(cell, mines):
    position = Position(8, 8, 10 + mines, (1, *[None] * 63))
    asked = guesses_in(position)
    finish(asked.standing(8 + cell))
    assert finish(asked.guess()) == best_guess(position)


def test_real_games_get_the_same_guesses_on_every_machine():
    positions = list(expert_guesses(6))
    assert [best_guess(each).cell for each in positions] == KNOWN_GUESSES
    for position in positions:
        guesses = guesses_in(position)
        assert isclose(sum(finish(guesses.prospect(finish(guesses.best()))).numbers.values()), 1)


def test_a_long_search_pauses():
    assert len(list(guesses_in(Position(9, 5, 2, (None,) * 45)).guess())) > 10
