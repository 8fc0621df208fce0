"""The files of the page, which `serve` and `site` share."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple

STATIC = Path(__file__).parent / "static"
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
"""Windows may have registered others, and a module with a wrong type does not run."""


def page_files() -> dict[str, Path]:
    """Gives the files by the name that the page asks for."""
    return {file.name: file for file in STATIC.iterdir()}


class ServedPage(NamedTuple):
    """The page's files, with a `version` that changes with any of them, so that a browser can cache them under it."""

    version: str
    files: dict[str, bytes]


def served_page() -> ServedPage:
    """Gives the page as a host sends it: with one stylesheet, and with every module named at once."""
    files = {name: path.read_bytes() for name, path in sorted(page_files().items()) if path.suffix in TYPES}
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    files["page.css"] = re.sub(rb'@import "(.+?)";', lambda found: files[found[1].decode()], files["page.css"])
    modules = "".join(f'<link rel="modulepreload" href="{version}/{name}">' for name in files if name.endswith(".js"))
    index = files["index.html"].decode().replace('"page.', f'"{version}/page.').replace("</head>", f"{modules}</head>")
    return ServedPage(version, files | {"index.html": index.encode()})
