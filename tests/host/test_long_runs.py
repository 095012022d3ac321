"""The default suite tries each property on a few examples. These runs try it on all of them."""

import os
import subprocess
import sys

import pytest

from minesweeper.site.sources import ROOT

FILES = [
    path
    for path in sorted((ROOT / "tests/engine").glob("test_*.py"))
    if any(name in path.read_text("utf-8") for name in ("hypothesis", "tests.support.examples"))
]


@pytest.mark.slow
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_properties_hold_on_many_examples(path):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", path]
    environment = os.environ | {"MINESWEEPER_LONG_RUN": "1"}
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-6000:]
