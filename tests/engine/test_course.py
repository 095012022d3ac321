import re

import pytest

from minesweeper import Action, Move, Needs, assess, generate, parse_link
from minesweeper.coach.patterns import Pattern
from minesweeper.learn.attempts import Attempt
from minesweeper.learn.course import LESSONS, lesson_named
from minesweeper.learn.drills import drill_named
from minesweeper.learn.tasks import Goal, task_for
from minesweeper.learn.tutoring import next_move, why_wrong
from minesweeper.support.jobs import finish
from tests.support.arguments import decided
from tests.support.games import fixture
from tests.support.protocol import english
from tests.support.tasks import Trainee, lesson_board

EXERCISES = [
    pytest.param(lesson, each, id=f"{lesson.name}-{number}")
    for lesson in LESSONS
    for number, each in enumerate(lesson.exercises, 1)
]


def test_the_lessons_come_in_order_and_open_by_name_number_or_pattern():
    names = (
        "numbers mines flags satisfied chords 1-1 1-2 1-2-1 reducing corners count chains guessing clicks best-guess"
    )
    assert [lesson.name for lesson in LESSONS] == names.split()
    assert [lesson_named(text).name for text in (" Chords", "7", "1-2-2-1")] == ["chords", "1-2", "1-2-1"]
    assert all(pattern in lesson_named(pattern).drilled for pattern in Pattern)
    assert Trainee().refusal("lesson", text="16") == ("LinkError", 'There is no lesson called "16".')


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_has_several_boards_and_the_last_is_unaided(lesson):
    *aided, last = (lesson_board(lesson.name, index + 1) for index in range(len(lesson.exercises)))
    assert len(aided) >= 2
    assert all(each.view["has_hint"] for each in aided)
    assert (last.view["has_hint"], last.view["instructions"]["marks"], last.attempt.aim) == (False, {}, set())


@pytest.mark.parametrize(("lesson", "exercise"), EXERCISES)
def test_a_board_is_solved_by_what_has_been_taught(lesson, exercise):
    used, _ = lesson_board(lesson.name, lesson.exercises.index(exercise) + 1).by_hints()
    # Lesson 1 has taught what a blank cell says.
    taught = Pattern.SATISFIED if "!" in exercise.rows else lesson.taught
    assert all(pattern.rank <= taught.rank for pattern in used)
    if lesson.drilled and exercise is lesson.exercises[-1]:
        assert set(used) & set(lesson.drilled)


@pytest.mark.parametrize(("lesson", "exercise"), EXERCISES)
def test_a_boards_words_fit_its_picture(lesson, exercise):
    step, attempt = lesson.opening(exercise), Attempt(lesson.task(exercise))
    board, picture, text = attempt.game.board, attempt.picture(), str(step.text)
    named = re.findall(r"<(\w+)>", " ".join([text, *map(str, step.key)]))
    assert sorted(named) == sorted(step.marks)
    for mark, figure in re.findall(r"<(clue|other)>[^<]*?(\d)", text):
        assert {picture[cell] for cell in step.marks[mark]} == {figure}
    for name in re.findall(r"<pattern>([\d-]+)<", text):
        assert "-".join(picture[cell] for cell in step.marks["pattern"]) == name
    blanks = [cell for cell, symbol in enumerate(picture) if symbol == "0"]
    assert all(picture[near] != "#" for cell in blanks for near in board.neighbours[cell]), "no game looks so"


def wrong_moves(task):
    attempt = Attempt(task)
    picture, width = attempt.game.picture(), attempt.game.board.width
    mines, safe = decided(picture, width, attempt.game.mines_left if task["is_counted"] else None)
    for cell in (cell for cell, symbol in enumerate(picture) if symbol == "#"):
        for action, right in ((Action.OPEN, safe), (Action.FLAG, mines)):
            if task["goal"] == Goal.BEST and action is Action.OPEN:
                continue  # A worse guess has no layout against it.
            if task["goal"] != Goal.SAFEST or action is Action.FLAG:
                assert (attempt.fault_in(Move(action, cell)) is None) == (cell in right)
            if attempt.fault_in(Move(action, cell)) is not None:
                yield attempt, Move(action, cell)


def check_refutations(task):
    for attempt, move in wrong_moves(task):
        layout, *argument = finish(why_wrong(attempt, move, move.cell))
        game = attempt.game
        mines = set(layout.marks.get("supposed", ())) | game.flags
        assert mines.isdisjoint(game.opened)
        assert all(
            len(mines.intersection(game.board.neighbours[cell])) == game.board.numbers[cell] for cell in game.opened
        )
        assert (move.cell in mines, layout.marks["fault"]) == (move.action is Action.OPEN, [move.cell])
        assert not task["is_counted"] or len(mines) == len(game.board.mines)
        assert argument
        assert all(step.pattern.rank <= attempt.taught.rank for step in argument if step.pattern)


@pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda lesson: lesson.name)
def test_each_wrong_move_of_a_lesson_is_met_by_a_layout_that_fits_and_contradicts_it(lesson):
    for exercise in lesson.exercises:
        if "!" not in exercise.rows:
            check_refutations(lesson.task(exercise))


def test_each_wrong_move_of_a_drill_is_met_by_a_layout_that_fits_and_contradicts_it():
    for name in list(fixture("known_drills.json"))[::6]:
        check_refutations(task_for(finish(drill_named(name)).setup))


def feedback(trainee, cell):
    return trainee.try_move("main", cell)["feedback"]


def test_the_first_lesson_counts_the_mines_around_a_wrong_cell():
    trainee = lesson_board("numbers", 2)
    said = [english(feedback(trainee, cell)["explanation"][0]["text"]) for cell in (0, 1, 3)]
    assert [re.sub(r"</?\w+>", "", text) for text in said] == [
        "That is a mine. Opening one loses the game. Open a cell that touches 2 mines.",
        "That cell touches 1 mine, so its number is 1. Open a cell that touches 2 mines.",
        "That cell touches no mine, so it has no number. Open a cell that touches 2 mines.",
    ]
    assert [feedback(trainee, cell)["outcome"] for cell in (1, 5)] == ["wrong", "right"]


def test_the_lesson_on_chords_takes_no_other_way_to_open():
    trainee = lesson_board("chords", 1)
    first = trainee.picture
    assert (trainee.move("main", 7).shown["feedback"]["outcome"], trainee.picture) == (None, first)
    assert trainee.move("main", 12).shown["is_solved"]


def test_the_lesson_on_flags_cannot_be_passed_without_one():
    trainee = lesson_board("flags", 1)
    assert [trainee.try_move("main", cell)["board"] for cell in (0, 1, 5)] == [trainee.shown["board"]] * 3


def test_a_link_may_name_the_board_that_was_reached():
    reached = [sum(Trainee().open("lesson", text=text).view["dots"]) for text in ("1-1", "1-1/3", "1-1/4/")]
    assert reached == [1, 3, 4]
    assert Trainee().refusal("lesson", text="1-1/5")[1] == 'There is no lesson called "1-1/5".'


def test_a_certain_cell_is_confirmed_before_it_is_explained():
    assert feedback(lesson_board("guessing", 3), 13)["explanation"][0]["marks"] == {"safe": [13]}


def test_a_guess_is_right_just_if_no_cell_is_safer():
    trainee = lesson_board("guessing", 4)
    covered = [cell for cell, symbol in enumerate(trainee.picture) if symbol == "#"]
    assert [cell for cell in covered if feedback(trainee, cell)["outcome"] == "right"] == [0, 5, 10, 15]
    assert english(feedback(trainee, 11)["status"]) == "That cell has a mine chance of 50%. Another is safer."
    assert "chance of 25%" in english(feedback(trainee, 15)["explanation"][0]["text"])


def test_too_many_clicks_bring_the_board_back_with_the_shortest_way():
    trainee = lesson_board("clicks", 1)
    first = trainee.picture
    assert english(trainee.move("main", 4).shown["gauges"][0]) == "Clicks: 1 of 2"
    said = trainee.move("main", 5).shown["feedback"]
    assert (said["outcome"], trainee.picture, said["explanation"][0]["marks"]) == ("wrong", first, {"best": [3]})
    assert [Attempt(LESSONS[-2].task(each)).par for each in LESSONS[-2].exercises] == [2, 2, 3, 3]


@pytest.mark.parametrize("visits", range(3))
def test_the_first_game_is_an_easy_beginner_board_that_five_lessons_clear(visits):
    free, busy = Trainee(), Trainee(is_playing=True)
    for trainee in (free, busy):
        trainee.visits = visits  # Each visit has its own entropy.
        trainee.open("easy_game", next_lesson="1-1")
    recipe = parse_link(free.shown["text"])
    board = generate("beginner", recipe.seed, grade="easy")
    assert (free.shown["text"], assess(board).needs) == (f"beginner/{recipe.seed}/easy", Needs.ONE_NUMBER)
    assert busy.attempt.game.board.mines == board.mines
    assert set(busy.by_hints()[0]) == {Pattern.MINE, Pattern.SATISFIED}


def test_a_hint_is_about_a_cell_that_the_goal_asks_for():
    assert next_move(lesson_board("1-2", 1).attempt, 0)[-1].marks["mine"] == [2]
