from operator import itemgetter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.page import Engine
from minesweeper.page.summaries import whole_percent
from tests.support.games import fixture, result
from tests.support.protocol import Page

STATS = fixture("stats_v1.json")
QUESTIONS = {
    "add_results": {"records": [result(9)]},
    "count_results": {},
    "history": {"level": "", "kind": "", "page": 0},
    "history_csv": {"level": "", "kind": ""},
    "charts": {"row": "beginner"},
}


def test_stored_stats_are_used_only_while_they_add_up():
    page = Page(forgetful=True)
    stored = page.ask("update_stats", stored=None, since=[result(1)], count=1)["to_store"]
    row = page.ask("update_stats", stored=stored, since=[result(2, "lost")], count=2)["rows"][0]
    assert (row["played"], row["win_percent"], row["best"][0]["id"]) == (2, 50, "game-1")
    assert page.ask("update_stats", stored=stored, since=[], count=1)["to_store"] is None
    assert page.ask("update_stats", stored=stored, since=[], count=2) is None


@pytest.mark.parametrize(
    "damage",
    [
        {"rows": {"beginner": 5}},
        {"rows": {"beginner": {"played": 1}}},  # So a new figure is counted, with no migration.
        {"rows": {"beginner": STATS["rows"]["beginner"] | {"best": [5]}}},
        {"days": {"2026-12-24": {"standing": "?", "id": "", "outcome": "won", "practice": False}}},
        {"days": {"soon": {}}},
        {"latest": [5]},
        {"levels": ["?"]},
    ],
)
def test_damaged_stats_are_counted_again(damage):
    assert Page().ask("update_stats", stored=STATS, since=[], count=4)
    assert Page().ask("update_stats", stored=STATS | damage, since=[], count=4) is None


@given(st.lists(st.tuples(st.integers(0, 12), st.sampled_from(["won", "lost"]), st.booleans()), max_size=40), st.data())
def test_the_ten_best_are_the_quickest_wins_that_count_however_they_were_added_up(games, data):
    results = [result(n, outcome, time=time, assisted=hinted) for n, (time, outcome, hinted) in enumerate(games)]
    page, split = Page(), data.draw(st.integers(0, len(results)))
    stored = page.load(results[:split])[1]["to_store"]
    row = page.ask("update_stats", stored=stored, since=results[split:], count=len(results))["rows"][0]
    wins = [each for each in results if each["outcome"] == "won" and each["time"] and not each["assisted"]]
    assert [each["id"] for each in row["best"]] == [each["id"] for each in sorted(wins, key=itemgetter("time"))[:10]]


@given(st.lists(st.sampled_from(["expert", "9x9x11"]), max_size=50), st.data())
def test_the_stats_bring_historys_first_page_however_they_were_added_up(levels, data):
    results = [result(n, level=level) for n, level in enumerate(levels)]
    page, split = Page(), data.draw(st.integers(0, len(results)))
    stored = page.load(results[:split])[1]["to_store"]
    stats = page.ask("update_stats", stored=stored, since=results[split:], count=len(results))
    assert stats["latest"] == page.ask("history", load=page.load(results)[0], level="", kind="", page=0)
    assert [level for level, _ in stats["levels"]] == sorted(set(levels))


@pytest.mark.parametrize(("won", "percent"), [(0, 0), (1, 1), (249, 99), (250, 100)])
def test_a_win_rate_is_100_only_with_no_loss_and_0_only_with_no_win(won, percent):
    _, stats = Page().load([result(n, "won" if n < won else "lost") for n in range(250)])
    assert stats["rows"][0]["win_percent"] == percent


@given(st.integers(0, 3000), st.integers(1, 2000))
def test_a_whole_percent_is_near_and_never_rounds_to_none_or_all(part, whole):
    percent = whole_percent(part, whole)
    assert abs(percent - 100 * part / whole) < 1
    assert (percent == 0, percent == 100) == (part == 0, part == whole)


@pytest.mark.parametrize("op", QUESTIONS)
def test_nothing_is_answered_from_results_that_the_worker_lacks(op):
    page = Page()
    earlier, _ = page.load([result(1)])
    load, _ = page.load([result(2)])
    for other in (earlier, load | {"sent": 2}):
        assert page.refusal(op, load=other, **QUESTIONS[op])[0] == "HistoryLostError"
    page.ask(op, load=load, **QUESTIONS[op])
    page.engine = Engine()
    assert page.refusal(op, load=load, **QUESTIONS[op])[0] == "HistoryLostError"


def test_stats_that_leave_out_newer_results_are_not_stored():
    _, stats = Page().load([result(1), result(2, kind="fiendish")])
    assert (stats["rows"][0]["played"], stats["newer"], stats["to_store"]) == (1, 1, None)
