import json
import subprocess
from pathlib import Path

from minesweeper.page import import_late_operations
from minesweeper.page.operation import OPERATIONS
from minesweeper.site.node import compiled_python, node_modules
from tests.support.tour import tour


def test_each_operation_answers_on_the_shipped_standard_library_as_on_cpython():
    import_late_operations()
    requests, replies = zip(*tour(), strict=True)
    assert {json.loads(request)["op"] for request in requests} >= OPERATIONS.keys()
    command = ["node", Path(__file__).with_name("shipped.mjs"), compiled_python(node_modules())]
    run = subprocess.run(command, input=json.dumps(requests), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[-3000:]
    for request, ours, shipped in zip(requests, replies, json.loads(run.stdout), strict=True):
        assert json.loads(shipped) == json.loads(ours), request
