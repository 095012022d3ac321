"""The history on the Stats page."""


def listed_games(player, row="Beginner"):
    """Go to a row of the stats. It gives the lines of its history, newest first, with the restarts unfolded."""
    player.go("statistics").get_by_role("link", name=row, exact=True).click()
    player.place.locator(".level-links [aria-current=true]").filter(has_text=row).wait_for()
    for switch in player.arrived("statistics").get_by_role("checkbox", name="after one click").all():
        switch.check()
    return player.arrived("statistics").locator(".history").get_by_role("listitem")


def review(player, line):
    line.get_by_role("link", name="Review").click()
    player.arrived("review").locator(".playback-controls").wait_for()
    return player.place


def carry_on(player, line):
    line.get_by_role("button", name="Carry on").click()
    player.arrived("play")
    return player.settle()
