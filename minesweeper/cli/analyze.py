"""`minesweeper analyze` prints a position's certain cells, with their reasons, and its odds."""

import json
from argparse import Namespace
from collections.abc import Sequence

from ..coach.explanation import Explanation, Mark, Step, marked
from ..coach.findings import Findings, analyze, flags_job
from ..coach.gaps import seen_findings, unsure_job
from ..coach.guessing import advice
from ..core.drawing import rows_of
from ..core.grid import Cell
from ..formats.binary import is_picture
from ..formats.position_links import position_link
from ..formats.reader import parse_position
from ..screenshots.library import read_picture
from ..screenshots.reading import Reading
from ..solver.guesses import Guesses, is_stuck
from ..support.errors import ImpossibleError
from ..support.jobs import finish
from ..support.messages import Message
from .files import read_file
from .screenshot import in_picture, warnings


def run(arguments: Namespace) -> None:
    data = read_file(arguments.file)
    if is_picture(data):
        _run_on_picture(read_picture(data, arguments.mines, is_whole=arguments.whole), arguments.json)
        return
    found = analyze(parse_position(data, arguments.mines))
    steps, flags = _arguments(found)
    if arguments.json:
        print(json.dumps(_report(found, steps, flags, range(len(found.position.numbers)), found.position.width)))
    else:
        _print(found, str(found), steps, flags + _advice(found))


def _run_on_picture(reading: Reading, is_json: bool) -> None:
    places, width, gaps = reading.frame.places, reading.frame.width, reading.gaps
    try:
        found = seen_findings(analyze(reading.position), gaps)
    except ImpossibleError as error:
        raise ImpossibleError(f"{error} The picture was read as {'/'.join(reading.seen)}.") from None
    steps, flags = (in_picture(each, reading) for each in _arguments(found))
    unsure = finish(unsure_job(found, gaps, reading.mines_from is not None)).cells
    if is_json:
        more = {
            "link": position_link(reading.position, gaps),
            "seen": reading.seen,
            "doubtful": [_place(cell, width) for cell in sorted(reading.doubtful)],
            "unsure": [_place(cell, width) for cell, at in enumerate(places) if at in unsure],
            "cut": reading.cut,
            "mines_from": reading.mines_from,
        }
        print(json.dumps(_report(found, steps, flags, places, width) | more))
        return
    for warning in warnings(reading, unsure):
        print(warning)
    _print(
        found,
        found.part_as_text(places, width),
        steps,
        flags + in_picture(_advice(found), reading),
        is_cut_off=bool(reading.cut),
    )


def _arguments(found: Findings) -> tuple[Explanation, Explanation]:
    """Return the steps that prove the certain cells, and one on what is wrong with the flags, if anything is."""
    flags = finish(flags_job(found))
    return found.why(*found.safe, *found.mines), [flags] if flags else []


def _guesses(found: Findings) -> Guesses | None:
    return Guesses(found.position, found.odds) if found.odds and is_stuck(found.odds) else None


def _advice(found: Findings) -> Explanation:
    if not (guesses := _guesses(found)):
        return []
    step = finish(advice(guesses, finish(guesses.best())))
    named = {
        Mark.UNAVOIDABLE: Message("A guess is unavoidable in <unavoidable>these cells</unavoidable>.", {}),
        Mark.DEAD: Message("<dead>These cells</dead> are dead: their numbers would be no news.", {}),
    }
    more = (
        marked(text, found.position.width, {mark: step.marks[mark]})
        for mark, text in named.items()
        if mark in step.marks.keys() - step.places.keys()
    )
    return [Step(Message("No cell is safe, so a guess is forced.", {})), step, *more]


def _print(found: Findings, board: str, steps: Explanation, notes: Explanation, *, is_cut_off: bool = False) -> None:
    print(board)
    for number, step in enumerate(steps, 1):
        print(f"{number:3}. {step}")
    for step in notes:
        print(step)
    if not found.is_complete:
        print("There are too many layouts to work out exact odds, or to be sure that no other cell is certain.")
    elif not found.odds and not is_cut_off:
        print("The mine count is unknown. Give it with --mines to get odds.")


def _report(
    found: Findings, steps: Explanation, flags: Explanation, shown: Sequence[Cell], width: int
) -> dict[str, object]:
    """`shown` lists the cells of the position to report, as rows of this width."""
    position, odds = found.position, found.odds
    texts = list(map(str, steps))
    reasons = {
        cell: text
        for step, text in zip(steps, texts, strict=True)
        for mark in (Mark.SAFE, Mark.MINE)
        for cell in step.marks.get(mark, ())
    }

    def listed(cells: frozenset[Cell]) -> list[dict[str, object]]:
        return [_place(at, width) | {"reason": reasons[cell]} for at, cell in enumerate(shown) if cell in cells]

    symbols = "".join(position.rows())
    chances = [odds.chance(cell) if odds and cell in odds.mined else None for cell in shown]
    return {
        "width": width,
        "height": len(shown) // width,
        "mines": position.mine_count,
        "rows": rows_of("".join(symbols[cell] for cell in shown), width),
        "link": position_link(position),
        "complete": found.is_complete,
        "safe_cells": listed(found.safe),
        "mine_cells": listed(found.mines),
        "wrong_flags": listed(found.wrong_flags),
        "steps": texts,
        "chances": rows_of(chances, width) if odds else None,
        "flag_problem": str(flags[0]) if flags else None,
        **_guesses_report(found, width),
    }


def _guesses_report(found: Findings, width: int) -> dict[str, object]:
    """A position with odds is never cut off, so its cells are the ones that are shown."""
    if not (guesses := _guesses(found)):
        return {"best_guess": None, "dead_cells": [], "unavoidable": []}
    guess = finish(guesses.guess())
    return {
        "best_guess": _place(guess.cell, width) | {"safety": guess.safety, "win_chance": guess.win_chance},
        "dead_cells": [_place(cell, width) for cell in finish(guesses.dead())],
        "unavoidable": [[_place(cell, width) for cell in group] for group in finish(guesses.unavoidable())],
    }


def _place(cell: Cell, width: int) -> dict[str, object]:
    return {"row": cell // width + 1, "column": cell % width + 1}
