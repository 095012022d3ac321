import sys

from minesweeper.site.sources import ROOT

from .catalogue import catalogue
from .constants import constants
from .protocol import protocol

FILES = {
    "web/js/generated/protocol.ts": protocol,
    "web/js/generated/constants.js": constants,
    "web/languages/catalogue.pot": catalogue,
}


def main() -> None:
    stale = {}
    for name, make in FILES.items():
        path, content = ROOT / name, make().encode()
        if not path.is_file() or path.read_bytes() != content:
            stale[name] = content
    if stale and sys.argv[1:] == ["--check"]:
        sys.exit(f"Stale: {', '.join(stale)}. Run scripts/generate.")
    for name, content in stale.items():
        (ROOT / name).write_bytes(content)


main()
