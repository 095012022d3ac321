"""Tells what a file's bytes are: UTF-8 text, an MBF layout, or another kind of file, which an error then names."""

import codecs
import re

from ..core.board import Board
from ..support.errors import BoardTextError
from ..support.messages import Message, message
from .programs import mbf
from .replays.kinds import replay_kind

_CONTROL = "[\0-\x08\x0e-\x19\x1c-\x1f]"
_PICTURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "HEIF": rb"....ftyp(hei|mif1|msf1)",
    "AVIF": rb"....ftypavi",
}
_OTHERS = {"PDF": rb"%PDF-", "ZIP": rb"PK\x03\x04", "gzip": rb"\x1f\x8b\x08"}
# This undoes full-width letters, and what word processors make of three dots and a minus.
_PLAIN = {0xFEE0 + code: chr(code) for code in range(0x21, 0x7F)} | {0x2026: "...", 0x2212: "-"}
_NOT_TEXT = message("That is neither text nor a board file.")
_NOT_UTF_8 = message("That is neither UTF-8 text nor a board file. If it is text, save it as UTF-8.")


def is_binary(data: bytes) -> bool:
    return bool(other_kind(data) or re.search(_CONTROL.encode(), data))


def is_picture(data: bytes) -> bool:
    return bool(_kind(data, _PICTURES)) and not mbf.is_whole(data)


def other_kind(data: bytes) -> str | None:
    """Name the kind of a picture, a document or an archive."""
    return _kind(data, _PICTURES | _OTHERS)


def decode(data: bytes, *, is_whole: bool) -> str:
    """Read bytes as UTF-8. If they are only the start of a file, they may end in the middle of a character."""
    try:
        return codecs.getincrementaldecoder("utf-8-sig")().decode(data, final=is_whole)
    except UnicodeDecodeError:
        raise BoardTextError(_NOT_UTF_8) from None


def plain_text(data: str) -> str:
    """Put text in lower case, and take out the colours and invisible marks that terminals and word processors add."""
    text = re.sub("\x1b\\[[0-9;]*m|[\x1a\u200b-\u200f\u2060\ufe0f\ufeff\ufffe]", "", data)
    if re.search(_CONTROL, text):
        raise BoardTextError(_NOT_TEXT)
    if re.match(r"\s*(<\?xml[^>]*>\s*)?<svg\b", text):
        raise BoardTextError(_is_picture("SVG"))
    text = re.sub(r"[^\S\t\n]", " ", "\n".join(text.lower().splitlines()))
    return text.translate(_PLAIN)


def read(data: bytes) -> Board:
    if mbf.is_whole(data):
        return mbf.read(data)
    if kind := _kind(data, _PICTURES):
        raise BoardTextError(_is_picture(kind))
    if kind := _kind(data, _OTHERS):
        raise BoardTextError(message("That is a {kind} file. Copy the board out of it, as text.", kind=kind))
    if replay := replay_kind(data):
        raise BoardTextError(message("That is a replay, in the {kind} format. Open it in Review.", kind=replay))
    raise BoardTextError(mbf.wrong_length(data) or _NOT_UTF_8)


def _kind(data: bytes, signatures: dict[str, bytes]) -> str | None:
    return next((kind for kind, start in signatures.items() if re.match(start, data, re.DOTALL)), None)


def _is_picture(kind: str) -> Message:
    return message(
        "That is a picture ({kind}), and not text. Analyze reads screenshots in PNG, JPEG or WebP.", kind=kind
    )
