"""`minesweeper analyze` prints a position's certain cells, with their reasons, and its odds."""

import json
from argparse import Namespace
from collections.abc import Iterable

from ..coach.explanation import Explanation, Mark
from ..coach.findings import Findings, analyze, flags_job
from ..core.drawing import rows_of
from ..core.grid import Cell
from ..formats.position_links import position_link
from ..formats.reader import parse_position
from ..support.jobs import finish
from .files import read_file


def run(arguments: Namespace) -> None:
    found = analyze(parse_position(read_file(arguments.file), arguments.mines))
    steps = found.why(*found.safe, *found.mines)
    flags = finish(flags_job(found))
    if arguments.json:
        print(json.dumps(_report(found, steps) | {"flag_problem": flags and str(flags)}))
        return
    print(found)
    for number, step in enumerate(steps, 1):
        print(f"{number:3}. {step}")
    if flags:
        print(flags)
    if not found.is_complete:
        print("There are too many layouts to work out exact odds, or to be sure that no other cell is certain.")
    elif not found.odds:
        print("The mine count is unknown. Give it with --mines to get odds.")
    elif not found.safe and len(found.mines) < len(found.odds.mined):
        print("No cell is safe, so a guess is forced.")


def _report(found: Findings, steps: Explanation) -> dict[str, object]:
    position, odds = found.position, found.odds
    texts = list(map(str, steps))
    reasons = {
        cell: text
        for step, text in zip(steps, texts, strict=True)
        for mark in (Mark.SAFE, Mark.MINE)
        for cell in step.marks.get(mark, ())
    }

    def listed(cells: Iterable[Cell]) -> list[dict[str, object]]:
        return [
            {"row": cell // position.width + 1, "column": cell % position.width + 1, "reason": reasons[cell]}
            for cell in sorted(cells)
        ]

    chances = [odds.chance(cell) if odds and cell in odds.mined else None for cell in range(len(position.numbers))]
    return {
        "width": position.width,
        "height": position.height,
        "mines": position.mine_count,
        "rows": position.rows(),
        "link": position_link(position),
        "complete": found.is_complete,
        "safe_cells": listed(found.safe),
        "mine_cells": listed(found.mines),
        "wrong_flags": listed(found.wrong_flags),
        "steps": texts,
        "chances": rows_of(chances, position.width) if odds else None,
    }
