"""How a bot did, in one game, in a run of games, and beside another bot."""

from dataclasses import dataclass, field
from math import sqrt

from ..core.levels import Size
from ..core.position import FirstClick
from ..generator.grades import Grade

_DEVIATIONS = 1.959964  # This many standard deviations hold 95% of a normal distribution.
_FAULTS_SHOWN = 10


@dataclass(frozen=True)
class BotFault:
    """A game that a bot lost by crashing, by hanging or by an illegal move."""

    link: str
    cause: str

    def __str__(self) -> str:
        return f"#{self.link}: {' '.join(self.cause.split())}"


@dataclass(frozen=True, slots=True)
class BotResult:
    """One game. Its `link` opens the board, with the bot's first cell marked."""

    link: str
    won: bool
    moves: int
    fault: str | None = None

    def __str__(self) -> str:
        if self.fault:
            return str(BotFault(self.link, self.fault))
        return f"#{self.link}: {'won' if self.won else 'lost'} at move {self.moves}"


@dataclass(frozen=True)
class BotReport:
    """How a bot did. A game with a fault counts as lost."""

    size: Size
    seed: str
    classic: bool
    grade: Grade
    games: int
    wins: int
    faults: tuple[BotFault, ...]
    first_click: FirstClick = FirstClick.OPENING
    results: tuple[BotResult, ...] = field(default=(), repr=False)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the win rate."""
        weight = _DEVIATIONS**2
        middle = self.wins + weight / 2
        reach = _DEVIATIONS * sqrt(self.wins * (1 - self.win_rate) + weight / 4)
        return max(0.0, (middle - reach) / (self.games + weight)), min(1.0, (middle + reach) / (self.games + weight))

    def __str__(self) -> str:
        least, most = self.interval
        kind = "classic" if self.classic else "no-guess" if self.grade is Grade.NORMAL else self.grade
        rule = ", safe first click" * (self.first_click is FirstClick.SAFE)
        lines = [
            f"{self.size.title}, {kind}{rule}, seed {self.seed}: won {self.wins:,} of {self.games:,}, "
            f"{self.win_rate:.1%} (95% interval {least:.1%} to {most:.1%})"
        ]
        if self.faults:
            lines += [f"Lost by a crash, a hang or an illegal move: {len(self.faults):,}"]
            lines += [f"  {fault}" for fault in self.faults[:_FAULTS_SHOWN]]
            lines += [f"  and {len(self.faults) - _FAULTS_SHOWN:,} more"] * (len(self.faults) > _FAULTS_SHOWN)
        return "\n".join(lines)


@dataclass(frozen=True)
class BotComparison:
    """Two bots on the same boards."""

    first: BotReport
    second: BotReport

    @property
    def only_first(self) -> int:
        """On how many boards only the first bot won."""
        return sum(one.won > other.won for one, other in zip(self.first.results, self.second.results, strict=True))

    @property
    def only_second(self) -> int:
        return self.only_first - self.first.wins + self.second.wins

    @property
    def difference(self) -> float:
        """The first bot's win rate, less the second's."""
        return (self.first.wins - self.second.wins) / self.first.games

    @property
    def interval(self) -> tuple[float, float]:
        """Agresti and Min's 95% confidence interval for the difference. It adds half a game to each way a pair ends."""
        ahead, behind, games = self.only_first + 0.5, self.only_second + 0.5, self.first.games + 2
        middle = (ahead - behind) / games
        reach = _DEVIATIONS * sqrt(ahead + behind - (ahead - behind) ** 2 / games) / games
        return max(-1.0, middle - reach), min(1.0, middle + reach)

    def __str__(self) -> str:
        least, most = (100 * end for end in self.interval)
        return (
            f"First bot: {self.first}\nSecond bot: {self.second}\n"
            f"Boards won by the first bot alone: {self.only_first:,}. By the second alone: {self.only_second:,}.\n"
            f"The first less the second: {100 * self.difference:+.1f} points (95% interval {least:+.1f} to {most:+.1f})"
        )
