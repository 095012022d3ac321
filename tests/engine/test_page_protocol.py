import json

import pytest

from minesweeper import Search, generator, parse_link
from minesweeper.messages import Message
from minesweeper.page import Engine


def english(said):
    values = {name: english(value) if isinstance(value, dict) else value for name, value in said["values"].items()}
    return str(Message(said["text"], values, said["plural"]))


class Page:
    def __init__(self):
        self.engine, self.now, self.today, self.games = Engine(), 5000, "2026-12-24", 0

    def send(self, op, **args):
        context = {"now": self.now, "wall": 1_798_000_000_000, "today": self.today}
        return json.loads(self.engine.handle(json.dumps({"op": op, "args": args, **args, **context})))

    def reply(self, op, **args):
        reply = self.send(op, **args)
        while "unfinished" in reply:
            reply = self.send("continue", job=reply["unfinished"]["job"])
        return reply

    def ask(self, op, **args):
        reply = self.reply(op, **args)
        assert "refusal" not in reply
        return reply["value"]

    def deal(self, link="beginner/K3F9Q", waits=False, seen=False):
        self.games += 1
        self.board = None if waits else Search(parse_link(link)).finish()
        return self.ask("deal", link=link, waits=waits, seen=seen, game_id=f"game-{self.games}")

    def move(self, gesture, cell, wait=1000, **args):
        self.now += wait
        return self.ask("move", gesture=gesture, cell=cell, at=self.now, **args)

    def win(self):
        update = self.move("dig", self.board.start)
        for cell in sorted(set(range(len(self.board.numbers))) - self.board.mines):
            if update["view"]["picture"][cell] == "#":
                update = self.move("dig", cell)
        return update


@pytest.fixture
def page():
    return Page()


def test_moves_take_the_time_of_their_input(page):
    page.deal()
    page.now = 90_000
    page.ask("move", gesture="main", cell=page.board.start, at=10_000)
    assert page.ask("move", gesture="other", cell=0, at=10_250)["save"]["moves"].endswith("f0@250")


def test_flags_alone_count_nothing_but_a_started_game_is_left(page):
    page.deal()
    page.move("flag", 0)
    assert page.deal()["ended"] is None
    assert page.move("main", page.board.start)["seen"] == "beginner/K3F9Q"
    page.now += 7000
    left = page.deal("expert/K3F9Q")["ended"]["result"]
    assert (left["outcome"], left["time"], left["id"]) == ("left", 7000, "game-2")


def test_a_finished_game_is_not_counted_again(page):
    page.deal()
    assert page.win()["ended"]["result"]["outcome"] == "won"
    assert "ended" not in page.move("main", 0)
    assert page.deal()["ended"] is None


@pytest.mark.parametrize("link", ["expert/K3F9Q", "expert/K3F9Q/classic"])
def test_the_first_click_lays_the_board_and_keeps_flags(page, link):
    assert page.deal(link, waits=True)["view"]["link"] is None
    for cell in (126, 126, 479):
        save = page.move("flag", cell)["save"]
    assert page.ask("resume", save=save)["view"]["picture"].count("F") == 1
    update = page.move("main", 126)
    assert update["view"]["link"] == link.replace("K3F9Q", "K3F9Q/5,7")
    assert (update["view"]["picture"][126], update["view"]["picture"][479]) == ("0", "F")
    assert page.ask("resume", save=update["save"])["view"] == update["view"]


def test_a_cancelled_search_leaves_the_game_as_it_was(page):
    page.deal()
    before = page.move("main", page.board.start)["view"]
    reply = page.send("deal", link="50x5x55/K3F9Q", waits=False, seen=False, game_id="hard")
    assert "tried" in reply["unfinished"]["progress"]["text"]
    page.send("cancel", job=reply["unfinished"]["job"])
    assert page.move("chord", page.board.start)["view"] | {"time": 0} == before


def test_running_out_of_attempts_is_reported(page, monkeypatch):
    monkeypatch.setattr(generator, "MAX_ATTEMPTS", 10)
    reply = page.reply("deal", link="50x5x55/K3F9Q", waits=False, seen=False, game_id="x")
    assert reply["refusal"]["kinds"][0] == "OutOfAttemptsError"


def test_a_daily_that_runs_past_midnight_keeps_its_date(page):
    page.deal(page.ask("plan", level="expert", kind="classic", entropy="1", text="daily")["link"])
    page.move("main", page.board.start)
    page.today = "2026-12-25"
    ended = page.win()["ended"]["result"]
    assert (ended["link"], ended["day"], ended["kind"]) == ("daily/2026-12-24", "2026-12-24", "daily")


def test_a_hint_assists_only_a_started_game(page):
    page.deal()
    assert page.ask("hint")["view"]["labels"] == []
    page.move("main", page.board.start)
    assert page.ask("hint")["save"]["assisted"]


def test_carrying_on_is_practice_from_before_the_mistake(page):
    page.deal()
    before = page.move("main", page.board.start)["view"]["picture"]
    page.move("main", min(page.board.mines))
    page.now += 60_000
    update = page.ask("carry_on", game_id="again")
    assert (update["view"]["picture"], update["view"]["labels"], update["save"]["elapsed"]) == (
        before,
        ["Practice"],
        1000,
    )


def test_a_race_shows_progress_but_no_cell(page):
    page.deal()
    update = page.ask("retry", save=page.win()["save"], game_id="race", race=True)
    assert set(update["view"]["picture"]) == {"#", "S"}
    assert update["race"]["steps"][-1] == [14_000, 1]
    assert "dead heat" in page.win()["outcome"]["race"]


def test_the_daily_text_has_no_spoiler(page):
    page.deal("daily/2026-12-24")
    save = page.win()["save"]
    assert list(map(english, page.ask("share", save=save)["daily"])) == [
        "Minesweeper Daily 2026-12-24",
        f"Cleared in {save['elapsed'] // 1000}.000 s",
        "■■■■■■■■■■ 100%",
    ]


def test_a_film_ends_on_the_final_picture(page):
    page.deal()
    update = page.win()
    for kind in ("replay", "proof"):
        film = page.ask(kind, save=update["save"])
        picture = list(film["picture"])
        for cell, symbol in (change for frame in film["frames"] for change in frame["changes"]):
            picture[cell] = symbol
        assert "".join(picture) == update["view"]["picture"]


@pytest.mark.parametrize("link", ["expert/K3F9Q", "expert/K3F9Q/5,7", "20x12x40/K3F9Q/12,20"])
def test_the_name_on_show_opens_the_same_board(page, link):
    view = page.deal(link)["view"]
    for typed in (view["title"], view["title"].lower().removeprefix("game #").replace(",", " , ")):
        assert page.ask("plan", level=view["level"], kind="marked", entropy="", text=typed)["link"] == link


def test_the_word_daily_means_todays(page):
    assert page.ask("plan", level="expert", kind="marked", entropy="", text=" Daily")["link"] == "daily/2026-12-24"


def test_a_classic_win_is_offered_as_classic_and_a_retry_keeps_the_rival(page):
    page.deal("beginner/K3F9Q/5,5/classic")
    offer = page.ask("open_replay", text=page.ask("share", save=page.win()["save"])["race"])
    assert offer["summary"].startswith("Beginner, Classic game: won in")
    assert offer["summary"].endswith("It may need guesses.")
    race = page.ask("retry", save=offer["save"], game_id="race", race=True, own=False)["race"]
    assert race["name"] == "Rival"
    assert page.ask("retry", save=page.win()["save"], game_id="again")["race"] == race
