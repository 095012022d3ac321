"""Thousands of hints, verdicts, proofs and second looks, each followed by an independent reader."""

import random
from collections import Counter
from itertools import islice

import pytest

from minesweeper import Action, Game, Move, State, generate, solve
from minesweeper.coach.explanation import Mark
from minesweeper.coach.hints import hint
from minesweeper.coach.move_review import review_last_move
from minesweeper.coach.proof import proof
from minesweeper.coach.verdict import verdict
from minesweeper.generator.seeds import seed_series
from minesweeper.support.jobs import finish
from tests.support.arguments import Reader, read_argument
from tests.support.games import started

OPEN, FLAG, CHORD = Action
BOARDS = [
    ("intermediate", {}, 4),
    ("beginner", {"grade": "deep"}, 25),
    ("beginner", {"grade": "tricky"}, 10),
    ("8x8x14", {"classic": True}, 60),
]


def boards():
    for size, options, count in BOARDS:
        for seed in islice(seed_series("STEPS"), count):
            yield generate(size, seed, **options)


def frontier(game):
    near = {cell for opened in game.opened for cell in game.board.neighbours[opened]}
    return sorted(near - game.opened - game.flags)


def positions(habit, dice):
    """Games as they stand after each move of a player who never flags, flags well, or flags wrongly too."""
    for board in boards():
        game = started(board)
        while not game.over:
            yield game
            advice = finish(hint(game))
            if habit != "no flags":
                for cell in frontier(game):
                    chance = 0.3 if cell in board.mines else 0.02 if habit == "wrong flags" else 0
                    if dice.random() < chance:
                        game.play(Move(FLAG, cell))
            # Any safe cell now and then, so that the positions are not all the coach's own.
            wanted = [cell for action, cell in advice.moves if action is OPEN and cell not in board.mines]
            if not wanted or dice.random() < 0.1:
                wanted = [dice.choice(sorted(set(range(len(board.numbers))) - board.mines - game.opened))]
            for move in [Move(FLAG, wanted[0])] * (wanted[0] in game.flags) + [Move(OPEN, wanted[0])]:
                game.play(move)


def losses(game, dice):
    """By a click on a mine, and by a chord on a wrong flag."""
    board = game.board
    clicks = [Move(OPEN, cell) for cell in frontier(game) if cell in board.mines]
    chords = [Move(CHORD, cell) for cell in sorted(game.opened)]
    for moves in (clicks, [move for move in chords if not board.mines.isdisjoint(game.targets(move))]):
        if moves:
            yield Game(board, [*game.moves, dice.choice(moves)])


@pytest.mark.parametrize("habit", ["no flags", "right flags", "wrong flags"])
@pytest.mark.slow
def test_every_hint_and_verdict_is_a_whole_argument(habit):
    dice, kinds, drawn, count = random.Random(habit), Counter(), set(), 0
    for game in positions(habit, dice):
        count += 1
        advice = finish(hint(game))
        shown = read_argument(advice.why, game)
        if not advice.guess:
            Reader().read(advice.where, game)
        for action, cell in () if advice.guess else advice.moves:
            assert cell in (shown.mines if action is FLAG and cell not in game.flags else shown.safe)
        drawn.update(*(step.marks for step in advice.why))
        for lost in losses(game, dice):
            found = finish(verdict(lost))
            kinds[found.kind] += 1
            shown = read_argument(found.explanation, game)
            drawn.update(*(step.marks for step in found.explanation))
            judgement = found.explanation[0]
            assert set(judgement.marks[Mark.HIT]) == lost.exploded
            assert set(judgement.marks.get(Mark.FAULT, ())) <= game.flags - game.board.mines
            assert (found.kind != "provable-mine") or shown.mines & lost.exploded
            assert (found.kind != "needless-guess") or shown.safe
            assert ("avoided" in str(judgement)) == (found.kind == "wrong-flag" and bool(shown.safe | shown.mines))
    assert count > 1500
    assert {Mark.OTHER, Mark.PATTERN, Mark.CLEARED, Mark.NEEDS, Mark.TIMES, Mark.ODDS} < drawn
    assert {"provable-mine", "needless-guess", "forced-guess"} <= kinds.keys()
    assert (kinds["wrong-flag"] > 50) == (habit == "wrong flags")


@pytest.mark.parametrize("most", [60, pytest.param(None, marks=pytest.mark.slow)])
def test_every_second_look_is_a_whole_argument_about_the_board_before_the_move(most):
    judgements = set()
    for game in islice(positions("wrong flags", random.Random(1)), 0, most, 3):
        steps = finish(review_last_move(game))
        shown = read_argument(steps, before := game.rewound(-1))
        judgements.add(is_proved := "certainly safe" in str(steps[0]))
        assert not is_proved or shown.safe.issuperset(before.targets(game.moves[-1]))
    assert judgements == {True, False}


@pytest.mark.parametrize("stride", [5, pytest.param(1, marks=pytest.mark.slow)])
def test_every_proof_is_one_whole_argument(stride):
    for board in islice(boards(), 0, None, stride):
        solution, reader, game = solve(board, deep=True), Reader(), started(board)
        for step, game in proof(board, solution):
            reader.read(step, game)
            assert set(step.marks.get(Mark.KNOWN, ())) <= game.flags
        assert (game.state is State.WON) == solution.cleared
