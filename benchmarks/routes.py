"""The route planner against a general MILP solver (HiGHS, through SciPy) and against building by eye."""

from statistics import mean

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import lil_matrix

from benchmarks.timing import spread, timed
from companion.advice.routes import cheapest_cities, ladder, nearest_first
from companion.components.tables import BOARDS
from companion.engine.building import first_cities, open_cities
from tests.support.games import whole_game

SOLVER_SECONDS = 20
EVERY = 12
"""The solver is slow, so it gets only every so-manyth position."""


def solve(position, name, count):
    """A tree from the player's network, as a single-commodity flow: each new city takes in one unit."""
    network, owned, houses = position.rules.network, position.players[name].cities, open_cities(position, name)
    cities = list(houses)
    starts = cities if owned else first_cities(position, name)
    arcs = [(None, city, network.connect(owned, city)[0] if owned else 0) for city in starts]
    arcs += [(a, b, network.distances(a)[b]) for a in cities for b in cities if a != b]
    n, size, index = len(cities), len(arcs), {city: at for at, city in enumerate(cities)}
    rows = lil_matrix((2 * n + size + 2, 2 * size))
    for at, (a, b, _) in enumerate(arcs):
        rows[index[b], at] = 1
        rows[n + index[b], size + at], rows[n + index[b], at] = 1, -1
        rows[2 * n + at, size + at], rows[2 * n + at, at] = 1, -(count - (a is not None))
        rows[-2, at], rows[-1, at] = 1, a is None
        if a is not None:
            rows[n + index[a], size + at] = -1
    low = [0] * (2 * n) + [-np.inf] * size + [count, 1]
    high = [1] * n + [0] * (n + size) + [count, count if owned else 1]
    result = milp(
        [cost + houses[b] for _, b, cost in arcs] + [0] * size,
        constraints=LinearConstraint(rows.tocsr(), low, high),
        integrality=[1] * size + [0] * size,
        bounds=Bounds(0, [1] * size + [count] * size),
        options={"time_limit": SOLVER_SECONDS, "mip_rel_gap": 0},
    )
    return round(result.fun) if result.success else None


def measure():
    games = [whole_game(board, "classic", None, count) for board in BOARDS for count in (5, 6)]
    turns = [(e.before, e.move.player) for game in games for e in game.entries if e.before.due.kind == "build"]
    yield f"{len(turns)} building turns of {len(games)} whole games, on five regions of every board"
    small = [timed(cheapest_cities, *turn, count)[0] for turn in turns for count in range(1, 7)]
    yield f"plans of 1 to 6 cities: {spread(small)}"
    sixes = [(turn, *timed(cheapest_cities, *turn, 6)) for turn in turns]
    sixes = [each for each in sixes if each[2]]
    yield f"plans of exactly 6 cities: {spread([seconds for _, seconds, _ in sixes])}"
    yield f"the ladder up to 10 cities: {spread([timed(list, ladder(*turn, 10))[0] for turn in turns])}"
    gaps = [nearest_first(*turn, 6).cost - plan.cost for turn, _, plan in sixes]
    over = [gap for gap in gaps if gap > 0]
    yield f"cheapest next city, for 6: overpays in {len(over)} of {len(gaps)}, by {mean(over):.1f} on average and {max(over)} at most"
    sample = sixes[::EVERY]
    solved = [timed(solve, *turn, 6) for turn, _, _ in sample]
    agreeing = sum(cost == plan.cost for (_, cost), (_, _, plan) in zip(solved, sample, strict=True))
    ratios = [theirs / ours for (theirs, _), (_, ours, _) in zip(solved, sample, strict=True)]
    total = sum(seconds for seconds, _ in solved) / sum(seconds for _, seconds, _ in sample)
    yield f"the solver, for 6: {spread([seconds for seconds, _ in solved])}"
    yield f"it finds the same optimum in {agreeing}, and runs out of time in {sum(cost is None for _, cost in solved)}"
    yield f"the planner is {total:.0f}x faster in total, and {min(ratios):.0f}x at least"
