"""The page's imports point one way, and the board depends on nothing around it."""

import re

import pytest

from minesweeper.site.sources import ROOT

SCRIPTS = ROOT / "web/js"
# A module may import from its own folder and from lower layers. What a player does is a folder of the screens' layer.
LAYERS = [
    {"boot", "generated", "signal", "engine"},
    {"i18n"},
    {"ui"},
    {"board", "storage"},
    {"shell"},
    {"platform", "backup"},
    {"trainer"},
    {"play", "puzzles", "learn", "analyze", "review", "stats", "share", "help", "settings"},
    {"places", "screens"},
    {"app"},
    {"main"},
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names}
BOARD_ENTRIES = {
    "board/step",
    "board/view",
    "board/walkthrough",
    "board/diagram",
    "board/overview",
    "board/motion",
    "board/strokes",
    "board/pencil",
}
MODULES = sorted(SCRIPTS.rglob("*.js"))


def name_of(path):
    return path.relative_to(SCRIPTS).with_suffix("").as_posix()


def imports(path):
    """Static, dynamic and in types."""
    targets = re.findall(r'(?:from |import |import\()"(\.[^"]+)"', path.read_text("utf-8"))
    return [name_of((path.parent / target).resolve()) for target in targets]


def holders(pattern):
    return {name_of(path) for path in MODULES if re.search(pattern, path.read_text("utf-8"))}


@pytest.mark.parametrize("path", MODULES, ids=name_of)
def test_imports(path):
    layer = name_of(path).partition("/")[0]
    rank = RANK[layer]
    for target in imports(path):
        other = target.partition("/")[0]
        assert other == layer or RANK[other] < rank, target
        assert other != "board" or layer == "board" or target in BOARD_ENTRIES


def test_the_engines_client_imports_nothing_so_that_python_starts_at_once():
    assert imports(SCRIPTS / "engine/client.js") == []
    assert "engine/client" in imports(SCRIPTS / "main.js")


def test_the_board_knows_no_part_of_the_page():
    looking_around = holders(r"byId|getElementById|document\.querySelector|document\.body")
    assert looking_around
    assert {name for name in looking_around if name.startswith("board/")} == set()
