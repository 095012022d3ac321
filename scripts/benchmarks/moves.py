"""From input to painted frame, and from Hint to exact odds, in Chromium."""

from collections import defaultdict

from minesweeper.generator.seeds import seed_from
from tests.support.hosting import Host
from tests.support.player import Player, board_of

from .report import percentile, table, target
from .stage import FIRST_RELEASE, first_release, move_latencies, profile, stage, wait_until_cached

FRAME = 1000 / 60
GAMES = [
    *(("expert", name, number) for number in range(3) for name in ("Ours", FIRST_RELEASE)),
    ("50x30x300", "Ours", 0),
]

# A graded game's first moves are made while the next boards are looked for.
EARLY_GAMES, EARLY_MOVES = 20, 11
LATER_GAMES = 5

_TIME_NEW_GAME = """async () => {
  const began = performance.now();
  document.querySelector("#face").click();
  while (document.querySelector("#card[data-busy]")) await new Promise(go => setTimeout(go));
  return performance.now() - began;
}"""
_TIME_HINTS = """async () => {
  const times = [];
  while (document.querySelector("#board").dataset.state === "playing") {
    const began = performance.now();
    const fresh = !document.querySelector(".advice");
    document.querySelector("#hint").click();
    while (document.querySelector("#card[data-busy]")) await new Promise(go => setTimeout(go));
    if (fresh) times.push(performance.now() - began);
  }
  return times;
}"""


def _later_games(player: Player) -> dict[str, list[float]]:
    """The first and the last move of games that follow one another in one visit, as most games do."""
    times: dict[str, list[float]] = defaultdict(list)
    player.page.goto("about:blank")
    player.visit("beginner/K3F9Q").win()
    for number in range(LATER_GAMES):
        link = f"expert/{seed_from(f'later {number}')}"
        player.follow(link)
        player.board = board_of(link)
        player.settle().page.wait_for_timeout(1000)
        first, *others, last = move_latencies(player)[0]
        for name, found in (("first move", [first]), ("other moves", others), ("last move", [last])):
            times[f"Later games, {name}"] += found
    return times


def main() -> None:
    times: dict[str, list[float]] = defaultdict(list)
    with (
        stage() as (playwright, site),
        Host(site) as host,
        first_release() as old_host,
        profile(playwright) as context,
    ):
        players = {
            name: Player(context.pages[0], each.url) for name, each in (("Ours", host), (FIRST_RELEASE, old_host))
        }
        for player in players.values():
            wait_until_cached(player.visit())
        for level, name, number in GAMES:
            players[name].page.goto("about:blank")
            moves, empty = move_latencies(players[name].visit(f"{level}/{seed_from(str(number))}"))
            times[f"{name}, {level}"] += moves
            times[f"{name}, {level}: first move"].append(moves[0])
            times[f"{name}, {level}: last move"].append(moves[-1])
            # The first release has no motion that could hold up the empty click after a move.
            times["Empty handler"] += empty if name == FIRST_RELEASE else []
        player = players["Ours"]
        for number in range(EARLY_GAMES):
            for grade in ("normal", "deep"):
                player.page.goto("about:blank")
                player.visit(f"expert/{seed_from(f'early {number}')}/{grade}")
                times[f"Moves 2 to {EARLY_MOVES}, {grade}"] += move_latencies(player, EARLY_MOVES)[0][1:]
                if grade == "deep":
                    player.page.wait_for_selector("html[data-next-boards=made]")
                times[f"New game, {grade}"].append(player.page.evaluate(_TIME_NEW_GAME))
        times |= _later_games(player)
        hints = []
        for number in range(12):
            player.follow(f"expert/{seed_from(str(number))}/classic")
            hints += player.begin().page.evaluate(_TIME_HINTS)
    rows = times | {"A hint, classic expert": hints}
    table(
        ["ms", "Count", "Median", "99th percentile", "Most"],
        [[name, len(each), percentile(each, 0.5), percentile(each, 0.99), max(each)] for name, each in rows.items()],
    )
    moved, empty_handler = (percentile(times[name], 0.99) for name in ("Ours, expert", "Empty handler"))
    target("ms later than an empty handler, 99th percentile on Expert", moved - empty_handler, round(FRAME, 1))
    usual = percentile(times["Later games, other moves"], 0.5)
    for end in ("first", "last"):
        later = percentile(times[f"Later games, {end} move"], 0.5) - usual
        target(f"ms by which the {end} move is later than the others, median on Expert", later, round(FRAME, 1))
    target("the slowest hint", max(hints), 100)


if __name__ == "__main__":
    main()
