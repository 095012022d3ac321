"""The daily and the endless puzzles."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from minesweeper import generate_puzzle
from tests.support.games import fixture
from tests.support.hands import Finger
from tests.support.puzzle_solver import PuzzleSolver
from tests.support.puzzles import findings_in

EASY = "puzzle/1/K3F9Q"
MONDAY = datetime(2027, 1, 4, 12, tzinfo=UTC)
COPY = "() => { navigator.share = undefined; navigator.clipboard.writeText = async text => { window.copied = text } }"
ON_THURSDAY = """window.Date = class extends Date {
  constructor(...parts) { super(...(parts.length ? parts : ["2027-01-07T12:00Z"])) } }"""
NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"


def solver_at(player, address):
    player.follow(address)
    solver = PuzzleSolver(player)
    solver.picture()
    return solver


def test_todays_puzzle_from_the_line_in_play_to_the_calendar(new_player):
    player = new_player(timezone_id="UTC").visit("beginner/K3F9Q").begin()
    page, game = player.page, player.saved_game()
    player.set_date(MONDAY)
    solver = PuzzleSolver(player.press("Today’s puzzle is waiting"))
    before = solver.picture()
    assert before == generate_puzzle(daily="2027-01-04").position.picture()
    expect(page.locator("nav [aria-current]")).to_have_text("Puzzles")
    assert solver.slip().picture() == before
    expect(page.locator("[data-mark~=supposed]")).to_have_count(10)
    player.press("Back to the puzzle").press("Hint")
    expect(player.place).to_contain_text("A hint is counted")
    player.look().press("Hint")
    expect(player.place).to_contain_text("Look at the highlighted cells")
    player.press("Why?")
    expect(page.locator(".puzzle-view [data-mark~=clue]").first).to_be_visible()
    expect(solver.solve().page.locator(".puzzle-result h2")).to_have_text("1 slip · 1 hint")
    page.evaluate(COPY)
    expect(player.press("Share").place).to_contain_text("Copied")
    assert page.evaluate("() => copied").splitlines()[::2] == [
        "Minesweeper · Puzzle 2027-01-04 · Difficulty 1 of 7",
        f"{player.url}#puzzle/2027-01-04",
    ]
    expect(player.go("puzzles").locator(".todays")).to_contain_text("1 day in a row")
    player.press("Calendar")
    expect(page.locator(".calendar [aria-current] .day-mark")).to_have_attribute("data-standing", "hints")
    player.go("play")
    expect(page.locator("#puzzle-line a")).to_have_count(0)
    assert player.saved_game() == game


def test_a_reload_keeps_the_moves_the_slips_the_pencil_and_the_time(player):
    solver = solver_at(player.visit(), "puzzle/2/K3F9Q").slip()
    solver.click(solver.safe())
    marked = solver.uncertain()[0]
    player.press("Pencil")
    picture = solver.click(marked, "right").picture()
    read = "() => Object.values(JSON.parse(localStorage['minesweeper.puzzle-times']).times)"
    player.page.evaluate("() => { skipped += 60_000 }")
    player.reload()
    assert solver.picture() == picture
    expect(solver.tally).to_have_text("1 slip · 0 hints")
    expect(solver.cells.nth(marked).locator("[data-pencil=mine]")).to_be_visible()
    solver.solve()
    [record] = player.stored("training")
    assert (record["deed"]["time"] > 60_000, player.stored("puzzles"), player.page.evaluate(read)) == (True, [], [])


@pytest.mark.slow
def test_an_endless_puzzle_gets_an_address_that_outlives_a_reload(player):
    player.visit().go("puzzles")
    picture = PuzzleSolver(player.press("Difficulty 2 of 7")).picture()
    assert picture == generate_puzzle(link=player.page.url).position.picture()
    assert PuzzleSolver(player.reload()).picture() == picture


@pytest.mark.slow
def test_a_stored_puzzle_and_its_timer_open(player):
    save = fixture("puzzle_v1.json")
    player.visit().put("puzzles", [save])
    timers = fixture("puzzle_timers_v1.json")
    player.page.evaluate("timers => { localStorage['minesweeper.puzzle-times'] = JSON.stringify(timers) }", timers)
    expect(solver_at(player, save["id"]).solve().page.locator(".puzzle-result")).to_contain_text("Solved in 10:")
    expect(player.page.locator(".puzzle-result h2")).to_have_text("1 slip · 1 hint")


@pytest.mark.slow
def test_by_keyboard(player):
    solver, keyboard = solver_at(player.visit(), EASY), player.page.keyboard

    def press_at(cell, *keys):
        for key in ("Control+Home", *["ArrowDown"] * (cell // 5), *["ArrowRight"] * (cell % 5), *keys):
            keyboard.press(key)
        return solver.picture()

    cell = solver.uncertain()[0]
    for key, shown in (("Space", "[data-mark~=supposed]"), ("d", ".pencilling")):
        press_at(cell, key)
        player.page.locator(shown).first.wait_for()
        press_at(cell, "Escape")
        expect(player.page.locator(shown)).to_have_count(0)
    press_at(cell, "d", "f")
    expect(player.page.locator("#announcer")).to_contain_text("Mine if.")
    expect(solver.cells.nth(cell)).to_have_accessible_name(
        f"covered (mine if), row {cell // 5 + 1}, column {cell % 5 + 1}"
    )
    press_at(cell, "r", "d")
    expect(player.page.locator(".pencil")).to_have_count(0)
    while "#" in press_at(solver.safe(), "Space"):
        pass
    expect(player.page.locator("#announcer")).to_contain_text("Solved! 1 slip · 0 hints")


@pytest.mark.slow
def test_a_thumb_has_large_cells_and_a_long_press_flags_however_it_ends(phone):
    solver, finger = solver_at(phone.visit(), "puzzle/2027-01-10"), Finger(phone)
    assert solver.cells.first.bounding_box()["width"] >= 44
    while len(mines := sorted(findings_in(solver.picture()).mines)) < 2:
        finger.afresh().press(solver.point(solver.safe()))
    for mine, ending in zip(mines, ("End", "Cancel"), strict=False):
        phone.page.evaluate("() => { window.isHeld = false; navigator.vibrate = () => { window.isHeld = true } }")
        finger.afresh().down(solver.point(mine)).rest(400)
        phone.page.wait_for_function("() => isHeld")
        finger.send(ending)
        expect(solver.cells.nth(mine)).to_have_attribute("data-state", "flag")
    expect(solver.tally).to_have_text("0 slips · 0 hints")


@pytest.mark.slow
def test_two_tabs_take_turns_with_one_puzzle(player, new_player):
    first = solver_at(player.visit(), EASY)
    second = solver_at(new_player(beside=player).visit(), EASY)
    stale = second.safe()
    first.slip().click(first.safe()).click(first.safe())
    assert second.click(stale).picture() == first.picture()
    expect(second.tally).to_have_text("1 slip · 0 hints")
    second.solve()
    expect(first.page.locator(".puzzle-result")).to_be_visible()


@pytest.mark.slow
def test_results_travel_in_a_backup(player, new_player):
    solver_at(player.visit(), "puzzle/2026-12-28").slip().solve()
    other = new_player().visit().merge(player.backup())
    expect(solver_at(other, "PUZZLE/2026-12-28).").page.locator(".puzzle-result h2")).to_have_text("1 slip · 0 hints")


@pytest.mark.slow
def test_after_midnight_the_puzzle_keeps_its_own_address_and_todays_is_one_press_away(new_player):
    player = new_player(timezone_id="UTC").visit()
    player.set_date(MONDAY)
    solver_at(player, "puzzle")
    player.set_date(MONDAY.replace(day=5))
    expect(player.page).to_have_url(f"{player.url}#puzzle/2027-01-04")
    expect(player.press("Today’s").place.locator("h1")).to_contain_text("Tuesday")


@pytest.mark.slow
def test_without_storage_a_puzzle_can_be_solved_and_says_so(new_player):
    solver = solver_at(new_player(script=NO_STORAGE).visit(), EASY).slip().solve()
    expect(solver.page.locator(".puzzle-result h2")).to_have_text("1 slip · 0 hints")
    expect(solver.player.place).to_contain_text("cannot be saved")


@pytest.mark.slow
def test_a_bad_link_names_its_cause(player):
    player.visit()
    for address, cause in (("puzzle/8/K3F9Q", "not a difficulty"), ("puzzle/2027-02-30", "not a day of the calendar")):
        player.follow(address)
        expect(player.place.get_by_role("alert")).to_contain_text(cause)


@pytest.mark.slow
def test_todays_puzzle_is_made_while_the_player_rests(new_player):
    player = new_player(makes_puzzle=True, timezone_id="UTC", script=ON_THURSDAY)
    expect(player.visit().page.locator("html")).to_have_attribute("data-puzzle", "made")
    player.page.evaluate(
        """() => new MutationObserver(() => { window.waited ||= Boolean(document.querySelector(".page progress")) })
          .observe(document.body, {childList: true, subtree: true})"""
    )
    solver_at(player, "puzzle")
    assert not player.page.evaluate("() => window.waited")
    player.go("puzzles")
    solver_at(player, "puzzle/4/K3F9Q")
    assert player.page.evaluate("() => window.waited")
