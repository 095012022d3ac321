"""The wheel that the site carries."""

import shutil
import threading
from zipfile import ZipFile

import pytest

from minesweeper.site.node import node_modules
from minesweeper.site.server import make_server
from minesweeper.site.wheel import WHEEL
from scripts.wheels import MICROPIP, build_wheel, fetch_wheel
from tests.support.hosting import Host

pytestmark = pytest.mark.slow

NOTEBOOK = """async ([micropip, wheel]) => {
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const pyodide = await loadPyodide({ packages: [new URL(micropip, location.href).href] });
  await pyodide.pyimport("micropip").install(wheel);
  return pyodide.runPython(`
from minesweeper import *
found = analyze(parse_position("####\\\\n121#", 2))
str([sorted(found.mines), found._repr_svg_()[:4], play_bot(safest_bot, "beginner", games=3, classic=False).wins])`);
}"""


def test_a_page_on_another_origin_installs_it_with_micropip(site, tmp_path, page):
    (tmp_path / "pyodide").symlink_to(node_modules() / "pyodide")
    (tmp_path / "index.html").write_text("<!doctype html>")
    micropip = fetch_wheel(MICROPIP)
    shutil.copy(micropip, tmp_path)
    with Host(tmp_path) as theirs, make_server(site, 0) as ours:
        theirs.types[".mjs"] = "text/javascript"
        threading.Thread(target=ours.serve_forever, args=(0.02,), daemon=True).start()
        page.goto(theirs.url)
        said = page.evaluate(NOTEBOOK, [micropip.name, f"http://127.0.0.1:{ours.server_port}/{WHEEL}"])
        ours.shutdown()
    assert said == "[[0, 2], '<svg', 3]"


def test_it_holds_what_the_build_backend_packs_and_no_player_downloads_it(site, tmp_path):
    def files(wheel):
        with ZipFile(wheel) as archive:
            own = ("METADATA", "WHEEL", "RECORD")
            return {name: name.endswith(own) or archive.read(name) for name in archive.namelist()}

    assert files(site / WHEEL) == files(build_wheel(tmp_path))
    assert WHEEL not in (site / "service-worker.js").read_text("utf-8")
