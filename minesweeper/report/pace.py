"""The curve of a game's pace."""

from ..core.game import Game

_FEWEST_STEPS, _MOST_STEPS = 4, 80
_WEIGHTS = {-2: 1, -1: 2, 0: 3, 1: 2, 2: 1}  # Each step is averaged with those around it, by these weights.


def pace(played: Game) -> list[float]:
    """The 3BV cleared a second, in each of some equal steps. A game that took no time has no pace."""
    if not played.time:
        return []
    count = min(max(len(played.moves), _FEWEST_STEPS), _MOST_STEPS)
    game, moves, gains, cleared = played.rewound(), played.moves[::-1], list[int](), 0
    for step in range(1, count + 1):
        while moves and moves[-1].time * count <= played.time * step:
            game.play(moves.pop())
        gains.append(game.cleared - cleared)
        cleared += gains[-1]

    def around(step: int) -> float:
        near = {step + offset: weight for offset, weight in _WEIGHTS.items() if 0 <= step + offset < count}
        return sum(gains[each] * weight for each, weight in near.items()) / sum(near.values())

    return [round(around(step) * count * 1000 / played.time, 2) for step in range(count)]
