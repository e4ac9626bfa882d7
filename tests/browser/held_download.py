"""A download that a test holds back, to see what a page does in the meantime."""


class HeldDownload:
    """The files that match `pattern` do not arrive until the test says so."""

    def __init__(self, page, pattern):
        self._page = page
        self._requests = []
        self._is_held = True
        page.context.route(pattern, self._on_request)

    def _on_request(self, route):
        if self._is_held:
            self._requests.append(route)
        else:
            route.continue_()

    def wait_until_asked_for(self):
        while not self._requests:
            self._page.wait_for_timeout(20)

    def finish(self):
        """Let every request through, since a worker that failed may have left one behind."""
        self._is_held = False
        while self._requests:
            self._requests.pop().continue_()

    def abort(self):
        self.wait_until_asked_for()
        self._requests.pop().abort()
