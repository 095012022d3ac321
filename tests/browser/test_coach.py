import re

import pytest
from playwright.sync_api import expect

from minesweeper import parse_board

STEP = ".step:not([inert])"
LOOK = """cell => [null, "::before", "::after"].map(part => {
  const { content, backgroundColor, backgroundImage, maskImage } = getComputedStyle(cell, part);
  return content === "none" ? "" : [content, backgroundColor, backgroundImage, maskImage].join(" ") })"""
COLOUR_AT_REST = """cell => {
  cell.getAnimations().forEach(each => each.finish());
  return getComputedStyle(cell).backgroundColor;
}"""


def at(row, column):
    return (row - 1) * 16 + column - 1


def cells_with(player, selector):
    return player.cells.evaluate_all(
        "(cells, css) => cells.flatMap((each, i) => each.matches(css) ? [i] : [])", selector
    )


def look(player, cell):
    return player.cells.nth(cell).evaluate(LOOK)


def test_a_hint_is_walked_through_by_touch(phone):
    before = phone.visit("beginner/K3F9Q").begin().picture()
    page, said = phone.page, phone.page.locator("#announcer")
    page.get_by_role("button", name="Hint").tap()
    expect(said).to_contain_text("highlighted cells (around row")
    expect(page.locator("[data-mark=area]").first).to_be_in_viewport()
    expect(page.locator("#game-name")).to_have_text("Assisted · Game #K3F9Q")
    page.get_by_role("button", name="Why?").tap()
    expect(said).to_contain_text(re.compile(r"Step 1 of 2\. This 1 \(row \d, column \d\) .* is a mine"))
    onward = page.locator("#message .walk button").last
    mines, place = cells_with(phone, "[data-mark=mine]"), onward.bounding_box()
    assert not cells_with(phone, "[data-mark=safe]")
    page.get_by_role("button", name="Go on").tap()
    expect(page.locator(STEP)).to_contain_text("already touches its mine")
    assert onward.bounding_box() == place
    assert cells_with(phone, "[data-mark=known]") == mines
    expect(page.locator("[data-mark~=needs]")).to_have_attribute("data-figure", "0")
    page.locator(STEP).locator("[data-names=safe]").tap()
    ticked = cells_with(phone, "[data-mark=safe]")
    assert cells_with(phone, "[data-lit]") == ticked != []
    page.get_by_role("button", name="Go back").tap()
    assert (cells_with(phone, "[data-mark=mine]"), phone.picture()) == (mines, before)
    page.get_by_role("button", name="Make the move").tap()
    expect(page.locator("[data-mark], [data-lit], [data-figure]")).to_have_count(0)
    assert all(phone.picture()[cell].isdigit() for cell in ticked)


@pytest.mark.slow
def test_pointing_at_words_lights_their_cells(player):
    player.visit("intermediate/79927").begin().press("Hint").settle().press("Why?")
    for words in player.page.locator(f"{STEP} [data-names]").all():
        words.hover()
        marked = cells_with(player, f"[data-mark~={words.get_attribute('data-names')}]")
        assert cells_with(player, "[data-lit]") == marked != []
    lit = player.cells.nth(marked[0]).evaluate("cell => getComputedStyle(cell).outline")
    player.page.mouse.move(0, 0)
    assert not cells_with(player, "[data-lit]")
    assert player.cells.nth(marked[0]).evaluate("cell => getComputedStyle(cell).outline") != lit


@pytest.mark.slow
def test_the_pointer_tints_a_covered_cell_but_never_a_marks_colour(begun):
    cell = begun.cells.nth(begun.covered(mine=True))

    def is_tinted():
        colours = set()
        for target in (begun.page.locator(".brand"), cell):
            target.hover()
            colours.add(cell.evaluate(COLOUR_AT_REST))
        return len(colours) > 1

    assert is_tinted()
    for mark in ("safe", "mine", "known", "cleared", "hit"):
        cell.evaluate("(cell, mark) => { cell.dataset.mark = mark }", mark)
        assert not is_tinted(), mark


@pytest.mark.slow
def test_the_keyboard_keeps_its_place_through_a_hint(begun):
    begun.press("Hint").settle().page.get_by_role("button", name="Why?").focus()
    for name in ("Go on", "Make the move"):
        begun.page.keyboard.press("Enter")
        expect(begun.page.get_by_role("button", name=name)).to_be_focused()


@pytest.mark.slow
def test_no_mark_hides_a_flag(player):
    player.visit("intermediate/79927").begin().click(at(7, 1), "right").click(at(9, 1), "right")
    flag = re.search(r"url\(.*\)", look(player, at(7, 1))[0])[0]
    player.press("Hint").settle().press("Why?").press("Go on")
    striped, ticked = (look(player, cell) for cell in (at(7, 1), at(9, 1)))
    assert "repeating-linear-gradient" in striped[0]
    assert flag in striped[1]
    assert flag in ticked[1]
    assert "m6 12.5" in ticked[2]  # the tick


@pytest.mark.slow
def test_the_hint_key_alone_wins_and_the_game_is_assisted(player):
    player.visit("beginner/K3F9Q")
    for _ in range(160):
        player.page.keyboard.press("h")
    player.expect_state("won")
    assert player.stats("Beginner") == ["1", "100%", "0", "0", "–", "–"]


def test_a_forced_guess_shows_its_odds(player):
    player.visit("9x9x40/K3F9Q/1,1/classic").begin()
    guess = player.page.get_by_role("button", name="Take the guess")
    for _ in range(80):
        if not guess.count():
            player.page.keyboard.press("h")
            player.settle()
    expect(player.page.locator(STEP)).to_contain_text(re.compile(r"A guess is forced.*mine chance of \d+%"))
    expect(player.page.locator("[data-mark~=best]")).to_have_attribute("data-figure", re.compile(r"\d"))


def test_a_loss_is_explained_on_the_board_as_it_stood_and_can_be_undone(begun):
    before = begun.picture()
    covered = look(begun, begun.covered(mine=False))
    final = begun.lose().picture()
    expect(begun.page.locator(".verdict")).to_contain_text("certainly")
    begun.page.mouse.move(0, 0)
    assert (final.count("*"), look(begun, final.index("*"))) == (9, covered)
    assert look(begun.press("Show mines"), final.index("*")) != covered
    assert begun.press("Why?").picture() == before
    expect(begun.page.locator("[data-mark~=clue]").first).to_be_visible()
    assert begun.press("Show mines").picture() == final
    begun.press("Undo and carry on").expect_state("playing")
    expect(begun.page.locator("[data-mark], .mines-hidden")).to_have_count(0)
    assert begun.picture() == before
    assert begun.win().stats("Beginner")[:2] == ["1", "0%"]


@pytest.mark.slow
def test_done_leads_from_a_verdicts_last_step_back_to_the_result(begun):
    page, lead = begun.page, begun.lose().page.locator(STEP).inner_text()
    final, done = begun.picture(), page.get_by_role("button", name="Done")
    begun.press("Why?")
    while not done.count():
        begun.press("Go on")
    assert begun.picture() != final
    done.press("Enter")
    expect(page.get_by_role("button", name="Why?")).to_be_focused()
    assert (page.locator(STEP).inner_text(), begun.picture()) == (lead, final)


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "forced"), [("classic", "none"), ("light", "active")])
def test_no_look_gives_a_hidden_mine_away(new_player, theme, forced):
    script = f"""localStorage["minesweeper.settings"] = '{{"format": 1, "theme": "{theme}"}}'"""
    player = new_player(script=script, forced_colors=forced).visit("beginner/K3F9Q").begin()
    style = "cell => ['borderTop', 'boxShadow', 'backgroundImage'].map(name => getComputedStyle(cell)[name])"
    flagged = player.covered(mine=False)
    player.click(flagged, "right").page.mouse.move(0, 0)
    before = [player.cells.nth(cell).evaluate(style) for cell in (max(player.board.mines), flagged)]
    player.lose().page.mouse.move(0, 0)
    assert [player.cells.nth(cell).evaluate(style) for cell in (max(player.board.mines), flagged)] == before


@pytest.mark.slow
def test_a_fatal_chord_is_called_avoidable_and_its_flag_is_marked_on_carrying_on(player):
    player.visit("intermediate/79927").begin().click(at(9, 1), "right").click(at(8, 2))
    expect(player.page.locator(STEP)).to_contain_text(re.compile("wrong flag.*could have been avoided"))
    assert player.picture()[at(7, 1)] in "#X"
    player.press("Undo and carry on").expect_state("playing")
    expect(player.page.locator(STEP)).to_contain_text("This flag is wrong")
    assert cells_with(player, "[data-mark=fault]") == [at(9, 1)]
    assert "F" not in player.press("Make the move").picture()


def test_the_proof_of_a_deep_board_steps_from_the_start_to_the_win_and_jumps_between_its_hard_steps(player):
    review = player.visit("beginner/K3F9Q/deep").lose().press("Review").arrived("review")
    player.press("Proof")
    expect(review.locator("[data-state=start]")).to_have_count(1)
    total = int(re.search(r"This proof has (\d+) hard steps", review.locator(".page-head").inner_text())[1])
    player.press("Step forward")
    expect(review.locator("[data-mark~=clue]").first).to_be_visible()
    review.get_by_role("slider").press("Home")
    for number in (*range(1, total + 1), 1):
        player.press("Next hard step")
        expect(review.locator(".status")).to_have_text(f"Hard step {number} of {total}.")
    review.get_by_role("slider").press("End")
    expect(review.locator("[data-state=open]")).to_have_count(71)


def test_the_help_is_true(player):
    text = player.visit().go("help")
    for words in ("seven days", "look at the mine count", "does not promise", "Is no-guess easier", "the 3BV is 3"):
        expect(text).to_contain_text(words)
    assert parse_board(text.locator("[data-picture]").last.get_attribute("data-picture").replace(" ", "\n")).bbbv == 3
