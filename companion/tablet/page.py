"""The files of the page, which `serve` and `site` share."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"


def page_files() -> dict[str, Path]:
    """Gives the files by the name that the page asks for."""
    return {file.name: file for file in STATIC.iterdir()}
