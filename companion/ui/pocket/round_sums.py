"""The sums of the calculator's round, and what they still lack."""

from functools import cached_property

from companion.advice.ahead import after_purchase
from companion.advice.budget import Budget, budget
from companion.advice.pocket.bidding import lowest_bid
from companion.advice.pocket.laying import ME, room_for, stock_of
from companion.advice.routes import Plan
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine.auction import check_buyer
from companion.engine.facts import Refusal
from companion.engine.fuel_market import basket_price
from companion.engine.network import FAR
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Position
from companion.engine.scrapping import working
from companion.engine.storage import storage
from companion.ui.pocket.map_needs import has_prices
from companion.ui.pocket.pocket import Pocket
from companion.ui.pocket.tracks import MarketTracks


class RoundSums:
    """It is made anew for every page. A figure from an earlier round counts as unknown until it has been confirmed."""

    def __init__(self, pocket: Pocket) -> None:
        self.pocket, self.slate = pocket, pocket.slate
        self.position = pocket.board.for_round(self.slate)
        self.tracks = MarketTracks(pocket, self.position)
        self.owned = self.slate.plants or ()
        self.stock = stock_of(self.position, self.slate)
        plant = self.slate.plant
        self.plant = plant if plant in self.position.cards and plant not in self.owned else None

    @property
    def has_too_many_plants(self) -> bool:
        return len(working(self.position, self.owned)) > self.position.rules.terms.plant_limit

    @cached_property
    def lowest(self) -> int:
        return 0 if self.plant is None else lowest_bid(self.position, self.plant)

    @cached_property
    def price(self) -> int:
        if self.plant is None:
            return 0
        return max(self.lowest, self.slate.price or minimum_bid(self.position, self.plant))

    @cached_property
    def ban(self) -> Refusal | None:
        """The reason why the player may not buy the plant at any price, if there is one."""
        try:
            if self.plant is not None and self.slate.cities is not None:
                check_buyer(self.position, ME, self.plant)
        except Refusal as refusal:
            return refusal
        return None

    @cached_property
    def after_auction(self) -> Position:
        return (
            self.position
            if self.plant is None
            else after_purchase(self.position, ME, self.plant, scrapped=self.slate.scrapped)
        )

    @property
    def plants(self) -> tuple[int, ...]:
        return self.after_auction.players[ME].plants

    @cached_property
    def fuels(self) -> list[str]:
        """The fuels that the player may buy after the auction."""
        return [fuel for fuel in room_for(self.position, self.plants) if fuel in self.tracks.sold]

    @property
    def knows_fuel(self) -> bool:
        return None not in self.stock.values() and all(map(self.tracks.knows, self.fuels))

    @property
    def has_outdated_fuel(self) -> bool:
        return any(map(self.tracks.is_outdated, self.fuels))

    @cached_property
    def wanted(self) -> Fuels:
        return Fuels(**{fuel: self.slate.wanted.get(fuel, 0) for fuel in self.fuels})

    @property
    def can_have_wanted(self) -> bool:
        position = self.after_auction
        fits = storage(position.cards, self.plants).takes(position.players[ME].fuel, self.wanted)
        return fits and basket_price(position, self.tracks.market, self.wanted, ME) is not None

    @cached_property
    def knows_cities(self) -> bool:
        return has_prices(self.pocket)

    @cached_property
    def plan(self) -> Plan | None:
        return self.pocket.plan if self.knows_cities else None

    @cached_property
    def budget(self) -> Budget | None:
        if self.plan is None or self.has_too_many_plants or not self.knows_fuel or self.has_outdated_fuel:
            return None
        least = self.wanted if self.can_have_wanted else NO_FUEL
        enough = FAR if self.slate.powered is None else self.slate.powered
        return budget(self.after_auction, ME, None, self.plan, late=False, least=least, enough=enough)

    @property
    def spare(self) -> int | None:
        """What is left before the plant is paid."""
        is_outdated = "cash" in self.slate.outdated or (self.plant is not None and "plant" in self.slate.outdated)
        return None if self.budget is None or is_outdated else self.budget.spare
