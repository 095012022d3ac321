import re

import pytest
from playwright.sync_api import expect

from tests.support.player import board_of

NOTE_REQUESTS = """window.requests = []; window.searches = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.request) requests.push(JSON.parse(message.request).op);
    this.onmessage = ({data}) => { searches += String(data.reply).includes("Looking for a board") };
    post.call(this, message);
  }"""


def kinds(player):
    player.page.locator("#game-title").click()
    return player.dialog.get_by_role("group", name="Kind of board")


def start(player, kind):
    name = player.page.locator("#game-name").text_content()
    kinds(player).get_by_role("button", name=re.compile(f"^{kind}")).click()
    expect(player.page.locator("#game-name")).not_to_have_text(name)
    player.board = board_of(player.settle().saved_game()["save"]["link"])
    return player


@pytest.mark.slow
def test_a_grade_is_chosen_kept_counted_apart_and_backed_up(player, new_player):
    start(player.visit(), "Tricky")
    expect(player.page.locator("#game-kind")).to_have_text("Tricky")
    assert player.win().stats("Beginner, Tricky")[:2] == ["1", "100%"]
    assert player.stats("Beginner")[0] == "0"
    player.press("Daily").settle().reload().press("Expert")
    expect(player.page.locator("#game-name")).to_contain_text("/tricky")

    other = new_player().visit()
    expect(other.restore(player.backup())).to_contain_text("Games added: 1.")
    assert other.stats("Beginner, Tricky")[0] == "1"


def test_only_a_level_has_grades_and_a_custom_size_says_so(player):
    offered = kinds(player.visit("beginner/K3F9Q/deep")).get_by_role("button")
    expect(offered.locator("b")).to_have_text(
        ["No-guess", "Classic", "Easy", "Tricky", "Deep", "Start anywhere", "Tournament"]
    )
    expect(offered.nth(4)).to_be_focused()
    player.close_dialog()
    dialog = player.open_dialog("Custom")
    expect(dialog.get_by_role("radio", name="Deep Not for a custom size.")).to_be_disabled()
    expect(dialog.get_by_role("radio", name=re.compile("^No-guess"))).to_be_checked()


@pytest.mark.slow
def test_the_next_board_is_made_ahead_and_is_like_the_one_from_a_link(new_player):
    player = new_player(script=NOTE_REQUESTS).visit("huge/K3F9Q/easy")
    page = player.page
    for key, level in (("n", "huge"), (None, "expert")):
        page.locator("html[data-next-boards=made]").wait_for()
        name = page.locator("#game-name").text_content()
        page.evaluate("() => { requests.length = searches = 0 }")
        page.keyboard.press(key) if key else player.press("Expert")
        expect(page.locator("#game-name")).not_to_have_text(name)
        assert page.evaluate("() => searches") == 0
        assert re.fullmatch(rf"{level}/\w{{5}}/easy", player.settle().saved_game()["save"]["link"])
        page.wait_for_function("() => requests.includes('prepare_boards')")


@pytest.mark.slow
def test_no_board_is_looked_for_just_after_a_press(new_player):
    player = new_player(script=NOTE_REQUESTS).visit("beginner/K3F9Q/deep")
    player.page.locator("html[data-next-boards=made]").wait_for()
    # The clock stands still, so the press stays fresh.
    player.page.evaluate("() => { const now = performance.now(); performance.now = () => now; requests.length = 0 }")
    player.press("Huge").settle().page.locator("html[data-next-boards=wanted]").wait_for()
    assert "prepare_boards" not in player.begin().page.evaluate("() => requests")
    player.page.evaluate("() => { delete performance.now }")
    player.page.locator("html[data-next-boards=made]").wait_for()
