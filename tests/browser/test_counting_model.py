"""The page stores what the model does, so that what the state machine shows of the model holds for the page."""

from itertools import count
from random import Random

import pytest

from tests.support.browser_model import ModelBrowser, as_counted
from tests.support.listed_games import carry_on, listed_games, review
from tests.support.player import STILL_CLOCK

pytestmark = pytest.mark.slow

LINKS = ["beginner/AAAAA", "beginner/BBBBB", "beginner/CCCCC"]
ACTIONS = [
    "link",
    "link",
    "flag",
    "flag",
    "mine",
    "all",
    "undo",
    "watch",
    "carry on",
    "carry on",
    "reload",
    "merge",
    "merge",
]


def figures(results):
    return [(each["board"], each["outcome"], each["clicks"], each["time"], each["practice"]) for each in results]


def stored_history(player):
    return as_counted(player.settle().stored("results"))


def click(player, model, what):
    """The page is given the moves that the model made."""
    made = len(model.current["save"]["moves"].split())
    model.click(what)
    for move in model.current["save"]["moves"].split()[made:]:
        player.page.evaluate("() => pass(1000)")
        player.click(int(move[1:].partition("@")[0]), "right" if move[0] == "f" else "left")


def act(random, player, model, other_player, other_model):
    action, newest_first = random.choice(ACTIONS), model.history()[::-1]
    left = [index for index, each in enumerate(newest_first) if each["outcome"] == "left"]
    if action == "link" and (link := random.choice(LINKS)) != model.view["link"]:
        model.deal_link(link)
        player.follow(link)
        click(player.look(), model, "flag")
    elif action in ("flag", "mine", "all"):
        click(player.look(), model, action)
    elif action == "undo":
        model.undo()
        player.page.keyboard.press("u")
    elif action == "watch" and newest_first:
        index = random.randrange(len(newest_first))
        model.watch(newest_first[index]["board"])
        review(player, listed_games(player).nth(index))
        player.go("play")
    elif action == "carry on" and left:
        index = random.choice(left)
        model.return_to(newest_first[index]["id"])
        carry_on(player, listed_games(player).nth(index))
    elif action == "reload":
        model.reload()
        player.reload()
    elif action == "merge":
        model.restore(other_model.backup())
        player.merge(other_player.backup())
    return action


@pytest.mark.parametrize("seed", [0, 4])
def test_the_page_and_the_model_agree(new_player, seed):
    random, wall = Random(seed), count(1_798_000_000_000)
    sides = [(new_player(script=STILL_CLOCK).visit("beginner/ZZZZZ"), ModelBrowser(name, wall)) for name in "ab"]
    for step in range(40):
        random.shuffle(sides)
        player, model = sides[0]
        model.now += 1000
        player.page.evaluate("() => pass(1000)")
        action = act(random, *sides[0], *sides[1])
        assert figures(stored_history(player)) == figures(model.history()), (step, action)
        view = player.saved_game()["view"]
        assert (view["picture"], view["practice"]) == (model.view["picture"], model.view["practice"]), (step, action)
