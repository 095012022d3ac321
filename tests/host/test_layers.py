"""Imports point one way, and the engine reaches for nothing outside itself."""

import ast
import sys

import pytest

import minesweeper
from minesweeper.site.sources import PACKAGE
from minesweeper.support import errors

LAYERS = [
    {"support", "version"},
    {"core"},
    {"solver"},
    {"generator"},
    {"formats"},
    {"coach", "records"},
    {"learn", "puzzles", "bots", "screenshots", "report"},
    {"page", "site", "gym", "__init__"},
    {"cli"},
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names} | {"__main__": len(LAYERS)}
DECODER = ("screenshots", "library")  # The page has the browser in its place.
EXTRAS = {DECODER: {"PIL"}, ("gym",): {"gymnasium", "numpy"}}
IMPURE = {"time", "random", "secrets", "os", "pathlib", "io", "uuid", "js", "pyodide"}


@pytest.mark.parametrize("path", sorted(PACKAGE.rglob("*.py")), ids=lambda path: str(path.relative_to(PACKAGE)))
def test_imports(path):
    parts = path.relative_to(PACKAGE).with_suffix("").parts
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            assert node.level < len(parts) or RANK[node.module.partition(".")[0]] < RANK[parts[0]]
        elif isinstance(node, ast.Import | ast.ImportFrom):
            names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
            for name in (name.partition(".")[0] for name in names):
                assert name in sys.stdlib_module_names or name in EXTRAS.get(parts, ())
                assert parts[0] in ("cli", "site", "bots") or parts == DECODER or name not in IMPURE
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            assert parts[0] == "cli" or node.func.attr not in ("now", "today")


def test_every_export_is_documented():
    manual = (PACKAGE.parent / "docs/library.md").read_text("utf-8")
    assert [name for name in minesweeper.__all__ if f"`{name}" not in manual] == []


def has_bare_english_error(definition):
    calls = [node for node in ast.walk(definition) if isinstance(node, ast.Call) and node.args]
    ours = [call for call in calls if hasattr(errors, ast.unparse(call.func)) and "Error" in call.func.id]
    return any(isinstance(call.args[0], ast.Constant | ast.JoinedStr) for call in ours)


def test_no_error_that_a_player_can_meet_is_bare_english():
    """The library's exports may refuse their arguments in English, because only a programmer meets those errors."""
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(PACKAGE).with_suffix("").parts
        if parts[0] not in ("support", "bots", "site", "cli") and parts not in EXTRAS:
            for definition in filter(has_bare_english_error, ast.parse(path.read_text("utf-8")).body):
                assert getattr(definition, "name", None) in minesweeper.__all__, f"{path}:{definition.lineno}"
