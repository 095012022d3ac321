"""First try or practice, through whatever a player does in two browsers."""

import ast
from collections import Counter
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from minesweeper.site.sources import PACKAGE
from tests.support.browser_model import ModelBrowser
from tests.support.examples import examples

LINKS = ["5x5x4/AAAAA", "5x5x4/BBBBB"]
sides, links, picks = st.integers(0, 1), st.sampled_from(LINKS), st.integers(0, 9)


def counted(browser):
    return [each for each in browser.history() if not each["practice"]]


def ends(browser):
    """Whatever their ids."""
    ended = (each for each in browser.results.values() if each["outcome"] != "left")
    return Counter((each["outcome"], each["ended"], browser.saves[each["id"]]["moves"]) for each in ended)


def picked(items, pick):
    return items[pick % len(items) :][:1] if items else []


class TwoBrowsers(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.wall = count(1_798_000_000_000)
        self.browsers = [ModelBrowser(name, self.wall) for name in "ab"]
        self.backups = []
        self.had_counted, self.had_ends = [set(), set()], [Counter(), Counter()]
        self.first_ends = [{}, {}]

    @initialize(is_shared=st.booleans())
    def begin(self, is_shared):
        self.open_link(0, LINKS[0], clicks=1)
        if is_shared:
            self.carry_across(1)

    @rule(side=sides, link=links, clicks=st.integers(0, 2))
    def open_link(self, side, link, clicks):
        browser = self.browsers[side]
        browser.deal_link(link)
        if browser.view["state"] == "ready":
            # A board counts until something that is kept has shown it, and never after a counted try.
            assert browser.view["practice"] == (link in browser.seen)
            assert browser.view["practice"] or link not in self.had_counted[side]
        for _ in range(clicks):
            browser.click("flag")

    @rule(side=sides, what=st.sampled_from(["flag", "mine", "all"]))
    def play(self, side, what):
        self.browsers[side].click(what)

    @rule(side=sides, outcomes=st.permutations(["mine", "all"]))
    def end_in_both(self, side, outcomes):
        for browser, what in zip(self.browsers[:: 1 - 2 * side], outcomes, strict=True):
            browser.click(what)

    @rule(side=sides, link=links, clicks=st.integers(0, 1))
    def slip_and_undo(self, side, link, clicks):
        browser = self.browsers[side]
        if browser.view["state"] != "playing" or browser.view["link"] == link or browser.view["id"] in browser.results:
            return
        before = browser.view, browser.history(), browser.seen.get(link)
        browser.deal_link(link)
        for _ in range(clicks):
            browser.click("flag")
        browser.undo()
        assert (browser.view, browser.history(), browser.seen.get(link)) == before

    @rule(side=sides)
    def undo(self, side):
        self.browsers[side].undo()

    @rule(side=sides, link=links)
    def watch(self, side, link):
        browser = self.browsers[side]
        browser.watch(link)
        assert browser.view["practice"] or browser.view["link"] != link or browser.view["state"] in ("won", "lost")

    @rule(side=sides, pick=picks)
    def carry_on(self, side, pick):
        browser = self.browsers[side]
        for left in picked([each for each in browser.history() if each["outcome"] == "left"], pick):
            is_seen = browser.seen.get(left["board"]) is True and left["id"] != browser.view["id"]
            browser.return_to(left["id"])
            assert browser.view["practice"] or not is_seen

    @rule(side=sides)
    def reload(self, side):
        before = self.browsers[side].view
        self.browsers[side].reload()
        assert self.browsers[side].view == before

    @rule(side=sides)
    def back_up(self, side):
        self.browsers[side].now += 10
        self.backups.append(self.browsers[side].backup())

    @rule(side=sides, pick=picks)
    def merge(self, side, pick):
        for backup in picked(self.backups, pick):
            self.browsers[side].restore(backup)

    @rule(side=sides)
    def carry_across(self, side):
        self.back_up(1 - side)
        self.browsers[side].restore(self.backups[-1])
        assert ends(self.browsers[1 - side]) <= ends(self.browsers[side])

    @invariant()
    def no_counted_result_vanishes(self):
        """A board's result may give way to an earlier try's, or wait while its game is carried on."""
        for browser, had, had_ends, first_ends in zip(
            self.browsers, self.had_counted, self.had_ends, self.first_ends, strict=True
        ):
            now, view = {each["board"]: each for each in counted(browser)}, browser.view
            is_carried_on = view["state"] == "playing" and not view["practice"]
            assert had <= now.keys() | ({view["board"]} if is_carried_on else set())
            had.update(now)
            assert had_ends <= ends(browser)
            had_ends |= ends(browser)
            for game, ended in first_ends.items():
                assert not browser.results[game]["practice"]
                assert browser.results[game]["ended"] <= ended
            first_ends |= {each["id"]: each["ended"] for each in now.values() if each["outcome"] != "left"}

    @invariant()
    def nothing_counts_twice(self):
        for browser in self.browsers:
            boards = [each["board"] for each in counted(browser)]
            assert len(boards) == len(set(boards))
            assert set(ends(browser).values()) <= {1}

    def teardown(self):
        """The order of merging does not matter, and nor does merging again."""
        for browser in self.browsers:
            browser.deal_link("5x5x4/CCCCC")
        backups = [*self.backups, *(browser.backup() for browser in self.browsers)]
        merged = [*self.browsers, ModelBrowser("c", self.wall), ModelBrowser("d", self.wall)]
        for browser, order in zip(merged, (backups, backups[::-1], backups, backups[::-1] * 2), strict=True):
            browser.click("flag")  # So that no backup's game in progress is loaded.
            for backup in order:
                browser.restore(backup)
        assert all(browser.history() == merged[0].history() for browser in merged)


TestTwoBrowsers = TwoBrowsers.TestCase
TestTwoBrowsers.settings = settings(
    max_examples=examples(80), stateful_step_count=25, phases=[Phase.generate]
)  # Shrinking takes minutes.


def test_a_game_that_was_carried_on_is_left_again_when_its_copy_turns_into_practice():
    both = TwoBrowsers()
    both.begin(is_shared=True)
    both.play(0, "flag")
    both.watch(0, LINKS[0])
    both.slip_and_undo(1, LINKS[1], clicks=0)
    both.carry_across(1)
    assert ([each["outcome"] for each in counted(both.browsers[1])], both.browsers[1].view["practice"]) == (
        ["left"],
        True,
    )


def test_one_module_decides_what_is_practice():
    def decides(node):
        is_field = isinstance(node, ast.Attribute) and node.attr == "practice" and isinstance(node.ctx, ast.Store)
        return is_field or (isinstance(node, ast.keyword) and node.arg == "practice")

    sources = [path for folder in ("page", "records") for path in (PACKAGE / folder).rglob("*.py")]
    deciders = {path.name for path in sources if any(map(decides, ast.walk(ast.parse(path.read_text("utf-8")))))}
    assert deciders == {"counting.py"}
