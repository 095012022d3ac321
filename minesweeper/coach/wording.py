"""The sentences of a step. Each step gives a reason, and then says what follows from it."""

from typing import NamedTuple

from ..support.messages import Message, message, plural
from .explanation import Mark

# Translators: a pair of tags, like <known>…</known>, goes around the words for one kind of mark on the board.
KEY = {
    Mark.KNOWN: message("<known>mine, found before</known>"),
    Mark.UNPROVED: message("<unproved>flag, not counted until proved</unproved>"),
    Mark.CLEARED: message("<cleared>safe, shown before</cleared>"),
    Mark.NEEDS: message("<needs>mines still needed</needs>"),
    Mark.TIMES: message("<times>a mine here counts this many times</times>"),
}
EVERY_LAYOUT = message(
    "No short argument shows this, but every layout that fits the numbers and the mine count agrees."
)
EVERY_LAYOUT_OF_ANY_COUNT = message("No short argument shows this, but every layout that fits the numbers agrees.")


class Numbers(NamedTuple):
    """The numbers on one side of a sum."""

    each: list[tuple[int, int]]  # Each is the figure on the cell, and the mines that it still lacks.

    @property
    def figure(self) -> int | None:
        """The figure of the only number, or `None` if there are several."""
        return self.each[0][0] if len(self.each) == 1 else None

    @property
    def lacks(self) -> int:
        return sum(lacks for _, lacks in self.each)

    @property
    def is_reduced(self) -> bool:
        return any(figure != lacks for figure, lacks in self.each)


def needs_every_cell(clues: Numbers, is_whole: bool) -> Message:
    """`is_whole` says that none of these numbers' covered cells has been decided yet."""
    number = clues.figure
    if number is None:
        if is_whole:
            return message("Each of <clue>these numbers</clue> touches just as many covered cells as it has mines.")
        return message("Each of <clue>these numbers</clue> has only as many cells left as it still needs mines.")
    if is_whole:
        return plural(
            "<clue>This {count}</clue> touches only one covered cell.",
            "<clue>This {count}</clue> touches only {count} covered cells.",
            count=number,
        )
    return plural(
        "<clue>This {number}</clue> still needs {count} mine, and has only one cell left for it.",
        "<clue>This {number}</clue> still needs {count} mines, and has only {count} cells left for them.",
        count=clues.lacks,
        number=number,
    )


def has_its_mines(clues: Numbers) -> Message:
    number = clues.figure
    if number is None:
        return message("Each of <clue>these numbers</clue> already touches <known>all its mines</known>.")
    if number == 0:
        return message("<clue>This blank cell</clue> touches no mine.")
    if number == 2:
        return message("<clue>This 2</clue> already touches <known>both its mines</known>.")
    return plural(
        "<clue>This {count}</clue> already touches <known>its mine</known>.",
        "<clue>This {count}</clue> already touches <known>all {count} of its mines</known>.",
        count=number,
    )


def too_little_shared(ours: Numbers, theirs: Numbers) -> Message:
    count, most, number, other = ours.lacks, theirs.lacks, ours.figure, theirs.figure
    if number is not None and other is not None:
        return plural(
            "<clue>This {number}</clue> still needs {count} mine, "
            "but <other>that {other}</other> allows only {most} in <shared>the cells they share</shared>.",
            "<clue>This {number}</clue> still needs {count} mines, "
            "but <other>that {other}</other> allows only {most} in <shared>the cells they share</shared>.",
            count=count,
            number=number,
            other=other,
            most=most,
        )
    if number is not None:
        return plural(
            "<clue>This {number}</clue> still needs {count} mine, but <other>those numbers</other> "
            "allow only {most} between them in <shared>the cells they share with it</shared>.",
            "<clue>This {number}</clue> still needs {count} mines, but <other>those numbers</other> "
            "allow only {most} between them in <shared>the cells they share with it</shared>.",
            count=count,
            number=number,
            most=most,
        )
    if other is not None:
        return plural(
            "Together, <clue>these numbers</clue> still need {count} mine, "
            "but <other>that {other}</other> allows only {most} in <shared>the cells it shares with them</shared>.",
            "Together, <clue>these numbers</clue> still need {count} mines, "
            "but <other>that {other}</other> allows only {most} in <shared>the cells it shares with them</shared>.",
            count=count,
            other=other,
            most=most,
        )
    return plural(
        "Together, <clue>these numbers</clue> still need {count} mine, "
        "but <other>those</other> allow only {most} in <shared>the cells that both groups touch</shared>.",
        "Together, <clue>these numbers</clue> still need {count} mines, "
        "but <other>those</other> allow only {most} in <shared>the cells that both groups touch</shared>.",
        count=count,
        most=most,
    )


def all_in_shared(ours: Numbers, theirs: Numbers) -> Message:
    count, number, other = ours.lacks, ours.figure, theirs.figure
    if number is not None and other is not None:
        return plural(
            "<clue>This {number}</clue> must get {count} mine from <shared>the cells it shares</shared> "
            "with <other>that {other}</other>, which then needs no more.",
            "<clue>This {number}</clue> must get {count} mines from <shared>the cells it shares</shared> "
            "with <other>that {other}</other>, which then needs no more.",
            count=count,
            number=number,
            other=other,
        )
    if number is not None:
        return plural(
            "<clue>This {number}</clue> must get {count} mine from <shared>the cells it shares</shared> "
            "with <other>those numbers</other>, which then need no more.",
            "<clue>This {number}</clue> must get {count} mines from <shared>the cells it shares</shared> "
            "with <other>those numbers</other>, which then need no more.",
            count=count,
            number=number,
        )
    if other is not None:
        return plural(
            "Together, <clue>these numbers</clue> must get {count} mine from <shared>the cells they share</shared> "
            "with <other>that {other}</other>, which then needs no more.",
            "Together, <clue>these numbers</clue> must get {count} mines from <shared>the cells they share</shared> "
            "with <other>that {other}</other>, which then needs no more.",
            count=count,
            other=other,
        )
    return plural(
        "Together, <clue>these numbers</clue> must get {count} mine from <shared>the cells they share</shared> "
        "with <other>those</other>, which then need no more.",
        "Together, <clue>these numbers</clue> must get {count} mines from <shared>the cells they share</shared> "
        "with <other>those</other>, which then need no more.",
        count=count,
    )


def all_that_count_more(ours: Numbers, theirs: Numbers) -> Message:
    """This takes the place of `too_little_shared` when a mine lies in a shared cell that two of `ours` touch."""
    if theirs.figure is not None:
        return plural(
            "Together, <clue>these numbers</clue> still need {count} mine, but <other>that {other}</other> only "
            "{most}: the gap takes a mine in every cell that counts more often for these.",
            "Together, <clue>these numbers</clue> still need {count} mines, but <other>that {other}</other> only "
            "{most}: the gap takes a mine in every cell that counts more often for these.",
            count=ours.lacks,
            other=theirs.figure,
            most=theirs.lacks,
        )
    return plural(
        "Together, <clue>these numbers</clue> still need {count} mine, but <other>those</other> only "
        "{most}: the gap takes a mine in every cell that counts more often for these.",
        "Together, <clue>these numbers</clue> still need {count} mines, but <other>those</other> only "
        "{most}: the gap takes a mine in every cell that counts more often for these.",
        count=ours.lacks,
        most=theirs.lacks,
    )


def none_counts_more(ours: Numbers) -> Message:
    """This takes the place of `all_in_shared` when a safe cell is a shared one that two of the others touch."""
    if ours.figure is not None:
        return plural(
            "<clue>This {number}</clue> still needs {count} mine beside <other>those numbers</other>, "
            "which need just that many: no mine can count more often for those.",
            "<clue>This {number}</clue> still needs {count} mines, all beside <other>those numbers</other>, "
            "which need just that many: no mine can count more often for those.",
            count=ours.lacks,
            number=ours.figure,
        )
    return plural(
        "Together, <clue>these numbers</clue> still need {count} mine beside <other>those</other>, "
        "which need just that many: no mine can count more often for those.",
        "Together, <clue>these numbers</clue> still need {count} mines, all beside <other>those</other>, "
        "which need just that many: no mine can count more often for those.",
        count=ours.lacks,
    )


def none_to_spare(total: int, left: int, clues: Numbers) -> Message:
    if not clues.each:
        if not total:
            return message("By the mine count, the board has no mines.")
        return plural(
            "By the mine count, <known>the only mine</known> is found.",
            "By the mine count, <known>all {count} mines</known> are found.",
            count=total,
        )
    if clues.figure is not None:
        return plural(
            "By the mine count, {count} mine is left, and <clue>this {number}</clue> needs it "
            "in <shared>its own cells</shared>.",
            "By the mine count, {count} mines are left, and <clue>this {number}</clue> needs them all "
            "in <shared>its own cells</shared>.",
            count=left,
            number=clues.figure,
        )
    return plural(
        "By the mine count, {count} mine is left, and <clue>these numbers</clue> need it, "
        "each in <shared>cells of its own</shared>.",
        "By the mine count, {count} mines are left, and <clue>these numbers</clue> need them all, "
        "each in <shared>cells of its own</shared>.",
        count=left,
    )


def too_many_left(left: int, clues: Numbers, others: int) -> Message:
    if not clues.each:
        return plural(
            "By the mine count, {count} mine is left, and only one cell for it.",
            "By the mine count, {count} mines are left, and only {count} cells for them.",
            count=left,
        )
    if clues.figure is not None:
        return plural(
            "By the mine count, {count} mine is left, but <clue>this {number}</clue> allows only {most} "
            "in <shared>its cells</shared>, which leaves {others} to lie elsewhere.",
            "By the mine count, {count} mines are left, but <clue>this {number}</clue> allows only {most} "
            "in <shared>its cells</shared>, which leaves {others} to lie elsewhere.",
            count=left,
            number=clues.figure,
            most=clues.lacks,
            others=others,
        )
    return plural(
        "By the mine count, {count} mine is left, but <clue>these numbers</clue> allow only {most} "
        "in <shared>their cells</shared>, which leaves {others} to lie elsewhere.",
        "By the mine count, {count} mines are left, but <clue>these numbers</clue> allow only {most} "
        "in <shared>their cells</shared>, which leaves {others} to lie elsewhere.",
        count=left,
        most=clues.lacks,
        others=others,
    )


def too_few_left(left: int, clues: Numbers) -> Message:
    return plural(
        "Together, <clue>these numbers</clue> still need {needed} mines, but by the mine count only {count} is left.",
        "Together, <clue>these numbers</clue> still need {needed} mines, but by the mine count only {count} are left.",
        count=left,
        needed=clues.lacks,
    )


def none_counts_twice(left: int) -> Message:
    return plural(
        "By the mine count, {count} mine is left, all beside <clue>these numbers</clue>, "
        "which need just that many: none can count twice.",
        "By the mine count, {count} mines are left, all beside <clue>these numbers</clue>, "
        "which need just that many: none can count twice.",
        count=left,
    )


def so_mines(count: int, opened: int, are_flagged: bool) -> Message:
    if opened and count == 1:
        return message("So <mine>this cell</mine> is a mine, and it was <fault>your choice</fault>.")
    if opened:
        return message("So <mine>these cells</mine> are mines, <fault>your choice</fault> among them.")
    if are_flagged:
        return plural(
            "So <mine>this cell</mine> is a mine, as you flagged.",
            "So <mine>these cells</mine> are mines, as you flagged.",
            count=count,
        )
    return plural("So <mine>this cell</mine> is a mine.", "So <mine>these cells</mine> are mines.", count=count)


def so_safe(count: int, flagged: int) -> Message:
    if flagged and count == 1:
        return message("So <safe>this cell</safe> is safe, and <fault>your flag</fault> on it is wrong.")
    if flagged:
        return plural(
            "So <safe>these cells</safe> are safe, and <fault>your flag</fault> there is wrong.",
            "So <safe>these cells</safe> are safe, and <fault>your flags</fault> there are wrong.",
            count=flagged,
        )
    return plural("So <safe>this cell</safe> is safe.", "So <safe>these cells</safe> are safe.", count=count)


def pattern_name(line: Numbers) -> Message:
    figures, name = ("-".join(map(str, each)) for each in zip(*line.each, strict=True))
    if line.is_reduced:
        return message("<pattern>{figures}, reduced to the {name} pattern</pattern>", figures=figures, name=name)
    return message("<pattern>the {name} pattern</pattern>", name=name)
