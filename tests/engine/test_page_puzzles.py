"""Solving a puzzle on the page: proved moves, slips, hints, results and the run of days."""

from itertools import permutations

import pytest

from minesweeper import generate_puzzle
from minesweeper.core.grid import cells_to_hex
from minesweeper.puzzles.standing import suggested_difficulty
from tests.support.arguments import decided
from tests.support.games import fixture
from tests.support.plain_grading import PlainPlayer, around
from tests.support.protocol import Page, english
from tests.support.puzzles import Puzzler, findings_in, uncertain_in

EASY = "puzzle/1/K3F9Q"


def on(day, page=None):
    page = page or Page()
    page.today = day
    return page


def tally(puzzler):
    return english(puzzler.shown["tally"])


@pytest.mark.parametrize("difficulty", [1, 3])
def test_exactly_the_moves_that_every_layout_agrees_with_are_accepted(difficulty):
    puzzle, puzzler = generate_puzzle(difficulty, "K3F9Q"), Puzzler(f"puzzle/{difficulty}/K3F9Q")
    saves = puzzler.page.stored["puzzles"]
    for _ in range(3):
        picture, stored = puzzler.picture, dict(saves)
        mines, safe = decided(picture, puzzle.board.width, len(puzzle.board.mines))
        for cell in (cell for cell, symbol in enumerate(picture) if symbol == "#"):
            for gesture, proved in (("open", safe), ("flag", mines)):
                is_accepted = puzzler.move(gesture, cell).picture != picture
                assert (is_accepted, puzzler.shown["is_slip"]) == (cell in proved, cell not in proved)
                saves.clear()
                saves.update(stored)
        puzzler.move("open", min(safe))


def test_reasoning_beyond_the_rules_and_chains_counts():
    puzzle = generate_puzzle(3, "K3F9Q")
    puzzler, beyond = Puzzler(puzzle.link), 0
    while not puzzler.shown["result"]:
        opened = [cell for cell, symbol in enumerate(puzzler.picture) if symbol.isdigit()]
        plain, safe = PlainPlayer(puzzle.board, opened), findings_in(puzzler.picture).safe
        deeper = safe - (plain.simple() | plain.sums((2, 3, 4))).keys()
        beyond += bool(deeper)
        puzzler.move("open", min(deeper or safe))
    assert (bool(beyond), tally(puzzler)) == (True, "0 slips · 0 hints")


@pytest.mark.parametrize("gesture", ["open", "flag"])
def test_a_slip_shows_a_layout_that_fits_and_goes_against_it(gesture):
    puzzler = Puzzler(EASY)
    picture = puzzler.picture
    for cell in uncertain_in(picture):
        [step] = puzzler.move(gesture, cell).shown["explanation"]
        layout = set(step["marks"]["supposed"])
        assert (len(layout), cell in layout, step["marks"]["fault"]) == (10, gesture == "open", [cell])
        assert all(symbol in ("#", str(len(around(at, 5, 5) & layout))) for at, symbol in enumerate(picture))
        assert {picture[mine] for mine in layout} == {"#"}


def test_the_answer_to_a_guess_is_the_same_wherever_the_mines_really_are():
    puzzler = Puzzler(EASY).slip()
    [other] = puzzler.shown["explanation"]
    assert set(other["marks"]["supposed"]) != generate_puzzle(link=EASY).board.mines
    save, answers = puzzler.page.stored["puzzles"][EASY], []
    for mines in (save["mines"], cells_to_hex(other["marks"]["supposed"])):
        twin = Puzzler()
        twin.page.stored["puzzles"][EASY] = save | {"mines": mines}
        cells = uncertain_in(twin.open(EASY).picture)
        answers.append(
            [*(twin.move(move, cell).shown for cell in cells for move in ("open", "flag")), twin.hint().shown]
        )
    assert answers[0] == answers[1]


def test_a_repeated_guess_is_one_slip_and_an_idle_press_is_none():
    puzzler = Puzzler(EASY).slip().slip()
    number = next(cell for cell, symbol in enumerate(puzzler.picture) if symbol.isdigit())
    for gesture in ("main", "flag"):
        puzzler.move(gesture, number)
    assert tally(puzzler) == "1 slip · 0 hints"
    assert tally(puzzler.slip(2)) == "2 slips · 0 hints"


@pytest.mark.parametrize(
    ("phase", "flag_mode", "slips"), [("down", False, 0), ("up", False, 1), ("dropped", False, 1), ("dropped", True, 0)]
)
def test_a_long_press_is_judged_as_it_ends(phase, flag_mode, slips):
    puzzler = Puzzler(EASY)
    assert tally(puzzler.move("hold", uncertain_in(puzzler.picture)[0], phase, flag_mode)).startswith(f"{slips} slip")


@pytest.mark.parametrize("link", ["puzzle/2027-01-05", "puzzle/2027-01-07", "puzzle/2027-01-10"])
def test_hints_alone_solve_a_puzzle_and_each_step_follows_from_the_numbers_that_it_names(link):
    puzzler = Puzzler(link)
    side = puzzler.shown["board"]["width"]
    while not puzzler.shown["result"]:
        where, *why = puzzler.hint().shown["explanation"]
        assert set(where["marks"]) <= {"area"}
        assert sum(step["pattern"] not in (None, "mine", "satisfied") for step in why) <= 1
        assert not any("every layout" in english(step["text"]) for step in why)
        for step in why:
            if "area" in where["marks"] and step["pattern"] not in (None, "mine", "satisfied"):
                assert set(where["marks"]["area"]) >= around(step["marks"]["clue"][0], side, side)
            for gesture, mark in (("flag", "mine"), ("open", "safe")):
                for cell in step["marks"].get(mark, ()):
                    puzzler.move(gesture, cell)
    assert tally(puzzler).startswith("0 slips")


def test_a_hint_warns_once_and_counts_once_until_it_is_acted_on():
    puzzler = Puzzler(EASY)
    assert english(puzzler.shown["hint_warning"]).startswith("A hint is counted")
    _, *why = puzzler.hint().hint().shown["explanation"]
    assert (tally(puzzler), puzzler.shown["hint_warning"]) == ("0 slips · 1 hint", None)
    for gesture, mark in (("flag", "mine"), ("open", "safe")):
        for cell in (cell for step in why for cell in step["marks"].get(mark, ())):
            puzzler.move(gesture, cell)
    assert tally(puzzler.hint()) == "0 slips · 2 hints"


def test_a_puzzle_under_way_is_all_in_storage():
    puzzler = Puzzler(EASY, Page(forgetful=True)).slip()
    puzzler.move("open", min(findings_in(puzzler.picture).safe)).hint().pencil(uncertain_in(puzzler.picture)[0])
    before = puzzler.shown
    assert puzzler.open("puzzle/2/K3F9Q").slip().open(EASY).shown == before | {"spoken": None}
    assert (tally(puzzler), before["elapsed"], len(before["sketch"]["safe"])) == ("1 slip · 1 hint", 4000, 1)
    assert [each["address"] for each in puzzler.offers()["unfinished"]] == ["puzzle/2/K3F9Q", EASY]


def test_the_first_result_stands_and_what_is_shared_names_no_cell():
    puzzler = Puzzler("puzzle", on("2027-01-04")).slip().solve()
    first = puzzler.shown["result"]
    assert [*map(english, first["shared"])] == [
        "Minesweeper · Puzzle 2027-01-04 · Difficulty 1 of 7",
        "✅ 1 slip · 0 hints · 0:11",
    ]
    assert (puzzler.page.stored["puzzles"], puzzler.page.ask("is_puzzle_waiting")) == ({}, False)
    assert puzzler.move("open", 0).shown["result"] == first  # A press that was on its way begins nothing.
    again = puzzler.again().solve().shown["result"]
    assert (again["standing"], again["shared"]) == ("clean", first["shared"])
    assert english(again["notes"][0]) == "Your first result stands: 1 slip · 0 hints."
    assert (puzzler.open("puzzle").shown["result"], "#" in puzzler.picture) == (first, False)


@pytest.mark.parametrize(
    ("begun", "solved", "run"), [(4, 4, 1), (4, 5, 1), (3, 3, 1), (5, 5, 0), (4, 6, 0), (2, 2, 0), (2, 4, 1)]
)
def test_only_a_puzzle_that_is_solved_on_its_day_adds_to_the_run(begun, solved, run):
    puzzler = Puzzler("puzzle/2027-01-04", on(f"2027-01-0{begun}")).slip()
    on(f"2027-01-0{solved}", puzzler.page)
    puzzler.solve()
    assert on("2027-01-05", puzzler.page).ask("puzzle_calendar", months_back=0)["run"] == run


def test_the_calendar_shows_how_each_day_went():
    puzzler = Puzzler()
    for day, play in enumerate((Puzzler.solve, lambda at: at.slip().solve(), lambda at: at.hint().solve()), 4):
        assert on(f"2027-01-0{day}", puzzler.page).ask("is_puzzle_waiting")
        play(puzzler.open("puzzle"))
    assert english(puzzler.shown["result"]["notes"][0]) == "3 days in a row"
    puzzler.open("puzzle/2026-12-28").slip()
    month = on("2027-01-08", puzzler.page).ask("puzzle_calendar", months_back=0)
    assert [day["standing"] for day in month["days"][2:7]] == [None, "clean", "slips", "hints", None]
    assert (month["run"], month["best_run"], month["first_column"]) == (0, 3, 4)
    assert puzzler.page.ask("puzzle_calendar", months_back=1)["days"][27]["standing"] == "begun"


def test_results_from_two_browsers_add_up_alike_in_any_order():
    records = []
    for hour, (day, slips) in enumerate([("2027-01-04", 2), ("2027-01-04", 0), ("2027-01-05", 0)]):
        page = on(day)
        page.wall += hour * 3_600_000
        records += Puzzler("puzzle", page).slip(slips).solve().page.stored["training"].values()
    for order in permutations(records):
        page = on("2027-01-05")
        for record in order:
            page.progress = None  # An import deletes the summary.
            offers = Puzzler(page=page.store("training", [record])).offers()
        assert [english(day["outcome"]) for day in offers["week"][:2]] == ["2 slips · 0 hints", "No slips, no hints"]
        assert (offers["runs"]["run"], offers["suggested"]) == (2, 3)
        assert Puzzler(page=page).offers() == offers  # This is read from the summary.


@pytest.mark.parametrize(
    ("solves", "suggested"),
    [
        ([], 1),
        ([(4, 0)], 5),
        ([(4, 1)], 4),
        ([(7, 0), (1, 0)], 7),
        ([(3, 0), (7, 9)], 4),
        ([(3, 0), (4, 3)], 3),
        ([(1, 5)], 1),
    ],
)
def test_the_suggested_difficulty_follows_the_results(solves, suggested):
    assert (
        suggested_difficulty({"difficulty": level, "slips": slips, "hints": 0} for level, slips in solves) == suggested
    )


def test_a_difficulty_alone_is_a_new_puzzle_each_time():
    puzzler = Puzzler()
    links = {puzzler.open("puzzle/2").shown["link"] for _ in range(3)}
    assert [link[:9] for link in links] == ["puzzle/2/"] * 3


def test_a_search_that_is_cancelled_goes_on_where_it_stopped():
    page, cancelled = on("2027-01-07"), 0
    while True:
        reply = page.send(op="prepare_puzzle", args={})
        reply = page.send(op="continue", job=reply["unfinished"]["job"], found=[])
        if "unfinished" not in reply:
            break
        page.send(op="cancel", job=reply["unfinished"]["job"])
        cancelled += 1
        assert cancelled < 1000
    page.exchanges.clear()
    assert Puzzler("puzzle", page).picture == generate_puzzle(daily="2027-01-07").position.picture()
    assert (cancelled > 1, [reply for _, reply in page.exchanges if "Making" in reply]) == (True, [])


@pytest.mark.parametrize(
    "damage",
    [
        {"mines": "1"},
        {"opened": "0"},
        {"flags": "20"},  # This is a covered safe cell.
        {"hinted": "fffffff"},
        {"begun": "x"},
        {"slips": -1},
        {"pencil": {}},
    ],
    ids=str,
)
def test_a_damaged_save_is_set_aside_and_named(damage):
    puzzler, save = Puzzler(), fixture("puzzle_v1.json") | damage
    puzzler.page.stored["puzzles"][save["id"]] = save
    assert puzzler.offers()["unfinished"] == []
    assert english(puzzler.open(save["id"]).shown["status"]).startswith("The saved puzzle is damaged.")
    assert (puzzler.page.damaged, puzzler.picture) == ([save], Puzzler(save["id"]).picture)


def test_a_newer_save_is_left_alone():
    page, save = Page(), fixture("puzzle_v1.json") | {"format": 2}
    page.stored["puzzles"][save["id"]] = save
    assert page.refusal("open_puzzle", address=save["id"], entropy="")[0] == "NewerFormatError"
    assert page.stored["puzzles"] == {save["id"]: save}


@pytest.mark.parametrize("damage", [{"link": "puzzle/2027-02-30"}, {"link": "puzzle/9/K3F9Q"}, {"begun": ""}], ids=str)
def test_a_damaged_result_is_named_in_a_backup(damage):
    record = fixture("training_puzzle_v2.json")
    page = Page()
    assert page.ask("check_records", name="training", records=[record], start=0)
    _, cause = page.refusal(
        "check_records", name="training", records=[record | {"deed": record["deed"] | damage}], start=0
    )
    assert f'"{next(iter(damage))}"' in cause
