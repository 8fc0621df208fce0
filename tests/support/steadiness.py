"""`python -m tests.support.steadiness FILE …` checks that no key moves, over each whole game on a tablet."""

import asyncio
import sys
from pathlib import Path

from companion.components.fuel import FUELS
from companion.engine.deck import STEP3
from companion.engine.moves import Buy, Draw, Win
from companion.engine.plant_market import minimum_bid
from companion.record.records import read_file
from companion.ui.kit.blocks import Keys
from tests.support.entering import by_result
from tests.support.headless import Hands
from tests.support.proofs import easel

BOXES = """() => [...document.querySelectorAll(":is(.controls, .confirmation) button")].map((key) => {
  const { x, y, width, height } = key.getBoundingClientRect();
  return [key.dataset.id, [x, y, width, height].map(Math.round)];
})"""


async def in_the_tree(page):
    """Gives each key of the desk with its index in its group, and the size of that group."""
    groups = [block.keys for block in (*page.body.controls, *page.body.confirmation) if isinstance(block, Keys)]
    groups += [block.keys for block in page.blocks() if isinstance(block, Keys) and block.kind == "numbers"]
    return {key.id: (at, len(keys)) for keys in groups for at, key in enumerate(keys) if key}


def in_pixels(shown):
    """Gives a function that lays a page out on this easel, and returns the box of each key of its desk."""

    async def measure(page):
        await shown.show(page)
        return dict(await shown.tab.evaluate(BOXES))

    return measure


async def _places(hands, measure):
    """Gives the keys' places. A price goes by its distance from the minimum, since each plant has its own."""
    found, page = {}, hands.page
    desk = hands.sheet.desk
    for id, place in (await measure(page)).items():
        kind, _, value = id.partition(":")
        if kind == "price" and value != "other":
            found[f"price:+{int(value) - minimum_bid(desk.position, desk.plant)}"] = place
        else:
            found[id.replace("stand", "confirm")] = place
    return found


async def _check_turn(hands, measure, before, kinds):
    """Taps each of the choices of these kinds. None may move a key."""
    for id in [id for id in hands.ids() if id.startswith(kinds)]:
        hands.tap(id)
        now = await _places(hands, measure)
        assert now == before, f"{id} moves {[each for each in {*now, *before} if now.get(each) != before.get(each)]}"


async def check_keys_stay(game, measure=in_the_tree):
    """Plays a game whose auctions are by result, and gives the place of each winner's, price's and card's key."""
    hands, seen = Hands(game.until(0)), {}
    for at, move in enumerate(game.moves):
        places = await _places(hands, measure) if isinstance(move, Win | Draw | Buy) else {}
        for id, place in places.items():
            # The Step 3 card is not among the numbers.
            if id.startswith(("winner:", "draw:", "price:")) and id != f"draw:{STEP3}":
                assert seen.setdefault(id, place) == place, f"{id} moves at entry {at}"
        if isinstance(move, Win):
            await _check_turn(hands, measure, places, ("winner:", "plant:"))
        elif isinstance(move, Buy):
            await _check_turn(hands, measure, places, tuple(f"{fuel}:0" for fuel in FUELS))
        hands.look()
        hands.sheet.submit(move)
    return seen


async def main(files):
    async with easel() as shown:
        await shown.resize("tablet")
        for file in map(Path, files):
            game = by_result(read_file(file).game)
            indexes, boxes = await check_keys_stay(game), await check_keys_stay(game, in_pixels(shown))
            assert boxes and indexes.keys() == boxes.keys(), file
            print(f"{file.name}: {len(boxes)} keys kept their places")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
