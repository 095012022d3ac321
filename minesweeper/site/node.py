"""The steps of a build that need Node. Each is kept in the cache under a fingerprint of its inputs."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from . import SiteError
from .sources import PACKAGE, ROOT, cache_folder, fingerprint, read_tree

MIN_NODE = 20
_HERE = Path(__file__).parent
_INSTALL = f"Install Node.js {MIN_NODE} or later, with npm, from https://nodejs.org."


def node_modules() -> Path:
    """Return the folder of Pyodide and the page's libraries, in the versions that package-lock.json pins."""
    files = {name: (ROOT / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        for name, content in files.items():
            (folder / name).write_bytes(content)
        _run(
            "Fetching Pyodide",
            ["npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"],
            folder,
        )

    return _cached(f"npm-{fingerprint(files)}", install) / "node_modules"


def compiled_python(modules: Path) -> Path:
    """Return a folder of Python that Pyodide itself has compiled.

    The game needs `engine.zip` and `stdlib.zip`. Each other place has an archive in `places/`, and `places.json` lists
    its operations.
    """
    inputs = read_tree(PACKAGE, "*.py") | read_tree(_HERE, "pack.mjs") | {"npm": modules.parent.name.encode()}

    def pack(folder: Path) -> None:
        command = ["node", str(_HERE / "pack.mjs"), str(modules / "pyodide"), str(PACKAGE), str(folder)]
        _run("Compiling the engine", command, folder)

    return _cached(f"python-{fingerprint(inputs)}", pack)


def parsed_translations(languages: Path, modules: Path) -> Path:
    """Return a folder that has each `.po` file in `languages`, and their template, as JSON."""
    files = read_tree(languages, "*.po") | read_tree(languages, "*.pot")

    def parse(folder: Path) -> None:
        paths = [str(languages.resolve() / name) for name in files]
        _run(
            "Reading the translations",
            ["node", str(_HERE / "languages.mjs"), str(modules), str(folder), *paths],
            folder,
        )

    inputs = files | read_tree(_HERE, "languages.mjs") | {"npm": modules.parent.name.encode()}
    return _cached(f"languages-{fingerprint(inputs)}", parse)


def bundled(files: dict[str, bytes], modules: Path) -> dict[str, bytes]:
    """Bundle the sources into the scripts and style sheets that ship. Both are given as contents by file name."""

    def bundle(folder: Path) -> None:
        sources = folder.with_name("sources")
        for name, content in files.items():
            (sources / name).parent.mkdir(parents=True, exist_ok=True)
            (sources / name).write_bytes(content)
        _run("Bundling the page", ["node", str(_HERE / "bundle.mjs"), str(modules), str(folder)], sources)

    inputs = files | read_tree(_HERE, "bundle.mjs") | {"npm": modules.parent.name.encode()}
    return read_tree(_cached(f"page-{fingerprint(inputs)}", bundle))


def _cached(name: str, make: Callable[[Path], None]) -> Path:
    """Return a folder of the cache, making it if it is missing.

    It appears whole or not at all, so an interrupted or parallel build does no harm.
    """
    folder = cache_folder() / name
    if not folder.is_dir():
        _require_node()
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder


def _require_node() -> None:
    for program in ("node", "npm"):
        if not shutil.which(program):
            raise SiteError(f"Building the site needs {program}, which was not found. {_INSTALL}")
    version = subprocess.run(["node", "--version"], capture_output=True, text=True, check=False).stdout.strip()
    major = re.match(r"v([0-9]+)", version)
    if not major or int(major[1]) < MIN_NODE:
        raise SiteError(f"Node.js {version} is too old to build the site. {_INSTALL}")


def _run(step: str, command: list[str], folder: Path) -> None:
    print(f"{step}…", file=sys.stderr, flush=True)
    program = shutil.which(command[0]) or command[0]  # On Windows, npm is npm.cmd.
    done = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SiteError(f"{step} failed:\n{done.stderr.strip()[-2000:]}")
