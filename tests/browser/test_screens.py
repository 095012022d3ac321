import pytest
from playwright.sync_api import expect

from tests.support.games import fixture

# Settles once the page has had a screen's script and styles for long enough to open it.
LOADED = """async file => {
  await import(document.querySelector("[src$='main.js']").src.replace("main.js", file));
  await new Promise(go => requestAnimationFrame(() => setTimeout(go)));
}"""


def titles(player):
    return player.page.locator("dialog[open] h2").all_inner_texts()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "file", "title"),
    [
        ("Settings", "settings/settings.js", "Settings"),
        ("Help", "help/help.js", "Help"),
        ("Stats and history", "stats/stats.js", "Your games"),
    ],
)
def test_a_double_click_while_a_screen_loads_opens_one_dialog(player, host, name, file, title):
    player.visit()
    release = host.hold(file)
    player.page.get_by_role("button", name=name).dblclick()
    release.set()
    expect(player.dialog).to_be_visible()
    player.page.evaluate(LOADED, file)
    assert titles(player) == [title]


@pytest.mark.slow
def test_a_screen_that_is_slow_to_load_gives_way_to_the_next(player, host):
    player.visit()
    release = host.hold("help.js")
    player.press("Help").open_dialog("Settings")
    release.set()
    player.page.evaluate(LOADED, "help/help.js")
    assert titles(player) == ["Settings"]


@pytest.mark.slow
def test_a_screen_that_waits_for_the_engine_gives_way_too(player):
    page = player.visit().page
    player.open_dialog("Help")  # This loads the styles of all dialogs.
    player.close_dialog()
    page.workers[0].evaluate("() => { self.post = postMessage; self.held = []; postMessage = each => held.push(each) }")
    player.press("Custom").page.evaluate(LOADED, "play/new-game.js")
    player.press("Settings").page.evaluate(LOADED, "settings/settings.js")
    page.evaluate("() => { window.closings = 0; addEventListener('close', () => closings++, true) }")
    page.workers[0].evaluate("() => { postMessage = post; for (const each of held) postMessage(each) }")
    page.wait_for_function("() => closings")
    expect(player.dialog).to_contain_text("Theme")
    assert titles(player) == ["Settings"]


def test_the_rest_of_a_double_click_does_not_close_the_dialog_that_it_opened(player):
    mouse = player.visit().page.mouse
    player.open_dialog("Settings")
    for clicks, dialogs in ((2, ["Settings"]), (1, [])):
        mouse.down(click_count=clicks)
        mouse.up(click_count=clicks)
        assert titles(player) == dialogs


def test_a_link_to_watch_takes_the_place_of_an_open_replay(begun):
    expect(begun.lose().open_dialog("Replay")).to_contain_text("Lost in")
    begun.follow(fixture("replay_link_v1.json")["link"])
    begun.page.get_by_role("button", name="Watch").click()
    expect(begun.dialog).to_contain_text("Won in")
    assert titles(begun) == ["Replay"]


@pytest.mark.slow
def test_a_bad_link_is_still_explained_after_a_dialog_closes(player):
    player.visit().open_dialog("Help")
    player.follow("expert/K3F9")
    player.settle().close_dialog()
    expect(player.page.locator(".notice.warning")).to_contain_text("4 characters")
