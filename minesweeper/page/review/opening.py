"""Which game a review's address names, and where in it to begin."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import quote, unquote

from ...core.game import State
from ...formats.links import without_punctuation
from ...records.imported import IMPORTED_PREFIX, ImportedResult, level_title, read_imported
from ...records.saves import Save, read_save
from ...records.stats import row_title
from ...records.tries import is_no_guess_kind
from ...support.errors import LinkError
from ...support.messages import Message, message
from ..lookups import Lookup, StorageJob
from ..operation import operation
from ..play.ending import row_of
from ..play.starting import open_replay
from .replays import can_export

PlaybackKind = Literal["replay", "proof", "zini"]
_ADDRESS = re.compile(r"(.*?)(?:/(proof|zini))?(?:/([0-9]{1,6}))?/?", re.DOTALL)


@dataclass(frozen=True)
class ReviewedGame:
    save: Save
    address: str  # without the playback and the frame
    title: Message
    up: str  # the address of the list that the game is in
    imported: ImportedResult | None
    is_shared: bool  # It is somebody's win, which the link itself holds.
    has_proof: bool
    can_export: bool
    kind: PlaybackKind  # the one to show
    frame: int


@operation
def open_review(text: str, finished: Save | None) -> StorageJob[ReviewedGame]:
    """`text` follows `#review/`. It is a game's id or a replay link, then perhaps `/proof` or `/zini`, and a frame.

    `finished` is the game on the board if that has ended. A set-up board is stored nowhere else.
    """
    found = _ADDRESS.fullmatch(without_punctuation(unquote(text)))
    assert found
    name, is_shared = found[1], "/" in found[1]
    save: Save | None
    imported = None
    if is_shared:
        save = (yield from open_replay(name))["save"]
    elif name.startswith(IMPORTED_PREFIX):
        stored = yield Lookup("imported", name)
        save, imported = (stored["save"], read_imported(stored["result"])) if stored else (None, None)
    else:
        save = finished if finished and finished["id"] == name else (yield Lookup("save", name))
    if not save:
        raise LinkError(message("That game is not stored in this browser. To show a game to others, use Share."))
    played = read_save(save)
    game, row, has_proof = played.game, row_of(played), is_no_guess_kind(played.kind)
    kind: PlaybackKind = "zini" if found[2] == "zini" else "proof" if has_proof and found[2] else "replay"
    # A loss opens on its last move, as that is what the player has come to see.
    usual_frame = len(game.moves) - 1 if game.state is State.LOST and kind == "replay" else 0
    title, up = (row_title(row), f"statistics/{row}") if row else (played.title, "play")
    if imported:
        title, up = level_title(imported["level"]), f"statistics/imported/{imported['level']}"
    return ReviewedGame(
        save,
        f"review/{quote(name, safe='/,')}",
        message("Review: {level}", level=title),
        "play" if is_shared else up,
        imported,
        is_shared,
        has_proof,
        can_export(played),
        kind,
        int(found[3]) if found[3] else usual_frame,
    )
