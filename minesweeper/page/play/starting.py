"""The ways in which a game comes onto the page: resumed, dealt, reopened, retried or carried on."""

from dataclasses import replace
from typing import Literal, TypedDict

from ...coach.verdict import wrong_flag_reminder
from ...core.game import Game, Move, State
from ...formats.links import split_link
from ...formats.replay_links import read_replay
from ...generator.grades import Grade
from ...records import counting
from ...records.left import LAYOUT_SLOT, slot_for
from ...records.migrations import readable
from ...records.results import read_result
from ...records.saves import Save, read_save, write_save
from ...records.tries import Try, stand_in
from ...support.errors import RecordError
from ...support.jobs import Job
from ...support.messages import Message, message, seconds, sentences
from ..lookups import Lookup, StorageJob
from ..operation import Context, operation
from ..summaries import how_it_counts
from .boards import lay, take_search
from .choices import Choice, usual_choice
from .current import Current, InPlay, Update
from .leaving import changed_level, offers_in, reopen, switch, with_offers
from .links import BoardRequest, requested_board
from .views import is_untouched, view
from .visit import TODAYS_DAILY, ChangedSettings, GameSettings


class Wish(TypedDict, total=False):
    """What the player asked for. With no level and no text, it is another game like the current one."""

    level: str
    text: str  # a name or a link
    chosen: ChangedSettings  # in the New game form. They are kept once the game has begun.
    # The text is in the address bar, or it was there already when the page was reloaded.
    source: Literal["address", "reload"]


class SharedWin(TypedDict):
    save: Save
    summary: Message


@operation
def resume(context: Context, current: InPlay | None, save: object, elapsed: int) -> Update:
    """Take up the stored game. `elapsed` is its time, where the page knows a later one than the save's."""
    resumed = Current.resumed(context, save, elapsed)
    if current and current["save"]["id"] == resumed.played.id:  # Another tab has moved in this game.
        is_over = resumed.played.game.over
        resumed.visit = {**current["visit"], "undo": None, "offers": []} if is_over else current["visit"]
    return resumed.update(whole=True)


@operation
def arrive(context: Context, current: InPlay, game_id: str) -> StorageJob[Update]:
    """The page has opened on the stored game. If that is untouched, offer the games that were left for it."""
    ours = Current.of(context, current)
    played = ours.played
    if is_untouched(view(played)):
        offers = yield from offers_in(slot_for(played), LAYOUT_SLOT)
        return {**with_offers(ours.update(), offers), "is_stored": True}
    if not played.game.over and (result := (yield Lookup("result", played.id))):
        # An import may have stored another browser's end of this game, and then been cut short.
        return ours.rechecked(False, readable(result, read_result), game_id)
    return {**ours.update(), "is_stored": True}


@operation
def open_game(
    context: Context, current: InPlay | None, wish: Wish, settings: GameSettings, entropy: str, game_id: str
) -> StorageJob[Update]:
    """Resume the current game if it is the one asked for, or else reopen a Daily that was played, or else deal."""
    ours = Current.of(context, current) if current else None
    if ours and _is_reloaded_daily(ours, wish):
        ours.visit = {**ours.visit, "address": TODAYS_DAILY}
        return {**ours.update(), "is_stored": True}
    chosen = wish.get("chosen", {})
    level, kind, grade = usual_choice(view(ours.played) if ours else None, settings)
    choice = Choice(wish.get("level", level), chosen.get("kind", kind), Grade(chosen.get("grade", grade)))
    request = requested_board(wish.get("text"), choice, context.today, entropy)
    # These are looked up first, as the game that is being left may take their slot.
    offers = (yield from offers_in(request.slot)) if wish or not ours else []
    seen = (yield Lookup("seen", request.recipe.board_key)) if request.recipe else None

    if ours and _resumes(ours.played, request, wish):
        update = _resume(ours, seen)
    else:
        reopened = yield from _reopen_daily(context, ours, request, seen, settings, game_id)
        update = reopened or (yield from _deal(context, ours, request, seen, settings, game_id))
        update["settings"] = changed_level(update, settings)
    update["settings"] = {**update.get("settings", {}), **chosen}
    if "source" in wish and update["view"]["link"]:
        address = TODAYS_DAILY if request.is_todays else f"#{update['view']['link']}"
        update["visit"] = {**update["visit"], "address": address}
    return with_offers(update, offers)


def _is_reloaded_daily(ours: Current, wish: Wish) -> bool:
    """After midnight `#daily` names a new board, but a reload must not end the game."""
    is_under_way = ours.played.daily_date is not None and ours.played.game.state is State.PLAYING
    return is_under_way and wish.get("source") == "reload" and wish.get("text") == TODAYS_DAILY


def _resumes(played: Try, request: BoardRequest, wish: Wish) -> bool:
    """A game's address always leads to the game as it stands.

    Asking in any other way for a finished board plays it again, and for a Daily that is about to be practised goes
    back to its first try.
    """
    is_unbegun_practice = request.day is not None and played.practice and not played.started
    return played.link == request.link and ("source" in wish or not (played.game.over or is_unbegun_practice))


def _resume(ours: Current, seen: counting.Seen) -> Update:
    if ours.played.daily_date and not ours.played.started:
        # A Daily that was opened early, but not begun, counts once its day comes.
        return replace(ours, played=counting.begun(ours.played, seen, ours.context.today)).update()
    return {**ours.update(), "is_stored": True}


def _reopen_daily(
    context: Context,
    ours: Current | None,
    request: BoardRequest,
    seen: counting.Seen,
    settings: GameSettings,
    game_id: str,
) -> StorageJob[Update | None]:
    """The day's game comes back: to be carried on if it was left, or else with its result. None if there is none."""
    if not (seen and request.day):
        return None
    known = yield Lookup("daily", request.day.isoformat())
    save = known and (yield Lookup("save", known["id"]))
    if not save:
        return None
    try:
        if known["outcome"] == "left":
            return (yield from reopen(context, ours, save, game_id))
        return (yield from switch(ours, Current(context, read_save(save), context.now), settings))
    except RecordError:
        return None


def _deal(
    context: Context,
    ours: Current | None,
    request: BoardRequest,
    seen: counting.Seen,
    settings: GameSettings,
    game_id: str,
) -> StorageJob[Update]:
    recipe, game = request.recipe, request.layout
    if recipe and request.waits:
        game = Game(stand_in(recipe.size))
    elif recipe and request.is_fresh and recipe.grade is not Grade.NORMAL:
        search = take_search(context, recipe)
        recipe, game = search.recipe, Game((yield from lay(search.recipe, search)))
        seen = yield Lookup("seen", recipe.board_key)
    elif recipe:
        game = Game((yield from lay(recipe)))
    assert game
    return (yield from _begin(context, ours, Try(game_id, recipe, game), seen, settings))


@operation
def retry(
    context: Context,
    current: InPlay | None,
    save: object,
    rival: Literal["own", "other"] | None,
    settings: GameSettings,
    game_id: str,
) -> StorageJob[Update]:
    """Play a saved game's board from its beginning. With `rival`, which says whose save it is, race its ghost."""
    earlier = read_save(save)
    played = Try(game_id, earlier.recipe, earlier.game.rewound())
    if rival:
        played.rival, is_own = _ghost(earlier)
        played.rival_is_own = is_own and rival == "own"
    seen = (yield Lookup("seen", earlier.board_key)) if earlier.board_key else None
    ours = Current.of(context, current) if current else None
    return (yield from _begin(context, ours, played, seen, settings, None if rival == "other" else earlier))


@operation
def time_to_beat(save: object) -> int | None:
    """The time of the ghost that playing this game again can race, if there is one."""
    moves, _ = _ghost(read_save(save))
    return moves[-1].time if moves else None


def _ghost(played: Try) -> tuple[tuple[Move, ...], bool]:
    """The moves of the quicker win, this game's or its rival's, and whether they are the player's own."""
    game, rival = played.game, played.rival
    if game.state is State.WON and not (rival and rival[-1].time <= game.time):
        return tuple(game.moves), True
    return rival, played.rival_is_own


@operation
def carry_on(context: Context, current: InPlay, game_id: str) -> StorageJob[Update]:
    """Go on with a lost game from before its last move, as practice. Any race ended with the loss."""
    ours = Current.of(context, current)
    lost = ours.played
    if lost.game.state is not State.LOST:
        return ours.update()
    played = replace(counting.after_loss(lost, game_id), rival=(), rival_is_own=False)
    played.explosions += tuple((mine, len(played.game.moves)) for mine in sorted(lost.game.exploded - lost.exploded()))
    update = yield from switch(ours, Current(context, played, context.now - lost.game.time), None)
    if reminder := wrong_flag_reminder(lost.game):
        update["hint"] = reminder
    return update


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


def _begin(
    context: Context,
    ours: Current | None,
    played: Try,
    seen: counting.Seen,
    settings: GameSettings,
    retried: Try | None = None,
) -> StorageJob[Update]:
    earlier = filter(None, (ours.played if ours else None, retried))
    return switch(ours, Current(context, counting.begun(played, seen, context.today, earlier), context.now), settings)
