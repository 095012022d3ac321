"""Whether a request resumes a game, deals one or reopens one, and the ways back to a game that was left."""

from itertools import count

import pytest

from tests.support.browser_model import ModelBrowser
from tests.support.protocol import english

LINK, DAY = "expert/K3F9Q", "2026-12-24"


@pytest.fixture
def browser():
    """It is two moves into an Expert game."""
    browser = ModelBrowser("a", count(1))
    browser.forgetful = True
    browser.open(LINK)
    browser.click("start")
    browser.click("flag")
    return browser


def offers(update):
    return [english(offer["text"]) for offer in update["visit"]["offers"]]


def play_daily(browser, how):
    """Then go on to another game. Returns the Daily's view."""
    browser.open("daily")
    browser.click("start")
    browser.click(how)
    view = browser.view
    browser.open("beginner/K3F9Q")
    browser.stored["daily"][DAY] = browser.results[view["id"]]
    return view


def test_the_current_games_link_resumes_it_and_writes_nothing(browser):
    before = browser.view
    update = browser.open(LINK)
    assert (update["view"], update["is_stored"]) == (before, True)


@pytest.mark.parametrize(("wish", "state"), [({}, "ready"), ({"source": "address"}, "lost")])
def test_a_finished_games_link_plays_it_again_unless_it_is_in_the_address_bar(browser, wish, state):
    browser.click("mine")
    assert browser.open(LINK, **wish)["view"]["state"] == state


def test_a_left_daily_is_reopened(browser):
    view = play_daily(browser, "flag")
    update = browser.open("daily")
    assert (update["view"], update["reopened"]) == (view, True)


def test_a_finished_daily_is_shown_with_its_result_and_not_counted_again(browser):
    view = play_daily(browser, "all")
    browser.click("start")
    update = browser.open("daily")
    assert (update["view"], english(update["card"]["headline"])) == (view, "You won")
    assert update["ended"]["result"]["level"] == "beginner"


def test_a_daily_about_to_be_practised_goes_back_to_its_first_try(browser):
    view = play_daily(browser, "mine")
    assert browser.retry(browser.saves[view["id"]])["view"]["practice"]
    assert browser.open("daily")["view"] == view


def test_a_daily_whose_save_is_damaged_is_dealt_as_practice(browser):
    browser.saves[play_daily(browser, "all")["id"]] = {"format": 1}
    view = browser.open("daily")["view"]
    assert (view["state"], view["practice"]) == ("ready", True)


@pytest.mark.parametrize(("source", "day"), [("reload", DAY), ("address", "2026-12-25")])
def test_only_a_reload_after_midnight_keeps_yesterdays_daily(browser, source, day):
    browser.open("daily")
    browser.click("start")
    browser.today = "2026-12-25"
    update = browser.open("#daily", source=source)
    assert (update["view"]["link"], update["visit"]["address"]) == (f"daily/{day}", "#daily")


@pytest.mark.parametrize(
    ("text", "wish", "address"),
    [("#Huge/k3f9q", {"source": "address"}, "#huge/K3F9Q"), ("huge/K3F9Q", {}, ""), (f"daily/{DAY}", {}, "#daily")],
)
def test_the_address_keeps_a_link_that_was_opened_there_and_todays_daily(browser, text, wish, address):
    assert browser.open(text, **wish)["visit"]["address"] == address


def test_a_new_games_level_and_choices_are_kept(browser):
    assert browser.open(level="huge", chosen={"kind": "classic"})["settings"] == {"level": "huge", "kind": "classic"}


def test_undo_brings_a_game_back_as_it_stood(browser):
    before = browser.view
    browser.now += 5000
    undo = browser.open("beginner")["visit"]["undo"]
    assert english(undo["text"]) == "You just left a game (Expert)."
    browser.now += 60_000
    update = browser.return_to(undo["id"], is_undo=True)
    assert (update["view"], update["save"]["elapsed"], browser.results) == (before, 6000, {})


def test_undo_puts_back_the_settings(browser):
    before = dict(browser.settings)
    browser.open(level="huge", chosen={"kind": "classic"})
    browser.undo()
    assert browser.settings == before


@pytest.mark.parametrize(
    ("actions", "lasts"),
    [((), True), (("new", "new"), True), (("start",), True), (("start", "flag"), False), (("reload",), False)],
)
def test_undo_lasts_until_the_second_click(browser, actions, lasts):
    left = browser.view["id"]
    browser.open()
    for action in actions:
        {"new": browser.open, "reload": browser.reload}.get(action, lambda what=action: browser.click(what))()
    assert (browser.current["visit"]["undo"] or {}).get("id") == (left if lasts else None)


def test_undo_outlasts_another_tabs_move_in_the_same_game(browser):
    save = browser.open()["save"]
    assert browser.change("resume", save=save, elapsed=0)["visit"]["undo"]


@pytest.mark.parametrize(
    ("is_undo", "clicks", "counts"), [(True, 0, False), (True, 1, False), (True, 2, True), (False, 1, True)]
)
def test_undo_forgets_a_new_game_only_up_to_its_first_click(browser, is_undo, clicks, counts):
    left = browser.open()["ended"]["save"]["id"]
    for _ in range(clicks):
        browser.click("flag")
    assert ("ended" in browser.return_to(left, is_undo)) == counts


@pytest.mark.parametrize("link", ["daily", "expert/AAAAA"])
def test_a_first_click_that_is_undone_leaves_its_board_to_count(browser, link):
    browser.open(link)
    browser.click("start")
    browser.undo()
    assert not browser.open(link)["view"]["practice"]


@pytest.mark.parametrize(("clicks", "is_practice"), [(["start"], False), (["start", "flag"], True)])
def test_a_left_game_still_counts_after_only_one_click_on_its_fresh_copy(browser, clicks, is_practice):
    left = browser.open()["ended"]["save"]["id"]
    browser.open(LINK)
    for what in clicks:
        browser.click(what)
    assert browser.return_to(left)["view"]["practice"] == is_practice


def test_a_game_whose_board_was_seen_since_comes_back_as_practice(browser):
    left = browser.open()["ended"]["save"]["id"]
    browser.watch(LINK)
    view = browser.return_to(left)["view"]
    assert (view["practice"], view["id"] != left, browser.results[left]["practice"]) == (True, True, False)


def test_a_game_that_has_ended_cannot_be_returned_to(browser):
    browser.click("mine")
    lost = browser.view["id"]
    browser.open()
    args = {"current": browser.current, "is_undo": False, "settings": browser.settings, "game_id": "new"}
    assert browser.refusal("return_to", left_id=lost, **args)[1] == "That game has been carried on or deleted since."


def test_choosing_a_level_offers_its_left_game_and_new_game_does_not(browser):
    browser.open("beginner")
    browser.reload()
    assert offers(browser.open(level="expert")) == ["You left a game (Expert) at 1%."]
    assert offers(browser.open()) == []


def test_a_game_is_not_offered_beside_its_own_undo(browser):
    browser.open("beginner")
    assert offers(browser.open(level="expert")) == []


def test_the_page_opens_with_an_offer_if_its_game_is_untouched(browser):
    browser.open()
    browser.reload()
    assert offers(browser.change("arrive", game_id="new")) == ["You left a game (Expert) at 1%."]


def test_the_daily_has_a_slot_of_its_own(browser):
    play_daily(browser, "flag")
    assert list(browser.stored["left"]) == ["expert", "daily"]


def test_a_game_whose_end_came_in_a_backup_goes_on_as_practice(browser):
    save = browser.current["save"]
    browser.click("mine")
    browser.resume(save)
    view = browser.change("arrive", game_id="new")["view"]
    assert (view["id"], view["practice"]) == ("new", True)


def restart(browser):
    """Make one click, and ask for a new game. Returns the id of the game that is left."""
    browser.click("start")
    return browser.open()["ended"]["result"]["id"]


def ways_back(browser):
    return browser.current["visit"]["undo"]["id"], browser.stored["left"]["expert"]


def test_restarts_count_but_leave_undo_and_the_slot_to_the_real_game(browser):
    before = browser.view
    browser.open()
    restarts = [restart(browser) for _ in range(2)]
    assert ways_back(browser) == (before["id"], before["id"])
    browser.undo()
    assert (browser.view, [*browser.results]) == (before, restarts)


def test_a_restart_has_undo_and_the_slot_while_there_is_no_real_game_to_go_back_to(browser):
    browser.click("mine")
    browser.open()
    for _ in range(2):
        left = restart(browser)
        assert ways_back(browser) == (left, left)


def test_a_restart_takes_the_slot_of_a_real_game_that_has_ended_since(browser):
    browser.open()
    browser.undo()
    browser.click("mine")
    browser.open()
    left = restart(browser)
    assert ways_back(browser) == (left, left)


def test_after_a_reload_a_restart_has_undo_and_the_real_game_keeps_the_slot(browser):
    real = browser.open()["ended"]["result"]["id"]
    browser.reload()
    left = restart(browser)
    assert ways_back(browser) == (left, real)


def test_a_second_real_game_takes_undo_and_the_slot(browser):
    browser.open()
    browser.click("start")
    browser.click("flag")
    second = browser.open()["ended"]["result"]["id"]
    assert ways_back(browser) == (second, second)
