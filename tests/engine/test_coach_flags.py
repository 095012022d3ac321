"""What the coach makes of the player's flags, of mines that have gone off, and of moves during a hint."""

from itertools import islice

import pytest

from minesweeper import Action, Game, Mark, Move, Search, analyze, deduce, parse_link
from minesweeper.coach.continuation import rest_of_hint
from minesweeper.coach.hints import hint
from minesweeper.coach.move_review import review_last_move
from minesweeper.coach.verdict import verdict
from minesweeper.learn.setups import Setup
from minesweeper.support.jobs import finish
from tests.support.counts import check_counts, drawn_step
from tests.support.games import hints_when_stuck, play_by_hints, play_single_numbers, started

OPEN, FLAG, CHORD = Action


def begun(link):
    return started(Search(parse_link(link)).finish())


def drawn(*rows):
    return Setup(" ".join(rows)).game()


def cells(steps, mark):
    return {cell for step in steps for cell in step.marks.get(mark, ())}


def then(game, *moves):
    return Game(game.board, [*game.moves, *(Move(*move, game.time) for move in moves)], **game.outset._asdict())


def test_no_argument_proves_a_flag_again():
    game = play_single_numbers(begun("intermediate/29K0N"))
    (step,) = finish(hint(game)).why
    safe = step.marks[Mark.SAFE][0]
    assert set(step.marks[Mark.KNOWN]) <= game.flags
    assert analyze(game.position()).why(safe) == [step]
    assert finish(review_last_move(then(game, (OPEN, safe))))[1:] == [step]
    for mine in game.board.mines - game.flags:
        assert game.flags.isdisjoint(cells(finish(verdict(then(game, (OPEN, mine)))).explanation, Mark.MINE))


def test_a_flag_is_not_counted_as_still_needed():
    game = play_single_numbers(begun("beginner/8YNG1/deep"))
    (step,) = finish(hint(game)).why
    assert (game.mines_left, step.figures, step.marks[Mark.SAFE]) == (2, {52: "1", 60: "1"}, [71])
    assert "must get 2 mines" in str(step)


def test_a_sum_does_not_turn_on_a_flag_that_counts_twice():
    game = begun("intermediate/4EH63/deep")
    (step,) = next(islice(hints_when_stuck(game), 1, None)).why
    assert (55 in step.marks[Mark.KNOWN], step.figures) == (True, {38: "2", 39: "1", 54: "1"})


def test_a_safe_cell_that_both_groups_touch_is_not_striped():
    game = begun("intermediate/HRBV3/deep")
    step = next(step for advice in play_by_hints(game) for step in advice.why if 65 in step.proved)
    assert (Mark.SHARED in step.marks, step.figures[65]) == (False, "2")
    assert check_counts(str(step.text), drawn_step(step, game)) == "no mine can count more"


@pytest.mark.parametrize(
    ("rows", "cell", "form"),
    [
        ("*.#.# ..**# #*#..", 0, "the gap"),
        (".**.# .#..* *.*##", 2, "the gap"),
        ("#*.#. ..*.* #.##*", 10, "no mine can count more"),
        ("*.*. #*.# .**#", 2, "but by the mine count"),
        ("#.#. *##* #**. .###", 6, "none can count twice"),
    ],
)
def test_a_cell_that_counts_twice_is_labelled_and_not_striped(rows, cell, form):
    game = drawn(rows)
    (step,) = analyze(game.position()).why(cell)
    assert (step.figures[cell], Mark.SHARED in step.marks) == ("2", False)
    assert check_counts(str(step.text), drawn_step(step, game)) == form


def test_a_flag_that_only_a_chain_proves_is_known_though_the_rules_have_a_safe_cell():
    game = then(begun("beginner/B7PX3/deep"), (FLAG, 67), *((OPEN, cell) for cell in (22, 47, 55, 56, 57, 64)))
    assert any(step.safe for step in deduce(game.position()))
    assert not any(67 in step.mines for step in deduce(game.position()))
    (step,) = finish(hint(game)).why
    assert (step.marks[Mark.KNOWN], step.marks[Mark.SAFE]) == ([67], [76])


@pytest.mark.parametrize("flag", [0, 1], ids=["wrong", "lucky"])
def test_a_flag_that_is_not_proved_is_no_evidence_and_is_marked_so(flag):
    game = drawn("#*##*", ".....")
    (plain,) = finish(hint(game)).why
    (step,) = finish(hint(then(game, (FLAG, flag)))).why
    assert (step.text, step.marks) == (plain.text, plain.marks | {Mark.UNPROVED: [flag]})


def test_a_flag_does_not_prove_the_cell_that_proves_it():
    found = analyze(drawn("F##*", "....").position())
    first, second = found.why(0)
    assert (first.proved, second.proved) == ([1], [0])
    assert found.why(1) == [first]
    assert Mark.KNOWN not in first.marks


def test_two_flags_are_not_each_the_reason_for_the_other():
    found = analyze(drawn("#F#F#", ".....").position())
    uses = [
        other in cells(found.why(flag), Mark.KNOWN) - cells(found.why(flag), Mark.MINE)
        for flag, other in ((1, 3), (3, 1))
    ]
    assert uses.count(True) == 1
    assert [flag in found.why(flag)[-1].proved for flag in (1, 3)] == [True, True]


def carried_on(*, is_flagged):
    """The game of a forced guess at cell 8, as it stood before that mine went off."""
    game = begun("beginner/GP770/5,5/classic")
    assert next(advice for advice in play_by_hints(game) if advice.guess).moves == ((OPEN, 8),)
    return then(game, *[(FLAG, 8)] * is_flagged)


@pytest.mark.parametrize("is_flagged", [True, False])
def test_a_mine_that_went_off_is_known_to_the_hint(is_flagged):
    game = carried_on(is_flagged=is_flagged)
    advice = finish(hint(game, exploded={8}))
    assert (advice.guess, advice.moves[-1]) == (False, (OPEN, 17))
    assert 8 in advice.why[-1].marks[Mark.KNOWN]
    assert 8 not in cells(advice.why, Mark.MINE)


def test_the_odds_count_a_mine_that_went_off():
    game = drawn(".*###", "#####", "####*")
    plain, (knowing,) = finish(hint(game)).why, finish(hint(game, exploded={14})).why
    assert "chance of 9%" in str(plain[0])
    assert knowing.marks[Mark.SAFE] == [2, 3, 4, 7, 8, 9, 10, 11, 12, 13]
    game = drawn(".*###", "#####", "###**")
    (step,) = finish(hint(game, exploded={14})).why
    assert ("chance of 10%" in str(step), step.marks[Mark.KNOWN]) == (True, [14])


def test_a_verdict_knows_a_mine_that_went_off():
    lost = then(carried_on(is_flagged=False), (OPEN, 8))
    again = finish(verdict(lost, exploded={8}))
    assert (finish(verdict(lost)).kind, again.kind) == ("forced-guess", "provable-mine")
    assert str(again.explanation[1]) == "This mine (row 1, column 9) had already gone off in this game."
    lost = then(drawn(".*###", "#####", "####*"), (OPEN, 1))
    assert [finish(verdict(lost, exploded=known)).kind for known in (set(), {14})] == ["forced-guess", "needless-guess"]


def after_acting(game, advice, reached, *moves):
    return finish(rest_of_hint(then(game, *moves), [step.marks for step in advice.why], reached))


def test_acting_on_a_step_goes_on_to_the_next():
    game = begun("beginner/20T87/deep")
    advice = finish(hint(game))
    assert [step.proved for step in advice.why] == [[39], [12, 42]]
    rest = after_acting(game, advice, 0, (FLAG, 39))
    assert (rest.where, rest.start, rest.moves) == (None, 0, ((OPEN, 12), (OPEN, 42)))
    assert [step.text for step in rest.why] == [advice.why[1].text]
    assert 42 in after_acting(game, advice, 1, (FLAG, 39), (OPEN, 12)).why[-1].proved


@pytest.mark.parametrize("moves", [[(FLAG, 0)], [(FLAG, 39), (FLAG, 39)], [(OPEN, 12), (OPEN, 42)], [(OPEN, 39)]])
def test_any_other_move_ends_the_argument_and_so_does_the_last(moves):
    game = begun("beginner/20T87/deep")
    assert after_acting(game, finish(hint(game)), 0, *moves) is None


def test_going_on_does_not_go_back_to_steps_that_were_read():
    game = begun("beginner/20T87/deep")
    rest = after_acting(game, finish(hint(game)), 1, (OPEN, 42))
    assert (rest.why[0].proved, rest.start) == ([39], 1)
