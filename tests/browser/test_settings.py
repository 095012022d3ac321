"""The settings for play, as they reach the board."""

import pytest
from playwright.sync_api import expect

from tests.support.hands import Finger


def switch(player, *names):
    settings = player.go("settings")
    for name in names:
        settings.get_by_role("checkbox", name=name).click()
    player.go("play")
    return player.look()


@pytest.mark.slow
def test_a_long_press_can_be_longer_and_silent(phone):
    phone.page.add_init_script("navigator.vibrate = () => { window.buzzed = true }")
    phone.visit("beginner/K3F9Q").begin().go("settings").get_by_role("combobox", name="Long press").select_option("700")
    phone.go("play")
    finger, mine, safe = Finger(switch(phone, "Vibrate")), phone.covered(mine=True), phone.covered(mine=False)
    picture = finger.hold(mine, 750).hold(safe, 650).player.picture()
    assert (picture[mine], picture[safe].isdigit(), phone.page.evaluate("() => window.buzzed")) == ("F", True, None)


def test_a_flag_can_land_on_press(begun):
    page, cell = switch(begun, "Flag on press").page, begun.covered(mine=False)
    page.mouse.move(*begun.point(cell))
    page.mouse.down(button="right")
    assert begun.picture()[cell] == "F"
    page.mouse.up(button="right")
    assert begun.picture()[cell] == "F"


def test_a_second_tab_follows_a_setting_and_a_hidden_timer_shows_at_the_end(begun, new_player):
    other = new_player(beside=begun).visit()
    switch(other, "Hide the timer")
    expect(begun.page.locator("#timer")).to_be_hidden()
    expect(begun.lose().page.locator("#timer")).to_be_visible()
