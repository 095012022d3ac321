from statistics import mean

import pytest

from minesweeper.coach.patterns import Pattern
from minesweeper.generator.seeds import seed_from
from minesweeper.learn.drills import KINDS, drill_named, kind_and_turn, name_for
from minesweeper.learn.rating import kind_for_rating
from minesweeper.learn.setups import TURNS, Setup
from minesweeper.support.jobs import finish
from tests.support.fairness import check_drill
from tests.support.games import fixture
from tests.support.simulation import career
from tests.support.tasks import Trainee, mistakes_of_a_game

WALL = {"rows": "#*##* ....# ....*", "is_counted": False, "pattern": "1-1", "place": [], "aim": [], "cause": "loss"}


def test_a_name_stands_for_the_same_fair_drill_for_good():
    known = fixture("known_drills.json")
    drills = [finish(drill_named(name)) for name in known]
    assert {drill.name: [drill.kind.pattern, drill.setup.rows] for drill in drills} == known
    assert {drill.kind for drill in drills} == set(KINDS)
    for drill in drills:
        check_drill(drill)


def test_each_kind_comes_in_every_rotation_and_mirror_image():
    assert len({kind_and_turn(seed_from(str(number))) for number in range(2500)}) == len(KINDS) * TURNS
    assert len({Setup("*#. ...").turned(turn).rows for turn in range(TURNS)}) == TURNS
    assert len({name_for(KINDS[0], str(number)) for number in range(20)}) == 20


@pytest.mark.parametrize("pattern", Pattern)
def test_a_drill_of_one_pattern_is_of_that_pattern_at_any_rating(pattern):
    assert {kind_for_rating(strength, pattern, str(strength)).pattern for strength in range(0, 3000, 50)} == {pattern}


@pytest.mark.parametrize("strength", [500, 1100, 1700, 2200])
def test_the_rating_settles_near_a_players_strength_and_picks_drills_to_suit(strength):
    careers = [career(strength, 100, seed) for seed in range(20)]
    errors = [steps[-1][0] - strength for steps in careers]
    assert abs(mean(errors)) < 40
    assert mean(map(abs, errors)) < 60
    assert 0.4 < mean(right for steps in careers for _, right in steps[50:]) < 0.85


def test_a_name_is_read_as_people_type_it_or_refused_as_a_drills():
    assert Trainee().open("drills", name="%20k3f 9q").shown == Trainee().open("drills", name="K3F9Q").shown
    assert Trainee().refusal("drills", name="zz") == (
        "LinkError",
        '"zz" is not a drill’s name, which has five characters, like K3F9Q.',
    )


def drill_of(rows):
    return mistakes_of_a_game(WALL | {"rows": rows})


def test_a_drill_is_marked_without_showing_a_number():
    trainee = drill_of("#*#*# .....").move("main", 0)
    assert trainee.try_move("other", 0)["board"] == trainee.shown["board"]
    trainee.move("main", 1, flag_mode=True).move("main", 6)
    assert (trainee.picture, trainee.status) == ("+F+##11211", "Right. 2 cells to go.")
    assert (trainee.move("flag", 3).shown["is_solved"], trainee.move("dig", 4).shown["is_solved"]) == (False, True)


def test_a_held_flag_shows_but_is_judged_only_as_it_lifts():
    trainee = drill_of(WALL["rows"])
    first, held = trainee.shown, trainee.try_move("hold", 2, phase="down")
    assert (held["board"]["picture"][2], held["state"], held["record"]) == ("F", first["state"], None)
    assert trainee.try_move("main", 2, phase="down")["board"] == first["board"]
    trainee.move("hold", 2, phase="up")
    assert (trainee.shown["board"], trainee.status) == (first["board"], "That cell is safe.")


def test_a_drill_may_have_only_mines_to_find():
    trainee = drill_of("*.. ...")
    assert (trainee.shown["is_solved"], trainee.move("flag", 0).shown["is_solved"]) == (False, True)
