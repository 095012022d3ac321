"""What games and training records add up to."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Action, Game, Move, generate, parse_link
from minesweeper.learn.progress import TrainingProgress
from minesweeper.learn.setups import Setup
from minesweeper.learn.study import study
from minesweeper.records.training import STUDY_PREFIX, TRAINING, read_training
from minesweeper.records.tries import Try
from minesweeper.support.errors import NewerFormatError
from minesweeper.support.jobs import finish
from tests.support.arguments import decided
from tests.support.backups import merged
from tests.support.games import KNOWN, fixture, play, result, started
from tests.support.protocol import Page, english
from tests.support.tasks import Trainee

OPEN, FLAG, CHORD = Action
RECORDS = fixture("training_v2.json")
LESSON, DRILL, RUSH, STUDY, TRIED = RECORDS
MISTAKE = TRIED["deed"]["mistake"]
NO_MISTAKES = "Mistakes from your own games will come here, as drills."
FIRST_DAY = date(2026, 12, 1)


def studied(game, **how):
    return finish(study(Try("id", parse_link("beginner/K3F9Q"), game, **how)))


def causes(deed):
    return [(mistake["cause"], mistake["pattern"]) for mistake in deed["mistakes"]]


def record(like, number, days=0, **deed):
    day = (FIRST_DAY + timedelta(days)).isoformat()
    prefix = STUDY_PREFIX if like is STUDY else ""
    return like | {"id": f"{prefix}id-{number}", "at": number + 1, "day": day, "deed": like["deed"] | deed}


def opened(records, days=0, page="training"):
    trainee = Trainee(records)
    trainee.page.today = (FIRST_DAY + timedelta(days)).isoformat()
    return trainee.open(page)


def mistakes_note(records, days=0):
    shown = opened(records, days).shown
    return english(shown["mistakes"] or shown["cards"][2]["figure"])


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
    records, day = [record(STUDY, 0)], 0
    for wait in (1, 3, 7, 21):
        assert mistakes_note(records, day) == "1 mistake to drill"
        records.append(record(TRIED, len(records), day))
        assert mistakes_note(records, day).startswith(f"A mistake from your games comes back in {wait} day")
        day += wait
        assert mistakes_note(records, day - 1) == "A mistake from your games comes back in 1 day."
    assert mistakes_note([*records, record(TRIED, 9, day)], day + 1000) == NO_MISTAKES


@pytest.mark.parametrize(
    ("day", "answer", "wait"), [(4, {}, 7), (4, {"time": 20_001}, 3), (4, {"right": False}, 1), (2, {}, 2)]
)
def test_only_an_easy_answer_in_its_time_lengthens_the_interval(day, answer, wait):
    records = [record(TRIED, 0), record(TRIED, 1, 1), record(TRIED, 2, day, **answer)]
    assert mistakes_note(records, day).startswith(f"A mistake from your games comes back in {wait} day")


def test_a_mistake_turns_each_time():
    tries = [record(TRIED, number, right=False) for number in range(1, 5)]
    rows = [opened([record(STUDY, 0), *tries[:count]], 5, "mistakes").attempt.setup.rows for count in range(5)]
    assert (rows[0], len(set(rows))) == (MISTAKE["rows"], 5)


def test_a_mistake_that_is_never_drilled_lapses_after_ten_more_games():
    games = [record(STUDY, 0), *(record(STUDY, number, mistakes=[]) for number in range(1, 11))]
    assert [mistakes_note(games[:count]) for count in (10, 11)] == ["1 mistake to drill", NO_MISTAKES]


def advice(records):
    return english(opened(records).shown["advice"]["text"])


def test_advice_waits_for_five_games_with_figures():
    games = [record(STUDY, number) for number in range(5)]
    assert opened([*games[:4], record(STUDY, 9, patterns={})]).shown["advice"] is None
    assert advice(games) == "Drill next: 1-1. You missed it 5 times in your latest games."
    assert opened(games).press("Its lesson").title == "The 1-1 pattern"


def test_advice_names_a_pattern_that_is_slow_even_if_it_is_never_wrong():
    slow = {"mine": {"right": 40, "wrong": 0, "time": 40_000}, "1-2": {"right": 2, "wrong": 0, "time": 9000}}
    assert advice([record(STUDY, number, patterns=slow) for number in range(5)]) == (
        "Drill next: 1-2. In your latest games it took 4.5 s a move, and a single number took 1.0 s."
    )


@pytest.mark.parametrize(
    "other",
    [
        {"satisfied": {"right": 1592, "wrong": 0, "time": 1592 * 700}},
        {"1-2": {"right": 1592, "wrong": 0, "time": 1592 * 700}},
        {"satisfied": {"right": 1592, "wrong": 1, "time": 1592 * 500}},
        {"chain": {"right": 1, "wrong": 0, "time": 60_000}},
    ],
)
def test_no_pattern_is_advised_for_being_common_or_for_one_slip(other):
    usual = {"mine": {"right": 100, "wrong": 0, "time": 50_000}}
    games = [record(STUDY, number, patterns=usual | (other if number == 4 else {})) for number in range(5)]
    assert opened(games).shown["advice"] is None


def skills(rows):
    return {
        english(row["title"]): row["skill"] and [english(row["skill"][part]) for part in ("figures", "count")]
        for row in rows
    }


def test_the_patterns_of_a_level_add_up_its_own_games():
    page = Page().store("results", [*map(result, range(5)), result(5, kind="classic")])
    page.store("training", [STUDY | {"id": f"study game-{number}"} for number in range(7)])
    beginner, classic, expert = (
        skills(page.ask("patterns_in_games", row=row)) for row in ("beginner", "beginner/classic", "expert")
    )
    assert beginner == {
        "A satisfied number": ["100% right · 1.3 s", "45 times"],
        "1-1": ["50% right · 4.1 s", "10 times"],
    }
    assert (classic["1-1"], expert) == (["50% right · 4.1 s", "2 times"], {})


def test_the_patterns_in_puzzles_add_up_the_drills():
    drills = [record(DRILL, 1), record(DRILL, 2, name="AAAAA", right=False), record(STUDY, 3)]
    found = skills(opened(drills).shown["patterns"])
    assert (found.pop("1-2-1"), set(found.values())) == (["50% right · 8.2 s", "2 times"], {None})


@given(st.permutations([*RECORDS, record(DRILL, 1, name="AAAAA", right=False), record(RUSH, 2, score=30)]))
def test_records_add_up_the_same_in_any_order_and_a_drill_counts_once(records):
    again = DRILL | {"id": "again", "at": DRILL["at"] + 1, "deed": DRILL["deed"] | {"right": False}}
    found = opened([again, *records]).shown
    assert found == opened(sorted(records, key=lambda each: each["id"])).shown
    assert english(found["cards"][1]["figure"]) == "Best score 30"


def test_the_misses_of_every_rush_are_unrated_and_the_last_rush_is_kept():
    found = TrainingProgress()
    found.add([DRILL, record(RUSH, 1, missed=["CCCCC"]), RUSH])
    rated = [*filter(found.is_rated, ("AAAAA", "BBBBB", "CCCCC", "DDDDD", "K3F9Q"))]
    assert (rated, found.last_rush) == (["DDDDD"], RUSH["deed"])


def test_a_mistake_from_before_they_were_true_to_the_game_opens_as_a_plain_drill():
    trainee = opened(fixture("training_v1.json")[:4], page="mistakes")
    assert (trainee.title, trainee.picture, trainee.shown["is_solved"]) == ("Drills", "#####1112#0001#", False)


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
NEWER = [LESSON | {"format": 4}, LESSON | {"deed": {"kind": "exam"}}]


def test_damaged_and_newer_records_are_told_apart_and_spoil_nothing():
    odd = [each | {"id": f"{each['id']} odd {number}"} for number, each in enumerate([*DAMAGED, *NEWER])]
    found = opened([*odd, *RECORDS])
    assert (found.shown | {"notes": []}, len(found.page.damaged)) == (opened(RECORDS).shown, len(DAMAGED))
    assert [english(note["text"]) for note in found.shown["notes"]] == [
        "Training records that need a newer release: 2."
    ]
    with pytest.raises(NewerFormatError):
        read_training(NEWER[1])


def test_a_backup_carries_training_and_names_a_damaged_record():
    records = RECORDS + [each | {"id": f"newer-{index}"} for index, each in enumerate(NEWER)]
    assert [*merged({"training": records}).training.values()] == records
    with pytest.raises(AssertionError, match=r'Training record 6 in the backup is damaged\. It has no valid "day"'):
        merged({"training": RECORDS + DAMAGED})
    with pytest.raises(AssertionError, match='"training"'):
        merged({"training": 5})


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
    assert ("A needless guess, with a" in english(update["announcement"])) == is_on
