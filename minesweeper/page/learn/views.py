"""What the trainer shows. A button holds a link to its page as data, which the page sends back when it is pressed."""

from dataclasses import dataclass, field
from typing import Any, Literal, NotRequired, TypedDict

from ...coach.explanation import Explanation, Step
from ...support.messages import Message

# The last three are not pages. `address` is whichever page its text names, `next` is the session's next task, and
# `play` is the game.
PageName = Literal[
    "course", "training", "lesson", "easy_game", "game", "drills", "guess_drills", "mistakes", "rush", "rush_run",
    "rush_score", "address", "next", "play",
]  # fmt: skip

_ADDRESSES: dict[tuple[str, ...], str] = {
    ("play",): "play",
    ("course",): "learn",
    ("lesson", "text"): "learn/{text}",
    ("training",): "puzzles",
    ("drills",): "drill",
    ("drills", "pattern"): "puzzles/{pattern}",
    ("guess_drills",): "puzzles/guess",
    ("mistakes",): "puzzles/mistakes",
    ("rush",): "puzzles/rush",
}


class TrainerLink(TypedDict):
    page: PageName
    args: dict[str, Any]  # for the function that opens the page
    address: NotRequired[str]  # after the `#`. A page that has one is opened by a real link.


def to(page: PageName, **args: object) -> TrainerLink:
    address = _ADDRESSES.get((page, *args))
    return (
        {"page": page, "args": args, "address": address.format_map(args)} if address else {"page": page, "args": args}
    )


@dataclass(frozen=True)
class TrainerButton:
    label: Message
    to: TrainerLink
    is_primary: bool = False


@dataclass(frozen=True)
class TrainerHeader:
    title: Message
    back: TrainerLink | None  # where the Back button leads
    link: str | None = None  # the page's address, after the `#`. Without one, the address stays as it is.
    name: str | None = None  # of a drill


@dataclass(frozen=True)
class Countdown:
    ends: int  # ms after the session's first task appeared
    leads_to: TrainerLink


@dataclass
class TaskView:
    """All that stands around a task's board."""

    header: TrainerHeader
    instructions: Step
    # These are in the bar above the board.
    caption: Message | None = None
    dots: list[bool] | None = None  # whether each board of a lesson has been reached. They replace the caption.
    rating_change: int = 0
    countdown: Countdown | None = None
    share_title: Message | None = None  # With one, the bar has a button that shares the drill.
    # These are below it.
    notes: list[Message] = field(default_factory=list)  # They replace the instructions once the task is solved.
    has_flag_mode: bool = True
    has_pencil: bool = False
    has_hint: bool = True
    hint_warning: Message | None = None  # If a hint has a cost, the first press of Hint only shows this.
    has_why: bool = False
    goes_on: bool = False  # The next task follows at once, without a press.
    buttons: list[TrainerButton] = field(default_factory=list)


@dataclass(frozen=True)
class Feedback:
    """The trainer's response to a move, a hint or a new task."""

    status: Message | None = None  # the line under the board
    outcome: Literal["right", "wrong"] | None = None
    explanation: Explanation = field(default_factory=list)
    spoken: Message | None = None  # what a screen reader is told


@dataclass(frozen=True)
class SummaryPart:
    text: Message | None = None
    buttons: list[TrainerButton] = field(default_factory=list)
    is_note: bool = False


@dataclass(frozen=True)
class SummaryPage:
    """A page of text and buttons, such as the one before a rush and the one after it."""

    header: TrainerHeader
    heading: Message | None
    parts: list[SummaryPart]
    spoken: Message
    kind: Literal["summary"] = "summary"


@dataclass(frozen=True)
class GameToStart:
    """A real game starts in Play. When that ends, the next lesson is offered."""

    text: str
    next_lesson: str
    kind: Literal["game"] = "game"
