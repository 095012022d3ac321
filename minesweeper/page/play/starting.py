"""The ways in which a game comes onto the page."""

from dataclasses import replace
from typing import Literal, TypedDict

from ...coach.verdict import wrong_flag_reminder
from ...core.board import Board
from ...core.game import Game, State
from ...formats.links import parse_link, split_link
from ...formats.position_links import linked_layout
from ...generator.grades import Grade
from ...generator.recipe import Recipe
from ...generator.search import Search
from ...records import counting
from ...records.counting import Seen
from ...records.left import slots_taken
from ...records.migrations import readable
from ...records.replay_links import read_replay
from ...records.results import read_result
from ...records.saves import Save, read_save, write_save
from ...records.tries import Try, stand_in
from ...support.jobs import Job
from ...support.messages import Message, message, seconds, sentences
from ..operation import Context, operation
from ..summaries import how_it_counts, percent_cleared
from .current import Current, Ended, InPlay, Update
from .requests import Choice, fresh_recipe

_SLICE_CELLS = 100_000  # Cells checked in a slice: some tens of milliseconds in a browser.
_QUIET_ATTEMPTS = {Grade.EASY: 40, Grade.TRICKY: 12, Grade.DEEP: 4}  # A move may wait for these: a millisecond or two.
_MOST_PREPARED = 12


class SharedWin(TypedDict):
    save: Save
    summary: Message


def lay(recipe: Recipe, begun: Search | None = None) -> Job[Board]:
    search = begun or Search(recipe)
    while (board := search.run(_SLICE_CELLS // (recipe.size.width * recipe.size.height))) is None:
        yield message("Looking for a board that needs no guess: {tried:,} tried.", tried=search.discards)
    return board


@operation
def prepare_board(context: Context, choice: Choice) -> bool:
    """Look a little further for a graded board that may be asked for next, and say whether there is no more to do."""
    recipe, _ = fresh_recipe(choice)
    if recipe.grade is Grade.NORMAL:
        return True
    searches = context.searches
    searches[recipe] = search = searches.pop(recipe, None) or Search(recipe)
    if len(searches) > _MOST_PREPARED:
        del searches[next(iter(searches))]
    return search.run(_QUIET_ATTEMPTS[recipe.grade]) is not None


@operation
def resume(context: Context, save: object, elapsed: int) -> Update:
    """Carry on a saved game. `elapsed` is its time, where the page knows a later one."""
    return Current.resumed(context, save, elapsed).update(whole=True)


@operation
def deal(context: Context, current: InPlay | None, link: str, waits: bool, seen: Seen, game_id: str) -> Job[Update]:
    if layout := linked_layout(link):
        return _begin(context, current, Try(game_id, None, layout), seen)
    recipe = parse_link(link)
    board = stand_in(recipe.size) if waits else (yield from lay(recipe, context.searches.pop(recipe, None)))
    return _begin(context, current, Try(game_id, recipe, Game(board)), seen)


@operation
def board_of(save: object) -> str | None:
    """Under which the page stores whether it was seen."""
    return read_save(save).board_key


@operation
def retry(
    context: Context,
    current: InPlay | None,
    save: object,
    rival: Literal["own", "other"] | None,
    seen: Seen,
    game_id: str,
) -> Update:
    """A saved game's board from its beginning. With `rival` it races that game; else it keeps any rival it had."""
    earlier = read_save(save)
    played = Try(game_id, earlier.recipe, earlier.game.rewound())
    if rival and earlier.game.state is State.WON:
        played.rival, played.rival_is_own = tuple(earlier.game.moves), rival == "own"
    else:
        played.rival, played.rival_is_own = earlier.rival, earlier.rival_is_own
    return _begin(context, current, played, seen, None if rival == "other" else earlier)


@operation
def carry_on(context: Context, current: InPlay, game_id: str) -> Update:
    """A lost game from before its last move, as practice. Any race ended with the loss."""
    ours = Current.of(context, current)
    lost = ours.played
    if lost.game.state is not State.LOST:
        return ours.update()
    played = replace(counting.after_loss(lost, game_id), rival=(), rival_is_own=False)
    played.explosions += tuple((mine, len(played.game.moves)) for mine in sorted(lost.game.exploded - lost.exploded()))
    update = Current(context, played, context.now - lost.game.time).update(whole=True)
    if reminder := wrong_flag_reminder(lost.game):
        update["hint"] = reminder
    return update


@operation
def leave(context: Context, current: InPlay) -> Ended | None:
    """What to keep of a game that has lost its place to one under way."""
    return Current.of(context, current).left()


@operation
def describe_left(save: object) -> Message:
    played = read_save(save)
    return message("You left {title} at {percent}%.", title=played.title, percent=percent_cleared(played.game))


@operation
def return_to(
    context: Context, current: InPlay | None, save: object, seen: Seen, undoing: bool, game_id: str
) -> Update:
    """Carry on a game that was left. Undoing also forgets a new game that has had only its first click."""
    leaving, left = _current(context, current), Current.resumed(context, save)
    if undoing and leaving and counting.is_slip(leaving.played):
        leaving = None
    is_seen = counting.was_seen_apart(left.played, seen, [leaving.played] if leaving else [])
    coming = replace(left, played=counting.reopened(left.played, is_seen, game_id))
    update = _replace(leaving, coming)
    if coming.played.id == left.played.id:
        update["reopened"] = True
    else:
        update["slots"] = slots_taken(coming.played, context.wall)
    return update


@operation
def recheck(context: Context, current: InPlay, seen: Seen, result: object, game_id: str) -> Update:
    """Hold the current game against what is stored: its board's `seen`, and any `result` under its id.

    A Daily that was opened early, but not begun, counts once its day comes.
    """
    ours = Current.of(context, current)
    if not ours.played.started:
        return replace(ours, played=counting.begun(ours.played, seen, context.today)).update()
    return ours.rechecked(False, readable(result, read_result), game_id)


@operation
def show_ended(context: Context, current: InPlay | None, save: object) -> Update:
    """Put a finished game back on the board, with its result. It is not counted again."""
    return _replace(_current(context, current), Current(context, read_save(save), context.now))


@operation
def open_replay(text: str) -> Job[SharedWin]:
    """The won game that a link carries, as a save, once its moves have been played through."""
    recipe, code = split_link(text)
    replay = read_replay(recipe, code or "")
    game = replay.verified((yield from lay(recipe)))
    played = Try("link", recipe, game, replay.practice, replay.assisted)
    won = message(
        "{level}, {title}: won in {time}.", level=played.level_title, title=played.title, time=seconds(game.time)
    )
    caution = message("It may need guesses.") if recipe.classic else None
    return {"save": write_save(played, game.time), "summary": sentences(won, *how_it_counts(played), caution)}


def _current(context: Context, current: InPlay | None) -> Current | None:
    return Current.of(context, current) if current else None


def _begin(context: Context, current: InPlay | None, played: Try, seen: Seen, retried: Try | None = None) -> Update:
    leaving = _current(context, current)
    earlier = filter(None, (leaving.played if leaving else None, retried))
    return _replace(leaving, Current(context, counting.begun(played, seen, context.today, earlier), context.now))


def _replace(leaving: Current | None, coming: Current) -> Update:
    """Put one game in the place of another, which ends as left if it was under way."""
    ended = leaving.left() if leaving else None
    update = coming.update(whole=True)
    if ended:
        update["ended"] = ended
    return update
