"""A browser without the browser: the engine, over dictionaries that are written as web/js/storage writes its stores."""

import json

from minesweeper.records.history import History
from minesweeper.records.saves import read_save
from tests.support.backups import read_backup
from tests.support.protocol import Page


def joined(known, game):
    return game if known in (None, game) else True


class ModelBrowser(Page):
    """`wall` is a clock that all browsers share. Ids begin with the `name`."""

    def __init__(self, name, wall):
        super().__init__()
        self.name, self.clock = name, wall
        self.results, self.saves, self.seen = (self.stored[kind] for kind in ("result", "save", "seen"))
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
            known = None if sighting["is_first"] else self.seen.get(sighting["board"])
            self.seen[sighting["board"]] = joined(known, game)

    def history(self):
        """In the order of play, each as it counts."""
        history = History()
        assert history.add([dict(each) for each in self.results.values()]) == []
        history.close()
        return history.results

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
        left = {each["board"] for each in self.results.values() if each["outcome"] == "left"}
        seen_in = {
            board: "" if game is True else game
            for board, game in self.seen.items()
            if (board in left if game is True else game not in self.results)
        }
        lists = {"results": [*self.results.values()], "games": [*self.saves.values()], "seen": [*self.seen]}
        current = self.timed_save() if self.view["state"] == "playing" else None
        return json.dumps({"app": "minesweeper", "format": 1, "current": current, "seen_in": seen_in} | lists)

    def restore(self, text):
        backup = read_backup(text)
        seen = {board: game or True for board, game in backup["seen"].items()}
        saves = {save["id"]: save for save in backup["games"]}
        for result in backup["results"]:
            ends = [(result, saves[result["id"]])]
            if result["id"] in self.results:
                [clash] = self.ask("clashes", pairs=[[self.results[result["id"]], result]])
                ours = self.results.pop(result["id"]), self.saves.pop(result["id"])
                ends.insert(clash["theirs_stands"], ours)
                other = ends.pop()
                if clash["other"]:
                    ends.append([record | clash["other"] for record in other])
                    seen[result["board"]] = True
            for kept, save in ends:
                self.results[kept["id"]], self.saves[kept["id"]] = kept, save
        self.seen |= {board: joined(self.seen.get(board), game) for board, game in seen.items()}
        theirs = backup["current"] or {"save": None, "board": None}
        ids = {self.view["id"], theirs["save"] and theirs["save"]["id"]} & self.results.keys()
        self.change(
            "import_game",
            save=theirs["save"],
            seen_here=self.seen.get(theirs["board"]),
            seen_there=seen.get(self.view["board"]),
            stored={game: {"result": self.results[game], "save": self.saves[game]} for game in ids},
            game_id=self.new_id(),
        )
