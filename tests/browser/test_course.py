"""The lessons in the page. Their boards and their judge are tested in the engine."""

import re

import pytest
from playwright.sync_api import expect

from minesweeper.learn.course import LESSONS
from tests.browser.conftest import phone_of
from tests.support.hands import Finger
from tests.support.learner import Learner
from tests.support.player import board_of

LOADED = "() => performance.getEntriesByType('resource').some(({name}) => /learn|trainer/.test(name))"
FITS = """view => [view, ...view.querySelectorAll(".caption-box, .scroller"), view.parentElement].every(
  box => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1)"""


def test_a_lesson_loads_on_demand_and_is_marked_done(player):
    assert not player.visit().page.evaluate(LOADED)
    Learner(player).press("Learn to play").take(LESSONS[0]).press("Back")
    assert player.page.evaluate(LOADED)
    expect(player.place.locator(".done")).to_have_count(1)


@pytest.mark.slow
def test_the_first_five_lessons_end_in_an_easy_game_and_the_course_goes_on_after_it(player):
    learner = Learner(player.visit()).press("Learn to play").settle()
    for lesson in LESSONS[:4]:
        learner.take(lesson).press("Next lesson")
        expect(player.place.get_by_role("heading", level=1)).not_to_have_text(str(lesson.title))
    learner.take(LESSONS[4]).press("Play an Easy game")
    expect(player.page.locator("#game-kind")).to_have_text("Easy")
    expect(player.page.locator("#invitation")).to_be_hidden()
    player.board = board_of(player.settle().saved_game()["save"]["link"])
    player.look().win().press("Next lesson").page.wait_for_url("**/#learn/1-1")
    player.press("Back")
    expect(player.place.locator(".done")).to_have_count(5)
    expect(player.place.get_by_role("link", name="Go on: The 1-1 pattern")).to_be_visible()


@pytest.mark.slow
def test_a_game_under_way_is_never_left_for_a_lessons_game(begun):
    before, picture, learner = begun.saved_game(), begun.picture(), Learner(begun)
    begun.follow("learn/chords")
    learner.take(LESSONS[4]).press("Play an Easy game")
    expect(learner.cells).to_have_count(81)
    learner.press("Flag").click(min(learner.answer()[0]))
    expect(learner.status).to_contain_text("Right.")
    begun.go("play")
    assert (begun.saved_game(), begun.stored("results")) == (before, [])
    expect(begun.page.locator("#mode-shovel")).to_have_attribute("aria-pressed", "true")
    assert begun.picture() == picture


@pytest.mark.slow
def test_the_controls_are_those_of_the_device_in_hand(phone):
    learner = Learner(phone).visit("learn/flags").settle()
    expect(learner.words).to_contain_text("Press and hold a cell to flag it.")
    finger, box = Finger(phone), learner.cells.nth(6).bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    finger.afresh().press(point)
    expect(learner.status).to_have_text("That cell is a mine.")
    expect(learner.cells.nth(6)).to_have_attribute("aria-description", "a mine in this layout")
    learner.press("Try again")
    expect(learner.words).to_contain_text("Right-click a cell to flag it.")
    for _ in range(2):
        phone.page.keyboard.press("ArrowUp")
    expect(learner.words).to_contain_text("Arrow keys move, and F flags.")
    phone.look()
    finger.afresh().press(point, 400)
    expect(learner.status).to_have_text("Solved!")
    expect(phone.place.get_by_role("button", name="Next")).to_be_focused()


@pytest.mark.slow
def test_choosing_flag_changes_the_sentence_on_how_to_play(player):
    learner = Learner(player).visit("drill/K3F9Q").settle()
    expect(learner.press("Flag").words).to_contain_text("Right-click to mark a cell safe.")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(320, 568), (667, 375)])
def test_every_board_of_every_lesson_fits_a_small_phone(new_player, size):
    learner = Learner(new_player(reduced_motion="reduce", **phone_of(*size))).visit("learn/1")

    def fits():
        assert learner.screen.evaluate(FITS), learner.words.inner_text()

    for lesson in LESSONS:
        expect(learner.player.place.get_by_role("heading", level=1)).to_have_text(str(lesson.title))
        learner.take(lesson, fits)
        fits()
        learner.press("Go on to drills" if lesson is LESSONS[-1] else "Next lesson")
    learner.page.wait_for_url(re.compile("#drill/"))
    assert [deed["lesson"] for deed in learner.deeds("lesson")] == [lesson.name for lesson in LESSONS]


@pytest.mark.slow
def test_a_hint_links_to_the_lesson_on_its_pattern(player):
    player.visit("intermediate/J9TGH").begin().press("Hint").settle().press("Why?")
    link = player.page.locator("#message .step:not([inert]) a")
    while not link.count():
        player.press("Go on")
    title = link.inner_text().removeprefix("Lesson: ")
    link.click()
    expect(player.place.get_by_role("heading", level=1)).to_contain_text(title)


@pytest.mark.slow
def test_a_bad_link_to_the_trainer_says_why_and_leaves_the_game(begun):
    for bad, cause, home in (
        ("learn/nope", 'no lesson called "nope"', ".course"),
        ("drill/zz", "not a drill’s name", ".practice"),
        ("puzzles/nope", 'no puzzles called "nope"', ".practice"),
    ):
        begun.follow(bad)
        expect(begun.place.get_by_role("alert")).to_contain_text(cause)
        expect(begun.place.locator(home)).to_be_visible()
    begun.go("play")
    begun.expect_state("playing")


@pytest.mark.slow
def test_a_drills_link_opens_from_the_new_game_form(player):
    player.visit().open_dialog("Custom").get_by_role("textbox").last.fill(f"Try this: {player.url}#Drill/k3f9q ")
    expect(player.press("Open").place.locator(".page-head")).to_have_text("Drill#K3F9Q")
