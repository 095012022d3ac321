"""A visit that calls every operation, in good use and in bad."""

from minesweeper import generate
from minesweeper.coach.patterns import Pattern
from tests.support.games import fixture, result
from tests.support.pixel_board import ROWS, rgba, with_cell
from tests.support.protocol import SETTINGS, Page
from tests.support.puzzles import Puzzler
from tests.support.replay_files import WRITERS, session
from tests.support.tasks import Trainee


def tour():
    page = Page()
    _play(page)
    _train(page)
    _puzzle(page)
    _look_back(page)
    _import(page)
    _analyze(page)
    _keep_records(page)
    for op, args in (
        ("destination", {"level": "expert", "text": "#expert/K3F9Q/é"}),
        ("destination", {"level": "expert", "text": "#daily/2026-02-30"}),
        ("resume", {"current": None, "save": {"format": 1}, "elapsed": 0}),
        ("open_replay", {"text": "beginner/K3F9Q/r1.AAAA.00000000"}),
        ("open_review", {"text": "no-such-game/3", "finished": None}),
        ("level_stats", {"text": "master"}),
        ("check_backup", {"head": {"app": "minesweeper"}}),
        ("check_settings", {"stored": {"theme": 5}}),
    ):
        page.refusal(op, **args)
    return page


def _play(page):
    form = page.ask("new_game_form", last=None, settings=SETTINGS, is_custom=True)
    page.ask("help_text")
    page.ask("settings_form")
    page.ask("check_form", form=form)
    page.ask(
        "prepare_boards",
        last=None,
        settings=SETTINGS,
        form=form | {"level": "beginner", "variety": "deep"},
        entropy="1",
    )
    page.ask("proof", save=page.open("beginner/deep")["save"])
    page.change("arrive", game_id="arrived")
    page.ask("destination", text="#drill/K3F9Q", level="expert")
    page.open("daily")
    page.ask("assistance_warning", save=page.move("main", page.board.start)["save"], is_hint=True)
    page.ask("share", save=page.win()["save"], days={})
    page.deal("9x9x30/K3F9Q/classic", waits=True)
    page.move("main", 40)
    while hint := page.change("hint").get("hint"):  # It takes exact odds, and ends on a guess.
        for gesture, cell in hint["moves"]:
            save = page.move(gesture, cell)["save"]
            page.ask("continue_hint", save=save, steps=[step["marks"] for step in hint["why"]], reached=0)
    page.ask("judge_loss", save=page.current["save"])
    page.change("carry_on", game_id="again")
    page.change("mark_seen", board="beginner/K3F9Q", game_id="watched")
    page.resume(fixture("save_v2.json"))
    page.move("other", 0)
    page.pencil(2)
    page.change("clear_obvious", at=page.now)
    page.ask("pencil_on_picture", picture="#1", width=2, marks={"mines": [0], "safe": []}, stroke={})
    page.change("take_back", earlier=fixture("save_v2.json"))
    page.deal()
    page.move("main", page.board.start)
    page.move("main", 4, point_out_luck=True, trail=[[page.now + 500, 4.5, 0.25]])
    page.ask("live_figures", save=page.current["save"])


def _train(page):
    studied = page.ask("study_game", save=page.move("main", min(page.board.mines))["save"], ended=None)
    page.store("results", [result(1)]).ask("study_latest_games")
    page.ask("study_games", games=[["game-1", 5]])
    records = [*fixture("training_v1.json"), studied, {"id": "junk"}]
    trainee = Trainee(records, page=page).open("training").open("mistakes").open("easy_game", next_lesson="1-1")
    for number in range(1, 15):
        trainee.open("lesson", text=str(number)).hint().move("main", trainee.picture.index("#"))
    for pattern in Pattern:
        trainee.open("drills", pattern=pattern)
    trainee.open("address", text="drill/k3f9q).").solve().send("explain_task").send("catch_up_task").press("Next")
    trainee.open("address", text="puzzles/guess/NQW2J").move("main", 24).solve()
    trainee.open("course")
    page.ask("count_training")
    page.ask("make_drill", name=trainee.open("rush").press("Start").shown["upcoming_drills"][0])
    trainee.go(trainee.miss().view["countdown"]["leads_to"])


def _puzzle(page):
    page.ask("is_puzzle_waiting")
    page.ask("prepare_puzzle")
    puzzler = Puzzler("puzzle", page).slip().hint()
    puzzler.pencil(puzzler.picture.index("#")).solve().again().offers()
    page.ask("puzzle_calendar", months_back=0)
    page.refusal("open_puzzle", address="puzzle/8/K3F9Q", entropy="1")


def _look_back(page):
    page.ask("leave", current=page.current)
    page.ask("prepare_result", save=page.deal()["save"])
    save = page.win()["save"]
    page.ask("compare", save=save, row=None, is_fresh=True)
    page.ask("replay", save=save, imported=None)
    page.ask("report", save=save, imported=None)
    page.ask("zini_solution", save=save)
    page.ask("export_evf", save=save)
    page.ask("proof", save=save)
    page.ask("certain_at", save=save, frame=1)
    page.ask("explain_at", save=save, frame=1, cell=min(page.board.mines))
    page.ask("time_to_beat", save=save)
    race = page.ask("share", save=save, days={})["race"]
    page.ask("open_review", text=f"{race}/proof/2", finished=None)
    shared = page.ask("open_replay", text=race)
    page.retry(shared["save"], "other")
    page.ask("share", save=page.move("dig", page.board.start)["save"], days={})
    left = page.deal()["ended"]["save"]
    page.stored["save"][left["id"]] = left
    page.return_to(left["id"])
    page.win()


def _import(page):
    board = generate("8x8x10", "K3F9Q")
    for name, write in WRITERS.items():
        game = page.ask("open_review", text=page.import_replay(write(board, session(board, name)), name), finished=None)
    for op in ("replay", "report"):
        page.ask(op, save=game["save"], imported=game["imported"])
    page.ask("imported_stats", text="", player=None, page=0)
    page.refusal("read_replay_file", attachment=b"*rmv\0\2", name="cut.rmv", modified=0)


def _analyze(page):
    masked = fixture("tatham_games.json")[0]
    for text in (masked, "||:bomb:||||:one:||", "#analyze/3x1/h1h", "Width: 2\nHeight: 1\nBoard:\n*0\n"):
        page.ask("read_draft", text=text, is_bytes=False)
    for data in (bytes([2, 1, 0, 1, 0, 0]), "F1#\n11#".encode("utf-8-sig")):
        draft = page.ask("read_draft", text=data.decode("latin-1"), is_bytes=True)
    page.refusal("read_draft", text="%PDF-", is_bytes=True)
    for mines in ("", "1", "5"):
        page.ask(
            "examine",
            with_guess=True,
            in_play=None,
            draft=page.ask("resize_draft", draft=draft, width="3", height="3", mines=mines),
        )
    page.change("accept_assistance")
    page.ask("explain_cell", draft=draft, cell=2)
    page.ask("export_draft", draft=draft)
    assert page.ask("read_draft", text="\x89PNG\r\n\x1a\n", is_bytes=True) == "picture"
    page.ask("decoded_size", size=[1920, 1080])
    width, pixels = rgba(with_cell(ROWS, 3, 6, "%"))
    draft = page.ask("read_screenshot", attachment=pixels, address="blob:", width=width, frame=None, is_whole=False)
    page.ask("examine", with_guess=True, in_play=None, draft=draft)
    page.ask("look_alikes", draft=draft, cell=1, symbol="2")


def _keep_records(page):
    backup = fixture("backup_v1.json")
    page.stats_of(backup["results"])
    page.ask("stats")
    page.store("games", [*backup["games"], {"id": "junk"}])
    page.stats_of([*backup["results"], result(1, kind="fiendish"), {"id": "junk"}])
    page.ask("level_stats", text="")
    page.stats_of(backup["results"])
    page.ask("history_page", row="daily", page=0, with_restarts=False)
    page.store("results", [result(1000, time=9000), result(1001, "left", clicks=1)]).ask("charts", row="beginner")
    page.ask("trends", row="beginner")
    page.ask("bests", row="beginner")
    page.ask("history_csv")
    page.ask("calendar", months_back=1)
    page.store("training", [fixture("training_v2.json")[3] | {"id": "study game-1"}])
    page.ask("patterns_in_games", row="beginner")
    page.ask("count_records")
    page.ask("backup_due", offered_at=None, has_won=True, is_persisted=False)
    page.ask("plan_backup", settings=backup["settings"], current=None)
    contents = page.ask("check_backup", head=backup)
    for name in ("results", "games"):
        contents[name] = page.ask("check_records", name=name, records=backup[name], start=0)
    here = {"results": ["game-1"], "games": [], "training": {}, "seen": {}, "slots": {}}
    here |= {"imported_results": [], "imported_games": []}
    plan = page.ask("plan_import", here=here, backup=contents, pairs=[[result(1, "left"), result(1)]])
    page.change("import_game", save=backup["current"], seen_there=None, game_id="new")
    page.ask("report_import", news=plan["news"], fate="loaded", reopened=None)
