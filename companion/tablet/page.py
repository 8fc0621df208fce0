"""The files of the page, which `serve` and `site` share."""

from pathlib import Path

import textual_serve

_OURS, _THEIRS = Path(__file__).parent / "static", Path(textual_serve.__path__[0]) / "static"


def page_files() -> dict[str, Path]:
    """By the name that the page asks for. The terminal and its font are textual-serve's."""
    return {file.name: file for file in _OURS.iterdir()} | {
        "textual.js": _THEIRS / "js" / "textual.js",
        "xterm.css": _THEIRS / "css" / "xterm.css",
        "font.ttf": _THEIRS / "fonts" / "RobotoMono-VariableFont_wght.ttf",
    }
