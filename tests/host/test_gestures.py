"""Thousands of generated gestures, each with the moves that its hand meant, against the page's touch input."""

import json
import math
import random
import subprocess
from pathlib import Path

import pytest

SCENES = 400  # for each kind of gesture
SIDE, COLUMNS = 30, 100  # as in fingers.mjs


class Hand:
    """Makes one scene's events, and notes what they should come to."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.between = self.chance.uniform
        self.long_press = self.chance.choice([200, 250, 320, 320, 320, 400, 500, 700])
        self.settings = {"long_press": self.long_press, "vibration": True, "flag_on_press": self.chance.random() < 0.3}
        self.lag = self.chance.choice([0, 0, 40, 400])
        self.tool = self.chance.choice(["touch", "touch", "pen"])
        self.room, self.fits = self.chance.choice([None, self.between(0, 100)]), False
        self.time, self.events, self.down = 1000.0, [], {}
        self.meant, self.pan, self.zoom, self.glides = [], None, 1, None

    def send(self, kind, finger, **more):
        x, y = self.down[finger]
        event = {"type": kind, "pointerId": finger, "x": x, "y": y, "timeStamp": self.time, "button": 0}
        self.events.append(event | more)

    def land(self, point=None, **more):
        finger = len(self.events)
        self.down[finger] = point or (self.between(900, 1500), self.between(900, 1500))
        self.send("pointerdown", finger, **{"pointerType": self.tool} | more)
        return finger

    def lift(self, finger, kind="pointerup"):
        self.send(kind, finger)
        del self.down[finger]

    def beside(self, start, end, wobble, **more):
        """Part of the hand lies on the screen for that time, whatever the rest does."""
        now, self.time = self.time, start
        finger = self.land(pointerType="touch", **more)
        self.rest(finger, end - start, wobble)
        self.lift(finger)
        self.time = max(now, end)

    def scene(self):
        """A pointer is primary if it lands while none of its type is down."""
        events, down = sorted(self.events, key=lambda event: event["timeStamp"]), {}
        for event in events:
            if event["type"] == "pointerdown":
                event["isPrimary"] = event["pointerType"] not in down.values()
                down[event["pointerId"]] = event["pointerType"]
            event["pointerType"] = down[event["pointerId"]]
            if event["type"] in ("pointerup", "pointercancel", "lost"):
                del down[event["pointerId"]]
        heard = [event for event in events if event["type"] != "lost"]
        return {"settings": self.settings, "lag": self.lag, "room": self.room, "fits": self.fits, "events": heard}

    def cell(self, finger):
        x, y = self.down[finger]
        return int(y // SIDE) * COLUMNS + int(x // SIDE)

    def rest(self, finger, time, wobble=6):
        """No finger is quite still."""
        (x, y), steps = self.down[finger], self.chance.randint(1, 6)
        for _ in range(steps):
            self.time += time / steps
            self.down[finger] = x + self.between(-wobble, wobble), y + self.between(-wobble, wobble)
            self.send("pointermove", finger)
        self.down[finger] = x, y
        self.send("pointermove", finger)

    def drag(self, finger, length, speed, angle=None):
        """`speed` is in px/s."""
        angle = self.between(0, math.tau) if angle is None else angle
        steps = math.ceil(min(length / speed * 60, 25))
        for _ in range(steps):
            x, y = self.down[finger]
            self.time += 1000 * length / speed / steps
            self.down[finger] = x + math.cos(angle) * length / steps, y + math.sin(angle) * length / steps
            self.send("pointermove", finger)
        return angle

    def briefly(self):
        return self.between(10, self.long_press - 5)

    def long(self):
        return self.between(self.long_press + 5, 2500)

    def any_time(self):
        return self.chance.choice([self.briefly, self.long])()


def tap(hand):
    modifier = hand.chance.choice([None] * 4 + ["shiftKey", "ctrlKey", "altKey", "metaKey"])
    finger = hand.land(**{modifier: True} if modifier else {})
    hand.meant.append(["other" if modifier else "main", hand.cell(finger), "lifted"])
    hand.rest(finger, hand.briefly())
    hand.lift(finger)


def hold(hand):
    finger = hand.land()
    hand.meant.append(["hold", hand.cell(finger), "lifted"])
    hand.rest(finger, hand.long())
    hand.lift(finger)


def androids_hold(hand):
    finger, ending = hand.land(), hand.chance.choice(["pointerup", "pointercancel"])
    hand.meant.append(["hold", hand.cell(finger), "lifted" if ending == "pointerup" else "flag only"])
    hand.rest(finger, max(hand.long_press + 5, 400))
    hand.send("contextmenu", finger)
    hand.rest(finger, hand.any_time())
    hand.lift(finger, ending)


def tap_that_the_system_takes(hand):
    finger, hand.lag = hand.land(), 0
    hand.rest(finger, hand.briefly())
    hand.lift(finger, "pointercancel")


def nudge(hand):
    finger = hand.land()
    hand.drag(finger, hand.between(12, 20), hand.between(20, 600))
    hand.lift(finger)


def slow_drag(hand):
    finger, length = hand.land(), hand.between(12, 200)
    hand.drag(finger, length, hand.chance.choice([40, hand.between(5, 150)]))
    hand.lift(finger)
    hand.pan, hand.glides = length, False


def hesitate_and_drag(hand):
    finger = hand.land()
    hand.rest(finger, hand.chance.choice([350, hand.any_time()]))
    hand.drag(finger, hand.between(12, 300), hand.between(20, 2000))
    hand.lift(finger)


def slide_off_and_back(hand):
    finger, length = hand.land(), hand.between(12, 90)
    hand.drag(finger, length, 300, hand.drag(finger, length, hand.between(20, 600)) + math.pi)
    hand.rest(finger, hand.any_time())
    hand.lift(finger)


def drag_and_stop(hand):
    finger = hand.land()
    hand.drag(finger, hand.between(60, 300), hand.between(500, 3000))
    hand.time += hand.between(120, 600)
    hand.lift(finger)
    hand.glides = False
    hand.time += hand.between(205, 400)
    tap(hand)


def bounce_after_a_pan(hand):
    finger = hand.land()
    hand.drag(finger, hand.between(30, 200), hand.between(40, 150))
    x, y = hand.down[finger]
    hand.lift(finger)
    hand.time += hand.between(5, 190)
    finger = hand.land((x + hand.between(-15, 15), y + hand.between(-15, 15)))
    hand.time += hand.between(10, 80)
    hand.lift(finger)


def bounce_and_tap_on(hand):
    """However quick the taps, they do not all pass for bounces."""
    bounce_after_a_pan(hand)
    hand.time += 190
    tap(hand)


def flick(hand):
    finger = hand.land()
    hand.drag(finger, hand.between(60, 300), hand.between(500, 3000))
    hand.lift(finger)
    hand.glides = True


def stop_a_flick(hand):
    """The slowest of these glides for 900 ms, unless it hits the edge."""
    flick(hand)
    hand.time += hand.between(hand.lag + 40, 1100 if hand.room is None else 740)
    finger = hand.land()
    hand.time += hand.any_time()
    hand.lift(finger)


def stop_a_flick_and_tap(hand):
    stop_a_flick(hand)
    hand.time += hand.between(205, 400)
    tap(hand)


def watch_a_flick_end_and_tap(hand):
    flick(hand)
    hand.time += hand.lag + (1900 if hand.room is None else 1150)
    tap(hand)


def slip_on_a_board_that_fits_and_tap(hand):
    hand.fits = True
    nudge(hand)
    hand.time += hand.between(205, 400)
    tap(hand)


def two_thumbs(hand):
    """Each lands just before the other lifts."""
    before = None
    for _ in range(hand.chance.randint(2, 5)):
        finger = hand.land(pointerType="touch")
        hand.meant.append(["main", hand.cell(finger), "lifted"])
        if before is not None:
            hand.rest(hand.chance.choice([before, finger]), hand.between(1, 70))
            hand.lift(before)
        hand.rest(finger, hand.between(36, 55))
        before = finger
    hand.lift(finger)


def two_fingers_that_think_better_of_a_pinch(hand):
    """They land together, or stay together for longer than taps do."""
    lead, overlap = hand.chance.choice([((0, 20), (45, 300)), ((0, 300), (105, 600))])
    fingers = [hand.land(pointerType="touch")]
    hand.time += hand.between(*lead)
    fingers.append(hand.land(pointerType="touch"))
    hand.time += hand.between(*overlap)
    for finger in hand.chance.sample(fingers, 2):
        hand.lift(finger)
        hand.time += hand.between(0, 60)


def pinch(hand):
    first = hand.land(pointerType="touch")
    hand.rest(first, hand.any_time())
    (x, y), span = hand.down[first], hand.between(120, 200)
    is_off_board = hand.chance.random() < 0.2
    second = hand.land((x + span, y), pointerType="touch", offBoard=is_off_board)
    change = hand.chance.choice([-1, 1.5]) * hand.between(11 if is_off_board else 0, 100)
    hand.time += 105
    hand.drag(second, abs(change), hand.between(30, 900), 0 if change > 0 else math.pi)
    hand.zoom, hand.glides = (span + change) / span, False
    fingers = [first, second, *([hand.land(pointerType="touch")] if hand.chance.random() < 0.2 else [])]
    hand.chance.shuffle(fingers)
    for finger in fingers:
        hand.time += hand.any_time()
        hand.lift(finger)


def lost_lift(hand):
    finger, hand.lag = hand.land(), 0
    hand.time += hand.briefly()
    hand.lift(finger, "lost")
    tap(hand)


def thumb_resting_off_the_board(hand):
    """It comes before the gesture or during it."""
    start = hand.time
    hand.chance.choice([tap, hold, slow_drag, drag_and_stop, stop_a_flick, two_thumbs])(hand)
    lands = hand.chance.choice([start - hand.between(1, 900), hand.between(start, hand.time)])
    hand.beside(lands, hand.between(lands, hand.time + 500), wobble=3, offBoard=True)


def thumb_that_shifts_its_grip(hand):
    """That tap might have been a pinch, but the next one is not."""
    thumb, finger = hand.land(pointerType="touch", offBoard=True), hand.land(pointerType="touch")
    hand.drag(thumb, hand.between(12, 30), 300)
    hand.lift(finger)
    hand.time += hand.between(205, 400)
    tap(hand)
    hand.lift(thumb)
    hand.zoom = None


def hand_under_a_pen(hand):
    """Its first part lands before the pen or while that is down, and others land beside it."""
    tool, hand.tool, start = hand.tool, "pen", hand.time + 900
    hand.time = start
    hand.chance.choice([tap, hold, slow_drag])(hand)
    lands = hand.chance.choice([start - hand.between(1, 900), hand.between(start, hand.time)])
    lifts = hand.between(max(lands, start), hand.time + 900)
    hand.beside(lands, lifts, wobble=6 if lands < start else 40)
    for _ in range(hand.chance.randint(0, 2)):
        also = hand.between(max(lands, start), lifts)
        hand.beside(also, also + hand.any_time(), wobble=40)
    hand.tool, hand.time = tool, hand.time + 300
    tap(hand)


GESTURES = [
    *(tap, hold, androids_hold, tap_that_the_system_takes, nudge, slow_drag, hesitate_and_drag),
    *(slide_off_and_back, drag_and_stop, flick, stop_a_flick, pinch, lost_lift),
    *(bounce_after_a_pan, bounce_and_tap_on, stop_a_flick_and_tap, watch_a_flick_end_and_tap),
    *(two_thumbs, two_fingers_that_think_better_of_a_pinch),
    *(thumb_resting_off_the_board, thumb_that_shifts_its_grip, hand_under_a_pen),
]


def one_after_another(hand):
    for gesture in hand.chance.choices(GESTURES, k=6):
        gesture(hand)
        hand.time += 3000
    hand.pan = hand.zoom = hand.glides = None


def moves_in(gestures):
    """What is left once each press's parts are joined, and those taken back are gone."""
    moves = []
    for gesture, cell, phase in gestures:
        if phase in ("up", "back"):
            assert moves.pop() == [gesture, cell, "flag only"]
        if phase == "dropped":
            assert moves[-1] == [gesture, cell, "flag only"]
        elif phase != "back":
            moves.append([gesture, cell, "flag only" if phase == "down" else "lifted"])
    return moves


@pytest.mark.parametrize(
    "gesture", [*GESTURES, slip_on_a_board_that_fits_and_tap, one_after_another], ids=lambda gesture: gesture.__name__
)
def test_a_hand_makes_the_moves_that_it_meant_and_no_other(gesture):
    hands = [Hand(f"{gesture.__name__} {number}") for number in range(SCENES)]
    for hand in hands:
        gesture(hand)
    scenes = json.dumps([hand.scene() for hand in hands])
    outcomes = subprocess.check_output(["node", Path(__file__).with_name("fingers.mjs")], input=scenes, text=True)
    for hand, seen in zip(hands, json.loads(outcomes), strict=True):
        assert moves_in(seen["gestures"]) == hand.meant, hand.events
        assert (seen["pressed"], seen["stretching"], seen["timers"]) == (None, False, 0)
        assert hand.zoom is None or seen["zoom"] == pytest.approx(hand.zoom)
        assert hand.glides in (None, seen["glided"] > 0)
        # It follows the finger, less the few pixels that a press may stray.
        assert hand.pan is None or 0 <= round(hand.pan - math.hypot(*seen["pan"])) <= 10
