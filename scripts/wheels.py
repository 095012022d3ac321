"""Wheels for Pyodide: the project's own, and the pure ones that run its tests there."""

import subprocess
import sys
from pathlib import Path

from minesweeper.site.sources import ROOT, cache_folder

MICROPIP = "micropip==0.11.1"
TEST_TOOLS = (
    "pytest==9.2.0",
    "hypothesis==6.155.7",
    "iniconfig==2.3.1",
    "packaging==26.4",
    "pluggy==1.7.0",
    "pygments==2.21.1",
    "sortedcontainers==2.4.0",
)


def build_wheel(folder: Path) -> Path:
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(folder)]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return next(folder.glob("minesweeper-*.whl"))


def fetch_wheel(requirement: str) -> Path:
    folder = cache_folder() / "wheels" / requirement.replace("==", "-")
    if not any(folder.glob("*.whl")):
        pure = ["--no-deps", "--only-binary", ":all:", "--python-version", "3.14", "--platform", "any"]
        command = [sys.executable, "-m", "pip", "download", "--quiet", *pure, "--dest", str(folder), requirement]
        subprocess.run(command, check=True)
    return next(folder.glob("*.whl"))
