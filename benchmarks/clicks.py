"""`python -m benchmarks.clicks FILE`: the clicks that it takes to enter a record, with auctions by result."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.advice.census import census
from companion.record.records import read_file
from tests.support.entering import by_result, enter_game
from tests.support.user import TABLET, TERMINAL, at_the_app


async def clicks(game, size):
    with TemporaryDirectory() as folder:
        async with at_the_app(Path(folder), game.until(0), size=size) as user:
            await enter_game(user, by_result(game))
            assert census(user.game.position) == census(game.position)
            assert user.game.position.standings == game.position.standings
            return user.clicks


if __name__ == "__main__":
    game = read_file(Path(sys.argv[1])).game
    turns = game.position.round * len(game.setup.players)
    for size in (TERMINAL, TABLET):
        count = asyncio.run(clicks(game, size))
        print(f"{size[0]}x{size[1]}: {count} clicks, {count / turns:.1f} per player per round")
