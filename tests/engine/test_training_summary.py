"""The stored summary of the training is only a cache. It must always say what counting every record says."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.learn.progress import TrainingProgress
from minesweeper.learn.summary import read_summary
from tests.support.games import fixture
from tests.support.protocol import Page, english
from tests.support.tasks import Trainee

RECORDS = fixture("training_v2.json")
LESSON, DRILL, RUSH, STUDY, TRIED = RECORDS
SUMMARY = fixture("progress_v1.json")

names = st.sampled_from(["AAAAA", "BBBBB", "CCCCC", "K3F9Q"])


def deeds_like(record, **fields):
    return st.fixed_dictionaries(fields).map(lambda changes: record["deed"] | changes)


deeds = st.one_of(
    deeds_like(LESSON, lesson=st.sampled_from(["flags", "1-1"])),
    deeds_like(DRILL, name=names, right=st.booleans(), pattern=st.sampled_from(["1-1", "chain"])),
    deeds_like(RUSH, score=st.integers(0, 30), missed=st.lists(names, max_size=2)),
    deeds_like(TRIED, right=st.booleans(), time=st.sampled_from([5000, 30_000])),
    deeds_like(STUDY),
)


def record(number, at, deed, day=1):
    name = f"study {number}" if deed["kind"] == "study" else f"id-{number}"
    return LESSON | {"id": name, "at": at, "day": f"2026-12-{day:02}", "deed": deed}


def puzzles(page):
    return Trainee(page.stored["training"].values(), page=page).open("training").shown


def counted_afresh(page):
    return puzzles(Page().store("training", page.stored["training"].values()))


def summed_up(records):
    page = Page().store("training", records)
    page.ask("count_training")
    page.lookups.clear()
    return page


@given(st.lists(st.tuples(deeds, st.integers(0, 3), st.sampled_from([0, 0, 0, 1, 5]), st.booleans()), max_size=20))
def test_the_summary_is_a_full_count_whenever_records_come_and_it_is_read(events):
    """Time mostly runs forward, but a record may be as old as the one before it, or older."""
    page, records = Page(), []
    for number, (deed, days, age, is_read) in enumerate(events):
        records.append(record(number, 10 + number - age, deed, day=1 + number + days))
        page.store("training", records[-1:])
        if is_read:
            assert puzzles(page) == counted_afresh(page)
    page.ask("count_training")
    whole = TrainingProgress()
    whole.add(records)
    assert (read_summary(page.progress) if page.progress else TrainingProgress()) == whole


def test_the_first_format_of_the_summary_matches_its_records():
    assert read_summary(SUMMARY) == read_summary(summed_up(RECORDS).progress)


@pytest.mark.parametrize(
    "damage",
    [{"fields": SUMMARY["fields"].replace("17", "71")}, {"fields": None}, {"check": 1}, {"count": 3}, {"format": 99}],
)
def test_a_summary_that_is_damaged_or_newer_is_counted_again(damage):
    for summary, is_counted_again in ((SUMMARY, False), (SUMMARY | damage, True)):
        page = Page().store("training", RECORDS)
        page.progress = summary
        page.ask("count_training")
        assert ("training" in page.lookups, puzzles(page)) == (is_counted_again, counted_afresh(page))


def test_a_summary_that_leaves_out_a_newer_record_is_not_stored():
    page = summed_up([DRILL])
    before = page.progress
    page.store("training", [RUSH, TRIED | {"format": 99}])
    assert [english(note["text"]) for note in puzzles(page)["notes"]] == [
        "Training records that need a newer release: 1."
    ]
    assert (puzzles(page), page.progress) == (counted_afresh(page), before)


def test_a_damaged_record_after_the_summary_is_set_aside():
    page, damaged = summed_up([DRILL]), TRIED | {"day": "soon"}
    puzzles(page.store("training", [RUSH, damaged]))
    assert (page.damaged, page.progress["count"]) == ([damaged], 2)


@pytest.mark.parametrize("clock", [0, -60_000], ids=["in time", "after the clock has gone back"])
def test_a_rush_that_was_summed_up_halfway_counts_with_its_last_score(clock):
    page = summed_up([])
    trainee = Trainee([LESSON | {"at": page.wall - 1}], page=page)
    page.wall += clock
    trainee.open("rush").press("Start").solve().send("next_task")
    page.ask("count_training")  # Another tab does this when it hears of a record.
    assert trainee.solve().open("rush").texts[1:] == ["Best score 2", "Your last rush: 2"]


@pytest.mark.parametrize("page_name", ["training", "course", "rush", "drills"])
def test_many_records_take_no_more_lookups_than_a_few(page_name):
    def lookups(count):
        records = [record(number, number + 1, DRILL["deed"] | {"name": f"{number:05}"}) for number in range(count)]
        page = summed_up(records)
        Trainee([*records, RUSH], page=page).open(page_name)
        return page.lookups

    assert lookups(1000) == lookups(5)
