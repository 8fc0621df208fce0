"""A referee's question: may she do that, and what does it cost?"""

from itertools import islice, product

from msgspec import Struct
from msgspec.structs import replace

from companion.advice.fuel import best_run, buy_move, most_tokens
from companion.advice.remarks import Remark, let_stand, remarks
from companion.advice.routes import Plan, cheapest_order, next_houses
from companion.components.fuel import NO_FUEL
from companion.engine.building import Quote, builder, quotes
from companion.engine.facts import Chore, Refusal, allows
from companion.engine.moves import Bid, Build, Buy, Excusable, Move, Offer, Pass, Pay, PlayerMove, Scrap
from companion.engine.plant_market import minimum_bid
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.scrapping import forced_returns


class Verdict(Struct, frozen=True):
    """The ruling on a move. `quotes` prices houses that were refused only for the turn or the money.

    `cheaper` is a legal way to build those same houses for less.
    """

    position: Position
    move: Move
    refusal: Refusal | None = None
    chores: tuple[Chore, ...] = ()
    remarks: tuple[Remark, ...] = ()
    quotes: tuple[Quote, ...] = ()
    cheaper: Plan | None = None


def judge(position: Position, move: Move, *, advises: bool = False) -> Verdict:
    """Rules on the move. Only a verdict that `advises` looks for a cheaper building order."""
    try:
        chores = apply(position, move).chores
    except Refusal as refusal:
        priced = _priced(position, move)
        cheaper = _cheaper(position, move, Plan(priced).cost) if advises and priced else None
        return Verdict(position, move, refusal, quotes=priced, cheaper=cheaper)
    return Verdict(position, move, None, chores, tuple(remarks(position, move)))


def _priced(position: Position, move: Move) -> tuple[Quote, ...]:
    try:
        return quotes(position, move) if isinstance(move, Build) else ()
    except Refusal:
        return ()


def _cheaper(position: Position, move: Move, cost: int) -> Plan | None:
    """Gives the move's cities in their best order and by their best routes, if that costs less and is legal."""
    assert isinstance(move, Build)
    plan = cheapest_order(position, move.player, move.cities, move.anew)
    return plan if plan.cost < cost and allows(apply, position, plan.move(move.player)) else None


def let_stand_form(position: Position, move: Move) -> Move | None:
    """Returns the move as the table can let it stand, if it can."""
    if not isinstance(move, Excusable | Pay):
        return None
    excused = replace(move, anyway=True)
    return excused if allows(apply, position, excused) else None


def is_legal_apart_from_turn(position: Position, move: PlayerMove) -> bool:
    """Whether the move is legal, or would be but for the order, in a phase in which the table may change that."""
    try:
        apply(position, move)
    except Refusal as refusal:
        if refusal.rule != "turn.player" or not (excused := let_stand_form(position, move)):
            return False
        return all(broken.rule == "turn.player" for broken in let_stand(apply(position, excused).chores))
    return True


def legal_instead(position: Position) -> list[Move]:
    """Returns legal moves for whoever is due: each plant at its lowest bid, the most of each fuel, or one house."""
    due = position.due
    name = due.players[0] if due and due.players else ""
    moves: list[Move] = []
    if due and due.kind == "choose":
        moves = [*(Offer(name, plant, minimum_bid(position, plant)) for plant in due.options), Pass(name)]
    elif due and due.kind == "bid":
        moves = [Bid(name, due.low), Pass(name)]
    elif due and due.kind == "scrap":
        moves = [Scrap(name, plant, lost) for plant in due.options for lost in forced_returns(position, name, plant)]
    elif due and due.kind == "buy":
        for market, kind in product(position.fuel, position.rules.figures.fuels):
            most = position.rules.terms.tokens_a_turn or most_tokens(position, name, market, NO_FUEL, kind)
            counts = (buy_move(position, name, NO_FUEL.having(kind, count), market) for count in range(most, 0, -1))
            moves += islice((move for move in counts if allows(apply, position, move)), 1)
        moves.append(Buy(name))
    elif due and due.kind == "build":
        houses = sorted(
            next_houses(position, builder(position, name)).values(), key=lambda each: (each.cost, each.city)
        )
        moves = [*(Build(name, (each.city,)) for each in houses), Build(name)]
    elif due and due.kind == "run":
        moves = [best_run(position, each) for each in due.players]
    return [move for move in moves if allows(apply, position, move)]
