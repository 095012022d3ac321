import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("first", "second", "file", "title"),
    [
        ("Settings", "Settings", "dialogs.css", "Settings"),
        ("Help", "Help", "help.js", "Help"),
        ("Stats and history", "Custom", "dialogs.css", "Your games"),
    ],
)
def test_a_second_click_while_a_screen_loads_opens_no_second_dialog(player, host, first, second, file, title):
    player.visit()
    release = host.hold(file)
    player.press(first).press(second)
    release.set()
    expect(player.dialog.get_by_role("heading", level=2)).to_have_text(title)
    player.close_dialog()
    expect(player.open_dialog(second)).to_be_visible()
    expect(player.page.locator("dialog")).to_have_count(1)


def test_the_rest_of_a_double_click_does_not_close_the_dialog_that_it_opened(player):
    mouse = player.visit().page.mouse
    player.open_dialog("Settings")
    for clicks, dialogs in ((2, 1), (1, 0)):
        mouse.down(click_count=clicks)
        mouse.up(click_count=clicks)
        assert player.page.locator("dialog[open]").count() == dialogs
