"""Writes replays in other programs' formats, from the formats' facts. It shares no code with the readers.

An event is `(name, time, x, y)`, with RAWVF's names, and on cells of 16 pixels unless a writer is given another `side`.
"""

import random
from math import cos, sin, sqrt
from struct import pack

from minesweeper import Action, Game, Move

CODES = {
    name: code for code, name in enumerate(["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"], 1)
}
_CLICKS = {"o": ("lc", "lr"), "f": ("rc", "rr"), "c": ("lc", "rc", "rr", "lr")}
_LEVELS = {(8, 8, 10): 3, (16, 16, 40): 4, (30, 16, 99): 5}


def middle(cell, board, side=16):
    return cell % board.width * side + side // 2, cell // board.width * side + side // 2


def clicks(board, text, side=16):
    """Events for moves like `o5@0 f0@300 c1@450`. A button may be named in place of a move, as in `lc:5@0`."""
    events = []
    for move in text.split():
        what, _, time = move.partition("@")
        name, cell = what.split(":") if ":" in what else (what[0], what[1:])
        place = (board.width * side, board.height * side) if cell == "off" else middle(int(cell), board, side)
        events += [(each, int(time or 0), *place) for each in ((name,) if ":" in what else _CLICKS[name])]
    return events


def session(board, seed, sloppiness=0.15, side=16, steps=4):
    """A player who knows the board, and so mostly wins, but flags wrongly, wastes clicks and slides between buttons."""
    rng, cells = random.Random(seed), range(board.width * board.height)
    game, time, place = Game(board), 0, middle(board.start, board, side)
    events = [("lc", 0, *place), ("lr", 0, *place)]
    game.play(Move(Action.OPEN, board.start))

    def do(cell, *names):
        nonlocal time, place
        goal = [pixels + rng.randrange(-side // 2 + 1, side // 2) for pixels in middle(cell, board, side)]
        for left in range(steps, 0, -1):
            time += 10 * rng.randint(1, 3) + 900 * (rng.random() < 0.004)
            place = tuple(now + (then - now) // left for now, then in zip(place, goal, strict=True))
            events.append(("mv", time, *place))
        for name in names:
            time += 10
            events.append((name, time, *place))

    def chord(cell):
        do(
            cell,
            *rng.choice([("lc", "rc", "rr", "lr"), ("rc", "lc", "lr", "rr"), ("lc", "rc", "lr", "rr"), ("mc", "mr")]),
        )
        game.play(Move(Action.CHORD, cell))

    while not game.over:
        covered = [cell for cell in cells if cell not in game.opened]
        edge = [cell for cell in covered if not game.opened.isdisjoint(board.neighbours[cell])]
        cell = rng.choice([each for each in edge if each not in game.flags & board.mines] or covered)
        number = rng.choice([near for near in board.neighbours[cell] if near in game.opened] or sorted(game.opened))
        if rng.random() < sloppiness:
            chord(number) if rng.random() < 0.5 else do(number, *rng.choice([("lc", "lr"), ("rc", "rr")]))
        # A flag on a zero is left out, as programs differ on what becomes of its opening.
        elif cell in game.flags | board.mines or (rng.random() < sloppiness / 5 and board.numbers[cell]):
            slides = rng.random() < 0.4 and cell not in game.flags
            do(cell, *(("rc",) if slides else ("rc", "rr")))
            game.play(Move(Action.FLAG, cell))
            if slides:
                do(number, "lc", "lr", "rr")
                game.play(Move(Action.CHORD, number))
        else:
            do(cell, "lc", "lr")
            game.play(Move(Action.OPEN, cell))
    # A recording stops as its game ends, which a chord does at its first release.
    return events[:-1] if {events[-1][0], events[-2][0]} == {"lr", "rr"} else events


def _places(board, first, is_row_first=False):
    places = [(mine % board.width + first, mine // board.width + first) for mine in sorted(board.mines)]
    return b"".join(bytes(place[::-1] if is_row_first else place) for place in places)


def avf(board, events, *, player=b"Ada", marks=False, score=None, comma=False, lucky=False):
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
    size = board.width, board.height, len(board.mines)
    level = _LEVELS.get(size, 6)
    head = (b"\0\x0a\x01\0\0" if lucky else b"4\x01\x05\x10\x17") + bytes([level])
    head += pack(">BBH", size[0] - 1, size[1] - 1, size[2]) * (level == 6) + _places(board, 1, is_row_first=True)
    seconds = f"{(events[-1][1] if score is None else score) / 1000 + 1:.2f}".replace(".", "," if comma else ".")
    custom = "W{}H{}M{}|".format(*size) * (level == 6)
    text = f"[{level - 3}|{custom}2.3.2021.17:33:58:9980|2.17:34:08:1185|B{board.bbbv}T{seconds}]".encode()
    body = b""
    for name, time, x, y in events:
        whole = time // 1000 + 1
        body += bytes(
            [codes[name], x >> 8 & 255, whole & 255, x & 255, time % 1000 // 10, y >> 8 & 255, whole >> 8, y & 255]
        )
    footer = (
        b"cs="
        + bytes(range(1, 17))
        + b"\rRealTime: 1.00\rSkin: 3.1\r"
        + player
        + b"\rMinesweeper Arbiter 0.52.3. Copyright"
    )
    filler = b"\x05" * 20 + b"[" + bytes([17 if marks else 127, len(text)])
    return head + filler + text + b"\x0b\x03\x08\x03" + body + b"\x01" + bytes(7) + footer


def evf(board, events, version=4, *, player="Ada", side=16, mode=0, won=False, score=None, more=b""):
    """`more` holds other events of version 4, which go after the first."""
    bits = "".join("01"[cell in board.mines] for cell in range(board.width * board.height))
    mines = bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    head = bytes([version, 0x80 * won]) + bytes(version >= 3)
    head += pack(">BBHBHH", board.height, board.width, len(board.mines), side, mode, board.bbbv)
    score, began = events[-1][1] if score is None else score, 1_614_702_838_000_000
    if version < 4:
        names = ["元3.1.9", player, "", "", str(began), str(began), "XX", *["0" * 32] * (version >= 2)]
        body = b"".join(pack(">IHH", CODES[name] << 24 | time, x, y) for name, time, x, y in events)
        ending = b"\xff" if version % 2 else bytes(33)
        return head + score.to_bytes(3) + "".join(f"{name}\0" for name in names).encode() + mines + body + ending
    head += pack(">I2sQQ", score, b"XX", began, began) + f"元3.2.1\0{player}\0\0\0".encode() + b"\0\x02id" + mines
    parts, before = [], (0, 0, 0)
    for name, time, x, y in events:
        wait = time - before[0]
        pauses = b"\xff\xff\xff" * (wait // 65535) + pack(">BH", 255, wait % 65535) if wait > 255 else b""
        parts.append(pauses + pack(">BBhh", CODES[name], 0 if pauses else wait, x - before[1], y - before[2]))
        before = time, x, y
    return head + b"\0\x01luck\0" + parts[0] + more + b"".join(parts[1:]) + b"\0\0\x02cs"


def rmv(board, events, version=2, *, player="Ada", side=16, mode=0, marks=False, flags=(), end=17):
    """The first event, a press, is left out."""
    left, top = (12, 56) if version == 1 else (0, 0)
    body, before = b"", None
    for name, time, x, y in events[1:]:
        change = before and (time - before[0], x - before[1], y - before[2])
        if version == 2 and name == "mv" and change and change[0] < 256 and all(-8 <= each < 8 for each in change[1:]):
            body += bytes([28, change[0], (change[1] & 15) << 4 | change[2] & 15])
        else:
            body += pack(">BIhh", CODES[name], time << 8, x + left, y + top) + b"\x09\0\0" * (name == "lc")
        before = time, x, y
    body += bytes([end]) + events[-1][1].to_bytes(3)
    names = b"\0\x02" + bytes([len(player.encode())]) + player.encode() + b"\x04nick"
    layout = pack(">IBBH", 1_614_702_838, board.width, board.height, len(board.mines)) + _places(board, 0)
    early = pack(">H", len(flags)) + b"".join(bytes([flag % board.width, flag // board.width]) for flag in flags)
    options = bytes([marks, 0, mode, 3]) + (b"\x01" if version == 1 else pack("<HB", board.bbbv, side))
    parts = [b"Vienna Minesweeper - Release 5.0.0", names, layout, early if flags else b"", options]
    parts = [b"\nLEVEL:Custom#\n", *parts] if version == 1 else [*parts, b"\0\x01\x01k\x01v"]
    head = b"*rmv" + pack(">H", version) + b"\x01\x05" * (version == 2) + bytes(4)
    return head + pack(">6HIH", *map(len, parts), len(body), 2) + b"".join(parts) + body + b"cs"


def _states(events):
    """Which buttons are down after each event: right, middle and left, from the lowest bit."""
    held = 0
    for name, time, x, y in events:
        bit = {"r": 1, "m": 2, "l": 4}[name[0]] * (name != "mv")
        held = held | bit if name[1] == "c" else held & ~bit
        yield held, time, x, y


def mvf(board, events, year=5, *, player=b"Ada", mode=1, marks=False, key=4711):
    """The year 5 is version 0.97, and 6 and 7 are the versions 2006 and 2007."""
    one, two = sqrt(key), sqrt(key + 1000)
    three, four = sqrt(one + 1000), sqrt(two + 1000)
    waves = [cos(three + 1000), sin(sqrt(two)), cos(three), sin(sqrt(one) + 1000), cos(four), sin(four)]
    digits = "".join(f"{round(abs(wave * 10**8)):08}" for wave in waves[: 5 if year == 5 else 6])
    places = [at for digit in "0123456789" for at in range(len(digits)) if digits[at] == digit]
    body = b""
    for held, time, x, y in _states(events):
        plain = held | y << 3 | x << 12 | time % 1000 // 10 << 21 | time // 1000 << 28
        plain = plain if year == 5 else held | y + 32 << 3 | x + 32 << 14 | time << 25
        body += sum(1 << at for bit, at in enumerate(places) if plain >> bit & 1).to_bytes(len(places) // 8, "little")
    head = f"\x11Minesweeper Clone\x092004-200{year}".encode().ljust(74 if year == 5 else 71)
    head += pack(">BBHBBBBB", 3, 2, 2021, 17, 33, 58, 4, mode)
    head += pack(">HBH8x", events[-1][1] // 1000, events[-1][1] % 1000 // 10, board.bbbv) if year == 5 else bytes(3)
    head += pack(">BBBH", marks, board.width, board.height, len(board.mines)) + _places(board, 1)
    return head + bytes([len(player)]) + player + pack(">H", key) + len(events).to_bytes(3) + body


def old_mvf(board, events, *, player=b"Ada"):
    """Version 0.96, which has only the three levels, and leaves out the last release."""
    body = b"".join(
        pack(">BBBHHx", time // 1000, time % 1000 // 10, held >> 2 | held & 2 | (held & 1) << 2, x, y)
        for held, time, x, y in _states(events[:-1])
    )
    head = pack(">BBH", board.width, board.height, len(board.mines)) + _places(board, 0) + bytes(2)
    score = pack(">HB", events[-1][1] // 1000, events[-1][1] % 1000 // 10)
    return head + body + score + player.ljust(100) + b"\0" + b"x" * 20 + b"\0"


def rawvf(board, events, *, has_cells=True, heading="Events:\n", **fields):
    size = {"Width": board.width, "Height": board.height, "Mines": len(board.mines)}
    fields = {"RawVF_Version": "Rev6", "Program": "Sweeper", "Version": "1.0", "Player": "Ada", **size, **fields}
    rows = ["".join("*" if symbol == "*" else "0" for symbol in row) for row in board.rows()]
    lines = [
        f"{time / 1000:.3f} {name} {f'{x // 16 + 1} {y // 16 + 1} ' * has_cells}({x} {y})"
        for name, time, x, y in events
    ]
    head = [*(f"{name}: {value}" for name, value in fields.items()), "Board:", *rows]
    return ("\n".join(head) + "\n" + heading + "\n".join(lines) + "\n").encode()


WRITERS = {
    "avf": avf,
    **{f"evf {version}": lambda *both, version=version: evf(*both, version) for version in range(5)},
    "rmv 1": lambda *both: rmv(*both, 1),
    "rmv 2": rmv,
    "mvf 0.97": mvf,
    "mvf 2007": lambda *both: mvf(*both, 7),
    "mvf 0.96": old_mvf,
    "rawvf": rawvf,
}
