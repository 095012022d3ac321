"""Which game is current after an import, and whether it is still a first try."""

import pytest

from tests.support.backups import EMPTY, Stores
from tests.support.games import fixture, result
from tests.support.protocol import Page

BOARD = "beginner/K3F9Q"
THEIRS = fixture("save_v1.json")


def imported(page, seen_here=None, **content):
    backup = Stores().merge(EMPTY | content)
    save = backup["current"] and backup["current"]["save"]
    seen = backup["seen_there"]
    page.stored["seen"][BOARD] = seen_here or seen.get(BOARD)
    update = page.change("import_game", save=save, seen_there=seen.get(page.view["board"]), game_id="new")
    assert update["save"]["practice"] == update["view"]["practice"]
    return update["fate"], update["view"]["id"], update["view"]["practice"]


@pytest.fixture
def playing():
    page = Page(forgetful=True)
    page.deal(BOARD)
    page.move("main", page.board.start)
    return page


@pytest.mark.parametrize(
    ("content", "fate", "practice"),
    [
        ({"seen": [BOARD]}, None, True),
        ({"seen": ["beginner/AAAAA"]}, None, False),
        ({"results": [result(7, board=BOARD)]}, None, True),
        ({"seen": [BOARD], "current": THEIRS}, "busy", True),
        ({"current": THEIRS}, "busy", False),  # Whichever ends first will count.
    ],
)
def test_a_board_seen_elsewhere_makes_the_game_here_practice(playing, content, fate, practice):
    assert imported(playing, **content) == (fate, "game-1", practice)


def test_so_it_does_before_the_first_click_but_not_after_the_end():
    page = Page()
    page.deal(BOARD)
    assert imported(page, seen=[BOARD])[2]
    page.deal(BOARD)
    page.win()
    assert not imported(page, seen=[BOARD])[2]


def test_a_games_own_backup_leaves_it_a_first_try(playing):
    save = playing.current["save"]
    assert imported(playing, seen=[BOARD], current=save, seen_here=True) == ("behind", "game-1", False)
    further = save | {"moves": save["moves"] + " f0@900"}
    assert imported(playing, seen=[BOARD], current=further, seen_here=True) == ("loaded", "game-1", False)


def test_a_game_keeps_what_either_copy_says_of_how_it_counts(playing):
    save = playing.current["save"]
    assert imported(playing, current=save | {"practice": True, "assisted": True}) == ("behind", "game-1", True)
    assert imported(playing, current=save | {"moves": save["moves"] + " f0@900"}) == ("loaded", "game-1", True)
    assert playing.current["save"]["assisted"]


@pytest.mark.parametrize(("seen_here", "results"), [(None, []), (True, []), (None, [result(7, board=BOARD)])])
def test_a_loaded_game_is_practice_if_its_board_was_seen_apart_from_it(seen_here, results):
    page = Page()
    page.deal("expert/K3F9Q")
    found = imported(page, seen_here, seen=[BOARD], current=THEIRS, results=results)
    assert found == ("loaded", THEIRS["id"], bool(seen_here or results))
