import asyncio
import json
import multiprocessing
import os
import pty
import random
import signal
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from minesweeper import (
    BotComparison,
    BotResult,
    Game,
    Move,
    Position,
    Search,
    best_bot,
    compare_bots,
    parse_link,
    play_bot,
    safest_bot,
)
from minesweeper.cli import main

COMMAND = [sys.executable, "-m", "minesweeper", "bot", "--level", "beginner"]


def after_the_first_move(then):
    return lambda position: then(position) if position.numbers[40] is not None else 40


def throw(error, *notes):
    for note in notes:
        error.add_note(note)
    raise error


def at_random(position):
    return random.choice([cell for cell, number in enumerate(position.numbers) if number is None])


def test_a_seed_gives_the_same_report_on_any_number_of_cores():
    one = play_bot(safest_bot, "8x8x14", games=40, cores=1)
    assert 0 < one.wins < 40
    assert not one.faults
    assert play_bot(lambda position: safest_bot(position).cell, "8x8x14", games=40, cores=3) == one


def test_a_bot_that_draws_lots_gives_the_same_report_on_any_number_of_cores():
    assert play_bot(at_random, "8x8x6", games=30, cores=1) == play_bot(at_random, "8x8x6", games=30, cores=3)


def test_a_bot_may_start_processes_of_its_own():
    def bot(position):
        with multiprocessing.get_context("fork").Pool(1) as pool:
            return pool.apply(safest_bot, [position])

    assert play_bot(bot, "5x5x2", games=2, cores=2).results == play_bot(safest_bot, "5x5x2", games=2).results


def test_a_bot_that_hangs_loses_that_game_by_the_time_limit():
    hang = after_the_first_move(lambda _: threading.Event().wait())
    report = play_bot(hang, "beginner", games=3, cores=2, time_limit=1.5)
    assert [fault.cause for fault in report.faults] == ["Move 2 took more than the time limit of 1.5 s."] * 3
    assert report.faults[0].link == "beginner/AAAAA/5,5/classic"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_command(ending, tmp_path):
    """Each process holds standard error open, so it ends only once all of them are gone."""
    (tmp_path / "stuck.py").write_text(
        "import subprocess, sys\ndef bot(position):\n"
        "    subprocess.Popen([sys.executable, '-c', 'import signal; signal.pause()'])\n"
        "    print('stuck', flush=True)\n    return sum(range(10**30))"
    )
    line = [*COMMAND, tmp_path / "stuck.py", "--cores", "2", "--time-limit", "9999"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True) as command:
        assert "stuck" in command.stderr.readline()
        command.send_signal(ending)
        assert "Traceback" not in command.stderr.read()


@pytest.mark.parametrize(("rule", "first", "kind"), [("opening", "4,4", "classic"), ("safe", "1,1", "classic/safe")])
def test_each_result_has_a_link_to_the_board_that_was_played(rule, first, kind):
    report = play_bot(best_bot, "8x8x12", games=12, first_click=rule)
    assert report.results[0].link == f"8x8x12/AAAAA/{first}/{kind}"
    assert {result.won for result in report.results} == {True, False}
    for result in report.results:
        game = Game(board := Search(parse_link(result.link)).finish(), [Move("open", board.start)])
        while not game.over:
            game.play(best_bot(game.position()))
        assert (game.state == "won", len(game.moves)) == (result.won, result.moves)


def test_two_bots_are_compared_on_the_same_boards():
    both = compare_bots(best_bot, at_random, "beginner", games=20)
    assert [each.link for each in both.first.results] == [each.link for each in both.second.results]
    assert both.first == play_bot(best_bot, "beginner", games=20)
    assert 0 < both.interval[0] < both.difference == both.first.win_rate - both.second.win_rate <= both.interval[1]


def test_the_interval_of_a_difference_is_agresti_and_mins():
    pairs = [(True, True)] * 53 + [(True, False)] * 16 + [(False, True)] * 8 + [(False, False)] * 9
    report = play_bot(safest_bot, "beginner", games=1)
    both = BotComparison(
        *(
            replace(report, games=86, wins=sum(won), results=[BotResult("", each, 1) for each in won])
            for won in zip(*pairs, strict=True)
        )
    )
    assert (both.only_first, both.only_second) == (16, 8)
    assert both.interval == pytest.approx((-0.019, 0.201), abs=1e-3)


def test_the_command_prints_each_game_and_a_comparison_whatever_a_bots_subprocess_prints(tmp_path):
    (tmp_path / "noisy.py").write_text(
        "import os, minesweeper\nos.system('echo loading')\n"
        "def bot(position):\n    os.write(1, b'thinking')\n    return minesweeper.safest_bot(position)"
    )
    line = [*COMMAND, "best_bot", "--versus", tmp_path / "noisy.py", "--games", "3", "--first-click", "Safe"]
    run = subprocess.run([*line, "--each", "--json"], capture_output=True, text=True, check=True)
    *games, both = map(json.loads, run.stdout.splitlines())
    assert [(game["bot"], game["game"]) for game in games] == [(bot, game) for bot in (1, 2) for game in (1, 2, 3)]
    assert (games[3]["link"], both["second"]["first_click"]) == ("beginner/AAAAA/1,1/classic/safe", "safe")
    assert both["first"]["wins"] == sum(game["won"] for game in games[:3])
    assert all(said in run.stderr for said in ("loading", "thinking"))


def test_without_fork_a_bot_at_the_top_of_a_file_still_has_several_cores(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert play_bot(safest_bot, "beginner", games=4, cores=2, classic=False).wins == 4
    assert play_bot(lambda position: safest_bot(position), "beginner", games=4, classic=False).wins == 4
    with pytest.raises(ValueError, match="at the top of a file"):
        play_bot(lambda _: 0, cores=2)


def test_the_interval_is_wilsons():
    report = play_bot(safest_bot, "beginner", games=1, cores=1)
    assert replace(report, games=263, wins=81).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert replace(report, games=20, wins=0).interval == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_bot_is_given_a_position_and_a_fault_names_its_board():
    seen = []
    report = play_bot(after_the_first_move(seen.append), "beginner", games=2, seed="k3f9q", in_process=True)
    assert report.faults[0].link == "beginner/K3F9Q/5,5/classic"
    for fault, position in zip(report.faults, seen, strict=True):
        board = Search(parse_link(fault.link)).finish()
        assert (type(position), set(vars(position))) == (
            Position,
            {"width", "height", "mine_count", "numbers", "flags", "first_click"},
        )
        assert position.numbers == tuple(
            number if cell in board.spread(40) else None for cell, number in enumerate(board.numbers)
        )


@pytest.mark.parametrize(
    ("then", "cause"),
    [
        (lambda _: 1 // 0, "crashed with ZeroDivisionError"),
        (lambda _: sys.exit(3), "crashed with SystemExit: 3"),
        (lambda _: os._exit(7), "process died, with status 7"),
        (lambda _: (1, 2), "Move 2 is illegal. A bot must return a Move, or the index of a cell to open, not (1, 2)"),
        (lambda _: 81, "outside the board: 81"),
        (lambda _: 10**5000, "outside the board: this int"),
        (lambda _: [10**5000], "to open, not this list"),
        (lambda _: object(), "to open, not <object object>"),
        (lambda _: os._exit(0), "process died, with status 0"),
        (lambda _: os.kill(os.getpid(), signal.SIGKILL), "process died, with status -9"),
        (lambda _: throw(asyncio.CancelledError()), "crashed with asyncio.exceptions.CancelledError"),
        (lambda _: throw(KeyboardInterrupt()), "crashed with KeyboardInterrupt"),
        (lambda _: throw(KeyError("lost"), "a note"), "crashed with KeyError: 'lost' a note"),
        (lambda _: 40, "To open row 5, column 5 (cell 40) changes nothing"),
        (lambda _: Move("flag", 40), "changes nothing"),
        (lambda position: Move("flag", position.numbers.index(None)), "only sets flags"),
    ],
)
def test_a_fault_loses_that_game_and_the_rest_are_played(then, cause):
    report, alone = (play_bot(after_the_first_move(then), "beginner", games=3, cores=cores) for cores in (2, 1))
    assert report == alone
    assert (report.wins, [cause in fault.cause for fault in report.faults]) == (0, [True] * 3)
    assert f"#beginner/AAAAA/5,5/classic: {report.faults[0].cause}" in str(report)


def test_the_command_plays_a_users_file_with_a_progress_bar(tmp_path):
    (tmp_path / "helper.py").write_text("from minesweeper import safest_bot")
    (tmp_path / "mine.py").write_text("import helper\nprint('hi')\ndef pick(at):\n    return helper.safest_bot(at)")
    ours, theirs = pty.openpty()
    line = [*COMMAND, f"{tmp_path}/mine.py:pick", "--games", "10", "--grade", "deep", "--json"]
    report = json.loads(subprocess.run(line, stdout=subprocess.PIPE, stderr=theirs, check=True).stdout)
    assert (report["wins"], report["win_rate"], report["classic"], report["faults"]) == (10, 1, False, [])
    assert b"] 10/10" in os.read(ours, 4096)


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        ("def bot(position):\n    return None", 1, "#beginner/AAAAA/classic: Move 1 is illegal"),
        ("def other(position): ...", 2, "has no function 'bot'"),
        ("def (", 2, "SyntaxError"),
        ("import os\nos._exit(0)", 2, "Cannot load the bot. Its process died, with status 0."),
        (None, 2, "There is no file"),
    ],
)
def test_the_command_says_what_is_wrong_with_a_bot(source, status, said, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    if source:
        (tmp_path / "mine.py").write_text(source)
    assert main([*COMMAND[3:], str(tmp_path / "mine.py"), "--games", "1", "--cores", "1"]) == status
    assert said in "".join(capsys.readouterr())
