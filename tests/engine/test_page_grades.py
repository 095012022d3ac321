import pytest

from minesweeper.records.results import RESULT
from minesweeper.records.saves import SAVE
from tests.support.backups import Stores
from tests.support.games import fixture, result
from tests.support.protocol import SETTINGS, Page, english


@pytest.fixture
def page():
    return Page()


@pytest.mark.parametrize(
    ("text", "level", "kind", "ending"),
    [
        (None, "expert", "marked", "/tricky"),
        ("#huge", "expert", "marked", "/tricky"),
        ("#Huge/Deep", "expert", "classic", "/deep"),
        ("#expert/normal", "expert", "marked", ""),
        (None, "expert", "anywhere", ""),
        (None, "expert", "classic", "/classic"),
        (None, "20x12x40", "marked", ""),
        ("K3F9Q", "expert", "marked", ""),
        ("K3F9Q/easy", "expert", "marked", "/easy"),
    ],
)
def test_the_chosen_grade_goes_to_a_new_board_with_a_marked_start_on_a_level(page, text, level, kind, ending):
    page.settings |= {"level": level, "kind": kind, "grade": "tricky"}
    assert page.open(text)["save"]["link"].partition("/")[2][5:] == ending


def test_a_graded_game_from_a_link_is_followed_by_its_like(page):
    page.settings["kind"] = "classic"
    page.open("beginner/K3F9Q/easy")
    assert page.open()["view"]["kind"] == "easy"


def test_a_prepared_board_is_dealt_without_a_search_and_is_the_one_that_its_link_names(page):
    def searches():
        return [reply for _, reply in page.exchanges if '"progress"' in reply]

    page.settings["grade"] = "easy"
    while not page.ask("prepare_boards", last=None, settings=page.settings, form=None, entropy="1"):
        pass
    save = page.open(level="huge")["save"]
    assert not searches()
    page.deal()
    assert page.open(save["link"])["save"]["mines"] == save["mines"]
    assert searches()


def test_a_board_with_no_grade_is_not_prepared(page):
    assert page.ask("prepare_boards", last=None, settings=SETTINGS, form=None, entropy="1")


def test_a_plain_game_is_stored_in_the_latest_versions_too(page):
    page.deal("beginner/K3F9Q")
    ended = page.win()["ended"]
    assert (ended["save"]["format"], ended["result"]["format"]) == (SAVE.version, RESULT.version)


def test_the_stored_graded_game_opens(page):
    view = page.resume(fixture("save_v4.json"))["view"]
    assert (view["kind"], view["link"], view["no_guess"]) == ("deep", "beginner/K3F9Q/deep", True)


def test_each_level_and_grade_has_its_own_stats_and_history(page):
    results = [result(3), fixture("result_v2.json"), result(2, format=2, kind="easy", level="expert")]
    rows = {key: english(title) for key, title in page.store("results", results).ask("level_stats", text="")["rows"]}
    assert [*rows.values()] == ["Beginner", "Beginner, Deep", "Expert, Easy", "Daily"]
    assert [english(page.ask("level_stats", text=key)["figures"][0][1]) for key in [*rows][:3]] == ["1", "1", "1"]
    [found] = page.ask("history_page", row="beginner/deep", page=0, with_restarts=False)["games"]
    assert english(found["figures"]).endswith("Game #K3F9Q/deep")
    csv = page.ask("history_csv")
    assert (',beginner,deep,"beginner/K3F9Q/deep",' in csv, len(csv.splitlines())) == (True, 4)


def test_a_graded_game_travels_in_a_backup_and_in_a_replay_link(page):
    graded = {"results": [fixture("result_v2.json")], "games": [], "current": fixture("save_v4.json")}
    stores = Stores()
    current = stores.merge(fixture("backup_v1.json") | graded)["current"]
    assert ([*stores.results.values()], current["save"]) == (graded["results"], graded["current"])
    page.deal("beginner/K3F9Q/tricky")
    race = page.ask("share", save=page.win()["save"], days={})["race"]
    assert page.ask("open_replay", text=race)["save"]["link"] == "beginner/K3F9Q/tricky"
