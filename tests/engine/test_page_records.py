"""The stats, and what the Stats dialog says and offers."""

from operator import itemgetter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.page import Engine
from minesweeper.page.summaries import whole_percent
from tests.support.games import fixture, result
from tests.support.protocol import Page, english

STATS, BACKUP = fixture("stats_v1.json"), fixture("backup_v1.json")


def holding(results):
    return Page().store("results", results)


def first_row(page, opening="1"):
    table = page.ask("stats_table", opening=opening)
    return {english(heading): english(each) for heading, each in zip(table["headings"], table["rows"][0], strict=True)}


def history(page, opening="1", level="", kind="", number=0):
    return page.ask("history_page", opening=opening, level=level, kind=kind, page=number)


def test_the_table_has_a_figure_in_each_column():
    page = holding([result(1, time=1000), result(2, time=2000), result(3, "lost")])
    assert first_row(page) == {
        "Level": "Beginner",
        "Played": "3",
        "Won": "67%",
        "Streak": "0",
        "Best streak": "2",
        "Best time": "1.000 s",
        "Average": "1.500 s",
    }
    assert [*first_row(Page()).values()] == ["Beginner", "0", "–", "0", "0", "–", "–"]


def test_stored_stats_are_brought_up_to_date_without_reading_every_result():
    page = holding([result(1)])
    page.ask("stats")
    page.store("results", [result(2, "lost")]).ask("stats")
    assert (page.stats["count"], "results" in page.lookups) == (2, False)


def test_stored_stats_that_do_not_add_up_are_counted_again():
    page = holding([result(2)])
    page.ask("stats")
    assert first_row(page.store("results", [result(1)]))["Played"] == "2"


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
    for stats, is_counted_again in ((STATS, False), (STATS | damage, True)):
        page = holding(result(n, ended=n + 1) for n in range(STATS["count"]))
        page.stats = stats
        page.ask("stats")
        assert ("results" in page.lookups) == is_counted_again


def test_a_damaged_result_is_set_aside_from_any_batch():
    damaged = [result(1, time="soon"), result(99, time="soon")]
    page = holding([*map(result, range(250)), *damaged])
    assert (first_row(page)["Played"], page.damaged) == ("248", damaged)


def test_stats_that_leave_out_newer_results_say_so_and_are_not_stored():
    page = holding([result(1), result(2, kind="fiendish")])
    note = english(page.ask("stats_table", opening="1")["notes"][-1])
    assert (first_row(page)["Played"], note, page.stats) == ("1", "Results that need a newer release: 1.", None)


@given(st.lists(st.tuples(st.integers(0, 12), st.sampled_from(["won", "lost"]), st.booleans()), max_size=40), st.data())
def test_the_ten_best_are_the_quickest_wins_that_count_however_they_were_added_up(games, data):
    results = [result(n, outcome, time=time, assisted=hinted) for n, (time, outcome, hinted) in enumerate(games)]
    page = Page()
    page.stats_of(results[: data.draw(st.integers(0, len(results)))])
    row = page.store("results", results).ask("stats")["rows"][0]
    wins = [each for each in results if each["outcome"] == "won" and each["time"] and not each["assisted"]]
    assert [each["id"] for each in row["best"]] == [each["id"] for each in sorted(wins, key=itemgetter("time"))[:10]]


@given(st.lists(st.sampled_from(["expert", "9x9x11"]), min_size=1, max_size=50), st.data())
def test_the_stats_bring_historys_first_page_however_they_were_added_up(levels, data):
    results, page = [result(n, level=level) for n, level in enumerate(levels)], Page()
    page.stats_of(results[: data.draw(st.integers(0, len(results)))])
    first = history(page.store("results", results))
    assert "results" not in page.lookups
    assert first["games"] == history(page, kind="no-guess")["games"]
    assert [level for level, _ in first["levels"]["options"]] == ["", *sorted(set(levels))]


@pytest.mark.parametrize(("won", "percent"), [(0, "0%"), (1, "1%"), (249, "99%"), (250, "100%")])
def test_a_win_rate_is_100_only_with_no_loss_and_0_only_with_no_win(won, percent):
    assert first_row(holding(result(n, "won" if n < won else "lost") for n in range(250)))["Won"] == percent


@given(st.integers(0, 3000), st.integers(1, 2000))
def test_a_whole_percent_is_near_and_never_rounds_to_none_or_all(part, whole):
    percent = whole_percent(part, whole)
    assert abs(percent - 100 * part / whole) < 1
    assert (percent == 0, percent == 100) == (part == 0, part == whole)


def test_results_are_read_once_for_each_opening_of_the_dialog_and_again_by_a_new_worker():
    page = holding([result(1)])
    for _ in range(2):
        page.ask("charts", opening="1", row=None)
    assert page.lookups.count("results") == 1
    assert len(history(page.store("results", [result(2)]), "2", "beginner")["games"]) == 2
    page.engine = Engine()
    assert len(history(page, "2", "beginner")["games"]) == 2


@pytest.mark.parametrize(
    ("game", "figures", "actions", "has_note"),
    [
        (result(1), "20.000 s · 3BV 10 · 0.50 3BV/s", "replay proof retry race share", False),
        (result(1, "lost", kind="classic"), "20.000 s · 3BV 4 of 10", "replay retry share", False),
        (result(1, "left"), "20.000 s · 3BV 4 of 10", "carry_on replay proof retry share", True),
        (result(1, "left", practice=True), "20.000 s · 3BV 4 of 10", "carry_on replay proof retry share", False),
    ],
)
def test_what_a_game_in_the_history_says_and_offers_follows_from_its_result(game, figures, actions, has_note):
    [found] = history(holding([game]))["games"]
    assert [button["action"] for button in found["buttons"]] == actions.split()
    assert (english(found["figures"]), bool(found["note"])) == (figures, has_note)


def test_a_best_time_has_a_replay_and_clicks_only_if_its_save_can_be_read():
    page = holding(map(result, range(3))).store("games", [BACKUP["games"][0] | {"id": "game-0"}, {"id": "game-1"}])
    found = page.ask("best_times", opening="1", row="no such row")
    assert [(len(each["buttons"]), bool(each["clicks"])) for each in found["games"]] == [
        (1, True),
        (0, False),
        (0, False),
    ]


def test_the_charts_open_on_the_row_with_most_wins_and_sum_it_up():
    page = holding([result(0), result(1, level="expert", time=10_000), result(2, level="expert", time=5000)])
    found = page.ask("charts", opening="1", row=None)
    assert [english(each["summary"]) for each in (*found["trends"], found["histogram"])] == [
        "2 wins. The first took 10.000 s and the best 5.000 s; the last 2 averaged 7.5 s.",
        "The first win scored 1.00 3BV/s and the best 2.00; the last 2 averaged 1.50.",
        "The median is 7.5 s. Wins: 1 from 5 to 6 s, 1 from 10 to 11 s.",
    ]
