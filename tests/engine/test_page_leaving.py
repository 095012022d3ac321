"""A game that is left, and had back."""

import pytest

from tests.support.backups import merged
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
    slots = merged({"results": [*results, newer]}).slots
    assert {slot: game["id"] for slot, game in slots.items()} == {"beginner": "game-2", "daily": "game-4"}


def test_a_restart_from_a_backup_takes_a_slot_only_if_no_real_game_does():
    real, restart = {"results": [result(1, "left")]}, {"results": [result(2, "left", clicks=1)]}
    together = {"results": real["results"] + restart["results"]}
    imports = [restart], [together], [real, restart], [restart, real]
    assert [merged(*each).slots["beginner"]["id"] for each in imports] == ["game-2", "game-1", "game-1", "game-1"]


@pytest.mark.parametrize("later", [False, True])
def test_an_import_reopens_a_left_game_only_if_it_went_on_from_there(page, later):
    earlier = page.current["save"]
    further = page.move("other", max(page.board.mines))["save"]
    playing, left = (further, earlier) if later else (earlier, further)
    args = {"seen_there": None, "game_id": "new"}
    page.resume(playing)
    page.stored["result"][left["id"]], page.stored["save"][left["id"]] = result(1, "left"), left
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
    slots = merged({"games": [ended["save"]]}).slots
    assert slots == {slot: game | {"ended": 0} for slot, game in ended["left"].items()}
