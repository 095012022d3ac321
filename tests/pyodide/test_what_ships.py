import json
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

from minesweeper.page.operation import OPERATIONS
from minesweeper.site.node import compiled_python, node_modules
from tests.support.tour import tour

GAME = {"play"}


def place_of(operation):
    return OPERATIONS[operation].__module__.split(".")[2]


def modules_in(archive):
    names = ZipFile(compiled_python(node_modules()) / archive).namelist()
    return {name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for name in names}


def test_every_operation_outside_the_game_is_listed_under_its_place():
    listed = json.loads((compiled_python(node_modules()) / "places.json").read_bytes())
    places = {name: place for place, names in listed.items() for name in names}
    assert places == {name: place_of(name) for name in OPERATIONS if place_of(name) not in GAME}


def test_the_games_archive_holds_no_code_of_another_place():
    others = {f"minesweeper.page.{place}" for place in set(map(place_of, OPERATIONS)) - GAME}
    libraries = {"minesweeper.learn", "minesweeper.bots", "minesweeper.formats.reader", "minesweeper.screenshots"}
    libraries |= {"minesweeper.formats.replays", "minesweeper.report", "minesweeper.records.imported"}
    assert modules_in("engine.zip") & (others | libraries) == set()


def test_analyze_opens_without_the_reader_of_screenshots():
    assert "minesweeper.screenshots.weights" in modules_in("places/screenshot.zip") - modules_in("places/analyze.zip")


def test_no_place_repeats_what_the_game_has_loaded():
    game = modules_in("engine.zip") | modules_in("stdlib.zip")
    for place in set(map(place_of, OPERATIONS)) - GAME:
        assert modules_in(f"places/{place}.zip") & game == set()


def test_each_operation_answers_on_the_shipped_standard_library_as_on_cpython():
    page = tour()
    requests, replies = zip(*page.exchanges, strict=True)
    assert {json.loads(request)["op"] for request in requests} >= OPERATIONS.keys()
    command = ["node", Path(__file__).with_name("shipped.mjs"), compiled_python(node_modules())]
    sent = [[request, page.attachments.get(request, "")] for request in requests]
    run = subprocess.run(command, input=json.dumps(sent), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[-3000:]
    for request, ours, shipped in zip(requests, replies, json.loads(run.stdout), strict=True):
        assert json.loads(shipped) == json.loads(ours), request


@pytest.mark.slow
def test_a_crash_inside_the_standard_library_ends_with_the_name_of_its_error():
    command = ["node", Path(__file__).with_name("shipped.mjs"), compiled_python(node_modules())]
    request = {"op": "cancel", "job": 1, "now": 0, "wall": 0, "today": "2026-12-24", "region": ""}
    # JavaScript reads a number of any length, and Python's json refuses this one.
    text = json.dumps(request).replace('"job": 1', f'"job": {"1" * 5000}')
    run = subprocess.run(command, input=json.dumps([[text, ""]]), capture_output=True, text=True)
    # The page shows this line to the player.
    assert run.stderr.strip().splitlines()[-1].startswith("ValueError")
