"""The experts of an earlier release, in a process of their own that follows the game by its record."""

import json
import os
import subprocess
import sys

from companion.engine.moves import Bid
from companion.record.entries import notation_for
from companion.record.headers import write_headers
from companion.record.writing import write_entry

# It runs in the earlier tree, so it uses only what that has.
ANSWERING = """
import json, sys
from companion.advice.autoplay import due_bot
from companion.advice.pacing import finished
from companion.record.entries import notation_for
from companion.record.records import read_record
from companion.record.writing import write_entry

game = read_record(json.loads(input())).game
for line in sys.stdin:
    name, entries = json.loads(line)
    game = game.play(*map(notation_for(game.position.rules).read, entries))
    choice = finished(due_bot(game.position, {name: "expert"}, secret=True).think())
    print(json.dumps([write_entry(choice.move), choice.facts.get("limit", 0)]), flush=True)
"""


class EarlierExperts:
    def __init__(self, tree, setup):
        environment, pipe = {**os.environ, "PYTHONPATH": str(tree)}, subprocess.PIPE
        command = [sys.executable, "-c", ANSWERING]
        self.process = subprocess.Popen(command, cwd=tree, env=environment, stdin=pipe, stdout=pipe, text=True)
        self._told, self._limits = 0, {}
        self._send("\n".join(write_headers(setup)))

    def _send(self, message):
        print(json.dumps(message), file=self.process.stdin, flush=True)

    def move(self, game):
        position = game.position
        name, due = position.due.players[0], position.due
        # It names its limit, and the bidding does not change that, so it need not work it out again for each bid.
        auction = name, position.round, position.waiting
        if due.kind == "bid" and due.low <= self._limits.get(auction, 0):
            return Bid(name, due.low)
        self._send([name, [write_entry(move) for move in game.moves[self._told :]]])
        self._told = len(game.entries)
        entry, self._limits[auction] = json.loads(self.process.stdout.readline())
        return notation_for(position.rules).read(entry)
