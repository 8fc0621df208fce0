"""The files of the page, which `serve` and `site` share."""

from pathlib import Path


def page_files() -> dict[str, Path]:
    """By the name that the page asks for."""
    return {file.name: file for file in (Path(__file__).parent / "static").iterdir()}
