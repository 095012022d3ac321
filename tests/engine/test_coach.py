import re
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from minesweeper import Action, Assessment, Board, Game, Move, Needs, State, best_guess, deduce, generate, odds, solve
from minesweeper.coach import analysis, long_sums
from minesweeper.coach.explanation import Mark
from minesweeper.coach.guess_grades import GuessGrade, grade_guess
from minesweeper.coach.hints import hint
from minesweeper.coach.move_review import review_last_move
from minesweeper.coach.proof import difficulty, proof
from minesweeper.coach.review import review
from minesweeper.coach.verdict import verdict, wrong_flag_reminder
from minesweeper.learn.setups import Setup
from minesweeper.solver import chains
from minesweeper.solver.guesses import Guesses
from minesweeper.support.jobs import finish
from tests.support.arguments import Reader
from tests.support.examples import examples
from tests.support.games import KNOWN, classic_boards, follow, no_guess_boards, play, play_by_hints, started, won

OPEN, FLAG, CHORD = Action


def drawn(*rows):
    """A game in progress: `.` open, `#` covered, `*` a covered mine, `F` a flagged one."""
    return Setup(" ".join(rows)).game()


def fifty_fifty():
    return drawn("*#", "..", "..")


def needs_the_total():
    """One mine is left, and it must be the shared cell: no pair of numbers shows that."""
    return drawn("#.*.#")


def words(steps):
    return " ".join(re.sub(r"</?\w+>", "", str(text)) for step in steps for text in (step.text, *step.key))


def at(row, column):
    return (row - 1) * 16 + column - 1


def after(*moves):
    game = started(generate("intermediate", "79927"))
    for action, *spot in moves:
        play(game, action, at(*spot))
    return game


@given(no_guess_boards())
def test_hints_alone_win_every_no_guess_board(board):
    game = Game(board)
    assert not any(advice.guess for advice in play_by_hints(game))
    assert game.state is State.WON


@given(no_guess_boards(), st.sets(st.integers(0, 24)))
def test_hints_win_whatever_the_player_has_flagged(board, flags):
    game = Game(board, [Move(FLAG, cell) for cell in flags])
    for advice in play_by_hints(game):
        assert not advice.guess
    assert game.state is State.WON


@given(classic_boards())
def test_a_hint_risks_a_mine_only_when_it_says_so_and_no_cell_is_safe(board):
    game = started(board)
    for advice in play_by_hints(game):
        opened = [cell for action, cell in advice.moves if action is OPEN]
        if advice.guess:
            assert min(odds(game.position()).mined.values()) > 0
            assert opened == [best_guess(game.position()).cell]
        else:
            assert board.mines.isdisjoint(opened)


@settings(max_examples=examples(100))
@given(classic_boards())
def test_a_hint_cannot_see_the_mines(board):
    game = started(board)
    inland = [cell for cell, around in enumerate(board.neighbours) if game.opened.isdisjoint((cell, *around))]
    moved = board.mines.difference(inland).union(inland[: len(board.mines.intersection(inland))])
    assume(not game.over and moved != board.mines)
    assert finish(hint(started(replace(board, mines=moved)))) == finish(hint(game))


@pytest.mark.parametrize(
    ("wall", "name"), [("#*##*", "1-1"), ("*##*#*##*", "1-2-1"), ("*##**##*", "1-2-2-1"), ("*##**#*#*", "1-2")]
)
def test_patterns_are_named(wall, name):
    game = drawn(wall, "." * len(wall))
    known = analysis.Analysis(game.position())
    keys = {words([step]).rpartition(". ")[2] for cell in known.safe | known.mines for step in known.why({cell})}
    assert f"the {name} pattern" in keys


def test_a_reduced_pattern_gives_its_numbers_and_shows_what_each_still_needs():
    game = started(generate("intermediate", "85H2Y"))
    step = next(step for advice in play_by_hints(game) for step in advice.why if "reduced" in words([step]))
    assert "3-3, reduced to the 1-2 pattern" in words([step])
    assert sorted(step.figures[cell] for cell in step.marks[Mark.PATTERN]) == ["1", "2"]


def test_the_hint_is_near_the_last_move():
    game = drawn("#*##*##*#", ".........")
    hinted = []
    for cell in (9, 17):
        play(game, CHORD, cell)
        hinted += finish(hint(game)).moves
    assert hinted == [(OPEN, 2), (OPEN, 6)]


def test_a_player_who_never_flags_is_shown_the_mine_and_what_forces_it():
    advice = finish(hint(started(generate("beginner", "K3F9Q"))))
    assert {action for action, _ in advice.moves} == {OPEN}
    assert list(advice.where.marks) == [Mark.AREA]
    first, second = advice.why
    assert first.marks[Mark.MINE] == second.marks[Mark.KNOWN]
    assert re.fullmatch(
        r"This 1 \(row \d, column \d\) touches only one covered cell\. So this cell \(row \d, column \d\) is a mine\.",
        str(first),
    )


def test_a_player_who_flags_gets_the_mines_of_the_argument_flagged():
    flagged = []
    for advice in play_by_hints(after()):
        flags = [cell for action, cell in advice.moves if action is FLAG]
        assert set(flags) <= {cell for step in advice.why for cell in step.marks.get(Mark.MINE, ())}
        flagged += flags
    assert flagged


def test_a_provably_wrong_flag_is_pointed_out():
    game = drawn("#*##*", ".....")
    play(game, FLAG, 2)
    advice = finish(hint(game))
    assert (advice.moves, advice.why[-1].marks[Mark.FAULT]) == (((FLAG, 2),), [2])
    assert str(advice.why[-1]).endswith("is safe, and your flag (row 1, column 3) on it is wrong.")


def test_a_wrong_flag_is_argued_from_the_numbers_on():
    first, last = finish(hint(after((FLAG, 10, 4)))).why
    assert first.marks[Mark.MINE] == last.marks[Mark.KNOWN] == [at(10, 5)]


def test_a_wrong_flag_that_cannot_be_proved_wrong_is_not_given_away():
    game = fifty_fifty()
    play(game, FLAG, 1)
    advice = finish(hint(game))
    assert advice.guess
    assert (advice.moves, "will ever settle these cells" in words(advice.why)) == (((OPEN, 0),), True)
    assert advice.why[0].figures == {0: "50", 1: "50"}


def test_the_mine_count_is_explained():
    assert "By the mine count, all 3 mines are found" in words(
        finish(hint(drawn("#F...", "FF...", ".....", "....."))).why
    )


def test_deeper_reasoning_finds_a_safe_cell_where_the_rules_stop():
    game = needs_the_total()
    assert not any(step.safe for step in deduce(game.position()))
    advice = finish(hint(game))
    assert not advice.guess
    assert "By the mine count, 1 mine is left, and this 1 needs it" in words(advice.why)
    follow(game, advice)
    assert game.state is not State.LOST


def test_hints_win_a_deep_board_by_its_chains():
    game = Game(generate("intermediate", "K3F9Q", grade="deep"))
    said = " ".join(words(advice.why) for advice in play_by_hints(game))
    assert game.state is State.WON
    assert re.search("Together, these numbers|those numbers", said)
    assert not re.search("guess|every layout", said)


def test_where_no_argument_is_found_every_layout_is_said_to_agree(monkeypatch):
    monkeypatch.setattr(chains, "_MOST_CHOICES", 0)
    monkeypatch.setattr(long_sums, "_MOST_TRIES", 0)
    advice = finish(hint(needs_the_total()))
    assert "every layout that fits the numbers and the mine count agrees" in words(advice.why)
    assert advice.moves == ((OPEN, 0), (OPEN, 4))


def test_a_position_past_the_work_limit_says_so(monkeypatch):
    monkeypatch.setattr(analysis, "WORK_LIMIT", 0)
    game = fifty_fifty()
    advice = finish(hint(game))
    assert (advice.moves, advice.why[0].figures) == ((), {})
    assert "too many layouts" in words(advice.why)
    play(game, OPEN, 0)
    assert finish(verdict(game)).kind == "too-hard"


@pytest.mark.parametrize(
    ("rows", "moves", "kind", "said"),
    [
        (("#*#*#", "....."), [(OPEN, 1)], "provable-mine", "certainly a mine. This 2 still needs 2"),
        (("#*#*#", "....."), [(FLAG, 0), (CHORD, 5)], "wrong-flag", "avoided: the numbers showed the mistake"),
        (("*#", "..", ".."), [(FLAG, 1), (CHORD, 2)], "wrong-flag", "Bad luck. An unavoidable guess"),
        (("#*##*", "....."), [(FLAG, 0), (CHORD, 5)], "wrong-flag", "avoided: it was a guess, while another"),
        (("#*##*", "....."), [(OPEN, 1)], "needless-guess", "another cell was certainly safe. This 1 must get"),
        (("*#", "..", ".."), [(OPEN, 0)], "forced-guess", "Bad luck: that guess was unavoidable"),
        (("*#*..#", "..*...", "..*..."), [(OPEN, 0)], "forced-guess", "Bad luck: that guess was unavoidable"),
        (
            (".*###", "#####", "####*"),
            [(OPEN, 1)],
            "forced-guess",
            "a poor one, with a mine chance of 33%. This cell was better",
        ),
        (("#.*.#",), [(OPEN, 2)], "provable-mine", "By the mine count"),
    ],
)
def test_a_loss_gets_its_verdict(rows, moves, kind, said):
    game = drawn(*rows)
    for move in moves:
        before = game.picture()
        play(game, *move)
    found = finish(verdict(game))
    assert (found.kind, found.before) == (kind, before)
    assert re.sub("[*X]", "#", found.before_with_mines).replace("W", "F") == before
    assert said in words(found.explanation)


def test_a_verdict_names_a_wrong_flag_beside_the_mine():
    lost = after((FLAG, 9, 1), (OPEN, 8, 1))
    judgement, *_, last = finish(verdict(lost)).explanation
    assert "Your flag (row 9, column 1) near it was wrong" in str(judgement)
    assert last.marks[Mark.SAFE] == last.marks[Mark.FAULT] == [at(9, 1)]
    assert wrong_flag_reminder(lost).moves == ((FLAG, at(9, 1)),)
    assert wrong_flag_reminder(after((FLAG, 1, 1), (OPEN, 8, 1))) is None


def test_a_verdict_proves_the_safe_cells_that_it_rests_on():
    _, *steps = finish(verdict(after((OPEN, 7, 8)))).explanation
    assert [Mark.SAFE in step.marks for step in steps] == [False, True, False]
    assert set(steps[2].marks[Mark.CLEARED]) <= set(steps[1].marks[Mark.SAFE])


@given(no_guess_boards(), st.data())
def test_no_loss_on_a_no_guess_board_is_called_forced(board, data):
    game = started(board)
    assume(not game.over)
    play(game, OPEN, data.draw(st.sampled_from(sorted(board.mines))))
    found = finish(verdict(game))
    assert found.kind in ("provable-mine", "needless-guess")
    assert board.mines.isdisjoint(cell for step in found.explanation for cell in step.marks.get(Mark.SAFE, ()))


@given(no_guess_boards())
def test_a_proof_follows_from_the_numbers_and_wins(board):
    game, reader = started(board), Reader()
    for step, game in proof(board, solve(board)):
        reader.read(step, game)
    assert game.state is State.WON


@pytest.mark.parametrize(
    ("pairs", "chains", "said"),
    [
        (0, 0, "No step needs more than one number."),
        (3, 0, "A pair of numbers is needed at 3 points."),
        (1, 2, "A pair of numbers is needed at 1 point. A chain is needed at 2 points."),
    ],
)
def test_a_proof_says_where_single_numbers_are_not_enough(pairs, chains, said):
    assert str(difficulty(Assessment(Needs.CHAINS, pairs, chains))) == said


def test_a_review_finds_waste_and_luck():
    game = started(KNOWN)
    play(game, CHORD, 31)
    play(game, OPEN, 4, wait=5000)
    moments = finish(review(game))
    assert {(moment.move, moment.kind) for moment in moments} == {(1, "wasted"), (2, "needless")}


@pytest.mark.parametrize(
    ("cell", "kind", "said"),
    [
        (9, "best", "A forced guess, and the best one, with a mine chance of 25%."),
        (11, "poor", "A forced guess, but a poor one, with a mine chance of 12%."),
    ],
)
def test_a_review_grades_a_forced_guess_by_its_win_chance_and_not_by_its_safety(cell, kind, said):
    game = drawn("*.##", "##*.", "*#.#")
    play(game, OPEN, cell)
    assert [(moment.kind, str(moment.text)) for moment in finish(review(game))] == [(kind, said)]
    judged = finish(review_last_move(game))[0]
    assert judged.marks.get("best") == (None if kind == "best" else [9])
    assert ("it wins 75% of the time, and yours 62%" in str(judged)) == (kind == "poor")


def test_a_grade_that_rests_on_an_estimate_says_so():
    board = generate("expert", "K3F9Q", first=0, classic=True, first_click="safe")
    lost = [
        Game(Board(30, 16, board.mines - {min(board.mines), 1, 30, 31} | {1, mine}), [Move(OPEN, 0), Move(OPEN, mine)])
        for mine in (29, 200)
    ]
    best, poor = (str(finish(verdict(game)).explanation[0]) for game in lost)
    assert (best.startswith("Bad luck"), "a poor one" in poor) == (True, True)
    assert all("is an estimate" in said and "wins" not in said for said in (best, poor))


def test_a_game_played_by_logic_has_no_luck():
    game = Game(generate("intermediate", "K3F9Q"))
    list(play_by_hints(game))
    assert finish(review(game)) == []
    assert "needless" in {moment.kind for moment in finish(review(won(game.board)))}


@given(classic_boards(), st.randoms(use_true_random=False))
def test_the_review_and_the_verdict_agree_on_each_guess_of_a_careless_player(board, rng):
    game, graded = started(board), {}
    while not game.over and len(game.moves) < 60:
        found = odds(game.position())
        if found.mined[found.safest()[0]] == 0 and rng.random() < 0.9:
            move = Move(OPEN, found.safest()[0], game.time)
        else:
            move = Move(
                *rng.choice([(action, cell) for cell in range(len(board.numbers)) for action in Action]), game.time
            )
        risks = [found.mined[cell] for cell in game.targets(move)]
        if 0 < max(risks, default=0) < found.layouts:
            graded[len(game.moves)] = finish(grade_guess(Guesses(game.position(), found), game.targets(move))).grade
        game.play(move)
        assert finish(review_last_move(game))
    assert {each.move: each.kind for each in finish(review(game)) if each.kind in get_args(GuessGrade)} == graded
    if game.exploded:
        said = str(finish(verdict(game)).explanation[0])
        assert ("Bad luck" in said) == (graded.get(len(game.moves) - 1) == "best")
