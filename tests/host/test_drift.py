"""The checks in scripts/lint catch the two sides drifting apart. Each case spoils a copy of the source."""

import shutil
import subprocess
import sys

import pytest

from minesweeper.site.sources import ROOT
from tests.support.editing import edit

GENERATE = [sys.executable, "-m", "scripts.generators"]
TSC = [ROOT / "node_modules/.bin/tsc", "--project", "tsconfig.json"]


@pytest.fixture
def copy(tmp_path):
    for name in ("minesweeper", "scripts", "web"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    return tmp_path


def complaint(command, folder):
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return run.stdout + run.stderr if run.returncode else None


def test_the_source_as_it_is_passes(copy):
    assert (complaint([*GENERATE, "--check"], copy), complaint(TSC, copy)) == (None, None)
    assert "scripts/generate --check" in (ROOT / "scripts/lint").read_text()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("page/play/views.py", "mines_left: int", "mines_to_go: int"),
        ("page/learn/events.py", "def task_hint(", "def task_help("),
        ("page/records.py", "months_back", "months_ago"),
        ("records/settings.py", '"has_won"', '"ever_won"'),
    ],
)
def test_a_rename_in_python_is_stale_at_first_and_then_a_type_error(copy, file, old, new):
    edit(copy / "minesweeper" / file, old, new)
    assert "Stale: web/js/generated/protocol.ts" in complaint([*GENERATE, "--check"], copy)
    assert complaint(GENERATE, copy) is None
    assert old.removeprefix("def ").strip('"(').partition(":")[0] in complaint(TSC, copy)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("play/hints.js", 'change("hint"', 'change("hnit"'),
        ("play/hints.js", 't("Close")', '"Close"'),
        ("play/hints.js", 't("Close")', 't("Close {what}")'),
        ("learn/task.js", "view.has_flag_mode", "view.goal"),
    ],
)
def test_a_slip_in_the_page_is_a_type_error(copy, file, old, new):
    edit(copy / "web/js" / file, old, new)
    assert file in complaint(TSC, copy)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("minesweeper/core/levels.py", "MAX_WIDTH = 50", "MAX_WIDTH = 60", "Stale: web/js/generated/constants.js"),
        ("web/js/play/hints.js", 't("Close")', 't("Shut")', "Stale: web/languages/catalogue.pot"),
        ("web/index.html", "Setting up", "Laying", "Stale: web/languages/catalogue.pot"),
        ("minesweeper/core/grid.py", "row {row}", "row {line}", "the values must be those of the text's places"),
        ("minesweeper/core/grid.py", '"row {row}', 'f"row {cell}', "must be written out"),
        ("minesweeper/core/grid.py", "row {row}", "row {row:>3}", "a place is written"),
    ],
)
def test_a_stale_or_broken_text_or_constant_fails_the_check(copy, file, old, new, cause):
    edit(copy / file, old, new)
    assert cause in complaint([*GENERATE, "--check"], copy)
