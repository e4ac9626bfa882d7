"""Jinja, set up for the site. A template is named by its path from the top of this package."""

from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from foxfire_lite.files import PACKAGE
from foxfire_lite.rendering.addresses import notebook_url
from foxfire_lite.rendering.prose import block_html, inline_html

_TEMPLATES = Environment(
    loader=FileSystemLoader(PACKAGE),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"sort_keys": False}  # A scene is drawn in the order of its keys.
_TEMPLATES.globals["notebook_url"] = notebook_url
_TEMPLATES.filters["markdown"] = block_html
_TEMPLATES.filters["inline"] = inline_html


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)
