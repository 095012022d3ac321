"""Importing replays, the report in Review, the recorded pointer, and the aids to fast play."""

import pytest
from playwright.sync_api import expect

from minesweeper import generate, parse_replay
from tests.support.replay_files import avf, clicks, evf, rawvf, session

BOARD = generate("8x8x10", "K3F9Q")
WIN = [(name, time + 4000 * (time > 900), *place) for name, time, *place in session(BOARD, 0, sloppiness=0)]
LOSS = clicks(BOARD, f"o{BOARD.start}@0 o{min(BOARD.mines)}@2000")
NAME = "<img src=x onerror=alert(1)>"
DROP = """files => { const data = new DataTransfer();
  files.forEach((bytes, index) => data.items.add(new File([new Uint8Array(bytes)], `game-${index}`)));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: data, bubbles: true, cancelable: true})) }"""
# The file with this name is not read until the test says so.
HOLD_FILE = """const slice = File.prototype.slice;
  File.prototype.slice = function (...range) {
    const part = slice.apply(this, range);
    const arrayBuffer = () => new Promise(go => { window.release = () => go(part.arrayBuffer()) });
    return this.name === "game-2" ? {arrayBuffer} : part };"""
NO_ROOM = """const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...args) {
    if (this.name === "imported_games") throw new DOMException("No room", "QuotaExceededError");
    return put.apply(this, args) };"""


def choose_replays(player, *files):
    named = [{"name": f"game-{index}", "mimeType": "", "buffer": data} for index, data in enumerate(files)]
    player.place.locator("input[type=file]").set_input_files(named)
    return player.place


def drop(player, *files):
    player.page.evaluate(DROP, [list(data) for data in files])
    return player.place


def importer(player):
    player.visit().follow("review")
    player.place.locator(".importer").wait_for()
    return player


def test_a_dropped_replay_opens_in_review_with_its_report_and_its_pointer(begun):
    picture, place = begun.picture(), drop(begun, avf(BOARD, WIN))
    expect(place.get_by_role("heading", level=1)).to_have_text("Review: 8×8, 10 mines")
    expect(place.locator(".lead-advice li").first).to_contain_text("1 needless guess")
    expect(place.locator(".gauges")).to_contain_text("Mines left10")
    place.locator(".moment-list").get_by_role("button", name="Show me").first.click()
    expect(place.locator(".status")).to_contain_text("A pause of 4.")
    expect(place.locator(".trail path")).to_be_visible()
    expect(place.locator(".trail circle").last).to_be_visible()
    assert begun.page.evaluate("() => scrollY") == 0
    expect(place.get_by_text("Throughput")).to_be_hidden()
    place.get_by_text("Figures for competitive players").click()
    expect(place.locator(".report dl")).to_contain_text(f"Left clicks{parse_replay(avf(BOARD, WIN)).left}")
    begun.press("Watch the ZiNi solution")
    expect(place.locator(".page-head")).to_contain_text("ZiNi knows the mines")
    place.get_by_role("slider").press("End")
    expect(place.get_by_role("grid")).to_have_attribute("data-state", "won")
    begun.page.go_back()
    begun.arrived("play")
    assert (begun.picture(), begun.stored("results")) == (picture, [])


def test_many_files_are_imported_once_each_and_are_found_again_apart(player):
    files = [evf(BOARD, WIN, player=NAME), b"junk", evf(BOARD, LOSS), avf(BOARD, WIN), evf(BOARD, WIN)[:150]]
    place = choose_replays(importer(player), *files)
    expect(place.get_by_role("status")).to_have_text(
        "Games added: 2. Already here: 1. Files that could not be read: 2."
    )
    expect(place.get_by_role("listitem")).to_contain_text(["game-1That is not a replay.", "game-4The replay is cut"])
    player.reload().press("Imported games")
    expect(place.locator(".history li")).to_have_count(2)
    expect(place.locator(".trends")).to_contain_text("How games were lost")
    place.get_by_label("Player").select_option(label=NAME)
    expect(place.locator(".history li")).to_have_count(1)
    place.locator(".history").get_by_role("link", name="Review").click()
    expect(place.locator(".source")).to_contain_text(NAME)
    assert ("img" in player.page.url + player.page.title(), place.locator("img").count()) == (False, 0)
    expect(player.go("statistics")).to_contain_text("You have played no game here yet.")


@pytest.mark.slow
def test_cancel_keeps_what_was_read_and_reads_no_more(new_player):
    player = importer(new_player(script=HOLD_FILE))
    place = choose_replays(player, *(evf(BOARD, session(BOARD, seed)) for seed in range(6)))
    expect(place).to_contain_text("Files read: 2 of 6.")
    player.press("Cancel").page.evaluate("() => release()")
    expect(place.get_by_role("status")).to_have_text("Games added: 2. Already here: 0. Stopped after 2 of 6 files.")
    assert len(player.stored("imported_games")) == 2


@pytest.mark.slow
def test_imported_games_outlive_a_reset_travel_in_a_backup_and_can_be_deleted(begun, new_player):
    expect(drop(begun.lose(), evf(BOARD, WIN), evf(BOARD, LOSS))).to_contain_text("Games added: 2.")
    begun.go("statistics")
    expect(begun.open_dialog("Reset stats")).to_contain_text("Imported games stay.")
    expect(begun.press("Delete them").place).to_contain_text("You have played no game here yet.")
    other = new_player().visit()
    expect(other.restore(begun.backup())).to_contain_text("Imported games added: 2.")
    assert other.stored("imported_games") == begun.stored("imported_games") != []
    other.follow("statistics/imported")
    other.place.locator(".history").get_by_role("link", name="Review").first.click()
    expect(other.open_dialog("Delete this game")).to_contain_text("Your file stays as it is.")
    expect(other.press("Delete it").place.locator(".history li")).to_have_count(1)
    expect(other.open_dialog("Delete these games")).to_contain_text("1 imported game will be deleted")
    expect(other.press("Delete them").place).to_contain_text("No imported games yet.")
    assert other.stored("imported_games") == other.stored("imported_results") == []


@pytest.mark.slow
def test_with_full_storage_one_replay_still_opens_and_many_are_refused(new_player):
    player = new_player(script=NO_ROOM).visit()
    expect(drop(player, evf(BOARD, WIN), evf(BOARD, LOSS)).get_by_role("alert")).to_contain_text("Storage is full.")
    expect(drop(player, evf(BOARD, LOSS)).locator(".lead-advice")).to_contain_text("You lost")
    assert player.stored("imported_results") == []


@pytest.mark.slow
def test_analyze_passes_a_replay_on_to_review(player):
    player.visit().go("analyze")
    expect(choose_replays(player, rawvf(BOARD, LOSS)).locator(".status")).to_contain_text("This move lost the game.")
    expect(player.reload().place.locator("[data-mark=hit]")).to_have_count(1)


def test_our_own_game_records_the_mouse_and_is_exported_with_it(begun):
    page, mine = begun.page, begun.covered(mine=True)
    begun.look().reload().look().click(begun.covered(mine=False)).look()
    page.mouse.move(*begun.point(8))
    final = begun.look().click(mine).picture()
    place = begun.press("Review").arrived("review")
    with page.expect_download() as download:
        begun.press("Export as EVF")
    replay = parse_replay(download.value.path().read_bytes())
    cells = [int(y // 16) * 9 + int(x // 16) for _, x, y in replay.pointer]
    assert (replay.outcome, replay.game.picture(), cells[0], 8 in cells, cells[-1]) == ("lost", final, 43, True, mine)
    expect(place.locator(".report dl")).to_contain_text(f"Path{replay.path:,.0f}")


@pytest.mark.slow
def test_live_figures_are_off_until_asked_for_and_project_only_in_practice(begun):
    figures = begun.page.locator("#live-figures")
    expect(figures).to_be_empty()
    begun.go("settings").get_by_label("Live figures").check()
    begun.go("play")
    expect(figures.get_by_role("term")).to_have_text(["3BV", "3BV/s", "Efficiency"])
    expect(figures.get_by_role("definition")).to_have_text(["1", "–", "100%"])
    begun.lose().press("Play again").expect_state("ready")
    expect(begun.look().begin().page.locator("#live-figures dd").first).to_have_text(f"1/{begun.board.bbbv}")
    expect(figures).to_contain_text("Projected")


@pytest.mark.slow
def test_classic_brings_seven_segments_and_cells_of_16_px_which_a_result_leaves_as_they_are(begun):
    digits = begun.page.locator("#counter-digits")
    expect(digits).to_be_hidden()
    begun.go("settings").get_by_label("Classic").check()
    begun.go("play")
    for cell in [cell for cell, symbol in enumerate(begun.picture()) if symbol == "#"][-11:]:
        begun.look().click(cell, "right")
    expect(digits).to_be_visible()
    # A minus has one segment, a 0 six and a 1 two.
    assert (digits.locator("path").last.get_attribute("d").count("M"), begun.side()) == (9, 16)
    expect(begun.lose().page.locator(".verdict .step").first).to_be_visible()
    assert begun.side() == 16
    begun.go("settings").get_by_label("Dark").check()
    expect(begun.place.get_by_label("Cell size")).to_have_value("0")


@pytest.mark.slow
def test_a_desktops_backup_brings_no_cells_of_16_px_to_a_phone(begun, phone):
    begun.lose().go("settings").get_by_label("Classic").check()
    expect(phone.visit().restore(begun.backup())).to_contain_text("Games added: 1.")
    expect(phone.place.get_by_label("Classic")).to_be_checked()
    expect(phone.place.get_by_label("Cell size")).to_have_value("0")
    assert phone.visit("beginner/NEWER").side() > 30
