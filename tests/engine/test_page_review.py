"""Review: which game an address opens, the moments on its timeline, and what was certain at each."""

import pytest

from minesweeper import Action, Game, Move, Rule, Search, parse_link
from minesweeper.learn.setups import Setup
from minesweeper.records.saves import write_save
from minesweeper.records.tries import Try
from minesweeper.solver.solution import solve_job
from minesweeper.support.jobs import finish
from tests.support.arguments import decided
from tests.support.games import KNOWN, fixture, play, started
from tests.support.protocol import Page, english

OPEN, FLAG, CHORD = Action
COUNTED = "beginner/XMB4J"  # Its proof needs the mine count.


def moments_after_wasted_clicks(count):
    page = Page()
    page.deal()
    for _ in range(count + 1):
        save = page.move("open", page.board.start, wait=10)["save"]
    return page.ask("report", save=save, imported=None)["moments"]


def test_only_a_kind_of_moment_that_came_up_gets_a_button():
    [jump] = moments_after_wasted_clicks(2)["jumps"]
    assert (english(jump["label"]), jump["frames"]) == ("Wasted click (2)", [1, 2])


def test_crowded_marks_are_thinned_but_each_moment_keeps_its_note():
    found = moments_after_wasted_clicks(400)
    assert (len(found["notes"]), len(found["marks"]), found["marks"][-1]["percent"]) == (400, 299, 400 / 401 * 100)


def saved(game, link=None):
    return write_save(Try("id", link and parse_link(link), game), game.time)


def after(*moves):
    game = started(KNOWN)
    for action, cell in moves:
        play(game, action, cell)
    return game


def test_a_loss_and_a_wrong_flag_are_marked_on_the_board_before_them():
    save = saved(after((FLAG, 38), (FLAG, 29), (OPEN, 37)))
    jumps = Page().ask("report", save=save, imported=None)["moments"]["jumps"]
    assert [(english(each["label"]), each["frames"]) for each in jumps] == [("The loss", [3]), ("Wrong flag (1)", [2])]
    frames = Page().ask("replay", save=save, imported=None)["frames"]
    assert [(frame.get("cell"), frame["state"]) for frame in frames[2:]] == [
        (29, "playing"),
        (37, "playing"),
        (None, "lost"),
    ]


@pytest.fixture
def page():
    """It has stored a win as game-1, and a loss at the third move as game-2."""
    page = Page()
    page.deal()
    won = page.win()["save"]
    page.deal("beginner/K3F9Q/easy")
    page.move("dig", page.board.start)
    page.move("flag", max(page.board.mines))
    return page.store("games", [won, page.move("dig", min(page.board.mines))["save"]])


def opened(page, text, finished=None):
    return page.ask("open_review", text=text, finished=finished)


@pytest.mark.parametrize(
    ("text", "shows_proof", "frame"),
    [
        ("game-1", False, 0),
        ("game-2", False, 2),
        ("game-2/0", False, 0),
        ("game-2/proof", True, 0),
        ("game-2/proof/4/", True, 4),
        ("game-2/1%29.", False, 1),
    ],
)
def test_a_review_opens_where_its_address_says_or_else_a_loss_on_its_last_move(page, text, shows_proof, frame):
    found, game = opened(page, text), text[:6]
    assert (found["save"], found["address"]) == (page.stored["save"][game], f"review/{game}")
    assert (found["kind"] == "proof", found["frame"]) == (shows_proof, frame)


def test_a_review_names_its_level_and_grade(page):
    found = opened(page, "game-2")
    assert (english(found["title"]), found["up"], found["is_shared"]) == (
        "Review: Beginner, Easy",
        "statistics/beginner/easy",
        False,
    )


def test_a_board_that_may_need_guesses_has_no_proof(page):
    page.deal("beginner/K3F9Q/5,5/classic")
    save = page.win()["save"]
    found = opened(page, f"{save['id']}/proof", save)
    assert (found["has_proof"], found["kind"]) == (False, "replay")


@pytest.mark.parametrize("link", ["beginner/K3F9Q", "beginner/K3F9Q/5,5/classic", "daily/2026-12-24"])
def test_a_shared_win_is_reviewed_from_its_link_alone(page, link):
    page.deal(link)
    save = page.win()["save"]
    race = page.ask("share", save=save, days={})["race"]
    found = opened(Page(), f"{race}/3")
    assert (found["save"]["moves"], found["address"], found["frame"]) == (save["moves"], f"review/{race}", 3)
    assert (found["is_shared"], found["up"]) == (True, "play")


def test_a_set_up_board_is_reviewed_only_while_it_is_on_the_page(page):
    page.resume(fixture("save_v2.json"))
    save = page.move("dig", 3)["save"]
    assert (opened(page, save["id"], save)["save"], opened(page, "game-1", save)["save"]["id"]) == (save, "game-1")
    kind, cause = page.refusal("open_review", text=save["id"], finished=None)
    assert (kind, cause.startswith("That game is not stored in this browser.")) == ("LinkError", True)


def certain(game, frame):
    return Page().ask("certain_at", save=saved(game), frame=frame)


def test_each_frame_marks_just_what_could_be_proved_before_its_move():
    game = after((OPEN, 29), (OPEN, 4), (OPEN, 18))
    for frame in range(1, len(game.moves) + 1):
        marks = certain(game, frame)[0]["marks"]
        mines, safe = decided(game.rewound(frame).picture(), 9, 10)
        assert ({*marks.get("known", ()), *marks.get("mine", ())}, {*marks.get("safe", ())}) == (mines, safe)
        assert marks.get("played", []) == [move.cell for move in game.moves[frame : frame + 1]]


@pytest.mark.parametrize(("rows", "has_odds"), [("*## ..#", False), ("*# ..", True)])
def test_a_frame_shows_odds_only_if_no_cell_is_certainly_safe(rows, has_odds):
    setup = Setup(rows)
    [step] = certain(Game(setup.board, opened=setup.cells(".")), 0)
    assert ("odds" in step["marks"], "safe" in step["marks"]) == (has_odds, not has_odds)


def test_the_last_move_of_a_loss_is_judged_on_the_position_before_the_mine():
    game = after((OPEN, 38))
    (first, *why), end = certain(game, 1), certain(game, 2)
    assert [mark for mark, cells in first["marks"].items() if 38 in cells] == ["hit"]
    assert {*first["marks"]["safe"]} == decided(started(KNOWN).picture(), 9, 10)[1]
    assert (why[-1]["marks"]["mine"].count(38), end) == (1, [])


def test_before_the_first_move_only_the_start_is_certain():
    [step] = certain(after(), 0)
    assert {cell for cells in step["marks"].values() for cell in cells} == {KNOWN.start}


@pytest.mark.parametrize(
    ("move", "said", "proved"),
    [
        ((FLAG, 1), "<played>This flag</played> was certainly right.", "mine"),
        ((FLAG, 2), "<played>This flag</played> was certainly wrong.", "safe"),
        ((FLAG, 14), "<played>This move</played> was a guess.", None),
        ((OPEN, 2), "<played>This move</played> was certainly safe.", "safe"),
        ((CHORD, 6), "<played>This move</played> opened nothing.", None),
    ],
)
def test_a_flag_is_judged_as_an_opening_is(move, said, proved):
    setup = Setup("#*#*# #...# #...*")
    game = Game(setup.board, [Move(*move)], opened=setup.cells("."))
    first, *why = certain(game, 0)
    assert english(first["text"]).startswith(said)
    assert not proved or any(move[1] in step["marks"].get(proved, ()) for step in why)


def test_a_chosen_cell_gets_its_argument_or_its_chance_as_they_were_at_that_frame():
    def why(frame, cell):
        return Page().ask("explain_at", save=saved(after((OPEN, 29), (OPEN, 38))), frame=frame, cell=cell)

    mines, safe = decided(started(KNOWN).picture(), 9, 10)
    for mark, cells in (("mine", mines), ("safe", safe)):
        assert all(cell in why(1, cell)[-1]["marks"][mark] for cell in cells)
    assert "has a mine chance of" in english(why(1, 0)[0]["text"])
    assert why(0, 0) == why(2, 29) == why(3, 0) == []


def proof_of(link):
    board = Search(parse_link(link)).finish()
    return board, Page().ask("proof", save=saved(started(board), link))


@pytest.mark.parametrize(
    "link", ["beginner/K3F9Q/tricky", "beginner/K3F9Q/deep", "intermediate/K3F9Q/deep", "expert/K3F9Q", COUNTED]
)
def test_a_proofs_hard_steps_are_its_deductions_beyond_one_number_and_the_mine_count(link):
    board, proof = proof_of(link)
    steps = finish(solve_job(board, deep=True)).steps
    hard = sum(step.rule not in (Rule.ONE_NUMBER, Rule.MINE_COUNT) for step in steps)
    assert len(proof["moments"]["notes"]) == hard > 0
    assert english(proof["summary"]).startswith(f"This proof has {hard} hard step")
    assert english([*proof["moments"]["notes"].values()][-1][0]) == f"Hard step {hard} of {hard}."


@pytest.mark.parametrize("seed", ["K3F9Q", "AAAAA"])
def test_an_easy_board_has_no_hard_step(seed):
    _, proof = proof_of(f"beginner/{seed}/easy")
    assert (english(proof["summary"]), proof["moments"]["marks"]) == ("No step needs more than one number.", [])
