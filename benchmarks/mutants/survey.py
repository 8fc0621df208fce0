"""Runs the tests once with no mutant, to learn which of them pass, what each costs and which statements it runs.

A note is put before each statement as its module is imported, which costs far less than tracing every call.
"""

import ast
import json
import sys
from importlib.machinery import PathFinder, SourceFileLoader
from itertools import groupby, pairwise
from pathlib import Path

import pytest

from benchmarks.mutants.forking import cpu_seconds
from benchmarks.mutants.operators import FUNCTIONS, PACKAGES


def _with_notes(tree):
    """Returns the tree with `__ran__.add(line)` before each statement of a function."""
    inside = {node for function in ast.walk(tree) if isinstance(function, FUNCTIONS) for node in ast.walk(function)}
    for node in inside:
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list):
                setattr(node, field, [each for statement in block for each in _noted(statement)])
    return tree


def _noted(statement):
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
        return [statement]
    note = ast.parse(f"__ran__.add({statement.lineno})").body[0]
    return [ast.increment_lineno(note, statement.lineno - 1), statement]


class NotingLoader(SourceFileLoader):
    def __init__(self, name, path, lines):
        super().__init__(name, path)
        self.lines = lines

    def exec_module(self, module):
        module.__ran__ = self.lines
        super().exec_module(module)

    def get_code(self, name):
        return compile(_with_notes(ast.parse(self.get_data(self.path))), self.path, "exec", dont_inherit=True)


class Survey:
    """A plugin for pytest, and a finder of modules. Several can share a `folder`, and each test file goes to one."""

    def __init__(self, folder):
        self.folder, self.ran, self.outcomes = folder, {}, set()

    @pytest.hookimpl(tryfirst=True)
    def pytest_load_initial_conftests(self):
        sys.meta_path.insert(0, self)

    def find_spec(self, name, path, target=None):
        if not name.replace(".", "/").startswith(PACKAGES) or not (spec := PathFinder.find_spec(name, path)):
            return None
        lines = self.ran.setdefault(Path(spec.origin).relative_to(Path.cwd()).as_posix(), set())
        spec.loader = NotingLoader(name, spec.origin, lines)
        return spec

    def pytest_runtest_logreport(self, report):
        self.outcomes.add(report.outcome)

    def pytest_runtestloop(self, session):
        for file, items in groupby(session.items, lambda item: item.nodeid.split("::")[0]):
            try:
                notes = (self.folder / file.replace("/", ".")).open("x")
            except FileExistsError:
                continue
            with notes:
                for item, following in pairwise([*items, None]):
                    print(json.dumps(self._run(item, following)), file=notes)
        return True

    def _run(self, item, following):
        for lines in self.ran.values():
            lines.clear()
        self.outcomes, start = set(), cpu_seconds()
        item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        return {
            "id": item.nodeid,
            "passed": self.outcomes == {"passed"},
            "seconds": cpu_seconds() - start,
            "ran": {path: list(lines) for path, lines in self.ran.items() if lines},
        }


def surveyed(folder):
    return [json.loads(line) for file in sorted(folder.iterdir()) for line in file.read_text().splitlines()]
