"""A month of the Daily, laid out in weeks."""

from datetime import date, timedelta

from .daily import Day, DayRecord, Runs, day_view, runs, week_of


class Month(Runs):
    weekdays: list[str]  # a date in each column, from which the page names the weekday
    first_column: int
    days: list[Day]


def month(days: dict[str, DayRecord], today: date, region: str, months_back: int) -> Month:
    year, index = divmod(today.year * 12 + today.month - 1 - months_back, 12)
    first = date(year, index + 1, 1)
    dates = [day for offset in range(31) if (day := first + timedelta(offset)).month == first.month]
    week = week_of(first, region)
    return {
        **runs(days, today),
        "weekdays": [day.isoformat() for day in week],
        "first_column": week.index(first),
        "days": [day_view(days, day, today) for day in dates],
    }
