"""What a slate's new plant must cost at least, and the slate once it is bought."""

from msgspec.structs import replace

from companion.advice.pocket.laying import ME
from companion.advice.pocket.slate import Slate
from companion.engine.moves import CatchUp, SetPlantMarket
from companion.engine.plant_market import minimum_bid
from companion.engine.play import apply
from companion.engine.position import Position


def lowest_bid(position: Position, plant: int) -> int:
    """Gives the minimum if the plant is the market's lowest, where a discount would lie."""
    return minimum_bid(apply(position, CatchUp((SetPlantMarket((plant,)),))).position, plant)


def bought(after: Position, slate: Slate, price: int) -> Slate:
    """Gives the slate with the holdings that the player has `after` the auction. A past round's plant is paid already."""
    held, is_paid = after.players[ME], slate.cash is not None and slate.outdated.isdisjoint(("cash", "plant"))
    stock = slate.stock if "fuel" in held.unknown else {fuel: held.fuel.of(fuel) for fuel in after.rules.figures.fuels}
    cash = (slate.cash or 0) - price if is_paid else slate.cash
    return replace(slate, plants=held.plants, stock=stock, cash=cash, plant=None, price=None, scrapped=None)
