"""From a setup to a game at its first move."""

from functools import singledispatch

from msgspec import structs

from companion.components.figures import Figures
from companion.components.fuel import FUELS, NO_FUEL, Fuels
from companion.engine.deck import STEP3, Deck
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.network import Network
from companion.engine.plant_market import PlantMarket
from companion.engine.play import POWER_GRID
from companion.engine.position import Player, Position
from companion.engine.rounds import open_phase
from companion.engine.ruleset import Flow, Ruleset, Variant
from companion.engine.setup import Setup, check_setup
from companion.engine.table import Table
from companion.variants.first_game import FirstGame
from companion.variants.planned import PlannedMarket
from companion.variants.recharged import RechargedMarket
from companion.variants.trust import TRUST_FLOW, Trust

VARIANTS: dict[str | None, Variant] = {None: Variant(), "first-game": FirstGame(), "trust": Trust()}
_FLOWS: dict[str | None, Flow] = {"trust": TRUST_FLOW}


def variants_for(figures: Figures, players: int) -> list[str | None]:
    """The variants that this board, edition and player count allow."""
    with_trust = players == 2 and figures.board.trust and figures.terms.trust_houses > 0
    return [name for name in VARIANTS if name != "trust" or with_trust]


def _plant_market(figures: Figures) -> PlantMarket:
    if figures.terms.plan:
        return PlannedMarket()
    return RechargedMarket() if figures.terms.plugs_up_to else PlantMarket()


def printed_numbers(figures: Figures, players: int, variant: str | None) -> dict[str, int]:
    """The numbers that house rules can replace, under those rules' names."""
    terms, column = figures.terms, players - 2
    return {
        "regions": terms.regions[column],
        "money": terms.money,
        "plants": terms.plant_limit[column],
        "step2": terms.step2_cities[column],
        "end": terms.end_cities[column] if VARIANTS[variant].has_steps else terms.first_game_cities,
    }


def assemble(setup: Setup) -> Ruleset:
    """Raises `Refusal` for a setup that the rules do not allow."""
    check_setup(setup)
    figures = setup.figures
    if setup.variant not in variants_for(figures, len(setup.players)):
        raise Refusal("setup.players" if len(setup.players) != 2 else "setup.variant", "trust")
    terms, variant = figures.terms, VARIANTS[setup.variant]
    numbers = printed_numbers(figures, len(setup.players), setup.variant) | setup.house_rules.chosen()
    cities = [name for name, city in figures.board.cities.items() if city.region in setup.regions]
    return Ruleset(
        setup=setup,
        network=Network(cities, figures.board.all_links()),
        flow=_FLOWS.get(setup.variant, POWER_GRID),
        market=_plant_market(figures),
        variant=variant,
        money=numbers["money"],
        plant_limit=numbers["plants"],
        step2_cities=numbers["step2"],
        end_cities=numbers["end"],
        cities_break_ties=terms.cities_break_ties and variant.has_steps,
    )


def _opening(rules: Ruleset) -> Position:
    setup = rules.setup
    market, deck = rules.market.opening(setup)
    fuel = {
        name: Fuels(*(tracks[fuel].start if fuel in tracks else 0 for fuel in FUELS))
        for name, tracks in setup.figures.board.fuel.items()
    }
    players = dict.fromkeys(setup.players, Player(rules.money))
    order = setup.order or setup.players
    return Position(rules=rules, players=players, order=order, market=market, deck=deck, fuel=fuel)


def open_game(position: Position) -> Game:
    """A game that starts in mid-play knows nothing until corrections have entered it."""
    table, setup = Table(position), position.rules.setup
    if setup.mid_game:
        table.set(
            players={
                name: structs.replace(player, money=0, unknown=frozenset({"money", "plants", "fuel"}))
                for name, player in position.players.items()
            },
            market=(),
            deck=Deck.uncounted({*setup.figures.plants, *position.deck.cards(), STEP3}),
            fuel=dict.fromkeys(position.fuel, NO_FUEL),
            round=2,
            unknown=frozenset({"round", "market", *position.fuel}),
        )
    open_phase(table)
    table.rules.variant.game_opens(table)
    return Game(table.settle())


@singledispatch
def start(setup: Setup) -> Game:
    """The game before its first move. Raises `Refusal`. Other games register their own setups."""
    return open_game(_opening(assemble(setup)))
