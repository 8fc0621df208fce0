"""Snapshots. `pytest -n0 tests/terminal/test_looks.py --snapshot-update` renews them."""

import pytest

from companion.saves.folder import Folder
from companion.terminal.app import Companion
from tests.support.terminal import LARGE, SMALL, Clicker
from tests.support.turns import TURNS

SCENES = [
    *((kind, SMALL) for kind in ("home", "choose", "buy", "build", "over", "arrange")),
    ("choose", LARGE),
    ("build", LARGE),
]


@pytest.mark.parametrize(("kind", "size"), SCENES, ids=[f"{kind}-{size[0]}" for kind, size in SCENES])
def test_snapshot(snap_compare, tmp_path, kind, size):
    folder = Folder.at(tmp_path)
    app = Companion(folder, None if kind == "home" else folder.create(TURNS[kind]()))
    assert snap_compare(app, terminal_size=size, run_before=lambda pilot: Clicker(pilot).searches_done())
