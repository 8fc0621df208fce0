"""Setting the real table up, step by step."""

from collections.abc import Iterator

from companion.engine.fuel_market import prices
from companion.engine.position import Position
from companion.engine.ruleset import Ruleset
from companion.outpost.box import BUILDINGS, HOUSES
from companion.outpost.colony import Colony
from companion.variants.recharged import plugs
from companion.words import nouns
from companion.words.language import t


def _deck(rules: Ruleset) -> Iterator[str]:
    terms, column = rules.figures.terms, rules.column
    if plan := terms.plan:
        yield t("Put these plants in the box: {plants}.", plants=nouns.cards(plan.removed[column]))
        yield t(
            "Stack the deck, from the top: plants up to {low} in rising order; those up to {high} shuffled with "
            "the Step 3 card; the rest shuffled.",
            low=plan.sorted_up_to,
            high=plan.with_step3_up_to,
        )
    elif terms.plugs_up_to:
        yield t(
            "Set one plug card aside. Put {plugs} plug and {sockets} socket cards in the box unseen. Shuffle the "
            "rest together, with that plug on top and the Step 3 card at the bottom.",
            plugs=terms.removed_plugs[column],
            sockets=terms.removed[column],
        )
    elif not terms.removed[column]:
        yield t(
            "Shuffle the other plants. Plant {top} goes on top of the deck, and the Step 3 card at the bottom.",
            top=terms.top_card,
        )
    else:
        yield t(
            "Set plant {top} aside, shuffle the rest, and put {count} in the box unseen. Plant {top} goes on top "
            "of the deck, and the Step 3 card at the bottom.",
            top=terms.top_card,
            count=terms.removed[column],
        )


def _fuel(position: Position) -> Iterator[str]:
    for market, stock in position.fuel.items():
        rows = (
            t("{count} {kind} from {price} up", count=n, kind=nouns.noun(fuel), price=prices(position, market, fuel)[0])
            for fuel, n in stock.named()
        )
        yield f"{nouns.noun(market)}: {nouns.listed(rows)}."


def checklist(position: Position, *, chosen: bool = True) -> Iterator[str]:
    """For the opening position. Unless they are `chosen`, its order, regions and market are only samples."""
    rules = position.rules
    yield t("Give each player {money} Elektro and their pieces.", money=rules.money)
    yield (
        t("Set the order: {order}", order=nouns.listed(position.order)) if chosen else t("Lots decide the first order.")
    )
    if isinstance(position, Colony):
        yield t(
            "Each takes a tableau. Two houses are markers; {houses} houses and {buildings} buildings of each kind remain.",
            houses=HOUSES,
            buildings=BUILDINGS,
        )
        yield t(
            "Lay a random cost tile on each link in play, and fill the labour market with {count} workers.",
            count=len(position.labour),
        )
        yield t("Shuffle the cards, with the Step 3 card at the bottom. The app will ask for the first eight.")
    else:
        regions = nouns.listed(map(nouns.noun, rules.setup.regions))
        sample = t("Regions in play: choose {count}", count=len(rules.setup.regions))
        yield t("Play in these regions only: {regions}.", regions=regions) if chosen else sample
        yield from _fuel(position)
        if chosen or not plugs(rules.figures):
            yield t("Lay out the plant market: {plants}.", plants=nouns.listed(position.market))
        else:
            yield t("Draw the plant market from the shuffled plug cards.")
        yield from _deck(rules)
    if position.trust:
        yield t("Give the Trust {count} houses of a spare colour.", count=rules.figures.terms.trust_houses)
    if rules.variant.has_steps:
        yield t("Step 2 at {step2} cities; the end at {end}.", step2=rules.step2_cities, end=rules.end_cities)
    else:
        yield t("The game ends at {end} cities.", end=rules.end_cities)
    if rules.setup.house_rules.chosen():
        yield t("House rules: {rules}", rules=nouns.house_rules(rules.setup.house_rules))
