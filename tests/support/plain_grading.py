"""Grading straight from its definition, with sets. It shares no code with the engine."""

from itertools import combinations, product


def around(cell, width, height):
    row, column = divmod(cell, width)
    spots = product(range(max(row - 1, 0), min(row + 2, height)), range(max(column - 1, 0), min(column + 2, width)))
    return {down * width + across for down, across in spots} - {cell}


class PlainPlayer:
    """Reads the mines only to open a cell."""

    def __init__(self, board, opened=None):
        self.board = board
        self.near = [around(cell, board.width, board.height) for cell in range(board.width * board.height)]
        self.undecided, self.flags, self.numbers = set(range(len(self.near))), set(), {}
        self.take(dict.fromkeys(opened or [board.start], False))

    def take(self, proved):
        for cell, is_mine in proved.items():
            assert is_mine == (cell in self.board.mines)
            self.undecided.remove(cell)
            if is_mine:
                self.flags.add(cell)
            else:
                self.numbers[cell] = len(self.near[cell] & self.board.mines)
        return bool(proved)

    @property
    def cleared(self):
        return len(self.numbers) + len(self.board.mines) == len(self.near)

    def clues(self):
        touching = [(cell, self.near[cell] & self.undecided) for cell in self.numbers]
        return [(cells, self.numbers[cell] - len(self.near[cell] & self.flags)) for cell, cells in touching if cells]

    def simple(self):
        total = self.undecided, len(self.board.mines) - len(self.flags)
        settled = [(cells, lacks) for cells, lacks in (*self.clues(), total) if lacks in (0, len(cells))]
        return {cell: lacks > 0 for cells, lacks in settled for cell in cells}

    def sums(self, sizes):
        """What any signed sum of so many touching numbers proves."""
        clues = self.clues()
        touches = [{index for index, (other, _) in enumerate(clues) if cells & other} for cells, _ in clues]
        groups, proved = {frozenset([index]) for index in range(len(clues))}, {}
        for size in range(2, max(sizes) + 1):
            groups = {group | {more} for group in groups for index in group for more in touches[index] - group}
            for group, signs in product(groups if size in sizes else (), product((1, -1), repeat=size)):
                weights, lacking = {}, 0
                for index, sign in zip(group, signs, strict=True):
                    lacking += sign * clues[index][1]
                    for cell in clues[index][0]:
                        weights[cell] = weights.get(cell, 0) + sign
                if lacking == sum(weight for weight in weights.values() if weight > 0):
                    proved |= {cell: weight > 0 for cell, weight in weights.items() if weight}
        return proved

    def in_every_layout(self):
        """By trying them all, so only for few cells."""
        clues = self.clues()
        tried = map(set, combinations(self.undecided, len(self.board.mines) - len(self.flags)))
        layouts = [mines for mines in tried if all(len(mines & cells) == lacks for cells, lacks in clues)]
        return dict.fromkeys(self.undecided.difference(*layouts), False)

    def count_steps(self):
        pairs = chains = 0
        while not self.cleared:
            if self.take(self.simple()):
                continue
            if self.take(self.sums((2,))):
                pairs += 1
            elif self.take(self.sums((3, 4))):
                chains += 1
            else:
                break
        return pairs, chains


def plain_assessment(board, *, searching=False):
    player = PlainPlayer(board)
    pairs, chains = player.count_steps()
    if player.cleared:
        return "chains" if chains else "two-numbers" if pairs else "one-number", pairs, chains
    while searching and not player.cleared and player.take(player.in_every_layout()):
        pass
    return ("search" if player.cleared else "guess") if searching else None, pairs, chains
