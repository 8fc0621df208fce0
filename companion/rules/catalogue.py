"""The rules that a board file can name. A rule's module is imported when a board first needs it."""

from functools import lru_cache
from importlib import import_module
from itertools import islice
from typing import cast

import msgspec

from companion.components.faults import MOST_FAULTS, BadBoard, Fault, figure_faults
from companion.components.figures import Figures, NamedRules
from companion.components.names import Names
from companion.components.tables import convert
from companion.engine.moves import Move
from companion.engine.rule import Rule

_SHIPPED = {
    "plants-out": "plants_out:PlantsOut",
    "held-back": "held_back:HeldBack",
    "regional-plants": "regional_plants:RegionalPlants",
    "shuffled-deck": "shuffled_deck:ShuffledDeck",
    "planned-deck": "planned_deck:PlannedDeck",
    "own-deck": "own_deck:OwnDeck",
    "three-passes": "three_passes:ThreePasses",
    "outgrown": "outgrown:Outgrown",
    "plant-ban": "plant_ban:PlantBan",
    "unsold": "unsold:Unsold",
    "first-pass": "first_pass:FirstPass",
    "green-offer": "green_offer:GreenOffer",
    "green-stays": "green_stays:GreenStays",
    "quick-market": "quick_market:QuickMarket",
    "shrinking-market": "shrinking_market:ShrinkingMarket",
    "discount": "discount:Discount",
    "late-step2": "late_step2:LateStep2",
    "auction-first": "auction_first:AuctionFirst",
    "nuclear-ban": "nuclear_ban:NuclearBan",
    "fuel-name": "fuel_name:FuelName",
    "surplus-oil": "surplus_oil:SurplusOil",
    "dearer-fuel": "dearer_fuel:DearerFuel",
    "coal-store": "coal_store:CoalStore",
    "fuel-discount": "fuel_discount:FuelDiscount",
    "one-token": "one_token:OneToken",
    "uranium-stop": "uranium_stop:UraniumStop",
    "mines": "mines:Mines",
    "poor-garbage": "poor_garbage:PoorGarbage",
    "outage": "outage:Outage",
    "national-cities": "national_cities:NationalCities",
    "own-spaces": "own_spaces:OwnSpaces",
    "blocked-spaces": "blocked_spaces:BlockedSpaces",
    "start-cities": "start_cities:StartCities",
    "second-network": "second_network:SecondNetwork",
    "connected-cities": "connected_cities:ConnectedCities",
    "islands": "islands:Islands",
    "general-connection": "general_connection:GeneralConnection",
    "entry-costs": "entry_costs:EntryCosts",
    "cities-break-ties": "cities_break_ties:CitiesBreakTies",
    "first-game": "first_game:FirstGame",
    "trust": "trust:Trust",
}
"""In the order in which they apply, whatever the order in a board's file."""

VARIANTS = ("first-game", "trust")

_ADDING_MOVES = ("mines", "trust")

_registered: dict[str, type[Rule]] = {}


def register(name: str, kind: type[Rule]) -> None:
    """Lets board files name a rule that is defined outside this package. It applies after the shipped ones."""
    _registered[name] = kind


def rule_class(name: str) -> type[Rule]:
    """Raises `BadBoard` for a name that no rule has."""
    if name in _registered:
        return _registered[name]
    if name not in _SHIPPED:
        raise BadBoard(Fault(f"rules.{name}", "rule", name, Names([*_SHIPPED, *_registered]).nearest(name)))
    module, _, kind = _SHIPPED[name].partition(":")
    return cast("type[Rule]", getattr(import_module(f"companion.rules.{module}"), kind))


def own_moves() -> list[type[Move]]:
    """The moves that any rule adds. Every game reads them all, so that it can refuse those that it lacks as moves."""
    return [kind for name in (*_ADDING_MOVES, *_registered) for kind in rule_class(name).moves]


@lru_cache(maxsize=512)
def _rule(name: str, kind: type[Rule], parameters: bytes) -> Rule:
    """Equal figures share one rule object, so that positions which hold its tasks compare equal."""
    try:
        return convert(msgspec.json.decode(parameters), kind)
    except BadBoard as bad:
        raise BadBoard(
            *(fault._replace(where=f"rules.{name}.{fault.where}".rstrip(".")) for fault in bad.faults)
        ) from None


def rules_of(figures: Figures, more: NamedRules | None = None) -> tuple[Rule, ...]:
    """The board's and edition's rules, with `more` added or in their place. Raises `BadBoard`."""
    named, order = {**figures.rules, **(more or {})}, list(_SHIPPED)
    names = sorted(named, key=lambda name: order.index(name) if name in order else len(order))
    return tuple(_rule(name, rule_class(name), msgspec.json.encode(named[name])) for name in names)


def clashes(figures: Figures) -> list[Fault]:
    """The pairs of rules that cannot be played together. Games that were begun with such a pair still open."""
    named = [*figures.rules, *figures.variants]
    return [
        Fault(f"rules.{name}", "clash", other)
        for name in named
        for other in rule_class(name).excludes
        if other in named
    ]


def checked(figures: Figures) -> Figures:
    """The same figures, or `BadBoard` with their faults."""
    rules = rules_of(figures, figures.variants)
    in_one_piece = not any(rule.crosses_gaps for rule in rules)
    # Each fault costs a search for the nearest name, and nobody reads thousands of them.
    faults = list(islice(figure_faults(figures, in_one_piece=in_one_piece), MOST_FAULTS))
    faults = faults or [fault for rule in rules for fault in rule.faults(figures)]
    if not any(type(rule).opening is not Rule.opening for rule in rules):
        faults.append(Fault("rules", "no-deck"))
    if faults:
        raise BadBoard(*faults)
    return figures
