"""Checks a puzzle against its definition, with the plain solver."""

from tests.support.plain_grading import PlainPlayer

# By difficulty: the side, the mines, the open cells, and the least hard steps and chain steps.
TABLE = {
    1: (5, 10, 5, 2, 0),
    2: (5, 10, 5, 4, 0),
    3: (6, 14, 7, 5, 0),
    4: (6, 14, 7, 6, 1),
    5: (7, 20, 9, 7, 2),
    6: (7, 20, 9, 8, 3),
    7: (8, 26, 12, 10, 4),
}


class _Watched(PlainPlayer):
    """Notes how many cells are undecided at each hard step, and at each chain step."""

    def __init__(self, puzzle):
        super().__init__(puzzle.board, puzzle.opened)
        self.at_hard, self.at_chain = [len(self.undecided)], []

    def sums(self, sizes):
        (self.at_hard if sizes == (2,) else self.at_chain).append(len(self.undecided))
        return super().sums(sizes)


def check_puzzle(puzzle):
    side, mines, opened, hard_steps, chain_steps = TABLE[puzzle.difficulty]
    board, player = puzzle.board, _Watched(puzzle)
    pairs, chains = player.count_steps()
    assert (board.width, board.height, len(board.mines), len(puzzle.opened)) == (side, side, mines, opened)
    assert player.cleared
    assert 0 not in player.numbers.values()
    assert (pairs, chains) == (puzzle.pair_steps, puzzle.chain_steps)
    assert pairs + chains >= hard_steps
    assert chains >= chain_steps if chain_steps else chains == 0
    assert max(map(int.__sub__, player.at_hard, [*player.at_hard[1:], 0])) <= 2 * side
    assert chain_steps < 2 or player.at_chain[-1] * 3 <= player.at_hard[0]
