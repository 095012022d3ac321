import ast
import subprocess
import sys

import pytest

from minesweeper.site.sources import ROOT


@pytest.mark.parametrize(
    "runs", [3000, pytest.param(100_000, marks=[pytest.mark.on_demand, pytest.mark.timeout(3600)])]
)
def test_damaged_replays_are_read_or_refused_within_the_caps(runs):
    run = subprocess.run(
        [sys.executable, "-m", "tests.support.fuzz", str(runs)], cwd=ROOT, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr[-3000:]
    outcomes = ast.literal_eval(run.stdout)
    assert min(outcomes["refused"], outcomes["won"]) > runs / 20
