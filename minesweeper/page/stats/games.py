"""A game as a line in a list: among the best times, or in the history."""

from dataclasses import dataclass

from ...core.game import Game, bbbv_rate, has_no_flags
from ...generator.recipe import daily_title
from ...records.results import GameFigures, Outcome, Result, clock_time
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
    note: Message | None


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
    can_carry_on: bool


def best_game(win: BestTime) -> StorageJob[BestGame]:
    time, bbbv = seconds(win["time"]), message("3BV {bbbv}", bbbv=win["bbbv"])
    if not (game := (yield from stored_game(win["id"]))):
        return BestGame(win["id"], win["ended"], time, bbbv, no_flags=False, note=None)
    made, figures = clicks_of(game), dotted(bbbv, _rate(game.bbbv_per_second or None))
    clicks = message("Clicks: {clicks}", clicks=clicks_apart(made))
    return BestGame(win["id"], win["ended"], time, figures, made["no_flags"], clicks)


def history_game(result: Result) -> StorageJob[HistoryGame]:
    win = (yield from stored_game(result["id"])) if result["outcome"] == "won" else None
    is_left = result["outcome"] == "left"
    note = message("If you review it first, it carries on as practice.") if is_left and not result["practice"] else None
    return line_of(result, _name(result), win is not None and has_no_flags(win), note, can_carry_on=is_left)


def line_of(
    game: GameFigures, name: Message | None, no_flags: bool, note: Message | None, *, can_carry_on: bool
) -> HistoryGame:
    title = dotted(
        seconds(game["time"]),
        message("Practice") if game["practice"] else None,
        message("Assisted") if game["assisted"] else None,
    )
    outcome, figures = game["outcome"], dotted(figures_of(game), name)
    return HistoryGame(
        game["id"], clock_time(game), outcome, _OUTCOMES[outcome], title, figures, no_flags, note, can_carry_on
    )


def stored_game(game_id: str) -> StorageJob[Game | None]:
    """A save that is missing or cannot be read gives None, so that the rest of a list still shows."""
    try:
        return read_save((yield Lookup("save", game_id))).game
    except MinesweeperError:
        return None


def _rate(rate: float | None) -> Message | None:
    return None if rate is None else message("{rate:.2f} 3BV/s", rate=rate)


def figures_of(result: GameFigures) -> Message:
    bbbv, cleared = result["bbbv"], result["cleared"]
    if result["outcome"] == "won":
        return dotted(message("3BV {bbbv}", bbbv=bbbv), _rate(bbbv_rate(cleared, result["time"])))
    return message("3BV {cleared} of {bbbv}", cleared=cleared, bbbv=bbbv)


def _name(result: Result) -> Message | None:
    name = result["link"].partition("/")[2]
    if result["kind"] == "daily":
        return daily_title(name)
    return None if result["kind"] in CLASSIC_KINDS else message("Game #{name}", name=name)
