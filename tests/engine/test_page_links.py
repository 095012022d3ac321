"""Where a link, or a typed name, leads."""

import pytest

from minesweeper import parse_link
from tests.support.protocol import Page, english

# A link as people write it. A browser encodes some of these marks, and a chat may encode them all.
WRITTEN = [
    "#{}.",
    "#{})",
    "#{}%22",
    "#{}%29.",
    "#{}%E2%80%9D",
    "https://example.org/#{},",
    "(https://example.org/#{})",
    '"https://example.org/#{}"',
    "<https://example.org/#{}>",
    "Try [this one](https://example.org/#{}). It is hard!",
    "Try https://example.org/#{}. It is hard!",
    "Can you do “https://example.org/#{}”?",
    'Try "https://example.org/#{}". It is hard!',
    "「https://example.org/#{}」。",
]


@pytest.fixture
def page():
    return Page()


@pytest.mark.parametrize(
    ("text", "place"),
    [
        *((f"#{name}", name) for name in ("play", "puzzles", "learn", "drill", "statistics", "settings", "help")),
        ("#Learn/1-2/3/", "learn/1-2/3"),
        ("Try https://example.org/#drill/K3F9Q ", "drill/K3F9Q"),
        ("#analyse", "analyze"),
        ("See #analyze/3x1/h1h for this", "analyze/3x1/h1h"),
        ("#/Statistics / expert/deep", "statistics/expert/deep"),
        ("#review/Game-1/proof/3", "review/Game-1/proof/3"),
    ],
)
def test_a_places_link_leads_to_that_place(page, text, place):
    assert page.ask("destination", text=text, level="expert") == {"place": place}


@pytest.mark.parametrize("text", ["learn", "#expert/K3F9Q", "#daily", "#plays", "#help2"])
def test_a_games_link_or_name_leads_to_no_place(page, text):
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


@pytest.mark.parametrize("written", WRITTEN)
def test_a_games_link_opens_whatever_mark_follows_it(page, written):
    recipes = [
        "beginner/K3F9Q",
        "beginner/K3F9Q/5,7",
        "beginner/K3F9Q/easy",
        "9x9x30/K3F9Q/5,7/classic",
        "daily/2026-12-01",
    ]
    for link in (*recipes, "layout/4x3x2/3,1/081"):
        assert page.open(written.format(link))["view"]["link"] == link
    assert [parse_link(written.format(link)).link for link in recipes] == recipes


@pytest.mark.parametrize("written", WRITTEN)
def test_a_level_or_the_daily_opens_whatever_mark_follows_it(page, written):
    assert page.open(written.format("daily"))["view"]["link"] == "daily/2026-12-24"
    assert page.open(written.format("beginner"))["view"]["level"] == "beginner"


@pytest.mark.parametrize("written", WRITTEN)
def test_a_race_or_a_position_opens_whatever_mark_follows_it(page, written):
    page.deal()
    race = page.ask("share", save=page.win()["save"], days={})["race"]
    assert page.ask("destination", text=written.format(race), level="expert") == {"race": race}
    assert page.ask("read_draft", text=written.format("analyze/3x1/h1h"), is_bytes=False)["picture"] == "#1#"


@pytest.mark.parametrize("written", [each for each in WRITTEN if "%" not in each])
def test_a_place_opens_whatever_mark_follows_it(page, written):
    """Each place decodes the rest of its own address, so encoded marks are tested there."""
    for place in (
        "learn",
        "learn/1-2/3",
        "drill/K3F9Q",
        "statistics/expert/deep",
        "review/game-1/4",
        "analyze/3x1/h1h",
    ):
        assert page.ask("destination", text=written.format(place), level="expert") == {"place": place}


@pytest.mark.parametrize(("text", "link"), [("K3F9Q.", "expert/K3F9Q"), ("Game #K3F9Q/5,7!", "expert/K3F9Q/5,7")])
def test_a_name_opens_at_the_end_of_a_sentence(page, text, link):
    assert page.open(text)["view"]["link"] == link
