"""Short scripts in the notation, on any board, and what the app then shows and says."""

from functools import cache

import pytest
from msgspec.structs import replace

from companion.components.figures import DECKS, EDITIONS
from companion.engine.facts import Refusal
from companion.record.state import state
from companion.rules.assemble import start
from companion.words import chores, refusals
from tests.support.games import new_game, play

ROUND_ONE = "Ada wins 4 for 4 / draw 13 / Bo wins 5 for 6 / draw 21 / Cy offers 8 / draw 17"
"""On classic Germany this leaves Ada 46, Bo 44 and Cy 42, the market 3, 6, 7, 9, 10, 13, 17, 21, and Ada to buy fuel."""


@cache
def opening(kind):
    """Returns a new game of a kind such as "usa recharged trust 2", which may name regions. The default is classic for 3."""
    board, *words = kind.split()

    def chosen(among, usual):
        return next((word for word in words if word in among), usual)

    variant, count = chosen(("trust", "first-game"), None), int(chosen("23456", 3))
    game = new_game(board, chosen(EDITIONS, "classic"), variant, count, deck=chosen(DECKS, ""))
    regions = tuple(word for word in words if word in game.setup.figures.board.regions)
    return start(replace(game.setup, regions=regions)) if regions else game


def on(kind, script=""):
    return play(opening(kind), script)


def germany(script=""):
    return on("germany", script)


def shown(game, path=""):
    """Returns the position's JSON, or the part of it at a path such as "players.Ada.money". A missing key is None."""
    found = state(game.position)
    for key in filter(None, path.split(".")):
        found = found.get(key)
    return found


def due(game):
    return " ".join([shown(game, "due.kind"), *shown(game, "due.players")]) if game.position.due else "nothing"


def said(game):
    """Returns the latest entry's chores in words."""
    return [" ".join(chores.chore(game.position, job).split()) for job in game.chores]


def refused(game, entry):
    """Returns the rule that refuses the entry, a colon and the message."""
    with pytest.raises(Refusal) as caught:
        play(game, entry)
    return f"{caught.value.rule}: {' '.join(refusals.refusal(caught.value).split())}"
