"""Makes the project's wheel, which another page can install with `micropip.install`.

An installed copy builds the site too, and has no build backend. So this writes the files that hatchling would.
"""

import base64
import hashlib
import io
import zipfile

from ..version import __version__
from .sources import PACKAGE, ROOT, read_tree

WHEEL = f"minesweeper-{__version__}-py3-none-any.whl"
_INFO = f"minesweeper-{__version__}.dist-info"
_SOURCE = "minesweeper/site/source"


def wheel() -> bytes:
    files = {f"minesweeper/{name}": data for name, data in read_tree(PACKAGE).items() if "__pycache__" not in name}
    files |= {f"{_SOURCE}/web/{name}": data for name, data in read_tree(ROOT / "web").items()}
    files |= {
        f"{_SOURCE}/{name}": (ROOT / name).read_bytes() for name in ("package.json", "package-lock.json", "LICENSE")
    }
    described = {
        "METADATA": f"Metadata-Version: 2.1\nName: minesweeper\nVersion: {__version__}\n"
        "License: MIT\nRequires-Python: >=3.11\n",
        "WHEEL": "Wheel-Version: 1.0\nGenerator: minesweeper\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "entry_points.txt": "[console_scripts]\nminesweeper = minesweeper.cli:main\n",
    }
    files |= {f"{_INFO}/{name}": text.encode() for name, text in described.items()}
    files[f"{_INFO}/licenses/LICENSE"] = files[f"{_SOURCE}/LICENSE"]
    record = "".join(f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items())
    files[f"{_INFO}/RECORD"] = f"{record}{_INFO}/RECORD,,\n".encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # It has no date, so that a build repeats to the byte.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
