"""The calendar of the daily puzzles."""

from ...records.calendar import MonthGrid, month_dates, month_grid
from ...records.daily import Runs
from ..lookups import StorageJob
from ..operation import Context, operation
from ..puzzle_days import PuzzleDay, puzzle_runs, read_puzzle_days
from ..training import read_progress


class PuzzleMonth(MonthGrid, Runs):
    days: list[PuzzleDay]


@operation
def puzzle_calendar(context: Context, months_back: int) -> StorageJob[PuzzleMonth]:
    progress, dates = (yield from read_progress()), month_dates(context.today, months_back)
    days = yield from read_puzzle_days(progress, context.today)
    return {
        **puzzle_runs(progress, context.today),
        **month_grid(dates[0], context.region),
        "days": [days.day(day) for day in dates],
    }
