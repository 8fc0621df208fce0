"""Fetching the pinned Pyodide and wheels, through the user's own npm and pip."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path

from companion.words.language import t

PYODIDE = "314.0.7"
"""This release turns wasm-gc off on iOS, where Safari crashes on it. 314.0.8 does not."""
PYODIDE_SHA256 = "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
OTHER_PLATFORM = "musllinux_1_2_x86_64"
"""MarkupSafe publishes no wheel for Pyodide and no pure one. Any other will do, since its C extension is optional."""
WHEELS = Path(__file__).with_name("wheels.txt")
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
SECONDS = 600


class CannotBuild(Exception):
    """The site cannot be built, for the reason that the text gives."""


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
    """Downloads the archive, checks its hash, and unpacks the runtime into `package`."""
    wanted = f"pyodide@{PYODIDE}"
    run([program("npm"), "pack", wanted], work, t("{program} could not fetch {what}.", program="npm", what=wanted))
    if hashlib.sha256((work / f"pyodide-{PYODIDE}.tgz").read_bytes()).hexdigest() != PYODIDE_SHA256:
        raise CannotBuild(t("What was fetched as {what} is not the file that this release expects.", what=wanted))
    (work / "package").mkdir()
    with tarfile.open(work / f"pyodide-{PYODIDE}.tgz") as archive:
        for name in RUNTIME:
            if file := archive.extractfile(f"package/{name}"):
                (work / "package" / name).write_bytes(file.read())


def fetch_wheels(work: Path, target: Path) -> None:
    """Installs the pinned wheels into `target`."""
    if find_spec("pip") is None:
        raise CannotBuild(t("This Python has no pip. Run: {command}", command=f'"{sys.executable}" -m ensurepip'))
    platforms = f"--platform={PLATFORM}", f"--platform={OTHER_PLATFORM}"
    options = "--no-deps", "--no-compile", "--only-binary=:all:", *platforms, f"--python-version={PYTHON}"
    pip = sys.executable, "-m", "pip", "install", "--disable-pip-version-check"
    command = [*pip, f"--target={target}", *options, "--require-hashes", f"--requirement={WHEELS}"]
    run(command, work, t("{program} could not fetch {what}.", program="pip", what=WHEELS.name))
