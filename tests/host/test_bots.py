import json
import os
import pty
import subprocess
import sys
from dataclasses import replace

import pytest

from minesweeper import Move, Position, Search, parse_link, play_bot, safest_bot
from minesweeper.cli import main

COMMAND = [sys.executable, "-m", "minesweeper", "bot", "--level", "beginner"]


def after_the_first_move(then):
    return lambda position: then(position) if position.numbers[40] is not None else 40


def test_a_seed_gives_the_same_report_on_any_number_of_cores():
    one = play_bot(safest_bot, "8x8x14", games=40, cores=1)
    assert 0 < one.wins < 40
    assert not one.faults
    assert play_bot(lambda position: safest_bot(position).cell, "8x8x14", games=40, cores=3) == one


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
    report = play_bot(after_the_first_move(seen.append), "beginner", games=2, seed="k3f9q", cores=1)
    assert report.faults[0].link == "beginner/K3F9Q/5,5/classic"
    for fault, position in zip(report.faults, seen, strict=True):
        board = Search(parse_link(fault.link)).finish()
        assert (type(position), set(vars(position))) == (
            Position,
            {"width", "height", "mine_count", "numbers", "flags"},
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
        (lambda _: 81, "Cell 81 is outside"),
        (lambda _: 40, "To open row 5, column 5 (cell 40) changes nothing"),
        (lambda _: Move("flag", 40), "changes nothing"),
        (lambda position: Move("flag", position.numbers.index(None)), "only sets flags"),
    ],
)
def test_a_fault_loses_that_game_and_the_rest_are_played(then, cause):
    report = play_bot(after_the_first_move(then), "beginner", games=3, cores=2)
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
        (None, 2, "There is no file"),
    ],
)
def test_the_command_says_what_is_wrong_with_a_bot(source, status, said, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    if source:
        (tmp_path / "mine.py").write_text(source)
    assert main([*COMMAND[3:], str(tmp_path / "mine.py"), "--games", "1", "--cores", "1"]) == status
    assert said in "".join(capsys.readouterr())
