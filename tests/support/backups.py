"""Makes a long backup, and imports a backup as the page does."""

from tests.support.games import fixture, result
from tests.support.protocol import Page

BACKUP = fixture("backup_v1.json")
EMPTY = {"app": "minesweeper", "format": 1, "results": [], "games": [], "seen": [], "current": None}
LISTS = ("results", "games", "training", "imported_results", "imported_games")
MANY = 3050  # This is more than one piece of the file, and more than one batch of results.
FUTURE = 4_000_000_000_000


def long_backup(**changes):
    results = [result(-n, "lost", id=f"old-{n}", board=f"beginner/{n:05}") for n in range(MANY - 4)]
    results[7] |= {"ended": FUTURE, "note": "💣"}
    games = [BACKUP["games"][0] | {"id": each["id"]} for each in results]
    whole = {"results": BACKUP["results"] + results, "games": BACKUP["games"] + games, "current": None}
    return BACKUP | whole | changes


class Stores:
    """A browser's stores, as dictionaries."""

    def __init__(self):
        self.results, self.games, self.training, self.seen, self.slots = {}, {}, {}, {}, {}
        self.imported_results, self.imported_games = {}, {}

    def merge(self, backup):
        """Check a backup, write what the engine plans, and return the plan with the backup's game in progress."""
        page, lists = Page(), {name: backup[name] for name in LISTS if isinstance(backup.get(name), list)}
        contents = page.ask("check_backup", head=backup | {name: [] for name in lists})
        contents |= {name: page.ask("check_records", name=name, records=lists[name], start=0) for name in lists}
        here = vars(self) | {name: [*vars(self)[name]] for name in LISTS}
        here["training"] = {name: record["at"] for name, record in self.training.items()}
        pairs = [[self.results[each["id"]], each] for each in backup["results"] if each["id"] in self.results]
        plan = page.ask("plan_import", here=here, backup=contents, pairs=pairs)
        for name in LISTS:
            store, changes = vars(self)[name], plan[name]
            store |= {fields["id"]: store[old_id] | fields for old_id, fields in changes["copy"].items()}
            for old_id in changes["remove"]:
                del store[old_id]
            added = (backup[name][index] | (fields or {}) for index, fields in changes["add"])
            store |= {record["id"]: record for record in added}
        self.seen |= plan["seen"]
        self.slots |= plan["slots"]
        return plan | {"current": contents["current"]}


def merged(*contents):
    """The stores of a new browser after it has imported backups with these contents."""
    stores = Stores()
    for content in contents:
        stores.merge(EMPTY | content)
    return stores
