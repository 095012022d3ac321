import re

import pytest
from playwright.sync_api import expect

from tests.support.hands import Finger, Mouse, Pen
from tests.support.player import READ_CELLS

PASTE = """text => { const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }"""


def cells(player, mark=None):
    return player.page.locator(".analysis-layout .table [role=gridcell]" + (f"[data-mark~={mark}]" if mark else ""))


def picture(player):
    return cells(player).evaluate_all(READ_CELLS)


def expect_findings(player, text):
    expect(player.page.get_by_role("region", name="Findings")).to_contain_text(text)


def test_a_position_is_painted_explained_undone_and_kept_in_the_address(player):
    page = player.visit().press("Analysis board").page
    expect_findings(player, "Paste a position")
    player.look()
    cells(player).nth(72).drag_to(cells(player).nth(80))
    expect_findings(player, "6 cells are safe. Give the number of mines")
    player.press("3")
    cells(player).nth(73).click()
    expect_findings(player, "This position is impossible.")
    expect(cells(player, "fault")).to_have_text(["1", "3"])
    player.press("Undo").press("Undo")
    assert picture(player) == "#" * 81
    page.keyboard.press("Control+y")
    assert picture(player)[72:] == "1" * 9

    player.dialog.get_by_label("Mines").fill("10")
    expect_findings(player, "Cells away from the numbers have a mine chance of 11%.")
    player.press("Why?")
    cells(player).nth(65).click()
    expect_findings(player, "So this cell is safe.")
    expect(page).to_have_url(re.compile("#analyze/9x9x10/(h{9}-){8}1{9}$"))
    player.reload()
    expect(cells(player, "safe")).to_have_count(6)

    page.keyboard.type("f2")
    assert picture(player)[72:] == "F21111111"
    player.close_dialog()
    expect(page).to_have_url(player.url)


@pytest.mark.slow
def test_a_held_button_paints_and_so_does_a_stroke_beside_a_resting_thumb_or_hand(phone):
    phone.page.goto(phone.url + "#analyze")
    expect_findings(phone.started(), "Paste a position")
    boxes = cells(phone.look()).evaluate_all("all => all.map(cell => cell.getBoundingClientRect().toJSON())")
    side, at = boxes[0]["width"], [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    finger, pen = Finger(phone), Pen(phone)
    Mouse(phone).afresh().press(at[0], ms=400)
    pen.afresh().down(at[9]).slide((side, 0), 32)
    finger.afresh().down(at[45]).slide((side, 0), 32)
    pen.afresh().slide((side, 0), 32).up()
    finger.up()
    thumb = at[0][0], at[0][1] - side
    finger.afresh().land(0, thumb).land(1, at[18]).rest(32).send("Move", thumb, at[20]).rest(32).lift(1).lift(0)
    assert picture(phone) == "1########" + "111######" * 2 + "#" * 54


@pytest.mark.slow
def test_a_layout_is_brought_in_played_and_its_replay_analysed(player):
    page = player.page
    page.goto(player.url + "#analyze/3x3/hh")
    expect(player.started().dialog).to_contain_text("The link is damaged or cut short.")
    page.evaluate(PASTE, "##F##\n#121#")
    expect_findings(player, "This flag is wrong")
    file = player.press("Open…").dialog.locator("input[type=file]")
    file.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"\x89PNG\r\n\x1a\n"})
    expect(player.dialog).to_contain_text("That is a picture (PNG)")
    file.set_input_files({"name": "a.mbf", "mimeType": "text/plain", "buffer": bytes([5, 3, 0, 2, 0, 0, 0, 2])})
    expect(page.locator("dialog")).to_have_count(1)
    player.look().press("Play this board")
    expect(player.cells).to_have_count(15)
    expect(page.locator("main")).to_contain_text("Practice ·")
    opened = player.look().begin().picture()
    player.click(0).expect_state("lost")
    player.look().press("Replay").dialog.get_by_role("slider").press("End")
    player.press("Analyze")
    expect_findings(player, "One cell is safe.")
    assert picture(player) == opened


def test_the_example_is_a_possible_position_and_clear_drops_its_mine_count(player):
    player.visit().press("Analysis board").press("Open…")
    field = player.dialog.get_by_label("Paste or type it")
    field.fill(field.get_attribute("placeholder"))
    player.look().press("Open")
    expect_findings(player, "One cell is safe.")
    mines = player.dialog.get_by_label("Mines")
    mines.fill("3")
    expect_findings(player, "2 cells are safe.")
    player.look().press("Clear")
    expect(mines).to_have_value("")
    assert picture(player) == "#" * 12
    player.press("Undo")
    expect(mines).to_have_value("3")
