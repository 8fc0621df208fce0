"""Setting the real table up, step by step."""

from collections.abc import Iterator

from companion.components.figures import Board
from companion.components.fuel import Fuels
from companion.components.tables import load_table
from companion.components.text import N_
from companion.engine.fuel_market import prices
from companion.engine.position import Position
from companion.rules.assemble import opening_position
from companion.words import nouns, reference
from companion.words.language import t

DOUBTS = {
    "livorno": N_("Livorno has no link within its region, not even to Firenze."),
    "broome": N_(
        "Broome and Port Hedland are linked only to each other, and the five cities around Perth only among themselves."
    ),
    "brasilia": N_("Brasília–Uberlândia was listed twice, so a link near there may be missing."),
    "gijon": N_("Gijón–La Coruña costs 9, although its length suggests about 17."),
    "quebec-links": N_("The board has only 65 links, where others of its size have 77 to 97."),
    "halves": N_("New York N and Mexico City N are linked only to their other halves."),
    "oil-slots": N_("The oil track has 20 slots for 24 tokens."),
    "russia-oil": N_("Three players refill oil as two do, with 3, 4 and 3; the other rows suggest 4, 5 and 3."),
    "northern-plants": N_(
        "Denmark's plant 26 burns 3 oil for 5 cities, and southern Sweden's plant 10 burns 2 uranium."
    ),
    "europe-garbage": N_(
        "The garbage refill may be meant for natural gas, and the board for the second set of plants."
    ),
    "photograph": N_("The prices and neighbours of the spaces were read from a photograph."),
    "districts": N_("The board may print other names for Häfen and Neustädter Hafen."),
}


def doubts(board: Board) -> list[str]:
    """A table's own board file may give any sentence."""
    return [t(DOUBTS[doubt]) if doubt in DOUBTS else doubt for doubt in board.doubts]


def _fuel(position: Position) -> Iterator[str]:
    for market, stock in position.fuel.items():
        rows = []
        for fuel, count in stock.named():
            kind, price = nouns.fuel_kind(position.rules, fuel), prices(position, market, fuel)[0]
            rows.append(t("{count} {kind} from {price} up", count=count, kind=kind, price=price))
        yield f"{nouns.noun(market)}: {nouns.listed(rows)}."
    tokens = Fuels(*position.rules.figures.tokens)
    if position.fuel and list(tokens) != load_table("components")["tokens"]:
        yield t("Use only these tokens: {fuel}.", fuel=nouns.heap(tokens))


def checklist(position: Position, *, chosen: bool = True) -> Iterator[str]:
    """For the opening position. Unless they are `chosen`, its order, regions and market are only samples."""
    rules, setup = position.rules, position.rules.setup
    yield t("Give each player {money} Elektro and their pieces.", money=rules.sizes.money)
    yield (
        t("Set the order: {order}", order=nouns.listed(position.order)) if chosen else t("Lots decide the first order.")
    )
    if len(setup.figures.board.regions) > 1:
        regions = nouns.listed(map(nouns.noun, setup.regions))
        sample = t("Regions in play: choose {count}", count=len(setup.regions))
        yield t("Play in these regions only: {regions}.", regions=regions) if chosen else sample
    yield from _fuel(position)
    if setup.market and not chosen:
        yield t("Draw the plant market from the shuffled plug cards.")
    elif position.market:
        yield t(
            "Lay out the plant market: {plants}.", plants=nouns.listed(setup.market or opening_position(rules).market)
        )
    for rule in rules.modules:
        yield from map(nouns.say, rule.setup_steps(position))
    yield reference.thresholds(rules)
    yield from nouns.house_rules_line(setup)
