"""Putting things in the browser's storage, as an earlier visit might have, and seeing what is there."""

import json
from pathlib import Path
from urllib.parse import urlsplit

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(*names):
    """The entries of these samples of storage, by name."""
    return {key: entry for name in names for key, entry in json.loads((SAMPLES / name).read_bytes()).items()}


def entry(value):
    return {"version": 1, "value": value}


def put(page, site_url, entries):
    """An entry that is a string is stored as it is."""
    texts = {name: found if isinstance(found, str) else json.dumps(found) for name, found in entries.items()}
    page.goto(f"{site_url}offline/index.html")
    keyed = {prefix(site_url) + name: text for name, text in texts.items()}
    page.evaluate("(texts) => Object.assign(localStorage, texts) && null", keyed)
    return texts


def texts_in(page, site_url, area="localStorage"):
    """This site's stored texts, by name."""
    found = page.evaluate(f"({{ ...{area} }})")
    return {key.removeprefix(prefix(site_url)): text for key, text in found.items() if key.startswith(prefix(site_url))}


def set_aside(page, site_url):
    """The texts that are set aside."""
    found = texts_in(page, site_url)
    return [json.loads(text)["value"]["text"] for name, text in found.items() if name.startswith("aside:")]


def prefix(site_url):
    return f"foxfire:{urlsplit(site_url).path}:"
