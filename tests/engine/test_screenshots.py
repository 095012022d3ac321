"""What becomes of a board that was found in a picture: its doubts, its sides, its mine count and its corrections."""

import pytest

from minesweeper.screenshots.geometry import Side
from minesweeper.screenshots.glyphs import Group
from minesweeper.screenshots.naming import Naming
from minesweeper.screenshots.network import NAMES
from minesweeper.screenshots.reading import reading_job
from minesweeper.screenshots.rules import Frame
from minesweeper.screenshots.tiles import cut_tiles
from minesweeper.support.jobs import finish
from tests.support.pixel_board import ROWS, pixels, rgba, with_cell
from tests.support.protocol import Page, english

BLOTTED = with_cell(ROWS, 7, 6, "%")


def read(rows, margin=30, **options):
    return finish(reading_job(pixels(rows, margin), **options))


def draft_of(rows, margin=30, frame=None):
    width, data = rgba(rows, margin)
    return Page().ask("read_screenshot", attachment=data, address="blob:", width=width, frame=frame, is_whole=False)


def examined(draft):
    found = Page().ask("examine", with_guess=True, draft=draft, in_play=None)
    return found["step"]["marks"], english(found["step"]["text"]), found["address"]


def test_a_standard_size_gives_the_mine_count_and_says_so():
    reading = read(ROWS)
    assert (reading.seen, reading.doubtful, reading.cut, reading.position.mine_count) == (ROWS, set(), [], 10)
    assert str(reading.assumed) == "A mine count of 10 is assumed, as is usual for this size."


def test_any_other_size_is_analyzed_without_a_count_and_asks_for_one():
    draft = draft_of([*ROWS, "000001###"])
    assert (draft["width"], draft["height"], draft["mines"], draft["unseen"]) == (9, 10, None, [])
    assert "Give the number of mines" in examined(draft)[1]


def test_a_lost_game_is_analyzed_as_it_stood_before():
    lost = ["*10000000", *ROWS[1:3], "1221112*#", "1F*1002##", "1221001*#", "0000001##", "0000012*#", "000001*#*"]
    lost[5:8] = ["1221001*#", "0000002##", "0000012*#"]
    reading = read(lost)
    assert reading.seen == lost
    assert reading.position.picture() == "".join(lost).replace("*", "#")
    assert (reading.position.mine_count, reading.mines_from) == (9, "shown")
    assert "before the loss" in str(reading.loss)


def test_a_side_that_is_cut_off_is_no_wall():
    part = [row[:8] for row in ROWS]
    reading = read(part, margin=0)
    assert (reading.seen, reading.cut) == (part, ["left", "top", "right", "bottom"])
    assert (reading.position.width, reading.position.height, reading.position.mine_count) == (10, 11, None)
    whole = read(part, margin=0, is_whole=True)
    assert (whole.cut, whole.position.width) == ([], 8)

    marks, text, _ = examined(draft := draft_of(part, margin=0))
    assert marks["unseen"] == draft["unseen"]
    assert set(draft["unseen"]).isdisjoint(marks["safe"] + marks["known"])
    assert "cuts the board off" in text
    assert examined(draft | {"mines": 9})[0] == marks


def test_a_standard_board_may_fill_its_picture():
    assert read(ROWS, margin=0).cut == []


def test_a_hidden_cell_is_doubtful_and_the_doubt_is_kept_in_the_link():
    draft = draft_of(BLOTTED)
    assert draft["doubtful"] == [69]
    marks, text, address = examined(draft)
    assert marks["doubtful"] == [69]
    assert text.startswith("<doubtful>One cell</doubtful> may be misread.")
    assert Page().ask("read_draft", text=f"#{address}", is_bytes=False) == draft | {"screenshot": None}
    assert Page().refusal("read_draft", text=f"#{address[:-1]}", is_bytes=False)[1].startswith("The link is damaged")


def test_only_the_findings_that_need_a_doubtful_cell_are_marked():
    draft = Page().ask("read_draft", text="##0#\n1100", is_bytes=False) | {"doubtful": [4, 5]}
    marks = examined(draft)[0]
    assert (marks["known"], marks["safe"], marks["unsure"]) == ([0], [1, 3], [0])
    assert "holds only if" in english(Page().ask("explain_cell", draft=draft, cell=0)[0]["text"])
    assert "holds only if" not in english(Page().ask("explain_cell", draft=draft, cell=3)[0]["text"])


def test_a_finding_that_needs_the_assumed_count_is_marked_until_the_player_gives_another():
    draft = draft_of(ROWS)
    screenshot = draft["screenshot"] | {"assumed_mines": 8}
    marks, text, _ = examined(draft | {"mines": 8, "screenshot": screenshot})
    assert marks["unsure"] == [44, 53, 62, 71, 80]
    assert text.startswith("<unsure>5 findings</unsure> are only as sure as the reading and the assumed mine count.")
    assert "unsure" not in examined(draft | {"mines": 8})[0]


def test_a_doubtful_flag_is_not_called_wrong():
    draft = Page().ask("read_draft", text="F0\n00", is_bytes=False)
    assert "fault" in examined(draft)[0]
    assert "fault" not in examined(draft | {"doubtful": [0]})[0]


def test_a_frame_of_cells_that_cannot_be_read_is_refused():
    size, data = rgba(["%" * 9] * 4 + ["%1%2%3%4%"] * 5)
    frame = {"box": [30 / 276] * 2 + [246 / 276] * 2, "width": "9", "height": "9"}
    refusal = Page().refusal("read_screenshot", attachment=data, address="", width=size, frame=frame, is_whole=False)
    assert "cannot be read" in refusal[1]


def test_the_rules_rename_a_group_that_the_network_misread():
    picture, symbols = pixels(ROWS), "".join(ROWS)

    def group(symbol, **costs):
        return Group([cell for cell, each in enumerate(symbols) if each == symbol], dict.fromkeys(NAMES, 9) | costs)

    groups = [group("1", **{"1": 0}), group("2", **{"7": 0, "2": 5}), group("F", F=0)]
    naming = Naming(Frame(9, 9), cut_tiles(picture, read(ROWS).grid), groups)
    assert naming.faults
    finish(naming.check())
    assert ("".join(naming.symbols), naming.doubtful) == (symbols, set(groups[1].cells))


def test_numbers_that_need_mines_beyond_a_side_show_that_it_is_cut():
    frame = Frame(3, 2)
    assert frame.judge("001001").faults == {2, 5}
    assert frame.cut_at([Side.RIGHT]).judge("001001").faults == set()


def test_a_correction_is_offered_for_the_cells_that_look_the_same():
    draft, twos = draft_of(ROWS), [cell for cell, symbol in enumerate("".join(ROWS)) if symbol == "2"]
    assert sorted(Page().ask("look_alikes", draft=draft, cell=twos[0], symbol="3")) == twos[1:]
    assert Page().ask("look_alikes", draft=draft, cell=0, symbol="F") == []


def test_a_new_count_keeps_the_picture_and_a_new_size_keeps_the_doubts():
    draft = draft_of(BLOTTED)
    assert Page().ask("resize_draft", draft=draft, width="9", height="9", mines="12") == draft | {"mines": 12}
    wider = Page().ask("resize_draft", draft=draft, width="10", height="9", mines="12")
    assert (wider["doubtful"], wider["screenshot"]) == ([76], None)


@pytest.mark.parametrize(("width", "height"), [("", ""), ("9", ""), (" 9 ", "9")])
def test_a_rough_frame_is_moved_onto_the_cells(width, height):
    draft = draft_of(ROWS, frame={"box": [0.09, 0.125, 0.905, 0.88], "width": width, "height": height})
    assert draft["picture"] == "".join(ROWS)
    assert draft["screenshot"]["box"] == pytest.approx([30 / 276] * 2 + [246 / 276] * 2, abs=0.004)


@pytest.mark.parametrize(
    ("box", "width", "cause"),
    [
        ([0.5, 0.5, 0.5, 0.5], "", "too small"),
        ([0, 0, 1, 1], "90", "too small"),
        ([0, 0, 1, 1], "2", "at least 3 rows"),
        ([0, 0, 1, 1], "nine", "whole numbers"),
        ([0, 0, 1, 0.1], "", "could not be counted"),
    ],
)
def test_a_bad_frame_is_refused(box, width, cause):
    size, data = rgba(ROWS)
    frame = {"box": box, "width": width, "height": ""}
    refusal = Page().refusal("read_screenshot", attachment=data, address="", width=size, frame=frame, is_whole=False)
    assert cause in refusal[1]


@pytest.mark.parametrize("rows", [["#" * 9] * 9, ["12345" * 2, "34512" * 2, "51234" * 2] * 3], ids=["new", "sudoku"])
def test_a_grid_that_is_no_game_is_refused(rows):
    width, data = rgba(rows)
    refusal = Page().refusal("read_screenshot", attachment=data, address="", width=width, frame=None, is_whole=False)
    assert refusal[0] == "NoBoardError"


def test_the_size_of_a_picture_is_checked_before_it_is_decoded():
    page = Page()
    assert page.ask("decoded_size", size=[8000, 5000]) == [2666, 1666]
    assert page.ask("decoded_size", size=[20_000, 1]) == [10_000, 1]
    assert (
        page.refusal("decoded_size", size=[8000, 5001])[1] == "This picture is too large: the limit is 40 megapixels."
    )
    assert "damaged" in page.refusal("decoded_size", size=[0, 0])[1]
