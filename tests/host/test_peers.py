"""The engine against outside answers: ms-toollib, and boards from recorded games."""

import csv
from itertools import islice
from pathlib import Path

import ms_toollib
import pytest

from minesweeper import Move, generate, odds, parse_board, zini
from minesweeper.generator.seeds import seed_series
from minesweeper.solver.fast_rule_one import settle
from tests.support.games import matrix, position_matrix, started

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
