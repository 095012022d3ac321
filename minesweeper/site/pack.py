"""Compiles the engine, and the parts of the standard library that it uses, into archives.

pack.mjs runs this inside Pyodide. It finds what belongs in each archive by importing it and seeing what was loaded, so
the engine must import at module level. This file imports its own tools inside functions, after that has been noted,
so that they are not shipped.
"""

import importlib
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast
    from collections.abc import Iterable
    from types import CodeType

SOURCE = "/source/"
STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip/"
OUT = "/out/"
# Python imports these only when it reports an error, or first uses a codec.
LATE_IMPORTS = ("traceback", "linecache", "encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig")
# The library's exports would load the file readers, the bots and more. The page uses none of them.
EMPTIED = "minesweeper/__init__.py"


def pack_engine() -> str:
    """Write the game's archive and one for each other place, with a list of each place's operations.

    Returns the files of the standard library that the game and Pyodide need, as a Python literal.
    """
    package = sys.modules["minesweeper"] = type(sys)("minesweeper")
    package.__path__ = [f"{SOURCE}minesweeper"]
    for name in ("minesweeper.page", *LATE_IMPORTS):
        importlib.import_module(name)
    game = _files(sys.modules)
    entries = sorted(os.listdir(f"{SOURCE}minesweeper/page"))  # noqa: PTH208 (pathlib would be shipped)
    tried = {name: _try_import(name) for name in (entry.removesuffix(".py") for entry in entries) if name[0].isalpha()}
    places = {name: found for name, found in tried.items() if found[1]}

    import json
    from pathlib import Path

    _write("engine.zip", {EMPTIED: b""} | _sources(file for file in game if file.startswith(SOURCE)))
    for name, (files, _) in places.items():
        _write(f"places/{name}.zip", _sources(files))
    Path(OUT, "places.json").write_text(json.dumps({name: operations for name, (_, operations) in places.items()}))
    return repr([file for file in game if file.startswith(STDLIB)])


def pack_stdlib(files: list[str]) -> None:
    from pathlib import Path

    _write("stdlib.zip", _sources(files) | {"sitecustomize.py": Path("/tmp/sitecustomize.py").read_bytes()})


def _try_import(place: str) -> tuple[list[str], list[str]]:
    """Return the files that a place adds to the game's, and the operations that it declares.

    The import is undone afterwards. A module that two places share is then in both archives, so either may open first.
    """
    operations = sys.modules["minesweeper.page.operation"].OPERATIONS
    modules_before, operations_before = set(sys.modules), set(operations)
    importlib.import_module(f"minesweeper.page.{place}")
    added = [name for name in sys.modules if name not in modules_before]
    files = _files(added)
    for name in added:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if parent in modules_before:
            delattr(sys.modules[parent], child)
    declared = {name: operations.pop(name) for name in sorted(operations.keys() - operations_before)}
    return files, [name for name, function in declared.items() if function.__module__.split(".")[2] == place]


def _files(modules: "Iterable[str]") -> list[str]:
    """List the source files of these modules. One that is built or frozen into the runtime has none to ship."""
    specs = [getattr(sys.modules[name], "__spec__", None) for name in list(modules)]
    return sorted({spec.origin for spec in specs if spec and str(spec.origin).startswith((SOURCE, STDLIB))})


def _sources(files: "Iterable[str]") -> dict[str, bytes]:
    """Read these files, and give each the name that it has in an archive."""
    import zipfile
    from pathlib import Path

    with zipfile.ZipFile(STDLIB.rstrip("/")) as stdlib:
        names = {file: file.removeprefix(SOURCE).removeprefix(STDLIB) for file in files}
        return {
            name: stdlib.read(name) if file.startswith(STDLIB) else Path(file).read_bytes()
            for file, name in names.items()
        }


def _write(archive_name: str, sources: dict[str, bytes]) -> None:
    import importlib.util
    import marshal
    import zipfile

    unchecked_header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    with zipfile.ZipFile(OUT + archive_name, "w") as archive:
        for name, source in sources.items():
            code = compile(_without_signatures(source), name, "exec", dont_inherit=True, optimize=2)
            if not name.startswith("minesweeper/"):
                code = _without_line_numbers(code)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), unchecked_header + marshal.dumps(code))


def _without_signatures(source: bytes) -> "ast.Module":
    """Remove the annotations of functions. Each would compile to a second function, which the page never calls."""
    import ast

    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _without_line_numbers(code: "CodeType") -> "CodeType":
    """Make the standard library smaller. A traceback still names its functions, and has lines for the engine's own."""
    constants = tuple(_without_line_numbers(each) if isinstance(each, type(code)) else each for each in code.co_consts)
    return code.replace(co_consts=constants, co_linetable=b"")
