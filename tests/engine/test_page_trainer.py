"""What the trainer rates, records and offers. Each step runs on a new engine, so a session must be plain data."""

import json

import pytest

from minesweeper.learn.course import LESSONS
from minesweeper.learn.tasks import Goal
from minesweeper.page.learn.controls import HOW_TO_PLAY
from minesweeper.records.training import KEPT_STUDIES
from tests.support.games import fixture, result
from tests.support.protocol import Page, english
from tests.support.tasks import Trainee, lesson_board, mistakes_of_a_game

LESSON, DRILL, RUSH, STUDY, TRIED = fixture("training_v2.json")
MISTAKE = TRIED["deed"]["mistake"]


def drill(*records):
    return Trainee(records).open("drills", name="K3F9Q")


def rush(*records):
    return Trainee(records).open("rush").press("Start")


def ended(name, **how):
    [lesson] = [each for each in LESSONS if each.name == name]
    return lesson_board(name, len(lesson.exercises), **how).solve()


def test_a_lesson_is_recorded_only_at_its_last_board_even_after_a_wrong_move():
    trainee = lesson_board("1-1", 3).solve()
    assert (trainee.status, trainee.recorded) == ("Solved!", [])
    assert trainee.press("Next").view["header"]["link"] == "learn/1-1/4"
    trainee.miss().solve()
    assert (trainee.status, trainee.recorded) == ("Lesson done!", [{"kind": "lesson", "lesson": "1-1"}])


@pytest.mark.parametrize(
    ("name", "is_playing", "labels"),
    [
        ("numbers", False, ["Next lesson"]),
        ("1-1", False, ["Drill this", "Next lesson"]),
        ("chords", False, ["Next lesson", "Play an Easy game"]),
        ("count", False, ["Play a Tricky game", "Next lesson"]),
        ("count", True, ["Drill this", "Next lesson"]),
        ("best-guess", False, ["Drill this", "Go on to drills"]),
    ],
)
def test_what_the_end_of_a_lesson_offers(name, is_playing, labels):
    trainee = ended(name, is_playing=is_playing)
    assert list(trainee.buttons) == labels
    assert [label for label, button in trainee.buttons.items() if button["is_primary"]] == labels[-1:]
    for button in trainee.buttons.values():
        assert trainee.go(button["to"]).shown["kind"] in ("task", "game")


def test_a_lessons_real_game_leads_on_to_the_next_lesson():
    game = ended("count").press("Play a Tricky game").shown
    assert game == {"kind": "game", "text": "beginner/tricky", "next_lesson": "chains"}


def test_the_easy_game_is_played_in_the_trainer_while_a_real_game_is_under_way():
    trainee = ended("chords", is_playing=True).press("Play an Easy game")
    assert (trainee.title, trainee.buttons) == ("An Easy game", {})
    assert trainee.solve().press("Next lesson").title == "The 1-1 pattern"


def test_flag_mode_is_offered_from_the_lesson_on_flags():
    assert [lesson_board(name, 1).view["has_flag_mode"] for name in ("mines", "flags")] == [False, True]


def test_a_hint_in_a_lesson_is_free():
    trainee = lesson_board("1-1", 1)
    assert (trainee.view["hint_warning"], trainee.hint().recorded) == (None, [])


def test_every_goal_says_how_to_play_it():
    assert set(HOW_TO_PLAY) == set(Goal)


def test_in_flag_mode_only_a_finger_is_told_to_hold():
    assert {device: english(text) for device, text in drill().shown["how_to_play"]["flag"].items()} == {
        "mouse": "Click to flag. Right-click to mark a cell safe.",
        "touch": "A press flags. Hold it to mark a cell safe.",
        "keys": "Space marks a cell safe, and F flags.",
    }


def test_a_solved_drill_is_recorded_and_raises_the_rating():
    trainee = drill().solve()
    [deed] = trainee.recorded
    assert (deed["name"], deed["right"], deed["time"]) == ("K3F9Q", True, 1000)
    assert trainee.view["rating_change"] > 0
    assert english(trainee.view["caption"]) == f"Your rating: {700 + trainee.view['rating_change']}"


@pytest.mark.parametrize("slip", [Trainee.miss, Trainee.hint])
def test_only_the_first_wrong_move_or_hint_counts_against_a_drill(slip):
    trainee = slip(drill())
    change = trainee.view["rating_change"]
    slip(trainee).solve()
    assert [deed["right"] for deed in trainee.recorded] == [False]
    assert trainee.view["rating_change"] == change < 0


def test_a_hint_is_warned_of_until_the_drill_is_missed():
    trainee = drill()
    assert english(trainee.view["hint_warning"]).startswith("A hint counts this drill as wrong.")
    assert trainee.miss().view["hint_warning"] is None


def test_next_appears_at_a_miss_and_is_the_main_button_once_the_drill_is_solved():
    trainee = drill()
    assert trainee.buttons == {}
    assert not trainee.miss().buttons["Next"]["is_primary"]
    assert trainee.solve().buttons["Next"]["is_primary"]


@pytest.mark.parametrize("earlier", [DRILL, RUSH | {"deed": RUSH["deed"] | {"missed": ["K3F9Q"]}}])
def test_a_drill_that_was_tried_or_missed_in_a_rush_is_not_rated(earlier):
    trainee = drill(earlier)
    assert ("not rated" in trainee.instructions, trainee.view["hint_warning"]) == (True, None)
    assert (trainee.solve().records, trainee.view["rating_change"]) == ([earlier], 0)


def test_only_a_players_first_drill_explains_the_rating():
    trainee = drill()
    assert "Your rating" in trainee.instructions
    assert "Your rating" not in trainee.solve().press("Next").instructions
    assert "Your rating" not in trainee.open("drills").instructions


@pytest.mark.parametrize("answer", [Trainee.miss, Trainee.solve])
@pytest.mark.parametrize("start", [drill, rush])
def test_the_next_drill_is_named_in_advance_and_is_then_ready_at_once(start, answer):
    trainee = start()
    trainee.page = page = Page()
    made = [page.ask("make_drill", name=name)["task"]["rows"] for name in trainee.shown["upcoming_drills"]]
    answer(trainee)
    before = len(page.exchanges)
    assert trainee.send("next_task").attempt.setup.rows in made
    pauses = [json.loads(reply)["unfinished"] for _, reply in page.exchanges[before:-1]]
    assert not any("progress" in pause for pause in pauses)  # It only waits for storage.


def test_drills_of_one_pattern_keep_to_it():
    trainee = Trainee().open("drills", pattern="1-2").solve().press("Next").solve()
    assert [deed["pattern"] for deed in trainee.recorded] == ["1-2", "1-2"]


def test_why_explains_a_solved_drill_on_the_board_as_it_began():
    trainee = drill()
    first = trainee.picture
    trainee.solve().send("explain_task")
    assert (trainee.picture, trainee.shown["is_solved"], len(trainee.records)) == (first, True, 1)
    assert trainee.shown["feedback"]["explanation"]
    assert trainee.try_move("main", first.index("#")) is None


def test_a_rush_keeps_one_record_of_its_score_so_far():
    trainee = rush().solve().send("next_task").miss().send("next_task").solve()
    [deed] = trainee.recorded
    assert (deed["kind"], deed["score"], len(deed["missed"])) == ("rush", 2, 1)


def test_a_miss_in_a_rush_costs_ten_seconds_and_goes_on_unexplained():
    trainee = rush()
    assert (trainee.view["countdown"]["ends"], trainee.view["goes_on"]) == (180_000, False)
    trainee.miss()
    assert (trainee.view["countdown"]["ends"], trainee.view["goes_on"]) == (170_000, True)
    assert trainee.shown["feedback"]["explanation"] == []
    assert trainee.send("next_task").status == "The last one was wrong: ten seconds off."


def test_a_rush_ignores_a_press_that_was_aimed_at_the_drill_before():
    trainee = rush()
    assert [trainee.try_move("main", 0, time=time) is None for time in (249, 250)] == [True, False]


@pytest.mark.parametrize(("earlier", "said"), [([], "That is your best score!"), ([RUSH], "Your best is 17.")])
def test_the_end_of_a_rush_compares_its_score_with_the_best(earlier, said):
    trainee = rush(*earlier).solve()
    trainee.go(trainee.view["countdown"]["leads_to"])
    assert (english(trainee.shown["heading"]), trainee.texts) == ("Time is up. You solved 1 drill.", [said])


def test_a_review_goes_through_every_miss_of_the_last_rush_and_back_to_it():
    trainee = Trainee([RUSH]).open("rush").press("Drill #BBBBB")
    assert trainee.view["header"]["name"] == "BBBBB"
    assert trainee.solve().press("Next").view["header"]["name"] == "AAAAA"
    assert trainee.solve().press("Finish").texts[1:] == ["Best score 17", "Your last rush: 17", "The ones you missed:"]
    assert trainee.records == [RUSH]


def test_each_mistake_is_recorded_once_and_those_of_one_game_end_back_in_play():
    trainee = mistakes_of_a_game(MISTAKE, MISTAKE).miss().solve().press("Next").solve()
    assert [(deed["mistake"], deed["right"]) for deed in trainee.recorded[1:]] == [(MISTAKE, False), (MISTAKE, True)]
    assert trainee.buttons["Finish"]["to"]["address"] == "play"


def test_the_mistakes_that_are_due_end_in_puzzles():
    trainee = Trainee([STUDY]).open("mistakes").solve().press("Finish")
    assert trainee.shown["kind"] == "puzzles"
    assert trainee.open("mistakes").shown["kind"] == "puzzles"


@pytest.mark.parametrize(("done", "label"), [(0, "Start the course"), (5, "Go on: The 1-1 pattern"), (15, None)])
def test_the_course_offers_the_first_lesson_that_is_not_done(done, label):
    records = [LESSON | {"id": each.name, "deed": {"kind": "lesson", "lesson": each.name}} for each in LESSONS[:done]]
    onward = Trainee(records).open("course").shown["next_lesson"]
    assert (onward and english(onward["label"])) == label


def test_a_game_is_studied_unless_it_was_left_or_has_a_study_or_cannot_be_read():
    results = [result(1), result(2, "lost"), result(3, "left"), result(4), result(5)]
    saves = [fixture("backup_v1.json")["games"][0] | {"id": each["id"]} for each in results[:3]]
    page = Page().store("results", results).store("games", [*saves, {"id": "game-4"}])
    page.store("training", [STUDY | {"id": "study game-1"}])
    assert (page.ask("study_latest_games"), page.ask("study_latest_games")) == (True, False)
    times = {name: each["at"] for name, each in page.stored["training"].items()}
    assert times == {"study game-1": STUDY["at"], "study game-2": results[1]["ended"]}


def test_a_new_study_takes_the_place_of_the_oldest_once_enough_are_kept():
    page = Page().store("training", [DRILL, *(STUDY | {"id": f"study {at}", "at": at} for at in range(KEPT_STUDIES))])
    before = set(page.stored["training"])
    record = page.ask("study_game", save=fixture("backup_v1.json")["games"][0], ended=None)
    assert before ^ set(page.stored["training"]) == {"study 0", record["id"]}


def test_the_home_warns_while_progress_is_not_saved():
    home = Page().ask("trainer_page", to={"page": "course", "args": {}}, entropy="1", is_playing=False, is_saved=False)
    [note] = home["notes"]
    assert (english(note["text"]).startswith("Your progress cannot be saved"), note["is_warning"]) == (True, True)


def rating(trainee):
    return english(trainee.view["caption"])


def test_a_drill_takes_up_a_rating_that_another_tab_has_changed():
    trainee, other = drill(), Trainee()
    first, other.visits, other.page.wall = trainee.shown, 10, trainee.page.wall - 10
    trainee.records += other.open("drills", name="AAAAA").solve().records
    assert rating(trainee.send("catch_up_task")) == rating(other) != english(first["view"]["caption"])
    assert trainee.shown["board"] == first["board"]
    assert rating(trainee.solve()) == rating(Trainee(trainee.records).open("drills"))


def test_the_next_drill_reads_the_rating_afresh():
    trainee = Trainee().open("drills", name="AAAAA").solve()
    before = rating(trainee)
    trainee.records.append(DRILL)
    assert rating(trainee.press("Next")) == rating(Trainee(trainee.records).open("drills")) != before


def test_a_drill_that_another_tab_answers_first_is_not_rated_twice():
    trainee = drill()
    trainee.records.append(DRILL)
    assert "not rated" in trainee.send("catch_up_task").instructions
    assert trainee.solve().records == [DRILL]


def test_a_drill_that_was_answered_here_stays_rated_when_another_tab_has_news():
    assert "not rated" not in drill().miss().send("catch_up_task").instructions


@pytest.mark.parametrize(
    ("address", "page", "args"),
    [
        ("learn", "course", {}),
        ("Learn/1-2/3/", "lesson", {"text": "1-2/3"}),
        ("learn/1-2%29.", "lesson", {"text": "1-2"}),
        ("puzzles", "training", {}),
        ("puzzles/Rush", "rush", {}),
        ("puzzles/mistakes", "mistakes", {}),
        ("puzzles/mistakes/Game-1", "mistakes", {"game": "Game-1"}),
        ("puzzles/mistakes/unknown", "training", {}),
        ("puzzles/1-2", "drills", {"pattern": "1-2"}),
        ("puzzles/1-2/K3F9Q", "drills", {"pattern": "1-2", "name": "K3F9Q"}),
        ("drill", "drills", {}),
        ("drill/k3f9q.", "drills", {"name": "K3F9Q"}),
    ],
)
def test_an_address_opens_its_page(address, page, args):
    def seen(page, **args):
        shown = Trainee([STUDY | {"id": "study Game-1"}]).open(page, **args).shown
        return shown | {"state": None}

    assert seen("address", text=address) == seen(page, **args)


@pytest.mark.parametrize("address", ["learn", "learn/1-2/3", "puzzles", "puzzles/rush", "puzzles/1-2", "drill"])
def test_the_address_that_a_page_gives_opens_it_again(address):
    def seen(shown):
        return shown.get("view", shown)["header"], shown.get("board")

    trainee = Trainee().open("address", text=address)
    header, board = seen(trainee.shown)
    assert seen(trainee.open("address", text=header["link"]).shown) == (header, board)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("puzzles/chess", 'no puzzles called "chess"'),
        ("learn/1-2/99", "no lesson"),
        ("puzzles/1-2/zz", "not a drill’s name"),
    ],
)
def test_a_bad_address_names_its_cause(address, cause):
    kind, said = Trainee().refusal("address", text=address)
    assert (kind, cause in said) == ("LinkError", True)
