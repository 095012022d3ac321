"""Reading other programs' replays: each format, the rules of the mouse, and what is refused."""

from struct import pack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import Board, ReplayError, generate, parse_board, parse_replay
from minesweeper.formats.replays.recording import MAX_BYTES
from tests.support.examples import examples
from tests.support.games import seeds
from tests.support.replay_files import WRITERS, avf, clicks, evf, mvf, old_mvf, rawvf, rmv, session

BEGINNER = generate("8x8x10", "K3F9Q")
# Cell 7 opens all but the mine at 0, the 1 at 6 below it, and the mine at 12. Cell 7 is a 2 beside both mines.
SMALL = parse_board("*1....\n22....\n*1....")
WIN = "o2@0 o6@1500"


def moves(replay):
    return " ".join(f"{action[0]}{cell}@{time}" for action, cell, time in replay.game.moves)


def read(text, board=SMALL, **fields):
    return parse_replay(rawvf(board, clicks(board, text), **fields))


def counts(replay):
    return replay.left, replay.right, replay.chord


def refusal(data):
    with pytest.raises(ReplayError) as refused:
        parse_replay(data)
    return str(refused.value)


@settings(max_examples=examples(10))
@given(seeds)
def test_every_format_gives_the_same_game(seed):
    board = generate("8x8x10", seed, classic=True)
    events = session(board, seed)
    first, *others = replays = [parse_replay(write(board, events)) for write in WRITERS.values()]
    assert (first.board.mines, first.outcome != "unfinished") == (board.mines, True)
    for other in others:
        assert (other.board, moves(other), counts(other)) == (first.board, moves(first), counts(first))
    assert {each.player for each in replays} == {"Ada"}
    assert {f"{each.date:%Y-%m-%d}" for each in replays if each.date} == {"2021-03-02"}


@pytest.mark.parametrize("name", [name for name in WRITERS if name != "mvf 0.96"])
def test_a_board_keeps_its_shape_and_the_pointer_its_way(name):
    board = Board(7, 3, frozenset({1, 14}))
    events = [*clicks(board, "o6@0"), ("mv", 20, 100, 11), ("mv", 40, 96, 14), *clicks(board, "o1@2340")]
    replay = parse_replay(WRITERS[name](board, events))
    assert (replay.board, replay.outcome, replay.time) == (board, "lost", 2340)
    assert (replay.pointer[1:3], replay.path) == ([(20, 100, 11), (40, 96, 14)], pytest.approx(82.25, abs=0.01))


@pytest.mark.parametrize(
    ("text", "played", "counted"),
    [
        # Left opens as it comes up, where it comes up. Right flags as it goes down.
        ("lc:0@0 lr:2@90 rc:0@200 rr:12@290", "o2@0 f0@110", (1, 1, 0)),
        # The first release chords, and the second does nothing, in either order.
        ("o2@0 f0@5 lc:1@10 rc:1@20 lr:1@30 rr:12@40", "o2@0 f0@5 c1@30", (1, 1, 1)),
        ("o2@0 lc:7@10 rc:7@20 rr:7@30 lr:0@40", "o2@0 c7@30", (1, 0, 1)),
        # A right press on a number is no click if it becomes half of a chord. One that flagged is.
        ("o2@0 rc:7@10 lc:7@20 lr:7@30 rr:7@40", "o2@0 c7@30", (1, 0, 1)),
        ("o2@0 rc:7@10 rr:7@20", "o2@0 f7@20", (1, 1, 0)),
        ("o2@0 rc:0@10 lc:1@20 lr:1@30 rr:1@40", "o2@0 f0@10 c1@30", (1, 1, 1)),
        # A held button chords again with each click of the other.
        ("o2@0 lc:7@10 rc:7@20 rr:7@30 rc:1@40 rr:1@50 lr:0@60", "o2@0 c7@30 c1@50", (1, 0, 2)),
        ("o2@0 mc:7@10 mr:7@20 sc:1@30 lr:1@40 o0@50", "o2@0 c7@20 c1@40 o0@50", (2, 0, 2)),
        # Off the board, a click counts but makes no move. A release that follows no press does nothing.
        ("o2@0 lc:0@10 lr:off@20 foff@30 lr:0@40", "o2@0", (2, 1, 0)),
        # The clock starts at the first open cell, which need be no zero. Earlier clicks count only while a flag stands.
        ("f0@100 o0@300 o1@700 o2@900", "f0@0 o1@0 o2@200", (3, 1, 0)),
        ("f0@100 f0@200 c3@300 o1@700", "o1@0", (1, 0, 0)),
        ("f0@-376 o2@0 o6@0 o12@9", "f0@0 o2@0 o6@1", (2, 1, 0)),
    ],
)
def test_the_buttons(text, played, counted):
    replay = read(text)
    assert (moves(replay), counts(replay)) == (played, counted)


MARKED = "o2@0 f6@10 f6@20 f6@30 o6@40"  # With question marks, the third click leaves the cell bare.


@pytest.mark.parametrize(
    "data",
    [
        avf(SMALL, clicks(SMALL, MARKED), marks=True),
        rmv(SMALL, clicks(SMALL, MARKED), marks=True),
        mvf(SMALL, clicks(SMALL, MARKED), marks=True),
        evf(SMALL, clicks(SMALL, MARKED), won=True),
        rawvf(SMALL, clicks(SMALL, MARKED), Marks="On"),
        rawvf(SMALL, clicks(SMALL, MARKED), QuestionMarks="on"),
        rawvf(SMALL, [("mt", 0, 0, 0), *clicks(SMALL, MARKED)]),
    ],
    ids=range(7),
)
def test_with_question_marks_the_right_button_has_a_cycle_of_three(data):
    replay = parse_replay(data)
    assert (replay.outcome, moves(replay), replay.right) == ("won", "o2@0 f6@10 f6@20 o6@40", 3)


def test_without_them_it_has_a_cycle_of_two_and_a_question_mark_can_be_opened():
    assert parse_replay(evf(SMALL, clicks(SMALL, MARKED))).outcome == read(MARKED).outcome == "unfinished"
    assert read("o2@0 f6@10 f6@20 o6@30", Marks="On").outcome == "won"


@pytest.mark.parametrize("write", [evf, rmv, lambda *both, side: rawvf(*both, SquareSize=side)])
def test_cells_of_another_size_give_a_path_in_cells_of_16(write):
    replay = parse_replay(write(SMALL, clicks(SMALL, "o3@0 o0@10", side=24), side=24))
    assert (moves(replay), replay.path, replay.pointer[-1]) == ("o3@0 o0@10", 48, (10, 8, 8))


@pytest.mark.parametrize("write", [evf, rmv])
def test_where_a_file_hides_the_pointer_off_the_board_the_path_goes_straight_on(write):
    assert parse_replay(write(SMALL, clicks(SMALL, "o3@0 mv:off@5 o0@10"))).path == 48


@pytest.mark.parametrize(("score", "time"), [(1510, 1510), (1490, 1490), (990, 1500), (9000, 1500)])
def test_a_stated_time_is_taken_only_if_it_is_a_rounding_of_the_events(score, time):
    events = clicks(SMALL, WIN)
    files = avf(SMALL, events, score=score, comma=True), evf(SMALL, events, score=score)
    assert {parse_replay(each).time for each in (*files, rawvf(SMALL, events, Time=score / 1000))} == {time}


def test_avf_finds_its_first_event_on_a_wide_board_and_counts_past_256_seconds():
    board = Board(60, 2, frozenset({0, 50}))
    for cell in (20, 40, 59):
        assert moves(parse_replay(avf(board, clicks(board, f"o{cell}@0 o0@255000")))) == f"o{cell}@0 o0@255000"


def test_evf_passes_over_pauses_and_events_that_are_not_the_mouses():
    others = [
        pack(">BB", 92, 1),
        pack(">BBhh", 101, 2, 5, 5),
        pack(">BBHd", 200, 3, 10000, 0.5),
        b"\xc9\x04\x27\x10a\0",
    ]
    events = clicks(SMALL, "lc:2@0 lr:2@80 o6@200080")
    assert parse_replay(evf(SMALL, events, more=b"".join(others))).time == 200_000
    assert parse_replay(evf(SMALL, clicks(SMALL, "l:2@0 l:2@0 pf:0@0 r:12@4 r:12@5 cc:7@6 lr:7@7"))).outcome == "won"


@pytest.mark.parametrize("version", [1, 2])
def test_rmv_has_its_early_flags_in_a_list(version):
    replay = parse_replay(rmv(SMALL, clicks(SMALL, "o2@0 c1@70"), version, flags=[0], end=16))
    assert (moves(replay), counts(replay), replay.outcome) == ("f0@0 o2@0 c1@70", (1, 1, 1), "won")


@given(st.integers(0, 65535), st.sampled_from([5, 6, 7]))
@settings(max_examples=examples(20))
def test_mvf_is_read_with_any_key(key, year):
    assert moves(parse_replay(mvf(SMALL, clicks(SMALL, WIN), year, key=key))) == WIN


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("Events:\n", "0.000 start\n").replace(")\n", ")\nnumber0 5 1\n"),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \r"),
        lambda text: text.upper(),
        lambda text: text.replace(".", ",").replace(" ", "\t"),
        lambda text: text.replace(")\n", ") (lr)\n\n") + "1.500 won\nflag 1 1",
        lambda text: text.replace("lc 3 1", "lc 2 0").replace("Board:", "Level: expert\n\nBoard:"),
        lambda text: text[text.index("Board:") :],
    ],
    ids=range(8),
)
def test_rawvf_is_read_as_any_program_or_editor_writes_it(change):
    text = change(rawvf(SMALL, clicks(SMALL, WIN)).decode())
    assert moves(parse_replay(text)) == moves(parse_replay(text.encode())) == WIN


def test_rawvf_may_chord_with_the_left_button_or_stop_in_mid_game():
    assert moves(read("o2@0 f0@10 o1@20", SuperClick="On")) == "o2@0 f0@10 c1@20"
    stopped = read("o2@0 mv:3@990")
    assert (stopped.outcome, stopped.time, stopped.cleared, stopped.bbbv) == ("unfinished", 990, 1, 2)


def test_rawvf_that_stops_long_before_its_stated_time_is_cut_short():
    assert read("o2@0 mv:3@990", Time="1.5").outcome == "unfinished"
    with pytest.raises(ReplayError, match="cut short"):
        read("o2@0 mv:3@990", Time="20.16")


def test_a_mode_that_knows_the_board_or_moves_mines_is_no_first_try():
    events = clicks(SMALL, WIN)
    for write in (evf, rmv):
        assert [mode for mode in range(11) if parse_replay(write(SMALL, events, mode=mode)).is_first_try] == [
            0,
            3,
            4,
            5,
        ]
    assert [read(WIN, Mode=mode).is_first_try for mode in ("Classic", "UPK", "cheat", "lucky")] == [True, *[False] * 3]
    assert not parse_replay(mvf(SMALL, events, mode=3)).is_first_try
    assert not parse_replay(avf(SMALL, events, lucky=True)).is_first_try


def test_a_name_is_one_line_of_text_in_any_encoding():
    events = clicks(SMALL, WIN)
    assert parse_replay(evf(SMALL, events, player=" <b>玩家\x1b[2J\n" + "x" * 500)).player[:12] == "<b>玩家 [2J xx"
    assert parse_replay(avf(SMALL, events, player="Zoë".encode("cp1252") + b"<mouse>")).player == "Zo\ufffd"
    assert parse_replay(rawvf(SMALL, events).replace(b"Ada", b"Zo\xeb")).player == "Zo\ufffd"


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_that_is_cut_anywhere_is_refused_or_gives_no_other_game(name):
    data = WRITERS[name](BEGINNER, session(BEGINNER, 1, steps=1))
    whole, causes = moves(parse_replay(data)), []
    for length in range(0, len(data), 7):
        try:
            cut = moves(parse_replay(data[:length]))
        except ReplayError as error:
            causes.append(str(error))
        else:
            assert cut == whole or (name == "rawvf" and whole.startswith(cut))
    assert causes.count("The replay is cut short.") > 0.85 * len(causes) > 20


def with_byte(data, at, byte):
    return data[:at] + bytes([byte]) + data[at + 1 :]


EVENTS = clicks(SMALL, WIN)
TEXT = rawvf(SMALL, EVENTS)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "The file is empty."),
        (b"Dear diary", "That is not a replay. Review reads AVF, EVF, MVF, RMV and RAWVF files."),
        (bytes([8, 8, 0, 1, 3, 3]), "That is not a replay."),
        (b"PK\x03\x04" + bytes(99), "That is a ZIP file, and not a replay. Unpack it first."),
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "That is a PNG file"),
        (TEXT.decode().encode("utf-16"), "save it as UTF-8"),
        (with_byte(evf(SMALL, EVENTS), 0, 5), "Version 5 of EVF cannot be read."),
        (with_byte(rmv(SMALL, EVENTS), 5, 3), "Version 3 of RMV cannot be read."),
        (mvf(SMALL, EVENTS, 9), "Version 2009 of MVF cannot be read."),
        (evf(SMALL, EVENTS, mode=11), "cannot be played here: recursive chords or flags."),
        (evf(SMALL, EVENTS, mode=65535), "cannot be played here: mode 65535."),
        (rmv(SMALL, EVENTS, mode=13), "recursive"),
        (rawvf(SMALL, EVENTS, Level="Marathon"), 'cannot be played here: "Marathon".'),
        (rawvf(SMALL, EVENTS, NonoMouse="On"), '"NonoMouse"'),
        (rawvf(SMALL, EVENTS, Lives=3), '"Lives"'),
        (with_byte(avf(SMALL, EVENTS), 10, 9), "damaged. A mine lies outside the board."),
        (with_byte(avf(SMALL, EVENTS), 12, 1), "damaged. Its mines do not match its size."),
        (with_byte(evf(SMALL, EVENTS), 6, 3), "Its mines do not match its size."),
        (rawvf(SMALL, EVENTS, Mines=3), "Its mines do not match its size."),
        (rawvf(SMALL, EVENTS, Width=7), "Its rows do not match its size."),
        (rawvf(SMALL, EVENTS, SquareSize=0), "Its header cannot be read."),
        (TEXT.replace(b"1.500 lc", b"1.500 zz"), "damaged. Line 15 cannot be read."),
        (evf(SMALL, EVENTS, more=b"\x40"), "No event can be read at byte 70."),
        (rawvf(SMALL, clicks(SMALL, "o2@9000 o6@10")), "Its clock runs backwards."),
        (evf(SMALL, clicks(SMALL, "o2@0 o0@5"), won=True), "It says that the game was won, but its clicks do not win."),
        (rmv(SMALL, clicks(SMALL, "o2@0"), end=16), "its clicks do not win."),
        (rawvf(SMALL, clicks(SMALL, "f0@0")), "No cell is opened in that replay."),
        (evf(Board(101, 2, frozenset({0})), EVENTS), "at most 100 rows and 100 columns"),
        (TEXT.ljust(MAX_BYTES + 1), "the limit is 5,000,000 bytes"),
        (TEXT + b"\n" * 500_001, "the limit is 500,000 events"),
        (old_mvf(BEGINNER, session(BEGINNER, 1))[:-30], "The replay is cut short."),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    assert cause in refusal(data)


def test_flags_that_would_make_one_opening_spread_again_and_again_are_refused():
    board, cells = Board(100, 100, frozenset({0})), range(300, 9000, 3)
    flags = " ".join(f"f{cell}" for cell in cells)
    text = f"{flags} o9999 " + " ".join(f"f{cell}@5 o{cell}@5" for cell in cells)
    assert refusal(evf(board, clicks(board, text))) == "The replay has too many clicks."


def test_the_figures_of_a_known_game():
    replay = read("o2@0 o2@100 f6@200 f6@300 f0@400 f0@500 f0@600 c7@700 c1@2000")
    assert (replay.outcome, replay.clicks, replay.effective_clicks, replay.bbbv_per_second) == ("won", 9, 3, 1)
    assert (replay.ioe, replay.correctness, replay.throughput) == (2 / 9, 3 / 9, 2 / 3)
    assert (replay.openings, replay.islands) == (1, 1)
