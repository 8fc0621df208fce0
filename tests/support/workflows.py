"""Runs a job of a GitHub workflow here: its own scripts in bash, and mocks of the actions that it uses."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import yaml

PROJECT = Path(__file__).parents[2]
WORKFLOWS = PROJECT / ".github" / "workflows"
OUTPUT = re.compile(r"\$\{\{ steps\.(\w+)\.outputs\.(\w+) }}")


def jobs(file):
    return yaml.safe_load(file.read_text("utf-8"))["jobs"]


class PagesRun:
    """Runs the job `publish` in an empty folder, until a step fails.

    `page_url` is where Pages has the repository's site, and `stubs` are shell scripts that stand in for programs.
    """

    def __init__(self, folder, page_url, **stubs):
        self.workspace, self.artifact, self.published = folder / "workspace", folder / "artifact", folder / "published"
        self.page_url, self.outputs, self.failed, self.log = page_url, {}, "", ""
        self.summary, self.variables, programs = folder / "summary.md", folder / "variables", folder / "bin"
        for each in (self.workspace, programs):
            each.mkdir()
        for each in (self.summary, self.variables):
            each.touch()
        for name, script in stubs.items():
            (programs / name).write_text(f"#!/bin/sh\n{script}\n", "utf-8")
            (programs / name).chmod(0o755)
        self.environment = os.environ | {
            "PATH": os.pathsep.join([str(programs), str(Path(sys.executable).parent), os.environ["PATH"]]),
            "PYTHONPATH": str(PROJECT),
            "GITHUB_STEP_SUMMARY": str(self.summary),
            "GITHUB_ENV": str(self.variables),
        }
        for step in jobs(WORKFLOWS / "pages.yml")["publish"]["steps"]:
            assert step.keys() <= {"id", "name", "uses", "with", "run", "env"}, f"the mock cannot follow {step}"
            if "uses" in step:
                self.outputs[step.get("id")] = self._use(step["uses"].partition("@")[0], step.get("with", {}))
            elif not self._run(step):
                self.failed = step.get("name", step["run"])
                break

    def _use(self, action, inputs):
        """Does what the action's documentation says, and gives its outputs."""
        match action:
            case "actions/configure-pages":
                address = urlsplit(self.page_url)
                return {"host": address.netloc, "base_path": address.path.removesuffix("/")}
            case "actions/upload-pages-artifact":
                shutil.copytree(self.workspace / inputs["path"], self.artifact)
            case "actions/deploy-pages":
                self.artifact.rename(self.published)
        return {}

    def _run(self, step):
        """Runs the step's script, and tells whether it has passed."""
        earlier = dict(line.split("=", 1) for line in self.variables.read_text("utf-8").splitlines())
        own = {
            name: OUTPUT.sub(lambda found: self.outputs[found[1]][found[2]], text)
            for name, text in step.get("env", {}).items()
        }
        command, environment = ["bash", "-e", "-c", step["run"]], self.environment | earlier | own
        done = subprocess.run(command, cwd=self.workspace, env=environment, capture_output=True, encoding="utf-8")
        self.log += done.stdout + done.stderr
        return done.returncode == 0
