"""The Daily calendar, and the run of days."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal, TypedDict, get_args

from ..errors import LinkError
from ..names import parse_date
from .results import Result

_DAY = timedelta(days=1)

Standing = Literal["tried", "won", "run"]  # from worst to best


class Day(TypedDict):
    date: str
    standing: Standing | None
    today: bool
    future: bool


class Month(TypedDict):
    run: int
    best_run: int
    first_weekday: int
    days: list[Day]


def standings(results: Iterable[Result]) -> dict[date, Standing]:
    """For each Daily played, the best of `run` (it adds to the run), `won` and `tried`."""
    days: dict[date, Standing] = {}
    for result in results:
        if result["kind"] != "daily":
            continue
        try:
            day, played = parse_date(result["link"].partition("/")[2]), parse_date(result["day"])
        except LinkError:
            continue
        standing: Standing = "tried"
        if result["outcome"] == "won":
            # A link from a friend further east can bring tomorrow's board.
            on_time = (day - played).days in (0, 1)
            standing = "run" if on_time and not (result["practice"] or result["assisted"]) else "won"
        days[day] = max(standing, days.get(day, "tried"), key=get_args(Standing).index)
    return days


def runs(days: dict[date, Standing], today: date) -> tuple[int, int]:
    """The current and the best run. Today's board keeps a run alive until it has been tried."""
    lengths: dict[date, int] = {}
    for day in sorted(day for day, standing in days.items() if standing == "run" and day > date.min):
        lengths[day] = lengths.get(day - _DAY, 0) + 1
    return lengths.get(today if today in days else today - _DAY, 0), max(lengths.values(), default=0)


def month(days: dict[date, Standing], today: date, months_back: int) -> Month:
    year, index = divmod(today.year * 12 + today.month - 1 - months_back, 12)
    first = date(year, index + 1, 1)
    dates = [day for offset in range(31) if (day := first + offset * _DAY).month == first.month]
    current, best = runs(days, today)
    return {
        "run": current,
        "best_run": best,
        "first_weekday": first.weekday(),
        "days": [
            {"date": day.isoformat(), "standing": days.get(day), "today": day == today, "future": day > today}
            for day in dates
        ],
    }
