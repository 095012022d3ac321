"""Other programs' text, and text that invites a wrong reading. In these samples, a slash ends a row."""

import json
from dataclasses import replace

import pytest

from minesweeper import Board, BoardTextError, analyze, parse_board, parse_position
from minesweeper.formats.reader import read
from tests.support.games import fixture
from tests.support.protocol import Page

SMALL = Board(4, 3, frozenset({0, 7}))  # *111 / 111* / ..11
LABELLED = "#####/##211/##1.."


def lines(text):
    return text.replace("/", "\n")


def in_emoji(text):
    named = {"U": "⬜", "F": "🚩", "X": "💥", "@": "💣", "*": "💣", "#": "❌"}
    return "".join(f"{each}\ufe0f\u20e3" if each.isdigit() else named.get(each, each) for each in text)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("??1-/?21-/?1--", "##1./#21./#1.."),
        ("??1-/*21-/11--", "##1./F21./11.."),
        ("?!1-/?21-/?1--", "#F1./#21./#1.."),
        ("?*1/?21", "#F1/#21"),
        ("????/1111/----", "####/1111/...."),
        ("##1_/#21_/#1__", "##1./#21./#1.."),
        ("-?-/111/000", "###/111/..."),
        ("|----|/|1-1-|", "####/1#1#"),
        ("|--|--|/|1-|1-|", "####/1#1#"),
        ("|-|-|/|---|---|/|1|1|", "##/11"),
        ("| | |/| --- | --- |/| # | # |/| 1 | 1 |", "##/11"),
        ("[#][#][#][#][#]/[1][1][2][1][1]/[0][0][0][0][0]", "#####/11211/....."),
        ("[[10], [1]]", "#/1"),
        ("  a b c d e/1 # # # # #/2 # # 2 1 1/3 # # 1 0 0", LABELLED),
        ("  12345/A #####/B ##211/C ##100", LABELLED),
        ("3 # # # # #/2 # # 2 1 1/1 # # 1 0 0/  a b c d e", LABELLED),
        ("    0 1 2 3 4/  +----------/0 | # # # # #/1 | # # 2 1 1/2 | # # 1 0 0", LABELLED),
        ("1: #####/2: ##211/3: ##100", LABELLED),
        ("1 #####/2 ##211/3 ##1  ", LABELLED),
        (",0,1,2,3,4/0,10,10,10,10,10/1,10,10,2,1,1/2,10,10,1,0,0", LABELLED),
        ("1 # #/2 1 1/3 0 0/4 0 0/5 0 0", "##/11/../../.."),
        ("3x3/1 # #/2 # #/3 # #", "1##/2##/3##"),
        ("10 2 0/11 3 0/12 2 0", "#2./F3./#2."),
        ("+-----+/|#1 1#|/|11 11|/+-----+", "#1.1#/11.11"),
        ("4x2/+----+/| 1#1|/| 111|/+----+", ".1#1/.111"),
        ("┌───┐/│#1 │/│11 │/│   │/│ 11│/│ 1#│/└───┘", "#1./11./.../.11/.1#"),
        ("-------/| 1## |/| 1## |/-------", "1##/1##"),
        ("2026-12-24/> 1 1 10/> 1 10 10", "11#/1##"),
        ("A 1-2-1 pattern/#####/11211/Time: 12.5 s", "#####/11211"),
        (";1;2;3/1;0;0;0/2;1;1;0/3;10;1;0", ".../11./#1."),
        ("~~~/####/1221/~~~", "####/1221"),
        ("🟦🟦🟦/" + in_emoji("121"), "###/121"),
        (":blue_square::blue_square:/:one::one:", "##/11"),
        ("1.0,2.0,#/1.0,#,#", "12#/1##"),
        ("1.0\t2.0\t#/1.0\t#\t#", "12#/1##"),
        ("M#M/121", "F#F/121"),
        ("[[15, 14, 16],/ [1, 2, 1],/ [17, 18, 12]]", "#F#/121/###"),
        ("X#@/121/UUU", "#F#/121/###"),
        (in_emoji("X#@/121/UUU"), "#F#/121/###"),
        ("2x2:1/#1/11", "#1/11"),
    ],
)
def test_a_position_is_read_as_its_author_meant(text, rows):
    assert parse_position(lines(text)).rows() == rows.split("/")


@pytest.mark.parametrize(
    ("text", "safe", "mines"),
    [("??1-/?21-/?1--", 1, 1), ("|----|/|1-1-|", 0, 0), ("[#][#][#][#][#]/[1][1][2][1][1]/[0][0][0][0][0]", 3, 2)],
)
def test_the_right_cells_are_certain(text, safe, mines):
    found = analyze(parse_position(lines(text)))
    assert (len(found.safe), len(found.mines)) == (safe, mines)


def spoilers(zero):
    emoji = {"*": ":bomb:", "1": ":one:", ".": zero}
    return "/".join("".join(f"||{emoji[symbol]}||" for symbol in row) for row in SMALL.rows())


def saved(**changes):
    """By Simon Tatham's Mines."""
    fields = {"SAVEFILE": "Simon Tatham's Portable Puzzle Collection", "VERSION": "1", "GAME": "Mines"}
    fields |= {"PARAMS": "9x9n10", "CPARAMS": "4x3n2", "DESC": "0,2,u810", "PRIVDESC": "u810", "MOVE": "O0,2"}
    return "".join(f"{name:8}:{len(value)}:{value}\n" for name, value in (fields | changes).items())


def mgb(**changes):
    return json.dumps({"x_size": 4, "y_size": 3, "mine_coords": [[0, 0], [3, 1]], "per_cell": 1} | changes)


def metasweeper(real="*111/111*/0011", view="UUUU/111F/001U", mines=2):
    head = f"# MINESWEEPER-BOARD v0.1/# Render: ascii//author: 1111/rows: 3/columns: 4/mines: {mines}/game_mode: upk//"
    return lines(head + f"[real]/{real}//" * bool(real) + f"[view]/{view}/" * bool(view))


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("*111/111*/--11", None),
        ("4x3:0,2,810", 8),
        ("4x3:810", None),
        ("sep=;/-1;1;1;1/1;1;1;-1/0;0;1;1", None),
        (saved(), 8),
        (mgb(), None),
        (mgb(type="regular", reach=8, per_cell=3), None),
        (metasweeper(view=""), None),
        (metasweeper(view="UUUU/UUUU/UUUU"), None),
        (metasweeper(view="F111/111F/0011"), None),
        ("RawVF_Version: Rev3/Width: 4/Height: 3/Board:/*000/000*/0000/0.000 start/0.000 lc (8 40)/number0 1 3", None),
        *((spoilers(zero), None) for zero in (" ", "\u3000", "⬛", ":ocean:", "🌊", "<:blank:1234567890>")),
        (in_emoji("*111/111*/UU11"), None),
    ],
    ids=lambda each: repr(each)[:30],
)
def test_a_layout_is_read_as_its_author_meant(text, start):
    assert parse_board(lines(text)) == replace(SMALL, start=start)


def test_a_save_file_holds_the_board_of_its_game_id():
    game_id = next(iter(fixture("tatham_games.json")))
    size, description = game_id.split(":")
    assert parse_board(saved(CPARAMS=size, DESC=description)) == parse_board(game_id)


@pytest.mark.parametrize("write", [str, in_emoji])
@pytest.mark.parametrize(("view", "rows"), [("UUUU/111F/001U", "####/111F/..1#"), ("X#UU/111@/001U", "#F##/111#/..1#")])
def test_a_metasweeper_board_is_a_layout_and_a_position(write, view, rows):
    text = metasweeper(write("*111/111*/0011"), write(view))
    for position in (parse_position(text), parse_position(metasweeper("", write(view)))):
        assert (position.rows(), position.mine_count) == (rows.split("/"), 2)
    assert parse_board(text) == SMALL
    assert Page().ask("read_draft", text=text, is_bytes=False)["layout"].startswith("layout/4x3x2/081/")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("~~~~/####/1221", 'Row 1, column 1 holds "~"'),
        ("——/####/1221", 'Row 1, column 1 holds "—"'),
        ("────/####/1221", 'Row 1, column 1 holds "─"'),
        ("@@@@/####/1221", 'Row 1, column 1 holds "@"'),
        ("+----+/| 1#1|/| 111|/+----+", "The spaces in row 1"),
        ("-?-/111", 'The "-" in row 1 could be a zero or a covered cell'),
        ("M1-/11-", 'The "-" in row 1 could be'),
        ("??1-/?21-/?1-0", 'The "-" in row 1 could be'),
        ("|----|/|#11#|", "Row 1 could be covered cells or a line"),
        ("Title/-----/0 1 - - -/0 1 - 1 -", "Row 1 could be covered cells or a line"),
        ("~  /221/###", 'Row 1, column 1 holds "~"'),
        (">>>>/####/1221", 'Row 1, column 1 holds ">"'),
        ("10 1 10/10 1 10 <- here", "Row 2"),
        ("#,1, ,/1,1, ,", "Row 1, column 3 is empty"),
        ("###/12F1/1111", "Row 1 has 3 cells"),
        ("#### <- here/####/1221", "Row 1, column 5"),
        ("Board: ####/####/1221", "Row 1, column 1"),
        ("[ ][ ][ ]/[1][2][1]/[#][#][#]", "Row 1, column 1 is empty"),
        ("#,1,,1,#/1,1,,1,1", "Row 1, column 3 is empty"),
        ("1,(1)/1,1", r'Row 1, column 2 holds "\(1\)"'),
        ("1.5,#/1.5,#", 'Row 1, column 1 holds "1.5"'),
        ("1,0;#/1,0;#", 'Row 1, column 1 holds "1,0"'),
        ('["###","121"]', 'Row 1, column 1 holds "###"'),
        ("1 # # #/2 # 2 1/3 # 1 0", 'The "1" that begins row 1 could be a label'),
        ("A B C/1 1 1/? ? ?", 'Row 1, column 1 holds "a"'),
        ("ABC/111/???", 'Row 1, column 1 holds "a"'),
        ("a b c d e/1 1 1 1 1/? ? ? ? ?", 'Row 1, column 1 holds "a"'),
        ("? ? ?/? 1 ?/a b c", 'Row 3, column 1 holds "a"'),
        ("A 2 ?/B 3 ?/C 2 ?", 'The "a" that begins row 1 could be a label'),
        ("1 ####/3 1221/4 0000", "could be a label"),
        ("  a b c d/1 # # #/2 1 2 1", "given as 4×2, but the rows make it 3×2"),
        (spoilers(":ocean:").replace(":one:", ":ocean:", 1), "Row 1, column 2 shows"),
        (spoilers(":zero:") + " <- start in this row", "Row 3, column 5"),
        (in_emoji("*111/111*/UU12"), "Row"),
        ("4x3:0,2,81", "has 2 digits where its size needs 3"),
        (saved(DESC="r2,u,0123abcd"), "not its mines"),
        (saved(GAME="Net"), "No board found"),
        *((text, "Minegauler") for text in (mgb()[:-9], mgb(reach=4), mgb(type="split_cell"), mgb(x_size="4"))),
        *((mgb(mine_coords=places), "Minegauler") for places in ([[0, 0], [0, 0]], [[4, 0]], [[0, -1]], [0, 0])),
        (mgb(x_size=10**9), "at most 100"),
        (metasweeper(mines=3), "given as 3, but the rows make it 2"),
        (metasweeper(view="UUUU/121F/001U"), 'Row 2, column 2 shows "2"'),
        (metasweeper(view="0UUU/111F/001U"), "Row 1, column 1"),
        (metasweeper(view="UUUU/111F"), "given as 4×3, but the rows make it 4×2"),
        (metasweeper(view="UUUU/111S/001U"), 'Row 2, column 4 holds "s"'),
    ],
    ids=lambda each: repr(each)[:30],
)
def test_what_has_two_readings_or_a_fault_is_refused(text, cause):
    with pytest.raises(BoardTextError, match=cause):
        read(lines(text))
