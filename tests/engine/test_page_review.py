"""The moments that a replay points out."""

from tests.support.protocol import Page, english


def moments_after_wasted_clicks(count):
    page = Page()
    page.deal()
    for _ in range(count + 1):
        save = page.move("open", page.board.start, wait=10)["save"]
    return page.ask("moments", save=save)


def test_only_a_kind_of_moment_that_came_up_gets_a_button():
    [jump] = moments_after_wasted_clicks(2)["jumps"]
    assert (english(jump["label"]), jump["frames"]) == ("Wasted click (2)", [2, 3])


def test_crowded_marks_are_thinned_but_each_moment_keeps_its_note():
    found = moments_after_wasted_clicks(400)
    assert (len(found["notes"]), len(found["marks"]), found["marks"][-1]["percent"]) == (400, 300, 100)
