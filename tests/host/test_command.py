import json
import os
import pty
import re
import shlex
import signal
import subprocess
import sys

import pytest

from minesweeper import __version__, generate, generate_puzzle
from minesweeper.cli import main
from minesweeper.site.sources import ROOT
from tests.support.games import KNOWN
from tests.support.plain_grading import plain_assessment
from tests.support.replay_files import avf, clicks, evf, session

COMMAND = [sys.executable, "-m", "minesweeper"]


@pytest.fixture
def run(capsys):
    def run(line, *more):
        assert main([*line.split(), *map(str, more)]) == 0
        out, err = capsys.readouterr()
        assert not err
        return [json.loads(row) for row in out.splitlines()] if "--json" in line else out

    return run


def test_a_puzzle_as_json_and_as_text(run):
    made = generate_puzzle(4, "K3F9Q")
    assert (
        run("puzzle --difficulty 4 --seed k3f9q --json")
        == run("puzzle #puzzle/4/K3F9Q --json")
        == [
            {
                **{"link": "puzzle/4/K3F9Q", "difficulty": 4, "width": 6, "height": 6, "mines": 14},
                **{"rows": made.board.rows(), "position": made.position.rows()},
                **{"pair_steps": made.pair_steps, "chain_steps": made.chain_steps},
            }
        ]
    )
    assert run("puzzle --difficulty 4 --seed K3F9Q").splitlines()[1:] == str(made).splitlines()[1:]


def test_a_count_of_puzzles_is_so_many_days_or_names(run):
    days = run("puzzle --daily 2027-01-04 --count 3 --json")
    assert [(each["link"], each["difficulty"]) for each in days] == [(f"puzzle/2027-01-0{n + 3}", n) for n in (1, 2, 3)]
    assert len({each["link"] for each in run("puzzle --count 4 --json")}) == 4


def test_review_reports_on_each_file_and_a_bad_one_stops_no_other(capsys, run, tmp_path):
    board = generate("8x8x10", "K3F9Q")
    events, files = session(board, 0, sloppiness=0), [tmp_path / name for name in ("a.avf", "cut.evf", "none", "b.evf")]
    files[0].write_bytes(avf(board, events, player=b"\x1b[2JAda"))
    files[1].write_bytes(evf(board, events)[:200])
    files[3].write_bytes(evf(board, clicks(board, f"o{board.start}@0 o{min(board.mines)}@4000")))
    assert main(["review", "--json", *map(str, files)]) == 2
    out, err = capsys.readouterr()
    won, lost = map(json.loads, out.splitlines())
    assert [line.partition(f"{tmp_path}/")[2] for line in err.splitlines()] == [
        "cut.evf: The replay is cut short.",
        "none: It cannot be read: No such file or directory.",
    ]
    assert (won["outcome"], won["time"], won["cleared"], won["bbbv"]) == ("won", events[-1][1], board.bbbv, board.bbbv)
    assert [row.replace("S", ".") for row in board.rows()] == won["rows"]
    assert (lost["outcome"], lost["left"], lost["right"], lost["chord"]) == ("lost", 2, 0, 0)
    assert (lost["report"]["advice"][0]["move"], sum(lost["report"]["split"].values())) == (2, 4000)
    text = run("review", files[0], files[3])
    assert ("a.avf: [2JAda, Minesweeper Arbiter 0.52.3, 2021-03-02" in text, "* You lost" in text) == (True, True)


def test_a_board_as_json(run):
    [board] = run("board --level EXPERT --seed k3f9q --json")
    made = generate("expert", "K3F9Q")
    assert board.pop("discards") > 0
    assert board == {
        **{"name": "K3F9Q", "link": "expert/K3F9Q", "width": 30, "height": 16, "mines": 99},
        **{"rows": made.rows(), "bbbv": made.bbbv, "openings": made.openings, "no_guess": True},
        **{"needs": "two-numbers", "pair_steps": plain_assessment(made)[1], "chain_steps": 0},
    }


def test_a_deep_board_needs_stronger_logic_and_no_guess(run, tmp_path):
    [board] = run("board --seed K3F9Q --grade Deep --json")
    assert (board["link"], board["needs"], board["no_guess"]) == ("beginner/K3F9Q/deep", "chains", False)
    text = run("board --seed K3F9Q --grade deep")
    assert text.startswith("Game #K3F9Q/deep: ")
    assert "needs chains, but no guess" in text
    (tmp_path / "board.txt").write_text(text)
    [checked] = run("check --json", tmp_path / "board.txt")
    assert "It needs stronger logic, but no guess" in run("check", tmp_path / "board.txt")
    assert re.search("these numbers|those numbers", run("check --explain", tmp_path / "board.txt"))
    assert all(checked[field] == board[field] for field in ("rows", "needs", "pair_steps", "chain_steps", "no_guess"))


def test_each_board_of_a_count_can_be_made_again_from_its_name(run):
    boards = run("board --size 20x12 --mines 40 --first 5,7 --count 20 --json")
    assert len({board["name"] for board in boards}) == 20
    assert run("board --size 20x12 --mines 40 --first 5,7 --json --seed", boards[7]["name"]) == [boards[7]]
    assert boards[7]["rows"][4][6] == "S"


@pytest.mark.parametrize(
    ("flags", "title"),
    [("", "Game #K3F9Q"), ("--classic", "Classic game (#beginner/K3F9Q/classic)"), ("--first 2,3", "Game #K3F9Q/2,3")],
)
def test_a_printed_board_says_how_to_open_it_and_reads_back(run, tmp_path, flags, title):
    text = run(f"board --seed K3F9Q {flags}")
    assert text.startswith(f"{title}: ")
    (tmp_path / "board.txt").write_text(text)
    assert (
        run("check --json", tmp_path / "board.txt")[0]["rows"] == run(f"board --seed K3F9Q --json {flags}")[0]["rows"]
    )


def test_classic_boards_report_honestly_and_dailies_run_on(run):
    assert {board["no_guess"] for board in run("board --classic --seed AAAAA --count 40 --json")} == {True, False}
    assert [board["link"] for board in run("board --daily 2026-12-31 --count 2 --json")][1] == "daily/2027-01-01"


def test_check_reads_what_board_prints():
    printed = subprocess.check_output([*COMMAND, "board", "--level", "huge", "--seed", "K3F9Q"])
    report = json.loads(subprocess.check_output([*COMMAND, "check", "-", "--json"], input=printed))
    assert (report["rows"], report["no_guess"]) == (generate("huge", "K3F9Q").rows(), True)
    assert b"\x1b" not in printed


def test_check_explains_or_shows_where_the_rules_stop(run, tmp_path):
    file = tmp_path / "board.txt"
    file.write_text("\n".join(KNOWN.rows()))
    report = run("check --explain", file)
    assert "9x9, 10 mines, 3BV 10, 2 openings" in report
    assert "  1. " in report
    assert "No-guess from its start. " in report
    file.write_text("*.\n..\nS.")
    assert run("check", file).endswith("# #\n1 1\n. .\n")
    assert "It needs a guess." in run("check", file)
    assert run("check --json", file)[0]["no_guess"] is False
    file.write_text("*.\n..")
    [report] = run("check --json", file)
    assert [report[field] for field in ("no_guess", "needs", "pair_steps", "chain_steps")] == [None] * 4


@pytest.mark.parametrize(
    ("rule", "level", "percent"),
    [
        ("subset", "beginner", 18),
        ("subset", "intermediate", 46),
        pytest.param("subset", "expert", 96, marks=pytest.mark.slow),
        pytest.param("overlap", "expert", 90, marks=pytest.mark.slow),
    ],
)
def test_the_survey_reproduces_known_figures(rule, level, percent):
    line = f"survey --level {level} --pair-rule {rule} --boards 1000 --seed AAAAA --json"
    row = json.loads(subprocess.check_output([*COMMAND, *line.split()]))
    assert abs(row["need_guess"] - percent) < 3 * (percent * (100 - percent) / 1000) ** 0.5 + 0.5
    assert {"level", "discards_median", "discards_max", "bbbv_kept", "bbbv_random"} < row.keys()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("board --level master", "not a level"),
        ("board --size 5x5 --mines 17 --classic", "1 to 16"),
        ("board --size 9x9 --mines 18", "Add --classic"),
        ("board --size 9x9", "needs --mines"),
        ("board --size nine --mines 5", "not a size"),
        ("board --mines 9", "goes with --size"),
        ("board --level expert --size 9x9", "not allowed with"),
        ("board --seed TOOLONG", "7 characters"),
        ("board --first 10,1", "outside"),
        ("board --count 0", "whole number"),
        ("board --daily 2026-13-01", "calendar"),
        ("board --daily 2026-12-24 --seed K3F9Q", "date alone"),
        ("board --daily 2026-12-24 --grade deep", "date alone"),
        ("board --grade hard", "not a grade"),
        ("board --size 9x9 --mines 18 --grade easy", "no grades"),
        ("board --classic --grade easy", "marked start"),
        ("check no-such-file", "No such file"),
        ("check /dev/zero", "neither UTF-8 text"),
        ("survey --level 9x9x40", "at most 17"),
        ("serve --port 70000", "65,535"),
        ("dig", "invalid choice"),
        ("puzzle --difficulty 8", '"8" is not a difficulty'),
        ("puzzle --daily 2027-02-30", "not a day of the calendar"),
        ("puzzle --daily today --difficulty 2", "--daily cannot go with --difficulty"),
        ("puzzle --daily 9999-12-31 --count 2", "past the last date"),
        ("puzzle puzzle/5/K3F9Q --seed AAAAA", "A link cannot go with --seed"),
        ("puzzle expert/K3F9Q", "not a puzzle’s link"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(line, cause, capsys):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize(("line", "status"), [("board >/dev/full", 1), ("check - <&-", 2)])
def test_a_broken_stream_gets_one_line(line, status):
    run = subprocess.run(f'"{sys.executable}" -m minesweeper {line}', shell=True, capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (status, 1)


def test_version():
    assert subprocess.check_output([*COMMAND, "--version"], text=True) == f"minesweeper {__version__}\n"


def test_a_position_is_analyzed(run, tmp_path):
    file = tmp_path / "position.mine"
    file.write_text("4x2x2\nHFHH\n121H\n")
    [report] = run("analyze --json", file)
    assert report["chances"] == [[1, 0, 1, 0], [None, None, None, 0]]
    assert [(each["row"], each["column"]) for each in report["mine_cells"]] == [(1, 1), (1, 3)]
    assert [each["reason"] in report["steps"] for each in report["safe_cells"]] == [True] * 3
    assert report["wrong_flags"] == report["safe_cells"][:1]
    assert "This flag (row 1, column 2) is wrong" in run("analyze", file)
    file.write_text("##\n11\n##")
    assert run("analyze --json", file)[0]["chances"] is None
    assert "Give it with --mines" in run("analyze", file)
    assert "25% 25%\n  1   1\n25% 25%\nNo cell is safe" in run("analyze --mines 1", file)


@pytest.mark.parametrize(
    ("command", "content", "cause"),
    [
        ("check", b"#1\n11", "`minesweeper analyze`"),
        ("analyze", b"*1\n11", "`minesweeper check`"),
        ("analyze", b"#2\n11", "impossible. This 2 (row 1, column 2) touches only one covered cell."),
        ("check", (ROOT / "docs/desktop.png").read_bytes(), "a picture (PNG)"),
    ],
    ids=["position", "layout", "impossible", "picture"],
)
def test_a_file_of_the_wrong_kind_is_named(command, content, cause, tmp_path, capsys):
    (tmp_path / "file").write_bytes(content)
    assert main([command, str(tmp_path / "file")]) == 2
    assert cause in capsys.readouterr().err


def test_colour_and_progress_show_on_a_terminal():
    for line, sign in (
        ("board", b"\x1b[1;31m*"),
        ("survey --level beginner --boards 20", b"] 20/20"),
        ("puzzle --count 2", b"] 2/2"),
    ):
        ours, theirs = pty.openpty()
        environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
        subprocess.run([*COMMAND, *line.split()], stdout=theirs, stderr=theirs, env=environment, check=True)
        assert sign in os.read(ours, 4096)
        os.close(ours)
        os.close(theirs)


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen(
        [*COMMAND, "board", "--count", "99999"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stdout.readline()
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 141)


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("board >&-", 1, "minesweeper: Standard output is closed, so nothing can be printed.\n"),
        ("board >&- 2>&-", 1, ""),
        ("survey --level beginner --boards 5 2>&-", 0, "Need a guess"),
        ("board --level none 2>&-", 2, ""),
        ("board --level none 2>/dev/full", 2, ""),
        ("check - <&-", 2, "Cannot read '-'"),
        ("--help >/dev/full", 1, "No space left"),
    ],
)
def test_a_closed_or_full_stream_gives_no_traceback(line, status, said):
    script = f"unset PYTHONUNBUFFERED; {shlex.join(COMMAND)} {line}"
    run = subprocess.run(script, shell=True, capture_output=True, text=True)
    output = run.stdout + run.stderr
    assert (run.returncode, said in output, bool(output), "Traceback" in output) == (status, True, bool(said), False)


@pytest.mark.parametrize("line", ["--help", "--version", "board --help"])
def test_help_into_a_pipe_that_nobody_reads_is_quiet(line, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*COMMAND, *line.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.stderr, run.returncode) == (b"", 141)


@pytest.mark.parametrize("line", ["board --level huge --count 99999", "survey --boards 8000 --json"])
def test_ctrl_c_is_quiet(line):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    # A shell that runs the tests in the background makes them ignore this signal.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*COMMAND, *line.split()], **options) as run:
        run.stdout.readline()
        os.killpg(run.pid, signal.SIGINT)
        assert (run.communicate()[1], run.returncode) == (b"", 130)


def test_a_missing_prerequisite_says_what_to_install(tmp_path):
    (tmp_path / "dirname").symlink_to("/usr/bin/dirname")
    for expected in ("Python 3.11 or later", "Node.js 20 or later"):
        play = subprocess.run([ROOT / "scripts/play"], env={"PATH": tmp_path}, capture_output=True, text=True)
        assert (play.returncode, expected in play.stderr, "Install it" in play.stderr) == (1, True, True)
        if not (tmp_path / "python3").exists():
            (tmp_path / "python3").symlink_to(sys.executable)
