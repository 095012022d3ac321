from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from minesweeper import Action, Game, Move, MoveError, SizeError, State, generate
from tests.support.examples import examples
from tests.support.games import KNOWN, classic_boards, play, started, won

OPEN, FLAG, CHORD = Action


def test_the_known_board_won_in_20_seconds_scores_a_half():
    moves = won(KNOWN).moves
    game = Game(KNOWN, [*moves[:-1], moves[-1]._replace(time=20_000)])
    assert (game.state, game.cleared, game.bbbv_per_second) == (State.WON, 10, 0.5)
    assert (game.flags, game.mines_left) == (KNOWN.mines, 0)


def test_only_the_start_opens_first_and_it_cannot_be_flagged():
    game = Game(KNOWN)
    assert not game.play(Move(OPEN, 1))
    assert not game.play(Move(FLAG, KNOWN.start))
    assert (game.state, game.moves) == (State.READY, [])


def test_a_flag_stops_a_click_and_a_spreading_zero_until_it_is_removed():
    game = Game(KNOWN, [Move(FLAG, 72), Move(OPEN, KNOWN.start)])
    assert not play(game, OPEN, 72)
    for cell in set(range(81)) - KNOWN.mines - {72}:
        play(game, OPEN, cell)
    assert game.state is State.PLAYING
    play(game, FLAG, 72)
    play(game, OPEN, 72)
    assert game.state is State.WON


def test_a_chord_needs_exactly_its_number_of_flags():
    game = started(KNOWN)  # The 1 at cell 31 touches the mine at 23, and safe covered cells at 21 and 22.
    assert not play(game, CHORD, 31)
    play(game, FLAG, 23)
    play(game, FLAG, 22)
    assert not play(game, CHORD, 31)
    play(game, FLAG, 22)
    assert play(game, CHORD, 31)
    assert {21, 22} <= game.opened
    assert len(game.moves) == 7


def test_a_chord_on_a_wrong_flag_loses_and_shows_everything():
    game = started(KNOWN)
    play(game, FLAG, 22)
    play(game, FLAG, 0)
    play(game, CHORD, 31)
    picture = game.picture()
    assert game.state is State.LOST
    assert (picture[22], picture[23], picture[0], picture.count("*")) == ("W", "X", "F", 8)


def test_the_counter_can_go_negative():
    assert Game(KNOWN, [Move(FLAG, cell) for cell in range(12)]).mines_left == -2


def test_a_win_by_the_first_click_has_no_rate():
    game = started(generate("5x5x16", "K3F9Q", first=12, classic=True))
    assert (game.state, game.time, game.bbbv_per_second) == (State.WON, 0, None)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([Move(OPEN, 81)], "outside"),
        ([Move(OPEN, -1)], "outside"),
        ([Move(OPEN, KNOWN.start, 5)], "must be 0"),
        ([Move(OPEN, KNOWN.start), Move(FLAG, 0, 9), Move(FLAG, 0, 8)], "earlier"),
        ([Move(OPEN, KNOWN.start), Move(OPEN, 0), Move(OPEN, 1)], "after the end"),
    ],
)
def test_impossible_moves_are_refused(moves, cause):
    with pytest.raises(MoveError, match=cause):
        Game(KNOWN, moves)


def test_an_action_may_be_given_as_its_name():
    game = Game(KNOWN, [Move("flag", 0), Move("open", KNOWN.start)])
    assert [move.action for move in game.moves] == [FLAG, OPEN]
    assert game.moves[0].action is FLAG


@given(classic_boards(), st.data())
def test_a_game_from_a_position_goes_on_like_the_game_that_reached_it(board, data):
    whole = won(board)
    assume(len(whole.moves) > 1)
    done = data.draw(st.integers(1, len(whole.moves) - 1))
    reached = whole.rewound(done)
    game = Game(replace(board, start=None), opened=reached.opened, flags=[min(board.mines)])
    assert (game.state, game.cleared, game.picture().replace("F", "#")) == (State.PLAYING, 0, reached.picture())
    for move in whole.moves[done:]:
        game.play(move)
    assert (game.picture(), game.cleared) == (whole.picture(), board.bbbv - reached.cleared)
    assert (game.rewound().opened, game.rewound().flags) == (reached.opened, {min(board.mines)})


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"opened": [81]}, "outside"),
        ({"flags": [-1]}, "outside"),
        ({"opened": [0]}, "cannot be open"),
        ({"opened": [1], "flags": [1]}, "cannot be open"),
        ({"flags": [KNOWN.start]}, "start cannot"),
        ({"opened": set(range(81)) - KNOWN.mines}, "still covered"),
    ],
)
def test_impossible_positions_are_refused(position, cause):
    with pytest.raises(SizeError, match=cause):
        Game(KNOWN, **position)


class AnyPlay(RuleBasedStateMachine):
    @initialize(board=classic_boards(width=7, height=7), begin=st.booleans())
    def deal(self, board, begin):
        self.board = board
        self.game = started(board) if begin else Game(board)

    def attempt(self, action, cell):
        if self.game.over:
            self.game = started(self.board)
            return
        picture, opened, flags = self.game.picture(), set(self.game.opened), set(self.game.flags)
        assert play(self.game, action, cell) == (self.game.picture() != picture)
        assert opened <= self.game.opened
        assert flags.isdisjoint(self.game.opened | self.game.exploded)

    @rule(action=st.sampled_from(Action), cell=st.integers(0, 48))
    def any_move(self, action, cell):
        self.attempt(action, cell % len(self.board.numbers))

    @rule(data=st.data())
    def good_move(self, data):
        cell = data.draw(st.sampled_from(sorted(set(range(len(self.board.numbers))) - self.game.opened)))
        self.attempt(FLAG if cell in self.board.mines else OPEN, cell)

    @invariant()
    def the_state_follows_from_the_cells(self):
        game, board = self.game, self.board
        assert game.opened.isdisjoint(board.mines | game.flags)
        assert (game.state is State.READY) == (not game.opened)
        assert (game.state is State.LOST) == bool(game.exploded)
        all_open = len(game.opened) + len(board.mines) == len(board.numbers)
        assert (game.state is State.WON) == (all_open and not game.exploded)
        assert (game.cleared == board.bbbv) == all_open
        assert game.mines_left == len(board.mines) - len(game.flags)

    @invariant()
    def no_mine_shows_before_the_end(self):
        assert self.game.over or set(self.game.picture()) <= set("#SF012345678")

    @invariant()
    def the_moves_give_the_same_game_again(self):
        again = Game(self.board, self.game.moves)
        assert (again.picture(), again.state, again.moves) == (self.game.picture(), self.game.state, self.game.moves)


TestAnyPlay = AnyPlay.TestCase
TestAnyPlay.settings = settings(max_examples=examples(40), stateful_step_count=40)
