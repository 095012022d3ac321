"""Boards to look at, not to play: replays, proofs and lessons.

A film is a list of frames. Each frame lists the cells that differ from the frame before it.
"""

from ..coach import proof as proofs
from ..coach.explanation import counted, plain
from ..coach.hints import hint
from ..coach.review import review
from ..game import Action, Game, Move, State
from ..grid import place
from ..jobs import Job
from ..messages import seconds
from ..records.formats import Record
from ..records.saves import read_save
from ..records.tries import Try
from ..solver import solve
from .views import labels

_SLICE = 25  # frames
_PROOF_PACE = 2500  # ms a step, when a proof plays by itself
_VERBS = {Action.OPEN: "Open", Action.FLAG: "Flag", Action.CHORD: "Chord"}


class _Film:
    def __init__(self, match: Try) -> None:
        board = match.game.board
        self._picture = Game(board).picture()
        self.frames: list[Record] = []
        self.record: Record = {
            "title": f"{match.recipe.size.title}, {match.recipe.title}",
            "board": match.recipe.board_key,
            "width": board.width,
            "height": board.height,
            "picture": self._picture,
            "frames": self.frames,
        }

    def shoot(self, game: Game, time: int, **details: object) -> None:
        before, self._picture = self._picture, game.picture()
        changes = [(cell, new) for cell, (old, new) in enumerate(zip(before, self._picture, strict=True)) if old != new]
        self.frames.append({"time": time, "changes": changes, **details})


def replay(save: object) -> Job[Record]:
    match = read_save(save)
    played = match.game
    moments = yield from review(played)
    film, game = _Film(match), Game(played.board)
    film.shoot(game, 0, caption="Before the first move.")
    for number, move in enumerate(played.moves, 1):
        game.play(move)
        notes = [str(moment.text) for moment in moments if moment.move == number - 1]
        caption = " ".join([f"{_VERBS[move.action]} {place(move.cell, game.board.width)}.", *notes])
        film.shoot(game, move.time, cell=move.cell, caption=caption)
        if number % _SLICE == 0:
            yield f"Preparing move {number} of {len(played.moves)}…"
    ending = {State.WON: "Won", State.LOST: "Lost"}.get(played.state, "Left")
    summary = f"{ending} in {seconds(played.time)} with {counted(len(played.moves), 'click')}"
    return film.record | {
        "summary": ", ".join([summary, *map(str.lower, labels(match.practice, match.assisted))]) + ".",
        "moments": [{"frame": moment.move + 1, "kind": moment.kind, "text": moment.text} for moment in moments],
    }


def proof(save: object) -> Job[Record]:
    match = read_save(save)
    board = match.game.board
    solution = solve(board)
    film = _Film(match)
    film.shoot(Game(board), 0, explanation=vars(plain("Open the start. It and its neighbours hold no mine.")))
    for number, (explanation, game) in enumerate(proofs.proof(board, solution), 1):
        film.shoot(game, number * _PROOF_PACE, explanation=vars(explanation))
        if number % _SLICE == 0:
            yield f"Preparing step {number} of {len(solution.steps)}…"
    assert board.start is not None
    end = Game(board, [Move(Action.OPEN, board.start)])
    for cell, shown in enumerate(solution.position.numbers):
        if shown is not None and cell not in end.opened:
            end.play(Move(Action.OPEN, cell))
    closing = "Every safe cell is open, without one guess." if solution.cleared else "The three rules stop here."
    film.shoot(end, len(film.frames) * _PROOF_PACE, explanation=vars(plain(closing)))
    summary = proofs.grade(solution)
    return film.record | {"summary": summary, "moments": []}


def provable(save: object, frame: int) -> Job[Record]:
    """What the coach would have said at a frame of a replay."""
    played = read_save(save).game
    game = Game(played.board, played.moves[:frame])
    if game.over:
        return vars(plain("The game is over. Step back to see what was provable."))
    return vars((yield from hint(game)).why)
