import pytest

from tests.support.games import result
from tests.support.protocol import Page, english

WIN = 14_000  # ms that `Page.win` takes on the usual board, whose 3BV is 15


@pytest.fixture
def page():
    page = Page()
    page.deal()
    return page


def compared(page, update, *earlier):
    stats = page.stats_of([*(result(-n, time=time) for n, time in enumerate(earlier, 1)), update["ended"]["result"]])
    row = next(row for row in stats["rows"] if row["key"] == update["row"])
    found = page.ask("compare", save=update["save"], row=row, is_fresh=True)
    return found["badge"] is not None, english(found["text"])


@pytest.mark.parametrize(
    ("earlier", "is_best", "text"),
    [
        ([], True, "That is now your time to beat."),
        ([15_500, 20_000], True, "1.500 s faster than your next best."),
        ([WIN], False, "No. 2 of your times, 0.000 s behind your best."),
        ([9_000, 12_000, 20_000], False, "No. 3 of your times, 5.000 s behind your best."),
        ([3_000] * 10, False, "10.0 s slower than your average. Your best is 3.0 s."),
        ([3_000] * 10 + [148_000], False, "2.0 s faster than your average. Your best is 3.0 s."),
    ],
)
def test_a_win_is_compared_with_the_players_own(page, earlier, is_best, text):
    assert compared(page, page.win(), *earlier) == (is_best, text)


def test_a_win_that_sets_no_time_says_why(page):
    page.move("dig", page.board.start)
    page.change("hint")
    won = page.win()
    assert compared(page, won, 20_000) == (False, "An assisted game sets no time. Your best is 20.0 s.")
    page.retry(won["save"])
    assert compared(page, page.win()) == (False, "Practice sets no time.")


@pytest.mark.parametrize(("more", "text"), [(0, "7% cleared."), (2, "20% cleared, on course for 15.0 s.")])
def test_a_loss_is_projected_once_it_has_a_pace(page, more, text):
    for cell in (page.board.start, *sorted(page.board.lone_numbers)[:more]):
        page.move("dig", cell)
    assert compared(page, page.move("dig", min(page.board.mines))) == (False, text)


@pytest.mark.parametrize("places_one", [False, True])
def test_clicks_are_counted_apart_and_only_a_flag_that_was_placed_spoils_no_flags(page, places_one):
    start = page.board.start
    page.move("dig", start)
    page.move("chord", start)
    for _ in range(2):
        page.move("flag", min(page.board.mines) if places_one else start)
    card = page.win()["card"]
    assert (english(card["clicks"]), card["has_no_flags"]) == ("Clicks: 15 left, 2 right, 1 chord", not places_one)


@pytest.mark.parametrize(
    ("link", "wins", "labels"),
    [
        ("beginner/K3F9Q", True, "New game, Play again, Review"),
        ("beginner/K3F9Q/5,5/classic", False, "New game, Undo and carry on, Play again, Review"),
        ("daily/2026-12-24", False, "Share result, Undo and carry on, Play again, Review"),
    ],
)
def test_a_result_offers_what_can_be_done_with_its_game(page, link, wins, labels):
    page.deal(link)
    page.move("dig", page.board.start)
    update = page.win() if wins else page.move("dig", min(page.board.mines))
    assert ", ".join(english(each["label"]) for each in update["card"]["buttons"]) == labels
    assert update.get("settings") == ({"has_won": True} if wins else None)


@pytest.mark.parametrize(
    ("rival", "late", "headline", "margin"),
    [
        ("other", -500, "You won the race", "You were 0.500 s faster. The time to beat was 14.000 s, in 15 clicks."),
        ("other", 0, "The race is a tie", "The time to beat was 14.000 s"),
        ("other", 1, "Your rival won the race", "You were 0.001 s slower."),
        ("own", 1, "Your earlier game won the race", "You were 0.001 s slower."),
    ],
)
def test_a_race_says_first_who_won_it(page, rival, late, headline, margin):
    page.retry(page.win()["save"], rival)
    page.move("dig", page.board.start)
    page.move("dig", min(page.board.lone_numbers), wait=1000 + late)
    figures = page.win()["card"]
    assert (english(figures["headline"]), figures["is_victory"]) == (headline, late < 0)
    assert english(figures["race"]).startswith(margin)


def test_carrying_on_after_a_loss_cannot_win_the_race(page):
    page.retry(page.win()["save"], "other")
    page.move("dig", page.board.start)
    lost = page.move("dig", min(page.board.mines), wait=1)["card"]
    assert (english(lost["headline"]), lost["is_victory"]) == ("Your rival won the race", False)
    assert page.change("carry_on", game_id="again")["race"] is None
    page.move("dig", min(page.board.lone_numbers), wait=1)
    figures = page.win()["card"]
    assert (figures["time"] < WIN, english(figures["headline"]), figures["race"]) == (True, "You won", None)


@pytest.mark.parametrize(("late", "time", "is_own"), [(-500, WIN - 500, True), (0, WIN, False), (500, WIN, False)])
def test_playing_a_race_again_is_against_the_quicker_win(page, late, time, is_own):
    page.retry(page.win()["save"], "other")
    page.move("dig", page.board.start)
    page.move("dig", min(page.board.lone_numbers), wait=1000 + late)
    save = page.win()["save"]
    race = page.retry(save, "own")["race"]
    assert (page.ask("time_to_beat", save=save), race["time"], race["own"]) == (time, time, is_own)


def test_a_loss_has_a_time_to_beat_only_if_it_was_a_race(page):
    def lose():
        page.move("dig", page.board.start)
        return page.move("dig", min(page.board.mines))["save"]

    lost = lose()
    assert (page.ask("time_to_beat", save=lost), page.retry(lost, "own")["race"]) == (None, None)
    page.retry(page.win()["save"], "own")
    lost = lose()
    assert page.ask("time_to_beat", save=lost) == page.retry(lost, "own")["race"]["time"] == WIN
