"""Games in which two cards can have one number."""

from functools import cache

from msgspec.structs import replace

from companion.advice.autoplay import follow
from companion.components.card_ids import card_id
from companion.components.fuel import Plant
from companion.components.tables import big_plants
from companion.rules.assemble import start
from tests.support.games import COLOUR_NAMES, new_game

BIG = (card_id(46, "+"), card_id(50, "+"), 52, 54, 57, 60)
FLUX = card_id(33, "⅓")
# Made up for the tests.
PROMO = Plant("coal/oil", 3, 6)


def with_big_plants(game, promo=True):
    added = big_plants(game.setup.figures) | ({FLUX: PROMO} if promo else {})
    return start(replace(game.setup, figures=game.setup.figures.with_plants(added), added=tuple(sorted(added))))


@cache
def finished_game(board="germany", edition="classic", deck="", count=3, seed=0):
    """Plays a game with this deck, or else with the big plants and a promo."""
    game = start(replace(new_game(board, edition, None, count, seed, deck).setup, players=COLOUR_NAMES[:count]))
    game = game if deck else with_big_plants(game)
    return follow(game, dict.fromkeys(game.setup.players, "good"), seed)
