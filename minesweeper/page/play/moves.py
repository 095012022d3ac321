"""What happens within a game: moves, hints, clearing the obvious, and the verdict on a loss."""

from dataclasses import replace

from ...coach import hints, verdict
from ...coach.guess_grades import GradedGuess, described
from ...coach.obvious import obvious_moves
from ...coach.review import luck_in
from ...core.game import Action, Game, Move, State
from ...core.grid import Cell
from ...core.pencil import no_marks, on_covered_cells
from ...records.saves import MAX_MOVES, read_save
from ...support.errors import MoveError
from ...support.jobs import Job
from ...support.messages import message, plural, sentences
from ..operation import Context, operation
from .announcements import announcement
from .boards import lay
from .current import Current, InPlay, Update, zini_of
from .gestures import Gesture, InputSettings, Phase, action_for, is_due
from .pointer import Trail, record
from .visit import after_move


@operation
def move(
    context: Context,
    current: InPlay,
    gesture: Gesture,
    phase: Phase,
    cell: Cell,
    at: int,
    input_settings: InputSettings,
    trail: Trail,
) -> Job[Update]:
    """Make the move that an input means. `at` is the play clock's reading at the input event."""
    ours = Current.of(context, current)
    before = ours.played.game.state
    if ours.played.game.over:
        return ours.update(whole=True)
    record(ours, trail)
    update = yield from _take_input(ours, gesture, phase, cell, at, input_settings)
    if "played" in update and not update.get("provisional"):
        update["visit"] = after_move(ours.visit, before, ours.played.game.state)
    return update


def _take_input(
    ours: Current, gesture: Gesture, phase: Phase, cell: Cell, at: int, input_settings: InputSettings
) -> Job[Update]:
    played = ours.played
    action = action_for(gesture, input_settings["flag_mode"], played.game, cell)
    if not is_due(action, phase):
        return {**ours.update(), "played": cell} if phase == "up" else ours.update()
    if played.recipe and played.awaits_board and played.game.targets(Move(action, cell)):
        played.recipe = replace(played.recipe, first=cell)
        flags = [Move(Action.FLAG, flag) for flag in sorted(played.game.flags)]
        played.game = Game((yield from lay(played.recipe)), flags)
        at = ours.context.now  # The search is not the player's time.
    luck = None
    if input_settings["point_out_luck"]:
        luck = yield from luck_in(played.game, Move(action, cell), played.exploded())
    return {**_play(ours, [(action, cell)], at, luck), "played": cell, "provisional": phase == "down"}


def _play(ours: Current, moves: list[tuple[Action, Cell]], at: int, luck: GradedGuess | None) -> Update:
    played = ours.played
    game, was_started, opened = played.game, played.started, len(played.game.opened)
    if len(game.moves) + len(moves) > MAX_MOVES:
        raise MoveError(message("A game can hold {most:,} moves, and this one is full. Start another.", most=MAX_MOVES))
    # Never 0 after the first click, as a time of 0 means a win by that click alone.
    time = max(at - ours.origin, game.time, 1) if was_started else 0
    for action, cell in moves:
        changed = game.play(made := Move(action, cell, time))
    played.pencil = no_marks() if game.over else on_covered_cells(played.pencil, game.picture())
    if played.started and not was_started:
        ours.origin, played.day = at, ours.context.today
    # Pointing out a lucky guess is assistance, unless that guess has just ended the game.
    played.assisted |= bool(luck) and not game.over
    update = ours.update(whole=game.over)
    if not game.over:
        update["announcement"] = announcement(game, made, changed, len(game.opened) - opened)
        if luck:
            said = sentences(described(luck), message("This game is now assisted."))
            update["announcement"] = sentences(update["announcement"], said)
            if luck.grade in ("needless", "poor"):
                update["luck"] = said
            else:
                update["remark"] = said
        update["point_to_start"] = (
            not (played.started or changed) and action is Action.OPEN and game.board.start is not None
        )
    elif ended := ours.ended():
        update["ended"] = ended
        if game.state is State.WON:
            update["settings"] = {"has_won": True}  # A player who has won is no longer shown a newcomer's advice.
    return update


@operation
def take_back(context: Context, current: InPlay, earlier: object) -> Update:
    """A press became a pan or a chord, so its flag was no move. `earlier` is the save from before that flag."""
    ours, before = Current.of(context, current), read_save(earlier)
    played, kept = ours.played, len(before.game.moves)
    if played.id == before.id and [each.action for each in played.game.moves[kept:]] in ([], [Action.FLAG]):
        played.game, played.pencil = before.game, before.pencil
    return ours.update()


@operation
def hint(context: Context, current: InPlay) -> Job[Update]:
    ours = Current.of(context, current)
    played = ours.played
    if played.game.over:
        return ours.update(whole=True)
    found = yield from hints.hint(played.game, exploded=played.exploded())
    played.assisted |= played.started and bool(found.moves)
    update = ours.update()
    update["hint"] = found
    return update


@operation
def clear_obvious(context: Context, current: InPlay, at: int) -> Job[Update]:
    ours = Current.of(context, current)
    played, game = ours.played, ours.played.game
    if game.state is not State.PLAYING:
        return ours.update(whole=game.over)
    moves = yield from obvious_moves(game, played.exploded())
    if not moves:
        nothing = message("No single number proves a move here.")
        return {**ours.update(), "announcement": nothing, "remark": nothing}
    was_counted, opened, played.assisted = not played.assisted, len(game.opened), True
    update = _play(ours, moves, at, None)
    if not game.over:
        count = len(game.opened) - opened
        cost = message("This game is now assisted.") if was_counted else None
        update["remark"] = sentences(message("The next move takes thought."), cost)
        cells = plural("Opened {count} cell.", "Opened {count} cells.", count=count)
        update["announcement"] = sentences(cells, update["remark"])
    return {**update, "played": moves[0][1], "visit": after_move(ours.visit, State.PLAYING, game.state)}


@operation
def mark_seen(context: Context, current: InPlay, board: str, game_id: str) -> Update:
    """The player is about to watch this board's replay or proof, which makes any try at it practice."""
    ours = Current.of(context, current)
    return {**ours.rechecked(ours.played.board_key == board, None, game_id), "watched": board}


@operation
def prepare_result(context: Context, save: object) -> Job[None]:
    """Do the slow part of a result while the player thinks, so that the last move is as quick as any."""
    played = read_save(save)
    if not played.awaits_board:
        yield from zini_of(context, played)


@operation
def judge_loss(save: object) -> Job[verdict.Verdict]:
    played = read_save(save)
    return verdict.verdict(played.game, exploded=played.exploded())
