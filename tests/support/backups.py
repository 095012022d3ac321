"""Reads a backup's text as the page does."""

import json

from minesweeper.records.backup import read_part


def parts(text, size=500_000):
    bookmark = None
    for start in range(0, len(text) + 1, size):
        part = read_part(bookmark, text[start : start + size], start + size > len(text))
        bookmark = json.loads(json.dumps(part["bookmark"]))
        yield part


def read_backup(text, size=500_000):
    whole = {"results": [], "games": [], "left": {}}
    seen, games = [], {}
    for part in parts(text, size):
        for name in ("results", "games"):
            whole[name] += (record for listed in part[name] for record in json.loads(listed))
        whole["left"] |= part["left"]
        seen += part["seen"]
        for board, game in part["tries"]:
            games[board] = game if games.get(board, game) == game else None
    return whole | part["head"] | {"seen": dict.fromkeys(seen) | games}
