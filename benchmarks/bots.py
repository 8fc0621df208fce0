"""How strong and how quick the computer players are."""

from statistics import median

from benchmarks.timing import timed
from companion.advice.autoplay import bot_choice, follow
from tests.support.games import new_game

GAMES = 200


def measure():
    opening = new_game(count=4)
    players, wins = opening.setup.players, 0.0
    for seed in range(GAMES):
        good = players[seed % len(players)]
        winners = follow(opening, {name: "good" if name == good else "easy" for name in players}, seed).position.winners
        wins += (good in winners) / len(winners)
    yield f"one good player against three easy ones, seats rotated: wins {wins / GAMES:.1%} of {GAMES} games"
    levels = dict.fromkeys(players, "good")
    games = [follow(opening, levels, seed) for seed in range(GAMES)]
    yield f"four good players on classic Germany: median {median(game.position.round for game in games):g} rounds in {GAMES} games"
    thinking = [
        timed(lambda e=entry: bot_choice(e.before, levels, secret=False))[0]
        for game in games[:20]
        for entry in game.entries
    ]
    yield f"the slowest of {len(thinking)} moves: {max(thinking) * 1000:.0f} ms"
