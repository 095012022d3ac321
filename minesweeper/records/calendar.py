"""A month, laid out in weeks."""

from datetime import date, timedelta
from typing import TypedDict

from .daily import Day, DayRecord, Runs, day_view, runs, week_of


class MonthGrid(TypedDict):
    weekdays: list[str]  # a date in each column, from which the page names the weekday
    first_column: int


class Month(MonthGrid, Runs):
    """A month of the Daily."""

    days: list[Day]


def month(days: dict[str, DayRecord], today: date, region: str, months_back: int) -> Month:
    dates = month_dates(today, months_back)
    return {**runs(days, today), **month_grid(dates[0], region), "days": [day_view(days, day, today) for day in dates]}


def month_dates(today: date, months_back: int) -> list[date]:
    year, index = divmod(today.year * 12 + today.month - 1 - months_back, 12)
    first = date(year, index + 1, 1)
    return [day for offset in range(31) if (day := first + timedelta(offset)).month == first.month]


def month_grid(first: date, region: str) -> MonthGrid:
    week = week_of(first, region)
    return {"weekdays": [day.isoformat() for day in week], "first_column": week.index(first)}
