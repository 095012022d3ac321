"""The licences of all that the site ships, as one text."""

from pathlib import Path

from .sources import ROOT


def notices(web: Path, modules: Path) -> str:
    parts = {
        "Minesweeper": ROOT / "LICENSE",
        "Figtree": modules / "@fontsource-variable/figtree/LICENSE",
        "idb": modules / "idb/LICENSE",
        "lit-html": modules / "lit-html/LICENSE",
        "streamparser-json": modules / "@streamparser/json/LICENSE",
        "uPlot": modules / "uplot/LICENSE",
        # Pyodide's npm package carries no licence file.
        **{path.stem: path for path in sorted((web / "licenses").glob("*.txt"))},
    }
    rule = "=" * 78
    return "\n".join(f"{rule}\n{name}\n{rule}\n\n{path.read_text('utf-8')}" for name, path in parts.items())
