"""`python -m tests.support.icons` copies the icons that blocks can name from Lucide into the page's `icons.svg`."""

import re
from importlib.resources import files
from typing import get_args
from zipfile import ZipFile

from companion.tablet.page import STATIC
from companion.ui.kit.icons import IconName

CREDIT = "Icons from Lucide (lucide.dev). Copyright Lucide Contributors, ISC License; in part Cole Bemis, MIT License."


def sprite():
    with ZipFile(files("lucide").joinpath("lucide.zip").open("rb")) as archive:
        sources = {name: archive.read(f"{name}.svg").decode() for name in get_args(IconName) if name}
    shapes = {
        name: re.sub(r"\s*\n\s*", "", re.search(r"<svg.*?>(.*)</svg>", text, re.S)[1]) for name, text in sources.items()
    }
    symbols = "".join(f'<symbol id="{name}" viewBox="0 0 24 24">{inside}</symbol>\n' for name, inside in shapes.items())
    return f'<svg xmlns="http://www.w3.org/2000/svg">\n<!-- {CREDIT} -->\n{symbols}</svg>\n'


if __name__ == "__main__":
    (STATIC / "icons.svg").write_text(sprite(), "utf-8")
