import base64
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import Action, LinkError, MinesweeperError, Move, Search, State, parse_link
from minesweeper.formats import replay_links
from minesweeper.formats.links import split_link
from minesweeper.formats.replay_links import LinkedWin, read_replay, replay_link
from minesweeper.page.play.starting import open_replay
from minesweeper.records.saves import read_save
from minesweeper.support.errors import NewerFormatError
from minesweeper.support.jobs import finish
from tests.support.examples import examples
from tests.support.games import fixture, play, started, won
from tests.support.refusals import unless_refused

RECIPE = parse_link("beginner/K3F9Q")
BOARD = Search(RECIPE).finish()
MOVES = tuple(won(BOARD).moves)
LINK = replay_link(RECIPE, LinkedWin(MOVES))


def opened(link):
    return read_save(finish(open_replay(link))["save"])


@pytest.mark.parametrize("link", ["expert/K3F9Q", "9x9x30/K3F9Q/2,2/classic", "daily/2026-12-24", "huge/K3F9Q/1,1"])
def test_a_win_travels_whole(link):
    recipe = parse_link(link)
    game = won(Search(recipe).finish(), wait=731)
    match = opened("https://example.org/#" + replay_link(recipe, LinkedWin(tuple(game.moves), assisted=True)))
    assert (match.game.moves, match.game.state, match.assisted, match.practice) == (game.moves, State.WON, True, False)


def test_a_released_link_keeps_its_meaning():
    known = fixture("replay_link_v1.json")
    assert [list(move) for move in opened(known["link"]).game.moves] == known["moves"]


def test_an_expert_win_with_every_flag_and_no_chord_fits_in_2000_characters():
    recipe, chance = parse_link("expert/K3F9Q"), random.Random(1)
    game = started(Search(recipe).finish())
    for cell in sorted(range(480), key=lambda cell: cell % 30 // 5 + chance.random()):
        if not game.over and cell not in game.opened:
            play(game, Action.FLAG if cell in game.board.mines else Action.OPEN, cell, chance.randrange(150, 2500))
    assert len(game.moves) > 280
    assert len("https://someone.github.io/minesweeper/#" + replay_link(recipe, LinkedWin(tuple(game.moves)))) < 2000


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (MOVES[:-1], "do not clear the board"),
        ((MOVES[0], Move(Action.OPEN, min(BOARD.mines), 5)), "do not clear the board"),
        ((*MOVES, MOVES[-1]), "after the end"),
        ((Move(Action.OPEN, 0), *MOVES), "does not begin at the start"),
        ((MOVES[0], Move(Action.OPEN, 81, 5)), "not on this board"),
        ((), "do not clear the board"),
    ],
)
def test_illegal_moves_and_false_wins_are_refused(moves, cause):
    with pytest.raises(LinkError, match=cause):
        opened(replay_link(RECIPE, LinkedWin(moves)))


def test_every_cut_is_refused():
    for end in range(len(RECIPE.link) + 2, len(LINK)):
        with pytest.raises(LinkError, match="cut off"):
            opened(LINK[:end])


def test_every_changed_character_is_refused():
    for index, letter in enumerate(LINK):
        with pytest.raises(MinesweeperError):
            opened(LINK[:index] + ("7" if letter != "7" else "8") + LINK[index + 1 :])


def test_a_later_version_is_told_apart():
    with pytest.raises(NewerFormatError):
        opened(LINK.replace("/r1.", "/r2."))


def test_limits_hold_both_ways():
    with pytest.raises(LinkError, match="too long"):
        opened(LINK + "A" * 20_000)
    with pytest.raises(LinkError, match="too many moves"):
        replay_link(RECIPE, LinkedWin(MOVES[:1] * 5001))


@settings(max_examples=examples(400))
@given(st.binary(min_size=1, max_size=200))
def test_any_payload_with_a_true_checksum_is_read_or_refused(data):
    payload = base64.urlsafe_b64encode(data).decode().rstrip("=")
    code = f"r1.{payload}.{replay_links._checksum(RECIPE, payload, 1)}"
    if game := unless_refused(lambda: read_replay(RECIPE, code).verified(BOARD), LinkError):
        assert game.state is State.WON


@settings(max_examples=examples(200))
@given(st.integers(0, len(LINK)), st.integers(0, 5), st.text(max_size=5))
def test_any_edit_is_refused_or_changes_nothing(at, removed, inserted):
    def moves():
        recipe, code = split_link(LINK[:at] + inserted + LINK[at + removed :])
        return code and read_replay(recipe, code).moves

    assert unless_refused(moves, MinesweeperError) in (None, MOVES)
