"""Where a link, or a typed name, leads."""

import pytest

from tests.support.protocol import Page, english


@pytest.fixture
def page():
    return Page()


@pytest.mark.parametrize(
    ("text", "screen"),
    [
        ("#learn", ["trainer", {}]),
        ("#Learn/1-2/3/", ["trainer", {"lesson": "1-2/3"}]),
        ("Try https://example.org/#drill/K3F9Q ", ["trainer", {"drill": "K3F9Q"}]),
        ("#drill", ["trainer", {"drill": None}]),
        ("#analyse", ["analysis", {}]),
        ("See #analyze/3x1/h1h for this", ["analysis", {"link": "#analyze/3x1/h1h"}]),
    ],
)
def test_a_screens_link_leads_to_that_screen(page, text, screen):
    assert page.ask("destination", text=text, level="expert") == {"screen": screen}


@pytest.mark.parametrize("text", ["learn", "#expert/K3F9Q", "#daily"])
def test_a_games_link_or_name_leads_to_no_screen(page, text):
    assert page.ask("destination", text=text, level="expert") == {}


def test_a_link_with_moves_leads_to_a_race(page):
    page.deal()
    link = page.ask("share", save=page.win()["save"], days={})["race"]
    assert page.ask("destination", text=f"https://example.org/#{link}", level="expert") == {"race": link}


def test_a_later_releases_link_is_picked_out_of_its_message_for_the_update(page):
    link, said = page.ask("destination", text="Go to https://a.example/#huge/K3F9Q/fiendish", level="expert")["newer"]
    assert link == "huge/K3F9Q/fiendish"
    assert english(said).startswith('This release has no kind of board called "fiendish".')


@pytest.mark.parametrize("link", ["expert/K3F9Q", "expert/K3F9Q/5,7", "20x12x40/K3F9Q/12,20"])
def test_the_name_on_show_opens_the_same_board(page, link):
    view = page.deal(link)["view"]
    for typed in (english(view["title"]), english(view["title"]).lower().removeprefix("game #").replace(",", " , ")):
        assert page.open(typed, level=view["level"])["view"]["link"] == link


@pytest.mark.parametrize("text", [" Daily", "#daily", "#daily/", "https://example.org/#daily"])
def test_the_word_daily_means_todays(page, text):
    assert page.open(text)["view"]["link"] == "daily/2026-12-24"


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("#expert", "expert"),
        ("#Huge/", "huge"),
        ("#%20huge", "huge"),
        ("https://example.org/#expert", "expert"),
        ("#20x12x40", "20x12x40"),
    ],
)
@pytest.mark.parametrize("kind", ["marked", "classic"])
def test_a_level_alone_starts_a_game_there(page, text, level, kind):
    view = page.open(text, level="beginner", chosen={"kind": kind})["view"]
    assert (view["level"], view["kind"]) == (level, kind)


@pytest.mark.parametrize(
    ("text", "seed"), [("#5x5x5", "5X5X5"), ("#hello", "HE110"), ("#K3F9Q", "K3F9Q"), ("game abcde", "ABCDE")]
)
def test_five_characters_alone_stay_a_name(page, text, seed):
    assert page.open(text)["view"]["link"] == f"expert/{seed}"


@pytest.mark.parametrize(
    ("text", "cause"), [("#master", '"master" is not a level or a game’s name'), ("#5x5x99", "1 to 16 mines")]
)
def test_a_bad_level_alone_names_its_cause(page, text, cause):
    assert cause in page.refusal("destination", level="expert", text=text)[1]


def test_a_link_is_found_after_other_addresses_and_a_flood_of_them_is_refused(page):
    assert page.open("See http://a.example and https://b.example/#huge/K3F9Q")["view"]["link"] == "huge/K3F9Q"
    cause = page.refusal("destination", level="expert", text="http://" * 14_000)[1]
    assert cause == "The link is too long: the limit is 20,000 characters."
