"""A finger, a mouse and a pen, through the browser's own input pipeline.

Each event carries the time at which the hand made it, and the page goes by those times. So a gesture means the same
however late a busy machine delivers it.
"""

import time

FRAME = 16  # ms
BOUNCE = 200 + FRAME  # ms after a pan, by when a touch is a press again


class Hand:
    def __init__(self, player):
        self.player = player
        self.session = player.page.context.new_cdp_session(player.page)
        self.now = time.time()

    def rest(self, ms):
        """Let time pass within a gesture."""
        self.now += ms / 1000
        time.sleep(max(0, self.now - time.time()))
        return self

    def afresh(self, ms=0):
        """Begin a gesture that owes nothing to the time of the last."""
        self.now = max(self.now, time.time())
        return self.rest(ms)

    def press(self, point, ms=40, **how):
        self.down(point, **how).rest(ms).up()
        self.player.settle()
        return self

    def tap(self, cell, **how):
        return self.afresh().press(self.player.point(cell), **how)

    def hold(self, cell, ms=400):
        return self.tap(cell, ms=ms)

    def flick(self, point, by):
        return self.afresh().down(point).slide(by, 4 * FRAME).up()

    def slide(self, by, ms):
        (x, y), steps = self.at, max(1, ms // FRAME)
        for step in range(1, steps + 1):
            self.rest(ms / steps).move((x + by[0] * step / steps, y + by[1] * step / steps))
        return self


class Finger(Hand):
    def __init__(self, player):
        super().__init__(player)
        self.landed = {}

    def send(self, kind, *points):
        return self.send_numbered(kind, dict(enumerate(points)))

    def land(self, number, point):
        """One of several fingers that come and go by themselves."""
        self.landed[number] = point
        return self.send_numbered("Start", self.landed)

    def lift(self, number):
        return self.send_numbered("End", {number: self.landed.pop(number)})

    def send_numbered(self, kind, points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in points.items()]
        self.session.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches, "timestamp": self.now}
        )
        return self

    def down(self, point, count=1):
        self.at = point
        return self.send("Start", point)

    def move(self, point):
        self.at = point
        return self.send("Move", point)

    def up(self):
        return self.send("End")

    def drag(self, point, by, ms=100):
        """It rests before it lifts, so the board does not glide."""
        return self.afresh().down(point).slide(by, ms).rest(120).up()

    def stop_glide(self, point):
        return self.rest(60).press(point).afresh(BOUNCE)

    def pinch(self, centre, start, end, ms=100):
        """From one span between the fingers to another."""
        (x, y), steps = centre, ms // FRAME
        self.afresh().down((x - start / 2, y)).rest(30).send("Start", self.at, (x + start / 2, y))
        for step in range(1, steps + 1):
            span = start + (end - start) * step / steps
            self.rest(FRAME).send("Move", (x - span / 2, y), (x + span / 2, y))
        return self.up()


class Mouse(Hand):
    kind = "mouse"

    def send(self, kind, buttons):
        x, y = self.at
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": "left", "buttons": buttons, "clickCount": self.count}
        self.session.send("Input.dispatchMouseEvent", event | {"pointerType": self.kind, "timestamp": self.now})
        return self

    def down(self, point, count=1):
        self.at, self.count = point, count
        return self.send("Pressed", 1)

    def move(self, point):
        self.at = point
        return self.send("Moved", 1)

    def up(self):
        return self.send("Released", 0)


class Pen(Mouse):
    kind = "pen"
