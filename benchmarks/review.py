"""How well the model's chances match results, whether a review finds planted blunders, and how long it takes."""

from concurrent.futures import ProcessPoolExecutor
from math import log
from random import Random
from statistics import mean
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from benchmarks.bots import habits, played
from benchmarks.timing import paced, spread
from companion.advice.autoplay import follow
from companion.advice.chances import Estimator
from companion.advice.pacing import finished
from companion.advice.review import chances_by_phase, review
from companion.components.tables import BOARDS
from companion.engine.facts import Do
from companion.engine.income import can_power, capacity
from companion.engine.journal import Game
from companion.engine.moves import Buy, Offer, Win
from companion.engine.secrecy import hide_money
from tests.support.games import new_game

GAMES = 300
REVIEWED = 100
BINS = 10
TOO_MUCH = 40


class Sample(NamedTuple):
    """The table after one phase, with a figure for each seat in each list."""

    chances: list[float]
    blind_chances: list[float]
    """With everybody's money hidden."""
    simple: list[tuple[int, int, int]]
    won: list[float]
    lateness: float


def play_on(game, seed):
    return follow(game, dict.fromkeys(game.setup.players, "expert"), seed, secret=seed % 2 == 0)


def samples(game):
    """Leaves out the game's end, where every model is right."""
    names, winners, estimator = game.setup.players, game.position.winners, Estimator(game.position.rules)
    won = [(name in winners) / len(winners) for name in names]
    for each in finished(chances_by_phase(game, estimator))[:-1]:
        now = game.entries[each.entry].position
        simple = [(now.players[name].city_count, capacity(now, name), int(now.players[name].money)) for name in names]
        blind = estimator.chances(hide_money(now, names))
        yield Sample(
            [*each.players.values()], [*blind.values()], simple, won, now.most_cities / now.rules.terms.end_cities
        )


def too_dear(game, random):
    """Has a player buy the plant that they chose for far more than it went for, if somebody could have bid."""
    found = []
    for at, entry in enumerate(game.entries):
        if isinstance(move := entry.move, Offer) and len(entry.before.waiting) > 1:
            sales = (job for later in game.entries[at:] for job in later.chores if job.kind is Do.BUY_PLANT)
            if (price := next(sales).facts["amount"] + TOO_MUCH) <= entry.before.players[move.player].money:
                found.append((at, Win(move.player, move.plant, price)))
    return random.choice(found) if found else None


def no_last_fuel(game, random):
    """Has a player buy no fuel in the last round, who needed some."""
    found = {}
    for at, entry in enumerate(game.entries):
        if isinstance(move := entry.move, Buy) and entry.before.round == game.position.round and any(move.fuel):
            lacks = can_power(entry.before, move.player) < min(
                entry.before.players[move.player].city_count, can_power(game.position, move.player)
            )
            found |= {move.player: (at, Buy(move.player))} if lacks and move.player not in found else {}
    return random.choice(list(found.values())) if found else None


def is_found(game: Game, blunder, seed):
    """Experts play on from the blunder. It is None if the game offers no chance to make it."""
    if (planted := blunder(game, Random(seed))) is None:
        return None
    at, move = planted
    moments = finished(review(play_on(game.until(at).play(move), seed))).moments
    return (move.player, at) in {(each.player, each.entry) for each in moments}


def examine(seed):
    """Every other game is on Germany, and the rest go round the boards."""
    board = BOARDS[seed // 2 % len(BOARDS)] if seed % 2 else "germany"
    game = play_on(new_game(board, count=Random(seed).randint(2, 6), seed=seed), seed)
    found = {"samples": list(samples(game)), "players": [played(game, name) for name in game.setup.players]}
    if seed < REVIEWED:
        result, slices = paced(review(game))
        found |= {"slices": slices, "moments": len(result.moments) / len(game.setup.players)}
        found |= {blunder.__name__: is_found(game, blunder, seed) for blunder in (too_dear, no_last_fuel)}
    return found


def calibration(pairs):
    """Returns how far each bin's mean chance is from its share of wins."""
    bins = [[pair for pair in pairs if min(int(pair[0] * BINS), BINS - 1) == at] for at in range(BINS)]
    return [abs(mean(chance - won for chance, won in each)) for each in bins]


def simple_loss(found):
    """Fits a softmax over cities, capacity and money to these very samples. Each weight may change as the game goes on."""
    tables = {}
    for each in found:
        rows = [
            [figure * share for figure in (cities, power, money / 20) for share in (1, each.lateness)]
            for cities, power, money in each.simple
        ]
        tables.setdefault(len(rows), []).append((rows, each.won))
    arrays = [[np.array(part) for part in zip(*table, strict=True)] for table in tables.values()]

    def loss(weights):
        return -sum((log_softmax(rows @ weights, 1) * won).sum() for rows, won in arrays) / len(found)

    return minimize(loss, np.zeros(6)).fun


def measure():
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(examine, range(GAMES)))
    found = [each for game in games for each in game["samples"]]
    yield f"{GAMES} games between experts: {habits([each for game in games for each in game['players']])}"
    simple = simple_loss(found)
    for kind in ("chances", "blind_chances"):
        pairs = [pair for each in found for pair in zip(getattr(each, kind), each.won, strict=True)]
        errors, loss = calibration(pairs), -sum(won * log(chance) for chance, won in pairs if won) / len(found)
        yield f"{kind} of {len(found)} positions: calibration within {mean(errors):.1%} over {BINS} bins, at worst {max(errors):.1%}"
        yield f"  log loss {loss:.3f}, which is {1 - loss / simple:.1%} below {simple:.3f} for cities, capacity and money"
    reviewed = games[:REVIEWED]
    for blunder in ("too_dear", "no_last_fuel"):
        planted = [game[blunder] for game in reviewed if game[blunder] is not None]
        yield f"{blunder}: found in {sum(planted)} of {len(planted)} games"
    yield f"an expert has {mean(game['moments'] for game in reviewed):.1f} turning points in a game with no planted blunder"
    yield f"a whole review: {spread([sum(game['slices']) for game in reviewed])}"
    yield f"  the longest stretch with no pause for a tap: {max(max(game['slices']) for game in reviewed) * 1000:.0f} ms"
