"""The page's one entry point: JSON in, JSON out. The protocol is private.

A request is `{op, args, context}`. A reply is `{value}`, `{error: {kind, message}}` or, from long
work, `{job, progress}`, which the page follows with the op `continue` or `cancel`.
"""

import json
from collections.abc import Callable, Generator
from datetime import date
from itertools import count
from typing import Any

from ..errors import MinesweeperError
from ..jobs import Job
from ..messages import Message
from ..records.formats import Record
from . import dealing, films, sharing
from .archive import Archive
from .session import Context, Session


class Engine:
    def __init__(self) -> None:
        self._session = session = Session()
        archive = Archive(session)
        self._jobs: dict[int, Job[Any]] = {}
        self._job_ids = count(1)
        operations: list[Callable[..., Any]] = [
            *(session.resume, session.deal, session.move, session.plan, session.mark_seen),
            *(session.retry, session.carry_on, session.hint, session.verdict, session.prepare_result),
            *(archive.stats, archive.add_results, archive.close_ledger, archive.history, archive.csv),
            *(archive.progress, archive.calendar, archive.backup_terms, archive.read_backup),
            *(archive.damaged_games, archive.sound_settings, archive.weigh_import, archive.tried_elsewhere),
            *(films.replay, films.proof, films.provable, films.lesson, films.lesson_answer),
            *(dealing.describe_custom, dealing.open_replay, sharing.share),
        ]
        self._operations = {operation.__name__: operation for operation in operations}

    def handle(self, request: str) -> str:
        message = json.loads(request)
        context = message["context"]
        self._session.context = Context(context["now"], context["wall"], date.fromisoformat(context["today"]))
        try:
            reply = self._reply(message["op"], message["args"])
        except MinesweeperError as error:
            reply = {"error": {"kind": type(error).__name__, "message": str(error)}}
        return json.dumps(
            reply, separators=(",", ":"), default=lambda it: str(it) if isinstance(it, Message) else vars(it)
        )

    def _reply(self, op: str, args: Record) -> Record:
        if op == "cancel":
            self._jobs.pop(args["job"], None)
            return {"value": None}
        value = self._jobs.pop(args["job"]) if op == "continue" else self._operations[op](**args)
        if not isinstance(value, Generator):
            return {"value": value}
        try:
            progress = next(value)
        except StopIteration as stop:
            return {"value": stop.value}
        job = next(self._job_ids)
        self._jobs[job] = value
        return {"job": job, "progress": progress}


handle = Engine().handle
