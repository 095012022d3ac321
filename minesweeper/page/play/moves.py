"""What happens within a game: moves, hints and the verdict on a loss."""

from dataclasses import replace

from ...coach import hints, verdict
from ...coach.review import luck_in
from ...core.game import Action, Game, Move, State
from ...core.grid import Cell
from ...records.saves import MAX_MOVES, read_save
from ...support.errors import MoveError
from ...support.jobs import Job
from ...support.messages import Message, message, sentences
from ..operation import Context, operation
from .announcements import announcement
from .boards import lay
from .current import Current, InPlay, Update, zini_of
from .gestures import Gesture, InputSettings, Phase, action_for, evident_mines, is_due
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
) -> Job[Update]:
    """Make the move that an input means. `at` is the play clock's reading at the input event."""
    ours = Current.of(context, current)
    before = ours.played.game.state
    if ours.played.game.over:
        return ours.update(whole=True)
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
    provisional = phase == "down"
    cells, asks = [cell], action is Action.FLAG and input_settings["question_marks"]
    if asks and cell in played.questions:
        played.questions -= {cell}
        removed = message("Question mark removed.")
        return {**ours.update(), "played": cell, "provisional": provisional, "announcement": removed}
    if asks and cell in played.game.flags:
        played.questions |= {cell}
    if action is Action.CHORD and input_settings["number_flags"] and (mines := evident_mines(played.game, cell)):
        action, cells = Action.FLAG, mines
    if played.recipe and played.awaits_board and played.game.targets(Move(action, cell)):
        played.recipe = replace(played.recipe, first=cell)
        flags = [Move(Action.FLAG, flag) for flag in sorted(played.game.flags)]
        played.game = Game((yield from lay(played.recipe)), flags)
        at = ours.context.now  # The search is not the player's time.
    luck = None
    if input_settings["point_out_luck"]:
        luck = yield from luck_in(played.game, Move(action, cell), played.exploded())
    return {**_play(ours, action, cells, at, luck), "played": cell, "provisional": provisional}


def _play(ours: Current, action: Action, cells: list[Cell], at: int, luck: Message | None) -> Update:
    played = ours.played
    game, was_started, opened = played.game, played.started, len(played.game.opened)
    if len(game.moves) + len(cells) > MAX_MOVES:
        raise MoveError(message("A game can hold {most:,} moves, and this one is full. Start another.", most=MAX_MOVES))
    # Never 0 after the first click, as a time of 0 means a win by that click alone.
    time = max(at - ours.origin, game.time, 1) if was_started else 0
    for cell in cells:
        changed = game.play(made := Move(action, cell, time))
    played.questions = frozenset() if game.over else played.questions - game.opened - game.flags
    if played.started and not was_started:
        ours.origin, played.day = at, ours.context.today
    # Pointing out a lucky guess is assistance, unless that guess has just ended the game.
    played.assisted |= bool(luck) and not game.over
    update = ours.update(whole=game.over)
    if not game.over:
        update["announcement"] = announcement(played, made, changed, len(game.opened) - opened)
        if luck:
            update["luck"] = sentences(luck, message("This game is now assisted."))
            update["announcement"] = sentences(update["announcement"], update["luck"])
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
        played.game, played.questions = before.game, before.questions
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
