"""The engine under CPython of Pyodide's version, and compiled there by Pyodide's own tool."""

import os
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

from minesweeper.site.node import compiled_python, node_modules
from minesweeper.site.sources import ROOT
from scripts.wheels import build_wheel
from tests.support.programs import program

pytestmark = pytest.mark.elsewhere

AS_WE_COMPILE = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0"}


def python():
    return Path(program("pyodide")).with_name("python3.14")


def test_the_engine_passes_under_python_3_14():
    command = [python(), "-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/engine"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-3000:]


def test_the_shipped_engine_is_what_pyodide_build_compiles(tmp_path):
    wheel = build_wheel(tmp_path)
    subprocess.run([program("pyodide"), "py-compile", wheel], env=os.environ | AS_WE_COMPILE, check=True)
    archives = compiled_python(node_modules()) / "engine.zip", next(tmp_path.glob("*-cp314-*.whl"))
    command = [python(), "-m", "tests.pyodide.same_code", *archives]
    same = subprocess.check_output(command, cwd=ROOT, text=True).split()
    assert "minesweeper/core/game.pyc" in same
    assert set(ZipFile(archives[0]).namelist()) - set(same) == {"minesweeper/__init__.pyc"}  # It ships empty.
