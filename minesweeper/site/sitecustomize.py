"""Runs first inside the shipped Pyodide, and stands in for the parts of it that the game never uses.

Pyodide's event loop and package installer import asyncio, ssl, logging, zipfile and more, which is a
good share of its start-up and its download. The engine awaits nothing and installs nothing.
These names are private to the pinned Pyodide: if an upgrade changes them, the build fails.
"""

import gc
import sys


class _Folder:
    def __str__(self) -> str:
        return "/lib"


def _stand_in(name: str, **attributes: object) -> None:
    sys.modules[name] = type(sys)(name)
    vars(sys.modules[name]).update(attributes)


def _take_references() -> None:
    """Take from JavaScript what the real modules take, in the same order. Pyodide makes no snapshot otherwise."""
    for module, name in (("pyodide_js._api", "scheduleCallback"), ("pyodide_js", "loadedPackages")):
        globals()[name] = getattr(__import__(module, fromlist=[name]), name)


if sys.platform == "emscripten":
    # Starting makes next to no garbage. The worker turns collection on again once it has imported the engine.
    gc.disable()
    _stand_in("asyncio")
    _stand_in("ipaddress")  # urllib.parse imports it to check host names. The engine uses only `unquote`.
    _stand_in("pyodide.webloop", _initialize_event_loop=_take_references)
    _stand_in("pyodide._package_loader", SITE_PACKAGES=_Folder(), DSO_DIR=_Folder(), init_loaded_packages=lambda: None)
