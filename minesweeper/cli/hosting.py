"""`minesweeper build` and `minesweeper serve`. They import late, so that other commands start quickly."""

import threading
from argparse import Namespace

from ..support.errors import MinesweeperError
from .terminal import one_line

# Saved games belong to an address, port included, so the default never moves.
DEFAULT_PORT = 8642


def build(arguments: Namespace) -> None:
    from ..site.builder import build_site

    build_site(arguments.out, url=arguments.url)
    print(f"The site is in {one_line(arguments.out)}")


def serve(arguments: Namespace) -> None:
    import webbrowser

    from ..site.builder import build_site
    from ..site.server import make_server
    from ..site.sources import default_site_folder

    folder = default_site_folder()
    port = DEFAULT_PORT if arguments.port is None else arguments.port
    try:
        server = make_server(folder, port)
    except OSError as error:
        raise MinesweeperError(
            f"Cannot use port {port}: {error.strerror}. The game may be running already, at "
            f"http://127.0.0.1:{port}/; if not, choose another port with --port."
        ) from None
    with server:
        build_site(folder)
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Minesweeper is at {address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_open:
            # A text browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
