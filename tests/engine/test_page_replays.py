"""Imported games, the recorded pointer, the export, the live figures, and the trends and records of Stats."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Action, Board, Game, Move, generate, parse_board, parse_link, parse_replay
from minesweeper.page.live import _bbbv_in_view
from minesweeper.records.imported import IMPORTED, read_imported
from minesweeper.records.pointer_text import read_pointer, write_pointer
from minesweeper.records.saves import read_save, write_save
from minesweeper.records.tries import Try
from minesweeper.report import report_job
from minesweeper.support.errors import RecordError
from minesweeper.support.jobs import finish
from tests.support.backups import EMPTY, Stores
from tests.support.games import any_boards, fixture, result, started, won
from tests.support.protocol import Page, english
from tests.support.replay_files import avf, clicks, evf, rawvf, session

BOARD = generate("8x8x10", "K3F9Q")
WIN = session(BOARD, 0, sloppiness=0)
LOSS = clicks(BOARD, f"o{BOARD.start}@0 o{min(BOARD.mines)}@2000")
WALL = parse_board("1*2*1\n11211\n..S..")
NAME = "<b>Ada</b> & co"


def review(page, game):
    return page.ask("open_review", text=game, finished=None)


def imported_stats(page, text="", player=None):
    return page.ask("imported_stats", text=text, player=player, page=0)


def test_one_game_is_one_game_whatever_its_files_name_or_format():
    page = Page()
    ids = {page.import_replay(write(BOARD, WIN), name) for write, name in ((avf, "a"), (avf, "b"), (evf, "c"))}
    assert (len(ids), page.import_replay(evf(BOARD, LOSS)) in ids) == (1, False)
    assert [each["file"] for each in page.stored["imported_results"].values()] == ["a", "game.evf"]


def test_a_file_gives_the_same_report_on_the_page_as_in_the_library():
    page, data = Page(), evf(BOARD, [(name, time + 3000 * (time > 900), *place) for name, time, *place in WIN])
    game, replay = review(page, page.import_replay(data)), parse_replay(data)
    shown, found = page.ask("report", save=game["save"], imported=game["imported"]), finish(report_job(replay))
    assert [english(each["text"]) for each in shown["advice"]] == [str(each.text) for each in found.advice]
    assert [english(each["text"]) for each in shown["pauses"]] == [str(each.text) for each in found.pauses] != []
    figures = {english(each["name"]): english(each["value"]) for each in shown["figures"]}
    assert (figures["Path"], figures["Correctness"]) == (f"{replay.path:,.0f}", f"{replay.correctness:.3f}")


def test_a_players_name_is_in_no_address_save_or_share():
    page = Page()
    game = review(page, page.import_replay(evf(BOARD, WIN, player=NAME), "Ada.evf"))
    assert (game["imported"]["player"], game["up"], game["can_export"]) == (NAME, "statistics/imported/8x8x10", False)
    shared = page.ask("share", save=game["save"], days={})
    assert "Ada" not in json.dumps([game | {"imported": None}, shared, imported_stats(page)["stats"]["rows"]])


def test_imported_games_and_games_played_here_never_mix():
    page = Page().store("results", [result(1, level="8x8x10")])
    before = page.ask("stats"), page.ask("bests", row="8x8x10"), page.ask("trends", row="8x8x10")
    page.import_replay(evf(BOARD, WIN))
    assert (page.ask("stats"), page.ask("bests", row="8x8x10"), page.ask("trends", row="8x8x10")) == before
    assert [game["id"][:5] for game in imported_stats(page)["history"]["games"]] == ["file-"]


def test_a_game_is_dated_by_its_file_on_the_players_clock_or_else_by_the_files_age():
    page = Page()
    ids = [page.import_replay(write(BOARD, session(BOARD, seed))) for seed, write in enumerate((evf, avf, rawvf))]
    by_utc, by_local, undated = (page.stored["imported_results"][each] for each in ids)
    assert by_utc["ended"] - by_utc["time"] == by_local["ended"] - by_local["time"] == 1_614_702_838_000
    assert (undated["ended"], undated["is_dated"], by_local["is_dated"]) == (1_700_000_000_000, False, True)
    assert json.dumps(imported_stats(page)["history"]).count("Dated by its file") == 1


def test_a_break_counts_as_half_a_minute_of_thought():
    page = Page()
    game = page.import_replay(evf(BOARD, [(name, time + 600_000 * (time > 0), *place) for name, time, *place in WIN]))
    assert 30_000 < sum(each["time"] for each in page.stored["imported_results"][game]["patterns"].values()) < 40_000


def test_a_pause_that_ends_in_the_loss_leaves_the_board_to_the_verdict():
    page, safe = Page(), min(set(range(64)) - BOARD.mines - started(BOARD).opened)
    game = review(page, page.import_replay(evf(BOARD, clicks(BOARD, f"o{BOARD.start}@0 o{safe}@6000 o5@12000"))))
    moments = page.ask("report", save=game["save"], imported=game["imported"])["moments"]
    assert [*moments["pauses"]] == ["1"]
    assert [*map(english, moments["notes"]["2"])] == ["A pause of 6.0 s.", "This move lost the game."]


def test_the_number_whose_chord_lost_is_marked():
    page = Page()
    game = review(page, page.import_replay(evf(WALL, clicks(WALL, "o12@0 f0@100 c5@200"))))
    assert page.ask("certain_at", save=game["save"], frame=2)[0]["marks"]["played"] == [5]


def test_imported_games_have_the_same_view_by_level_and_by_player():
    page = Page()
    page.import_replay(evf(BOARD, WIN))
    page.import_replay(evf(BOARD, LOSS))
    page.import_replay(evf(BOARD, session(BOARD, 1, sloppiness=0, steps=1), player="Bo", mode=1))
    page.import_replay(evf(Board(3, 1, frozenset({0})), clicks(Board(3, 1, frozenset({0})), "o2@0")))
    found = imported_stats(page)
    assert [key for key, _ in found["stats"]["rows"]] == ["imported/8x8x10", "imported/3x1x1"]
    assert (found["players"], len(found["ids"]), len(found["stats"]["best"])) == (["Ada", "Bo"], 3, 1)
    assert (table(found["trends"])["Played"], found["charts"]["trends"][0]["series"]["is_won"].count(False)) == (
        ["2"],
        1,
    )
    assert imported_stats(page, player="Bo")["stats"]["best"] == []  # That game was on a known board.
    assert len(imported_stats(page, " 3X1x1/")["ids"]) == 1
    assert page.refusal("imported_stats", text="hard", player=None, page=0)[1] == 'There is no level called "hard".'


def test_a_game_that_its_first_click_lost_can_be_reviewed():
    page = Page()
    game = review(page, page.import_replay(evf(BOARD, clicks(BOARD, f"o{min(BOARD.mines)}@0"), mode=1)))
    assert page.ask("certain_at", save=game["save"], frame=0)
    assert "You lost" in english(page.ask("report", save=game["save"], imported=game["imported"])["advice"][0]["text"])


def test_a_backup_carries_imported_games_once_and_names_a_damaged_one():
    page, stores = Page(), Stores()
    game = page.import_replay(evf(BOARD, WIN))
    ids = page.ask("plan_backup", settings={}, current=None)["ids"]
    assert (ids["imported_results"], ids["imported_games"], page.ask("count_records")) == ([game], [game], 1)
    backup = EMPTY | {name: [page.stored[name][game]] for name in ("imported_results", "imported_games")}
    assert [stores.merge(backup)["news"]["imported"] for _ in range(2)] == [1, 0]
    assert (stores.imported_games, stores.results, stores.slots) == (page.stored["imported_games"], {}, {})
    damaged = [backup["imported_results"][0] | {"level": "30x16x99"}]
    assert "Imported game 1" in page.refusal("check_records", name="imported_results", records=damaged, start=0)[1]


def test_each_version_of_an_imported_game_opens():
    for version in range(1, IMPORTED.version + 1):
        stored = fixture(f"imported_v{version}.json")
        assert read_imported(stored["result"])["time"] == read_save(stored["save"]).game.time > 0


@given(st.lists(st.tuples(st.integers(0, 10**5), st.integers(-999, 1999), st.integers(-999, 1999))))
def test_a_pointer_is_read_as_it_was_written(points):
    points = [(10 * ticks, x, y) for ticks, x, y in sorted(points)]
    assert read_pointer(f"{write_pointer(points[:2])} {write_pointer(points[2:])}") == points


@pytest.mark.parametrize("pointer", ["é", "g", "g" * 50 + "A", None])
def test_a_damaged_pointer_is_named(pointer):
    with pytest.raises(RecordError, match="pointer"):
        read_save(fixture("save_v7.json") | {"pointer": pointer})


def test_the_mouse_is_recorded_from_the_first_click_on_and_survives_a_reload():
    page = Page()
    page.deal()
    page.move("flag", 0, trail=[[page.now, 0.5, 0.5]])
    page.move("main", 43, trail=[[page.now + 1, 3, 3], [page.now + 900, 7.5, 4.25]])
    page.resume(page.current["save"])
    save = page.move("main", 1, trail=[[page.now + 500, 5, 2], [page.now + 600, -1, 2], [page.now + 990, 1.5, 0]])[
        "save"
    ]
    assert read_pointer(save["pointer"]) == [(0, 120, 68), (500, 80, 32), (990, 24, 0)]
    assert page.ask("replay", save=save, imported=None)["pointer"][-1] == [1000, 24, 0]


def test_a_very_long_game_stops_recording_and_plays_on():
    page = Page()
    page.deal()
    page.move("main", 43)
    for _ in range(30):
        save = page.move("chord", 43, 60_000, trail=[[page.now + 40 * n, n % 9, 1] for n in range(1500)])["save"]
    assert (48_000 < len(save["pointer"]) < 60_000, save["moves"].count("@")) == (True, 31)


def test_an_older_game_plays_back_without_a_pointer_and_has_no_path():
    save, page = fixture("save_v1.json"), Page()
    figures = {english(each["name"]): each["value"] for each in page.ask("report", save=save, imported=None)["figures"]}
    assert (page.ask("replay", save=save, imported=None)["pointer"], english(figures["Path"])) == ([], "–")


def test_an_export_is_the_same_game_and_is_not_official():
    page = Page()
    page.deal()
    page.move("flag", 0)
    page.move("main", 43, trail=[[page.now, 7.5, 4.5]])
    page.move("chord", 43, wait=70_000, trail=[[page.now + 300, 2, 2]])
    save = page.win()["save"]
    data = bytes.fromhex(page.ask("export_evf", save=save)["hexadecimal"])
    replay, game = parse_replay(data), read_save(save).game
    assert (replay.game.moves, replay.board.mines, data[:2], data[9]) == (game.moves, game.board.mines, b"\4\x80", 5)
    assert (replay.pointer[2], replay.player) == ((300, 32, 32), "")


def test_the_zini_solution_is_played_back_to_a_win():
    page = Page()
    page.deal()
    update = page.win()
    playback, count = page.ask("zini_solution", save=update["save"]), update["ended"]["result"]["zini"]
    assert (len(playback["frames"]) - 1, playback["frames"][-1]["state"]) == (count, "won")
    assert review(page.store("games", [update["save"]]), f"{update['save']['id']}/zini/2")["kind"] == "zini"


def live(game, link="beginner/K3F9Q", **how):
    return Page().ask("live_figures", save=write_save(Try("id", parse_link(link), game, **how), game.time))


def test_live_figures_are_the_same_on_two_boards_that_look_the_same():
    """The opened 1 borders a covered opening on the first board, and none on the second."""
    rest = set(range(73, 80))
    boards = [Board(9, 9, frozenset({*rest, *mines}), 10) for mines in ({0, 72, 80}, {0, 12, 28})]
    games = [started(board) for board in boards]
    assert (games[0].picture().replace("S", "#") == games[1].picture(), games[0].cleared, games[1].cleared) == (
        True,
        0,
        1,
    )
    assert (
        live(games[0]) == live(games[1]) == live(games[0], assisted=True) == {"cleared": 1, "bbbv": None, "clicks": 1}
    )
    assert live(games[0], practice=True) == {"cleared": 0, "bbbv": boards[0].bbbv, "clicks": 1}
    games[0].play(Move(Action.OPEN, 0, 5))
    assert live(games[0])["bbbv"] == boards[0].bbbv


@given(any_boards())
def test_the_live_3bv_ends_on_the_boards(board):
    assert (_bbbv_in_view(Game(board)), _bbbv_in_view(won(board))) == (0, board.bbbv)


def table(trends):
    return {english(row["name"]): [*map(english, row["values"])] for _, rows in trends["groups"] for row in rows}


def study(number, loss, time):
    patterns = {"1-2": {"right": 2, "wrong": 0, "time": time}}
    deed = {"kind": "study", "mistakes": [], "patterns": patterns, "loss": loss}
    return fixture("training_v3.json")[3] | {"id": f"study game-{number}", "deed": deed}


def test_the_trends_set_the_sitting_beside_earlier_games_with_their_losses():
    earlier = [result(number - 10_000, "lost", time=8000) for number in range(24)]
    sitting = [result(1), result(2, "lost", time=10_000), result(3, "left"), result(4, "left", clicks=1)]
    page = Page().store("results", [*earlier, *sitting, result(5, practice=True)])
    page.store("training", [study(1, None, 3000), study(2, "wrong-flag", 1000), study(-10_000, "poor-guess", 9000)])
    found = page.ask("trends", row="beginner")
    assert [*map(english, found["periods"])] == ["This sitting", "Last 20", "The 7 before"]
    assert table(found) == {
        "Played": ["3", "20", "7"],
        "Won": ["33%", "5%", "0%"],
        "3BV/s": ["0.47", "0.50", "0.50"],
        "Efficiency": ["41%", "24%", "20%"],
        "1-2": ["1.00", "1.00", "4.50"],
        "A wrong flag": ["1", "1", "0"],
        "A poor guess": ["0", "0", "1"],
        "Not known": ["0", "17", "6"],
        "Left unfinished": ["1", "1", "0"],
    }
    assert [game for game, _ in found["unstudied"][:2]] == ["game-5", "game--9977"]
    assert len(page.ask("charts", row="beginner")["trends"][0]["series"]["values"]) == 26
    page.wall += 31 * 60_000
    assert english(page.ask("trends", row="beginner")["periods"][0]) == "Last sitting"


def test_a_study_says_how_its_game_was_lost():
    page = Page()
    page.deal()
    page.move("main", 43)
    save = page.move("main", min(page.board.mines))["save"]
    assert page.ask("study_game", save=save, ended=None)["deed"]["loss"] == "needless-guess"


def test_records_are_kept_for_pace_efficiency_and_play_without_flags_in_old_results_too():
    page = Page()
    page.deal()
    bare = page.win()["ended"]
    flagged = bare["save"] | {"id": "game-7", "moves": f"f0@0 {bare['save']['moves']}"}
    wins = [result(7, time=5000), result(8, time=9000, bbbv=27), result(9, clicks=8), result(10, time=1, assisted=True)]
    page.store("results", wins).store("games", [flagged, bare["save"] | {"id": "game-9"}])
    assert bare["result"]["no_flags"] is True
    assert [(english(each["value"]), each["id"]) for each in page.ask("bests", row="beginner")] == [
        ("3.000", "game-8"),
        ("135%", "game-8"),
        ("20.000 s", "game-9"),
    ]
