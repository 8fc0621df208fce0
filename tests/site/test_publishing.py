"""The Pages workflow plays a round in the very site that it publishes."""

import gzip
import shutil

import pytest

from companion.site.building import SERVICE_WORKER
from tests.site.steps import files_of, publish
from tests.support.browser import CHROMIUM, NO_BROWSER
from tests.support.workflows import PagesRun

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]


def run_with(site, folder):
    """Runs the workflow, with a copy of this site in place of a new build."""
    return PagesRun(folder, "https://ada.github.io/powergrid/", pip="", powergrid=f'cp -r "{site}" "$2"')


def test_a_sound_site_is_played_and_then_published(site, tmp_path):
    run = run_with(site, tmp_path)
    assert not run.failed and "Played a round" in run.log, run.log
    assert files_of(run.published) == files_of(site) | {"address.png": (run.published / "address.png").read_bytes()}


def lose_a_file(site):
    (site / "pyodide.asm.wasm").unlink()


def lose_a_module(site):
    library = gzip.decompress((site / "library.bin").read_bytes())
    publish(site, {"library.bin": gzip.compress(library.replace(b"ui/driver.pyc", b"ui/drover.pyc", 1), 1)})


def work_only_online(site):
    (site / SERVICE_WORKER).write_text('addEventListener("activate", () => clients.claim());', "utf-8")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lose_a_file, "could not be fetched whole"),
        (lose_a_module, "companion.ui.driver"),
        (work_only_online, "ERR_INTERNET_DISCONNECTED"),
    ],
)
def test_a_broken_site_is_not_published(site, tmp_path, spoil, cause):
    spoil(broken := shutil.copytree(site, tmp_path / "broken"))
    run = run_with(broken, tmp_path)
    assert run.failed.startswith("Play a round") and cause in run.log, run.log
    assert not run.artifact.exists() and not run.published.exists() and not run.summary.read_text("utf-8")
