"""The plant market: what is on offer, and plants coming and going."""

from companion.engine.agenda import named_task
from companion.engine.deck import STEP3
from companion.engine.facts import Chore, ChoreKind, Do
from companion.engine.position import Due, Position
from companion.engine.rule import Rule
from companion.engine.table import Table


def box_cards(position: Position) -> set[int]:
    """Returns every numbered card that the box may hold."""
    cards = set(position.cards)
    for rule in position.rules.having[Rule.cards]:
        cards = rule.cards(position, cards)
    return cards


def cards_in_game(position: Position) -> set[int]:
    """Returns the cards of the box, less those that the setup takes out."""
    return box_cards(position) - position.rules.terms.plants_out


def on_offer(position: Position) -> tuple[int, ...]:
    offer = position.plants_in_market
    if position.step < 3:
        offer = offer[: position.rules.figures.terms.on_offer]
    for rule in position.rules.having[Rule.on_offer]:
        offer = rule.on_offer(position, offer)
    return offer


def minimum_bid(position: Position, plant: int) -> int:
    minimum = int(plant)
    for rule in position.rules.having[Rule.minimum_bid]:
        minimum = rule.minimum_bid(position, plant, minimum)
    return minimum


def market_size(position: Position) -> int | None:
    """Returns the cards in a full market, or None while gaps are not filled."""
    size: int | None = position.rules.figures.terms.market_sizes[position.step - 1]
    for rule in position.rules.having[Rule.market_size]:
        size = rule.market_size(position, size)
    return size


@named_task("draw")
def ask_draw(table: Table) -> None:
    if not table.now.deck.piles:
        for rule in table.rules.having[Rule.deck_runs_out]:
            rule.deck_runs_out(table)
    # An incomplete deck may hold plants that nobody has described yet.
    open_ended = not table.now.deck.counted and table.rules.terms.lacks_plants
    if (cards := table.now.deck.next_cards()) or open_ended:
        table.ask(Due(kind="draw", options=cards))
    else:
        table.tell(Do.DECK_EMPTY)


def take(table: Table, plant: int) -> None:
    table.set(market=tuple([other for other in table.now.market if other != plant]))


def add(table: Table, card: int) -> None:
    table.set(market=tuple(sorted((*table.now.market, card))))
    if card != STEP3:
        table.tell(Do.OFFER_PLANT if card in on_offer(table.now) else Do.ADD_PLANT, plant=card)


def take_for_owner(table: Table, plant: int, buyer: str | None = None) -> None:
    take(table, plant)
    for rule in table.rules.having[Rule.plant_taken]:
        rule.plant_taken(table, plant, buyer)
    if market_size(table.now) is not None:
        table.then(ask_draw)


def remove_lowest(table: Table, why: ChoreKind = Do.LOWEST_LEAVES) -> None:
    if plants := table.now.plants_in_market:
        take(table, plants[0])
        table.tell(why, plant=plants[0])


def replace_lowest(table: Table, why: ChoreKind = Do.LOWEST_LEAVES) -> None:
    if table.now.plants_in_market:
        remove_lowest(table, why)
        table.then(ask_draw)


def put_under_deck(table: Table, plant: int, why: ChoreKind = Do.UNDER_DECK) -> None:
    take(table, plant)
    table.set(deck=table.now.deck.put_under(plant))
    table.tell(why, plant=plant)


def replace_highest(table: Table) -> None:
    if plants := table.now.plants_in_market:
        put_under_deck(table, plants[-1])
        table.then(ask_draw)


def shuffle(table: Table) -> None:
    table.set(deck=table.now.deck.shuffled())
    table.tell(Do.SHUFFLE)


def tidy_market(table: Table) -> None:
    """Replaces, one at a time, the plants that a rule does not let stay."""
    for rule in table.rules.having[Rule.plant_must_leave]:
        if rule.plant_must_leave(table):
            table.then(ask_draw, tidy_market)
            return


def plant_due_to_leave(position: Position) -> Chore | None:
    """Returns the chore for the first plant that a rule would take out of the market at once."""
    table = Table(position)
    tidy_market(table)
    return next(iter(table.chores), None)
