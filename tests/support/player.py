"""Drives the page as a person does, and reads it as a person can."""

import json
import os
import signal
from contextlib import suppress

from playwright.sync_api import expect

from minesweeper import Position, Search, deduce, parse_link

IN_MENUS = {"Beginner", "Intermediate", "Expert", "Huge", "Custom", "Daily"}
FIGURES = {"Played": "0", "Won": "–", "Streak": "0", "Best streak": "0", "Best time": "–", "Average": "–"}
READ_CELLS = """cells => cells.map(cell => cell.dataset.count ?? ({
  covered: "#", start: "S", flag: "F", mine: "*", exploded: "X", "wrong-flag": "W"})[cell.dataset.state]).join("")"""
END_GUARDS = "() => document.querySelectorAll('[data-guarded]').forEach(part => delete part.dataset.guarded)"
OPEN = """const done = request => new Promise(resolve => { request.onsuccess = () => resolve(request.result) });
  const database = await done(indexedDB.open("minesweeper"));"""
STORED = f"""async name => {{ {OPEN}
  const all = await done(database.transaction(name).objectStore(name).getAll());
  database.close();
  return all;
}}"""
PUT = f"""async ([name, records, key]) => {{ {OPEN}
  const transaction = database.transaction(name, "readwrite");
  for (const record of JSON.parse(records)) transaction.objectStore(name).put(record, key ?? undefined);
  await new Promise(resolve => {{ transaction.oncomplete = resolve }});
  database.close();
}}"""
# The monotonic clock moves only when a test moves it.
STILL_CLOCK = """let now = 0; window.pass = ms => { now += ms }; performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", {get: () => now});
  window.hide = hidden => { Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange")) };"""
# Moves every reading of the monotonic clock forward, except those that the test holds still.
SKIP_AHEAD = """ms => {
  if (window.pass) return;
  if (window.skipped === undefined) {
    const [now, frame] = [performance.now.bind(performance), requestAnimationFrame];
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    if (!Object.hasOwn(performance, "now")) performance.now = () => now() + skipped;
    window.requestAnimationFrame = draw => frame(time => draw(time + skipped));
    Object.defineProperty(Event.prototype, "timeStamp", {get() { return stamp.call(this) + skipped }});
  }
  window.skipped = (window.skipped ?? 0) + ms;
}"""


def board_of(link):
    return Search(parse_link(link)).finish()


def proved(picture, width, mine_count):
    """The safe cells and the mines that a picture's numbers prove."""
    numbers = tuple(int(symbol) if symbol.isdigit() else None for symbol in picture)
    steps = deduce(Position(width, len(picture) // width, mine_count, numbers))
    return sorted(c for step in steps for c in step.safe), sorted(c for step in steps for c in step.mines)


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.grid = page.locator("#board")
        self.cells = self.grid.locator("[role=gridcell]")
        self.dialog = page.locator("dialog[open]")
        self.place = page.locator(".page")  # any place but Play
        self.board = None

    def visit(self, link="", wait=True):
        """Open the page. With a link, `board` is the board as CPython makes it."""
        self.page.goto(self.url + (f"#{link}" if link else ""))
        if link:
            self.board = board_of(link)
        return self.started() if wait else self

    def started(self):
        self.page.wait_for_function("() => performance.getEntriesByName('playable').length", polling=20)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.started()

    def follow(self, link):
        """Change the address of the open page."""
        self.page.evaluate(
            "link => new Promise(done => { addEventListener('hashchange', () => done()); location.hash = link })",
            link,
        )

    def set_date(self, moment):
        """Set the system clock, and leave the monotonic one alone."""
        self.page.evaluate(
            """now => { window.Date = class extends Date {
              constructor(...parts) { super(...(parts.length ? parts : [now])) } static now() { return now } } }""",
            moment.timestamp() * 1000,
        )

    def kill(self):
        """End the page's process, with no chance to save.

        This ends every page in the browser, so the test must use the `host` fixture, which shares no page.
        """
        session = self.page.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        with self.page.expect_event("crash"):
            for process in processes:
                if process["type"] == "renderer":
                    with suppress(ProcessLookupError):
                        os.kill(process["id"], signal.SIGKILL)

    def settle(self):
        """Wait until every input so far is stored and drawn."""
        self.page.wait_for_function("() => !document.querySelector('#card[data-busy]')", polling=5)
        return self

    def look(self):
        """Take a moment, as a person does. A press that comes sooner may be ignored as a slip of the hand.

        The test does not wait. The page's clocks jump forward instead.
        """
        self.settle().page.evaluate(SKIP_AHEAD, 550)
        self.page.evaluate(END_GUARDS)
        return self

    def expect_state(self, state):
        expect(self.grid).to_have_attribute("data-state", state)

    def picture(self):
        self.settle()
        return self.cells.evaluate_all(READ_CELLS)

    def width(self):
        return self.grid.locator("[role=row]").first.locator("[role=gridcell]").count()

    def side(self):
        return self.cells.first.bounding_box()["width"]

    def scrolled(self):
        return self.page.locator("#frame .scroller").evaluate("window => [window.scrollLeft, window.scrollTop]")

    def point(self, cell):
        return self.cells.nth(cell).evaluate(
            """cell => { cell.scrollIntoView({block: "nearest", inline: "nearest"});
              const box = cell.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2] }"""
        )

    def click(self, cell, button="left"):
        self.page.mouse.click(*self.point(cell), button=button)
        return self.settle()

    def begin(self):
        return self.click(self.picture().index("S"))

    def press(self, name):
        """Press a button or a link. One that has just appeared ignores presses for a moment. This skips the wait."""
        self.page.evaluate(END_GUARDS)
        scope = self.dialog if self.dialog.count() else self.page.locator("main")
        if name in IN_MENUS and not (self.dialog.count() or self.place.count()):
            self.show_menus("#levels button")
        button, link = (scope.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
        button.or_(link).last.click()
        return self

    def show_menus(self, wanted):
        """On a phone they may have given way to the board."""
        if self.settle().page.locator(wanted).first.is_hidden():
            self.page.locator("#open-menus").click()

    def go(self, place):
        """Follow the header's link to `#place`, and wait until it is drawn. It gives the place's page."""
        link = f"header a[href='#{place}']"
        self.page.evaluate(END_GUARDS)
        if not self.place.count():
            self.show_menus(link)
        self.page.locator(link).click()
        return self.arrived(place)

    def arrived(self, place):
        expect(self.page.locator("body")).to_have_attribute("data-place", place)
        if place != "play":
            self.place.locator(".screen-body > :not(.loading)").first.wait_for(state="attached")
            expect(self.place.locator("[data-busy]")).to_have_count(0)
        return self.place

    def open_dialog(self, name):
        self.press(name)
        expect(self.dialog).to_be_visible()
        return self.dialog

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def win_by_logic(self, act=None):
        """Win from the numbers on the page alone."""
        act = act or self.click
        width, picture = self.width(), self.picture()
        mine_count = int(self.page.locator("#counter").inner_text()) + picture.count("F")
        if "S" in picture:
            act(picture.index("S"))
        while "#" in (picture := self.picture()):
            safe, _ = proved(picture, width, mine_count)
            assert safe, "the board needs a guess"
            for cell in safe:
                if self.cells.nth(cell).get_attribute("data-state") == "covered":
                    act(cell)
        self.expect_state("won")
        return self

    def win(self):
        """Win at once, by knowing the board."""
        if "S" in self.picture():
            self.begin()
        self.cells.evaluate_all(
            """async (cells, mines) => { for (const [index, cell] of cells.entries()) {
              if (cell.dataset.state !== "covered" || mines.includes(index)) continue;
              cell.click();
              while (document.querySelector("#card[data-busy]")) await new Promise(go => setTimeout(go));
            }}""",
            sorted(self.board.mines),
        )
        self.expect_state("won")
        return self

    def lose(self):
        if "S" in self.picture():
            self.begin()
        self.click(self.covered(mine=True))
        self.expect_state("lost")
        return self

    def covered(self, mine):
        """A covered mine, or a covered safe number."""
        return next(
            cell
            for cell, symbol in enumerate(self.picture())
            if symbol == "#" and (cell in self.board.mines) == mine and (mine or self.board.numbers[cell])
        )

    def chordable(self):
        """An open number with covered safe neighbours: the cell, its mines and those neighbours."""
        picture, board = self.picture(), self.board
        for cell, symbol in enumerate(picture):
            covered = [near for near in board.neighbours[cell] if picture[near] == "#"]
            mines, safe = (
                [c for c in covered if c in board.mines],
                [c for c in covered if c not in board.mines],
            )
            if symbol == "1" and mines and safe:
                return cell, mines, safe
        raise AssertionError("no such number")

    def figures(self):
        pairs = self.page.locator("#result .figures button").evaluate_all(
            "all => all.map(pair => [...pair.children].map(part => part.textContent))"
        )
        return dict(pairs) | {"Time": self.page.locator("#result .time").text_content()}

    def share(self, name="Share"):
        """The text that the Share dialog copies, with its link last."""
        self.page.evaluate("() => { navigator.clipboard.writeText = async text => { window.copied = text } }")
        if not self.dialog.filter(has=self.page.locator(".preview")).count():
            self.press(name).page.locator(".preview").wait_for()
        expect(self.press("Copy").dialog.get_by_role("status")).to_contain_text("Copied")
        self.close_dialog()
        return self.page.evaluate("() => copied")

    def stats(self, row):
        """The six figures of a row of the stats, such as "Beginner". One that is not shown is 0 or a dash."""
        link = self.go("statistics").locator(".level-links").get_by_role("link", name=row, exact=True)
        shown = {}
        if link.count():
            link.click()
            expect(link).to_have_attribute("aria-current", "true")
            totals = self.arrived("statistics").locator(".totals > div")
            shown = dict(totals.evaluate_all("all => all.map(each => [...each.children].map(part => part.innerText))"))
        self.go("play")
        return list((FIGURES | shown).values())

    def backup(self):
        self.go("settings")
        with self.page.expect_download() as download:
            self.press("Save a backup")
        self.go("play")
        return download.value.path()

    def restore(self, file):
        """Import a backup, from a path or from bytes. It gives the Settings page."""
        if not self.page.locator(".page.settings").count():
            self.go("settings")
        if isinstance(file, bytes):
            file = {"name": "backup.json", "mimeType": "application/json", "buffer": file}
        self.place.locator("input[type=file]").set_input_files(file)
        return self.place

    def merge(self, backup):
        expect(self.restore(backup)).to_contain_text("Games added")
        self.go("play")
        return self

    def stored(self, name):
        return self.page.evaluate(STORED, name)

    def wait_until_stored(self, name, ids):
        while not ids <= {record["id"] for record in self.stored(name)}:
            self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def put(self, name, records, key=None):
        self.page.evaluate(PUT, [name, json.dumps(records), key])

    def moves(self):
        """Those of the saved game, less their times."""
        return [move.partition("@")[0] for move in self.settle().saved_game()["save"]["moves"].split()]

    def saved_game(self):
        return next(record for record in self.stored("state") if "save" in record)
