import re
import subprocess
from pathlib import Path

import pytest

from scripts.wheels import MICROPIP, TEST_TOOLS, build_wheel, fetch_wheel


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_the_engine_suite_passes_inside_pyodide(tmp_path):
    wheels = [*map(fetch_wheel, (MICROPIP, *TEST_TOOLS)), build_wheel(tmp_path)]
    run = subprocess.run(["node", Path(__file__).with_name("run.mjs"), *wheels], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr[-2000:]
    assert re.search(r"^emscripten 3\.14\S* .*site-packages/minesweeper", run.stdout, re.MULTILINE)
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) > 200
