"""Where the site's sources are, and where its by-products go."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_PACKAGED = PACKAGE / "site" / "source"
INSTALLED = _PACKAGED.is_dir()
ROOT = _PACKAGED if INSTALLED else PACKAGE.parent


def cache_folder() -> Path:
    if chosen := os.environ.get("MINESWEEPER_CACHE"):
        return Path(chosen).resolve()
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(base) / "minesweeper"


def default_site_folder() -> Path:
    """Return the folder that `serve` serves. An installed copy leaves nothing in the folder that it is run from."""
    return cache_folder() / "site" if INSTALLED else ROOT / "dist"


def read_tree(folder: Path, pattern: str = "*") -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob(pattern))
        if path.is_file() and not path.name.startswith(".")
    }


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode() + files[name])
    return digest.hexdigest()[:12]
