"""The pencil, wherever it is offered, and clearing the obvious."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.hands import Finger
from tests.support.player import board_of

POSITION = "analyze/3x2x1/hhh-11h"


def marks(scope):
    """Each cell's pencil mark, or what its number would lack."""
    expect(scope.page.locator("[data-busy]")).to_have_count(0)
    return scope.locator("[role=gridcell]").evaluate_all(
        """cells => Object.fromEntries(cells.flatMap((cell, index) => [...cell.querySelectorAll(".pencil")]
          .filter(mark => mark.checkVisibility()).map(mark => [index, Object.values(mark.dataset).join(" ")])))"""
    )


def test_the_pencil_in_a_game(begun):
    picture = begun.picture()
    begun.press("Pencil").look().click(3).click(12)
    drawn = marks(begun.grid)
    assert [drawn[cell] for cell in ("3", "12", "4", "20")] == ["safe", "safe", "unmet 1", "lacks 1"]
    assert (begun.reload().picture(), marks(begun.grid), begun.moves()) == (picture, drawn, ["o43"])
    assert marks(begun.press("Pause").grid) == {}
    assert marks(begun.press("Resume").grid) == drawn
    assert marks(begun.press("Rub out").grid) == {}
    assert begun.press("Pencil").settle().press("Shovel").look().click(12).picture()[12].isdigit()


@pytest.mark.slow
def test_a_long_press_that_becomes_a_pan_leaves_no_mark(phone):
    finger, cell = Finger(phone.visit("beginner/K3F9Q").begin().press("Pencil").look()), 12
    assert marks(finger.tap(cell).player.grid)["12"] == "safe"
    finger.afresh().down(phone.point(cell)).rest(400)
    expect(phone.cells.nth(cell).locator("[data-pencil=mine]")).to_be_visible()
    finger.slide((90, 0), 100).rest(120).up()
    assert marks(phone.grid)["12"] == "safe"


def test_the_pencil_in_a_drill_is_not_judged(player):
    player.visit().follow("drill/K3F9Q")
    covered = player.place.locator("[data-state=covered]")
    player.press("Pencil").look()
    for button in ("left", "right"):
        covered.first.click(button=button)
    assert "mine" in marks(player.place).values()
    assert player.stored("training") == []


def test_the_pencil_in_analyze_takes_the_place_of_the_findings_and_edits_nothing(player):
    player.visit().follow(POSITION)
    cells = player.place.locator("[role=gridcell]")
    expect(cells.nth(2)).to_have_attribute("data-mark", "safe")
    player.press("Pencil").look()
    cells.first.click()
    cells.nth(1).hover()
    player.page.keyboard.press("f")
    assert marks(player.place) == {"0": "safe", "1": "mine", "3": "lacks 0", "4": "lacks 0"}
    expect(player.place.locator("[data-mark]")).to_have_count(0)
    player.press("Why?")
    assert (marks(player.place), player.page.url.endswith(POSITION)) == ({}, True)


def test_clearing_the_obvious_wins_an_easy_board_as_assisted(player):
    player.visit("beginner/K3F9Q/easy").begin().click(player.covered(mine=False), "right")
    player.press("Clear the obvious").expect_state("won")
    assert [each["assisted"] for each in player.stored("results")] == [True]


@pytest.mark.slow
def test_clearing_the_obvious_says_first_what_it_costs_a_daily(new_player):
    player = new_player(timezone_id="UTC").visit()
    player.set_date(datetime(2026, 12, 24, 12, tzinfo=UTC))
    player.follow("daily")
    player.board = board_of("daily/2026-12-24")
    expect(player.cells).to_have_count(256)
    picture = player.look().begin().picture()
    player.page.keyboard.press("o")
    expect(player.page.locator("#message")).to_contain_text("will not count for your run of days")
    assert player.picture() == picture
    player.look().page.keyboard.press("o")
    assert player.picture() != picture
