"""Which game a review's address names, and where in it to begin."""

import re
from dataclasses import dataclass
from urllib.parse import quote, unquote

from ...core.game import State
from ...formats.links import without_punctuation
from ...records.saves import Save, read_save
from ...records.stats import row_title
from ...records.tries import is_no_guess_kind
from ...support.errors import LinkError
from ...support.messages import Message, message
from ..lookups import Lookup, StorageJob
from ..operation import operation
from ..play.ending import row_of
from ..play.starting import open_replay

_ADDRESS = re.compile(r"(.*?)(/proof)?(?:/([0-9]{1,6}))?/?", re.DOTALL)


@dataclass(frozen=True)
class ReviewedGame:
    save: Save
    address: str  # without the proof and the frame
    title: Message
    row: str | None  # of the stats, if it is the player's own game and has one
    is_shared: bool  # It is somebody's win, which the link itself holds.
    has_proof: bool
    shows_proof: bool
    frame: int


@operation
def open_review(text: str, finished: Save | None) -> StorageJob[ReviewedGame]:
    """`text` follows `#review/`. It is a game's id or a replay link, then perhaps `/proof`, then perhaps a frame.

    `finished` is the game on the board if that has ended. A set-up board is stored nowhere else.
    """
    found = _ADDRESS.fullmatch(without_punctuation(unquote(text)))
    assert found
    name, is_shared = found[1], "/" in found[1]
    if is_shared:
        save = (yield from open_replay(name))["save"]
    else:
        save = finished if finished and finished["id"] == name else (yield Lookup("save", name))
    if not save:
        raise LinkError(message("That game is not stored in this browser. To show a game to others, use Share."))
    played = read_save(save)
    game, row, has_proof = played.game, row_of(played), is_no_guess_kind(played.kind)
    shows_proof = has_proof and bool(found[2])
    # A loss opens on its last move, as that is what the player has come to see.
    usual_frame = len(game.moves) - 1 if game.state is State.LOST and not shows_proof else 0
    return ReviewedGame(
        save,
        f"review/{quote(name, safe='/,')}",
        message("Review: {level}", level=row_title(row) if row else played.title),
        None if is_shared else row,
        is_shared,
        has_proof,
        shows_proof,
        int(found[3]) if found[3] else usual_frame,
    )
