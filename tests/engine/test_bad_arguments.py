"""Every export answers bad input with a MinesweeperError that names the cause."""

import pickle
from datetime import date, datetime
from functools import wraps

import pytest

import minesweeper
from minesweeper import (
    LEVELS,
    Action,
    Board,
    FirstClick,
    Game,
    Grade,
    MinesweeperError,
    Move,
    Position,
    Recipe,
    Rule,
    Search,
    Size,
    State,
    WrongTypeError,
    analyze,
    assess,
    best_bot,
    best_guess,
    compare_bots,
    deduce,
    generate,
    generate_puzzle,
    is_no_guess,
    odds,
    parse_board,
    parse_link,
    parse_position,
    parse_replay,
    play_bot,
    safest_bot,
    solve,
    zini,
)
from tests.support.games import KNOWN

SIZE = LEVELS["beginner"]
RECIPE = Recipe(SIZE, "K3F9Q")
POSITION = Position(2, 2, 1, (1, 1, None, None))


@wraps(play_bot)
def play_bot_in_order(bot, size, games, seed):
    return play_bot(bot, size, games=games, seed=seed, cores=1, in_process=True)


@wraps(compare_bots)
def compare_in_order(first, second, rule):
    return compare_bots(first, second, "beginner", games=1, first_click=rule, in_process=True)


# Each call, with arguments that it takes.
CALLS = [
    (Action, ["open"]),
    (Board, [4, 2, frozenset({0}), 7]),
    (Game, [KNOWN, []]),
    (Grade, ["deep"]),
    (lambda grade: generate("beginner", "K3F9Q", grade=grade), ["easy"]),
    (Move, [Action.OPEN, 0, 0]),
    (Position, [2, 2, 1, (1, 1, None, None)]),
    (Recipe, [SIZE, "K3F9Q", 5]),
    (Rule, [1]),
    (Search, [RECIPE]),
    (Size, [9, 9, 10]),
    (State, ["won"]),
    (analyze, [POSITION, 1000]),
    (analyze(Position(2, 1, 1, (1, None))).why, [1]),
    (assess, [KNOWN, 1000]),
    (best_bot, [POSITION]),
    (best_guess, [POSITION]),
    (compare_in_order, [best_bot, safest_bot, "safe"]),
    (FirstClick, ["safe"]),
    (deduce, [POSITION]),
    (generate, ["beginner", "K3F9Q"]),
    (generate_puzzle, [1, "K3F9Q"]),
    (lambda daily: generate_puzzle(daily=daily), ["2027-01-04"]),
    (lambda link: generate_puzzle(link=link), ["puzzle/1/K3F9Q"]),
    (is_no_guess, [KNOWN]),
    (odds, [POSITION, 1000]),
    (parse_board, ["*.\n.."]),
    (lambda mines: parse_position("#1", mines), [1]),
    (parse_position, ["#1"]),
    (parse_replay, ["Board:\n*0\nEvents:\n0.0 lc (24 8)\n0.0 lr (24 8)"]),
    (parse_link, ["#expert/K3F9Q"]),
    (play_bot_in_order, [safest_bot, "beginner", 1, "K3F9Q"]),
    (safest_bot, [POSITION]),
    (solve, [KNOWN]),
    (zini, [KNOWN]),
    (lambda first: generate("beginner", "K3F9Q", first=first), [5]),
    (lambda opened, flags: Game(KNOWN, opened=opened, flags=flags), [[1], [0]]),
    (Game(KNOWN).rewound, [0]),
    (lambda move: Game(KNOWN).play(move), [Move(Action.FLAG, 0)]),
    (lambda attempts: Search(RECIPE).run(attempts), [5]),
    (Recipe.daily, [date(2026, 12, 24)]),
    (SIZE.cell, [1, 1]),
    (odds(POSITION).chance, [2]),
    (solve(KNOWN).uses, [Rule.ONE_NUMBER]),
]
NEVER_RIGHT = [object(), "?", [["?"]], {"?": 1}, float("nan"), Board]
SOMETIMES_RIGHT = [None, -1, 0, 2.5, b"?", "", (), (1, 2), True]


def test_every_export_that_takes_input_is_tried():
    results = {
        "Assessment",
        "BotComparison",
        "BotResult",
        "Guess",
        "BotFault",
        "BotReport",
        "Deduction",
        "DeepRule",
        "Puzzle",
        "Findings",
        "Mark",
        "Needs",
        "Odds",
        "Pattern",
        "Reading",
        "Replay",
        "Solution",
        "Step",
    }
    results.add("read_picture")  # It needs Pillow, so tests/host tries it.
    exports = {name for name in minesweeper.__all__ if callable(getattr(minesweeper, name))}
    assert {name for name in exports - results if "Error" not in name} <= {call.__name__ for call, _ in CALLS}


@pytest.mark.parametrize(("call", "arguments"), CALLS, ids=[call.__name__ for call, _ in CALLS])
def test_junk_in_any_argument_gives_no_raw_error(call, arguments):
    call(*arguments)
    for index in range(len(arguments)):
        refused = []
        for junk in NEVER_RIGHT + SOMETIMES_RIGHT:
            try:
                call(*arguments[:index], junk, *arguments[index + 1 :])
            except MinesweeperError:
                refused.append(junk)
        assert refused[: len(NEVER_RIGHT)] == NEVER_RIGHT


@pytest.mark.parametrize(
    ("call", "released_error", "cause"),
    [
        (lambda: generate("expert", 42), TypeError, "`seed` must be a str, not 42"),
        (lambda: Size("9", 9, 10), TypeError, "`width` must be a whole number, not '9'"),
        (lambda: Game(KNOWN, 5), TypeError, "`moves` must be a collection"),
        (lambda: Position(2, 1, 1, ("1", None)), TypeError, r"`numbers\[0\]` must be a number"),
        (lambda: Move("dig", 0), ValueError, "'dig' is not an action. Use open, flag, chord"),
        (lambda: Game(KNOWN).play(Move("open", 0)._replace(action="dig")), ValueError, "not an action"),
        (lambda: odds(POSITION).chance(0), minesweeper.SizeError, "^Cell 0 has no odds"),
        (lambda: Position(3, 3, 1, (1, None)), ValueError, "needs 9 numbers, not 2"),
        (lambda: Position(2, 1, 1, (9, None)), ValueError, "must be 0 to 8"),
        (lambda: Position(2, 1, 3, (1, None)), ValueError, "0 to 2 mines, not 3"),
        (lambda: deduce(Position(2, 2, 1, (0, 1, None, None))), ValueError, "No layout"),
        (lambda: deduce(Position(2, 2, 1, (2, 2, None, None))), ValueError, "No layout"),
    ],
)
def test_the_cause_is_named_and_an_old_except_still_catches_it(call, released_error, cause):
    with pytest.raises(MinesweeperError, match=cause) as caught:
        call()
    assert isinstance(caught.value, released_error)


def test_what_the_first_release_took_is_still_taken():
    class Index:
        def __index__(self):
            return 7

    assert Board(4, 2, {0}, Index()) == Board(4, 2, frozenset({0}), 7)
    assert odds(Position(2, 2, 1, [1.0, 1, None, None]), float("inf")).chance(2) == 0.5
    assert Search(RECIPE).run(float("inf")) == generate(SIZE, "K3F9Q")
    assert Game(KNOWN, [Move("open", KNOWN.start), Move("flag", 0, 1.5)]).time == 1.5
    assert (Size(9.0, 9, 10).width, odds(POSITION).chance(2.0), Search(RECIPE).run(-1)) == (9, 0.5, None)
    assert repr(Move("open", 3)).startswith("Move(action=")


def test_a_daily_ignores_the_hour():
    assert Recipe.daily(datetime(2026, 12, 24, 9, 30)) == Recipe.daily(date(2026, 12, 24))
    assert Recipe(SIZE, "K3F9Q", day=datetime(2026, 12, 24, 9, 30)).link == "daily/2026-12-24"


def test_an_error_holds_plain_text_and_crosses_processes():
    with pytest.raises(MinesweeperError) as caught:
        Size(4, 9, 5)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.args, copy.message) == (("The width must be 5 to 50, not 4.",), caught.value.message)
    assert issubclass(WrongTypeError, TypeError)
