"""A backup reads the same wherever its text is cut, and a bad one is refused early, with its cause."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import MinesweeperError
from minesweeper.records.backup import MAX_RECORD, read_part
from minesweeper.records.saves import MAX_MOVES, read_save
from minesweeper.support.errors import RecordError
from tests.support.backups import parts, read_backup
from tests.support.examples import examples
from tests.support.games import fixture, result

SAVE, BACKUP = fixture("save_v1.json"), fixture("backup_v1.json")
tricky = st.text('{}[]",:\\ é😀', max_size=6)
values = st.recursive(
    tricky | st.floats(-9e9, 9e9) | st.none(), lambda inner: st.lists(inner, max_size=2), max_leaves=3
)


def test_the_first_backup_format_opens_whole():
    backup = read_backup(json.dumps(BACKUP))
    assert (backup["results"], backup["games"], backup["current"]["save"]) == (BACKUP["results"], BACKUP["games"], SAVE)
    assert backup["settings"]["theme"] == "dark"
    outcomes = [read_save(game).game.state.replace("playing", "left") for game in backup["games"]]
    assert outcomes == [each["outcome"] for each in backup["results"]]
    assert set(outcomes) == {"won", "lost", "left"}


@settings(max_examples=examples(100))
@given(
    st.lists(values, max_size=4), st.lists(tricky), st.permutations(list(BACKUP)), st.integers(1, 900), st.booleans()
)
def test_any_layout_cut_anywhere_gives_the_same_records(extras, seen, order, size, is_indented):
    results = [result(number, extra=extra) for number, extra in enumerate(extras)]
    backup = {name: BACKUP[name] for name in order} | {"results": results, "seen": seen, "seen_in": {"}": "]"}}
    found = read_backup("\ufeff" + json.dumps(backup, indent=1 if is_indented else None, ensure_ascii=False), size)
    assert (found["results"], found["games"], found["settings"]) == (results, BACKUP["games"], BACKUP["settings"])
    assert found["seen"].keys() >= set(seen)
    assert found["seen"]["}"] == "]"


@settings(max_examples=examples(200))
@given(st.data(), st.sampled_from(["", "}", "]", '"', ",", "x"]), st.integers(20, 3000))
def test_broken_json_is_never_accepted_and_breaks_where_python_says(data, sign, size):
    text = json.dumps(BACKUP, indent=1)
    at = data.draw(st.integers(30, len(text) - 1))
    text = text[:at] + sign + data.draw(st.sampled_from([text[at + 1 :], ""]))
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        # A record that ends early is damaged before the JSON breaks. Python 3.13 points at a trailing comma itself.
        place = "line" if "trailing comma" in error.msg else f"line {error.lineno}, column {error.colno}\\."
        with pytest.raises(RecordError, match=f"{place}|is damaged"):
            read_backup(text, size)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Minesweeper backup"),
        (json.dumps(BACKUP, indent=1)[:-400], "not a whole backup: its JSON breaks at line"),
        (json.dumps(BACKUP) + "{}", "its JSON breaks at line 1"),
        ("[]", "not a Minesweeper backup"),
        ("{}", "not a Minesweeper backup"),
        (json.dumps(BACKUP | {"app": "chess"}), "not a Minesweeper backup"),
        (json.dumps(BACKUP | {"format": 99, "results": [5]}), "newer release"),
        (
            json.dumps(BACKUP | {"results": [*map(result, range(9)), result(9, time=-5)]}),
            'Result 10 in the backup is damaged. It has no valid "time"',
        ),
        (json.dumps(BACKUP | {"games": [SAVE | {"moves": "?"}]}), "Game 1 in the backup"),
        (json.dumps(BACKUP | {"games": {}}), 'The backup is damaged. It has no valid "games"'),
        (json.dumps(BACKUP | {"seen": [5]}), 'The backup is damaged. It has no valid "seen"'),
        (json.dumps(BACKUP | {"current": SAVE | {"mines": "1"}}), "damaged"),
        (json.dumps(BACKUP | {"seen_in": ["x"]}), 'It has no valid "seen_in"'),
        (json.dumps(BACKUP | {"seen_in": {"x": 5}}), 'It has no valid "seen_in"'),
        ('{"results": ' + "[" * 200_000, "too deeply"),
        ('{"results": [' + '{"}":' * 50_000, "too deeply"),
        ('{"settings": ' + '["]",' * 50_000, "too deeply"),
        ('{"format": ' + "9" * 10_000 + "}", "a number that cannot be read"),
        (json.dumps(BACKUP | {"results": [result(1, extra=float("nan"))]}), "a number that cannot be read"),
    ],
    ids=range(19),
)
@pytest.mark.parametrize("size", [1000, 10**6])
def test_a_bad_backup_names_its_cause(text, cause, size):
    with pytest.raises(MinesweeperError, match=cause):
        read_backup(text, size)


@pytest.mark.parametrize("opening", ["[", '{"data": [', '{"a": 1, "b": {"c": [', '{"results": [', '{"seen": ['])
def test_a_long_file_of_another_kind_is_refused_by_its_first_piece(opening):
    with pytest.raises(RecordError, match="not a Minesweeper backup"):
        read_part(None, opening + '{"name": "x"},' * 100, False)


def test_little_is_carried_from_piece_to_piece():
    text = json.dumps(BACKUP | {"results": [*map(result, range(2000))], "current": None}) + " " * 50_000
    assert max(len(json.dumps(part["bookmark"])) for part in parts(text, 10_000)) < 2000


def test_the_longest_race_fits_and_a_longer_record_is_refused_before_its_end():
    moves = " ".join(["f1499@1234567890123"] * MAX_MOVES)
    assert read_backup(json.dumps(BACKUP | {"games": [SAVE | {"moves": moves, "rival": moves}]}), MAX_RECORD // 2)
    with pytest.raises(RecordError, match="a record of over 5 MB at line 1, column 34"):
        read_part(None, '{"app": "minesweeper", "games": [{"moves": "' + moves * 3, False)
