"""The workflows, as GitHub reads them."""

from pathlib import Path

import yaml

WORKFLOWS = Path(__file__).parents[2] / ".github" / "workflows"
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/deploy-pages": 5,
    "actions/setup-node": 5,
    "actions/setup-python": 6,
    "actions/upload-pages-artifact": 5,
}


def jobs(file):
    return yaml.safe_load(file.read_text("utf-8"))["jobs"]


def test_no_action_runs_on_node_20():
    steps = [step for file in WORKFLOWS.iterdir() for job in jobs(file).values() for step in job.get("steps", ())]
    used = [step["uses"].split("@v") for step in steps if "uses" in step]
    assert {action for action, _ in used} == set(FIRST_ON_NODE_24)
    assert [action for action, version in used if int(version) < FIRST_ON_NODE_24[action]] == []


def test_the_site_is_checked_built_uploaded_and_then_deployed():
    publish = jobs(WORKFLOWS / "pages.yml")["publish"]
    steps = [step.get("run") or step["uses"].partition("@")[0] for step in publish["steps"]]
    assert publish["needs"] == "check"
    assert steps[-3:] == ["powergrid site _site", "actions/upload-pages-artifact", "actions/deploy-pages"]
