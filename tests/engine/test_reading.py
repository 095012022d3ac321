"""Each form in docs/files.md, on samples written here."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import Board, BoardTextError, Game, Move, parse_board, parse_position
from minesweeper.core.drawing import rows_of
from minesweeper.formats.position_links import layout_link, linked_layout, position_link
from minesweeper.formats.reader import MAX_BYTES, read
from tests.support.examples import examples
from tests.support.games import KNOWN, any_boards, matrix
from tests.support.refusals import unless_refused

ROWS = ["001F##", "0012##", "00012#", "110011", "#10000"]
TEXT = "\n".join(ROWS) + "\n"
SPACED = "\n".join(" ".join(row) for row in ROWS) + "\n"
CODES = [[{"#": 10, "F": 11}.get(symbol) or int(symbol) for symbol in row] for row in ROWS]


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.splitlines())


def table(rows, between, before="", after=""):
    return "\n".join(before + between.join(map(str, row)) + after for row in rows)


POSITIONS = {
    **{f"{symbol} for covered": TEXT.replace("#", symbol) for symbol in "#?Hh-_U"},
    "! for a flag": TEXT.replace("F", "!"),
    "dots": TEXT.replace("0", "."),
    "spaces for zeros": TEXT.replace("0", " "),
    "spaces for zeros, trimmed": trimmed(TEXT.replace("0", " ")),
    "spaces for zeros, and between cells": trimmed(SPACED.replace("0", " ")),
    "spaces for zeros, indented": "A title\n\n    " + TEXT.replace("0", " ").replace("\n", "\n    "),
    "spaces for zeros, every other line blank": TEXT.replace("0", " ").replace("\n", "\r\n\r\n"),
    "spaced": SPACED,
    "commas": table(ROWS, ","),
    "a spreadsheet's": table(ROWS, '";"', '"', '"').encode("utf-8-sig"),
    "a Markdown table": table(ROWS, " | ", "| ", " |").replace("\n", "\n" + "|:--:" * 6 + "|\n", 1),
    "a box": "+------+\n" + table(ROWS, "", "|", "|") + "\n+------+",
    "a forum post": f"Is there a safe move here?\n-----------\n```\n{TEXT}```\n???\nThanks!",
    "a title as wide as the board": "Expert\n" + TEXT,
    "a count of the mines that are left": TEXT + "3 mines left",
    "codes": table(CODES, ", "),
    "as NumPy saves them": table([[f"{code:.18e}" for code in row] for row in CODES], " "),
    "full width": TEXT.translate({code: 0xFEE0 + code for code in range(0x21, 0x7F)}),
    "a list of lists": str(CODES),
    "NumPy's": "array([" + table([[f"{code:2}." for code in row] for row in CODES], ", ", "[", "],") + "])",
    "a link": "Look: https://example.org/mines/#Analyze/6x5/001fhh-0012hh-00012h-110011-h10000.",
}
COUNTED = {
    "JSMinesweeper's": "6x5x5\n" + TEXT.replace("#", "H"),
    "JSMinesweeper's, with a found mine": "6x5x5\n" + TEXT.replace("#", "H").replace("F", "M"),
    "height first": "5 x 6 / 5\n" + TEXT,
    "printed": "6x5, 5 mines\n" + SPACED,
    "a count below": TEXT + "Mines: 5",
    "a count in the title": "My game: 6x5, 5 mines\n" + TEXT,
    "a link": "#analyze/6x5x5/001fhh-0012hh-00012h-110011-h10000",
}

SMALL = Board(4, 3, frozenset({0, 7}))  # *111 / 111* / ..11
MBF = bytes([4, 3, 0, 2, 0, 0, 3, 1])
RAWVF = "RawVF_Version: Rev5\nPlayer: 1111\nWidth: 4\nHeight: 3\nMines: 2\nBoard:\n*000\n000*\n0000\nEvents:\n"
NAMES = {"*": ":bomb:", ".": ":zero:", "1": ":one:"}
KEYCAPS = {"*": "\U0001f4a5", ".": "0\ufe0f\u20e3", "1": "1\ufe0f\u20e3"}


def spoilers(emoji, between="", opened=()):
    cells = [emoji[symbol] for symbol in "".join(SMALL.rows())]
    return table(rows_of([each if cell in opened else f"||{each}||" for cell, each in enumerate(cells)], 4), between)


LAYOUTS = {
    "MBF": (MBF, SMALL),
    "MBF as hexadecimal": ("My board:\n" + MBF.hex(" ").upper(), SMALL),
    "MBF as one word": (MBF.hex(), SMALL),
    "MBF as a list": (", ".join(f"0x{byte:02x}" for byte in MBF), SMALL),
    "a plain game ID": ("4x3:0,2,u810", replace(SMALL, start=8)),
    "a game ID in a link": ("https://example.org/mines.html#4x3%3A0%2C2%2CU810", replace(SMALL, start=8)),
    "RAWVF": (RAWVF + "0.00 start\n0.00 lr 1 3 (8 40)\n", SMALL),
    "RAWVF with many events": ((RAWVF + "0.10 mv 1 3 (8 40)\n" * 20_000).encode(), SMALL),
    "spoilers": ("\U0001f4a3 2 mines\n" + spoilers(NAMES), SMALL),
    "spoilers in keycaps": (spoilers(KEYCAPS, " ").encode(), SMALL),
    "spoilers with an opening": (spoilers(NAMES, opened={4, 5, 6, 8, 9, 10}), replace(SMALL, start=8)),
    "a grid of numbers": (table(matrix(SMALL), ","), SMALL),
    "a grid of numbers, aligned": (table([[f"{each:3}" for each in row] for row in matrix(SMALL)], ""), SMALL),
    "a link": ("https://example.org/#layout/4x3x2/3,1/081", replace(SMALL, start=8)),
}


@pytest.mark.parametrize(
    ("text", "mines"),
    [(text, None) for text in POSITIONS.values()] + [(text, 5) for text in COUNTED.values()],
    ids=[*POSITIONS, *COUNTED],
)
def test_a_position_reads_the_same_in_every_form(text, mines):
    position = parse_position(text)
    assert (position.width, position.picture(), position.mine_count) == (6, "".join(ROWS), mines)
    assert parse_position(text, mines=6).mine_count == 6
    with pytest.raises(BoardTextError, match="minesweeper analyze"):
        parse_board(text)


@pytest.mark.parametrize(("text", "board"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_layout_reads_the_same_in_every_form(text, board):
    assert parse_board(text) == board


def test_spoilers_are_a_position_too_once_a_cell_is_open():
    assert parse_position(spoilers(NAMES, opened={1, 11})).rows() == ["#1##", "####", "###1"]
    with pytest.raises(BoardTextError, match="minesweeper check"):
        parse_position(spoilers(NAMES))


def test_a_masked_game_id_opens_on_a_zero():
    board = parse_board("9x9:0,0,m3e99c107878\nfca9326508")
    assert (len(board.mines), board.start, board.numbers[0]) == (10, 0, 0)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("###\n111\n   ", ["###", "111", "..."]),
        ("#1 \n11 \n\n 11\n 1#", ["#1.", "11.", "...", ".11", ".1#"]),
        ("  1#\n  11\n   \n11  \n#1  ", ["..1#", "..11", "....", "11..", "#1.."]),
        ("4x3\n#1\n11 \n\n", None),
        ("4x2\n 1#\n 11", None),
        ("3x2\n 1#\n 11", [".1#", ".11"]),
        ("2x2\n 1#\n 11", ["1#", "11"]),
        ("  # 1\n  1 1  ", ["#1", "11"]),
        ("----\n1221\n0000", ["####", "1221", "...."]),
        ("F1.\n11.", ["F10", "110"]),
    ],
)
def test_the_edges_of_a_position(text, rows):
    found = unless_refused(lambda: parse_position(text).rows(), BoardTextError)
    assert found == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("..1\n.21", 'The "\\." in row 1 could be a zero or a covered cell'),
        ("## 11\n## 22", "The spaces in row 1 could be zeros, or only spaces"),
        ("  1#\n  1#", "The spaces in row 1"),
        ("------\n" + TEXT, "Row 1 could be covered cells or a line"),
        (TEXT.replace("F", "*"), 'Row 1, column 4 holds "\\*", but row 1, column 5 holds "#"'),
        (TEXT.replace("#", "x").replace("F", "x"), "An x is a mine"),
        (TEXT.replace("110011", "11001"), "Row 4 has 5 cells"),
        ("###\n12\n###", "Row 2 has 2 cells"),
        ("6x6x5\n" + TEXT, "given as 6×6, but the rows make it 6×5"),
        ("6x5x31\n" + TEXT, "holds 0 to 30 mines, not 31"),
        ("6x5x5\n" + TEXT + "Mines: 4", "two sizes or two mine counts"),
        ("10,1,0\n10,13,1", 'Row 2, column 2 holds "13"'),
        ("10,1,0\n10,,1", "Row 2, column 2 is empty"),
        ("|#|1|\n| |1|", "Row 2, column 1 is empty"),
        ("\n" * 5000 + TEXT, "the limit is 2,000 lines"),
        ("?", "No board found"),
        ("https://example.org/#expert/K3F9Q", "That link holds no position"),
        ("#analyze/6x5/001fhh-0012", "cut short"),
        ("#analyze/600x5/0", "at most 100"),
        ("#layout/4x3x2/3,1/08", "cut short"),
        ("#layout/4x3x2/1,1/081", "The start must be a cell of the board that holds no mine"),
        (MBF[:-1], "MBF layout, but it has 7 bytes where its mine count needs 8"),
        (MBF[:-2].hex(" "), "MBF layout, but it has 6 bytes"),
        (MBF[:-1] + b"\3", "mine at row 4, column 4, outside"),
        (MBF[:-2] + b"\0\0", "two mines at row 1, column 1"),
        (b"\xc8\3\0\0", "at most 100"),
        ("4x3:0,2,u81", "has 2 digits where its size needs 3"),
        ("4x3:4,0,u810", "The start must be"),
        ("4x3:0,2,u810\n4x3:0,2,u810", "more than one game ID"),
        ("9x9n10#12345", "not its mines"),
        ("99999x99999:0,0,m00", "at most 100"),
        (RAWVF.replace("0000\n", ""), "given as 4×3"),
        (spoilers(NAMES).replace(":zero:", ":two:", 1), "Row 3, column 1 shows"),
        (spoilers(NAMES).replace(":zero:", ":cat:", 1), 'Row 3, column 1 holds ":cat:"'),
        (b"\x89PNG\r\n\x1a\n" + bytes(MAX_BYTES), r"a picture \(PNG\)"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", r"a picture \(JPEG\)"),
        (KNOWN._repr_svg_(), r"a picture \(SVG\)"),
        (b"PK\3\4\x14\0", "a ZIP file"),
        (b"*rmv\0\1" + bytes(40), "in the RMV format.*Review"),
        (b"\x11M" + bytes(90), "in the MVF format"),
        (b"\x34\1\2\3\4\3" + bytes(range(1, 21)) + b"[0|24.12.2026", "in the AVF format"),
        (b"\3\x80\0\x10\x1e\0\x63\x10" + bytes(90), "in the EVF format"),
        (bytes(range(7, 99)), "neither UTF-8 text"),
    ],
    ids=lambda each: repr(each[:30]),
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(BoardTextError, match=cause):
        read(text)


@st.composite
def games(draw):
    board = draw(any_boards())
    cells = st.integers(0, len(board.numbers) - 1)
    opened = draw(st.sets(cells)) - board.mines - {board.start}
    flags = draw(st.sets(cells)) - opened if opened else ()
    return Game(replace(board, start=None) if opened else board, opened=opened, flags=flags)


@given(games(), st.booleans())
def test_text_and_links_read_back(game, is_counted):
    position = game.position() if is_counted else replace(game.position(), mine_count=None)
    for text in (str(position), position_link(position)):
        assert (parse_position(text), parse_position(text).flags) == (position, position.flags)
    again = linked_layout(layout_link(game.board, game.outset))
    assert (again.board, again.outset) == (game.board, game.outset)


@settings(max_examples=examples(200))
@given(any_boards(9, 9), st.sampled_from(["", " "]), st.booleans())
def test_spaces_for_zeros_are_read_right_or_refused(board, between, has_size):
    position = Game(board, [Move("open", board.start)]).position()
    rows = rows_of(position.picture().replace("0", " "), board.width)
    text = f"{board.width}x{board.height}\n" * has_size + table(rows, between) + "\n"
    if board.numbers[board.start] == 0 and "#" in text and min(board.width, board.height) > 2:
        assert unless_refused(lambda: parse_position(text, len(board.mines)), BoardTextError) in (position, None)


@settings(max_examples=examples(200))
@given(st.sampled_from([ROWS, KNOWN.rows()]), st.sampled_from([0, -1]), st.sampled_from(["", " ", ","]), st.data())
def test_a_row_as_wide_as_the_board_is_never_dropped(rows, edge, between, data):
    rows, width = list(rows), len(rows[0])
    rows[edge] = data.draw(st.text("abcxyz019#?*.-_=+~!@%é", min_size=width, max_size=width))
    if found := unless_refused(lambda: read(table(rows, between)), BoardTextError):
        assert (found.board or found.position).height == len(rows)


SAMPLES = [*POSITIONS.values(), *COUNTED.values(), *(text for text, _ in LAYOUTS.values() if len(text) < 1000)]


@settings(max_examples=examples(25))
@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
@given(st.data())
def test_a_damaged_file_is_read_or_refused(sample, data):
    damaged = sample if isinstance(sample, bytes) else sample.encode()
    for _ in range(data.draw(st.integers(1, 3))):
        at, cut = data.draw(st.integers(0, len(damaged))), data.draw(st.integers(0, 3))
        put = data.draw(st.binary(max_size=2) | st.sampled_from([b"\n", b" ", b"|", b",", b"9", b"x", b"-", b":"]))
        damaged = damaged[:at] + put + damaged[at + cut :]
    if found := unless_refused(lambda: read(damaged), BoardTextError):
        assert not found.board or parse_board(str(found.board)) == found.board
        assert not found.position or parse_position(str(found.position)) == found.position
