"""From input to drawn move, and from Hint to exact odds, in Chromium."""

from minesweeper.names import seed_from
from tests.support.hosting import Host
from tests.support.player import Player

from .report import percentile, table, target
from .stage import move_latencies, profile, stage, wait_until_cached

FRAME = 1000 / 60
GAMES = {"expert": 2, "50x30x300": 1}

_TIME_HINTS = """async () => {
  const times = [];
  while (document.querySelector("#board").dataset.state === "playing") {
    const began = performance.now();
    const fresh = !document.querySelector(".advice");
    document.querySelector("#hint").click();
    while (document.querySelector("#card[data-busy]")) await new Promise(go => setTimeout(go));
    const text = document.querySelector("#message").textContent;
    if (fresh && /A guess is forced|deeper/.test(text)) times.push(performance.now() - began);
  }
  return times;
}"""


def main() -> None:
    times: dict[str, list[float]] = {}
    with stage() as (playwright, site), Host(site) as host, profile(playwright) as context:
        player = Player(context.pages[0], host.url)
        wait_until_cached(player.visit())
        for level, games in GAMES.items():
            for number in range(games):
                player.page.goto("about:blank")
                player.visit(f"{level}/{seed_from(str(number))}")
                times.setdefault(f"A move, {level}", []).extend(move_latencies(player))
        hints = []
        for number in range(12):
            player.follow(f"expert/{seed_from(str(number))}/classic")
            hints += player.begin().page.evaluate(_TIME_HINTS)
    rows = times | {"A hint with exact odds, expert": hints}
    table(
        ["ms", "Count", "Median", "99th percentile", "Most"],
        [[name, len(each), percentile(each, 0.5), percentile(each, 0.99), max(each)] for name, each in rows.items()],
    )
    for name, each in times.items():
        target(f"{name}, 99th percentile", percentile(each, 0.99), round(FRAME, 1))
    target("the slowest hint with exact odds", max(hints), 100)


if __name__ == "__main__":
    main()
