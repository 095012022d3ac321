"""The coach beside a board with flags, read as it is drawn."""

import pytest
from playwright.sync_api import expect

from minesweeper import Game
from minesweeper.formats.position_links import layout_link
from tests.browser.test_coach import LOOK, STEP
from tests.support.counts import Drawn, check_counts
from tests.support.games import hints_when_stuck, started
from tests.support.player import READ_CELLS, board_of

# A figure counts only if it is painted: a rule for the cell's flag or icon can take its place.
READ_MARKS = r"""cells => cells.map(cell => {
  const { content, display, maskImage, color, backgroundColor } = getComputedStyle(cell, "::after");
  const isSeen = display !== "none" && maskImage === "none" && color !== backgroundColor;
  return [cell.dataset.mark?.split(" ") ?? [], isSeen ? content.replace(/\D/g, "") : ""] })"""


def read_step(scope, cells, width, counter):
    """Checks the step on show, and returns the board as it is drawn."""
    marks, figures = {}, {}
    for cell, (names, figure) in enumerate(cells.evaluate_all(READ_MARKS)):
        figures |= {cell: figure} if figure else {}
        for name in names:
            marks.setdefault(name, []).append(cell)
    drawn = Drawn(cells.evaluate_all(READ_CELLS), width, counter, marks, figures)
    check_counts(scope.locator(f"{STEP} p").first.inner_text(), drawn)
    return drawn


def walk(scope, read):
    onward = scope.get_by_role("button", name="Go on")
    yield read()
    while onward.count():
        onward.click()
        yield read()


def read_game(player):
    counter = int(player.settle().page.locator("#counter").inner_text())
    return read_step(player.page, player.cells, player.width(), counter)


def take_up(player, game):
    """Go to this game's position, as a layout."""
    outset = Game(game.board, opened=game.opened, flags=game.flags).outset
    player.follow(layout_link(game.board, outset))
    expect(player.grid.locator("[data-state=open]")).to_have_count(len(game.opened))
    assert player.picture() == game.picture()


@pytest.mark.parametrize(
    "link",
    [
        "beginner/8YNG1/deep",
        *(pytest.param(f"intermediate/{seed}", marks=pytest.mark.slow) for seed in ("4EH63/deep", "HRBV3/deep")),
    ],
)
def test_each_count_of_a_hint_is_true_of_the_drawn_board(player, link):
    game, seen = started(board_of(link)), []
    player.visit()
    for _ in hints_when_stuck(game):
        take_up(player, game)
        player.press("Hint").settle().press("Why?")
        for drawn in walk(player.page, lambda: read_game(player)):
            assert game.flags.isdisjoint([*drawn.marks.get("mine", ()), *drawn.marks.get("unproved", ())])
            seen += drawn.figures
    assert seen


def ask_why(player, link, cell):
    """On the analysis board, where a flag itself can be asked about."""
    player.visit().follow(f"analyze/{link}")
    findings = player.page.get_by_role("region", name="Findings")
    cells = player.page.locator(".analysis-layout .table [role=gridcell]")
    expect(findings.locator(".step")).to_be_visible()
    player.look().press("Why?")
    cells.nth(cell).click()
    expect(findings).to_contain_text("So this cell is")
    return findings, cells


@pytest.mark.slow
@pytest.mark.parametrize(
    ("link", "cell", "said"),
    [
        ("5x3x4/f2h2h-23hhh-hhh21", 0, "a mine, as you flagged"),
        ("4x4x4/h1h1-hhfh-hhh2-1hhh", 6, "your flag on it is wrong"),
    ],
)
def test_a_flag_hides_no_figure(player, link, cell, said):
    findings, cells = ask_why(player, link, cell)
    expect(findings).to_contain_text(said)
    assert read_step(findings, cells, width=int(link[0]), counter=3).figures[cell] == "2"


@pytest.mark.slow
def test_a_right_flag_is_not_crossed_out(player):
    findings, cells = ask_why(player, "2x2x1/f1-11", 0)
    expect(findings).to_contain_text("is a mine, as you flagged")
    _, plate, cross = cells.first.evaluate(LOOK)
    assert ("url(" in plate, cross) == (True, "")


@pytest.mark.slow
def test_acting_on_a_step_goes_on_to_the_next(player):
    player.visit("beginner/20T87/deep").begin()
    player.press("Hint").settle().press("Why?")
    assert read_game(player).marks["mine"] == [39]
    player.click(39, "right")
    expect(player.page.locator(STEP)).to_contain_text("This 3 must get 2 mines")
    assert [read_game(player).marks[mark] for mark in ("known", "safe")] == [[39], [12, 42]]
    assert read_game(player.click(42)).marks["safe"] == [12]
    player.click(80, "right")
    expect(player.page.locator("[data-mark], .advice")).to_have_count(0)


@pytest.mark.slow
def test_a_flag_that_is_not_counted_is_marked_so(player):
    player.visit("beginner/20T87/deep").begin().click(21, "right").press("Hint").settle().press("Why?")
    assert read_game(player).marks["unproved"] == [21]
    expect(player.page.locator(STEP)).to_contain_text("flag, not counted until proved")
