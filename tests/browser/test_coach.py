import re

from playwright.sync_api import expect

from minesweeper import parse_board, solve
from minesweeper.coach.lessons import LESSONS
from minesweeper.coach.proof import grade


def test_a_hint_comes_in_three_steps_by_touch(phone):
    before = phone.visit("beginner/K3F9Q").begin().picture()
    page, said = phone.page, phone.page.locator("#announcer")
    page.get_by_role("button", name="Hint").tap()
    expect(said).to_contain_text("Look around row")
    expect(page.locator("[data-mark=area]").first).to_be_in_viewport()
    expect(page.locator("#game-kind")).to_have_text("No-guess · Assisted")
    page.get_by_role("button", name="Why?").tap()
    expect(said).to_contain_text(re.compile(r"The \d at row \d, column \d .* safe"))
    ticked = phone.cells.evaluate_all("cells => cells.flatMap((cell, i) => cell.dataset.mark === 'safe' ? [i] : [])")
    assert ticked
    assert phone.picture() == before
    page.get_by_role("button", name="Make the move").tap()
    expect(page.locator("[data-mark]")).to_have_count(0)
    assert all(phone.picture()[cell].isdigit() for cell in ticked)


def test_the_hint_key_alone_wins_and_the_game_is_assisted(player):
    player.visit("beginner/K3F9Q")
    for _ in range(120):
        player.page.keyboard.press("h")
    player.expect_state("won")
    assert player.stats("Beginner") == ["1", "100%", "0", "0", "–", "–"]


def test_a_forced_guess_shows_its_odds(player):
    player.visit("9x9x40/K3F9Q/1,1/classic").begin()
    guess = player.page.get_by_role("button", name="Take the guess")
    for _ in range(60):
        if not guess.count():
            player.page.keyboard.press("h")
            player.settle()
    expect(player.page.locator("#message")).to_contain_text(re.compile(r"A guess is forced.*mine is \d+%"))
    expect(player.page.locator("[data-mark=best]")).to_have_attribute("data-percent", re.compile(r"\d"))


def test_a_loss_is_explained_on_the_board_as_it_stood_and_can_be_undone(begun):
    before = begun.picture()
    begun.lose()
    expect(begun.page.locator(".verdict")).to_contain_text("provably")
    assert begun.press("As it stood").picture() == before
    expect(begun.page.locator("[data-mark=clue]").first).to_be_visible()
    begun.press("Undo and carry on").expect_state("playing")
    expect(begun.page.locator("[data-mark]")).to_have_count(0)
    assert begun.picture() == before
    assert begun.win().stats("Beginner")[:2] == ["1", "0%"]


def test_the_proof_steps_from_the_start_to_the_win(begun):
    dialog = begun.lose().open_dialog("Proof")
    expect(dialog).to_contain_text(str(grade(solve(begun.board))))
    expect(dialog.locator("[data-state=start]")).to_have_count(1)
    begun.press("Step forward")
    expect(dialog.locator("[data-mark=clue]")).to_have_count(1)
    dialog.get_by_role("slider").press("End")
    expect(dialog.locator("[data-state=open]")).to_have_count(71)


def test_the_lesson_is_offered_until_it_is_taken_and_checked_by_the_engine(player):
    dialog = player.visit("beginner/K3F9Q").win().reload().press("Expert").settle().open_dialog("Learn to play")
    for number, lesson in enumerate(LESSONS, 1):
        expect(dialog).to_contain_text(f"{number} of 3")
        onward = dialog.get_by_role("button", name="Next" if number < 3 else "Play")
        dialog.get_by_role("gridcell").nth(min(lesson.game().board.mines)).click()
        expect(dialog.locator(".board-caption")).not_to_be_empty()
        expect(onward).to_be_disabled()
        dialog.get_by_role("gridcell").nth(next(cell for cell in range(20) if lesson.check(cell)[0])).press("Enter")
        expect(dialog.locator(".board-caption")).to_contain_text("Right.")
        onward.click()
    expect(player.reload().page.get_by_role("button", name="Learn")).to_have_count(0)


def test_the_help_is_true(player):
    dialog = player.visit().open_dialog("Help")
    for words in ("seven days", "look at the counter", "does not promise", "Is no-guess easier", "the 3BV is 3"):
        expect(dialog).to_contain_text(words)
    assert parse_board(dialog.locator("[data-picture]").last.get_attribute("data-picture").replace(" ", "\n")).bbbv == 3
