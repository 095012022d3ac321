"""Stats, history and backups for the page, computed from the results that it has stored."""

from ..game import State
from ..jobs import Job
from ..records import backup
from ..records.formats import Record, sift
from ..records.saves import check_save, read_save
from ..records.settings import check_settings, invalid_settings
from .session import Session

PAGE_SIZE = 20


class Archive:
    def __init__(self, session: Session) -> None:
        self._session = session

    def backup_terms(self, size: int = 0) -> Record:
        """What a backup begins with. A file's `size` is checked here, before the page reads it."""
        backup.check_size(size)
        return {"header": {"app": backup.APP, "format": 1}}

    def damaged_games(self, records: list[object]) -> list[int]:
        return sift(records, check_save).damaged

    def sound_settings(self, settings: Record) -> Record:
        return {key: value for key, value in settings.items() if key not in invalid_settings(settings)}

    def weigh_import(self, save: object) -> str:
        """What to do with a backup's game in progress: `load` it, unless it is `behind` ours or we are `busy`."""
        ours, theirs = self._session.match, read_save(save)
        moves = ours.game.moves
        if ours.id == theirs.id:
            return "load" if theirs.game.moves != moves == theirs.game.moves[: len(moves)] else "behind"
        return "busy" if ours.game.state is State.PLAYING else "load"

    def tried_elsewhere(self) -> str | None:
        """The current game's board, if another game on it has a result, as an import can bring about."""
        match = self._session.match
        board = match.recipe.board_key
        return (
            board
            if any(
                each["board"] == board and each["id"] != match.id for each in self._session.context.history[1].results
            )
            else None
        )

    def read_backup(self, text: str) -> Job[Record]:
        read = yield from backup.read_backup(text)
        check_settings(settings := read["settings"] or {})
        return read | {
            "seen": list(read["seen"]),
            "settings": settings,
            "current": read["current"] and read["current"]["save"],
        }
