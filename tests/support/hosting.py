"""A static host on loopback that can compress, serve under a sub-path and misbehave."""

import gzip
import hashlib
import threading
import time
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socket import SHUT_RDWR

from minesweeper.site.server import Handler, Server

TYPES = Handler.extensions_map | {".html": "text/html", ".png": "image/png", ".json": "application/json"}
packed = cache(lambda data: gzip.compress(data, 6))


class Host:
    """`faults` maps a path's end to `missing`, `cut`, `wrong-type`, `garbage`, `added-to` or an Event to wait for."""

    def __init__(self, folder, prefix="/", compress=False, port=0):
        self.folder, self.prefix, self.compress = Path(folder), prefix, compress
        self.faults = {}
        self.index = "index.html"  # what a folder's address gives
        self.types = dict(TYPES)
        self.headers = {}  # added to every answer
        self.bits_per_second = None
        self.line = threading.Lock()
        self.sent = []  # (path, bytes of body)
        self.connections = set()
        self.server = Server(("127.0.0.1", port), type("Handler", (_Handler,), {"host": self}))
        self.url = f"http://127.0.0.1:{self.server.server_port}{prefix}"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def hold(self, ending):
        """Keep a file back until the returned event is set."""
        self.faults[ending] = threading.Event()
        return self.faults[ending]

    def stop(self):
        for fault in self.faults.values():
            if isinstance(fault, threading.Event):
                fault.set()
        self.server.shutdown()
        self.server.socket.close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(SHUT_RDWR)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host = self.host
        host.connections.add(self.connection)
        path = self.path.partition("?")[0]
        name = path.removeprefix(host.prefix) or host.index
        file = host.folder / name
        fault = next((fault for ending, fault in list(host.faults.items()) if name.endswith(ending)), None)
        if isinstance(fault, threading.Event):
            fault.wait(60)
        if fault == "missing" or not path.startswith(host.prefix) or ".." in name or not file.is_file():
            self.send_error(404)
            return
        body = file.read_bytes()
        body = bytes(len(body)) if fault == "garbage" else body
        body += b"<!-- Served in 3 ms -->" if fault == "added-to" else b""
        tag = f'"{hashlib.md5(body).hexdigest()}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else 200)
        kind = "text/plain" if fault == "wrong-type" else host.types.get(file.suffix, "application/octet-stream")
        headers = {"ETag": tag, "Cache-Control": "no-cache", "Content-Type": kind} | host.headers
        if host.compress:
            body = packed(body)
            headers["Content-Encoding"] = "gzip"
        for header, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(header, str(value))
        self.end_headers()
        if not unchanged:
            self.close_connection = fault == "cut"
            body = body[: len(body) // 2] if fault == "cut" else body
            host.sent.append((name, len(body)))
            self.write(body)

    def write(self, body):
        rate = self.host.bits_per_second
        piece = 32_768 if rate else len(body) or 1
        for start in range(0, len(body), piece):
            data = body[start : start + piece]
            if rate:
                with self.host.line:  # All downloads share one line.
                    time.sleep(len(data) * 8 / rate)
            self.wfile.write(data)

    def log_message(self, *_):
        pass
