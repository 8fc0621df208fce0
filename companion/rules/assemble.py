"""From a setup to a game at its first move."""

from functools import singledispatch

from msgspec import structs

from companion.components.figures import Figures, NamedRules
from companion.components.fuel import FUELS, NO_FUEL, Fuels
from companion.engine.deck import STEP3, Deck
from companion.engine.facts import Refusal, allows
from companion.engine.hooks.setting_up import MarketDraw, Opening
from companion.engine.journal import Game
from companion.engine.network import Network
from companion.engine.play import POWER_GRID
from companion.engine.position import Player, Position, track_id
from companion.engine.rounds import open_phase
from companion.engine.rule import Rule
from companion.engine.ruleset import Flow, Ruleset, Terms
from companion.engine.setup import COLOURS, HouseRules, Setup, check_seating, check_setup
from companion.engine.table import Table
from companion.rules.base_game import BaseGame
from companion.rules.catalogue import rule_class, rules_of
from companion.rules.variant import Variant

_BASE_GAME = BaseGame()


def _bare_setup(figures: Figures, players: int, variant: str | None) -> Setup:
    """Returns a setup with nothing else chosen, for asking the rules what is still to choose."""
    return Setup(board="", figures=figures, players=COLOURS[:players], regions=(), variant=variant)


def variants_for(figures: Figures, players: int) -> list[str | None]:
    """Returns the variants that this board, edition and player count allow, after None for the full game."""
    seated = (name for name in figures.variants if players in rule_class(name).seats)
    return [None, *(name for name in seated if allows(_modules, _bare_setup(figures, players, name)))]


def _check_offered(figures: Figures, variant: str) -> None:
    if variant not in figures.variants:
        raise Refusal("setup.variant", "other" if figures.variants else "")


def check_variant(figures: Figures, variant: str) -> None:
    """Raises the `Refusal` that says why this board cannot be played with the variant."""
    _check_offered(figures, variant)
    _modules(_bare_setup(figures, 2, variant))


def as_begun(figures: Figures, variant: str) -> Figures:
    """Returns a stored game's figures, marked so that its variant is played even if the board is in the way.

    Up to release 0.3 a board file could allow a variant whatever its rules.
    """
    if variant not in figures.variants or allows(_modules, _bare_setup(figures, 2, variant)):
        return figures
    marked = figures.variants[variant] | {"anywhere": True}
    return structs.replace(figures, variants=figures.variants | {variant: marked})


def _modules(setup: Setup) -> tuple[Rule, ...]:
    """Returns the rules of the board, the variant and the house. Raises `Refusal` if the board is in the variant's way."""
    figures = setup.figures
    more: NamedRules = {}
    if setup.variant in figures.variants:
        more[setup.variant] = figures.variants[setup.variant]
        for variant in rules_of(figures, more):
            if isinstance(variant, Variant):
                if not variant.anywhere:
                    variant.check_board(setup, _edition_terms(setup), rules_of(figures))
                more |= variant.changed_rules(figures)
    if setup.house_rules.unsold is not None:
        more["unsold"] = {"leave": setup.house_rules.unsold}
    return rules_of(figures, more)


def _edition_terms(setup: Setup) -> Terms:
    printed, column = setup.figures.terms, len(setup.players) - 2
    return Terms(printed.money, printed.plant_limit[column], printed.step2_cities[column], printed.end_cities[column])


def _printed_terms(setup: Setup, modules: tuple[Rule, ...]) -> Terms:
    terms = _edition_terms(setup)
    for rule in modules:
        terms = rule.terms(setup, terms)
    return terms


def printed_numbers(setup: Setup) -> dict[str, int]:
    """Returns the numbers that house rules can replace, under those rules' names."""
    figures, terms = setup.figures, _printed_terms(setup, _modules(setup))
    return {
        "regions": figures.terms.regions[len(setup.players) - 2],
        "money": terms.money,
        "plants": terms.plant_limit,
        "step2": terms.step2_cities,
        "end": terms.end_cities,
        "unsold": int(figures.rules.get("unsold", {"leave": 0}).get("leave", 1)),
    }


def without_party(setup: Setup) -> Setup:
    """Returns the setup without a variant that plays a neutral party. The numbers that it changes become house rules."""
    if setup.variant not in setup.figures.variants or not rule_class(setup.variant).neutral_title:
        return setup
    plain = structs.replace(setup, variant=None)
    if setup.variant not in variants_for(setup.figures, len(setup.players)):
        return plain
    changed = dict(printed_numbers(setup).items() - printed_numbers(plain).items())
    return structs.replace(plain, house_rules=HouseRules(**changed | setup.house_rules.chosen()))


def _terms(setup: Setup, modules: tuple[Rule, ...]) -> Terms:
    fields = {"money": "money", "plants": "plant_limit", "step2": "step2_cities", "end": "end_cities"}
    chosen = {fields[name]: value for name, value in setup.house_rules.chosen().items() if name in fields}
    return structs.replace(_printed_terms(setup, modules), **chosen)


def assemble(setup: Setup, flow: Flow = POWER_GRID, base: Rule = _BASE_GAME) -> Ruleset:
    """Returns the ruleset for a setup, or raises `Refusal` if the rules do not allow it.

    Another game brings its flow and its `base` rule.
    """
    check_seating(setup)
    check_setup(setup, (base, *_modules(setup)))
    if setup.variant:
        _check_offered(setup.figures, setup.variant)
    return ruleset(setup, flow, base)


def ruleset(setup: Setup, flow: Flow = POWER_GRID, base: Rule = _BASE_GAME) -> Ruleset:
    """Returns the ruleset with no check of players or regions, for light mode and for looking rules up."""
    modules = (base, *_modules(setup))
    figures, network = setup.figures, Network.of(setup.cities, setup.figures.board.all_links())
    for rule in modules:
        figures = rule.figures(setup, figures)
        network = rule.network(figures.board, network)
        flow = rule.flow(flow)
    return Ruleset(setup, modules, figures, _terms(setup, modules), network, flow)


def opening_choice(figures: Figures, players: int, variant: str | None) -> MarketDraw:
    """Returns how the table draws its opening market."""
    setup = _bare_setup(figures, players, variant)
    modules, plants = _modules(setup), frozenset(figures.plants)
    choice = MarketDraw()
    for rule in modules:
        plants = rule.deck_plants(setup, plants)
    for rule in modules:
        choice = rule.opening_choice(plants, choice)
    return choice


def closed_cities(figures: Figures, players: int) -> dict[int, int]:
    """Returns how many cities of each price the players close before the game."""
    return {price: count for rule in rules_of(figures) for price, count in rule.closed_cities(figures, players).items()}


def opening_position(rules: Ruleset) -> Position:
    setup, opening = rules.setup, Opening((), Deck())
    for rule in rules.having[Rule.opening]:
        opening = rule.opening(rules, opening)
    fuel = {
        name: Fuels(*(tracks[fuel].start if fuel in tracks else 0 for fuel in FUELS))
        for name, tracks in rules.figures.board.fuel.items()
    }
    return Position(
        rules=rules,
        players=dict.fromkeys(setup.players, Player(rules.terms.money)),
        order=setup.order or setup.players,
        market=opening.market,
        deck=opening.deck,
        fuel=fuel,
        cards=rules.figures.plants,
    )


def _forget_the_opening(table: Table) -> None:
    position = table.now
    unknown = Player(unknown=frozenset({"money", "plants", "fuel"}))
    tracks = [track_id(market, fuel) for market, sold in table.rules.figures.board.fuel.items() for fuel in sold]
    table.set(
        players=dict.fromkeys(position.players, unknown),
        market=(),
        deck=Deck.uncounted({*position.cards, *position.deck.cards(), STEP3}),
        fuel=dict.fromkeys(position.fuel, NO_FUEL),
        round=2,
        unknown=frozenset({"round", "market", *tracks}),
    )


def open_game(position: Position) -> Game:
    """Opens a game at this position. One that starts in mid-play knows nothing until corrections have entered it."""
    table = Table(position)
    if position.rules.setup.mid_game:
        _forget_the_opening(table)
    table.then(open_phase)
    for rule in table.rules.having[Rule.game_opens]:
        rule.game_opens(table)
    return Game(table.settle())


@singledispatch
def start(setup: Setup) -> Game:
    """Returns the game before its first move. Raises `Refusal`. Other games register their own setups."""
    return open_game(opening_position(assemble(setup)))
