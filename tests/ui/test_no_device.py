"""No sheet speaks of a size or a device. The import linter keeps the renderers out, but cannot see names."""

import ast
import re

from tests.support.catalogues import SOURCE

DEVICE_WORDS = {
    "width",
    "height",
    "pixel",
    "pixels",
    "wide",
    "narrow",
    "touch",
    "terminal",
    "browser",
    "served",
    "device",
    "tablet",
}
NO_SHEETS = {"shell.py", "driver.py", "device.py", "files.py", "text.py"}
"""These stand between the sheets and the device, and the last asks Unicode about letters."""


def device_words(source):
    nodes = list(ast.walk(ast.parse(source)))
    names = {
        getattr(node, field) for node in nodes for field in ("id", "attr", "arg", "name") if getattr(node, field, None)
    }
    return {word for name in names for word in re.findall("[a-z]+", name.lower())} & DEVICE_WORDS


def test_no_name_in_a_sheet_is_that_of_a_size_or_a_device():
    sheets = (file for file in (SOURCE / "ui").rglob("*.py") if file.name not in NO_SHEETS)
    assert {file.name: found for file in sheets if (found := device_words(file.read_text("utf-8")))} == {}
    assert device_words("def body(self, is_wide): return page.width") == {"wide", "width"}
