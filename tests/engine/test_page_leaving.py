"""A game that is left, and had back."""

import json
from itertools import permutations

import pytest

from tests.support.backups import read_backup
from tests.support.games import fixture, result
from tests.support.protocol import Page


@pytest.fixture
def page():
    page = Page(forgetful=True)
    page.deal("expert/K3F9Q")
    page.move("main", page.board.start)
    page.move("other", min(page.board.mines))
    return page


def test_a_backup_names_the_latest_left_game_of_each_slot():
    results = [result(2, "left"), result(1, "left"), result(3), result(4, "left", kind="daily")]
    newer = result(5, "left", format=9, level=None)
    backup = read_backup(json.dumps(fixture("backup_v1.json") | {"results": [*results, newer]}))
    assert {slot: game["id"] for slot, game in backup["left"].items()} == {"beginner": "game-2", "daily": "game-4"}


def test_of_a_games_results_the_last_is_kept_in_whatever_order_they_are_merged():
    page, won = Page(), result(1, "won", ended=30)
    for first, *rest in permutations([result(1, "left", ended=10), result(1, "left", ended=99), won]):
        for theirs in rest:
            first = theirs if page.ask("clashes", pairs=[[first, theirs]])[0]["theirs_stands"] else first
        assert first == won
    pairs = [[result(1, "left", ended=10), result(1, "left", ended=11)], [result(2, "left", format=9), result(2)]]
    assert page.ask("clashes", pairs=[*pairs, [result(3), result(3)]]) == [
        {"id": "game-1", "theirs_stands": True, "other": None},
        {"id": "game-3", "theirs_stands": False, "other": None},
    ]


@pytest.mark.parametrize(
    ("stands", "other", "is_kept"),
    [
        (result(1, "won", ended=10), result(1, "lost", ended=20), True),
        (result(1, "lost", ended=10), result(1, "won", ended=20), True),
        (result(1, "left", ended=10), result(1, "lost", ended=20, practice=True), True),
        (result(1, "won", ended=20), result(1, "won", ended=10, practice=True), True),
        (result(1, "left", ended=10, clicks=30), result(1, "left", ended=20, clicks=3), False),
    ],
)
def test_of_two_ends_the_first_counts_and_the_other_is_practice(stands, other, is_kept):
    here, there = Page().ask("clashes", pairs=[[stands, other], [other, stands]])
    assert (here["theirs_stands"], there["theirs_stands"], here["other"]) == (False, True, there["other"])
    assert (here["other"] or {}).get("practice", False) == is_kept


@pytest.mark.parametrize("later", [False, True])
def test_an_import_reopens_a_left_game_only_if_it_went_on_from_there(page, later):
    earlier = page.current["save"]
    further = page.move("other", max(page.board.mines))["save"]
    playing, left = (further, earlier) if later else (earlier, further)
    args = {"seen_here": None, "seen_there": None, "game_id": "new"}
    args["stored"] = {left["id"]: {"result": result(1, "left"), "save": left}}
    page.resume(playing)
    assert page.change("import_game", save=None, **args)["reopened"] == later
    page.deal()
    update = page.change("import_game", save=playing, **args)
    assert (update["fate"], update["reopened"]) == ("loaded" if later else None, later)


def test_a_set_up_board_is_kept_once_it_has_a_move_and_a_backup_names_it():
    page = Page()
    link = page.resume(fixture("save_v2.json"))["view"]["link"]
    ended = page.retry(page.current["save"])["ended"]
    assert (ended["result"], ended["sighting"], set(ended["left"])) == (None, None, {"layout", link})
    assert "ended" not in page.deal()
    backup = read_backup(json.dumps(fixture("backup_v1.json") | {"results": [], "games": [ended["save"]]}))
    assert backup["left"] == {slot: game | {"ended": 0} for slot, game in ended["left"].items()}
