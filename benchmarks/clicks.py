"""`python -m benchmarks.clicks [FILE]`: the taps that it takes to enter a record, with auctions by result.

With no file, it enters seeded games between two computer players.
Scrolling and opening a fold are not counted.
"""

import asyncio
import sys
from itertools import product
from pathlib import Path
from statistics import mean

from companion.advice.autoplay import follow
from companion.advice.census import census
from companion.record.records import read_file
from tests.support.entering import by_result, enter_game
from tests.support.games import new_game
from tests.support.headless import Hands
from tests.support.user import User


def per_turn(game):
    """Gives the taps for each player and round."""
    user = User(Hands(game.until(0)))
    asyncio.run(enter_game(user, by_result(game)))
    assert census(user.game.position) == census(game.position)
    assert user.game.position.standings == game.position.standings
    return user.taps / (game.position.round * len(game.setup.players))


def two_player_games():
    for level, board, seed in product(("good", "expert"), ("germany", "usa"), range(4)):
        game = new_game(board, count=2, seed=seed)
        yield follow(game, dict.fromkeys(game.setup.players, level), seed)


if __name__ == "__main__":
    games = [read_file(Path(sys.argv[1])).game] if sys.argv[1:] else list(two_player_games())
    found = sorted(map(per_turn, games))
    each = f" (each game: {', '.join(f'{one:.2f}' for one in found)})" if len(found) > 1 else ""
    print(f"{mean(found):.2f} taps per player per round{each}")
