"""The licence notices of everything that the site holds."""

from importlib.metadata import distribution
from pathlib import Path

from companion.site.fetching import PYODIDE

_OTHERS = f"""\
Pyodide {PYODIDE} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE}

It holds CPython and its standard library, Copyright (c) 2001 Python Software Foundation, which are shipped here in part
and as bytecode. Their licence, and those of the software that they include, are at https://docs.python.org/3/license.html
It was built with Emscripten, which is under the MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE

The boards' figures are from the boardgamers/powergrid project (MIT) and others. City positions are from GeoNames (CC BY 4.0).
"""


def notices(library: Path) -> bytes:
    """`library` is where the wheels have been unpacked."""
    own = distribution("powergrid-companion")
    parts = [("Power Grid companion", own.read_text("licenses/LICENSE") or ""), ("Pyodide, Python and data", _OTHERS)]
    for folder in sorted(library.glob("*.dist-info")):
        texts = (
            file for file in sorted(folder.rglob("*")) if file.is_file() and file.name.startswith(("LICEN", "COPYING"))
        )
        parts.append((folder.stem, "\n".join(file.read_text("utf-8") for file in texts)))
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in parts).encode()
