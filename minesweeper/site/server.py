"""A static server that answers only on this machine."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # The system's table can be wrong about these, and browsers then refuse the files.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        if getattr(self, "path", "").endswith(".whl"):
            self.send_header("Access-Control-Allow-Origin", "*")  # Pages on other origins install the wheel.
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # The page asks for its modules all at once.

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A tab that closes in the middle of a download is not worth reporting.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def make_server(folder: Path, port: int) -> Server:
    return Server(("127.0.0.1", port), partial(Handler, directory=str(folder)))
