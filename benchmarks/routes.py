"""The route planner against a general MILP solver (HiGHS, through SciPy) and against building by eye."""

from statistics import mean
from time import perf_counter

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import lil_matrix

from benchmarks.timing import spread, timed
from companion.advice.routes import cheapest_cities, climb, ladder, last_plan, nearest_first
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


def plan(position, name, count):
    return last_plan(cheapest_cities(position, name, count))


def building_turns(boards):
    games = [whole_game(board, "classic", None, count) for board in boards for count in (5, 6)]
    return [
        (entry.before, entry.move.player)
        for game in games
        for entry in game.entries
        if entry.before.due.kind == "build"
    ]


def first_ladder(position, name):
    """The seconds until every rung up to 6 has a plan, proven or not."""
    start = perf_counter()
    next((each for each in climb(position, name, 10) if each and len(each.quotes) == 6), None)
    return perf_counter() - start


def against_the_solver(turns):
    sixes = [each for each in ((turn, *timed(plan, *turn, 6)) for turn in turns) if each[2]]
    yield f"  plans of exactly 6: {spread([seconds for _, seconds, _ in sixes])}"
    yield f"  the ladder up to 10: {spread([timed(ladder, *turn, 10)[0] for turn in turns])}"
    gaps = [nearest_first(*turn, 6).cost - found.cost for turn, _, found in sixes]
    over = [gap for gap in gaps if gap > 0]
    yield f"  cheapest next city, for 6: overpays in {len(over)} of {len(gaps)}, by {mean(over):.1f} on average and {max(over)} at most"
    sample = sixes[::EVERY]
    solved = [timed(solve, *turn, 6) for turn, _, _ in sample]
    agreeing = sum(cost == found.cost for (_, cost), (_, _, found) in zip(solved, sample, strict=True))
    total = sum(seconds for seconds, _ in solved) / sum(seconds for _, seconds, _ in sample)
    yield f"  the solver, for 6: {spread([seconds for seconds, _ in solved])}"
    yield f"  it finds the same optimum in {agreeing}, and takes {total:.0f}x as long in total"


def measure():
    for title, boards in (
        ("all boards", BOARDS),
        ("all but Manhattan", [each for each in BOARDS if each != "manhattan"]),
        ("Manhattan", ["manhattan"]),
    ):
        turns = building_turns(boards)
        yield f"{title}: {len(turns)} building turns"
        yield f"  plans of exactly 6: {spread([timed(plan, *turn, 6)[0] for turn in turns])}"
        yield f"  the ladder up to 10: {spread([timed(ladder, *turn, 10)[0] for turn in turns])}"
    yield f"  the first ladder up to 6, proven or not: {spread([first_ladder(*turn) for turn in turns])}"
    # The solver's model knows links and houses, and none of the later boards' special connections.
    yield "the first six boards"
    yield from against_the_solver(building_turns(BOARDS[:6]))
