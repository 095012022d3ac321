"""The operations of the analysis board."""

import re
from dataclasses import replace
from typing import Literal, TypedDict

from ..coach.contradiction import contradiction
from ..coach.explanation import Explanation, Mark, Step
from ..coach.findings import findings_job
from ..coach.gaps import Unsure, seen_findings, unsure_job, warned, with_doubts
from ..coach.overview import about_cell, overview
from ..core.drawing import rows_of
from ..core.game import COVERED, Action, Game, Move, State
from ..core.grid import Cell
from ..core.position import Gaps, Position, position_from
from ..formats.binary import is_picture
from ..formats.position_links import layout_link, playable, position_link
from ..formats.reader import read
from ..formats.replays.kinds import RAWVF_EVENT, replay_kind
from ..records.saves import Save, read_save
from ..records.tries import Try
from ..solver.guesses import is_stuck
from ..support.errors import ImpossibleError, SizeError
from ..support.jobs import Job
from ..support.messages import Message, message, sentences
from .drafts import Draft, draft_of, gaps_of, is_count_assumed, position_of, side_from
from .operation import Context, operation
from .play.current import Current, InPlay, Update


class ExportedDraft(TypedDict):
    link: str
    text: str


class Examined(TypedDict):
    step: Step
    is_possible: bool
    is_withheld: bool  # The step only warns that the findings would assist the game under way.
    lacks_guess: bool  # A guess is forced. The page shows this step while it asks for one with the best guess.
    invitation: Message | None
    address: str  # for the address bar. It holds a layout's mines, which what is shared must not give away.


@operation
def examine(draft: Draft, in_play: Save | None, with_guess: bool) -> Job[Examined]:
    """`in_play` is the game under way. Its own position is examined only once the player has accepted the cost."""
    position = position_of(draft)
    if in_play and _would_assist(position, read_save(in_play)):
        warning = message("This is your game in progress. Analyzing it counts as a hint, and makes that game assisted.")
        return {**_examined(draft, Step(warning), is_possible=True), "is_withheld": True}
    if set(draft["picture"]) == {COVERED}:
        blank = message("Paste a screenshot or a position, drop a file here, or paint one with the numbers.")
        return _examined(draft, Step(blank), is_possible=True)
    gaps = gaps_of(draft)
    try:
        found = seen_findings((yield from findings_job(position)), gaps)
    except ImpossibleError:
        step = yield from contradiction(position)
        step = replace(step, text=sentences(message("This position is impossible."), step.text))
        return _examined(draft, with_doubts(step, position.width, gaps, Unsure()), is_possible=False)
    step = yield from overview(found, unseen=gaps.unseen, with_guess=with_guess)
    step = with_doubts(step, position.width, gaps, (yield from unsure_job(found, gaps, is_count_assumed(draft))))
    lacks_guess = not with_guess and found.odds is not None and is_stuck(found.odds)
    return {**_examined(draft, step, is_possible=True), "lacks_guess": lacks_guess}


@operation
def accept_assistance(context: Context, current: InPlay) -> Update:
    ours = Current.of(context, current)
    ours.played.assisted |= ours.played.game.state is State.PLAYING
    return ours.update()


@operation
def explain_cell(draft: Draft, cell: Cell) -> Job[Explanation]:
    """The explanation is empty for an open cell, and in an impossible position."""
    position, gaps = position_of(draft), gaps_of(draft)
    if position.numbers[cell] is not None or cell in gaps.unseen:
        return []
    try:
        found = yield from findings_job(position)
    except ImpossibleError:
        return []
    steps = yield from about_cell(found, cell)
    unsure = yield from unsure_job(found, gaps, is_count_assumed(draft))
    return warned(steps, position.width, gaps, unsure, cell)


@operation
def export_draft(draft: Draft) -> ExportedDraft:
    position = position_of(draft)
    return {"link": position_link(position, gaps_of(draft)), "text": str(position)}


@operation
def resize_draft(draft: Draft, width: str, height: str, mines: str) -> Draft:
    """Take the size from the text of the fields. The top left corner of the position stays where it is."""
    across, down = side_from(width), side_from(height)
    if not re.fullmatch(r"\s*+([0-9]{1,9}|\?)?\s*", mines):
        raise SizeError(message("The number of mines must be a whole number, or left empty if it is unknown."))
    rows = [row[:across].ljust(across, COVERED) for row in rows_of(draft["picture"], draft["width"])[:down]]
    picture = "".join(rows).ljust(across * down, COVERED)
    position = position_from(picture, across, int(mines) if mines.strip().isdigit() else None)
    if (across, down) == (draft["width"], draft["height"]):
        return (
            draft if position.mine_count == draft["mines"] else {**draft, "mines": position.mine_count, "layout": None}
        )
    places = [[divmod(cell, draft["width"]) for cell in cells] for cells in gaps_of(draft)]
    kept = (frozenset(y * across + x for y, x in each if x < across and y < down) for each in places)
    return draft_of(position, Gaps(*kept))


@operation
def read_draft(text: str, is_bytes: bool) -> Draft | Literal["picture", "replay"]:
    """A file arrives as text with one byte in each character. Of a board with its mines, only the opening is shown.

    A picture gives no draft here: the page decodes it, and asks `read_screenshot`. A replay's file goes to Review.
    """
    data = text.encode("latin-1") if is_bytes else text
    if isinstance(data, bytes) and is_picture(data):
        return "picture"
    if isinstance(data, bytes) and (kind := replay_kind(data)) and (kind != "RAWVF" or RAWVF_EVENT.search(data)):
        return "replay"
    board, position, gaps = read(data)
    if board is None:
        assert position
        return draft_of(position, gaps)
    if position and board.start is None and board.mines:
        game = Game(board, opened=[cell for cell, number in enumerate(position.numbers) if number is not None])
    else:
        game = playable(Game(board))
    link = layout_link(game.board, game.outset)
    if game.board.start is not None:
        game.play(Move(Action.OPEN, game.board.start))
    return {**draft_of(position or game.position()), "layout": link}


def _would_assist(position: Position, played: Try) -> bool:
    """Is this a position that the game has been in, while it can still set a time?"""
    game, start = played.game, played.game.board.start
    if played.practice or played.assisted or game.state is not State.PLAYING or start is None:
        return False
    now = game.position()
    if (position.width, position.height) != (now.width, now.height):
        return False
    shown = {cell for cell, number in enumerate(position.numbers) if number is not None}
    has_opening = shown.issuperset({start, *game.board.neighbours[start]} & game.opened)
    return has_opening and all(position.numbers[cell] == now.numbers[cell] for cell in shown)


def _examined(draft: Draft, step: Step, is_possible: bool) -> Examined:
    has_finding = not step.marks.keys().isdisjoint({Mark.SAFE, Mark.MINE, Mark.KNOWN, Mark.ODDS})
    invitation = message("Choose a cell to see why.") if has_finding else None
    return {
        "step": step,
        "is_possible": is_possible,
        "is_withheld": False,
        "lacks_guess": False,
        "invitation": invitation,
        "address": _address(draft),
    }


def _address(draft: Draft) -> str:
    if draft["layout"]:
        return f"analyze/{draft['layout']}"
    return "analyze" if set(draft["picture"]) == {COVERED} else position_link(position_of(draft), gaps_of(draft))
