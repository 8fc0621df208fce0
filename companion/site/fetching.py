"""Fetching the pinned Pyodide and wheels, through the user's own npm and pip."""

import shutil
import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path

from companion.words.language import t

PYODIDE = "314.0.8"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
WHEELS = {
    "lunr": "0.8.0",
    "msgspec": "0.23.0",
    "platformdirs": "4.16.0",
    "rich": "15.0.0",
    "snowballstemmer": "3.2.1",
    "textual": "8.2.8",
    "tinydb": "4.9.0",
    "tomli-w": "1.2.0",
    "typing-extensions": "4.16.0",
}
"""Only what the app imports. Textual's Markdown and syntax colouring are not among it."""
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
SECONDS = 600


class CannotBuild(Exception):
    """Its text says what is missing."""


def program(name: str) -> str:
    if (found := shutil.which(name)) is None:
        raise CannotBuild(t("{program} was not found. Install Node.js 18 or later, which brings it.", program=name))
    return found


def run(command: list[str], work: Path, failure: str) -> None:
    try:
        done = subprocess.run(command, cwd=work, capture_output=True, text=True, errors="replace", timeout=SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise CannotBuild(f"{failure} {error}") from None
    if done.returncode:
        raise CannotBuild(f"{failure} {(done.stderr or done.stdout).strip()[-400:]}")


def fetch_pyodide(work: Path) -> None:
    """Into `package`."""
    wanted = f"pyodide@{PYODIDE}"
    run([program("npm"), "pack", wanted], work, t("{program} could not fetch {what}.", program="npm", what=wanted))
    (work / "package").mkdir()
    with tarfile.open(work / f"pyodide-{PYODIDE}.tgz") as archive:
        for name in RUNTIME:
            if file := archive.extractfile(f"package/{name}"):
                (work / "package" / name).write_bytes(file.read())


def fetch_wheels(work: Path, target: Path) -> None:
    if find_spec("pip") is None:
        raise CannotBuild(t("This Python has no pip. Run: {command}", command="python -m ensurepip"))
    wanted = [f"{name}=={version}" for name, version in WHEELS.items()]
    options = [
        "--no-deps",
        "--no-compile",
        "--only-binary=:all:",
        f"--platform={PLATFORM}",
        f"--python-version={PYTHON}",
    ]
    command = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--disable-pip-version-check",
        f"--target={target}",
        *options,
        *wanted,
    ]
    run(command, work, t("{program} could not fetch {what}.", program="pip", what=", ".join(wanted)))
