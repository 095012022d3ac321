import re

import pytest
from playwright.sync_api import expect

from tests.support.games import fixture
from tests.support.hands import Mouse


def flag_for_chord(player):
    number, mines, safe = player.chordable()
    player.click(mines[0], "right")
    return number, safe


def test_beginner_is_won_by_reading_the_page(player):
    figures = player.visit().win_by_logic().figures()
    assert re.fullmatch(r"\d+\.\d{3} s", figures["Time"])
    assert figures["Efficiency"] == f"{int(figures['3BV']) / int(figures['Clicks']):.0%}"
    assert player.picture().count("F") == 10
    expect(player.page.locator("#counter")).to_have_text("0")


@pytest.mark.slow
def test_expert_is_won_by_reading_the_page(player):
    figures = player.visit("expert/K3F9Q").win_by_logic().figures()
    assert figures["3BV"] == str(player.board.bbbv)
    assert figures["3BV/s"] == f"{player.board.bbbv / float(figures['Time'][:-2]):.2f}"
    assert player.picture() == "".join(player.board.rows()).translate(str.maketrans("*.S", "F00"))


@pytest.mark.slow
def test_a_chord_on_a_wrong_flag_loses(begun):
    number, mines, safe = begun.chordable()
    begun.click(safe[0], "right").click(number).expect_state("lost")
    picture = begun.picture()
    assert (picture[safe[0]], picture[mines[0]]) == ("W", "X")
    assert {cell for cell, symbol in enumerate(picture) if symbol in "*X"} == begun.board.mines
    expect(begun.page.locator(".verdict")).to_contain_text("trusted a wrong flag")


@pytest.mark.slow
def test_every_pinned_link_shows_its_board_in_the_shipped_site(player):
    player.visit()
    for known in fixture("known_boards.json"):
        player.follow(known["link"])
        rows = known["rows"].replace("/", "")
        assert player.picture().index("S") == rows.index("S")
        if "#" in player.begin().picture() and "F" not in player.picture():
            player.click(rows.index("*"))
        assert re.sub("[^*XF]", ".", player.picture()).replace("X", "*").replace("F", "*") == re.sub("[^*]", ".", rows)


@pytest.mark.slow
def test_a_first_click_elsewhere_points_to_the_start(player):
    before = player.visit("beginner/K3F9Q").picture()
    player.click(player.board.start, "right").click(0)
    assert player.picture() == before
    expect(player.page.locator("#message")).to_contain_text("Begin at the marked cell")
    expect(player.cells.nth(player.board.start)).to_be_focused()
    player.expect_state("ready")


def test_each_way_to_chord_is_one_click(begun):
    mouse = begun.page.mouse
    number, safe = flag_for_chord(begun)
    begun.click(number, "middle")
    assert all(begun.picture()[cell].isdigit() for cell in safe)
    covered = begun.covered(mine=False)
    for first, second, lifted in [
        ("left", "right", 0),
        ("left", "right", 1),
        ("right", "left", 0),
        ("right", "left", 1),
    ]:
        for cell in (number, covered):
            mouse.move(*begun.point(cell))
            mouse.down(button=first)
            mouse.down(button=second)
            for button in (first, second)[:: -1 if lifted else 1]:
                mouse.up(button=button)
    assert begun.moves()[2:] == [f"c{number}"] + [f"c{number}", f"c{covered}"] * 4


@pytest.mark.slow
def test_the_one_and_a_half_click(begun):
    mouse = begun.page.mouse
    number, mines, safe = begun.chordable()
    mouse.move(*begun.point(mines[0]))
    mouse.down(button="right")
    mouse.move(*begun.point(number))
    mouse.down()
    mouse.up()
    mouse.up(button="right")
    picture = begun.picture()
    assert (picture[mines[0]], picture[safe[0]].isdigit(), picture.count("F")) == ("F", True, 1)


@pytest.mark.slow
def test_a_press_shows_and_a_release_outside_does_nothing(begun):
    page, before = begun.page, begun.picture()
    for button in ("left", "right", "middle"):
        page.mouse.move(*begun.point(begun.covered(mine=False)))
        page.mouse.down(button=button)
        expect(page.locator(".cell.pressed").first).to_be_visible()
        expect(page.locator("#face .tense")).to_be_visible()
        page.mouse.move(5, 400, steps=4)
        page.mouse.up(button=button)
        expect(page.locator(".pressed")).to_have_count(0)
    assert begun.picture() == before


def test_the_modes_swap_the_buttons(begun):
    number, mines, safe = begun.chordable()
    begun.press("Flag").click(mines[0]).click(number)
    assert (begun.picture()[mines[0]], begun.picture()[safe[0]].isdigit()) == ("F", True)
    cell = begun.covered(mine=False)
    assert begun.click(cell, "right").picture()[cell].isdigit()
    before = begun.press("Shovel").picture()
    begun.click(mines[0]).page.keyboard.press("Enter")
    assert begun.picture() == before


@pytest.mark.slow
def test_a_button_that_is_held_is_a_click_in_either_mode(begun):
    mouse, safe, mine = Mouse(begun), begun.covered(mine=False), begun.covered(mine=True)
    mouse.hold(safe)
    begun.press("Flag")
    mouse.hold(mine)
    assert begun.moves()[1:] == [f"o{safe}", f"f{mine}"]


@pytest.mark.slow
def test_a_flag_that_stopped_a_zero_can_be_removed_and_the_game_won(player):
    player.visit("beginner/K3F9Q").click(80, "right").begin()
    assert (player.picture()[80], player.board.numbers[80]) == ("F", 0)
    player.click(80, "right").win_by_logic()


def test_clicks_that_outrun_the_engine_keep_their_order_and_time(begun):
    cells = [cell for cell, symbol in enumerate(begun.picture()) if symbol == "#"][:6]
    stamps = begun.cells.evaluate_all(
        """(all, cells) => cells.map(cell => {
          for (const until = performance.now() + 40; performance.now() < until;);
          all[cell].focus();
          const event = new KeyboardEvent("keydown", {key: "f", bubbles: true});
          all[cell].dispatchEvent(event);
          return event.timeStamp })""",
        cells,
    )
    moves = [move[1:].split("@") for move in begun.settle().saved_game()["save"]["moves"].split()[1:]]
    assert [int(cell) for cell, _ in moves] == cells
    for (_, time), stamp in zip(moves, stamps, strict=True):
        assert abs((int(time) - int(moves[0][1])) - (stamp - stamps[0])) <= 1


@pytest.mark.slow
def test_a_click_with_a_modifier_flags(begun):
    for key in ("Shift", "Control", "Alt", "Meta"):
        cell = begun.covered(mine=True)
        begun.page.keyboard.down(key)
        assert begun.click(cell).picture()[cell] == "F"
        begun.page.keyboard.up(key)
