"""The plant market and its draws, as the classic game has them. Boards and editions override parts."""

from companion.engine.deck import STEP3, Deck, pile
from companion.engine.facts import Do, Refusal
from companion.engine.moves import Draw
from companion.engine.position import Due, Position
from companion.engine.rounds import begin_step3
from companion.engine.setup import Setup
from companion.engine.table import Table

MARKET_SIZE = 8
ON_OFFER = 4


def ask_draw(table: Table) -> None:
    if cards := table.now.deck.next_cards():
        table.ask(Due("draw", options=cards))
    else:
        table.tell(Do.DECK_EMPTY)


def draw(table: Table, move: Draw) -> None:
    deck = table.now.deck
    if move.card not in (cards := deck.next_cards()):
        raise Refusal("deck.card", card=move.card, cards=cards)
    table.set(deck=deck.draw(move.card))
    table.rules.market.receive(table, move.card)


def take(table: Table, plant: int) -> None:
    table.set(market=tuple(other for other in table.now.market if other != plant))


def add(table: Table, card: int) -> None:
    table.set(market=tuple(sorted((*table.now.market, card))))


def remove_lowest(table: Table, why: Do = Do.LOWEST_LEAVES) -> bool:
    """False if there was no plant to remove."""
    plants = table.now.plants_in_market
    if plants:
        take(table, plants[0])
        table.tell(why, plant=plants[0])
    return bool(plants)


def replace_lowest(table: Table) -> None:
    if remove_lowest(table):
        table.then(ask_draw)


def clear_outgrown(table: Table) -> None:
    now = table.now
    if table.rules.figures.terms.outgrown and now.market and now.market[0] <= now.most_cities:
        table.tell(Do.OUTGROWN, plant=now.market[0], cities=now.most_cities)
        take(table, now.market[0])
        table.then(ask_draw, clear_outgrown)


def _step3_card_leaves(table: Table) -> None:
    if STEP3 in table.now.market:
        take(table, STEP3)
        table.set(step3_coming=True)
        table.tell(Do.STEP3_LEAVES)
        remove_lowest(table)
        table.then(clear_outgrown)


def retire_step3_card(table: Table) -> None:
    if STEP3 not in table.now.market:
        return
    table.then(_step3_card_leaves)
    if table.now.step == 1:
        table.tell(Do.STEP2_FIRST)
        table.tell(Do.RULING, ruling="step2-first")
        table.then(replace_lowest)


def start_step2(table: Table) -> None:
    now, rules = table.now, table.rules
    reached = now.most_cities >= rules.step2_cities
    if reached and now.step == 1 and rules.variant.has_steps and not now.step3_coming:
        table.set(step=2)
        table.tell(Do.STEP2, cities=rules.step2_cities)
        replace_lowest(table)


class PlantMarket:
    announces_draws = False
    """Whether a card that is certain is told to the table, not asked of it."""

    def opening(self, setup: Setup) -> tuple[tuple[int, ...], Deck]:
        terms, plants = setup.figures.terms, sorted(setup.figures.plants)
        market = tuple(plants[:MARKET_SIZE])
        if setup.market and tuple(sorted(setup.market)) != market:
            raise Refusal("setup.market", "fixed")
        top = {terms.top_card} & set(plants[MARKET_SIZE:])
        rest = set(plants[MARKET_SIZE:]) - top
        hidden = terms.removed[len(setup.players) - 2]
        return market, Deck.of(pile(top), pile(rest, len(rest) - hidden), pile([STEP3]))

    def cards(self, position: Position) -> set[int]:
        """Every numbered card that the box may hold."""
        return set(position.rules.figures.plants)

    def is_card(self, position: Position, card: int) -> bool:
        return card == STEP3 or card in self.cards(position)

    def on_offer(self, position: Position) -> tuple[int, ...]:
        plants = position.plants_in_market
        return plants if position.step == 3 else plants[:ON_OFFER]

    def minimum_bid(self, position: Position, plant: int) -> int:
        return plant

    def auction_opens(self, table: Table) -> None:
        pass

    def plant_taken(self, table: Table, plant: int) -> None:
        take(table, plant)
        table.then(ask_draw)

    def auction_closes(self, table: Table) -> None:
        table.then(retire_step3_card, begin_step3)
        if table.now.bought is None:
            for _ in range(table.rules.figures.terms.unsold_leave):
                if remove_lowest(table, Do.UNSOLD):
                    table.then(ask_draw)

    def receive(self, table: Table, card: int) -> None:
        """A card has been turned over."""
        if card != STEP3:
            add(table, card)
            table.tell(Do.ADD_PLANT, plant=card, on_offer=card in self.on_offer(table.now))
            table.then(clear_outgrown)
            return
        self.shuffle(table)
        if table.rules.variant.has_steps:
            self.step3_drawn(table)
        else:
            table.tell(Do.STEP3_ASIDE)
            table.tell(Do.RULING, ruling="first-game")
            table.then(ask_draw)

    def shuffle(self, table: Table) -> None:
        table.set(deck=table.now.deck.shuffled())
        table.tell(Do.SHUFFLE)

    def step3_drawn(self, table: Table) -> None:
        add(table, STEP3)
        if table.now.phase == "auction":
            table.tell(Do.STEP3_JOINS)
            return
        if any(task is step2_card_drawn for task in table.now.agenda):
            table.tell(Do.RULING, ruling="step3-for-step2")
        table.then(retire_step3_card)

    def building_closes(self, table: Table) -> None:
        if not table.rules.figures.terms.step2_in_bureaucracy:
            table.then(start_step2, step2_card_drawn)

    def bureaucracy_opens(self, table: Table) -> None:
        if table.rules.figures.terms.step2_in_bureaucracy:
            table.then(start_step2, step2_card_drawn)

    def bureaucracy_closes(self, table: Table) -> None:
        now = table.now
        if now.step3_coming:
            return
        if now.step == 3:
            replace_lowest(table)
        elif plants := now.plants_in_market:
            take(table, plants[-1])
            table.set(deck=now.deck.put_under(plants[-1]))
            table.tell(Do.UNDER_DECK, plant=plants[-1])
            table.then(ask_draw)


def step2_card_drawn(table: Table) -> None:
    """Does nothing. While it is on the agenda, draws belong to the start of Step 2."""
