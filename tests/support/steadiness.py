"""`python -m tests.support.steadiness FILE …` checks that no key moves, over each whole game on a tablet."""

import sys
from pathlib import Path

from companion.engine.moves import Win
from companion.record.records import read_file
from tests.support.entering import by_result
from tests.support.headless import Hands
from tests.support.user import TABLET


def _places(hands):
    frame = hands.lay_out()
    return {each.id: each.region for each in (*frame.targets, *frame.dimmed)}


def _without_prices(places):
    """Another plant has other prices, on the same grid of keys."""
    grid = sorted(region for id, region in places.items() if id.startswith("price:"))
    return grid, {id.replace("stand", "confirm"): at for id, at in places.items() if not id.startswith("price:")}


def _check_choosing(hands):
    before, targets = _places(hands), [each.id for each in hands.lay_out().targets]
    for id in (id for id in targets if id.startswith("winner:")):
        hands.tap(id)
        assert {id.replace("stand", "confirm"): at for id, at in _places(hands).items()} == before, id
    for id in (id for id in targets if id.startswith("plant:")):
        hands.tap(id)
        assert _without_prices(_places(hands)) == _without_prices(before), id


def check_keys_stay(game):
    """The game has its auctions by result. Gives the place of each winner's and card's key, and each price's column."""
    hands, seen = Hands(game.until(0), size=TABLET), {}
    for at, move in enumerate(game.moves):
        for id, region in _places(hands).items():
            if id.startswith(("winner:", "draw:", "price:")) and id != "price:other":
                place = region.x if id.startswith("price:") else region
                assert seen.setdefault(id, place) == place, f"{id} moves at entry {at}"
        if isinstance(move, Win):
            _check_choosing(hands)
        hands.sheet.submit(move)
    return seen


if __name__ == "__main__":
    for file in sys.argv[1:]:
        places = check_keys_stay(by_result(read_file(Path(file)).game))
        assert places, file
        print(f"{Path(file).name}: {len(places)} keys kept their places")
