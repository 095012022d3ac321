"""A drill from a game must show that game's position, and agree with the game's verdict."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import Action, Board, Game, Move, Search, analyze, parse_link
from minesweeper.coach.verdict import verdict
from minesweeper.learn.setups import TURNS, Setup
from minesweeper.learn.study import study
from minesweeper.records.saves import write_save
from minesweeper.records.training import write_training
from minesweeper.records.tries import Try
from minesweeper.support.jobs import finish
from tests.support.arguments import decided
from tests.support.examples import examples
from tests.support.games import classic_boards, play, started
from tests.support.protocol import Page
from tests.support.tasks import Trainee, mistakes_of_a_game

OPEN, FLAG, CHORD = Action


def mistakes_of(game):
    return finish(study(Try("id", parse_link("beginner/K3F9Q"), game)))["mistakes"]


def places_in(game, mistake):
    """Yield the game's cells for each place where the drill's picture and mines match the game's."""
    shown, width = Setup(mistake["rows"]).game(), game.board.width
    for top in range(game.board.height - shown.board.height + 1):
        for left in range(width - shown.board.width + 1):
            cells = [
                (top + row) * width + left + column
                for row in range(shown.board.height)
                for column in range(shown.board.width)
            ]
            if all(
                (symbol == game.picture()[cell] or symbol + game.picture()[cell] == "#F")
                and (index in shown.board.mines) == (cell in game.board.mines)
                for index, (symbol, cell) in enumerate(zip(shown.picture(), cells, strict=True))
            ):
                yield cells


def is_true_to(game, mistake, cells):
    """Does it prove just what the game did? Its flags are taken as right, so they must have been proved."""
    shown = Setup(mistake["rows"]).game()
    found = analyze(game.position())
    proved = {index for index, cell in enumerate(cells) if cell in found.mines or cell in found.safe}
    position = Setup(mistake["rows"], mistake["is_counted"]).position()
    if shown.board.width * shown.board.height <= 81:
        mines, safe = decided(shown.picture(), position.width, shown.mines_left if mistake["is_counted"] else None)
    else:
        mines, safe = Setup(mistake["rows"], mistake["is_counted"]).answer, set()
    return mines | safe | shown.flags == proved and set(mistake["aim"]) == proved.intersection(mistake["place"])


def check_loss(lost):
    [mistake] = [each for each in mistakes_of(lost) if each["cause"] == "loss"]
    game, judged = lost.rewound(-1), finish(verdict(lost))
    places = [
        cells
        for cells in places_in(game, mistake)
        if lost.exploded <= {cells[index] for index in mistake["place"]} and is_true_to(game, mistake, cells)
    ]
    assert places
    aim = {places[0][index] for index in mistake["aim"]}
    assert judged.missed in aim
    if judged.kind != "wrong-flag":
        assert bool(lost.exploded & aim) == (judged.kind == "provable-mine")
    return mistake, judged.kind


@settings(max_examples=examples(50))
@given(classic_boards(percent=22, width=9, height=9), st.data())
def test_each_drill_is_true_to_its_game_and_a_loss_gives_one_just_if_it_was_avoidable(board, data):
    game = started(board)
    while not game.over:
        covered = [cell for cell, symbol in enumerate(game.picture()) if symbol == "#"] or sorted(game.flags)
        safe = [cell for cell in covered if cell not in board.mines]
        cell = data.draw(st.sampled_from(data.draw(st.sampled_from([safe or covered, safe or covered, covered]))))
        is_flag = cell in game.flags or data.draw(st.integers(0, 9)) < (7 if cell in board.mines else 1)
        play(game, FLAG if is_flag else OPEN, cell, data.draw(st.sampled_from([100, 100, 5000])))
        for number in game.opened.intersection(board.neighbours[cell]) if is_flag and data.draw(st.booleans()) else ():
            game.over or play(game, CHORD, number)
    mistakes = mistakes_of(game)
    was_avoidable = bool(game.exploded) and finish(verdict(game)).kind != "forced-guess"
    assert [each["cause"] for each in mistakes].count("loss") == was_avoidable
    if was_avoidable:
        check_loss(game)
    moments = [game.rewound(moves) for moves in range(1, len(game.moves))]
    for mistake in mistakes:
        assert any(is_true_to(then, mistake, cells) for then in moments for cells in places_in(then, mistake))


@pytest.mark.parametrize(
    ("link", "row", "column"),
    [("beginner/CE2TN", 6, 7), ("beginner/TMFFC", 8, 8), ("intermediate/K3F9Q/tricky", 13, 13)],
)
def test_a_loss_straight_after_the_opening(link, row, column):
    game = started(Search(parse_link(link)).finish())
    play(game, OPEN, (row - 1) * game.board.width + column - 1)
    _, kind = check_loss(game)
    assert kind == "needless-guess" or link != "beginner/CE2TN"


def test_a_place_that_stands_alone_is_cut_out():
    board = Board(12, 5, frozenset({0, 10, 23, 47, 58}), start=52)
    game = Game(board, [Move(OPEN, 52), Move(OPEN, 0, 5)])
    assert check_loss(game)[0]["rows"] == "*.. ..."


@pytest.mark.parametrize("tries", range(TURNS))
def test_however_it_is_turned_it_is_solved_by_its_aim_and_says_so(tries):
    lost = started(Search(parse_link("intermediate/K3F9Q/tricky")).finish())
    play(lost, OPEN, 12 * 16 + 12)
    deed = {"kind": "mistake", "mistake": mistakes_of(lost)[0], "right": False, "time": 5}
    records = [write_training(str(number), 1, date(2026, 1, 1), deed) for number in range(tries)]
    trainee = Trainee(records).open("mistakes") if tries else mistakes_of_a_game(deed["mistake"])
    aim, mines = trainee.attempt.aim, trainee.attempt.game.board.mines
    assert ("turned" in trainee.instructions) == (tries > 0)
    assert set() < aim <= set(trainee.view["instructions"]["marks"]["shared"])
    for cell in aim:
        assert not trainee.shown["is_solved"]
        trainee.move("flag" if cell in mines else "open", cell)
    assert trainee.shown["is_solved"]


@pytest.mark.parametrize(("width", "height"), [(52, 2), (2, 52), (100, 3), (3, 100)])
def test_the_study_of_any_board_opens_again(width, height):
    board = Board(width, height, frozenset({0, width * height - 1}))
    game = Game(board, [Move(OPEN, 0, 5)], opened=range(1, width * height - 2))
    page = Page()
    record = page.ask("study_game", save=write_save(Try("id", None, game), 5), ended=None)
    trainee = Trainee([record]).open("mistakes")
    assert (trainee.page.damaged, trainee.title) == ([], "From your games")


def test_the_study_of_a_long_layout_opens_again():
    page = Page()
    page.open("#layout/52x2x4/1,11/40000000000014000000000001")
    page.move("open", 10)
    record = page.ask("study_game", save=page.move("open", 0)["save"], ended=None)
    damaged = Trainee([record]).open("course").page.damaged
    assert (damaged, len(record["deed"]["mistakes"])) == ([], 1)
