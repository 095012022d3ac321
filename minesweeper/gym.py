"""A Gymnasium environment. It needs the extra named `gym`, and importing it registers `Minesweeper-v0`."""

from dataclasses import replace
from typing import Any

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ImportError as error:
    raise ImportError('This needs Gymnasium. Install the extra named gym: pip install ".[gym]" in a clone.') from error

from .bots.match import Match, recipe_for
from .core.game import Action, Move, State
from .core.levels import Size
from .core.position import FirstClick, Position
from .generator.grades import Grade
from .generator.seeds import parse_seed, seed_from
from .support.checks import require, shown, whole
from .support.errors import MinesweeperError, MoveError

COVERED = -1


class MinesweeperEnv(gymnasium.Env[NDArray[np.int8], np.int64]):
    """An action is the index of a cell to open. The reward is 1 for the winning move, and otherwise 0."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        size: Size | str = "expert",
        *,
        classic: bool = True,
        grade: Grade | str = Grade.NORMAL,
        first_click: FirstClick | str = FirstClick.OPENING,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise MinesweeperError(f'`render_mode` must be "ansi" or None, not {shown(render_mode)}.')
        self._recipe = recipe_for(size, "AAAAA", classic, grade, first_click)
        self._shape = height, width = self._recipe.size.height, self._recipe.size.width
        self.observation_space = gymnasium.spaces.Box(COVERED, 8, self._shape, np.int8)
        self.action_space = gymnasium.spaces.Discrete(width * height)
        self.render_mode = render_mode
        self._match: Match | None = None
        self._steps = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """`options` may have a `name`, such as K3F9Q, to play that board."""
        super().reset(seed=seed)
        if unknown := (options or {}).keys() - {"name"}:
            raise MinesweeperError(f"There is no option {shown(unknown.pop())}. The only one is 'name'.")
        name = (options or {}).get("name")
        if name is not None:
            require(name, str, "name")
        # A no-guess board that its start clears would leave no move to make.
        while True:
            drawn = seed_from(self.np_random.bytes(8).hex()) if name is None else parse_seed(name)
            self._match, self._steps = Match(replace(self._recipe, seed=drawn)), 0
            if not self._match.game.over:
                return self._observation(), self._info()
            if name is not None:
                raise MinesweeperError(
                    f"The start of #{self._match.recipe.link} clears it, so there is no move to make."
                )

    def step(self, action: np.int64 | int) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        """Opening an open cell changes nothing. An episode is cut short after as many steps as there are cells."""
        match, cell, cells = self._begun, whole(action, "action"), self._shape[0] * self._shape[1]
        if not 0 <= cell < cells:
            raise MoveError(f"`action` must be a cell from 0 to {cells - 1}, not {shown(cell)}.")
        match.play(Move(Action.OPEN, cell))
        self._steps += 1
        game = match.game
        return (
            self._observation(),
            float(game.state is State.WON),
            game.over,
            not game.over and self._steps >= cells,
            self._info(),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Which cells can be opened, under the name that MaskablePPO looks for."""
        return np.equal(self._observation().ravel(), COVERED)

    @property
    def position(self) -> Position:
        """What the agent sees, for `best_bot`, `odds` and the rest of the library."""
        return self._begun.position()

    def render(self) -> Any:
        return str(self._begun.game) if self.render_mode else None

    @property
    def _begun(self) -> Match:
        if self._match is None:
            raise gymnasium.error.ResetNeeded("Call `reset` first.")
        return self._match

    def _observation(self) -> NDArray[np.int8]:
        game = self._begun.game
        cells = np.full(self._shape[0] * self._shape[1], COVERED, np.int8)
        opened = list(game.opened)
        cells[opened] = [game.board.numbers[cell] for cell in opened]
        return cells.reshape(self._shape)

    def _info(self) -> dict[str, Any]:
        """A link would give the mines away, so it comes only at the end."""
        match = self._begun
        link = {"link": match.recipe.link} if match.game.over else {}
        return {"action_mask": self.action_masks().astype(np.int8), **link}


gymnasium.register("Minesweeper-v0", entry_point="minesweeper.gym:MinesweeperEnv")
