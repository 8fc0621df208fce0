"""Draws, and the Steps that they and the networks bring on."""

from companion.engine.agenda import is_planned, named_task
from companion.engine.deck import STEP3, Deck
from companion.engine.deduction import may_come
from companion.engine.facts import Do, Refusal
from companion.engine.memo import COMING_STEP
from companion.engine.moves import Draw
from companion.engine.plant_market import (
    add,
    remove_lowest,
    replace_highest,
    replace_lowest,
    shuffle,
    take,
    tidy_market,
)
from companion.engine.position import Position
from companion.engine.rounds import begin_step
from companion.engine.rule import Rule
from companion.engine.table import Table, Task


def draw(table: Table, move: Draw) -> None:
    deck = table.now.deck
    if move.card not in (cards := deck.next_cards()):
        if move.card not in (unseen := may_come(table.now)):
            raise Refusal("deck.card", card=move.card, cards=cards)
        deck = Deck.uncounted(unseen)
    table.set(deck=deck.draw(move.card))
    receive(table, move.card)


def receive(table: Table, card: int) -> None:
    """Deals with a card that has been turned over: it usually joins the market."""
    table.then(tidy_market)
    for rule in table.rules.having[Rule.card_drawn]:
        if rule.card_drawn(table, card):
            return
    add(table, card)
    if card != STEP3:
        return
    shuffle(table)
    if table.now.phase == "auction":
        table.tell(Do.STEP3_JOINS)
        return
    if is_planned("step2-market-changed", table.agenda):
        table.tell(Do.STEP3_FOR_STEP2)
    table.then(retire_step3_card)


def step3_card_leaves(table: Table) -> None:
    if STEP3 in table.now.market:
        take(table, STEP3)
        COMING_STEP.set(table, 3)
        table.tell(Do.STEP3_LEAVES)
        remove_lowest(table)
        table.then(tidy_market)


def _change_for_step2(table: Table) -> None:
    tasks: tuple[Task, ...] = (replace_lowest,)
    for rule in table.rules.having[Rule.step2_change]:
        tasks = rule.step2_change(table.now, tasks)
    table.then(*tasks)


def _step2_comes_first(table: Table) -> None:
    table.tell(Do.STEP2_FIRST)
    table.tell(Do.STEP2_BEFORE_STEP3)
    _change_for_step2(table)


def retire_step3_card(table: Table) -> None:
    if STEP3 not in table.now.market:
        return
    tasks: tuple[Task, ...] = (step3_card_leaves,)
    if table.now.step == 1:
        tasks = (_step2_comes_first, *tasks)
    for rule in table.rules.having[Rule.step3_change]:
        tasks = rule.step3_change(table.now, tasks)
    table.then(*tasks)


def step2_due(position: Position) -> bool:
    terms = position.rules.terms
    if position.step != 1 or not terms.has_steps or COMING_STEP.of(position):
        return False
    due = terms.cities_start_step2 and position.most_cities >= terms.step2_cities
    for rule in position.rules.having[Rule.step2_due]:
        due = rule.step2_due(position, due)
    return due


def start_step2(table: Table) -> None:
    if step2_due(table.now):
        begin_step(table, 2)
        if table.rules.terms.tracks_pieces:
            table.then(_change_for_step2, _step2_market_changed)


@named_task("step2-market-changed")
def _step2_market_changed(table: Table) -> None:
    """Does nothing. While it is on the agenda, draws belong to the start of Step 2."""


def change_plants(table: Table) -> None:
    """Plans the market change at the round's end. There is none just after the change for a coming Step."""
    if COMING_STEP.of(table.now):
        return
    tasks: tuple[Task, ...] = (replace_lowest,) if table.now.step == 3 else (replace_highest,)
    for rule in table.rules.having[Rule.round_change]:
        tasks = rule.round_change(table.now, tasks)
    table.then(*tasks)
