import re
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from minesweeper import Action, Board, Game, Move, Rule, State, deduce, generate, odds, parse_board, solve
from minesweeper.coach import analysis
from minesweeper.coach.explanation import Mark
from minesweeper.coach.hints import hint
from minesweeper.coach.lessons import LESSONS, Lesson
from minesweeper.coach.proof import grade, proof
from minesweeper.coach.review import review
from minesweeper.coach.verdict import verdict
from minesweeper.jobs import finish
from minesweeper.probability import odds_job
from tests.support.games import KNOWN, classic_boards, follow, no_guess_boards, play, play_by_hints, started, won

OPEN, FLAG, CHORD = Action


def drawn(*rows):
    """A game in progress: `.` open, `#` covered, `*` a covered mine, `F` a flagged one."""
    return Lesson("", "", rows).game()


def fifty_fifty():
    return drawn("*#", "..", "..")


def needs_the_total():
    """One mine is left, and it must be the shared cell: no pair of numbers shows that."""
    return drawn("#.*.#")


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
        for word, mark in (("ticked", Mark.SAFE), ("crossed", Mark.MINE), ("outlined", Mark.FAULT)):
            assert word not in str(advice.why.text) or mark in advice.why.marks.values()
    assert game.state is State.WON


@given(classic_boards())
def test_a_hint_risks_a_mine_only_when_it_says_so_and_no_cell_is_safe(board):
    game = started(board)
    for advice in play_by_hints(game):
        opened = [cell for action, cell in advice.moves if action is OPEN]
        if advice.guess:
            chances = odds(game.position())
            assert chances.mined[opened[0]] == min(chances.mined.values()) > 0
        else:
            assert board.mines.isdisjoint(opened)


@settings(max_examples=100)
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
    openings = set()
    for cell in sorted(game.opened):
        play(game, CHORD, cell)
        openings.add(str(finish(hint(game)).why.text).partition(" pattern")[0])
    assert f"A {name}" in openings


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
    assert {Mark.CLUE, Mark.KNOWN, Mark.WITNESS, Mark.SAFE} == set(advice.why.marks.values())
    assert set(advice.where.marks.values()) == {Mark.AREA}
    assert "forced by the dotted number" in str(advice.why.text)
    assert str(advice.why.spoken).count("row") >= 3


def test_a_provably_wrong_flag_is_pointed_out():
    game = drawn("#*##*", ".....")
    play(game, FLAG, 2)
    advice = finish(hint(game))
    assert (advice.moves, advice.why.marks[2]) == (((FLAG, 2),), Mark.FAULT)
    assert "row 1, column 3 is wrong" in str(advice.why.spoken)
    assert str(advice.why.text).endswith("So the outlined cell is safe.")


def test_a_wrong_flag_that_cannot_be_proved_wrong_is_not_given_away():
    game = fifty_fifty()
    play(game, FLAG, 1)
    advice = finish(hint(game))
    assert advice.guess
    assert "A guess is forced" in str(advice.why.text)
    assert advice.why.percents == {0: "50", 1: "50"}


def test_the_mine_count_is_explained():
    assert "mine count" in str(finish(hint(LESSONS[2].game())).why.text)


def test_deeper_reasoning_finds_a_safe_cell_where_the_rules_stop():
    game = needs_the_total()
    assert not any(step.safe for step in deduce(game.position()))
    advice = finish(hint(game))
    assert not advice.guess
    assert "deeper reasoning" in str(advice.why.text)
    follow(game, advice)
    assert game.state is not State.LOST


def test_a_position_past_the_work_limit_says_so(monkeypatch):
    monkeypatch.setattr(analysis, "odds_job", lambda solver: odds_job(solver, 0))
    game = fifty_fifty()
    advice = finish(hint(game))
    assert (advice.moves, advice.why.percents) == ((), {})
    assert "too many layouts" in str(advice.why.text)
    play(game, OPEN, 0)
    assert finish(verdict(game)).kind == "too-hard"


@pytest.mark.parametrize(
    ("rows", "moves", "kind", "words"),
    [
        (("#*#*#", "....."), [(OPEN, 1)], "provable-mine", "provably a mine. A 1-2-1 pattern"),
        (("#*#*#", "....."), [(FLAG, 0), (CHORD, 5)], "wrong-flag", "rested on a wrong flag"),
        (("#*##*", "....."), [(OPEN, 1)], "needless-guess", "another cell was provably safe. A 1-1"),
        (("*#", "..", ".."), [(OPEN, 0)], "forced-guess", "mine was 50%. No cell was safer"),
        ((".*###", "#####", "####*"), [(OPEN, 1)], "forced-guess", "mine was 33%. The safest is the ringed"),
        (("#.*.#",), [(OPEN, 2)], "provable-mine", "Every layout"),
    ],
)
def test_a_loss_gets_its_verdict(rows, moves, kind, words):
    game = drawn(*rows)
    for move in moves:
        before = game.picture()
        play(game, *move)
    found = finish(verdict(game))
    assert (found.kind, found.before) == (kind, before)
    assert words in str(found.explanation.text)


@given(no_guess_boards(), st.data())
def test_no_loss_on_a_no_guess_board_is_called_forced(board, data):
    game = started(board)
    assume(not game.over)
    play(game, OPEN, data.draw(st.sampled_from(sorted(board.mines))))
    found = finish(verdict(game))
    assert found.kind in ("provable-mine", "needless-guess")
    assert board.mines.isdisjoint(cell for cell, mark in found.explanation.marks.items() if mark is Mark.SAFE)


@given(no_guess_boards())
def test_a_proof_reads_only_open_numbers_and_wins(board):
    game = started(board)
    for told, game in proof(board, solve(board)):
        assert {cell for cell, mark in told.marks.items() if mark is Mark.CLUE} <= game.opened
        assert {cell for cell, mark in told.marks.items() if mark is Mark.KNOWN} <= game.flags
        assert re.fullmatch(r"([A-Z][^.{}]+\. ?){1,4}", str(told.text))
    assert game.state is State.WON


def test_the_grade_counts_rules_two_and_three():
    assert str(grade(solve(parse_board(".*...\n**...\n.....\n....S")))) == "Logic grade: rule 3 once."
    assert str(grade(solve(Board(5, 3, frozenset({1, 3}), 12)))) == "Logic grade: rule 2 once."


@pytest.mark.parametrize("rule", Rule)
def test_each_lesson_needs_its_rule_and_accepts_only_proved_cells(rule):
    lesson = LESSONS[rule - 1]
    game = lesson.game()
    steps = [step for step in deduce(game.position()) if step.safe]
    assert steps[0].rule is rule
    assert {cell for cell in range(20) if lesson.check(cell)[0]} == {cell for step in steps for cell in step.safe}


def test_a_review_finds_hesitations_waste_and_luck():
    game = started(KNOWN)
    play(game, CHORD, 31)
    play(game, OPEN, 4, wait=5000)
    moments = finish(review(game))
    assert {(moment.move, moment.kind) for moment in moments} == {(1, "wasted"), (2, "hesitation"), (2, "lucky")}


def test_a_game_played_by_logic_has_no_luck():
    game = Game(generate("intermediate", "K3F9Q"))
    list(play_by_hints(game))
    assert finish(review(game)) == []
    assert "lucky" in {moment.kind for moment in finish(review(won(game.board)))}


@given(no_guess_boards())
def test_on_a_turned_board_the_words_place_the_numbers_as_they_lie(board):
    game = started(board)
    for advice in play_by_hints(game):
        why = advice.why
        places = [tuple(map(int, pair)) for pair in re.findall(r"at row (\d+), column (\d+)", str(why.spoken))]
        for text, spots in ((why.text, places), (why.turned or why.text, [(c, -r) for r, c in places])):
            if side := re.search(r"The (left|right|upper|lower) \d", str(text)):
                (row, column), (other_row, other_column) = spots
                across, down = "left" if column < other_column else "right", "upper" if row < other_row else "lower"
                assert side[1] == (across if row == other_row else down)


def test_left_and_right_become_upper_and_lower():
    why = LESSONS[1].check(7)[1]
    assert re.findall("left|right|upper|lower", f"{why.text} {why.turned}") == ["left", "right", "upper", "lower"]
    assert str(why.turned).startswith("Right. A 1-1 pattern.")
