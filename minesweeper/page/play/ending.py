"""The end of a game: who won, its figures, and how they compare with the player's own."""

from typing import Literal, NotRequired, TypedDict

from ...core.game import Game, State
from ...records.saves import read_save
from ...records.stats import row_key
from ...records.tries import Try
from ...support.messages import NO_FIGURE, Message, message, numeral, plural, seconds, sentences
from ..operation import operation
from ..summaries import Clicks, clicks_apart, clicks_of, percent_cleared, whole_percent
from .records import StatsRowView

MEANINGS = {
    "bbbv": message("The fewest clicks that clear this board without chords."),
    "rate": message("Your speed: 3BV cleared each second. It compares fairly across boards."),
    "zini": message("About the fewest clicks that clear this board with flags and chords."),
}


class Figure(TypedDict):
    name: Message
    value: Message
    meaning: Message


class ResultButton(TypedDict):
    action: Literal["new_game", "share", "carry_on", "play_again", "review"]
    label: Message
    title: NotRequired[Message]


class ResultCard(TypedDict):
    headline: Message
    is_victory: bool  # In a race, clearing the board is not enough.
    has_no_flags: bool  # It was won without them.
    race: Message | None
    time: int
    figures: list[Figure]
    clicks: Message
    buttons: list[ResultButton]  # The first is the main one.


class Comparison(TypedDict):
    badge: Message | None  # for a best time
    text: Message
    spoken: Message


def row_of(played: Try) -> str | None:
    """The row of the stats that a game belongs to."""
    return row_key(played.recipe.size.slug, played.kind) if played.recipe else None


def result_card(played: Try, zini: int) -> ResultCard:
    game, clicks = played.game, clicks_of(played.game)
    won = game.state is State.WON
    return {
        "headline": _headline(played),
        "is_victory": won and (not played.rival or _lead(played) > 0),
        "has_no_flags": won and clicks["no_flags"],
        "race": _race_margin(played) if played.rival else None,
        "time": game.time,
        "figures": _figures(game, clicks, zini),
        "clicks": message("Clicks: {clicks}", clicks=clicks_apart(clicks)),
        "buttons": _buttons(played),
    }


def _figures(game: Game, clicks: Clicks, zini: int) -> list[Figure]:
    cleared, bbbv, rate = game.cleared, game.to_clear, game.bbbv_per_second
    return [
        {
            "name": message("3BV"),
            "value": numeral(bbbv) if cleared == bbbv else message("{cleared}/{bbbv}", cleared=cleared, bbbv=bbbv),
            "meaning": MEANINGS["bbbv"],
        },
        {
            "name": message("3BV/s"),
            "value": NO_FIGURE if rate is None else numeral(rate, ".2f"),
            "meaning": MEANINGS["rate"],
        },
        {
            "name": message("Clicks"),
            "value": numeral(clicks["total"]),
            "meaning": sentences(
                message("{label}.", label=clicks_apart(clicks)),
                message("Left opens a cell, right flags it, and a chord opens around a number."),
            ),
        },
        {
            "name": message("Efficiency"),
            "value": message("{percent}%", percent=whole_percent(cleared, clicks["total"])),
            "meaning": message("3BV cleared, divided by your clicks. Good chords take it past 100%."),
        },
        {
            "name": message("ZiNi"),
            "value": numeral(zini),
            "meaning": MEANINGS["zini"],
        },
    ]


def _buttons(played: Try) -> list[ResultButton]:
    is_daily, won = played.daily_date is not None, played.game.state is State.WON
    carry_on = message("Carry on from before the mistake, as practice")
    offered: list[tuple[bool, ResultButton]] = [
        (is_daily, {"action": "share", "label": message("Share result")}),
        (not is_daily, {"action": "new_game", "label": message("New game")}),
        (not won, {"action": "carry_on", "label": message("Undo and carry on"), "title": carry_on}),
        (True, {"action": "play_again", "label": message("Play again")}),
        (True, {"action": "review", "label": message("Review")}),
    ]
    return [button for applies, button in offered if applies]


@operation
def compare(save: object, row: StatsRowView | None, is_fresh: bool) -> Comparison:
    """`row` is the game's own row of the stats, with its result counted. A game `is_fresh` if it has just ended."""
    played = read_save(save)
    best = row["best"] if row else []
    ids = [each["id"] for each in best]
    if row and played.id in ids:
        rank = ids.index(played.id) + 1
        text = _among_the_best(rank, row)
        if rank == 1 and is_fresh:
            news = message("New best time for {level}!", level=row["title"])
            return {"badge": message("New best time"), "text": text, "spoken": sentences(news, text)}
        return {"badge": message("Best time") if rank == 1 else None, "text": text, "spoken": text}
    to_beat = message("Your best is {seconds:.1f} s.", seconds=best[0]["time"] / 1000) if best else None
    text = sentences(_outside_the_best(played, row), to_beat)
    return {"badge": None, "text": text, "spoken": text}


def _among_the_best(rank: int, row: StatsRowView) -> Message:
    times = [each["time"] for each in row["best"]]
    if len(times) == 1:
        return message("That is now your time to beat.")
    if rank == 1:
        return message("{gap} faster than your next best.", gap=seconds(times[1] - times[0]))
    return message(
        "No. {rank} of your times, {gap} behind your best.", rank=rank, gap=seconds(times[rank - 1] - times[0])
    )


def _outside_the_best(played: Try, row: StatsRowView | None) -> Message:
    game = played.game
    if game.state is State.LOST:
        return _how_far(game)
    if played.practice:
        return message("Practice sets no time.")
    if played.assisted:
        return message("An assisted game sets no time.")
    if not game.time:
        return message("A win by one click sets no time.")
    if not row or row["average_time"] is None:
        return message("This time is not in your stats.")
    gap = (game.time - row["average_time"]) / 1000
    if gap < 0:
        return message("{gap:.1f} s faster than your average.", gap=-gap)
    return message("{gap:.1f} s slower than your average.", gap=gap)


def _how_far(game: Game) -> Message:
    percent = percent_cleared(game)
    # The first click takes no time, so it alone shows no pace.
    if game.cleared < 2 or not game.time:
        return message("{percent}% cleared.", percent=percent)
    projected = game.time * game.to_clear / game.cleared / 1000
    return message("{percent}% cleared, on course for {seconds:.1f} s.", percent=percent, seconds=projected)


def _lead(played: Try) -> int:
    return played.rival[-1].time - played.game.time


def _headline(played: Try) -> Message:
    if not played.rival:
        return message("You won") if played.game.state is State.WON else message("You hit a mine")
    if played.game.state is State.LOST or _lead(played) < 0:
        return message("Your earlier game won the race") if played.rival_is_own else message("Your rival won the race")
    if not _lead(played):
        return message("The race is a tie")
    return message("You won the race, with hints") if played.assisted else message("You won the race")


def _race_margin(played: Try) -> Message:
    lead, time = _lead(played), seconds(played.rival[-1].time)
    if played.game.state is State.LOST:
        return message("You hit a mine. The time to beat was {time}.", time=time)
    target = plural(
        "The time to beat was {time}, in {count} click.",
        "The time to beat was {time}, in {count} clicks.",
        count=len(played.rival),
        time=time,
    )
    if lead > 0:
        return sentences(message("You were {gap} faster.", gap=seconds(lead)), target)
    return sentences(message("You were {gap} slower.", gap=seconds(-lead)) if lead else None, target)
