"""The lesson and the drills that ask for the best guess."""

import pytest

from minesweeper import Action, Move
from minesweeper.learn.attempts import Attempt
from minesweeper.learn.course import lesson_named
from minesweeper.learn.guess_drills import guess_drill
from minesweeper.learn.setups import Setup
from minesweeper.learn.tasks import Goal, task_for
from minesweeper.support.jobs import finish
from tests.support.best_play import BestPlay
from tests.support.games import fixture
from tests.support.protocol import english
from tests.support.tasks import Trainee

KNOWN = fixture("known_guess_drills.json")
LESSON = lesson_named("best-guess")
TASKS = [*map(LESSON.task, LESSON.exercises), *(task_for(Setup(rows, True), Goal.BEST) for rows in KNOWN.values())]


def test_a_name_stands_for_the_same_drill_for_good():
    assert {name: finish(guess_drill(name)).rows for name in KNOWN} == KNOWN


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task["rows"])
def test_just_the_best_guesses_are_accepted_and_a_safest_cell_is_not_always_one(task):
    attempt = Attempt(task)
    brute = BestPlay(attempt.setup.position())
    wins = {cell: brute.wins(cell) for cell in brute.undecided}
    accepted = {cell for cell in wins if attempt.fault_in(Move(Action.OPEN, cell)) is None}
    assert accepted == {cell for cell in wins if wins[cell] == max(wins.values())}
    assert set(attempt.analysis.odds.safest()) - accepted


def test_a_drill_is_rated_once_and_a_miss_is_shown_the_best_guess():
    trainee = Trainee().open("address", text="puzzles/guess/nqw2j")
    assert trainee.view["header"]["link"] == "puzzles/guess/NQW2J"
    said = trainee.move("main", 24).shown["feedback"]
    assert (said["outcome"], trainee.status) == ("wrong", "Another guess wins more often.")
    yours, best, counts = said["explanation"]
    assert "it wins 57% of the time" in english(yours["text"])
    assert "Riskier than <rival>the safest cell</rival>, but if it is safe, the rest follows" in english(best["text"])
    assert (counts["figures"]["24"], counts["figures"]["29"]) == ("4", "5")
    assert trainee.move("main", 29).shown["is_solved"]
    assert [(each["name"], each["pattern"], each["right"]) for each in trainee.recorded] == [
        ("guess/NQW2J", "guess", False)
    ]
    assert trainee.press("Next").view["header"]["link"].startswith("puzzles/guess/")
    assert "not rated" in trainee.open("address", text="puzzles/guess/NQW2J").instructions
    assert trainee.open("training").shown["patterns"][-1]["skill"]["percent"] == 0


def test_a_riskier_guess_is_called_likelier_to_lead_on_only_if_it_is_so_with_its_risk_counted():
    def reason(name):
        trainee = Trainee().open("address", text=f"puzzles/guess/{name}").hint()
        return english(trainee.shown["feedback"]["explanation"][0]["text"])

    assert "its number would tell you more" in reason("K3F9Q")  # It leads on in 7 layouts of 25, and the safest in 8.
    assert "likelier to lead to a safe move: 67% against 47%" in reason("YYGD3")
