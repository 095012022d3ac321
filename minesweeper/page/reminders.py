"""When to offer a backup. The game asks this, so it stands apart from backup.py, which loads only when it is used."""

from ..records import reminders
from .operation import operation


@operation
def is_backup_due(count: int, offered_at: int | None, has_won: bool, is_persisted: bool) -> bool:
    return reminders.is_backup_due(count, offered_at, has_won, is_persisted)
