"""Games played with flags, with each sentence's counts held against the picture and its marks."""

import random
from collections import Counter
from itertools import islice

import pytest

from minesweeper import Action, Game, Mark, Move, analyze, generate
from minesweeper.coach.continuation import rest_of_hint
from minesweeper.coach.hints import hint
from minesweeper.coach.move_review import review_last_move
from minesweeper.coach.verdict import verdict
from minesweeper.generator.seeds import seed_series
from minesweeper.support.jobs import finish
from tests.support.counts import check_counts, drawn_step
from tests.support.games import hints_when_stuck, started

OPEN, FLAG, CHORD = Action
BOARDS = [("beginner", {"grade": "deep"}), ("intermediate", {"grade": "deep"}), ("8x8x14", {"classic": True})]
ROUNDS = [2, pytest.param(20, marks=pytest.mark.slow)]


def stops(rounds):
    """Where a player who flags needs a hint, with that hint."""
    for seed in islice(seed_series("FLAGS"), rounds):
        for size, options in BOARDS:
            game = started(generate(size, seed, **options))
            for advice in hints_when_stuck(game):
                yield game, advice


def then(game, *moves):
    return Game(game.board, [*game.moves, *(Move(*move, game.time) for move in moves)])


def frontier(game):
    return sorted({near for cell in game.opened for near in game.board.neighbours[cell]} - game.opened - game.flags)


def arguments(game, advice, dice):
    """Each of the coach's kinds, with the game that it is drawn on."""
    yield advice.why, game
    for cell in dice.sample(frontier(game), min(2, len(frontier(game)))):
        yield finish(review_last_move(then(game, (OPEN, cell)))), game
    for mine in sorted(game.board.mines - game.flags)[:1]:
        yield finish(verdict(then(game, (OPEN, mine)))).explanation, game
    found = analyze(game.position())
    for cell in sorted(found.safe | found.mines - game.flags)[::2]:
        yield found.why(cell), game
    for cell in advice.why[0].proved[:1]:
        acted = then(game, (FLAG if cell in game.board.mines else OPEN, cell))
        if rest := finish(rest_of_hint(acted, [step.marks for step in advice.why], 0)):
            yield rest.why, acted


@pytest.mark.parametrize("rounds", ROUNDS)
def test_every_proved_flag_is_a_known_mine(rounds):
    dice, forms = random.Random(rounds), Counter()
    for stop, advice in stops(rounds):
        for steps, game in arguments(stop, advice, dice):
            for step in steps:
                forms[check_counts(str(step.text), drawn_step(step, game))] += 1
                assert game.flags.isdisjoint([*step.marks.get(Mark.MINE, ()), *step.marks.get(Mark.UNPROVED, ())])
    assert forms.total() > 200 * rounds
    assert forms.keys() >= {"has only", "allows? only", "must get", "its own|their own"}


@pytest.mark.parametrize("rounds", ROUNDS)
def test_lucky_and_wrong_flags_count_only_where_the_numbers_prove_them(rounds):
    dice, marks = random.Random(rounds), Counter()
    for stop, _ in stops(rounds):
        guessed = then(stop, *((FLAG, cell) for cell in frontier(stop) if dice.random() < 0.2))
        for steps, game in arguments(guessed, finish(hint(guessed)), dice):
            found = analyze(game.position())
            for step in steps:
                check_counts(str(step.text), drawn_step(step, game))
                assert found.mines >= {*step.marks.get(Mark.KNOWN, ()), *step.marks.get(Mark.MINE, ())}
                assert found.safe >= {*step.marks.get(Mark.CLEARED, ()), *step.marks.get(Mark.SAFE, ())}
                marks.update(step.marks.keys())
    assert min(marks[Mark.UNPROVED], marks[Mark.FAULT]) > 20 * rounds
