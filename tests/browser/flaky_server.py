"""A server for the built site that a test can switch off, make spoil a download, or give a new release."""

from http.server import BaseHTTPRequestHandler
from io import BytesIO
from pathlib import Path
from threading import Event

from foxfire_lite.server import SiteServer, _Handler


class _FlakyHandler(_Handler):
    def do_GET(self):
        if self.server.is_down:
            self.close_connection = True
            return
        self.server.asked.append(self.path)
        if self.server.halves and self.path.endswith(self.server.halves):
            self.server.halves = ""
            self._send_half()
        else:
            super().do_GET()

    def _send_half(self):
        """With no length, so that it seems whole, and with leave to keep it for ten minutes, as on GitHub Pages."""
        file = Path(self.translate_path(self.path))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Connection", "close")
        BaseHTTPRequestHandler.end_headers(self)
        self.wfile.write(file.read_bytes()[: file.stat().st_size // 2])

    def copyfile(self, source, destination):
        if self.server.cuts and self.path.endswith(self.server.cuts):
            whole = source.read()
            source, self.close_connection = BytesIO(whole[: len(whole) // 2]), True
        elif self.server.stalls and self.path.endswith(self.server.stalls):
            self.server.stalls = ""
            destination.write(source.read(1000))
            self.server.has_stalled.set()
            self.server.resume.wait()
        super().copyfile(source, destination)


class FlakyServer(SiteServer):
    is_down = False
    cuts = ""
    """The end of the name of a file whose download stops halfway."""
    halves = ""
    """Likewise, of a file whose next download ends halfway with no sign of a fault."""
    stalls = ""
    """Likewise, of a file whose next download begins, and then waits for `resume`."""

    def __init__(self, site):
        super().__init__(site, prefix="/some/class/")
        self.RequestHandlerClass = _FlakyHandler
        self.asked = []
        self.has_stalled, self.resume = Event(), Event()

    def server_close(self):
        self.resume.set()
        super().server_close()


def forgive_failed_downloads(page):
    """Those are what the test is about. Any other problem still fails it."""
    expected = ("net::ERR_", "fetching the script", "status of 404")
    page.problems[:] = [problem for problem in page.problems if not any(text in problem for text in expected)]
