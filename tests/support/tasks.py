"""Uses the trainer's operations as the page does."""

from datetime import date

from minesweeper.coach.patterns import Pattern
from minesweeper.page.learn.events import session_from
from minesweeper.records.training import STUDY_PREFIX, write_training
from tests.support.protocol import Page, english


class Trainee:
    """Holds the page on show and the stored records. Each operation gets a new engine, unless a `page` is given."""

    def __init__(self, records=(), is_playing=False, page=None):
        self.page, self.records, self.is_playing = page or Page(forgetful=True), list(records), is_playing
        self.shown = None
        self.visits = 0

    def open(self, page, **args):
        self.visits += 1
        self._show_records()
        facts = {"entropy": f"visit{self.visits}", "is_playing": self.is_playing, "is_saved": True}
        self.shown = self.page.ask("trainer_page", to={"page": page, "args": args}, **facts)
        return self

    def refusal(self, page, **args):
        to = {"page": page, "args": args}
        return self.page.refusal("trainer_page", to=to, entropy="1", is_playing=False, is_saved=True)

    def send(self, op, **args):
        self._show_records()
        self.shown = self.page.ask(op, state=self.shown["state"], **args)
        return self._store()

    def try_move(self, gesture, cell, phase="whole", flag_mode=False, time=1000):
        """The reply to a move, which is then forgotten."""
        press = {"gesture": gesture, "phase": phase, "cell": cell, "flag_mode": flag_mode, "time": time}
        return self.page.ask("task_move", state=self.shown["state"], **press)

    def move(self, gesture, cell, **how):
        self.shown = self.try_move(gesture, cell, **how)
        return self._store()

    def hint(self):
        return self.send("task_hint", time=1000)

    def go(self, to):
        return self.send("next_task") if to["page"] == "next" else self.open(to["page"], **to["args"])

    def press(self, label):
        return self.go(self.buttons[label]["to"])

    def miss(self):
        """Open a mine, or else flag a safe cell."""
        mines = self.attempt.game.board.mines
        cell = min(self.attempt.to_do)
        return self.move("open" if cell in mines else "flag", cell)

    def solve(self):
        for gesture, cell in self.by_hints()[1]:
            self.move(gesture, cell)
        return self

    def by_hints(self):
        """Find the moves that the hints lead to, without making them. It gives the hints' patterns, and the moves."""
        copy, used, made = Trainee(page=self.page), [], []
        copy.shown = self.shown
        for _ in range(80):
            steps = self.page.ask("task_hint", state=copy.shown["state"], time=0)["feedback"]["explanation"]
            used += [Pattern(step["pattern"]) for step in steps if step["pattern"]]
            made.append(_hinted(self.attempt.goal, copy.picture, steps))
            assert copy.move(*made[-1]).shown["feedback"]["outcome"] == "right", copy.status
            if copy.shown["is_solved"]:
                return used, made
        raise AssertionError("the hints lead nowhere")

    @property
    def attempt(self):
        return session_from(self.shown["state"]).attempt()

    @property
    def view(self):
        return self.shown["view"]

    @property
    def picture(self):
        return self.shown["board"]["picture"]

    @property
    def status(self):
        return english(self.shown["feedback"]["status"])

    @property
    def title(self):
        return english(self.shown.get("view", self.shown)["header"]["title"])

    @property
    def instructions(self):
        return english(self.view["instructions"]["text"])

    @property
    def texts(self):
        """The paragraphs of a summary page."""
        return [english(part["text"]) for part in self.shown["parts"] if part["text"]]

    @property
    def buttons(self):
        parts = [self.view] if self.shown["kind"] == "task" else self._parts_with_buttons()
        return {english(button["label"]): button for part in parts if part for button in part["buttons"] if button}

    @property
    def recorded(self):
        return [record["deed"] for record in self.records]

    def _parts_with_buttons(self):
        if self.shown["kind"] == "course":
            return [{"buttons": [self.shown["next_lesson"]]}]
        return [self.shown["advice"]] if self.shown["kind"] == "puzzles" else self.shown["parts"]

    def _show_records(self):
        self.page.stored["training"] = {record["id"]: record for record in self.records}

    def _store(self):
        self.page.wall += 1
        if self.shown["record"]:
            for record in self.records:
                if record["id"] == self.shown["replaces"]:
                    self.page.drop_summary_of(record)
            kept = [record for record in self.records if record["id"] != self.shown["replaces"]]
            assert self.shown["record"]["id"] not in [record["id"] for record in kept]
            self.records = [*kept, self.shown["record"]]
        return self


def lesson_board(name, number, **how):
    return Trainee(**how).open("lesson", text=f"{name}/{number}")


def mistakes_of_a_game(*mistakes):
    """The drills that a game's result leads to."""
    deed = {"kind": "study", "mistakes": list(mistakes), "patterns": {}, "loss": None}
    return Trainee([write_training(f"{STUDY_PREFIX}game", 1, date(2026, 1, 1), deed)]).open("mistakes", game="game")


def _hinted(goal, picture, steps):
    def is_done(marks):
        mines, safe = ({picture[cell] for cell in marks.get(mark, ())} for mark in ("mine", "safe"))
        return mines == {"F"} or safe == {"+"}

    marks = next(step["marks"] for step in steps if not is_done(step["marks"]))
    if "best" in marks:
        return "flag" if "flag" in steps[0]["text"]["text"] else "main", marks["best"][0]
    if "mine" in marks:
        return "main" if goal == "point" else "flag", next(cell for cell in marks["mine"] if picture[cell] == "#")
    cell = next(cell for cell in marks["safe"] if picture[cell] != "+")
    if picture[cell] == "F":
        return "flag", cell
    return "main", marks["clue"][0] if goal == "chord" else cell
