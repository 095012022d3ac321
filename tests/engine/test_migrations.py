"""Every version of every format that the engine reads has a fixture, and climbs to the latest."""

from copy import deepcopy

import pytest

from minesweeper.formats import replay_links
from minesweeper.formats.links import split_link
from minesweeper.learn.summary import SUMMARY, read_summary
from minesweeper.records.backup import BACKUP, read_head
from minesweeper.records.puzzle_saves import PUZZLE_SAVE, read_puzzle_save
from minesweeper.records.results import RESULT, read_result
from minesweeper.records.saves import SAVE, check_save
from minesweeper.records.stats import STATS, Stats
from minesweeper.support.errors import NewerFormatError, RecordError
from tests.support.games import fixture

# Each format, with the reader that the product uses and a way to see one field in what that gives.
FORMATS = {
    "save": (SAVE, lambda record: check_save(record)["elapsed"], "elapsed", 77),
    "result": (RESULT, lambda record: read_result(record)["time"], "time", 77),
    # The stats are only a cache. Those of stats_v1.json have no last loss, so they are counted again.
    "stats_with_loss": (STATS, lambda record: Stats.read(record).count, "count", 77),
    "progress": (SUMMARY, lambda record: read_summary(record).count, "count", 77),
    "puzzle": (PUZZLE_SAVE, lambda record: read_puzzle_save(record).elapsed, "elapsed", 77),
    "backup": (BACKUP, lambda record: read_head(record)["settings"], "settings", {}),
}
VERSIONS = [(name, version) for name, (stored, *_) in FORMATS.items() for version in range(1, stored.version + 1)]


@pytest.fixture
def add_steps():
    """Gives a format the further steps that a later release might."""
    added = []

    def add(stored, *steps):
        added.append((stored, len(stored.migrations)))
        stored.migrations.extend(steps)

    yield add
    for stored, length in added:
        del stored.migrations[length:]


@pytest.mark.parametrize(("name", "version"), VERSIONS)
def test_each_version_opens_and_is_left_as_it_was(name, version):
    stored, read, field, _ = FORMATS[name]
    record = fixture(f"{name}_v{version}.json")
    before = deepcopy(record)
    assert (record["format"], stored.migrate(record)["format"]) == (version, stored.version)
    assert (read(record), record) == (before[field], before)


@pytest.mark.parametrize(("name", "version"), VERSIONS)
def test_each_version_takes_later_steps_once_and_in_order(name, version, add_steps):
    stored, read, field, value = FORMATS[name]
    record = fixture(f"{name}_v{version}.json")
    add_steps(
        stored,
        lambda record: record | {"between": value},
        lambda record: {field: record.pop("between")} | {key: old for key, old in record.items() if key != field},
    )
    assert read(record) == value
    assert read(stored.migrate(record) | {field: record[field]}) == record[field]


@pytest.mark.parametrize("name", FORMATS)
def test_the_next_version_is_newer_and_a_step_that_trips_is_damage(name, add_steps):
    stored, read, *_ = FORMATS[name]
    record = fixture(f"{name}_v1.json")
    with pytest.raises(NewerFormatError):
        read(record | {"format": stored.version + 1})
    for version in (0, "1", True, None):
        with pytest.raises(RecordError, match='"format"'):
            read(record | {"format": version})
    add_steps(stored, lambda record: record["missing"])
    with pytest.raises(RecordError, match="what its version should"):
        read(record)


@pytest.mark.parametrize("version", range(1, len(replay_links.READERS) + 1))
def test_each_version_of_a_replay_link_keeps_its_reader(version, monkeypatch):
    recipe, code = split_link(fixture(f"replay_link_v{version}.json")["link"])
    replay = replay_links.read_replay(recipe, code)
    monkeypatch.setattr(replay_links, "READERS", [*replay_links.READERS, lambda data, recipe: "the next reader"])
    assert replay_links.read_replay(recipe, code) == replay
    assert replay_links.read_replay(*split_link(replay_links.replay_link(recipe, replay))) == "the next reader"
