"""How strong and how quick the computer players are. Seats are rotated, and money is secret.

`python -m benchmarks.bots TREE` plays the expert against those of the release that is unpacked there.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import mean, stdev
from typing import NamedTuple

from benchmarks.rival import EarlierExperts
from benchmarks.timing import paced
from companion.advice.autoplay import due_bot, follow
from companion.components.tables import BOARDS
from companion.engine.facts import Do
from companion.engine.income import capacity
from companion.engine.plant_market import minimum_bid
from tests.support.games import new_game

OTHER_BOARDS = [board for board in BOARDS if board != "germany"]


class Played(NamedTuple):
    """One player's game. `thinking` has the seconds between each two pauses, move by move."""

    won: float
    over_minimum: list[int]
    is_unfuelled: bool
    thinking: list[list[float]]


def played(game, name, thinking=()):
    end, sales = game.position, ((entry.before, job) for entry in game.entries for job in entry.chores)
    over = [
        job.facts["amount"] - minimum_bid(before, job.facts["plant"])
        for before, job in sales
        if job.kind is Do.BUY_PLANT and job.facts["player"] == name
    ]
    (own,) = (each for each in end.standings if each.player == name)
    won = (name in end.winners) / len(end.winners)
    return Played(won, over, own.powered < min(own.cities, capacity(end, name)), list(thinking))


def habits(games):
    over = [amount for each in games for amount in each.over_minimum]
    unfuelled = mean(each.is_unfuelled for each in games)
    return f"it pays {mean(over):.1f} over the minimum, at most {max(over)}, and ends {unfuelled:.1%} of games with cities unfuelled"


def duel(level, others, count, board, seed):
    """`others` is a level, or the tree of a release whose experts play."""
    game = new_game(board, count=count, seed=seed)
    one, thinking = game.setup.players[seed % count], []
    rivals = {name: others for name in game.setup.players if name != one and not isinstance(others, Path)}
    with ExitStack() as stack:
        if not rivals:
            earlier = EarlierExperts(others, game.setup)
            stack.enter_context(earlier.process)
        while due := (game := follow(game, rivals, seed, secret=True)).position.due:
            if one in due.players:
                choice, slices = paced(due_bot(game.position, {one: level}, secret=True).think())
                thinking.append(slices)
            game = game.play(choice.move if one in due.players else earlier.move(game))
    return played(game, one, thinking)


def match(boards, level, others, games, count=4):
    with ProcessPoolExecutor() as pool:
        chosen = [boards[seed // count % len(boards)] for seed in range(games)]
        results = list(pool.map(partial(duel, level, others, count), chosen, range(games)))
    wins, moves = [each.won for each in results], [slices for each in results for slices in each.thinking]
    rivals = f"{count - 1} {'earlier expert' if isinstance(others, Path) else others}"
    yield f"one {level} against {rivals} on {len(boards)} board(s): wins {mean(wins):.1%} ± {stdev(wins) / sqrt(games):.1%} of {games}"
    yield f"  {habits(results)}"
    seconds, longest = [sum(slices) for slices in moves], max(map(max, moves))
    yield f"  its {len(moves)} moves: mean {mean(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.0f} ms"
    yield f"  the longest stretch with no pause for a tap: {longest * 1000:.0f} ms"


def measure():
    yield from match(OTHER_BOARDS, "expert", "good", 384)
    yield from match(["germany"], "expert", "good", 200)
    yield from match(["germany"], "good", "easy", 200)


if __name__ == "__main__":
    for count, games in ((4, 400), (2, 100), (6, 90)):
        for line in match(["germany"], "expert", Path(sys.argv[1]).resolve(), games, count):
            print(line, flush=True)
