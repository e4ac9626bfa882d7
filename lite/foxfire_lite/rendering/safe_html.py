"""The allow-list for HTML from a lesson. Nothing that passes it can run, or ask for a file."""

import re
from base64 import b64encode
from hashlib import sha256
from html import escape, unescape

import nh3
from markupsafe import Markup

from foxfire_lite.lessons.markdown import page_id

_HTML = "big button font input section tfoot"
"""Beyond the library's own list. A button or a tick box is in no form, and does nothing."""
_MATHML = """
    math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow ms mspace msqrt
    mstyle msub msubsup msup mtable mtd mtext mtr munder munderover"""
_SVG = "circle defs desc ellipse g line marker path polygon polyline rect svg text title tspan"
_ATTRIBUTES = """
    align alt border cellpadding cellspacing checked class color colspan dir face height hidden href id lang name open
    popovertarget reversed role rowspan scope size span src start style tabindex title valign width
    accent accentunder depth display displaystyle form largeop linethickness lspace mathvariant maxsize minsize
    movablelimits notation rspace scriptlevel stretchy symmetric voffset
    cx cy d dominant-baseline dx dy fill fill-opacity font-family font-size font-style font-weight opacity points
    preserveAspectRatio r rx ry stroke stroke-dasharray stroke-linecap stroke-linejoin stroke-opacity stroke-width
    text-anchor transform viewBox x x1 x2 y y1 y2"""
_STYLES = """
    background background-color border border-bottom border-collapse border-color border-left border-radius border-right
    border-style border-top border-width color display float font-family font-size font-style font-weight height
    justify-items line-height margin margin-bottom margin-left margin-right margin-top max-width opacity padding
    padding-bottom padding-left padding-right padding-top text-align text-decoration vertical-align visibility
    white-space width"""
_ATTRIBUTE = r' ([\w-]+)="([^"]*)"'
_PICTURE = re.compile(rf"<img(?:{_ATTRIBUTE})*>")
_POLICY = re.compile(r'(?<=http-equiv="Content-Security-Policy" content=")[^"]*')


def _allowed(tag: str, attribute: str, value: str) -> str | None:
    if attribute == "src":
        return value if tag == "img" and value.startswith("data:image/") else None
    if attribute == "href":
        return None if tag != "a" or re.sub(r"[\0- ]", "", value).lower().startswith("data:") else value
    if attribute in ("id", "name"):
        return page_id(value) if tag != "img" or attribute == "id" else None
    if attribute == "style":
        return None if re.search(r"\\|url\(|image", value, re.IGNORECASE) else value
    return value


_CLEANER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | set(f"{_HTML} {_MATHML} {_SVG}".split()),
    clean_content_tags={"audio", "iframe", "noscript", "object", "script", "style", "template", "textarea", "video"},
    attributes={"*": set(_ATTRIBUTES.split())},
    generic_attribute_prefixes={"aria-"},
    set_tag_attribute_values={"button": {"type": "button"}, "input": {"type": "checkbox"}},
    attribute_filter=_allowed,
    filter_style_properties=set(_STYLES.split()),
    url_schemes={"data", "http", "https", "mailto", "tel"},
    link_rel=None,
)


def safe_html(html: str) -> Markup:
    """It also closes whatever was left open. A picture from another site gives way to its description."""
    return Markup(_PICTURE.sub(_shown_or_described, _CLEANER.clean(html)))


def _shown_or_described(picture: re.Match[str]) -> str:
    attributes = dict(re.findall(_ATTRIBUTE, picture[0]))
    return picture[0] if "src" in attributes else escape(unescape(attributes.get("alt", "")))


def allowing_styles(page: str) -> str:
    """A page whose content security policy allows the very style attributes that it has, and no others."""
    styles = sorted({unescape(style) for style in re.findall(r' style="([^"]*)"', page)})
    hashes = " ".join(f"'sha256-{b64encode(sha256(style.encode()).digest()).decode()}'" for style in styles)
    return _POLICY.sub(rf"\g<0>; style-src-attr 'unsafe-hashes' {hashes}", page, count=1) if styles else page
