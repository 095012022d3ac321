"""The stats, and what a level's page says."""

from operator import itemgetter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.page import Engine
from minesweeper.page.summaries import whole_percent
from minesweeper.records.stats import Stats, row_key
from tests.support.games import daily_result, fixture, result
from tests.support.protocol import Page, english

STATS, BACKUP = fixture("stats_with_loss_v1.json"), fixture("backup_v1.json")


def holding(results):
    return Page().store("results", results)


def level(page, text=""):
    return page.ask("level_stats", text=text)


def figures(page, text=""):
    return {english(name): english(value) for name, value in level(page, text)["figures"]}


def history(page, row="beginner", number=0, with_restarts=False):
    return page.ask("history_page", row=row, page=number, with_restarts=with_restarts)


def numbers(games):
    return [int(game["id"].removeprefix("game-")) for game in games]


def restart(number):
    return result(number, "left", clicks=1, time=0)


def test_a_level_has_its_figures():
    page = holding([result(1, time=1000), result(2, time=2000), result(3, "lost")])
    assert figures(page) == {
        "Played": "3",
        "Won": "67%",
        "Streak": "0",
        "Best streak": "2",
        "Best time": "1.000 s",
        "Average": "1.500 s",
    }


def test_a_figure_that_has_nothing_to_tell_is_left_out():
    assert figures(holding([result(1, "lost")])) == {"Played": "1", "Won": "0%"}
    assert [*figures(holding([result(1, time=0)]))] == ["Played", "Won", "Streak", "Best streak"]
    assert figures(holding([result(1)]), "expert") == {}


def test_with_no_games_there_is_no_level_to_show_unless_one_is_asked_for():
    assert not any(level(Page()).values())
    assert [key for key, _ in level(Page(), "huge")["rows"]] == ["daily", "huge"]


@pytest.mark.parametrize(
    ("levels", "usual"),
    [(["huge", "huge", "expert"], "huge"), (["huge", "expert"], "expert"), (["huge"] * 30 + ["expert"] * 11, "expert")],
)
def test_stats_open_on_the_level_that_was_played_most_of_late(levels, usual):
    assert level(holding(result(n, level=each) for n, each in enumerate(levels)))["row"] == usual


def test_a_level_with_only_practice_or_restarts_still_has_its_page():
    found = level(holding([result(1, level="huge", practice=True)]))
    assert (found["row"], found["figures"], found["best"], numbers(found["recent"])) == ("huge", [], [], [1])
    assert [key for key, _ in found["rows"]] == ["huge", "daily"]
    assert level(holding([restart(1)]))["row"] == "beginner"


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Expert/Deep/", "expert/deep"),
        ("30x16x99", "expert"),
        ("9x9x20/classic%29.", "9x9x20/classic"),
        ("%20daily", "daily"),
    ],
)
def test_an_address_names_a_level_as_people_type_it(text, row):
    assert level(holding([result(1)]), text)["row"] == row


@pytest.mark.parametrize("text", ["master", "expert/hard", "5x5x99", "daily/classic"])
def test_an_address_that_names_no_level_is_refused(text):
    assert Page().refusal("level_stats", text=text) == ("LinkError", f'There is no level called "{text}".')


def test_the_last_loss_is_the_latest_on_any_level():
    page = holding([result(1), result(2, "left")])
    assert level(page)["last_loss"] is None
    page.store("results", [result(3, "lost"), result(4, "lost", level="huge"), *map(result, range(5, 30))])
    assert level(page, "beginner")["last_loss"] == page.ask("stats")["last_loss"] == "game-4"


def test_stored_stats_are_brought_up_to_date_without_reading_every_result():
    page = holding([result(1)])
    page.ask("stats")
    page.store("results", [result(2, "lost")]).ask("stats")
    assert (page.stats["count"], "results" in page.lookups) == (2, False)


def test_stored_stats_that_do_not_add_up_are_counted_again():
    page = holding([result(2)])
    page.ask("stats")
    assert figures(page.store("results", [result(1)]))["Played"] == "2"


@pytest.mark.parametrize(
    "damage",
    [
        {"rows": {"beginner": 5}},
        {"rows": {"beginner": {"played": 1}}},  # So a new figure is counted, with no migration.
        {"rows": {"beginner": STATS["rows"]["beginner"] | {"best": [5]}}},
        {"days": {"2026-12-24": {"standing": "?", "id": "", "outcome": "won", "practice": False}}},
        {"days": {"soon": {}}},
        {"latest": [5]},
        {"last_loss": 5},
    ],
)
def test_damaged_stats_are_counted_again(damage):
    for stats, is_counted_again in ((STATS, False), (STATS | damage, True)):
        page = holding(result(n, ended=n + 1) for n in range(STATS["count"]))
        page.stats = stats
        page.ask("stats")
        assert ("results" in page.lookups) == is_counted_again


def test_stats_from_before_the_last_loss_was_kept_are_counted_again():
    page = holding(BACKUP["results"])
    page.stats = fixture("stats_v1.json")
    page.ask("stats")
    assert Stats.read(page.stats) == Stats.read(STATS)


def test_a_damaged_result_is_set_aside_from_any_batch():
    damaged = [result(1, time="soon"), result(99, time="soon")]
    page = holding([*map(result, range(250)), *damaged])
    assert (figures(page)["Played"], page.damaged) == ("248", damaged)


def test_stats_that_leave_out_newer_results_say_so_and_are_not_stored():
    page = holding([result(1), result(2, kind="fiendish")])
    note = english(level(page)["notes"][-1])
    assert (figures(page)["Played"], note, page.stats) == ("1", "Results that need a newer release: 1.", None)


@given(st.lists(st.tuples(st.integers(0, 12), st.sampled_from(["won", "lost"]), st.booleans()), max_size=40), st.data())
def test_the_ten_best_are_the_quickest_wins_that_count_however_they_were_added_up(games, data):
    results = [result(n, outcome, time=time, assisted=hinted) for n, (time, outcome, hinted) in enumerate(games)]
    page = Page()
    page.stats_of(results[: data.draw(st.integers(0, len(results)))])
    best = level(page.store("results", results), "beginner")["best"]
    wins = [each for each in results if each["outcome"] == "won" and each["time"] and not each["assisted"]]
    assert [each["id"] for each in best] == [each["id"] for each in sorted(wins, key=itemgetter("time"))[:10]]


@given(st.lists(st.tuples(st.sampled_from(["expert", "9x9x11"]), st.booleans()), min_size=1, max_size=50), st.data())
def test_the_stats_bring_the_top_of_the_history_however_they_were_added_up(games, data):
    results = [(result if is_real else restart)(n) | {"level": name} for n, (name, is_real) in enumerate(games)]
    page = Page()
    page.stats_of(results[: data.draw(st.integers(0, len(results)))])
    found = level(page.store("results", results), "expert")
    assert "results" not in page.lookups
    latest = [name for name, is_real in games if is_real][-20:]
    assert found["recent"] == history(page, "expert")["games"][: latest.count("expert")]
    assert {key for key, _ in found["rows"]} == {"expert", "daily", *(name for name, _ in games)}


def test_the_history_folds_restarts_away_but_they_count_as_played():
    page = holding([result(1, "left"), restart(2), result(3, "lost", clicks=1), restart(4)])
    folded, whole = history(page), history(page, with_restarts=True)
    assert (numbers(folded["games"]), numbers(whole["games"]), figures(page)["Played"]) == ([3, 1], [4, 3, 2, 1], "4")
    assert english(folded["restarts"]) == english(whole["restarts"]) == "Show 2 restarts after one click"


def test_the_history_has_pages_only_once_it_needs_them():
    page = holding(map(result, range(20)))
    assert itemgetter("pages", "status", "restarts")(history(page)) == (1, None, None)
    last = history(page.store("results", [result(20), restart(21)]), number=7)
    assert (numbers(last["games"]), last["page"], english(last["status"])) == ([0], 1, "Page 2 of 2. Games: 21")


@pytest.mark.parametrize(("won", "percent"), [(0, "0%"), (1, "1%"), (249, "99%"), (250, "100%")])
def test_a_win_rate_is_100_only_with_no_loss_and_0_only_with_no_win(won, percent):
    assert figures(holding(result(n, "won" if n < won else "lost") for n in range(250)))["Won"] == percent


@given(st.integers(0, 3000), st.integers(1, 2000))
def test_a_whole_percent_is_near_and_never_rounds_to_none_or_all(part, whole):
    percent = whole_percent(part, whole)
    assert abs(percent - 100 * part / whole) < 1
    assert (percent == 0, percent == 100) == (part == 0, part == whole)


def test_a_worker_reads_every_result_once_and_then_only_the_later_ones():
    page = holding([result(1)])
    page.ask("charts", row="beginner")
    assert numbers(history(page.store("results", [result(2), result(3)]))["games"]) == [3, 2, 1]
    assert page.lookups.count("results") == 1
    page.engine = Engine()
    assert numbers(history(page)["games"]) == [3, 2, 1]


@pytest.mark.parametrize(
    "now",
    [
        pytest.param([1, 2, 3], id="an import of an older game"),
        pytest.param([], id="a reset"),
        pytest.param([4, 5], id="a reset and as many new games"),
        pytest.param([1, 3], id="a reset and an import of as many"),
        pytest.param([2, 4], id="a left game carried on and ended"),
    ],
)
def test_the_workers_results_are_dropped_once_the_stored_ones_differ(now):
    page = holding([result(2), result(3)])
    history(page)
    page.stats_of(map(result, now))
    assert numbers(history(page)["games"]) == now[::-1]


@pytest.mark.parametrize(
    ("game", "said", "has_note"),
    [
        (result(1, link="beginner/K3F9Q"), "Won|20.000 s|3BV 10 · 0.50 3BV/s · Game #K3F9Q", False),
        (result(1, "lost", kind="classic", assisted=True), "Lost|20.000 s · Assisted|3BV 4 of 10", False),
        (daily_result(1, "left"), "Left|20.000 s|3BV 4 of 10 · Daily 2026-12-01", True),
        (result(1, "left", kind="classic", practice=True), "Left|20.000 s · Practice|3BV 4 of 10", False),
    ],
)
def test_what_a_game_in_the_history_says_follows_from_its_result(game, said, has_note):
    [found] = history(holding([game]), row_key(game["level"], game["kind"]))["games"]
    assert [english(found[part]) for part in ("outcome_label", "title", "figures")] == said.split("|")
    assert (found["outcome"], bool(found["note"])) == (game["outcome"], has_note)


def test_a_best_time_has_clicks_only_if_its_save_can_be_read():
    page = holding(map(result, range(3))).store("games", [BACKUP["games"][0] | {"id": "game-0"}, {"id": "game-1"}])
    assert [bool(each["note"]) for each in level(page)["best"]] == [True, False, False]


def test_the_charts_need_two_games_on_their_level_and_sum_them_up():
    page = holding([result(0), result(1, level="expert", time=10_000), result(2, level="expert", time=5000)])
    assert page.ask("charts", row="beginner") is None
    found = page.ask("charts", row="expert")
    assert [english(each["summary"]) for each in (*found["trends"], found["histogram"])] == [
        "Wins: 2. Losses: 0. The last 2 averaged 1.50 3BV/s.",
        "The last 2 averaged 50%.",
        "2 wins. The first took 10.000 s and the best 5.000 s; the last 2 averaged 7.5 s.",
        "The median is 7.5 s. Wins: 1 from 5 to 6 s, 1 from 10 to 11 s.",
    ]
