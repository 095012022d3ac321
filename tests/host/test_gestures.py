"""Thousands of generated gestures, each with the moves that its hand meant, against the page's touch input."""

import json
import math
import random
import subprocess
from pathlib import Path

import pytest

SCENES = 600  # for each kind of gesture
SIDE, COLUMNS = 30, 100  # as in fingers.mjs


class Hand:
    """Makes one scene's events, and notes what they should come to."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.between = self.chance.uniform
        self.long_press = self.chance.choice([200, 250, 320, 320, 320, 400, 500, 700])
        self.feel = {"long_press": self.long_press, "vibration": True, "flag_on_press": self.chance.random() < 0.3}
        self.lag = self.chance.choice([0, 0, 40, 400])
        self.time, self.events, self.down = 1000.0, [], {}
        self.meant, self.pan, self.zoom, self.glides = [], None, 1, None

    def send(self, kind, finger, **more):
        x, y = self.down[finger]
        event = {"type": kind, "pointerId": finger, "x": x, "y": y, "timeStamp": self.time, "button": 0}
        self.events.append(event | more)

    def land(self, point=None, **more):
        finger, is_primary = len(self.events), not self.down
        self.down[finger] = point or (self.between(900, 1500), self.between(900, 1500))
        self.send("pointerdown", finger, isPrimary=is_primary, **more)
        return finger

    def lift(self, finger, kind="pointerup"):
        self.send(kind, finger)
        del self.down[finger]

    def cell(self, finger):
        x, y = self.down[finger]
        return int(y // SIDE) * COLUMNS + int(x // SIDE)

    def rest(self, finger, time):
        """No finger is quite still."""
        (x, y), steps = self.down[finger], self.chance.randint(1, 6)
        for _ in range(steps):
            self.time += time / steps
            self.down[finger] = x + self.between(-6, 6), y + self.between(-6, 6)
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
    hand.time += hand.between(20, 200)
    tap(hand)


def flick(hand):
    finger = hand.land()
    hand.drag(finger, hand.between(60, 300), hand.between(500, 3000))
    hand.lift(finger)
    hand.glides = True


def stop_a_flick(hand):
    """The slowest of these glides for 900 ms."""
    flick(hand)
    hand.time += hand.between(hand.lag + 40, 1100)
    finger = hand.land()
    hand.time += hand.any_time()
    hand.lift(finger)


def pinch(hand):
    first = hand.land(offBoard=hand.chance.random() < 0.2)
    hand.rest(first, hand.any_time())
    (x, y), span = hand.down[first], hand.between(120, 200)
    second = hand.land((x + span, y))
    change = hand.between(-100, 150)
    hand.drag(second, abs(change), hand.between(30, 900), 0 if change > 0 else math.pi)
    hand.zoom, hand.glides = (span + change) / span, False
    fingers = [first, second, *([hand.land()] if hand.chance.random() < 0.2 else [])]
    hand.chance.shuffle(fingers)
    for finger in fingers:
        hand.time += hand.any_time()
        hand.lift(finger)


def lost_lift(hand):
    hand.land()
    hand.time, hand.down, hand.lag = hand.time + hand.briefly(), {}, 0
    tap(hand)


GESTURES = [
    *(tap, hold, androids_hold, tap_that_the_system_takes, nudge, slow_drag, hesitate_and_drag),
    *(slide_off_and_back, drag_and_stop, flick, stop_a_flick, pinch, lost_lift),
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
        if phase != "back":
            moves.append([gesture, cell, "flag only" if phase == "down" else "lifted"])
    return moves


@pytest.mark.parametrize("gesture", [*GESTURES, one_after_another], ids=lambda gesture: gesture.__name__)
def test_a_hand_makes_the_moves_that_it_meant_and_no_other(gesture):
    hands = [Hand(f"{gesture.__name__} {number}") for number in range(SCENES)]
    for hand in hands:
        gesture(hand)
    scenes = json.dumps([{"feel": hand.feel, "lag": hand.lag, "events": hand.events} for hand in hands])
    outcomes = subprocess.check_output(["node", Path(__file__).with_name("fingers.mjs")], input=scenes, text=True)
    for hand, seen in zip(hands, json.loads(outcomes), strict=True):
        assert moves_in(seen["gestures"]) == hand.meant, hand.events
        assert (seen["pressed"], seen["stretching"], seen["timers"]) == (None, False, 0)
        assert hand.zoom is None or seen["zoom"] == pytest.approx(hand.zoom)
        assert hand.glides in (None, seen["glided"] > 0)
        # It follows the finger, less the few pixels that a press may stray.
        assert hand.pan is None or 0 <= round(hand.pan - math.hypot(*seen["pan"])) <= 10
