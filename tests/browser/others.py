"""Firefox and WebKit as Debian ships them, through WebDriver. `python -m tests.browser.others` installs them."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.browser.chromium import attempt

GECKODRIVER = Path(sys.prefix, "geckodriver")
PACKAGES = ("firefox-esr", "webkit2gtk-driver", "xvfb")
MISSING = (
    f"These tests need Firefox and WebKit. On Debian: `sudo apt install {' '.join(PACKAGES)}`, and "
    "`conda install -c conda-forge geckodriver`."
)


def programs():
    return {
        "firefox": shutil.which("firefox-esr") or shutil.which("firefox"),
        "geckodriver": shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKODRIVER / "bin"),
        "webkit": shutil.which("WebKitWebDriver"),
        "display": shutil.which("Xvfb"),
    }


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = programs()["firefox"]
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # The site is at a number, so only other hosts are lost.
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(programs()["geckodriver"])) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKit's own small browser, on a screen in memory because it has no headless mode."""
    command = [programs()["display"], "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            environment["JSC_useSharedArrayBuffer"] = "1"  # As Safari has it, on an isolated page.
            service = webdriver.WebKitGTKService(programs()["webkit"], env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def install():
    if not all(programs().values()):
        print("Installing Firefox and WebKit...", flush=True)
        if shutil.which("apt-get") and os.geteuid() == 0:
            attempt("apt-get", "update", "-qq")
            attempt("apt-get", "install", "-qqy", "--no-install-recommends", *PACKAGES)
        if not programs()["geckodriver"] and shutil.which("micromamba"):
            attempt("micromamba", "create", "-qy", "-p", GECKODRIVER, "-c", "conda-forge", "geckodriver")
    return all(programs().values())


if __name__ == "__main__":
    sys.exit(0 if install() else MISSING)
