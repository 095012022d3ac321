"""How a backup merges with what is stored, and what the player is told of it."""

from itertools import permutations

import pytest

from minesweeper.records.training import KEPT_STUDIES
from tests.support.backups import EMPTY, merged
from tests.support.games import fixture, result
from tests.support.protocol import Page, english

SAVE = fixture("save_v1.json")
TRAINING = {record["deed"]["kind"]: record for record in fixture("training_v1.json")}


def game(outcome, **changes):
    """A backup of game 1, whose save can be told from another's by its timer."""
    ended = result(1, outcome, **changes)
    return {"results": [ended], "games": [SAVE | {"id": "game-1", "elapsed": ended["ended"]}]}


def studies(times):
    return {"training": [TRAINING["study"] | {"id": f"study {at}", "at": at} for at in times]}


def test_a_second_import_changes_nothing():
    backup = fixture("backup_v1.json") | {"training": [*TRAINING.values()]}
    plan = merged(backup).merge(backup)
    assert not any(change for name in ("results", "games", "training") for change in plan[name].values())
    assert (plan["seen"], plan["slots"]) == ({}, {})
    assert plan["news"] == {"added": [], "total": 4, "ended_twice": 0, "has_training": False, "imported": 0}


def test_a_record_that_a_backup_lists_twice_is_added_once():
    assert merged().merge(EMPTY | {"results": [result(1), result(1)]})["news"]["added"] == ["game-1"]


@pytest.mark.parametrize(
    "order", [*permutations([game("left", ended=10), game("left", ended=99), game("won", ended=30)])]
)
def test_an_end_and_its_save_replace_a_leaving_in_any_order(order):
    stores = merged(*order)
    assert [(each["outcome"], stores.games[name]["elapsed"]) for name, each in stores.results.items()] == [("won", 30)]


@pytest.mark.parametrize("order", [*permutations([game("won", ended=30), game("lost", ended=40)])])
def test_the_later_of_two_ends_is_kept_as_practice_with_its_save(order):
    stores = merged(order[0])
    assert stores.merge(EMPTY | order[1])["news"]["ended_twice"] == 1
    found = {
        (each["outcome"], each["practice"], stores.games[name]["elapsed"]) for name, each in stores.results.items()
    }
    assert (found, stores.seen) == ({("won", False, 30), ("lost", True, 40)}, {"board-1": True})
    assert [stores.merge(EMPTY | each)["news"]["ended_twice"] for each in order] == [0, 0]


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
    stores = merged({"results": [stands]}, {"results": [other]})
    assert stores.results == merged({"results": [other]}, {"results": [stands]}).results
    assert stores.results.pop("game-1") == stands
    assert [each["practice"] for each in stores.results.values()] == [True] * is_kept


def test_a_result_that_cannot_be_read_here_stays():
    newer = result(1, "left", format=99)
    assert merged({"results": [newer]}, game("won")).results == {"game-1": newer}


@pytest.mark.parametrize(
    ("there", "shown_by"),
    [
        ({"seen": ["board-1"], "seen_in": {"board-1": "game-1"}}, "game-1"),
        ({"seen": ["board-1"], "seen_in": {"board-1": ""}}, True),
        ({"seen": ["board-1"]}, True),
        ({"results": [result(2, board="board-1")]}, True),
        ({}, "game-1"),
    ],
)
def test_a_board_keeps_its_game_only_while_nothing_else_has_shown_it(there, shown_by):
    assert merged(game("left"), there).seen == merged(there, game("left")).seen == {"board-1": shown_by}


@pytest.mark.parametrize("order", [*permutations([result(1, "left"), result(2, "left")])])
def test_a_slot_goes_to_the_game_that_was_left_last(order):
    assert merged(*({"results": [each]} for each in order)).slots["beginner"]["id"] == "game-2"


def test_only_the_latest_studies_of_both_sides_are_kept():
    stores = merged(
        studies(range(1, 160, 2)), studies(range(0, 160, 2)), {"training": [TRAINING["lesson"] | {"at": 1}]}
    )
    assert sorted(each["at"] for each in stores.training.values()) == [1, *range(160 - KEPT_STUDIES, 160)]


@pytest.mark.parametrize(("kind", "is_told"), [("lesson", True), ("study", False)])
def test_a_study_is_not_reported_as_training(kind, is_told):
    assert merged().merge(EMPTY | {"training": [TRAINING[kind]]})["news"]["has_training"] == is_told


@pytest.mark.parametrize(
    ("news", "fate", "reopened", "ending"),
    [
        ({}, "behind", None, "Games added: 2. Already here: 3."),
        ({}, "loaded", "a", "Games added: 1. Already here: 4. Its game in progress is on the board."),
        ({}, "busy", None, "finish yours and import it again."),
        ({"ended_twice": 2}, None, None, "both browsers: 2. The first end counts, and the other is practice."),
        ({"imported": 7}, None, None, "Imported games added: 7."),
        ({"has_training": True}, None, None, "Its lessons, drills and puzzles are added to yours."),
    ],
)
def test_the_report_says_what_was_done(news, fate, reopened, ending):
    news = {"added": ["a", "b"], "total": 5, "ended_twice": 0, "has_training": False, "imported": 0} | news
    assert english(Page().ask("report_import", news=news, fate=fate, reopened=reopened)).endswith(ending)
