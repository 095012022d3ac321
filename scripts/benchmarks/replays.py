"""Reading replays beside ms-toollib, and importing many in the page. Name any files to have them read too."""

import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from time import perf_counter

import ms_toollib

from minesweeper import generate, parse_replay
from minesweeper.generator.seeds import seed_from
from tests.support.hosting import Host
from tests.support.replay_files import WRITERS, session

from .memory import MEMORY_COLUMNS, memory, watched_player
from .report import table, target
from .stage import stage

FEW, MANY = 50, 500
TURNS = 15
_KINDS = ("avf", "evf 3", "evf 4", "rmv 1", "rmv 2", "mvf 0.97")  # ms-toollib does not read RAWVF.
_STEPS = 12  # The pointer's points for each click. Real Expert replays have about as many.


def write(folder: Path, kind: str, number: int) -> Path:
    board = generate("expert", seed_from(f"replays {number}"))
    file = folder / f"{kind} {number}.{kind[:3]}"
    file.write_bytes(WRITERS[kind](board, session(board, number, sloppiness=0.05, steps=_STEPS)))
    return file


def ours(file: Path) -> list[float | None]:
    replay = parse_replay(file.read_bytes())
    counts = [replay.bbbv, replay.cleared, replay.left, replay.right, replay.chord, replay.openings, replay.islands]
    return [*counts, replay.ioe, replay.correctness, replay.throughput, replay.path]


def theirs(file: Path) -> list[float]:
    video = getattr(ms_toollib, f"{file.suffix[1:].title()}Video")(str(file))
    video.parse()
    video.analyse()
    video.current_time = 1e8
    counts = [video.bbbv, video.bbbv_solved, video.left, video.right, video.double, video.op, video.isl]
    return [*counts, video.ioe, video.corr, video.thrp, video.path]


def milliseconds(read: Callable[[Path], object], file: Path) -> float:
    began = perf_counter()
    read(file)
    return (perf_counter() - began) * 1000


def compare_readers(files: Sequence[Path]) -> None:
    rows = []
    for file in files:
        turns = [(milliseconds(ours, file), milliseconds(theirs, file)) for _ in range(TURNS)]
        our_time, their_time = map(min, zip(*turns, strict=True))
        rows.append((file.name, file.stat().st_size // 1000, our_time, their_time, our_time / their_time))
    table(["File", "kB", "Ours, ms", "ms-toollib, ms", "Ratio"], rows)
    target("Reading and the figures, over ms-toollib, at worst", max(row[-1] for row in rows), 10)


def compare_imports(files: Sequence[Path]) -> None:
    found = {}
    with stage() as (playwright, site), Host(site) as host:
        for count in (FEW, MANY):
            with watched_player(playwright, host) as player:
                player.follow("review")
                chooser = player.place.locator(".importer input")
                chooser.wait_for(state="attached")
                began = perf_counter()
                chooser.set_input_files(files[:count])
                player.place.get_by_text(f"Games added: {count}.").wait_for(timeout=0)
                found[count] = [perf_counter() - began, *memory(player)]
    table(["Expert replays", "Seconds", *MEMORY_COLUMNS], [[count, *row] for count, row in found.items()])
    seconds, scripts, python, _ = (many / few for many, few in zip(found[MANY], found[FEW], strict=True))
    target("Time, many over few", seconds, MANY / FEW)
    target("Memory, many over few", max(scripts, python), 1.25)


def main(names: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        compare_readers([*(write(Path(folder), kind, 0) for kind in _KINDS), *map(Path, names)])
        compare_imports([write(Path(folder), _KINDS[number % len(_KINDS)], number) for number in range(MANY)])


if __name__ == "__main__":
    main(sys.argv[1:])
