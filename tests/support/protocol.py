"""Talks to the engine as the page does."""

import json

from minesweeper import Search, parse_link
from minesweeper.page import Engine, import_all_places
from minesweeper.page.play.gestures import Habits
from minesweeper.support.messages import Message

import_all_places()


def english(said):
    values = {name: english(value) if isinstance(value, dict) else value for name, value in said["values"].items()}
    return str(Message(said["text"], values, said["plural"]))


def choice(level="expert", kind="marked", grade="normal", entropy="1"):
    return {"level": level, "kind": kind, "grade": grade, "entropy": entropy}


class Page:
    """`forgetful` gives each operation a new engine, as if the worker kept dying."""

    def __init__(self, forgetful=False):
        self.engine, self.forgetful = Engine(), forgetful
        self.now, self.today, self.games = 5000, "2026-12-24", 0
        self.wall, self.region = 1_798_000_000_000, "GB"
        self.current = self.view = self.board = None
        self.stored = {kind: {} for kind in ("seen", "result", "save", "left", "daily")}  # for the engine's lookups
        self.exchanges = []  # each request and its reply, as text

    def send(self, **request):
        text = json.dumps(request | {"now": self.now, "wall": self.wall, "today": self.today, "region": self.region})
        self.exchanges.append((text, self.engine.handle(text)))
        return json.loads(self.exchanges[-1][1])

    def reply(self, op, **args):
        if self.forgetful:
            self.engine = Engine()
        reply = self.send(op=op, args=args)
        while "unfinished" in reply:
            lookup = reply["unfinished"].get("lookup")
            found = lookup and self.stored[lookup["kind"]].get(lookup["key"])
            reply = self.send(op="continue", job=reply["unfinished"]["job"], found=found)
        return reply

    def ask(self, op, **args):
        reply = self.reply(op, **args)
        assert "refusal" not in reply, english(reply["refusal"]["message"])
        return reply["value"]

    def refusal(self, op, **args):
        """The error's class and its English."""
        refusal = self.reply(op, **args)["refusal"]
        return refusal["kinds"][0], english(refusal["message"])

    def load(self, results):
        load = {"name": f"load-{len(self.exchanges)}", "sent": 0}
        self.ask("add_results", load=load, records=results)
        load["sent"] = len(results)
        return load, self.ask("count_results", load=load)

    def take(self, update):
        self.current = {"save": update["save"], "origin": update["origin"]}
        self.view = update["view"]
        return update

    def change(self, op, **args):
        return self.take(self.ask(op, current=self.current, **args))

    def resume(self, save):
        return self.take(self.ask("resume", save=save, elapsed=0))

    def plan(self, text, level="expert", kind="marked", grade="normal"):
        return self.ask("plan", choice=choice(level, kind, grade), text=text)

    def new_id(self):
        self.games += 1
        return f"game-{self.games}"

    def deal(self, link="beginner/K3F9Q", waits=False, seen=None):
        self.board = None if waits else Search(parse_link(link)).finish()
        return self.change("deal", link=link, waits=waits, seen=seen, game_id=self.new_id())

    def retry(self, save, rival=None):
        return self.change("retry", save=save, rival=rival, seen=True, game_id=self.new_id())

    def move(self, gesture, cell, wait=1000, phase="whole", at=None, **habits):
        self.now += wait
        habits = dict.fromkeys(Habits.__annotations__, False) | habits
        return self.change("move", gesture=gesture, phase=phase, cell=cell, at=at or self.now, habits=habits)

    def answer(self, view, gesture, cell, phase="whole", flag_mode=False):
        """A move in a task of the trainer's."""
        where = {"task": view["task"], "moves": view["moves"], "cell": cell}
        return self.ask("answer", **where, gesture=gesture, phase=phase, flag_mode=flag_mode)

    def win(self):
        update = None
        for cell in (self.board.start, *sorted(set(range(len(self.board.numbers))) - self.board.mines)):
            if self.view["picture"][cell] in "S#":
                update = self.move("dig", cell)
        return update
