"""Finding and starting Chromium. `python -m tests.browser.chromium` installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

MISSING = (
    "The browser tests need Chromium. Install it with `sudo apt install chromium` (Debian) or "
    "`.venv/bin/playwright install --with-deps chromium`, or set FOXFIRE_CHROMIUM to its path."
)
NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find(playwright):
    """An installed Chromium, else Playwright's, else None."""
    if chosen := os.environ.get("FOXFIRE_CHROMIUM"):
        return chosen
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright, *flags):
    """A Chromium that can reach no host but this one."""
    path = find(playwright)
    if path is None:
        raise Error(MISSING)
    rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server", "--disable-quic", *flags])


def works():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            return False
    return True


def attempt(*command):
    try:
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        return subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, timeout=600).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def install():
    if works():
        return True
    print("Installing Chromium...", flush=True)
    if attempt(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium") and works():
        return True
    if shutil.which("apt-get") and os.geteuid() == 0:
        attempt("apt-get", "update", "-qq")
        attempt("apt-get", "install", "-qqy", "--no-install-recommends", "chromium", "fonts-dejavu-core")
    return works()


if __name__ == "__main__":
    sys.exit(0 if install() else MISSING)
