"""Motion and sound."""

import pytest
from playwright.sync_api import expect

# The page's own frames come only when the test asks, at the time that it names.
FRAMES = """() => { const waiting = new Map(); let ids = 0;
  window.frame = now => { for (const [id, draw] of [...waiting]) { waiting.delete(id); draw(now) } };
  window.requestAnimationFrame = draw => (waiting.set(--ids, draw), ids);
  window.cancelAnimationFrame = id => waiting.delete(id) }"""
PAINTED = """now => { frame(now);
  const canvas = document.querySelector("canvas.motion"), area = canvas?.getBoundingClientRect();
  return [...document.querySelectorAll("#board .cell")].flatMap((cell, index) => {
    if (!canvas) return [];
    const {x, y, width} = cell.getBoundingClientRect(), scale = canvas.width / area.width;
    const middle = [x - area.x, y - area.y].map(start => (start + width / 2) * scale);
    return canvas.getContext("2d").getImageData(...middle, 1, 1).data[3] ? [index] : [] }) }"""
NOTES = """window.notes = []; const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes.push(this.frequency.value); start.call(this, at) }"""


def distance(cell, other):
    return abs(complex(*divmod(cell, 9)) - complex(*divmod(other, 9)))


def test_an_opening_spreads_from_its_cell_over_cells_that_are_already_final(player):
    player.visit("beginner/K3F9Q").page.evaluate(FRAMES)
    picture, origin = player.begin().picture(), player.board.start
    changed = {cell for cell, symbol in enumerate(picture) if symbol.isdigit()}
    first, later, last = (set(player.page.evaluate(PAINTED, now)) for now in (0, 200, 800))
    assert (first, last) == (changed - {origin}, set())
    assert max(distance(cell, origin) for cell in first - later) < min(distance(cell, origin) for cell in later)


@pytest.mark.slow
def test_a_press_clears_the_motion_and_is_played(player):
    player.visit("beginner/K3F9Q").page.evaluate(FRAMES)
    assert player.begin().page.evaluate(PAINTED, 0)
    cell = player.covered(mine=False)
    player.page.mouse.move(*player.point(cell))
    player.page.mouse.down()
    assert player.page.evaluate(PAINTED, 1) == []
    player.page.mouse.up()
    assert player.picture()[cell].isdigit()


@pytest.mark.slow
def test_reduced_motion_draws_nothing_over_the_board(new_player):
    player = new_player(reduced_motion="reduce").visit("beginner/K3F9Q")
    player.page.evaluate(FRAMES)
    assert player.begin().page.evaluate(PAINTED, 0) == []


@pytest.mark.slow
def test_sound_is_off_until_its_switch_is_pressed_and_each_event_has_its_own(new_player):
    player = new_player(script=NOTES).visit("beginner/K3F9Q").begin()

    def heard():
        return tuple(player.settle().page.evaluate("() => notes.splice(0)"))

    assert heard() == ()
    switch = player.page.get_by_role("button", name="Sound")
    switch.click()
    player.reload()
    expect(switch).to_have_attribute("aria-pressed", "true")
    mine, tunes = player.covered(mine=True), set()
    for cell, button in ((mine, "right"), (mine, "right"), (player.covered(mine=False), "left"), (mine, "left")):
        player.click(cell, button)
        tunes.add(heard())
    assert len(tunes - {()}) == 4
    player.page.keyboard.press("m")
    player.look().press("Play again").expect_state("ready")
    player.win()
    assert heard() == ()
