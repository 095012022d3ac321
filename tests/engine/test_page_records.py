import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.page import Engine
from minesweeper.page.summaries import whole_percent
from tests.support.games import result
from tests.support.protocol import Page

QUESTIONS = {
    "add_results": {"records": [result(9)]},
    "count_results": {},
    "history": {"level": "", "kind": "", "page": 0},
    "history_csv": {"level": "", "kind": ""},
    "charts": {"row": "beginner"},
    "calendar": {"months_back": 0},
}


def test_stored_stats_are_used_only_while_they_add_up():
    page = Page(forgetful=True)
    stored = page.ask("update_stats", stored=None, since=[result(1)], count=1)["to_store"]
    row = page.ask("update_stats", stored=stored, since=[result(2, "lost")], count=2)["rows"][0]
    assert (row["played"], row["win_percent"]) == (2, 50)
    assert page.ask("update_stats", stored=stored, since=[], count=2) is None
    assert page.ask("update_stats", stored=stored | {"rows": {"beginner": 5}}, since=[], count=1) is None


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
    _, stats = Page().load([result(1), result(2, kind="deep")])
    assert (stats["rows"][0]["played"], stats["newer"], stats["to_store"]) == (1, 1, None)
