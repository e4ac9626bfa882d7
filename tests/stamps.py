"""`python -m tests.stamps` makes the letters and icons of the still pictures. It needs the DejaVu fonts."""

import gzip
import json
import re

from playwright.sync_api import sync_playwright

from foxfire_widgets.imports import WIDGETS
from foxfire_widgets.stills.canvas import SHADES
from tests.browser.chromium import launch

LETTERS = "".join(map(chr, range(32, 127))) + "\N{MULTIPLICATION SIGN}\N{RIGHT SINGLE QUOTATION MARK}"
FONTS = {
    "plain": ('24px "DejaVu Sans Condensed"', 30, LETTERS),
    "small": ('21px "DejaVu Sans Condensed"', 26, LETTERS),
    "bold": ('bold 23px "DejaVu Serif Condensed"', 29, LETTERS),
    "number": ('bold 44px "DejaVu Serif"', 50, "0123456789? "),
}
ICON_SIZE = 56
ICONS = re.compile(
    r"bells|keys|moons|doves|roses|stars|gem|forest|tracker"
    r"|ashes-(basic|\w+-class|\w+-power|\w+-spell|phoenixborn|ally|conjuration|alteration)"
)

SHADING = """
function shaded(width, height, draw) {
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  draw(pen);
  const { data } = pen.getImageData(0, 0, width, height);
  const ink = (at) => (data[at + 3] / 255) * (1 - (data[at] + data[at + 1] + data[at + 2]) / 765);
  const row = (y) => Array.from({ length: width }, (_, x) => Math.round(darkest * ink(4 * (y * width + x)))).join("");
  return Array.from({ length: height }, (_, y) => row(y));
}
function letter(text, font, height) {
  const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
  const width = Math.round(ruler.measureText(text).width);
  return shaded(width, height, (pen) => Object.assign(pen, { font }).fillText(text, 0, Math.round(height * 0.78)));
}
async function icon(sheet, name, size) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${sheet}
    <use href="#ff-${name}" x="3" y="3" width="${size - 6}" height="${size - 6}"/></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return shaded(size, size, (pen) => pen.drawImage(image, 0, 0));
}
"""


def main():
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.add_script_tag(content=f"const darkest = {SHADES[-1]};{SHADING}")
        stamps = {
            name: {letter: page.evaluate("(given) => letter(...given)", [letter, font, height]) for letter in letters}
            for name, (font, height, letters) in FONTS.items()
        }
        sheets = [path.read_text(encoding="utf-8") for path in sorted(WIDGETS.glob("boards/*/*.svg"))]
        stamps["icons"] = {
            name: page.evaluate("(given) => icon(...given)", [sheet, name, ICON_SIZE])
            for sheet in sheets
            for name in re.findall(r'<symbol id="ff-([\w-]+)"', sheet)
            if ICONS.fullmatch(name)
        }
    (WIDGETS / "stills/stamps.json.gz").write_bytes(gzip.compress(json.dumps(stamps).encode(), mtime=0))


if __name__ == "__main__":
    main()
