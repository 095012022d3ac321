import pytest

from minesweeper import Board
from tests.support.protocol import Page, english

LAYOUT = "....*...\n........\n.*....*.\n........\n*......*"


def draft(rows, mines=None):
    rows = rows.split()
    plain = {"layout": None, "doubtful": [], "unseen": [], "screenshot": None}
    return {"width": len(rows[0]), "height": len(rows), "mines": mines, "picture": "".join(rows), **plain}


def examined(rows, mines=None):
    found = Page().ask("examine", with_guess=True, in_play=None, draft=draft(rows, mines))
    return found["is_possible"], english(found["step"]["text"]), found["step"]


def test_the_certain_cells_show_without_a_count_and_the_odds_only_with_one():
    _, text, step = examined("#### #### 12## 01##")
    assert "Give the number of mines" in text
    assert not step["marks"].get("odds")
    _, text, step = examined("##### ##### ##### #121#", 5)
    assert text == "<safe>5 cells</safe> are safe. Cells away from the numbers have a mine chance of 30%."
    assert (step["marks"]["safe"], step["marks"]["mine"]) == ([10, 12, 14, 15, 19], [11, 13])


def test_with_no_safe_cell_the_odds_come_first_and_then_the_best_guess():
    _, text, step = examined("1### ####", 3)
    assert text.startswith("A guess is forced. <best>The best guess</best> has a mine chance of 33%, and wins")
    first = Page().ask("examine", with_guess=False, in_play=None, draft=draft("1### ####", 3))
    assert (first["lacks_guess"], first["step"]["marks"].keys()) == (True, {"odds"})
    assert (step["marks"]["best"], step["marks"]["dead"]) == ([1], [3, 4, 7])


def test_the_player_is_invited_to_ask_why_only_if_some_cell_is_certain():
    found = [
        Page().ask("examine", with_guess=True, in_play=None, draft=draft(rows)) for rows in ("##### #121#", "1### ####")
    ]
    assert [each["invitation"] and english(each["invitation"]) for each in found] == ["Choose a cell to see why.", None]


def test_a_flag_is_only_a_claim():
    _, text, step = examined("##F## #121#")
    assert text.startswith("<fault>This flag</fault> is wrong")
    assert (step["marks"]["fault"], step["marks"]["mine"]) == ([2], [1, 3])


def test_an_impossible_position_marks_only_the_numbers_at_odds():
    is_possible, text, step = examined("####### 1311111")
    assert (is_possible, text[:28], step["marks"]["fault"]) == (False, "This position is impossible.", [7, 8])
    assert Page().ask("explain_cell", draft=draft("####### 1311111"), cell=0) == []


def test_a_position_past_the_work_limit_says_so_in_slices_and_keeps_what_is_plain():
    cells = range(30 * 16)
    shown = {cell for cell in cells if not cell % 2 and not cell // 30 % 2}
    board = Board(30, 16, frozenset(cell for cell in cells if cell**3 % 101 < 30) - shown, None)
    picture = "".join(str(board.numbers[cell]) if cell in shown else "#" for cell in cells)
    page = Page()
    step = page.ask(
        "examine", with_guess=True, in_play=None, draft=draft(picture, len(board.mines)) | {"width": 30, "height": 16}
    )["step"]
    assert "too many layouts to work out exact odds" in english(step["text"])
    assert len(page.exchanges) > 10
    assert step["marks"]["safe"]
    assert board.mines.isdisjoint(step["marks"]["safe"])


@pytest.mark.parametrize(
    ("mines", "cell", "ending"),
    [
        (5, 11, "So <mine>this cell</mine> is a mine."),
        (5, 0, "of 30%. If it is safe, it shows one of these: 0\xa0(24%) · 1\xa0(54%) · 2\xa0(21%) · 3\xa0(1%)."),
        (None, 0, "could be safe or a mine."),
    ],
)
def test_a_chosen_cell_gets_its_argument_or_its_chance(mines, cell, ending):
    steps = Page().ask("explain_cell", draft=draft("##### ##### ##### #121#", mines), cell=cell)
    assert english(steps[-1]["text"]).endswith(ending)


def test_resizing_keeps_the_top_left_corner():
    page, start = Page(), draft("12# #F3", 4)
    assert page.ask("resize_draft", draft=start, width=" 2", height="3 ", mines="?") == draft("12 #F ##")
    for typed, cause in (({"width": "101"}, "1 to 100"), ({"height": ""}, "1 to 100"), ({"mines": "-1"}, "whole")):
        assert (
            cause in page.refusal("resize_draft", draft=start, **{"width": "3", "height": "2", "mines": ""} | typed)[1]
        )


def test_a_layout_shows_only_its_opening_and_only_its_address_holds_the_mines():
    page = Page()
    opened = page.ask("read_draft", text=LAYOUT, is_bytes=False)
    assert (opened["picture"][:16], opened["mines"]) == ("##########1112##", 5)
    exported = page.ask("export_draft", draft=opened)
    assert (
        page.ask(
            "read_draft",
            text=f"#{page.ask('examine', with_guess=True, in_play=None, draft=opened)['address']}",
            is_bytes=False,
        )
        == opened
    )
    for text in (f"#{exported['link']}", exported["text"]):
        assert page.ask("read_draft", text=text, is_bytes=False) == opened | {"layout": None}
    assert page.ask("resize_draft", draft=opened, width="8", height="5", mines="5") == opened
    assert page.ask("resize_draft", draft=opened, width="8", height="5", mines="6")["layout"] is None


def test_a_file_comes_as_its_bytes():
    text = "F1#\r\n11#".encode("utf-8-sig").decode("latin-1")
    assert Page().ask("read_draft", text=text, is_bytes=True) == draft("F1# 11#")


def test_the_address_follows_the_position_and_a_blank_board_has_none():
    found = [
        Page().ask("examine", with_guess=True, in_play=None, draft=draft(rows))["address"] for rows in ("###", "#1#")
    ]
    assert found == ["analyze", "analyze/3x1/h1h"]


def test_a_mine_that_single_numbers_prove_is_marked_apart_from_one_that_takes_thought():
    _, _, step = examined("######1 #121#11")
    assert (step["marks"]["known"], step["marks"]["mine"]) == ([5], [1, 3])


def test_a_position_of_the_game_under_way_is_withheld_until_the_game_is_assisted():
    page = Page()
    page.deal()
    earlier = draft(page.move("main", page.board.start)["view"]["picture"], 10) | {"width": 9, "height": 9}
    page.move("main", next(cell for cell in page.board.lone_numbers if page.view["picture"][cell] == "#"))
    another = earlier | {"picture": earlier["picture"].replace("1", "2", 1)}

    def is_withheld(shown):
        found = page.ask("examine", with_guess=True, draft=shown, in_play=page.current["save"])
        assert bool(found["step"]["marks"]) != found["is_withheld"]
        return found["is_withheld"]

    assert (is_withheld(earlier), is_withheld(another)) == (True, False)
    assert page.change("accept_assistance")["view"]["assisted"]
    assert not is_withheld(earlier)
