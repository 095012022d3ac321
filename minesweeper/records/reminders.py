"""When to offer a backup."""

_LEAST_GAP, _MOST_GAP = 25, 200  # games, lessons and drills between two offers


def is_backup_due(count: int, offered_at: int | None, has_won: bool, is_persisted: bool) -> bool:
    """`count` is how many games, lessons and drills are stored. `offered_at` is that at the last offer or backup.

    The first offer follows the first win. Later ones come only while the browser may clear its storage.

    >>> [is_backup_due(count, 40, True, False) for count in (40, 79, 80)]
    [False, False, True]
    """
    if offered_at is None:
        return has_won or count >= _LEAST_GAP
    since = offered_at if count >= offered_at else 0  # The stats may have been reset.
    return not is_persisted and count >= since + min(max(since, _LEAST_GAP), _MOST_GAP)
