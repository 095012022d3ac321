import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import MinesweeperError
from minesweeper.records.csv_export import csv_text
from minesweeper.records.migrations import sift
from minesweeper.records.progress import efficiencies, rates, spread, times
from minesweeper.records.results import read_result, write_result
from minesweeper.records.saves import check_save, read_save, write_save
from minesweeper.records.stats import Stats
from minesweeper.support.errors import NewerFormatError, RecordError
from tests.support.backups import merged
from tests.support.examples import examples
from tests.support.games import fixture, result
from tests.support.protocol import Page
from tests.support.refusals import unless_refused

SAVE, LAYOUT_SAVE, BACKUP = fixture("save_v1.json"), fixture("save_v2.json"), fixture("backup_v1.json")
junk = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.just([]) | st.just({})


def rows(*results):
    return Stats.of([read_result(each) for each in results]).rows


def test_the_first_save_format_opens_whole():
    played = read_save(SAVE)
    assert (played.game.state, played.link, len(played.game.flags)) == ("playing", "beginner/K3F9Q", 1)
    assert write_save(played, SAVE["elapsed"]) == check_save(SAVE)


def test_the_first_format_of_the_stats_matches_its_results():
    assert Stats.read(fixture("stats_with_loss_v1.json")).rows == rows(*BACKUP["results"])


@pytest.mark.parametrize(
    "change",
    [
        {"mines": "ff"},
        {"mines": None},
        {"start": 500},
        {"moves": "o1@x"},
        {"moves": "o999@0"},
        {"link": "?"},
        {"link": "nonsense"},
        {"id": 5},
    ],
)
def test_a_damaged_save_is_refused(change):
    with pytest.raises(RecordError):
        read_save(SAVE | change)


@settings(max_examples=examples(200))
@given(st.sampled_from([SAVE, LAYOUT_SAVE]), st.sampled_from(sorted(LAYOUT_SAVE)), junk)
def test_any_damage_to_a_save_is_read_or_refused(save, name, value):
    if read := unless_refused(lambda: read_save(save | {name: value}), MinesweeperError):
        assert read_save(write_save(read, 0)).game.picture() == read.game.picture()


@settings(max_examples=examples(200))
@given(st.sampled_from(sorted(result(1))), junk)
def test_a_result_that_passes_its_check_can_be_used(name, value):
    if sound := unless_refused(lambda: read_result(result(1) | {name: value}), MinesweeperError):
        assert csv_text([sound]).count("\r\n") == 2
        assert sum(row.played for row in rows(sound).values()) == (not sound["practice"])


@pytest.mark.parametrize("newer", [{"format": 99}, {"kind": "fiendish"}, {"level": "master"}, {"level": "80x40x600"}])
def test_a_newer_result_is_kept_and_never_called_damaged(newer):
    results = [result(1), result(2, **newer)]
    found = sift([*results, result(3, kind="<b>"), result(4, outcome="drawn"), "junk"], read_result)
    assert (len(found.readable), found.damaged, found.newer) == (1, [2, 3, 4], 1)
    stores = merged({"results": results, "games": [{"format": 99, "id": "game-2"}]})
    assert ([*stores.results.values()], [*stores.games], stores.seen["board-2"]) == (results, ["game-2"], "game-2")


def test_a_game_takes_as_many_moves_as_a_save_can_hold_and_no_more():
    page, flags = Page(), " f0@2000" * (100_000 - SAVE["moves"].count("@") - 1)
    page.resume(SAVE | {"moves": SAVE["moves"] + flags})
    full = page.move("other", 0)["save"]
    check_save(full)
    with pytest.raises(AssertionError, match="100,000 moves, and this one is full"):
        page.move("other", 0)
    for name in ("moves", "rival"):
        with pytest.raises(RecordError, match="more than 100,000 moves"):
            read_save(full | {name: full["moves"] + " f0@99999"})


def test_a_newer_save_is_not_called_damaged():
    for newer in ({"format": 99}, SAVE | {"link": "beginner/K3F9Q/spiral"}, SAVE | {"link": "giant/K3F9Q"}):
        with pytest.raises(NewerFormatError):
            read_save(newer)


def test_a_game_with_no_seed_is_saved_with_its_layout_and_position():
    played = read_save(LAYOUT_SAVE)
    assert (played.recipe, played.practice, played.game.rewound().picture()) == (None, True, "F####1111#00000")
    assert played.game.picture() == "F1###1111#00000"
    assert write_save(played, LAYOUT_SAVE["elapsed"]) == check_save(LAYOUT_SAVE)


@pytest.mark.parametrize(
    "change", [{"width": 10**9}, {"width": 0}, {"height": 1}, {"opened": "1"}, {"flags": "-1"}, {"opened": None}]
)
def test_a_damaged_layout_is_refused(change):
    with pytest.raises(RecordError, match="damaged"):
        read_save(LAYOUT_SAVE | {"layout": LAYOUT_SAVE["layout"] | change})


def test_stats_follow_the_order_of_play():
    outcomes = ["won", "won", "won", "left", "won", "lost", "won"]
    games = [result(n, outcome, time=1000 * (n + 1)) for n, outcome in enumerate(outcomes)]
    row = rows(*reversed(games))["beginner"]
    assert (row.played, row.won, row.streak, row.best_streak) == (7, 5, 1, 3)
    assert (row.best[0]["time"], row.best[0]["id"], row.total_time / row.timed_wins) == (1000, "game-0", 3600)


def test_a_result_is_dated_by_its_clock_and_ordered_by_its_end():
    late = result(2, clock=86_400_000)
    assert sift([result(3, clock="noon")], read_result).damaged == [0]
    assert rows(late, result(1, "lost"))["beginner"].streak == 1
    counted = Stats()
    counted.add([late])
    assert counted.rows["beginner"].best[0]["ended"] == times([late])["ended"][0] == 86_400_000
    assert "1970-01-02T00:00:00Z" in csv_text([late])


@pytest.mark.parametrize("clock", [-(10**12), 0, 10**15])
def test_no_clock_makes_a_result_damaged(clock):
    assert read_result(write_result(read_save(SAVE), ended=clock, elapsed=5, zini=1))["ended"] > 0


def test_practice_assisted_and_first_click_wins():
    games = [result(0), result(1, "lost", practice=True), result(2, assisted=True, time=5), result(3, time=0)]
    row = rows(*games)["beginner"]
    assert (row.played, row.won, row.streak, row.best[0]["time"], row.timed_wins) == (3, 3, 2, 20_000, 1)


def test_rows_are_kept_apart():
    kinds = [result(n, kind=kind) for n, kind in enumerate(["marked", "anywhere", "classic", "daily"])]
    played = {key: row.played for key, row in rows(*kinds, result(5, level="9x9x11")).items()}
    assert played == {"beginner": 2, "beginner/classic": 1, "daily": 1, "9x9x11": 1}


def test_two_devices_first_tries_at_one_board_count_once():
    assert rows(result(1, "lost"), result(2, board="board-1"))["beginner"].won == 0


def test_csv_is_readable_and_holds_no_formula():
    first, second = csv.DictReader(
        csv_text([result(0, link="expert/K3F9Q/5,7"), result(1, link='=A1+"x"')]).splitlines()
    )
    assert (first["link"], first["seconds"], first["bbbv_per_second"]) == ("expert/K3F9Q/5,7", "20.000", "0.500")
    assert (first["ended_utc"], second["link"]) == ("2026-12-23T04:26:40Z", "A1x")


def test_progress_has_a_rolling_average_bests_and_a_spread():
    wins = [result(n, time=time * 1000) for n, time in enumerate([30, 20, 40] + [10] * 10)]
    found = times(wins)
    assert (found["average"][:3], found["average"][-1], found["best"][:4]) == ([30, 25, 30], 10, [30, 20, 20, 10])
    assert rates(wins)["best"][-1] == 1
    counts = spread(found["values"])["counts"]
    assert (sum(counts), counts[0], spread([20])["counts"]) == (13, 10, [1])


def test_a_loss_weighs_in_the_average_as_much_as_it_cleared_and_sets_no_best():
    games = [result(0, "lost", time=2000, clicks=2), result(1, time=18_000), result(2, "lost", time=1000, clicks=2)]
    found = rates(games)
    assert (found["values"], found["best"]) == ([2, 0.556, 4], [None, 0.556, 0.556])
    assert (found["average"], efficiencies(games)["average"][-1]) == ([2, 0.969, 1.642], 116.667)


def test_one_idle_win_weighs_no_more_than_any_other():
    assert rates([result(0, time=5000), result(1, time=5000), result(2, time=1_000_000)])["average"][-1] == 1.337
