"""The game on the page. Each change returns an update: what to store, then what to draw."""

from dataclasses import dataclass, replace
from datetime import date

from ..coach.hints import hint
from ..coach.verdict import verdict
from ..efficiency import zini, zini_job
from ..game import Action, Game, Move, State
from ..grid import Cell
from ..jobs import Job
from ..links import Recipe, parse_link
from ..records.formats import Record
from ..records.replay_links import read_replay
from ..records.results import write_result
from ..records.saves import read_save, write_save
from ..records.tries import Try, stand_in
from .dealing import fresh_recipe, lay, typed_recipe
from .gestures import action_for
from .views import announcement, outcome_view, race_view, view


@dataclass(frozen=True)
class Context:
    """What the engine cannot know by itself."""

    now: int = 0  # ms on the page's play clock, which stands still while paused or hidden
    wall: int = 0  # ms since 1970
    today: date = date.min  # by the player's calendar


class Session:
    def __init__(self) -> None:
        self.context = Context()
        self._match: Try | None = None
        self._origin = 0  # the play clock's reading at this game's time 0

    @property
    def match(self) -> Try:
        assert self._match, "no game has been dealt or resumed"
        return self._match

    def resume(self, save: object, elapsed: int = 0) -> Record:
        """Carry on a saved game. `elapsed` is its time, where the page knows a later one."""
        self._match = read_save(save)
        assert isinstance(save, dict)
        self._origin = self.context.now - max(elapsed, save["elapsed"], self.match.game.time)
        return self._update(whole=True)

    def plan(self, level: str, kind: str, entropy: str, text: str | None = None) -> Record:
        """Say which board a request means, so that the page can ask first and look up earlier tries."""
        waits, code = False, None
        if (text or "").strip().lower() == "daily":
            recipe = Recipe.daily(self.context.today)
        elif text is not None:
            recipe, code = typed_recipe(text, level)
        else:
            recipe, waits = fresh_recipe(level, kind, entropy)
        if code:
            read_replay(recipe, code)
        current = self._match
        return {
            "link": recipe.link,
            "board": recipe.board_key,
            "waits": waits,
            "replay": f"{recipe.link}/{code}" if code else None,
            "is_current": bool(current and not current.awaits_board and current.recipe == recipe),
        }

    def deal(self, link: str, waits: bool, seen: bool, game_id: str) -> Job[Record]:
        recipe = parse_link(link)
        board = stand_in(recipe.size) if waits else (yield from lay(recipe))
        return self._replace(Try(game_id, recipe, Game(board), practice=seen and not waits))

    def retry(self, save: object, game_id: str, race: bool = False, own: bool = True, seen: bool = True) -> Record:
        """A saved game's board from the start, racing its moves if asked, or else the rival that it had."""
        earlier = read_save(save)
        match = Try(game_id, earlier.recipe, Game(earlier.game.board), practice=seen)
        if race and earlier.game.state is State.WON:
            match.rival, match.rival_is_own = tuple(earlier.game.moves), own
        else:
            match.rival, match.rival_is_own = earlier.rival, earlier.rival_is_own
        return self._replace(match)

    def carry_on(self, game_id: str) -> Record:
        """A lost game from before its last move, as practice."""
        lost = self.match
        if lost.game.state is not State.LOST:
            return self._update()
        self._origin = self.context.now - lost.game.time
        self._match = replace(lost, id=game_id, game=Game(lost.game.board, lost.game.moves[:-1]), practice=True)
        return self._update(whole=True)

    def mark_seen(self, board: str) -> Record:
        """This board has been watched, or tried on another device."""
        match = self.match
        if match.recipe.board_key == board and not match.game.over and not match.awaits_board:
            match.practice = True
        return self._update() | {"seen": board}

    def move(self, gesture: str, cell: Cell, at: int, flag_mode: bool = False) -> Job[Record]:
        """Make the move that an input means. `at` is the play clock's reading at the input event."""
        match = self.match
        if match.game.over:
            return self._update(whole=True)
        action = action_for(gesture, flag_mode, match.game, cell)
        if match.awaits_board and match.game.targets(Move(action, cell)):
            recipe = replace(match.recipe, first=cell)
            board = yield from lay(recipe)
            match.recipe = recipe
            match.game = Game(board, [Move(Action.FLAG, flag) for flag in sorted(match.game.flags)])
            at = self.context.now  # The search is not the player's time.
        game, was_started, opened = match.game, match.started, len(match.game.opened)
        # Never 0 after the first click, as a time of 0 means a win by that click alone.
        move = Move(action, cell, max(at - self._origin, game.time, 1) if was_started else 0)
        changed = game.play(move)
        if match.started and not was_started:
            self._origin, match.day = at, self.context.today
        update = self._update(whole=game.over)
        update["say"] = announcement(game, move, changed, len(game.opened) - opened)
        update["point_to_start"] = not (match.started or changed) and action is Action.OPEN and not match.awaits_board
        if match.started and not was_started:
            update["seen"] = match.recipe.board_key
        if game.over:
            update["ended"] = self._ended()
        return update

    def prepare_result(self) -> Job[None]:
        """Do the slow part of a result while the player thinks, so that the last move is as quick as any."""
        if not self.match.awaits_board:
            yield from zini_job(self.match.game.board)

    def hint(self) -> Job[Record]:
        match = self.match
        if match.game.over:
            return self._update(whole=True)
        found = yield from hint(match.game)
        match.assisted |= match.started and bool(found.moves)
        return self._update() | {"hint": found}

    def verdict(self, save: object) -> Job[Record]:
        return vars((yield from verdict(read_save(save).game)))

    def _replace(self, match: Try) -> Record:
        left = self._match and self._match.game.state is State.PLAYING
        ended = self._ended() if left else None
        self._match = match
        return self._update(whole=True) | {"ended": ended}

    def _elapsed(self) -> int:
        game = self.match.game
        return max(self.context.now - self._origin, game.time) if game.state is State.PLAYING else game.time

    def _ended(self) -> Record:
        return {
            "result": write_result(
                self.match, ended=self.context.wall, elapsed=self._elapsed(), zini=zini(self.match.game.board)
            ),
            "save": write_save(self.match, self._elapsed()),
        }

    def _update(self, *, whole: bool = False) -> Record:
        """`whole` adds the parts that do not change from move to move."""
        match = self.match
        update: Record = {"save": write_save(match, self._elapsed()), "view": view(match), "origin": self._origin}
        if whole:
            update["race"] = race_view(match)
            update["outcome"] = outcome_view(match) if match.game.over else None
        return update
