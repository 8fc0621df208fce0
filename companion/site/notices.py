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
The coasts and borders are made with Natural Earth, which is in the public domain: https://www.naturalearthdata.com
"""

_LUCIDE = """\
The icons are from Lucide, https://lucide.dev, under the ISC License.

Copyright (c) for portions of Lucide are held by Cole Bemis 2013-2022 as part of Feather (MIT). All other copyright (c)
for Lucide are held by Lucide Contributors 2022.

Permission to use, copy, modify, and/or distribute this software for any purpose with or without fee is hereby granted,
provided that the above copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH REGARD TO THIS SOFTWARE INCLUDING ALL
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS OF USE, DATA OR PROFITS, WHETHER IN AN
ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.
"""


def notices(library: Path) -> bytes:
    """Gives the text of NOTICES.txt. `library` is where the wheels have been unpacked."""
    own = distribution("powergrid-companion")
    parts = [
        ("Power Grid companion", own.read_text("licenses/LICENSE") or ""),
        ("Pyodide, Python and data", _OTHERS),
        ("Lucide", _LUCIDE),
    ]
    for folder in sorted(library.glob("*.dist-info")):
        texts = (
            file for file in sorted(folder.rglob("*")) if file.is_file() and file.name.startswith(("LICEN", "COPYING"))
        )
        parts.append((folder.stem, "\n".join(file.read_text("utf-8") for file in texts)))
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in parts).encode()
