"""The marks on a playback's timeline."""

from typing import Literal, TypedDict, get_args

from ...coach.guess_grades import GuessGrade
from ...coach.review import MomentKind
from ...core.grid import Cell
from ...support.messages import Message, message

_MARK_PLACES = 300  # The scrubber has room for this many marks of each kind.

MarkKind = Literal[MomentKind, "hard"]


class MomentMark(TypedDict):
    kind: MarkKind
    text: Message
    percent: float  # how far along the scrubber it lies


class MomentJump(TypedDict):
    """A button that goes to the next moment of one kind."""

    kind: MarkKind
    label: Message
    frames: list[int]


class Moments(TypedDict):
    notes: dict[int, list[Message]]  # by frame, to follow its caption
    marks: list[MomentMark]
    jumps: list[MomentJump]
    pauses: dict[int, Cell | None]  # by frame: the nearest safe cell of each pause that is shown halfway through


def timeline(found: list[tuple[int, MarkKind, Message]], last_frame: int) -> Moments:
    """`found` holds the frame, the kind and the text of each moment."""
    notes: dict[int, list[Message]] = {}
    marks: dict[tuple[MarkKind, int], MomentMark] = {}
    frames: dict[MarkKind, list[int]] = {}
    loss = next((frame for frame, kind, _ in found if kind == "loss"), None)
    for frame, kind, text in found:
        share = frame / last_frame
        if kind not in get_args(GuessGrade) or frame != loss:  # The verdict on a loss gives its grade.
            notes.setdefault(frame, []).append(text)
        marks[kind, round(share * _MARK_PLACES)] = {"kind": kind, "text": text, "percent": share * 100}
        frames.setdefault(kind, []).append(frame)
    totals = {kind: len(each) for kind, each in frames.items()}
    labels: dict[MarkKind, Message] = {
        "loss": message("The loss"),
        "wrong-flag": message("Wrong flag ({total})", total=totals.get("wrong-flag", 0)),
        "needless": message("Needless guess ({total})", total=totals.get("needless", 0)),
        "poor": message("Poor guess ({total})", total=totals.get("poor", 0)),
        "near": message("Good guess ({total})", total=totals.get("near", 0)),
        "best": message("Best guess ({total})", total=totals.get("best", 0)),
        "lucky": message("Possible guess ({total})", total=totals.get("lucky", 0)),
        "pause": message("Long pause ({total})", total=totals.get("pause", 0)),
        "wasted": message("Wasted click ({total})", total=totals.get("wasted", 0)),
    }
    jumps: list[MomentJump] = [
        {"kind": kind, "label": label, "frames": frames[kind]} for kind, label in labels.items() if kind in frames
    ]
    return {"notes": notes, "marks": list(marks.values()), "jumps": jumps, "pauses": {}}
