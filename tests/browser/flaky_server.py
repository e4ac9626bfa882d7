"""A server for the built site that a test can switch off, make lose half of a file, or give a new release."""

from io import BytesIO

from foxfire_lite.server import SiteServer, _Handler


class _FlakyHandler(_Handler):
    def do_GET(self):
        if self.server.is_down:
            self.close_connection = True
        else:
            self.server.asked.append(self.path)
            super().do_GET()

    def copyfile(self, source, destination):
        if self.server.cuts and self.path.endswith(self.server.cuts):
            whole = source.read()
            source, self.close_connection = BytesIO(whole[: len(whole) // 2]), True
        super().copyfile(source, destination)


class FlakyServer(SiteServer):
    is_down = False
    cuts = ""
    """The end of the name of a file whose download stops halfway."""

    def __init__(self, site):
        super().__init__(site, prefix="/some/class/")
        self.RequestHandlerClass = _FlakyHandler
        self.asked = []


def forgive_failed_downloads(page):
    """Those are what the test is about. Any other problem still fails it."""
    expected = ("net::ERR_", "fetching the script")
    page.problems[:] = [problem for problem in page.problems if not any(text in problem for text in expected)]
