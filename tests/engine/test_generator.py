from collections import Counter
from hashlib import shake_128
from itertools import combinations, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Board, OutOfAttemptsError, Recipe, Search, Size, SizeError, generate, parse_link, solve
from minesweeper.generator import search as generator_module
from minesweeper.generator.seeds import seed_series
from minesweeper.generator.stream import below, subset, words
from tests.support.games import fixture, seeds, sizes


def assert_uniform(counts, outcomes):
    """Chi-squared, within five standard deviations on both sides."""
    assert set(counts) == set(outcomes)
    expected = sum(counts.values()) / len(outcomes)
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    freedom = len(outcomes) - 1
    assert abs(statistic - freedom) < 5 * (2 * freedom) ** 0.5


def layouts(start, mine_count):
    free = set(range(25)) - {start, *Board(5, 5, frozenset()).neighbours[start]}
    return [Board(5, 5, frozenset(mines), start) for mines in combinations(sorted(free), mine_count)]


def test_kept_boards_are_uniform_over_the_solvable_ones():
    solvable = [board for board in layouts(12, 3) if solve(board).cleared]
    assert 0 < len(solvable) < len(layouts(12, 3))
    names = islice(seed_series("AAAAA"), 25 * len(solvable))
    assert_uniform(Counter(generate(Size(5, 5, 3), seed, first=12) for seed in names), solvable)


@pytest.mark.slow
def test_a_marked_start_is_drawn_anew_with_each_attempt():
    """Each solvable pair of start and mines is as likely as its attempt was."""
    weights = {
        start: sum(solve(board).cleared for board in layouts(start, 2)) / len(layouts(start, 2)) for start in range(25)
    }
    counts = Counter(generate(Size(5, 5, 2), seed).start for seed in islice(seed_series("AAAAA"), 20_000))
    expected = {start: 20_000 * weight / sum(weights.values()) for start, weight in weights.items()}
    assert sum((counts[start] - count) ** 2 / count for start, count in expected.items()) < 55


def test_classic_boards_are_uniform():
    names = islice(seed_series("AAAAA"), 5000)
    assert_uniform(Counter(generate(Size(5, 5, 2), seed, first=0, classic=True) for seed in names), layouts(0, 2))


def test_the_stream_is_shake_128_however_far_it_is_read():
    data = shake_128(b"key").digest(300)
    assert list(islice(words(b"key", 3), 100)) == [int.from_bytes(data[i : i + 3], "little") for i in range(0, 300, 3)]


def test_below_has_no_modulo_bias():
    stream = words(b"below", 1)
    assert_uniform(Counter(below(stream, 150) for _ in range(15_000)), range(150))


@given(st.integers(0, 2**64 - 1), st.data())
def test_a_subset_has_the_asked_size(pool, data):
    count = data.draw(st.integers(0, pool.bit_count()))
    chosen = subset(words(b"subset", 8), pool, count)
    assert (chosen.bit_count(), chosen & ~pool) == (count, 0)


@given(sizes(percent=22), seeds, st.none() | st.integers(0, 24), st.booleans())
def test_every_kind_has_a_clear_start(size, seed, first, classic):
    board = generate(size, seed, first=first, classic=classic)
    assert len(board.mines) == size.mines
    assert board.numbers[board.start] == 0
    assert first in (None, board.start)
    assert classic or solve(board).cleared


@pytest.mark.parametrize(
    "known", fixture("known_boards.json") + fixture("known_graded_boards.json"), ids=lambda known: known["link"]
)
def test_a_link_names_its_board_for_good(known):
    search = Search(parse_link(known["link"]))
    assert "/".join(search.finish().rows()) == known["rows"]
    assert search.discards == known["discards"]


@pytest.mark.parametrize(
    ("link", "classic", "top_row"),
    [
        ("10x10x22/K3F9Q", False, "2*2.1*11*1"),
        ("10x10x23/K3F9Q", True, "11.2**2*1."),
        ("20x12x52/K3F9Q", False, "11..2*2..1**1....2*2"),
        ("20x12x53/K3F9Q", True, "3*3*11**11**1..12*1."),
        ("20x12x55/K3F9Q", True, "11.2*31.1221.2*32221"),
    ],
)
def test_the_density_at_which_a_link_turns_classic_never_moves(link, classic, top_row):
    recipe = parse_link(link)
    assert (recipe.classic, Search(recipe).finish().rows()[0]) == (classic, top_row)


def test_slices_do_not_change_the_board():
    search, slices = Search(parse_link("expert/K3F9Q")), 1
    while (board := search.run(1)) is None:
        slices += 1
    assert board == generate("Expert", "#k3f9q")
    assert slices == search.discards + 1 > 1


def test_running_out_of_attempts_is_an_error_and_never_a_board(monkeypatch):
    monkeypatch.setattr(generator_module, "MAX_ATTEMPTS", 50)
    with pytest.raises(OutOfAttemptsError, match="fewer mines, or a classic"):
        generate("50x5x55", "K3F9Q")


@pytest.mark.parametrize(
    ("size", "message"),
    [
        ((4, 9, 5), "width must be 5 to 50"),
        ((51, 9, 5), "width must be 5 to 50"),
        ((9, 31, 5), "height must be 5 to 30"),
        ((5, 5, 17), "1 to 16 mines"),
        ((5, 5, 0), "1 to 16 mines"),
    ],
)
def test_limits_are_named(size, message):
    with pytest.raises(SizeError, match=message):
        Size(*size)


@pytest.mark.parametrize(("width", "height", "most"), [(9, 9, 17), (30, 16, 105), (50, 30, 330)])
def test_no_guess_stops_at_22_percent(width, height, most):
    assert Size(width, height, most).allows_no_guess
    with pytest.raises(SizeError, match=f"at most {most} mines"):
        Recipe(Size(width, height, most + 1), "K3F9Q")


def test_the_fullest_board_can_start_anywhere():
    assert all(len(generate("5x5x16", "K3F9Q", first=cell, classic=True).mines) == 16 for cell in range(25))
