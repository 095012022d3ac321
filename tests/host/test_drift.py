"""The checks in scripts/lint notice when Python and the page drift apart. Each test adds files to a copy of both."""

import shutil
import subprocess
import sys

import pytest

from minesweeper.site.sources import ROOT

pytestmark = pytest.mark.slow

GENERATE = [sys.executable, "-m", "scripts.generators"]
CHECK = [*GENERATE, "--check"]
TSC = [ROOT / "node_modules/.bin/tsc", "--project", "tsconfig.json"]

OPERATION = """
from typing import TypedDict
from .operation import operation

class Probed(TypedDict):
    count: int

@operation
def probe(depth: int) -> Probed:
    return {"count": depth}
"""
SCRIPT = """
import { engine } from "./engine/client.js";
import { t } from "./i18n.js";

/** @param {Words} words */
export const show = (words) => words;
export const used = [engine, t];
"""
STATEMENTS = {
    "right": '(await engine?.ask("probe", { depth: 1 }))?.count; show(t("Close"));',
    "unknown-operation": 'engine?.ask("porbe", { depth: 1 });',
    "unknown-argument": 'engine?.ask("probe", { width: 1 });',
    "unknown-field": '(await engine?.ask("probe", { depth: 1 }))?.total;',
    "untranslated-text": 'show("Close");',
    "unfilled-place": 't("Close {what}");',
}


@pytest.fixture
def copy(tmp_path):
    for name in ("minesweeper", "scripts", "web"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    return tmp_path


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(f"\n{text}\n")


def complaint(command, folder):
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return run.stdout + run.stderr if run.returncode else ""


@pytest.mark.parametrize(
    ("file", "addition", "stale"),
    [
        ("minesweeper/page/probe.py", OPERATION, "protocol.ts"),
        ("minesweeper/core/levels.py", "MAX_WIDTH += 1", "constants.js"),
        ("web/js/probe.js", 't("A new sentence.");', "catalogue.pot"),
        ("web/index.html", "<p>A new sentence.</p>", "catalogue.pot"),
    ],
    ids=["an operation", "a constant", "a script's text", "the markup's text"],
)
def test_a_generated_file_is_stale_after_a_change_to_its_source(copy, file, addition, stale):
    append(copy / file, addition)
    assert stale in complaint(CHECK, copy)


def test_each_misuse_of_an_operation_or_a_sentence_is_a_type_error(copy):
    append(copy / "minesweeper/page/probe.py", OPERATION)
    assert complaint(GENERATE, copy) == ""
    for name, statement in STATEMENTS.items():
        append(copy / f"web/js/{name}.js", SCRIPT + statement)
    errors = complaint(TSC, copy)
    assert {name for name in STATEMENTS if f"/{name}.js" in errors} == STATEMENTS.keys() - {"right"}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ('message("Row {line}", row=1)', "the values must be those of the text's places"),
        ('message(f"Row {row}")', "must be written out"),
        ('message("Row {row:>3}", row=1)', "a place is written"),
    ],
)
def test_a_message_that_cannot_be_translated_is_refused(copy, call, cause):
    append(copy / "minesweeper/core/probe.py", call)
    assert cause in complaint(CHECK, copy)
