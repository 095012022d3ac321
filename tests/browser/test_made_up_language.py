"""The page in a made-up language: English, with each letter turned into a Hebrew one, so it runs right to left."""

import json
import re
import shutil
import string

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from playwright.sync_api import expect

from minesweeper.site.builder import build_site
from minesweeper.site.sources import ROOT
from tests.browser.conftest import PHONE
from tests.support.games import fixture, result
from tests.support.player import Player, board_of

pytestmark = pytest.mark.slow

CIPHER = str.maketrans(string.ascii_letters, "".join(chr(0x5D0 + index) for index in range(26)) * 2)
FUZZY, MISSING = "Top edge.", "Left edge."
# Keeps all that is ever shown, spoken, drawn on a chart or shared.
LISTEN = """window.heard = [];
  const NAMES = ["title", "placeholder", "aria-label", "aria-description", "aria-valuetext", "alt"];
  const hear = node => {
    if (node.matches?.("script, noscript")) return;
    if (node.nodeType === Node.TEXT_NODE) heard.push(node.data);
    for (const name of NAMES) heard.push(node.getAttribute?.(name));
    node.childNodes.forEach(hear);
  };
  new MutationObserver(changes => {
    const root = document.documentElement;
    if (root.lang === "en" || root.matches(".translating")) return;
    for (const change of changes) (change.type === "childList" ? change.addedNodes : [change.target]).forEach(hear);
  }).observe(document, {subtree: true, childList: true, characterData: true, attributeFilter: [...NAMES, "class"]});
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (...args) { heard.push(args[0]); fillText.apply(this, args) };
  navigator.share = async ({title, text}) => heard.push(title, text);"""
# The same in every language: English's own name, addresses, games' names, a link's words, file names and single keys.
NOT_ENGLISH = re.compile(
    r"^English$|http\S+|\b[0-9A-Z]{5}\b|/deep|beginner, intermediate, expert, huge|\S+\.(wasm|zip)|\b[A-Z]\b"
)


def made_up(text):
    parts = re.split(r"(\{.*?\}|</?\w+>)", text)
    return "".join(part if index % 2 else part.translate(CIPHER) for index, part in enumerate(parts))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One file is all that the language adds."""
    folder = tmp_path_factory.mktemp("made-up")
    web = shutil.copytree(ROOT / "web", folder / "web", ignore=shutil.ignore_patterns("*.po"))
    with (web / "languages/catalogue.pot").open("rb") as template:
        entries = [entry for entry in read_po(template) if entry.id not in ("", MISSING)]
    language = Catalog(locale="he", fuzzy=False)
    for entry in entries:
        text = [made_up(entry.id[form]) for form in (0, 1, 1)] if entry.pluralizable else made_up(entry.id)
        language.add(entry.id, text, context=entry.context, flags=["fuzzy"] * (entry.id == FUZZY))
    with (web / "languages/he.po").open("wb") as file:
        write_po(file, language)
    build_site(folder / "site", web)
    return folder / "site"


class Reader(Player):
    def press(self, name):
        return super().press(made_up(name))

    def sees(self, text):
        expect(
            (self.dialog if self.dialog.count() else self.page.locator("body")).get_by_text(made_up(text)).last
        ).to_be_attached()
        return self

    def tab(self, name, ready):
        self.dialog.get_by_role("tab", name=made_up(name)).click()
        self.dialog.locator(ready).first.wait_for()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()
        return self

    def english(self):
        heard = set(filter(None, self.page.evaluate("() => heard")))
        assert any(made_up("Minesweeper") in text for text in heard)
        return sorted(text for text in heard if re.search("[A-Za-z{}]", NOT_ENGLISH.sub("", text)))


@pytest.fixture
def reader(new_player, host):
    return Reader(new_player(script=LISTEN, locale="he-IL").page, host.url)


def test_no_english_is_left_in_play(reader):
    reader.visit("beginner/K3F9Q").click(0).keys("h", "Escape").begin().keys("a", "e", "s", "c", "f", "p", "s", "p")
    reader.click(reader.covered(mine=False), "right").keys(*"hhhhhhhh").lose().press("Why?").press("Replay")
    reader.press("Step forward").press("Step forward").press("What was certain?").press("Why?").press(
        "Play"
    ).close_dialog()
    reader.press("Proof").press("Step forward").close_dialog()
    reader.press("Undo and carry on").settle().win().press("Share").sees("Let them race me").close_dialog()
    reader.press("Race").settle().begin().keys("s").press("Expert").settle().begin().press("Beginner").settle()
    reader.press("Carry on").settle().press("Expert").press("Undo").settle().win()
    for link in ("expert/K3F9Q/5", "5x5x99/K3F9Q", "12", fixture("replay_link_v1.json")["link"]):
        reader.settle().follow(link)
    reader.sees("A game to race").press("Watch").sees("What was certain?").sees("Race it").close_dialog()
    reader.follow("9x9x40/K3F9Q/1,1/classic")
    reader.begin().keys(*"h" * 40)
    reader.keys("n").follow("50x5x55/NEQJN")
    reader.sees("Looking for a board").press("Cancel").settle()
    reader.follow("beginner/K3F9Q/deep")
    reader.board = board_of("beginner/K3F9Q/deep")
    reader.win().press("Proof").sees("A chain is needed").close_dialog()
    reader.follow("daily/2026-12-24")
    reader.board = board_of("daily/2026-12-24")
    reader.win().sees("New best time").page.locator(".figures button").evaluate_all(
        "all => all.forEach(each => each.click())"
    )
    reader.press("Share result").sees("Play the same board").press("Share")
    assert reader.english() == []


def test_no_english_is_left_in_the_screens(reader):
    backup = fixture("backup_v1.json")
    reader.visit().put(
        "results", [*backup["results"], result(1), result(2, assisted=True), result(3, kind="fiendish"), {"id": "0"}]
    )
    reader.press("Stats and history").sees("Results that need").press("Reset stats").sees(
        "Reset all stats?"
    ).close_dialog()
    for name, ready in (("Best", "li"), ("History", "li"), ("Progress", "canvas"), ("Daily", ".calendar")):
        reader.tab(name, ready)
    reader.close_dialog()
    for data, answer in ((b"{", "Nothing was changed."), (json.dumps(backup).encode(), "Games added")):
        reader.restore(data)
        reader.sees(answer)
    reader.press("Save a backup").sees("in your downloads").close_dialog()
    width = reader.open_dialog("Custom").locator("[name=width]")
    for text, answer in (("5", "will be classic"), ("?", "whole number")):
        width.fill(text)
        reader.sees(answer)
    reader.press("Open").sees("paste its link").close_dialog()
    reader.open_dialog("Help")
    reader.press("Learn by playing").sees("First steps").dialog.get_by_role("tab").last.click()
    reader.sees("Too few games").press("1-1").sees("Mark every").press("Hint").sees("Press Hint again").look()
    reader.press("Hint").sees("Try it").press("Back to the list")
    reader.sees("Too few games").dialog.get_by_role("tab").first.click()
    reader.press("Start the course").sees("You win").dialog.get_by_role("gridcell").nth(2).click()
    reader.sees("Solved!")
    assert reader.english() == []


@pytest.mark.parametrize(
    ("fault", "script", "answer"),
    [
        (".wasm", "", "could not be downloaded"),
        ("main.js", "", "failed to download"),
        (None, "delete window.WebAssembly", "too old"),
    ],
)
def test_no_english_is_left_in_a_failed_start(reader, host, fault, script, answer):
    host.faults.update({fault: "missing"} if fault else {})
    reader.page.add_init_script(script)
    assert reader.visit(wait=False).sees(answer).english() == []


def test_the_page_is_mirrored_but_no_board_is(new_player, host):
    reader = Reader(new_player(**PHONE, locale="he").page, host.url).visit("huge/K3F9Q")
    page = reader.page

    def is_left_of(one, other):
        return one.bounding_box()["x"] < other.bounding_box()["x"]

    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert is_left_of(page.locator("#timer"), page.locator("#counter"))
    assert is_left_of(reader.cells.first, reader.cells.last)
    reader.begin()
    mines = [min(reader.board.mines), max(reader.board.mines)]
    for cell in mines:
        reader.click(cell, "right")
    assert [cell for cell, symbol in enumerate(reader.picture()) if symbol == "F"] == mines

    # These two are not translated, so they stay English.
    for keys, words in ((["Control+Home", "ArrowUp"], FUZZY), (["ArrowLeft"], MISSING)):
        expect(reader.keys(*keys).page.locator("#announcer")).to_have_text(words)

    page.locator("#open-menus").click()
    tabs = reader.open_dialog("Stats and history").get_by_role("tab")
    tabs.first.press("ArrowLeft")
    expect(tabs.nth(1)).to_be_focused()
    assert is_left_of(tabs.nth(1), tabs.first)
    reader.close_dialog()
    page.locator("#open-menus").click()
    cells = reader.open_dialog("Help").locator("[data-picture] > div").first.locator(".cell")
    assert is_left_of(cells.first, cells.last)
