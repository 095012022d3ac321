"""What games and training records add up to."""

import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Action, Game, Move, generate, parse_link
from minesweeper.learn.setups import Setup
from minesweeper.learn.study import study
from minesweeper.records.training import TRAINING, read_training
from minesweeper.records.tries import Try
from minesweeper.support.errors import NewerFormatError, RecordError
from minesweeper.support.jobs import finish
from tests.support.arguments import decided
from tests.support.backups import BACKUP, read_backup
from tests.support.games import KNOWN, fixture, play, started
from tests.support.protocol import Page, english

OPEN, FLAG, CHORD = Action
RECORDS = fixture("training_v2.json")
LESSON, DRILL, RUSH, STUDY, TRIED = RECORDS
MISTAKE = TRIED["deed"]["mistake"]
FIRST_DAY = date(2026, 12, 1)


def studied(game, **how):
    return finish(study(Try("id", parse_link("beginner/K3F9Q"), game, **how)))


def causes(deed):
    return [(mistake["cause"], mistake["pattern"]) for mistake in deed["mistakes"]]


def record(like, number, days=0, **deed):
    day = (FIRST_DAY + timedelta(days)).isoformat()
    return like | {"id": f"id-{number}", "at": number + 1, "day": day, "deed": like["deed"] | deed}


def standing(records, days=0):
    page = Page()
    page.today = (FIRST_DAY + timedelta(days)).isoformat()
    return page.ask("standing", records=records)


def test_a_loss_a_lucky_guess_and_a_long_wait_each_become_a_drill():
    game = started(KNOWN)
    for action, cell, wait in ((FLAG, 38, 500), (FLAG, 52, 9000), (OPEN, 29, 600), (OPEN, 4, 700), (OPEN, 37, 800)):
        play(game, action, cell, wait)
    found = studied(game)
    assert [cause for cause, _ in causes(found)] == ["loss", "luck", "wait"]
    assert sum(each["right"] for each in found["patterns"].values()) == 3
    assert sum(each["time"] for each in found["patterns"].values()) == 10_100
    assert sum(each["wrong"] for each in found["patterns"].values()) == 2
    assert studied(game, assisted=True) == found | {"patterns": {}}
    assert studied(game, practice=True) == found | {"patterns": {}, "mistakes": found["mistakes"][:1]}


@pytest.mark.parametrize(
    ("rows", "move", "pattern"),
    [
        ("#*##* ....# ....*", Move(OPEN, 2, 3000), "1-1"),
        ("#**#* ....# ....*", Move(FLAG, 2, 3000), "1-2"),
        ("#*##* ....# F...*", Move(OPEN, 2, 3000), "reduced"),
    ],
)
def test_a_pattern_is_timed_from_the_move_before(rows, move, pattern):
    game = Game(Setup(rows).board, [Move(CHORD, 6)], opened=Setup(rows).cells("."))
    game.play(move)
    assert studied(game)["patterns"] == {pattern: {"right": 1, "wrong": 0, "time": 3000}}


def test_a_chord_on_a_wrong_flag_drills_that_flag():
    game = started(generate("beginner", "K3F9Q"))
    board = game.board
    number, flag = next(
        (cell, near)
        for cell in sorted(game.opened)
        for near in board.neighbours[cell]
        if board.numbers[cell] == 1 and near not in game.opened | board.mines
    )
    play(game, FLAG, flag)
    play(game, CHORD, number)
    [mistake] = studied(game)["mistakes"]
    assert (mistake["cause"], bool(set(mistake["aim"]) - Setup(mistake["rows"]).board.mines)) == ("loss", True)


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_easy():
    records, day, waits = [record(STUDY, 0)], 0, []
    while due := standing(records, day)["due"]:
        assert due == [{"mistake": MISTAKE, "tries": len(waits)}]
        records.append(record(TRIED, len(records), day))
        waits.append(standing(records, day)["days_to_next"])
        assert standing(records, day + (waits[-1] or 1000) - 1)["due"] == []
        day += waits[-1] or 1000
    assert waits == [1, 3, 7, 21, None]


@pytest.mark.parametrize(
    ("day", "answer", "wait"), [(4, {}, 7), (4, {"time": 20_001}, 3), (4, {"right": False}, 1), (2, {}, 2)]
)
def test_only_an_easy_answer_in_its_time_lengthens_the_interval(day, answer, wait):
    records = [record(TRIED, 0), record(TRIED, 1, 1), record(TRIED, 2, day, **answer)]
    assert standing(records, day)["days_to_next"] == wait


def test_a_mistake_turns_each_time_and_lapses_if_it_is_never_practised():
    pictures = [Page().ask("mistake_drill", mistake=MISTAKE, tries=tries)["view"]["task"]["rows"] for tries in range(5)]
    assert (pictures[0], len(set(pictures))) == (MISTAKE["rows"], 5)
    later = [record(STUDY, number, mistakes=[]) for number in range(1, 11)]
    assert [len(standing([record(STUDY, 0), *later[:count]])["due"]) for count in (9, 10)] == [1, 0]


def test_advice_waits_for_five_games_and_then_names_the_costliest_pattern():
    games = [record(STUDY, number) for number in range(5)]
    few, enough = standing([*games[:4], record(STUDY, 9, patterns={})]), standing(games)
    assert (few["weakest"], few["games_lacking"], enough["weakest"], enough["games"]) == (None, 1, "1-1", 5)
    rows = {row["pattern"]: row["in_games"] for row in enough["patterns"]}
    assert (rows["1-1"], rows["chain"]) == ({"met": 10, "percent": 50, "time": 4100}, None)
    slow = {"mine": {"right": 40, "wrong": 0, "time": 40_000}, "1-2": {"right": 2, "wrong": 0, "time": 9000}}
    assert standing([record(STUDY, number, patterns=slow) for number in range(5)])["weakest"] == "1-2"


@given(st.permutations([*RECORDS, record(DRILL, 1, name="AAAAA", right=False), record(RUSH, 2, score=30)]))
def test_records_add_up_the_same_in_any_order_and_a_drill_counts_once(records):
    again = DRILL | {"id": "again", "at": DRILL["at"] + 1, "deed": DRILL["deed"] | {"right": False}}
    found = standing([again, *records])
    assert found == standing(sorted(records, key=lambda each: each["id"]))
    assert (found["drills"], found["best_rush"], found["next_lesson"]["name"]) == (2, 30, "mines")


def test_a_drill_that_was_missed_in_any_rush_is_not_rated_and_the_last_rush_is_shown():
    found = standing([DRILL, record(RUSH, 1, missed=["CCCCC"]), RUSH])
    assert (found["unrated"], found["last_rush"]) == (["AAAAA", "BBBBB", "CCCCC", "K3F9Q"], RUSH["deed"])


def test_a_mistake_from_before_they_were_true_to_the_game_opens_as_a_plain_drill():
    [due] = standing(fixture("training_v1.json")[:4])["due"]
    drill = Page().ask("mistake_drill", **due)
    assert (drill["opening"], drill["view"]["picture"], drill["view"]["is_solved"]) == (None, "#####1112#0001#", False)


def test_each_version_of_a_record_opens():
    for version in range(1, TRAINING.version + 1):
        assert [read_training(each)["id"] for each in fixture(f"training_v{version}.json")] == [
            each["id"] for each in RECORDS
        ]


DAMAGED = [
    LESSON | {"day": "soon"},
    LESSON | {"deed": {"kind": "Lesson!"}},
    record(DRILL, 1, right=1),
    record(RUSH, 2, score=-1),
    record(RUSH, 2, missed=[5]),
    record(TRIED, 3, mistake=MISTAKE | {"aim": [5]}),
    record(TRIED, 3, mistake=MISTAKE | {"place": [[0]]}),
    record(TRIED, 3, mistake=MISTAKE | {"rows": "#* ..."}),
    record(STUDY, 4, mistakes=[None]),
    record(STUDY, 5, patterns={"1-1": {"right": 1}}),
]
NEWER = [LESSON | {"format": 3}, LESSON | {"deed": {"kind": "exam"}}]


def test_damaged_and_newer_records_are_told_apart_and_spoil_nothing():
    found = standing([*DAMAGED, *NEWER, *RECORDS])
    assert found == standing(RECORDS) | {"damaged": list(range(len(DAMAGED))), "newer": 2}
    with pytest.raises(NewerFormatError):
        read_training(NEWER[1])


def test_a_backup_carries_training_and_names_a_damaged_record():
    assert read_backup(json.dumps(BACKUP | {"training": RECORDS + NEWER}), 300)["training"] == RECORDS + NEWER
    with pytest.raises(RecordError, match=r'Training record 6 in the backup is damaged\. It has no valid "day"'):
        read_backup(json.dumps(BACKUP | {"training": RECORDS + DAMAGED}))
    with pytest.raises(RecordError, match='"training"'):
        read_backup(json.dumps(BACKUP | {"training": 5}))


@pytest.mark.parametrize("is_on", [False, True])
def test_a_lucky_guess_is_pointed_out_only_if_asked_and_makes_the_game_assisted(is_on):
    page = Page()
    page.deal()
    view = page.move("main", page.board.start, point_out_luck=is_on)["view"]
    _, safe = decided(view["picture"], 9, 10)
    proved = page.move("main", min(safe), point_out_luck=is_on)
    assert ("luck" in proved, page.view["assisted"]) == (False, False)
    _, safe = decided(page.view["picture"], 9, 10)
    guess = next(
        cell for cell, shown in enumerate(page.view["picture"]) if shown == "#" and cell not in page.board.mines | safe
    )
    update = page.move("main", guess, point_out_luck=is_on)
    assert ("luck" in update, update["save"]["assisted"]) == (is_on, is_on)
    assert ("A lucky guess, with a" in english(update["announcement"])) == is_on
