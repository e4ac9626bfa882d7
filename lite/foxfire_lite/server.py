"""A static server on loopback that behaves like GitHub Pages: any sub-path, 404.html, and no special headers."""

import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO, Self

from foxfire_lite.errors import SiteError
from foxfire_lite.files import NOT_FOUND

DEFAULT_PORT = 8000
# Windows takes these from its registry, where they are often wrong.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".ipynb": "application/json",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.

    def __init__(self, site: Path, port: int = 0, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.site = site.resolve()
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    @classmethod
    def on(cls, site: Path, port: int | None) -> Self:
        """Listen on the given port; with none, on the usual one if it is free."""
        try:
            return cls(site, DEFAULT_PORT if port is None else port)
        except OSError as error:
            if port is None:
                return cls(site)
            raise SiteError(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.") from error

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab was closed during a download.
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = TYPES

    def send_head(self) -> BytesIO | BinaryIO | None:
        if not self.path.startswith(self.server.prefix):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        return super().send_head()

    def list_directory(self, path: str | PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = self.server.site / NOT_FOUND
        if code != HTTPStatus.NOT_FOUND or not self.path.startswith(self.server.prefix) or not page.is_file():
            super().send_error(code, message, explain)
            return
        body = page.read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", TYPES[".html"])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.site)
        return super().translate_path("/" + path.removeprefix(self.server.prefix))

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # A rebuild shows at the next reload.
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""
