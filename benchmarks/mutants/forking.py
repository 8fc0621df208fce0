"""Runs pytest on a copy of the project, in a fork of this process, which has imported the libraries already."""

import os
import resource
import shutil
import signal
import sys
import traceback
from contextlib import redirect_stdout, suppress
from io import StringIO
from tempfile import TemporaryDirectory

import pytest

MEMORY = 3 << 30
"""Bytes of data for one run, since a loop that never ends may fill a list."""


def copy_project(root, folder):
    ignored = shutil.ignore_patterns(".git", ".venv", ".*_cache", ".hypothesis", "__pycache__", "dist")
    return shutil.copytree(root, folder, ignore=ignored)


def warm_up():
    """Imports pytest's plugins, and nothing of the project."""
    with TemporaryDirectory() as empty, redirect_stdout(StringIO()):
        pytest.main([empty, "--rootdir", empty, "--noconftest", "-c", os.devnull, "-p", "no:cacheprovider"])
    assert "companion" not in sys.modules


def run_pytest(copy, plugin, paths=(), seconds=0):
    """Returns pytest's exit code, or minus the signal that ended it. It is ended after `seconds` on the clock."""
    with TemporaryDirectory() as scratch:
        if not (child := os.fork()):
            try:
                _enter(copy, seconds)
                options = ["-n0", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", f"--basetemp={scratch}/tests"]
                os._exit(pytest.main([*options, *paths], [plugin]))
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(pytest.ExitCode.INTERNAL_ERROR)
        try:
            return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        finally:
            # A test that was cut short may have left a server running.
            with suppress(ProcessLookupError):
                os.killpg(child, signal.SIGKILL)


def _enter(copy, seconds):
    """Makes this process, and any that a test starts, import the copy."""
    os.setsid()
    os.chdir(copy)
    sys.path.insert(0, str(copy))
    os.environ["PYTHONPATH"] = str(copy)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    signal.alarm(seconds)
    with (copy / "pytest.log").open("w") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)


def cpu_seconds():
    """Returns the processor time of this process and of those that it has waited for."""
    used = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(each.ru_utime + each.ru_stime for each in used)
