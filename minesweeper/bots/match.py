"""One game of a program, from its recipe. The referee and the Gymnasium environment both play these."""

from dataclasses import replace

from ..core.game import Action, Game, Move
from ..core.levels import Size, parse_size
from ..core.position import FirstClick, Position
from ..generator.grades import Grade
from ..generator.recipe import Recipe
from ..generator.search import Search
from ..records.tries import stand_in
from ..support.checks import require


class Match:
    """A classic board with no first cell is laid at the first click. Any other board comes with its start open."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.game = Game(stand_in(recipe.size) if recipe.classic and recipe.first is None else Search(recipe).finish())
        if self.game.board.start is not None:
            self.game.play(Move(Action.OPEN, self.game.board.start))

    def position(self) -> Position:
        position = self.game.position()
        return position if self.game.opened else replace(position, first_click=self.recipe.first_click)

    def play(self, move: Move) -> None:
        if not self.game.opened and self.game.targets(move):
            self.recipe = replace(self.recipe, first=move.cell)
            self.game = Game(Search(self.recipe).finish(), self.game.moves)
        self.game.play(move)


def recipe_for(size: Size | str, seed: str, classic: bool, grade: Grade | str, first_click: FirstClick | str) -> Recipe:
    require(size, (Size, str), "size")
    size = parse_size(size) if isinstance(size, str) else size
    return Recipe(size, seed, classic=classic, grade=Grade(grade), first_click=FirstClick(first_click))
