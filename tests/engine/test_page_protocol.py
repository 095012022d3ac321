import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Action
from minesweeper.generator import search
from minesweeper.records.saves import write_save
from minesweeper.records.tries import Try
from tests.support.games import classic_boards, fixture, play, started
from tests.support.protocol import SETTINGS, Page, english

HARD = {"wish": {"text": "50x5x55/K3F9Q"}, "settings": SETTINGS, "entropy": "1", "game_id": "hard"}


@pytest.fixture(params=["one worker", "a new worker for each operation"])
def page(request):
    return Page(forgetful=request.param != "one worker")


def test_moves_take_the_time_of_their_input(page):
    page.deal()
    page.now = 90_000
    page.move("main", page.board.start, 0, at=10_000)
    assert page.move("other", 0, 0, at=10_250)["save"]["moves"].endswith("f0@250")


def test_flags_alone_count_nothing_but_a_started_game_is_left(page):
    page.deal()
    page.move("flag", 0)
    assert "ended" not in page.deal()
    assert page.move("main", page.board.start)["view"]["state"] == "playing"
    page.now += 7000
    ended = page.deal("expert/K3F9Q")["ended"]
    assert ended["sighting"] == {"board": "beginner/K3F9Q", "game": "game-2", "is_first": True}
    left = ended["result"]
    assert (left["outcome"], left["time"], left["id"]) == ("left", 7000, "game-2")


def test_a_finished_game_is_not_counted_again(page):
    page.deal()
    assert page.win()["ended"]["result"]["outcome"] == "won"
    assert "ended" not in page.move("main", 0)
    assert "ended" not in page.deal()


@pytest.mark.parametrize("link", ["expert/K3F9Q", "expert/K3F9Q/classic"])
def test_the_first_click_lays_the_board_and_keeps_flags(page, link):
    assert page.deal(link, waits=True)["view"]["link"] is None
    for cell in (126, 126, 479):
        save = page.move("flag", cell)["save"]
    assert page.resume(save)["view"]["picture"].count("F") == 1
    update = page.move("main", 126)
    assert update["view"]["link"] == link.replace("K3F9Q", "K3F9Q/5,7")
    assert (update["view"]["picture"][126], update["view"]["picture"][479]) == ("0", "F")
    assert page.resume(update["save"])["view"] == update["view"]


def test_a_cancelled_search_leaves_the_game_as_it_was(page):
    page.deal()
    before = page.move("main", page.board.start)["view"]
    reply = page.send(op="open_game", args=HARD | {"current": page.current})
    while "lookup" in reply["unfinished"]:
        reply = page.send(op="continue", job=reply["unfinished"]["job"])
    assert "tried" in reply["unfinished"]["progress"]["text"]
    page.send(op="cancel", job=reply["unfinished"]["job"])
    assert page.move("chord", page.board.start)["view"] | {"time": 0} == before


def test_running_out_of_attempts_is_reported(page, monkeypatch):
    monkeypatch.setattr(search, "MAX_ATTEMPTS", 10)
    assert page.refusal("open_game", current=None, **HARD)[0] == "OutOfAttemptsError"


def test_a_daily_that_runs_past_midnight_keeps_its_date(page):
    page.open("daily")
    page.move("main", page.board.start)
    page.today = "2026-12-25"
    ended = page.win()["ended"]["result"]
    assert (ended["link"], ended["day"], ended["kind"]) == ("daily/2026-12-24", "2026-12-24", "daily")


def test_a_hint_assists_only_a_started_game(page):
    page.deal()
    assert not page.change("hint")["view"]["assisted"]
    page.move("main", page.board.start)
    assert page.change("hint")["save"]["assisted"]


def test_carrying_on_is_practice_from_before_the_mistake(page):
    page.deal()
    before = page.move("main", page.board.start)["view"]["picture"]
    page.move("main", min(page.board.mines))
    page.now += 60_000
    update = page.change("carry_on", game_id="again")
    assert (update["view"]["picture"], update["view"]["practice"], update["save"]["elapsed"]) == (
        before,
        True,
        1000,
    )


def test_a_start_anywhere_game_has_no_name_until_it_names_its_board(page):
    assert english(page.deal("beginner/K3F9Q", waits=True)["view"]["title"]) == "New board"
    assert english(page.move("main", 40)["view"]["title"]) == "Game #K3F9Q/5,5"


def test_a_race_shows_progress_but_no_cell(page):
    page.deal()
    update = page.retry(page.win()["save"], "own")
    assert set(update["view"]["picture"]) == {"#", "S"}
    assert update["race"]["steps"][-1] == [14_000, 100]


def test_a_playback_ends_on_the_final_picture(page):
    page.deal()
    update = page.win()
    for kind in ("replay", "proof"):
        playback = page.ask(kind, save=update["save"], **{"imported": None} if kind == "replay" else {})
        picture = list(playback["picture"])
        for cell, symbol in (change for frame in playback["frames"] for change in frame["changes"]):
            picture[cell] = symbol
        assert "".join(picture) == update["view"]["picture"]


@given(classic_boards(), st.lists(st.tuples(st.sampled_from(Action), st.integers(0, 24)), max_size=40))
def test_each_frame_of_a_replay_is_the_game_after_that_move(board, moves):
    game = started(board)
    for action, cell in moves:
        if not game.over:
            play(game, action, cell)
    playback = Page().ask("replay", save=write_save(Try("id", None, game), 0), imported=None)
    picture = list(playback["picture"])
    for number, frame in enumerate(playback["frames"]):
        for cell, symbol in frame["changes"]:
            picture[cell] = symbol
        assert "".join(picture) == game.rewound(number).picture()


def test_a_replay_tells_a_flag_taken_off_and_how_long_a_left_game_ran(page):
    page.deal()
    page.move("dig", page.board.start)
    for _ in range(2):
        page.move("flag", 0)
    page.now += 5000
    playback = page.ask("replay", save=page.ask("leave", current=page.current)["save"], imported=None)
    captions = [english(frame["caption"]) for frame in playback["frames"][1:]]
    assert captions == ["Flag row 1, column 1.", "Take the flag off row 1, column 1.", "The end of the game."]
    assert "Left after 7.000 s and 3 clicks." in english(playback["summary"])


def test_a_classic_win_is_offered_as_classic_and_is_played_again_with_or_without_the_rival(page):
    page.deal("beginner/K3F9Q/5,5/classic")
    offer = page.ask("open_replay", text=page.ask("share", save=page.win()["save"], days={})["race"])
    assert english(offer["summary"]).startswith("Beginner, Classic game: won in")
    assert english(offer["summary"]).endswith("It may need guesses.")
    race = page.retry(offer["save"], "other")["race"]
    assert not race["own"]
    save = page.win()["save"]
    assert (page.retry(save, "own")["race"], page.retry(save)["race"]) == (race, None)


def test_a_move_goes_on_the_game_that_the_page_sends_not_the_one_last_played(page):
    page.deal()
    stored = page.move("main", page.board.start)
    page.move("flag", 0)  # Suppose that another tab wrote first, so this was never stored.
    page.take(stored)
    assert page.move("flag", 1)["view"]["picture"][:2] == "#F"


def test_a_game_with_no_seed_is_played_coached_and_replayed_but_never_counted(page):
    view = page.resume(fixture("save_v2.json"))["view"]
    assert (view["kind"], view["link"], view["practice"], english(view["level_title"])) == (
        "layout",
        "layout/5x3x2/0009/7de0/0001",
        True,
        "5×3, 2 mines",
    )
    lost = page.move("dig", 3)
    assert "ended" not in lost
    assert page.ask("judge_loss", save=lost["save"])["before"] == view["picture"]
    assert (
        page.ask("replay", save=lost["save"], imported=None)["picture"]
        == page.retry(lost["save"])["view"]["picture"]
        == "F####1111#00000"
    )
    while (update := page.change("hint")).get("hint"):
        for gesture, cell in update["hint"]["moves"]:
            page.move(gesture, cell)
    assert (update["view"]["state"], english(update["card"]["figures"][0]["value"]).isdigit()) == ("won", True)
    again = page.open("Try https://example.org/#" + page.ask("share", save=update["save"], days={})["link"])["view"]
    assert (again["picture"], again["link"], again["practice"]) == ("F####1111#00000", view["link"], True)
    page.retry(lost["save"])
    assert "ended" not in page.deal()


def test_after_carrying_on_the_coach_knows_the_mine_that_went_off(page):
    page.deal("beginner/GP770/5,5/classic")
    while page.view["state"] != "lost":
        for gesture, cell in page.change("hint")["hint"]["moves"]:
            page.move(gesture, cell)
    assert page.view["picture"][8] == "X"
    before = len(page.change("carry_on", game_id="again")["save"]["moves"].split())
    hint = page.change("hint")["hint"]
    assert (hint["guess"], hint["moves"][-1]) == (False, ["open", 17])
    assert "luck" not in page.move("open", 17, point_out_luck=True)
    save = page.current["save"]
    assert "lucky" not in [each["kind"] for each in page.ask("report", save=save, imported=None)["moments"]["jumps"]]
    said = [page.ask("certain_at", save=each, frame=before) for each in (save, save | {"explosions": [[8, 99]]})]
    assert [english(each[0]["text"]).split("</played>")[1][:14] for each in said] == [
        " was certainly",
        " was a guess. ",
    ]
    damaged = save | {"explosions": [[17, 1]]}
    assert page.refusal("resume", current=None, save=damaged, elapsed=0)[1].endswith('"explosions".')


def test_a_mine_that_goes_off_twice_is_called_known_and_makes_no_drill(page):
    page.deal()
    page.move("main", page.board.start)
    page.move("main", mine := min(page.board.mines))
    page.change("carry_on", game_id="again")
    save = page.move("main", mine)["save"]
    assert "already gone off" in english(page.ask("judge_loss", save=save)["explanation"][1]["text"])
    assert page.ask("study_game", save=save, ended=None)["deed"]["mistakes"] == []


def test_a_layout_with_no_start_gets_one_that_is_safe(page):
    assert page.open("#layout/4x3x2/081/000/000")["view"]["link"] == "layout/4x3x2/3,1/081"
    page.open("#layout/2x1x1/1/0/0")
    assert english(page.change("hint")["hint"]["why"][0]["text"]).endswith("It holds no mine.")
    assert page.refusal("destination", level="expert", text="#layout/2x1x2/3/0/0")[1] == "This layout has no safe cell."
