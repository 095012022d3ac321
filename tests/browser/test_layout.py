"""Each screen size shows each state whole."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import phone_of
from tests.support.fit import FAULTS

LARGER = (390, 844), (768, 1024), (1024, 768), (1366, 625)


@pytest.mark.parametrize(
    "size",
    [(320, 568), *(pytest.param(size, marks=pytest.mark.slow) for size in LARGER)],
)
def test_nothing_is_cut_and_the_lessons_stay_in_view_until_a_win(new_player, size):
    player = new_player(**phone_of(*size), reduced_motion="reduce").visit("beginner/K3F9Q")
    page = player.page
    page.evaluate("() => document.fonts.ready")
    assert page.evaluate("() => [...document.fonts].map(face => face.status)") == ["loaded"]
    for step in (
        player.settle,
        player.begin,
        lambda: player.look().press("Hint").settle().press("Why?").settle(),
        lambda: player.look().lose().page.get_by_role("button", name="Why?").wait_for(),
    ):
        step()
        expect(page.get_by_role("link", name="Learn to play")).to_be_in_viewport(ratio=1)
        assert page.evaluate(FAULTS) == []
    player.press("Play again").settle().win().page.get_by_text("sets no time").first.wait_for()
    expect(page.get_by_role("link", name="Learn to play")).to_have_count(0)
    assert page.evaluate(FAULTS) == []


@pytest.mark.slow
def test_a_lost_daily_shows_what_to_do_next_in_a_small_window(new_player):
    player = new_player(viewport={"width": 800, "height": 600}).visit("daily/2026-12-25").lose()
    player.page.get_by_role("button", name="Why?").wait_for()
    for role, name in (("button", "Share result"), ("link", "Review")):
        expect(player.page.get_by_role(role, name=name)).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_the_sheet_is_in_the_middle_of_a_large_screen(new_player):
    box = new_player(viewport={"width": 1920, "height": 1080}).visit().page.locator("#game").bounding_box()
    # The header and the levels take 94 px above it.
    assert (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) == pytest.approx((960, 560), abs=20)
