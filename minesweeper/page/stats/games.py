"""A game as a line in a list: among the best times, or in the history."""

from dataclasses import dataclass

from ...core.game import Game, bbbv_rate
from ...generator.recipe import daily_title
from ...records.results import Outcome, Result, clock_time
from ...records.saves import read_save
from ...records.stats import BestTime
from ...records.tries import CLASSIC_KINDS
from ...support.errors import MinesweeperError
from ...support.messages import Message, dotted, in_context, message, seconds
from ..lookups import Lookup, StorageJob
from ..summaries import clicks_apart, clicks_of

_OUTCOMES = {
    "won": in_context("a game", "Won"),
    "lost": in_context("a game", "Lost"),
    "left": in_context("a game", "Left"),
}


@dataclass(frozen=True)
class BestGame:
    id: str
    ended: int
    time: Message
    figures: Message
    no_flags: bool
    clicks: Message | None


@dataclass(frozen=True)
class HistoryGame:
    id: str
    ended: int
    outcome: Outcome
    outcome_label: Message
    title: Message
    figures: Message
    no_flags: bool
    note: Message | None


def best_game(win: BestTime) -> StorageJob[BestGame]:
    time, bbbv = seconds(win["time"]), message("3BV {bbbv}", bbbv=win["bbbv"])
    if not (game := (yield from _stored_game(win["id"]))):
        return BestGame(win["id"], win["ended"], time, bbbv, no_flags=False, clicks=None)
    made, figures = clicks_of(game), dotted(bbbv, _rate(game.bbbv_per_second or None))
    clicks = message("Clicks: {clicks}", clicks=clicks_apart(made))
    return BestGame(win["id"], win["ended"], time, figures, made["no_flags"], clicks)


def history_game(result: Result) -> StorageJob[HistoryGame]:
    outcome, practice = result["outcome"], result["practice"]
    win = (yield from _stored_game(result["id"])) if outcome == "won" else None
    title = dotted(
        seconds(result["time"]),
        message("Practice") if practice else None,
        message("Assisted") if result["assisted"] else None,
    )
    return HistoryGame(
        result["id"],
        clock_time(result),
        outcome,
        _OUTCOMES[outcome],
        title,
        dotted(_figures(result), _name(result)),
        no_flags=win is not None and clicks_of(win)["no_flags"],
        note=message("If you review it first, it carries on as practice.")
        if outcome == "left" and not practice
        else None,
    )


def _stored_game(game_id: str) -> StorageJob[Game | None]:
    """A save that is missing or cannot be read gives None, so that the rest of a list still shows."""
    try:
        return read_save((yield Lookup("save", game_id))).game
    except MinesweeperError:
        return None


def _rate(rate: float | None) -> Message | None:
    return None if rate is None else message("{rate:.2f} 3BV/s", rate=rate)


def _figures(result: Result) -> Message:
    bbbv, cleared = result["bbbv"], result["cleared"]
    if result["outcome"] == "won":
        return dotted(message("3BV {bbbv}", bbbv=bbbv), _rate(bbbv_rate(cleared, result["time"])))
    return message("3BV {cleared} of {bbbv}", cleared=cleared, bbbv=bbbv)


def _name(result: Result) -> Message | None:
    name = result["link"].partition("/")[2]
    if result["kind"] == "daily":
        return daily_title(name)
    return None if result["kind"] in CLASSIC_KINDS else message("Game #{name}", name=name)
