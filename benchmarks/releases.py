"""One late game with secret money under this tree's server or an earlier release's, each saved by its own code."""

import json
import os
import subprocess
import sys
from contextlib import chdir, contextmanager
from pathlib import Path
from unittest.mock import patch
from urllib.request import urlopen

from tests.support.browser import Server

SCREEN = "measured"
"""The id of the table's screen."""

# It runs in either tree, so it uses only what both have.
PREPARE = """
import asyncio, json, sys
from pathlib import Path
from benchmarks.tablet import evening
from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from tests.support.entering import enter_game
from tests.support.games import moment
from tests.support.user import at_the_app

root, screen, (game, late), options = Path(sys.argv[1]), sys.argv[2], evening(), Options(secret=True)
folder = Folder.at(root / "late")
key = folder.create(late, Notes(options=options)).key
place = [key]
if hasattr(folder, "room"):
    from tests.support.room import table_of
    place = [table_of(folder, key, screen), key]

async def rehearse():
    async with at_the_app(root / "twin", late, options, served=True) as user:
        taps, tap = [], user.tap
        user.tap = lambda *ids: taps.extend(ids) or tap(*ids)
        await enter_game(user, moment(game, "run", back=0))
        return taps

taps = asyncio.run(rehearse())
phones = [folder.seat_links.secret(*place, name) for name in late.setup.players]
(root / "plan.json").write_text(json.dumps([key, phones, taps]))
"""


class Release:
    """The data folder `late` holds the game. Its `taps` lead up to the last income, and have been made in `twin`."""

    def __init__(self, name, tree, root):
        self.name, self.tree, self.root = name, Path(tree).resolve(), root
        self.late, self.twin = root / "late", root / "twin"
        self.is_this = self.tree == Path(__file__).resolve().parents[1]
        with self._inside():
            # Or a release that starts a process for each browser might compile its code each time.
            subprocess.run([sys.executable, "-m", "compileall", "-q", "companion"], check=True)
            subprocess.run([sys.executable, "-c", PREPARE, root, SCREEN], check=True)
        self.key, self.phones, self.taps = json.loads((root / "plan.json").read_text())

    @contextmanager
    def _inside(self):
        with chdir(self.tree), patch.dict(os.environ, PYTHONPATH=str(self.tree)):
            yield

    @contextmanager
    def serving(self, path):
        with self._inside():
            server = Server(path).start()
        try:
            # The links are printed before the server has finished starting.
            urlopen(server.play, timeout=60).close()
            yield server
        finally:
            server.stop()
