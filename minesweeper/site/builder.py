"""Builds the static site.

Every file but the few at the top is in a folder that is named by a fingerprint of its content. So a file that changes
between releases gets a new address, and an unchanged runtime keeps its address and is not fetched again.
"""

import base64
import hashlib
import html
import json
import re
import zlib
from contextlib import suppress
from pathlib import Path

from ..support.errors import MinesweeperError
from ..support.messages import quoted
from ..version import __version__
from .languages import compiled_languages
from .node import bundled, compiled_python, node_modules
from .notices import notices
from .sources import ROOT, fingerprint, read_tree
from .wheel import WHEEL, wheel

CONTENTS = "contents.json"  # This lists what the last build wrote. A build may replace only those files.
# Pyodide's files are renamed as they ship, because stock nginx has no type for .mjs and browsers would refuse them.
_RUNTIME = {"pyodide.js": "pyodide.mjs", "pyodide.asm.js": "pyodide.asm.mjs", "pyodide.asm.wasm": "pyodide.asm.wasm"}
_SNAPSHOT_CACHE = "minesweeper snapshot"
_TYPEFACE = "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2"
# The offline copy leaves this out, as the system keeps it once the game is installed.
_LARGE_ICON = "icons/icon-512.png"
_BOOT = ("settings", "language", "browser", "worker")  # These are joined into one script, in this order.


def build_site(out: Path, web: Path = ROOT / "web", *, url: str | None = None) -> None:
    """Write the site to `out`. `url` is its future address, which most chat apps need to find a link's picture."""
    address = "" if url is None else _folder_address(url)
    try:
        _write(out, _site_files(web, address))
    except OSError as error:
        raise MinesweeperError(f"Cannot write the site: {error.strerror}: {error.filename}.") from None


def _folder_address(url: str) -> str:
    found = re.fullmatch(r"(https?://[^\s/?#]+[^\s?#]*?)(/index\.html|/)?", url.strip(), re.IGNORECASE)
    if not found:
        raise MinesweeperError(f"{quoted(url)} is not a site's address, like https://example.org/minesweeper/.")
    return f"{found[1]}/"


def _site_files(web: Path, address: str) -> dict[str, bytes]:
    modules = node_modules()
    python = compiled_python(modules)
    source = read_tree(web)
    app = {name: content for name, content in source.items() if re.fullmatch(r"js/(?!boot/).*\.js|styles/.*", name)}
    app["boot.js"] = b"".join(source[f"js/boot/{name}.js"] for name in _BOOT)
    app = bundled(app, modules)
    first_scripts = _static_imports(app.pop("metafile.json"), "js/main.js")
    app["figtree.woff2"] = (modules / _TYPEFACE).read_bytes()
    languages = compiled_languages(web / "languages", modules)
    app |= {f"languages/{tag}/{name}": data for tag, files in languages.items() for name, data in files.items()}
    app["engine.zlib"] = _compressed(python / "engine.zip")
    places = json.loads((python / "places.json").read_bytes())
    app |= {f"places/{place}.zlib": _compressed(python / f"places/{place}.zip") for place in places}
    folders = {
        "app": app,
        "runtime": {name: (modules / "pyodide" / file).read_bytes() for name, file in _RUNTIME.items()},
        "python": {"stdlib.zlib": _compressed(python / "stdlib.zip")},
    }
    prefix = {name: f"{name}-{fingerprint(files)}" for name, files in folders.items()}
    site = {f"{prefix[folder]}/{name}": data for folder, files in folders.items() for name, data in files.items()}

    def download(folder: str, name: str) -> dict[str, object]:
        return {"url": f"{prefix[folder]}/{name}", "size": len(folders[folder][name])}

    release = {
        "version": __version__,
        "runtime": f"{prefix['runtime']}/",
        "downloads": {
            "wasm": download("runtime", "pyodide.asm.wasm"),
            "stdlib": download("python", "stdlib.zlib"),
            "engine": download("app", "engine.zlib"),
        },
        "places": [
            {"name": place, "operations": operations, **download("app", f"places/{place}.zlib")}
            for place, operations in places.items()
        ],
        "snapshot": {"cache": _SNAPSHOT_CACHE, "key": "-".join(prefix.values()) + ".snapshot"},
        "lock": {
            "info": json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())["info"],
            "packages": {},
        },
    }
    preloads = [f'<link rel="modulepreload" href="{prefix["app"]}/{name}">' for name in first_scripts]
    site["index.html"] = _fill(
        source["index.html"],
        app=prefix["app"],
        address=html.escape(address),
        release=json.dumps(release, separators=(",", ":")),
        preloads="".join(preloads),
        languages=" ".join(languages),
    )
    site |= {name: data for name, data in source.items() if name.startswith("icons/") and name != _LARGE_ICON}
    site["manifest.webmanifest"] = source["manifest.webmanifest"]
    site["notices.txt"] = notices(web, modules).encode()
    hashes = {name: f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}" for name, data in site.items()}
    manifest = json.dumps(
        {
            "id": fingerprint(site | {"worker": source["service-worker.js"]}),
            "files": hashes,
            "snapshots": _SNAPSHOT_CACHE,
        }
    )
    site["service-worker.js"] = _fill(source["service-worker.js"], manifest=manifest)
    # The page never fetches these, so they are not in the offline copy.
    site |= {name: source[name] for name in ("preview.png", _LARGE_ICON)} | {WHEEL: wheel()}
    site[".nojekyll"] = b""
    return site


def _compressed(archive: Path) -> bytes:
    """Compress a whole archive. That is smaller than file by file, and the browser unpacks it faster than Python."""
    return zlib.compress(archive.read_bytes(), 9)


def _static_imports(metafile: bytes, script: str) -> list[str]:
    """List the files that a bundled script needs before it can run, from esbuild's account of the build."""
    imports = json.loads(metafile)["outputs"][script]["imports"]
    return [each["path"] for each in imports if each["kind"] == "import-statement" and not each.get("external")]


def _fill(template: bytes, **values: str) -> bytes:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], template.decode()).encode()


def _write(out: Path, site: dict[str, bytes]) -> None:
    """Bring `out` up to date, touching only files that changed and that a build wrote."""
    earlier = _earlier_files(out)
    changed = {name: data for name, data in site.items() if not _holds(out / name, data)}
    for name in changed:
        if name not in earlier and (out / name).exists():
            raise MinesweeperError(f"{out / name} is in the way and is not from a build. Choose another folder.")
    out.mkdir(parents=True, exist_ok=True)
    (out / CONTENTS).write_text(json.dumps({"minesweeper": sorted({*earlier, *site})}))
    for name, data in changed.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    for name in earlier - site.keys():
        (out / name).unlink(missing_ok=True)
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):
                (out / folder).rmdir()
    (out / CONTENTS).write_text(json.dumps({"minesweeper": sorted(site)}))


def _earlier_files(out: Path) -> set[str]:
    try:
        names = json.loads((out / CONTENTS).read_bytes())["minesweeper"]
        return {name for name in names if (out / name).resolve().is_relative_to(out.resolve())}
    except FileNotFoundError:
        return set()
    except (ValueError, KeyError, TypeError):
        raise MinesweeperError(f"{out / CONTENTS} is not from a build. Choose another folder.") from None


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
