"""Talks to the engine as the page does."""

import json
from datetime import datetime

from minesweeper import Game, Search, parse_link
from minesweeper.page import Engine, import_all_places
from minesweeper.page.play.gestures import InputSettings
from minesweeper.records.saves import read_save, write_save
from minesweeper.records.training import STUDY_PREFIX
from minesweeper.records.tries import Try, stand_in
from minesweeper.support.messages import Message

import_all_places()


def english(said):
    values = {name: english(value) if isinstance(value, dict) else value for name, value in said["values"].items()}
    return str(Message(said["text"], values, said["plural"]))


# Where `Page.stored` has each list.
LISTS = {
    "results": "result",
    "games": "save",
    "training": "training",
    "imported_results": "imported_results",
    "imported_games": "imported_games",
}
BATCH = 120
SETTINGS = {"level": "expert", "kind": "marked", "grade": "normal", "custom": "20x12x40"}


def _later(records, index, time):
    """The records after this time, in the order of a database's index."""
    later = [each for each in records.values() if isinstance(each.get(index), int) and each[index] > time]
    return sorted(later, key=lambda each: (each[index], each["id"]))


class Page:
    """`forgetful` gives each operation a new engine, as if the worker kept dying."""

    def __init__(self, forgetful=False):
        self.engine, self.forgetful = Engine(), forgetful
        self.now, self.today, self.games = 5000, "2026-12-24", 0
        self.wall, self.region = 1_798_000_000_000, "GB"
        self.current = self.view = self.board = None
        self.stored = {kind: {} for kind in ("seen", "left", "daily", "puzzles", *LISTS.values())}  # for lookups
        self.stats = self.progress = None  # the stored stats, and the stored summary of the training
        self.damaged = []  # the records that were set aside
        self.lookups = []  # the kind of each so far
        self.settings = dict(SETTINGS)
        self.exchanges = []  # each request and its reply, as text
        self.attachments = {}  # by request, in hexadecimal

    def send(self, attachment=b"", **request):
        text = json.dumps(request | {"now": self.now, "wall": self.wall, "today": self.today, "region": self.region})
        self.exchanges.append((text, self.engine.handle(text, attachment)))
        if attachment:
            self.attachments[text] = attachment.hex()
        return json.loads(self.exchanges[-1][1])

    def reply(self, op, attachment=b"", **args):
        if self.forgetful:
            self.engine = Engine()
        reply = self.send(attachment, op=op, args=args)
        while "unfinished" in reply:
            lookup, write = map(reply["unfinished"].get, ("lookup", "write"))
            found = self.look_up(**lookup) if lookup else write and self.write_records(**write)
            reply = self.send(op="continue", job=reply["unfinished"]["job"], found=found)
        return reply

    def look_up(self, kind, key):
        self.lookups.append(kind)
        results, training, imported = self.stored["result"], self.stored["training"], self.stored["imported_results"]
        if kind == "stats":
            last = self.stats["last_ended"] if self.stats else 0
            return {"stored": self.stats, "since": _later(results, "ended", last), "count": len(results)}
        if kind == "since":
            return _later(results, "ended", int(key))[:BATCH]
        if kind == "progress":
            last = self.progress.get("last_at") if isinstance(self.progress, dict) else None
            since = _later(training, "at", last if isinstance(last, int) else 0)[:BATCH]
            since = [each for each in since if not each["id"].startswith(STUDY_PREFIX)]
            count = sum(not name.startswith(STUDY_PREFIX) for name in training)
            return {"stored": self.progress, "since": since, "count": count}
        if kind == "counts":
            studies = sum(name.startswith(STUDY_PREFIX) for name in training)
            return {"results": len(results), "imported": len(imported), "training": len(training), "studies": studies}
        if kind == "imported":
            found = imported.get(key or min(imported, default=""))
            return found and {"result": found, "save": self.stored["imported_games"].get(found["id"])}
        if kind == "local_time":  # The player lives an hour ahead of UTC.
            return int(datetime.fromisoformat(f"{key}+01:00").timestamp() * 1000)
        if kind == "puzzles":
            return [save for link, save in self.stored["puzzles"].items() if key in ("", link)]
        if kind == "solved":
            return any(name.startswith(key) for name in training)
        if kind in LISTS:
            records = self.stored[LISTS[kind]]
            ids = sorted(name for name in records if name > key)[:BATCH]
            return {"records": [records[name] for name in ids], "next": ids[-1] if len(ids) == BATCH else None}
        return self.stored["seen"] if kind == "all_seen" else self.stored[kind].get(key)

    def write_records(self, stats, progress, damaged, training, puzzle):
        self.stats, self.progress = stats or self.stats, progress or self.progress
        if damaged:
            self.damaged += [self.stored[LISTS.get(damaged[0], damaged[0])].pop(name) for name in damaged[1]]
        if training:
            self.store("training", [training[0]])
            for name in training[1]:
                del self.stored["training"][name]
        if puzzle and puzzle[1]:
            self.stored["puzzles"][puzzle[0]] = puzzle[1]
        elif puzzle:
            self.stored["puzzles"].pop(puzzle[0], None)

    def drop_summary_of(self, replaced):
        """A summary that counts a record is deleted when that record is replaced, as in web/js/storage/writes.js."""
        if self.progress and replaced["at"] <= self.progress["last_at"]:
            self.progress = None

    def store(self, name, records):
        """Add records to the results, games or training."""
        self.stored[LISTS[name]] |= {record["id"]: record for record in records}
        return self

    def ask(self, op, **args):
        reply = self.reply(op, **args)
        assert "refusal" not in reply, english(reply["refusal"]["message"])
        return reply["value"]

    def refusal(self, op, **args):
        """The error's class and its English."""
        refusal = self.reply(op, **args)["refusal"]
        return refusal["kinds"][0], english(refusal["message"])

    def stats_of(self, results):
        self.stats = None
        self.stored["result"].clear()
        return self.store("results", results).ask("stats")

    def take(self, update):
        self.current = {"save": update["save"], "origin": update["origin"], "visit": update["visit"]}
        self.view = update["view"]
        return update

    def change(self, op, **args):
        return self.take(self.ask(op, current=self.current, **args))

    def resume(self, save):
        return self.take(self.ask("resume", current=None, save=save, elapsed=0))

    def open(self, text=None, **wish):
        """Ask for a game as a player does."""
        wish |= {} if text is None else {"text": text}
        game_id = self.new_id()
        update = self.change("open_game", wish=wish, settings=self.settings, entropy=game_id, game_id=game_id)
        self.board = read_save(update["save"]).game.board
        return update

    def return_to(self, game, is_undo=False):
        return self.change("return_to", left_id=game, is_undo=is_undo, settings=self.settings, game_id=self.new_id())

    def new_id(self):
        self.games += 1
        return f"game-{self.games}"

    def deal(self, link="beginner/K3F9Q", waits=False, seen=None):
        """Begin on a board afresh, even if it is the current one."""
        recipe = parse_link(link)
        self.board = stand_in(recipe.size) if waits else Search(recipe).finish()
        return self.retry(write_save(Try("fresh", recipe, Game(self.board)), 0), seen=seen)

    def retry(self, save, rival=None, seen=True):
        self.stored["seen"][read_save(save).board_key] = seen
        return self.change("retry", save=save, rival=rival, settings=self.settings, game_id=self.new_id())

    def move(self, gesture, cell, wait=1000, phase="whole", at=None, trail=(), **input_settings):
        self.now += wait
        input_settings = dict.fromkeys(InputSettings.__annotations__, False) | input_settings
        return self.change(
            "move",
            gesture=gesture,
            phase=phase,
            cell=cell,
            at=at or self.now,
            input_settings=input_settings,
            trail=trail,
        )

    def import_replay(self, data, name="game.evf", modified=1_700_000_000_000):
        """Read a file and store its game, as the page does. It gives the game's id."""
        read = self.ask("read_replay_file", attachment=data, name=name, modified=modified)
        if read["game"]:
            self.store("imported_results", [read["game"]["result"]]).store("imported_games", [read["game"]["save"]])
        return read["id"]

    def pencil(self, cell, gesture="main", flag_mode=False):
        return self.change(
            "pencil_in_game", stroke={"press": {"gesture": gesture, "cell": cell, "flag_mode": flag_mode}}
        )

    def win(self):
        update = None
        for cell in (self.board.start, *sorted(set(range(len(self.board.numbers))) - self.board.mines)):
            if self.view["picture"][cell] in "S#":
                update = self.move("dig", cell)
        return update
