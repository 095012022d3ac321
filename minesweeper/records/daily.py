"""The Daily: what became of each day's board, the run of days, and this week. Days are keyed by their ISO date."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal, TypedDict, cast, get_args

from ..generator.seeds import parse_date
from ..support.errors import LinkError
from .migrations import TEXT, TRUTH, invalid, with_shape
from .results import Outcome, Result
from .weeks import week_start

_DAY = timedelta(days=1)
_SHAPE = {"standing": TEXT, "id": TEXT, "outcome": TEXT, "practice": TRUTH}

Standing = Literal["tried", "won", "run"]  # from worst to best


class DayRecord(TypedDict):
    standing: Standing  # The best of all its tries. Only `run` adds to the run of days.
    # The game that is shown for the day. It is the first try, unless that was left and a later game was played on.
    # Where no try counts, it is the first one to end.
    id: str
    outcome: Outcome
    practice: bool


class Day(TypedDict):
    date: str
    standing: Standing | None
    today: bool
    future: bool


class Runs(TypedDict):
    run: int
    best_run: int


class Today(Runs):
    date: str
    yesterday: str
    done: Literal["won", "lost"] | None
    week: list[Day]


def add_day(days: dict[str, DayRecord], result: Result) -> None:
    """Take in a Daily's result. Results must come in their order of play."""
    try:
        day, played = parse_date(result["link"].partition("/")[2]), parse_date(result["day"])
    except LinkError:
        return
    standing: Standing = "tried"
    if result["outcome"] == "won":
        # Earlier releases let tomorrow's board count, and those runs stand.
        on_time = (day - played).days in (0, 1)
        standing = "run" if on_time and not (result["practice"] or result["assisted"]) else "won"
    new: DayRecord = {
        "standing": standing,
        "id": result["id"],
        "outcome": result["outcome"],
        "practice": result["practice"],
    }
    held = days.get(day.isoformat(), new)
    # A left game can no longer count once a later one has gone past its first click.
    is_overtaken = held["outcome"] == "left" and result["time"] > 0 and result["clicks"] > 1
    game = new if is_overtaken else min(held, new, key=lambda each: (each["practice"], each["outcome"] == "left"))
    days[day.isoformat()] = {**game, "standing": max(standing, held["standing"], key=get_args(Standing).index)}


def check_day(day: str, record: object) -> DayRecord:
    if not isinstance(record, dict) or parse_date(day).isoformat() != day:
        raise invalid("days")
    with_shape(record, _SHAPE)
    if record["standing"] not in get_args(Standing) or record["outcome"] not in get_args(Outcome):
        raise invalid("days")
    return cast(DayRecord, record)


def runs(days: dict[str, DayRecord], today: date) -> Runs:
    counted = (day for day, record in days.items() if record["standing"] == "run")
    return runs_of(counted, today, is_today_done=bool(_done(days, today)))


def runs_of(days: Iterable[str], today: date, *, is_today_done: bool) -> Runs:
    """A run that reached yesterday is not broken while today is still to be finished."""
    lengths: dict[date, int] = {}
    for day in sorted(map(date.fromisoformat, days)):
        lengths[day] = lengths.get(day - _DAY, 0) + 1 if day > date.min else 0
    last = today if is_today_done else today - _DAY
    return {"run": lengths.get(last, 0), "best_run": max(lengths.values(), default=0)}


def as_of(days: dict[str, DayRecord], today: date, region: str) -> Today:
    return {
        **runs(days, today),
        "date": today.isoformat(),
        "yesterday": (today - _DAY).isoformat(),
        "done": _done(days, today),
        "week": [day_view(days, day, today) for day in week_of(today, region)],
    }


def week_of(day: date, region: str) -> list[date]:
    place = (day.weekday() - week_start(region)) % 7
    return [day + (column - place) * _DAY for column in range(7)]


def _done(days: dict[str, DayRecord], day: date) -> Literal["won", "lost"] | None:
    """A day whose game was left is not done, because that game can still be carried on."""
    record = days.get(day.isoformat())
    return None if record is None or record["outcome"] == "left" else record["outcome"]


def day_view(days: dict[str, DayRecord], day: date, today: date) -> Day:
    record = days.get(day.isoformat())
    standing = record["standing"] if record else None
    if day == today and standing == "tried" and not _done(days, day):
        standing = None  # It was left, and can still be won on its day.
    return {"date": day.isoformat(), "standing": standing, "today": day == today, "future": day > today}
