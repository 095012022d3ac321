"""The report on a game: the split of its time, its pauses, its pace and its advice."""

import pytest
from hypothesis import given, settings

from minesweeper import Action, Game, Move, Pattern, generate, parse_board, parse_replay, zini
from minesweeper.core.pointer import centre
from minesweeper.core.zini import zini_clicks
from minesweeper.formats.replays.replay import Clicks, Replay
from minesweeper.report import report_job
from minesweeper.support.jobs import finish
from tests.support.arguments import decided
from tests.support.examples import examples
from tests.support.games import KNOWN, any_boards, play, play_by_hints, seeds, started
from tests.support.replay_files import rawvf, session

OPEN, FLAG, CHORD = Action
# From its start, the top row is covered, and only two numbers together prove anything.
WALL = parse_board("1*2*1\n11211\n..S..")


def report(game, pointer=(), is_first_try=True):
    return finish(report_job(Replay(game, game.time, *Clicks.of(game), pointer, None, is_first_try)))


def said(found):
    return [str(each.text) for each in found.advice]


def after(board, *moves):
    game = started(board)
    for move in moves:
        play(game, *move)
    return game


def by_hints(seed, waits):
    """An Expert game. `waits` gives the ms before a move by the hardest pattern of its hint."""
    game = started(generate("expert", seed))
    patterns = {}
    for hint in play_by_hints(game):
        patterns[len(game.moves)] = max((step.pattern for step in hint.why if step.pattern), key=lambda p: p.rank)
    timed = started(game.board)
    for index, move in enumerate(game.moves[1:], 1):
        play(timed, move.action, move.cell, waits(patterns.get(index)))
    return timed


def test_the_slow_pattern_leads_with_a_way_to_its_moment_and_its_drill():
    found = report(after(WALL, (OPEN, 0, 9200), (OPEN, 2, 200), (OPEN, 4, 200)))
    first = found.advice[0]
    assert said(found) == ["You spent 9.0 s on the pattern “1-2-1”, which came up 1 time.", "Nothing else stands out."]
    assert (first.move, first.drill) == (1, "puzzles/1-2-1")


def test_a_player_who_is_as_quick_at_every_pattern_is_told_to_drill_none():
    found = report(by_hints("K3F9Q", lambda pattern: 300))
    assert len(found.patterns) > 2
    assert (found.pauses, [each.drill for each in found.advice if each.drill != "learn/clicks"]) == ([], [None])


def test_a_player_who_is_slow_only_at_pairs_is_told_of_those():
    found = report(by_hints("K3F9Q", lambda pattern: 4000 if pattern and pattern.rank > 1 else 300))
    assert "on the pattern" in said(found)[0]
    assert found.advice[0].drill.removeprefix("puzzles/") not in (Pattern.MINE, Pattern.SATISFIED)


def test_wasted_clicks_cost_only_the_hands_time_and_the_thought_goes_to_the_next_move():
    found = report(after(WALL, (CHORD, 7, 5000), (OPEN, 2, 400), (OPEN, 0, 400), (OPEN, 4, 400)))
    assert (found.split.wasted, sum(found.split)) == (309, 6200)
    assert [(each.pattern, each.thinking > 4600) for each in found.patterns][-1] == ("1-1", True)
    assert said(found)[1] == "You spent 0.3 s on 1 wasted click."


def test_the_pointers_last_run_at_a_cell_is_travel_and_its_rest_is_thought():
    game = after(KNOWN, (OPEN, 29, 4000))
    (x, y), (goal_x, goal_y) = centre(8, 9), centre(29, 9)
    run = [(3000 + 40 * step, x + (goal_x - x) * step / 24, y + (goal_y - y) * step / 24) for step in range(25)]
    assert report(game, [(0, x + 1, y), *run]).split == pytest.approx((3040, 960, 0), abs=40)


@pytest.mark.parametrize(
    ("pointer", "near", "pattern"),
    [
        ([], "lay 2 cells from your last move", "1-1"),
        ([(0, *centre(12, 5)), (1000, *centre(9, 5)), (2900, *centre(2, 5))], "lay 1 cell from the pointer", "1-2-1"),
        ([(0, *centre(2, 5))], "lay under the pointer", "1-1"),
    ],
)
def test_a_pause_says_what_was_provable_and_how_near(pointer, near, pattern):
    [pause] = report(after(WALL, (OPEN, 2, 3000), (OPEN, 0, 200), (OPEN, 4, 200)), pointer).pauses
    assert (pause.move, pause.start, pause.length, pause.safe, pause.pattern) == (1, 0, 3000, 3, pattern)
    assert str(pause.text).startswith(f"A pause of 3.0 s. The nearest safe cell {near}. Its pattern: {pattern}.")
    assert ("The pattern of the move that you made: 1-1." in str(pause.text)) == (pattern != "1-1")


def test_a_pause_before_a_forced_guess_says_that_nothing_was_safe():
    found = report(after(parse_board("*1\n11\n.S"), (OPEN, 1, 6000)))
    assert str(found.pauses[0].text) == "A pause of 6.0 s. No cell was certainly safe."
    assert (found.advice[0].drill, [each.kind for each in found.guesses]) == ("puzzles/guess", ["best"])


@pytest.mark.parametrize(
    ("board", "moves", "text", "drill"),
    [
        (WALL, [(OPEN, 1)], "You lost on a cell that was certainly a mine.", "puzzles/1-2-1"),
        (WALL, [(FLAG, 0), (CHORD, 5)], "You lost by a wrong flag", "puzzles/1-"),
        (KNOWN, [(OPEN, 0)], "You lost on a guess, while another cell was certainly safe.", "puzzles/satisfied"),
        (parse_board("*1\n11\n.S"), [(OPEN, 0)], "You lost on a forced guess that was well chosen.", "None"),
    ],
)
def test_a_loss_comes_first_and_bad_luck_gets_no_drill(board, moves, text, drill):
    first = report(after(board, *moves)).advice[0]
    assert (str(first.text).startswith(text), str(first.drill).startswith(drill), first.move) == (
        True,
        True,
        len(moves),
    )


def test_a_guess_on_a_known_board_is_no_risk():
    game = after(KNOWN, (OPEN, 29, 100), *[(CHORD, KNOWN.start, 400)] * 30, (OPEN, 4, 100))
    assert ["needless" in " ".join(said(report(game, is_first_try=each))) for each in (True, False)] == [True, False]


def test_a_win_by_one_click_has_a_report_with_no_pace():
    found = report(started(parse_board("*1.\n11S")))
    assert report(started(parse_board("*1.\n11.\n..S"))).pace == found.pace == []
    assert said(found) == ["No pattern, pause or habit stands out in this game."]


@settings(max_examples=examples(12))
@given(seeds)
def test_any_report_adds_up_and_its_pauses_are_true(seed):
    board = generate("8x8x10", seed, classic=True)
    replay = parse_replay(rawvf(board, session(board, seed, steps=12)))
    found, game = finish(report_job(replay)), replay.game
    assert (sum(found.split), min(found.split) >= 0, len(found.advice) in (2, 3)) == (game.time, True, True)
    assert sum(each.thinking for each in found.patterns) <= found.split.thinking
    assert sum(found.pace) / len(found.pace) == pytest.approx(game.bbbv_per_second, rel=0.35)
    for pause in found.pauses:
        safe = decided(game.rewound(pause.move).picture().replace("F", "#"), 8, 10)[1]
        assert (pause.safe, pause.cell in safe) == (len(safe), bool(safe))


@given(any_boards())
def test_zinis_clicks_all_count_and_win_the_game(board):
    game = Game(board.__class__(board.width, board.height, board.mines))
    assert all(game.play(Move(*click)) for click in finish(zini_clicks(board)))
    assert (game.state, len(game.moves)) == ("won", zini(board))
