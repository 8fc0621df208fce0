"""The workflows, as GitHub reads them. `tests/site/test_publishing.py` has the round that is played before publishing."""

import shutil

import pytest
import zxingcpp
from markdown_it import MarkdownIt
from PIL import Image

from tests.support.workflows import WORKFLOWS, PagesRun, jobs

FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/configure-pages": 6,
    "actions/deploy-pages": 5,
    "actions/setup-node": 5,
    "actions/setup-python": 6,
    "actions/upload-pages-artifact": 5,
}


def test_no_action_runs_on_node_20():
    steps = [step for file in WORKFLOWS.iterdir() for job in jobs(file).values() for step in job.get("steps", ())]
    used = [step["uses"].split("@v") for step in steps if "uses" in step]
    assert {action for action, _ in used} == set(FIRST_ON_NODE_24)
    assert [action for action, version in used if int(version) < FIRST_ON_NODE_24[action]] == []


def test_the_site_is_published_only_after_the_checks():
    assert jobs(WORKFLOWS / "pages.yml")["publish"]["needs"] == "check"


@pytest.mark.skipif(not shutil.which("bash"), reason="the workflow's scripts need bash")
@pytest.mark.parametrize(
    ("page_url", "address"),
    [
        ("https://ada.github.io/power_grid_/", "https://ada.github.io/power_grid_/"),
        ("http://games.example.org/", "https://games.example.org/"),
    ],
)
def test_the_summary_links_to_the_site_and_shows_a_published_code_of_its_address(tmp_path, page_url, address):
    run = PagesRun(tmp_path, page_url, pip="", python="", powergrid='mkdir "$2"')
    assert not run.failed, run.log
    parts = [part for block in MarkdownIt().parse(run.summary.read_text("utf-8")) for part in block.children or ()]
    assert [part.attrs["href"] for part in parts if part.type == "link_open"] == [address]
    (source,) = (part.attrs["src"] for part in parts if part.type == "image")
    assert source.startswith(address)
    picture = Image.open(run.published / source.removeprefix(address)).convert("RGBA")
    for theme in ("#ffffff", "#0d1117"):
        page = Image.new("RGB", (600, 600), theme)
        page.paste(picture, (100, 100), picture)
        assert [code.text for code in zxingcpp.read_barcodes(page, try_invert=False)] == [address]
