"""Clearing the obvious."""

from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import Action, Game, Move, State, analyze
from minesweeper.coach.obvious import obvious_moves
from minesweeper.support.jobs import finish
from tests.support.examples import examples
from tests.support.games import classic_boards
from tests.support.plain_grading import PlainPlayer
from tests.support.protocol import Page, english


def by_single_numbers(plain):
    while plain.take({cell: lacks > 0 for cells, lacks in plain.clues() if lacks in (0, len(cells)) for cell in cells}):
        pass
    return plain


def cleared(game):
    for action, cell in finish(obvious_moves(game)):
        assert game.play(Move(action, cell))
    return game


@settings(max_examples=examples(150))
@given(classic_boards(), st.data())
def test_it_plays_what_single_numbers_prove_and_trusts_only_proved_flags(board, data):
    game, plain = Game(board, [Move("open", board.start)]), by_single_numbers(PlainPlayer(board))
    if game.over:
        return
    covered = sorted(set(range(len(board.numbers))) - game.opened)
    flags = data.draw(st.sets(st.sampled_from(covered)))
    for flag in flags:
        game.play(Move(Action.FLAG, flag))
    while not plain.cleared:
        position = Game(board, opened=plain.numbers).position()
        if not plain.take(dict.fromkeys(analyze(position).mines & flags & plain.undecided, True)):
            break
        by_single_numbers(plain)
    assert cleared(game).opened == plain.numbers.keys()
    assert game.state is State.WON or game.flags == plain.flags | flags - game.opened


def test_a_flag_that_two_numbers_prove_lets_it_go_on():
    page = Page()
    page.deal("beginner/K3F9Q/tricky")
    page.move("main", page.board.start)
    presses = 0
    while (view := page.change("clear_obvious", at=page.now)["view"])["state"] == "playing":
        numbers = [cell for cell, symbol in enumerate(view["picture"]) if symbol.isdigit()]
        found = analyze(Game(page.board, opened=numbers).position())
        unflagged = [mine for mine in found.mines if view["picture"][mine] == "#"]
        page.move(*(("flag", unflagged[0]) if unflagged else ("open", min(found.safe))))
        presses += 1
    assert (view["state"], view["assisted"], 0 < presses < 15) == ("won", True, True)


def test_the_game_is_assisted_only_once_a_move_is_played_for_it():
    page = Page(forgetful=True)
    page.deal("expert/K3F9Q/deep")
    assert page.change("clear_obvious", at=page.now)["view"]["state"] == "ready"
    page.move("main", page.board.start)
    update = page.change("clear_obvious", at=page.now + 500)
    assert english(update["remark"]) == "The next move takes thought. This game is now assisted."
    assert (update["view"]["assisted"], update["view"]["time"]) == (True, 500)
    page.resume(update["save"] | {"assisted": False})
    again = page.change("clear_obvious", at=page.now)
    assert (english(again["remark"]), again["view"]["assisted"]) == ("No single number proves a move here.", False)
