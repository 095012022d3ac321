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
    {"learn", "bots"},
    {"page", "site", "__init__"},
    {"cli"},
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names} | {"__main__": len(LAYERS)}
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
                assert name in sys.stdlib_module_names
                assert parts[0] in ("cli", "site", "bots") or name not in IMPURE
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            assert parts[0] == "cli" or node.func.attr not in ("now", "today")


def test_every_export_is_documented():
    manual = (PACKAGE.parent / "docs/library.md").read_text("utf-8")
    assert [name for name in minesweeper.__all__ if f"`{name}" not in manual] == []


def test_no_error_that_a_player_can_meet_is_bare_english():
    """Only a programmer meets the checks on the library's arguments."""
    bare = set()
    for path in PACKAGE.rglob("*.py"):
        functions = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.FunctionDef)]
        for function in functions if path.parent.name not in ("cli", "site", "bots") else []:
            calls = [node for node in ast.walk(function) if isinstance(node, ast.Call) and node.args]
            ours = [call for call in calls if hasattr(errors, ast.unparse(call.func)) and "Error" in call.func.id]
            if any(isinstance(call.args[0], ast.Constant | ast.JoinedStr) for call in ours):
                bare.add(f"{path.stem}.{function.name}")
    assert bare == {
        *("checks.refuse", "game._missing_", "odds.chance"),
        *("rules._missing_", "position.__post_init__", "findings.analyze"),
        *("reader.parse_board", "reader.parse_position"),
    }
