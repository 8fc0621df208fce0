"""The line under a building turn that ends the game, and the slices in which it is worked out."""

import gc
from time import perf_counter

from benchmarks.timing import spread, timed
from companion.advice.finishes import best_finish
from companion.advice.last_round import ending_so_far, ends_game
from companion.advice.pacing import finished
from companion.engine.moves import Build
from companion.ui.kit.search import Search, result_of
from companion.words.last_round import ending_line
from tests.support.games import SOME_GAMES, whole_game


def turns():
    """Each building turn of the last two rounds in which the player can afford to end the game, or it ends anyway."""
    for kind in SOME_GAMES:
        game = whole_game(*kind)
        for entry in game.entries:
            now, move = entry.before, entry.move
            if isinstance(move, Build) and now.round >= game.position.round - 1:
                finish = finished(best_finish(now, move.player, now.rules.terms.end_cities))
                move = finish.plan.move(move.player) if finish else move
                if ends_game(now, move):
                    yield now, move


def measure():
    lines, slices = [], []
    cases = list(turns())
    # The app holds one game, so its collector never has all these to walk through.
    gc.freeze()
    for position, move in cases:
        search, start = Search(result_of(ending_so_far(position, move)), at_once=False), perf_counter()
        while search.running:
            slices.append(timed(search.advance)[0])
        ending_line(search.found[0])
        lines.append(perf_counter() - start)
    yield f"the ending's line: {spread(lines)}"
    yield f"one slice of it, for which a tap may wait: {spread(slices)}"
