"""The end of an Outpost turn: arranging the tableau, hiring workers and filling shelters."""

from msgspec import Struct

from companion.engine.corrections import each_once
from companion.engine.facts import Refusal
from companion.engine.position import Due
from companion.engine.table import Table
from companion.outpost.chores import OutpostDo
from companion.outpost.colony import Colony, adjusted, colony, update_tableau
from companion.outpost.moves import Arrange


class Staffing(Struct, frozen=True):
    """`housed` workers sit in the shelters already; `wages` has the price of each one hired."""

    needed: int
    places: int
    housed: int
    wages: tuple[int, ...]


def ask_arrangement(table: Table) -> None:
    now = colony(table.now)
    if now.arranging in now.waiting:
        table.ask(Due(kind="arrange", players=(now.arranging,)))


def check_tableau(now: Colony, name: str, cards: tuple[int, ...]) -> None:
    each_once(cards)
    for card in cards:
        if card not in (owned := now.players[name].plants):
            raise Refusal("plants.not-owned", player=name, plant=card, plants=owned)
    if technologies := now.of_kind(cards, "technology"):
        raise Refusal("outpost.slots", "technology", card=technologies[0])
    for kind in ("plant", "shelter"):
        slots, count = now.tableaus[name].slots(kind), len(now.of_kind(cards, kind))
        if count > slots:
            raise Refusal("outpost.slots", player=name, kind=kind, slots=slots, count=count)


def staffing(now: Colony, name: str, cards: tuple[int, ...]) -> Staffing:
    """Returns the workers that these cards need, and the wages of those to be hired.

    Raises `Refusal` if the labour market has too few workers.
    """
    tableau = now.tableaus[name]
    needed = sum(now.described[card].workers for card in cards)
    places = sum(now.described[card].places for card in cards)
    housed = min(tableau.housed, places)
    hiring = max(0, needed - housed)
    if hiring > len(now.labour):
        raise Refusal("outpost.labour", player=name, count=hiring, left=len(now.labour))
    saving = sum(card.hiring for card in now.technologies(name))
    return Staffing(needed, places, housed, tuple(max(0, price - saving) for price in now.labour[:hiring]))


def arrange(table: Table, move: Arrange) -> None:
    now, name = colony(table.now), move.player
    check_tableau(now, name, move.cards)
    staff, before = staffing(now, name, move.cards), now.tableaus[name]
    cards = tuple(sorted(move.cards))
    if cards != before.cards:
        table.tell(OutpostDo.ARRANGE, player=name, cards=cards)
    amount = adjusted(now, name, sum(staff.wages), move.adjust)
    if staff.wages or amount:
        table.tell(OutpostDo.HIRE, player=name, count=len(staff.wages), amount=amount, wages=staff.wages)
    table.pay(name, amount)
    hired = before.hired + before.housed - staff.housed + len(staff.wages)
    update_tableau(table, name, cards=cards, housed=staff.housed, hired=hired, powered=None)
    _fill_shelters(table, name, staff)
    table.done(name)
    table.set(arranging="")


def _fill_shelters(table: Table, name: str, staff: Staffing) -> None:
    now = colony(table.now)
    count, price = min(staff.places - staff.housed, len(now.labour)), now.box.shelter_price
    if price:
        count = min(count, now.players[name].spendable // price)
    if count:
        table.pay(name, count * price)
        update_tableau(table, name, housed=staff.housed + count)
        table.tell(OutpostDo.SHELTER, player=name, count=count, amount=count * price)
