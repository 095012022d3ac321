"""Reads a JSON object of any length from one piece of its text at a time. All that it remembers is a `Place`."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, NoReturn, TypedDict

_MAX_DEPTH = 20
_MARGIN = 32  # A number or a word that is this near the end of a piece may go on in the next.
_SPACE = re.compile(r"[ \t\r\n\ufeff]*+")
_TO_NEXT_BRACKET = re.compile(r"""(?:[^][{}"]++|"(?:[^"\\]++|\\.?)*+"?)*+(.?)""", re.DOTALL)
# Items that cannot be nested, whatever their strings hold. One call reads a whole run of them.
_FLAT_RUN = re.compile(r"""\{[^][{}]*+\}(?:\s*+,\s*+\{[^][{}]*+\})*+|"[^"\\]*+"(?:\s*+,\s*+"[^"\\]*+")*+""")

Step = Literal["start", "first member", "member", "next member", "first item", "item", "next item", "end"]


class Place(TypedDict):
    step: Step  # what comes next
    member: str  # the name of the latest
    rest: str  # the text that is still to be read
    line: int  # where that begins
    column: int


class Member(NamedTuple):
    """A long one comes empty, and its `Items` follow."""

    name: str
    value: Any


class Items(NamedTuple):
    name: str
    items: list[Any]  # An object's are pairs.
    span: tuple[int, int]  # in the place's rest and the piece, joined


class BrokenJsonError(ValueError):
    def __init__(self, line: int, column: int) -> None:
        self.line, self.column = line, column


class DeepJsonError(ValueError):
    """In a browser, deep JSON overflows the stack and ends Python, where it would otherwise raise."""


class BadNumberError(ValueError):
    """It is too long, or not finite."""


class _NeedsMoreError(Exception):
    pass


def _refuse_constant(name: str) -> NoReturn:
    raise BadNumberError(name)


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


def start() -> Place:
    return {"step": "start", "member": "", "rest": "", "line": 1, "column": 1}


class Reader:
    """`long` names the members that come in runs of items, each with its brackets."""

    def __init__(self, place: Place, piece: str, is_last: bool, long: Mapping[str, str]) -> None:
        self._origin, self._is_last, self._long = place, is_last, long
        self._text, self._at = place["rest"] + piece, 0
        self._step, self._member = place["step"], place["member"]
        self._tries_runs = True

    def __iter__(self) -> Iterator[Member | Items]:
        while True:
            began = self._skip_space()
            if began == len(self._text) and (self._step == "end" or not self._is_last):
                return
            try:
                found = self._advance()
            except _NeedsMoreError:
                self._at = began
                return
            if found:
                yield found

    def place(self) -> Place:
        line, column = self._locate(self._at)
        rest = self._text[self._at :]
        return {"step": self._step, "member": self._member, "rest": rest, "line": line, "column": column}

    def _advance(self) -> Member | Items | None:
        closer = self._long.get(self._member, "{}")[1]
        match self._step:
            case "start":
                self._expect("{")
                self._step = "first member"
            case "first member":
                self._step = "end" if self._takes("}") else "member"
            case "member":
                return self._read_member()
            case "next member":
                self._step = "member" if self._expect(",}") == "," else "end"
            case "first item":
                self._step = "next member" if self._takes(closer) else "item"
            case "item":
                began = self._at
                items = [(self._name(), self._value())] if closer == "}" else self._run() or [self._value()]
                self._step = "next item"
                return Items(self._member, items, (began, self._at))
            case "next item":
                self._step = "item" if self._expect("," + closer) == "," else "next member"
            case "end":
                self._break(self._at)
        return None

    def _read_member(self) -> Member:
        self._member = self._name()
        brackets = self._long.get(self._member)
        if brackets and self._takes(brackets[0]):
            self._step = "first item"
            return Member(self._member, _DECODER.decode(brackets))
        value = self._value()
        self._step = "next member"
        return Member(self._member, value)

    def _run(self) -> list[Any]:
        if run := self._tries_runs and _FLAT_RUN.match(self._text, self._at):
            try:
                items: list[Any] = _DECODER.decode(f"[{run[0]}]")
            except ValueError:
                self._tries_runs = False  # One at a time will find the fault, if there is one.
            else:
                self._at = run.end()
                return items
        return []

    def _name(self) -> str:
        if self._peek() != '"':
            self._break(self._at)
        name: str = self._value()
        self._expect(":")
        return name

    def _value(self) -> Any:
        if self._peek() in ("[", "{"):
            self._check_depth()
        try:
            value, end = _DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            self._wait_if_near_end(len(self._text) if error.msg.startswith("Unterminated") else error.pos)
            self._break(error.pos)
        except ValueError as error:
            raise BadNumberError from error
        self._wait_if_near_end(end)
        self._at = end
        return value

    def _check_depth(self) -> None:
        depth = 0
        for match in _TO_NEXT_BRACKET.finditer(self._text, self._at):
            depth += 1 if match[1] in ("[", "{") else -1
            if depth > _MAX_DEPTH:
                raise DeepJsonError
            if depth == 0:
                return

    def _skip_space(self) -> int:
        if space := _SPACE.match(self._text, self._at):
            self._at = space.end()
        return self._at

    def _peek(self) -> str:
        """The next sign after any space, or nothing at the end of the last piece."""
        if self._skip_space() == len(self._text) and not self._is_last:
            raise _NeedsMoreError
        return self._text[self._at : self._at + 1]

    def _takes(self, sign: str) -> bool:
        is_next = self._peek() == sign
        self._at += is_next
        return is_next

    def _expect(self, signs: str) -> str:
        return next(filter(self._takes, signs), None) or self._break(self._at)

    def _wait_if_near_end(self, at: int) -> None:
        if not self._is_last and at > len(self._text) - _MARGIN:
            raise _NeedsMoreError

    def _break(self, at: int) -> NoReturn:
        raise BrokenJsonError(*self._locate(at)) from None

    def _locate(self, at: int) -> tuple[int, int]:
        lines = self._text.count("\n", 0, at)
        column = at - self._text.rfind("\n", 0, at) if lines else self._origin["column"] + at
        return self._origin["line"] + lines, column
