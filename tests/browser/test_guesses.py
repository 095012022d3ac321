"""The best guess in Analyze, in a tournament game and its review, and in a drill."""

from playwright.sync_api import expect

from tests.support.learner import Learner


def test_analyze_adds_the_best_guess_to_the_odds_and_lists_a_cells_numbers(player):
    page = player.visit().page
    player.follow("analyze/4x3x3/h2hh-hhh1-hh1h")
    cells, findings = page.locator(".analysis-layout [role=gridcell]"), page.get_by_role("region", name="Findings")
    expect(findings).to_contain_text("but if it is safe, the rest follows")
    expect(cells.nth(9)).to_have_attribute("data-mark", "odds best")
    expect(cells.nth(4)).to_have_attribute("aria-description", "50% chance of a mine · dead")
    player.look()
    cells.nth(11).click()
    expect(findings).to_contain_text("it shows one of these: 0 (71%) · 1 (29%). With best play, it wins 62%")


def test_a_poor_guess_in_a_tournament_game_is_graded_and_counted_apart(player):
    page = player.visit("beginner/AAAAB/1,1/classic/safe").page
    expect(page.locator("#game-kind")).to_have_text("Tournament")
    player.click(0)
    player.click(10)
    expect(page.locator("#panel")).to_contain_text("yours was a poor one, with a mine chance of 33%")
    expect(page.locator("[data-mark~=best]")).to_have_count(1)
    player.look().press("Review")
    expect(page.get_by_role("button", name="Poor guess (1)")).to_be_visible()
    player.follow("statistics/beginner/safe")
    expect(page.locator("#other-place")).to_contain_text("Beginner, tournament")


def test_a_drill_takes_only_the_best_guess(player):
    learner = Learner(player).visit("puzzles/guess/NQW2J")
    learner.click(24)
    expect(player.page.locator(".task-view")).to_contain_text("Another guess wins more often.")
    learner.press("Try again")
    learner.click(29)
    expect(player.page.locator(".task-view")).to_contain_text("Solved!")
