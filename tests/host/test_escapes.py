"""No control character from outside reaches the terminal."""

import json
import subprocess
import sys

import pytest

from minesweeper.cli import main

ESCAPES = "\x1b]0;title\x07\x1b[2J\x9b1m\x08\x7f\u202e"


def is_plain(printed):
    return printed.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "line",
    [
        *("@", "board @", "board --@", "board --level @", "board --seed @", "board --daily @", "board --first @"),
        *("check @", "analyze - --mines @", "survey --pair-rule @", "bot @", "bot @.py", "bot --grade @"),
    ],
)
def test_a_bad_argument_gets_one_plain_line(line, capsys):
    assert main([word.replace("@", ESCAPES + "\r\nx") for word in line.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), is_plain(err)) == ("", 1, True)


@pytest.mark.parametrize(
    ("command", "content"),
    [("bot", ""), ("bot", f"raise ValueError({ESCAPES!r})"), ("check", "*1\n1\x9b"), ("analyze", ESCAPES)],
)
def test_a_bad_file_gets_one_plain_line(command, content, tmp_path, capsys):
    file = tmp_path / f"{ESCAPES}\n.py"
    file.write_text(content)
    assert main([command, str(file)]) == 2
    err = capsys.readouterr().err
    assert (err.count("\n"), is_plain(err)) == (1, True)


@pytest.mark.parametrize("flags", ["--cores 1", "--cores 2", "--cores 1 --json"])
def test_what_a_bot_prints_and_raises_is_spelled_out(flags, tmp_path):
    file = tmp_path / f"{ESCAPES}.py"
    file.write_text(
        f"import sys\nsaid = {ESCAPES!r}\nprint(said)\n"
        "def bot(position):\n    print(said)\n    sys.stderr.writelines([said])\n    raise ValueError(said)"
    )
    command = [sys.executable, "-m", "minesweeper", "bot", file, "--games", "1", *flags.split()]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, is_plain(run.stdout + run.stderr)) == (1, True)
    assert run.stderr.count("\\u001b[2J") == 3
    assert ESCAPES in json.loads(run.stdout)["faults"][0]["cause"] if "json" in flags else "\\u001b[2J" in run.stdout
