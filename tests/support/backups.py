"""Makes a long backup, and reads a backup's text as the page does."""

import json

from minesweeper.records.backup import read_part
from tests.support.games import fixture, result

BACKUP = fixture("backup_v1.json")
MANY = 3050  # More than one piece of the file, and than one batch of results.
FUTURE = 4_000_000_000_000


def long_backup(**changes):
    results = [result(-n, "lost", id=f"old-{n}", board=f"beginner/{n:05}") for n in range(MANY - 4)]
    results[7] |= {"ended": FUTURE, "note": "💣"}  # One character to Python, and two to JavaScript.
    games = [BACKUP["games"][0] | {"id": each["id"]} for each in results]
    whole = {"results": BACKUP["results"] + results, "games": BACKUP["games"] + games, "current": None}
    return BACKUP | whole | changes


def parts(text, size=500_000):
    bookmark = None
    for start in range(0, len(text) + 1, size):
        piece = text[start : start + size]
        read = (bookmark["place"]["rest"] if bookmark else "") + piece
        part = read_part(bookmark, piece, start + size > len(text))
        bookmark = json.loads(json.dumps(part["bookmark"]))
        yield part | {
            name: [f"[{read[slice(*span)]}]" for span in part[name]] for name in ("results", "games", "training")
        }


def read_backup(text, size=500_000):
    whole = {"results": [], "games": [], "training": [], "left": {}}
    seen, games = [], {}
    for part in parts(text, size):
        for name in ("results", "games", "training"):
            whole[name] += (record for listed in part[name] for record in json.loads(listed))
        whole["left"] |= part["left"]
        seen += part["seen"]
        for board, game in part["tries"]:
            games[board] = game if games.get(board, game) == game else None
    current = part["head"]["current"]
    if current and current["board"] in seen:
        games.setdefault(current["board"], current["save"]["id"])
    return whole | part["head"] | {"seen": dict.fromkeys(seen) | games}
