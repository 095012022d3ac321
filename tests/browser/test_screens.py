import pytest
from playwright.sync_api import expect

from tests.support.games import fixture

# Settles once the page has had a screen's script and styles for long enough to open it.
LOADED = """async file => {
  await import(document.querySelector("[src$='main.js']").src.replace("main.js", file));
  await new Promise(go => requestAnimationFrame(() => setTimeout(go)));
}"""
COUNT_CLOSINGS = """() => {
  const close = HTMLDialogElement.prototype.close;
  window.closings = 0;
  HTMLDialogElement.prototype.close = function () { closings++; close.call(this) };
}"""


def titles(player):
    return player.page.locator(".page h1, dialog[open] h2").all_inner_texts()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("control", "file", "title"),
    [
        ("[data-level=custom]", "play/new-game.js", "New game: Custom"),
        ("#share", "share/share.js", "Share"),
        ("header [href='#statistics']", "stats/stats.js", "Stats"),
    ],
)
def test_a_double_click_while_a_screen_loads_opens_it_once(player, host, control, file, title):
    player.visit()
    release = host.hold(file)
    player.page.locator(control).dblclick()
    release.set()
    expect(player.page.get_by_role("heading", name=title)).to_be_visible()
    player.page.evaluate(LOADED, file)
    assert titles(player) == [title]


@pytest.mark.slow
@pytest.mark.parametrize(("control", "file"), [("header [href='#help']", "help/help.js"), ("#share", "share/share.js")])
def test_a_screen_that_is_slow_to_load_gives_way_to_the_next(player, host, control, file):
    player.visit()
    release = host.hold(file)
    player.page.locator(control).click()
    player.go("settings")
    release.set()
    player.page.evaluate(LOADED, file)
    assert (titles(player), player.page.title()) == (["Settings"], "Settings · Minesweeper")


@pytest.mark.slow
def test_a_screen_that_waits_for_the_engine_gives_way_too(player):
    page = player.visit().page
    player.open_dialog("Share")  # This loads the styles of all screens.
    player.close_dialog()
    page.workers[0].evaluate("() => { self.post = postMessage; self.held = []; postMessage = each => held.push(each) }")
    player.press("Custom").page.evaluate(LOADED, "play/new-game.js")
    page.get_by_role("link", name="Settings").click()
    page.evaluate(LOADED, "settings/settings.js")
    page.evaluate(COUNT_CLOSINGS)
    page.workers[0].evaluate("() => { postMessage = post; for (const each of held) postMessage(each) }")
    page.wait_for_function("() => closings")
    expect(player.place).to_contain_text("Theme")
    assert titles(player) == ["Settings"]


def test_the_rest_of_a_double_click_does_not_close_the_dialog_that_it_opened(player):
    mouse = player.visit().page.mouse
    player.open_dialog("Share")
    for clicks, dialogs in ((2, ["Share"]), (1, [])):
        mouse.down(click_count=clicks)
        mouse.up(click_count=clicks)
        assert titles(player) == dialogs


def test_a_link_to_watch_takes_the_place_of_an_open_review(begun):
    expect(begun.lose().press("Review").place).to_contain_text("Lost in")
    begun.follow(fixture("replay_link_v1.json")["link"])
    begun.page.get_by_role("button", name="Watch").click()
    expect(begun.place).to_contain_text("Won in")
    assert titles(begun) == ["Review: Beginner"]


@pytest.mark.slow
@pytest.mark.parametrize("control", ["header [href='#help']", "#share"])
def test_a_bad_link_is_explained_whatever_was_open(player, control):
    player.visit().page.locator(control).click()
    player.page.locator(".screen-body").wait_for()
    player.follow("expert/K3F9")
    warning = player.page.locator(".notice.warning")
    expect(warning).to_contain_text("4 characters")
    expect(warning).to_be_visible()
    assert titles(player) == []
