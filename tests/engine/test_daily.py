import pytest

from tests.support.games import daily_result, result
from tests.support.protocol import Page


def stats(games, today):
    page = Page()
    page.today = f"2026-12-{today:02}"
    return page.stats_of(games)


def runs(games, today):
    found = stats(games, today)["today"]
    return found["run"], found["best_run"], found["done"]


def test_only_dailies_won_on_their_day_make_a_run():
    games = [*map(daily_result, (1, 2, 3, 5, 7, 8)), daily_result(4, day="2026-12-09"), daily_result(6, assisted=True)]
    assert runs(games, 8) == (2, 3, "won")
    assert runs(games, 9) == (2, 3, None)
    assert runs(games, 10) == (0, 3, None)
    assert runs([*games, daily_result(9, "lost")], 9) == (0, 3, "lost")
    assert runs([*games, daily_result(9, "left")], 9) == (2, 3, None)
    month = Page().store("results", games).ask("calendar", months_back=0)
    assert (len(month["days"]), month["first_column"], month["days"][3]["standing"]) == (31, 1, "won")


@pytest.mark.parametrize(
    ("region", "first", "column"),
    [("DE", 21, 1), ("CN", 21, 1), ("", 21, 1), ("BR", 20, 2), ("JP", 20, 2), ("EG", 19, 3)],
)
def test_the_week_begins_on_the_regions_day(region, first, column):
    page = Page()
    page.region = region
    assert page.stats_of([])["today"]["week"][0]["date"] == f"2026-12-{first}"
    month = page.ask("calendar", months_back=0)
    assert (month["first_column"], month["weekdays"][column]) == (column, "2026-12-01")


def test_the_week_marks_its_days():
    week = stats([daily_result(20), daily_result(21), daily_result(22, "lost")], 23)["today"]["week"]
    assert [day["date"][-2:] for day in week] == ["21", "22", "23", "24", "25", "26", "27"]
    assert [day["standing"] for day in week[:3]] == ["run", "tried", None]
    assert [(day["today"], day["future"]) for day in week[1:4]] == [(False, False), (True, False), (False, True)]


@pytest.mark.parametrize(
    ("outcome", "today", "standing"), [("left", 22, None), ("left", 23, "tried"), ("lost", 22, "tried")]
)
def test_a_left_daily_has_no_mark_until_its_day_is_over(outcome, today, standing):
    page = Page()
    page.today = f"2026-12-{today}"
    week = page.stats_of([daily_result(22, outcome)])["today"]["week"]
    assert week[1]["standing"] == page.ask("calendar", months_back=0)["days"][21]["standing"] == standing


def test_a_days_game_is_its_first_try_or_else_the_first_practice_to_end():
    def record(*tries):
        link = {"kind": "daily", "link": "daily/2026-12-24"}
        games = [result(n, outcome, practice=practice, **link) for n, (outcome, practice) in enumerate(tries)]
        found = stats(games, 24)["days"]["2026-12-24"]
        return found["id"], found["standing"]

    assert record(("lost", False), ("won", True)) == ("game-0", "won")
    assert record(("lost", True), ("left", False)) == ("game-1", "tried")
    assert record(("left", True), ("won", True), ("lost", True)) == ("game-1", "won")
    assert record(("left", False), ("left", True)) == ("game-1", "tried")  # It was watched, and carried on.


def test_a_future_daily_is_practice_even_as_a_race():
    page = Page()
    assert [page.deal(f"daily/2026-12-{day}")["view"]["practice"] for day in (23, 24, 25)] == [False, False, True]
    race = page.retry(page.win()["save"], "other", seen=None)
    assert race["view"]["practice"]


@pytest.mark.parametrize(("seen", "is_practice"), [("other", True), (None, False)])
def test_a_daily_that_was_opened_early_counts_on_its_day_unless_it_was_seen(seen, is_practice):
    page = Page()
    page.deal("daily/2026-12-25", seen=seen)
    page.today = "2026-12-25"
    assert page.open("#daily", source="address")["view"]["practice"] == is_practice


@pytest.mark.parametrize(
    ("link", "seen", "warns"),
    [
        ("daily/2026-12-24", None, True),
        ("daily/2026-12-24", True, False),
        ("daily/2026-12-23", None, False),
        ("beginner/K3F9Q", None, False),
    ],
)
def test_a_hint_warns_just_where_it_would_end_the_run(link, seen, warns):
    page = Page()
    saves = [page.deal(link, seen=seen), page.move("main", page.board.start), page.change("hint")]
    assert [bool(page.ask("assistance_warning", save=each["save"], is_hint=True)) for each in saves] == [
        False,
        warns,
        False,
    ]
