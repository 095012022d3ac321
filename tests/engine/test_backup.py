"""What goes into a backup, and the cause that is given when one is refused."""

import pytest

from minesweeper.records.saves import read_save
from tests.support.backups import BACKUP, Stores, merged
from tests.support.games import fixture, result
from tests.support.protocol import Page

SAVE = fixture("save_v1.json")


def head(settings=None, seen=(), results=()):
    page = Page().store("results", results)
    page.stored["seen"] |= seen
    return page.ask("plan_backup", settings=settings or {}, current=None)["head"]


NONE_IMPORTED = {"imported_results": [], "imported_games": []}


def test_a_backup_holds_a_newer_record_but_sets_a_damaged_one_aside():
    damaged = [result(3, time="soon"), SAVE | {"id": "bad", "moves": "?"}, {"id": "junk"}]
    page = Page().store("results", [result(1), result(2, format=99), damaged[0]]).store("games", [SAVE, damaged[1]])
    ids = page.store("training", damaged[2:]).ask("plan_backup", settings={}, current=None)["ids"]
    assert (ids, page.damaged) == (
        {"results": ["game-1", "game-2"], "games": [SAVE["id"]], "training": []} | NONE_IMPORTED,
        damaged,
    )


def test_a_study_does_not_count_towards_the_offer_of_a_backup():
    page = Page().store("results", map(result, range(23))).store("training", [{"id": "drill"}, {"id": "study 1"}])
    facts = {"offered_at": None, "has_won": False, "is_persisted": False}
    assert page.ask("backup_due", **facts) is None
    assert page.store("results", [result(23)]).ask("backup_due", **facts) == 25


def test_the_first_backup_format_opens_whole():
    stores = Stores()
    assert stores.merge(BACKUP)["current"]["save"] == SAVE
    assert ([*stores.results.values()], [*stores.games.values()]) == (BACKUP["results"], BACKUP["games"])
    outcomes = [read_save(game).game.state.replace("playing", "left") for game in stores.games.values()]
    assert outcomes == [each["outcome"] for each in stores.results.values()]
    assert set(outcomes) == {"won", "lost", "left"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"app": None}, "not a Minesweeper backup"),
        ({"app": "chess", "format": 99}, "not a Minesweeper backup"),
        ({"format": 99, "results": 5}, "^The backup comes from a newer release"),
        (
            {"results": [*map(result, range(9)), result(9, time=-5)]},
            'Result 10 in the backup is damaged. It has no valid "time"',
        ),
        ({"results": [{"format": 99}]}, "newer release"),
        ({"games": [SAVE | {"moves": "?"}]}, "Game 1 in the backup"),
        ({"games": {}}, 'The backup is damaged. It has no valid "games"'),
        ({"seen": [5]}, 'The backup is damaged. It has no valid "seen"'),
        ({"current": SAVE | {"mines": "1"}}, "damaged"),
        ({"seen_in": ["x"]}, 'It has no valid "seen_in"'),
        ({"seen_in": {"x": 5}}, 'It has no valid "seen_in"'),
    ],
)
def test_a_bad_backup_names_its_cause(change, cause):
    with pytest.raises(AssertionError, match=cause):
        merged(BACKUP | change)


def test_a_damaged_record_is_numbered_from_the_start_of_its_list():
    assert "Result 2502" in Page().refusal("check_records", name="results", records=[result(1), 5], start=2500)[1]


def test_seen_in_holds_only_what_the_results_do_not_tell():
    results = [result(1), result(2), result(3, "left"), result(4, "left")]
    seen = {"board-1": "game-1", "board-2": True, "board-3": "game-3", "board-4": True, "board-5": "game-5"}
    written = head(seen=seen, results=results)
    assert (written["seen"], written["seen_in"]) == ([*seen], {"board-4": "", "board-5": "game-5"})


@pytest.mark.parametrize(
    ("language", "is_kept"), [("system", True), ("pt-BR", True), ("ko", True), ("<b>", False), (5, False)]
)
def test_a_backup_may_name_any_language_but_leaves_out_an_invalid_setting(language, is_kept):
    assert ("language" in head(settings={"format": 1, "language": language})["settings"]) == is_kept
