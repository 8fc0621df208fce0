"""`powergrid site`: the page, Pyodide and the app's bytecode, in one folder."""

import gzip
import hashlib
import json
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from companion.components.tables import TABLES
from companion.site.fetching import RUNTIME, CannotBuild, fetch_pyodide, fetch_wheels, program, run
from companion.site.notices import notices
from companion.tablet.page import page_files
from companion.words.language import t

HERE = Path(__file__).parent
SERVICE_WORKER = "service-worker.js"

IMPORTED_LATE = (
    "_pylong",
    "_pyodide",
    "_strptime",
    "calendar",
    "difflib",
    "encodings.cp437",
    "encodings.utf_",
    "pprint",
    "pyodide.",
    "tomli_w",
)
"""The app and its libraries import these only when some input needs them, so the rehearsal misses them."""
DATA = ("-emscripten.so", ".toml", ".mo", "screens.pyi")
LEFT_OUT = ("__pycache__", "cli", "tablet", "terminal")


def _gather(work: Path) -> tuple[Path, Path]:
    """Fetches the sources, and gives the folders of the standard library and of everything else."""
    standard, library = work / "sources" / "standard", work / "sources" / "library"
    fetch_pyodide(work)
    fetch_wheels(work, library)
    # It would import the stemmers of every language, where the app names its two itself.
    (library / "snowballstemmer" / "__init__.py").write_bytes(b"")
    # The app draws a code's matrix itself, and the writers would bring XML, e-mail and HTTP along.
    (library / "segno" / "writers.py").write_bytes(b"")
    shutil.unpack_archive(work / "package" / "python_stdlib.zip", standard)
    shutil.copytree(HERE.parent, library / "companion", ignore=shutil.ignore_patterns(*LEFT_OUT))
    shutil.copytree(TABLES, library / "companion" / "tables", dirs_exist_ok=True)
    return standard, library


def _shipped(folder: Path, imported: set[str]) -> dict[str, bytes]:
    """Gives the folder's data, and the bytecode of the modules that the app can import."""

    def is_needed(file: Path) -> bool:
        module = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        return file.name.endswith(DATA) or (
            file.suffix == ".pyc" and (module in imported or module.startswith(IMPORTED_LATE))
        )

    files = (file.relative_to(folder) for file in sorted(folder.rglob("*")))
    return {file.as_posix(): (folder / file).read_bytes() for file in files if is_needed(file)}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Gives a ZIP file that is compressed as a whole. That is smaller, and the browser unpacks it in Python's place."""
    with ZipFile(out := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return gzip.compress(out.getvalue(), mtime=0)


def _bundled(files: dict[str, bytes]) -> bytes:
    """Packs the files for `worker.js`, which unpacks them faster than Python would a ZIP file."""
    index = json.dumps([(name, len(data)) for name, data in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)


def service_worker(files: dict[str, bytes]) -> bytes:
    """Gives the service worker that keeps exactly these files."""
    listed = json.dumps(
        {name: {"size": len(data), "digest": hashlib.sha256(data).hexdigest()} for name, data in files.items()}
    )
    version = hashlib.sha256(listed.encode()).hexdigest()[:12]
    return (
        f'const VERSION = "{version}";\nconst FILES = {listed};\n'.encode()
        + (HERE / "static" / SERVICE_WORKER).read_bytes()
    )


def _site_files(work: Path) -> dict[str, bytes]:
    node = program("node")
    standard, library = _gather(work)
    run(
        [node, str(HERE / "compile.mjs"), str(work)],
        work,
        t("Node.js could not compile the app. It must be 18 or later."),
    )
    paths = page_files() | {file.name: file for file in (HERE / "static").iterdir() if file.name != SERVICE_WORKER}
    files = {name: path.read_bytes() for name, path in sorted(paths.items())}
    files |= {name: (work / "package" / name).read_bytes() for name in RUNTIME if name != "python_stdlib.zip"}
    # It lists hundreds of packages that Pyodide could fetch, and the app loads none of them.
    files["pyodide-lock.json"] = json.dumps(json.loads(files["pyodide-lock.json"]) | {"packages": {}}).encode()
    imported = set((work / "sources" / "imported.txt").read_text("utf-8").split())
    files["standard.bin"] = _zipped(_shipped(standard, imported))
    files["library.bin"] = _bundled(_shipped(library, imported))
    files["NOTICES.txt"] = notices(library)
    return files | {SERVICE_WORKER: service_worker(files)}


def build_site(folder: Path) -> None:
    """Writes the site, or raises `CannotBuild`. The folder changes only once everything has been fetched."""
    try:
        if (folder / "index.html").exists() and not (folder / "library.bin").exists():
            raise CannotBuild(t("{folder} holds another site. Choose an empty folder.", folder=folder))
        with TemporaryDirectory() as work:
            files = _site_files(Path(work))
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
    except OSError as error:
        raise CannotBuild(t("That could not be saved: {cause}.", cause=error.strerror)) from None
