"""Feeds damaged replays to the readers, under a cap on memory and time: python -m tests.support.fuzz RUNS [FILE...]

Each must give a replay that can be stored and reported on, or else a `ReplayError`. Files add to the samples.
"""

import random
import resource
import signal
import sys
from collections import Counter
from pathlib import Path

from minesweeper import ReplayError, generate, parse_replay
from tests.support.protocol import Page
from tests.support.replay_files import WRITERS, session

MEMORY = 600 * 2**20  # bytes, for the whole process
SECONDS = 10  # of the processor's time, for one file
EDGES = [0, 1, 2, 5, 28, 100, 101, 127, 128, 254, 255]


def damaged(data, others, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 1, 2, 5, 30])):
        # Most of a file is events, so its header gets half of the damage.
        at = rng.randrange(min(len(data), 200) if rng.random() < 0.5 else len(data)) if data else 0
        length = rng.choice([1, 2, 3, 8, 50, 1000])
        match rng.randrange(8):
            case 0 | 1:
                data[at : at + 1] = [rng.randrange(256)]
            case 2 | 3:
                data[at : at + length % 3] = [rng.choice(EDGES)] * (length % 3)
            case 4:
                del data[at : rng.choice([at + length, len(data)])]
            case 5:
                data[at:at] = data[at : at + length] * rng.choice([1, 2, 500])
            case 6:
                data[at:at] = rng.choice([b"9" * length, b"-", b"\n", b" " * length, b".", b"\0" * length])
            case 7:
                data[at:] = rng.choice(others)[rng.randrange(300) :]
    return bytes(data)


def outcome_of(data, with_report):
    try:
        outcome = parse_replay(data).outcome
    except ReplayError:
        return "refused"
    if with_report:
        page = Page()
        game = page.ask("open_review", text=page.import_replay(data), finished=None)
        for op in ("replay", "report"):
            page.ask(op, save=game["save"], imported=game["imported"])
        page.ask("imported_stats", text="", player=None, page=0)
    return outcome


def main(runs, *files):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, lambda *_: sys.exit(f"Run {run} took over {SECONDS} s."))
    boards = [generate("8x8x10", seed, classic=True) for seed in ("AAAAA", "K3F9Q")]
    samples = [write(board, session(board, 1, steps=2)) for board in boards for write in WRITERS.values()]
    samples += [Path(name).read_bytes() for name in files]
    outcomes = Counter()
    for run in range(int(runs)):
        rng = random.Random(run)
        signal.setitimer(signal.ITIMER_PROF, SECONDS)
        try:
            outcomes[outcome_of(damaged(rng.choice(samples), samples, rng), with_report=run % 10 == 0)] += 1
        except Exception as error:
            error.add_note(f"That was run {run}.")
            raise
    print(dict(outcomes))


if __name__ == "__main__":
    main(*sys.argv[1:])
