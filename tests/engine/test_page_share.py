from minesweeper import Board, Game
from minesweeper.records.saves import write_save
from minesweeper.records.tries import Try
from tests.support.games import daily_result
from tests.support.protocol import Page, english


def lines(page, update, days=None):
    return [english(line) for line in page.ask("share", save=update["save"], days=days or {})["lines"]]


def test_a_daily_tells_its_time_its_pace_and_its_run():
    page = Page()
    page.deal("daily/2026-12-24")
    won = page.win()
    days = page.stats_of([daily_result(23, ended=1), won["ended"]["result"]])["days"]
    assert lines(page, won, days) == [
        "Minesweeper Daily 2026-12-24",
        f"Cleared in {won['save']['elapsed'] // 1000}.000 s, with no flags",
        "Pace ▇▇▇▇▇▇▇▇▇▇",
        "★ 2 days in a row",
    ]
    page.retry(won["save"])
    assert [line.split()[0] for line in lines(page, page.win(), days)] == ["Minesweeper", "Cleared", "Pace"]


def test_the_pace_is_the_players_and_tells_nothing_of_the_board():
    def pace(link, waits):
        page = Page()
        page.deal(link)
        page.move("dig", page.board.start)
        mine, other = sorted(page.board.mines)[:2]
        for wait in waits:
            page.move("flag", other, wait)
        return lines(page, page.move("dig", mine, 1))[2]

    quick_start, slow_start = [300] * 6 + [8199], [8199] + [300] * 6
    assert pace("beginner/K3F9Q", quick_start) == pace("expert/AAAAA", quick_start) == "Pace ▇▇▁▁▁▁▁▁▁▅"
    assert pace("beginner/K3F9Q", slow_start) == "Pace ▁▁▁▁▁▁▁▁▅▇"


def test_a_game_that_is_not_over_is_a_challenge():
    page = Page()
    assert lines(page, page.deal()) == ["Minesweeper Beginner, Game #K3F9Q", "Logic alone clears this board. Can you?"]
    assert "may need a guess" in lines(page, page.deal("beginner/K3F9Q/1,1/classic"))[1]


def test_only_a_game_under_way_shares_its_position():
    page = Page()
    updates = [page.deal(), page.move("dig", page.board.start), page.move("dig", min(page.board.mines))]
    ready, playing, lost = (page.ask("share", save=each["save"], days={})["position"] for each in updates)
    assert (ready, english(playing["lines"][-1]), lost) == (None, "What would you do here?", None)


def test_a_shared_position_is_what_the_player_sees_and_gives_away_no_mine():
    def shared(mines):
        page = Page()
        page.resume(write_save(Try("id", None, Game(Board(5, 3, frozenset(mines), 14))), 0))
        page.move("dig", 14)
        link = page.ask("share", save=page.move("flag", 0)["save"], days={})["position"]["link"]
        draft = page.ask("read_draft", text=f"#{link}", is_bytes=False)
        assert (draft["picture"], draft["mines"], draft["layout"]) == (page.view["picture"], 4, None)
        return link

    assert shared({1, 6, 11, 0}) == shared({1, 6, 11, 10})
