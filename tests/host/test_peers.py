"""The engine against outside answers: ms-toollib, and boards from recorded games."""

import csv
from itertools import islice
from pathlib import Path

import ms_toollib
import pytest

from minesweeper import Move, generate, odds, parse_board, parse_replay, zini
from minesweeper.core.pointer import thinned
from minesweeper.generator.seeds import seed_from, seed_series
from minesweeper.page.review.replays import replay_of
from minesweeper.records.pointer_text import write_pointer
from minesweeper.records.saves import write_save
from minesweeper.records.tries import Try
from minesweeper.solver.fast_rule_one import settle
from tests.support.games import matrix, position_matrix, started
from tests.support.protocol import Page
from tests.support.replay_files import WRITERS, session

RECORDED = Path(__file__).resolve().parents[3] / "shared" / "boards"


@pytest.mark.skipif(not RECORDED.is_dir(), reason="the recorded boards are not part of the project")
def test_boards_from_real_games():
    rows = list(csv.DictReader((RECORDED / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    assert rows
    for row in rows:
        board = parse_board((RECORDED / row["file"]).read_bytes())
        found = (board.width, board.height, len(board.mines), board.bbbv, board.openings, zini(board))
        assert found == tuple(int(row[name]) for name in ("width", "height", "mines", "3bv", "openings", "zini"))


@pytest.mark.parametrize("size", ["beginner", "intermediate", "expert", "huge", "5x5x16", "50x5x9", "7x30x100"])
@pytest.mark.parametrize("boards", [20, pytest.param(600, marks=pytest.mark.slow)])
def test_3bv_openings_and_zini(size, boards):
    for index, seed in enumerate(islice(seed_series("PEERS"), boards)):
        board = generate(size, seed, classic=True)
        cells = matrix(board)
        assert (board.bbbv, board.openings) == (ms_toollib.cal_bbbv(cells), ms_toollib.cal_op(cells))
        assert index >= 100 or zini(board) == ms_toollib.cal_zini(cells)


def positions_past_rule_one():
    """From classic Expert games that open the safest cells, each position where one number alone opens nothing."""
    for seed in seed_series("PEERS"):
        game = started(generate("expert", seed, classic=True))
        while not game.over:
            position = game.position()
            if not settle(position).safe:
                yield position
            found = odds(position)
            safest = found.safest()
            for cell in safest[:1] if found.mined[safest[0]] else safest:
                if not game.over:
                    game.play(Move("open", cell))


@pytest.mark.slow
def test_odds_on_a_thousand_expert_positions():
    for position in islice(positions_past_rule_one(), 1000):
        ours = odds(position)
        theirs = ms_toollib.cal_probability_onboard(position_matrix(position), 99)[0]
        assert max(abs(ours.chance(cell) - theirs[cell // 30][cell % 30]) for cell in ours.mined) < 1e-9


def peers_figures(kind, data, tmp_path):
    (tmp_path / "replay").write_bytes(data)
    video = getattr(ms_toollib, f"{kind.title()}Video")(str(tmp_path / "replay"))
    video.parse()
    is_official = video.is_official or video.is_fair  # Analysing sets both for any win.
    video.analyse()
    video.current_time = 1e8
    counts = [round(video.rtime * 1000), video.bbbv_solved, video.left, video.right, video.double, video.op, video.isl]
    return is_official, pytest.approx([*counts, video.ioe, video.corr, video.thrp, video.path])


def our_figures(replay):
    counts = [replay.time, replay.cleared, replay.left, replay.right, replay.chord, replay.openings, replay.islands]
    return [*counts, replay.ioe, replay.correctness, replay.throughput, replay.path]


@pytest.mark.parametrize("name", ["evf 0", "evf 2", "evf 3", "evf 4", "rmv 2", "mvf 0.97"])
def test_a_replays_figures_equal_ms_toollibs(name, tmp_path):
    outcomes = set()
    for number in range(25):
        board = generate("12x9x20", seed_from(str(number)), classic=True)
        data = WRITERS[name](board, session(board, number, sloppiness=0.4))
        replay = parse_replay(data)
        assert our_figures(replay) == peers_figures(name[:3], data, tmp_path)[1]
        outcomes.add(replay.outcome)
    assert outcomes == {"won", "lost"}


def test_ms_toollib_opens_an_export_as_the_same_game_and_not_official(tmp_path):
    for number in range(25):
        board = generate("12x9x20", seed_from(str(number)), classic=True)
        source = parse_replay(WRITERS["evf 4"](board, session(board, number, sloppiness=0.4)))
        played = Try("id", None, source.game, pointer=write_pointer(thinned(source.pointer)))
        data = bytes.fromhex(Page().ask("export_evf", save=write_save(played, source.time))["hexadecimal"])
        is_official, figures = peers_figures("evf", data, tmp_path)
        assert our_figures(replay_of(played, source.time, None)) == figures
        assert not is_official
