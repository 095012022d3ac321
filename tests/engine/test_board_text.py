import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import BoardTextError, parse_board
from tests.support.games import KNOWN, classic_boards
from tests.support.refusals import unless_refused

TEXT = "\n".join(" ".join(row) for row in KNOWN.rows()) + "\n"

VARIANTS = {
    "no spaces": TEXT.replace(" ", ""),
    "zeros": TEXT.replace(".", "0"),
    "no digits": TEXT.translate(str.maketrans("1234", "....")),
    "lower case": TEXT.lower(),
    "x for a mine": TEXT.replace("*", "X"),
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "bom": TEXT.encode("utf-8-sig"),
    "blank lines": "\n\n" + TEXT.replace("\n", "\n \n"),
    "tabs": TEXT.replace(" ", "\t"),
    "commas": TEXT.replace(" ", ","),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "ellipses": TEXT.replace(" ", "").replace("...", "…"),
    "title": "Game #K3F9Q: 9x9, 10 mines\n" + TEXT,
    "size as title": "9x9\n" + TEXT,
    "size and mines as title": "9 x 9 x 10\n" + TEXT,
    "name as title": "#20451\n" + TEXT,
    "indented by tabs": "\t" + TEXT.replace("\n", "\n\t"),
    "date as title": "2026-12-24\n" + TEXT,
    "title as long as a row": "Board no 12\n" + TEXT,
    "code fence": f"```text\n{TEXT}```\n",
    "a numbered title": "Board 12\n" + TEXT,
    "a rule under the title": "Mine\n----\n" + TEXT,
    "a terminal's colours": TEXT.replace("*", "\x1b[1;31m*\x1b[0m"),
    "quoted in a reply": "> " + TEXT.replace("\n", "\n> "),
    "printed": str(KNOWN),
    "note after": TEXT + "\nSolved it yesterday.\n",
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_board_reads_the_same_however_it_was_saved(name):
    assert parse_board(VARIANTS[name]) == KNOWN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("* 1 . .", "* 1 .", 1), "Row 1 has 8 cells where the others have 9: column 9 is missing"),
        (TEXT[:-1] + " 1\n", "Row 9 has 10 cells where the others have 9: column 10 is extra"),
        (TEXT.replace("2 4 3", "2 5 3"), 'Row 8, column 8 shows "5", but the mines around it make it 4'),
        (TEXT.replace("* 1", "* .", 1), "Row 1, column 2"),
        (TEXT.replace("* 1", "? 1", 1), 'Row 1, column 1 holds "\\?"'),
        (TEXT.replace("* 1", "# 1", 1), 'Row 1, column 1 holds "#"'),
        (TEXT.replace("2 4 3", "2 9 3"), "Row 8, column 8"),
        (TEXT.replace(".", "S", 1), "second start at row 6, column 6"),
        (".........\n" * 4 + "*..ooo..*", 'Row 5, column 4 holds "o"'),
        ("xxxx....\n" + ".........\n" * 4, "Row 1 has 8 cells"),
        ("#..#.\n.....\n.....", "a position.*row 1, column 1 is covered.*minesweeper analyze"),
        ("####\n....\n....", "a position"),
        ("....\n....\nBBB.", 'Row 3, column 1 holds "b"'),
        ("abcd\n*...\n....", 'Row 1, column 1 holds "a"'),
        ("*...\n....\nBB.", 'Row 3, column 1 holds "b"'),
        ("NaN,1,0,0\n1,1,0,0\n0,0,0,0", 'Row 1, column 1 holds "nan"'),
        ("*,1,0,0\n1,1,0,0\n0,0,#DIV/0!,0", "Row 3, column 3 holds"),
        ("9x8\n" + TEXT, "given as 9×8, but the rows make it 9×9"),
        ("9x9x11\n" + TEXT, "given as 11, but the rows make it 10"),
        ("Notes\n\nSome words.\n***\nMore words.\nAnd more.", "No board found"),
        ("*\t\t\t\n\t\tS\t\n\t\t\t*", "Row 1, column 2 is empty"),
        ("", "No board found"),
        ("hello world", "No board found"),
        pytest.param("." * 101, "at most 100", id="wide"),
        pytest.param(".\n" * 200_000, "too long", id="oversized"),
    ],
)
def test_a_fault_is_named_by_row_and_column(text, cause):
    with pytest.raises(BoardTextError, match=cause):
        parse_board(text)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_in_another_encoding_is_told_to_be_saved_as_utf_8(encoding):
    with pytest.raises(BoardTextError, match="save it as UTF-8"):
        parse_board(f"Spielfeld für heute\n{TEXT}".encode(encoding))


def test_a_long_file_is_called_too_long_though_the_limit_falls_inside_a_character():
    with pytest.raises(BoardTextError, match="too long"):
        parse_board("💣".encode() * 60_000)


@pytest.mark.parametrize("rows", [["1x1", "111"], ["3x2", "xx2", "221"], ["1x1"]])
def test_a_row_that_looks_like_a_size_is_a_row(rows):
    assert parse_board("\n".join(rows)).rows() == [row.replace("x", "*") for row in rows]


@given(classic_boards())
def test_rows_read_back(board):
    assert parse_board("\n".join(board.rows())) == board


@given(st.binary() | st.text(alphabet="*.sS012 \n\rx#"))
def test_anything_is_read_or_refused(text):
    if board := unless_refused(lambda: parse_board(text), BoardTextError):
        assert parse_board("\n".join(board.rows())) == board
