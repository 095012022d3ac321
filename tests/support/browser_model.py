"""A browser without the browser: the engine, over dictionaries that are written as web/js/storage writes its stores."""

from minesweeper.records.results import read_result
from minesweeper.records.saves import read_save
from minesweeper.records.stats import Stats
from tests.support.backups import Stores
from tests.support.protocol import Page


def as_counted(stored):
    """Results in their order of play, each as it counts."""
    results = [read_result(dict(each)) for each in stored]
    Stats.of(results)
    return results


class ModelBrowser(Page):
    """`wall` is a clock that all browsers share. Ids begin with the `name`."""

    def __init__(self, name, wall):
        super().__init__()
        self.name, self.clock = name, wall
        self.stores = Stores()
        self.results, self.saves, self.seen = self.stores.results, self.stores.games, self.stores.seen
        self.stored |= {"result": self.results, "save": self.saves, "seen": self.seen}
        self.deal_link("beginner/ZZZZZ")

    def new_id(self):
        return self.name + super().new_id()

    def change(self, op, **args):
        self.wall = next(self.clock)
        update = super().change(op, **args)
        ended, view = update.get("ended"), update["view"]
        if update.get("reopened"):
            self.withdraw(view["id"])
        if ended:
            self.write(ended)
        if "watched" in update:
            self.seen[update["watched"]] = True
        self.settings |= update.get("settings", {})
        return update

    def withdraw(self, game):
        assert self.results.pop(game, {"outcome": "left"})["outcome"] == "left", "an end would be lost"
        self.saves.pop(game, None)

    def write(self, ended):
        game, sighting = ended["save"]["id"], ended["sighting"]
        assert self.results.get(game, {"practice": True})["practice"] or not ended["result"]["practice"]
        self.withdraw(game)
        self.stored["left"] |= dict.fromkeys(ended["left"], game)
        self.results[game], self.saves[game] = ended["result"], ended["save"]
        if sighting:
            self.seen[sighting["board"]] = game if sighting["is_first"] else True

    def history(self):
        return as_counted(self.results.values())

    def deal_link(self, link):
        self.open(link)

    def click(self, what):
        """The start, and after that a `flag`, a `mine` or `all` that is safe."""
        self.board = read_save(self.current["save"]).game.board
        unflagged = [cell for cell in sorted(self.board.mines) if self.view["picture"][cell] == "#"]
        if self.view["state"] == "ready":
            self.move("open", self.board.start)
        elif self.view["state"] == "playing" and what == "all":
            self.win()
        elif self.view["state"] == "playing" and len(unflagged) > (what == "flag"):
            self.move("flag" if what == "flag" else "open", unflagged[0])

    def undo(self):
        undo = self.current["visit"]["undo"]
        # An import may have brought its end meanwhile.
        if undo and self.results.get(undo["id"], {}).get("outcome") == "left":
            self.return_to(undo["id"], is_undo=True)

    def watch(self, board):
        self.change("mark_seen", board=board, game_id=self.new_id())

    def reload(self):
        self.resume(self.timed_save())

    def timed_save(self):
        is_playing = self.view["state"] == "playing"
        return self.current["save"] | ({"elapsed": self.now - self.current["origin"]} if is_playing else {})

    def backup(self):
        current = self.timed_save() if self.view["state"] == "playing" else None
        results = [*self.results.values()]
        head = self.ask("plan_backup", settings={}, current=current)["head"]
        return head | {"results": results, "games": [*self.saves.values()]}

    def restore(self, backup):
        plan = self.stores.merge(backup)
        save = plan["current"] and plan["current"]["save"]
        seen_there = plan["seen_there"].get(self.view["board"])
        self.change("import_game", save=save, seen_there=seen_there, game_id=self.new_id())
