"""Tells a replay's format from its first bytes. AVF, EVF and the oldest MVF have no signature."""

import re
from typing import Literal

from ..programs import mbf

ReplayKind = Literal["AVF", "EVF", "MVF", "RMV", "RAWVF"]

# The byte that says whether question marks are on, the text's length, and then the text, which begins with the level.
AVF_TEXT = re.compile(rb"([\x11\x7f]).\[[0-3]\|", re.DOTALL)
OLD_MVF_SIZES = (b"\x08\x08\0\x0a", b"\x10\x10\0\x28", b"\x1e\x10\0\x63")
LATEST_EVF = 4
HEAD = 30_000  # This many bytes hold the header and the board of any replay.
_ARBITER_START = re.compile(rb"[\x20-\x3f][\0-\x1f]{4}[\x03-\x06]")
_RAWVF_VERSION = re.compile(rb"^(?:\xef\xbb\xbf)?[ \t]*rawvf_version ?:", re.IGNORECASE | re.MULTILINE)
RAWVF_EVENT = re.compile(rb"^[ \t]*-?[0-9]+[.,][0-9]+[ \t]+(?:[lrm][cr]|mv)\b", re.IGNORECASE | re.MULTILINE)


def replay_kind(data: bytes) -> ReplayKind | None:
    head = data[:HEAD]
    if head.startswith(b"*rmv"):
        return "RMV"
    if mbf.is_whole(data):
        return None
    if head.startswith(b"\x11M") or (head.startswith(OLD_MVF_SIZES) and len(head) > 4 + 2 * head[3] + 16):
        return "MVF"
    if len(head) > 5 and head[5] in range(3, 7) and (AVF_TEXT.search(head) or _ARBITER_START.match(head)):
        return "AVF"
    if _is_evf(head):
        return "EVF"
    return "RAWVF" if _RAWVF_VERSION.search(head) or RAWVF_EVENT.search(head) else None


def _is_evf(head: bytes) -> bool:
    """It begins with its version, one or two bytes of flags, the size and the mines, the cells' size and the mode."""
    if len(head) < 10:
        return False
    rows, columns, mines_high, mines_low, pixels, mode_high = head[3:9] if head[0] >= 3 else head[2:8]
    if not (pixels and rows * columns > 256 * mines_high + mines_low):
        return False
    if head[0] <= LATEST_EVF:
        return bool(mode_high in (0, 255) or not mbf.has_head(head))
    # A later version is known only by the bits that are still unused.
    return not (head[1] & 7 or head[2] & 31 or mode_high or mbf.has_head(head))
