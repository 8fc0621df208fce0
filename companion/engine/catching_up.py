"""Taking the table as it lies now: many corrections at once, checked together."""

from collections.abc import Iterable
from typing import TypeVar

from companion.components.fuel import NO_FUEL, Fuels
from companion.engine import moves
from companion.engine.agenda import is_planned, name_of
from companion.engine.corrections import check_phase, each_once, within
from companion.engine.deduction import deduce_deck, unseen_deck
from companion.engine.facts import Refusal
from companion.engine.fuel_market import choose_market
from companion.engine.guesses import DECK
from companion.engine.memo import COMING_STEP, SALE
from companion.engine.plant_market import ask_draw, box_cards, market_size, tidy_market
from companion.engine.position import UNCOUNTED, Position
from companion.engine.rounds import join_phase, open_phase
from companion.engine.rule import Rule
from companion.engine.table import Table, Task

C = TypeVar("C", bound=moves.Correction)

_OWN_PARTS = (moves.SetTurn, moves.SetMemo, moves.SetDeckSize, moves.AddMoney, moves.Guessed)
_NO_PARTS = (
    moves.CatchUp,
    moves.SetPhase,
    moves.ForceDraw,
    moves.Leave,
    moves.SetResult,
    moves.Pay,
    moves.Get,
    moves.Owe,
    moves.Settle,
    moves.Confirm,
)


PLAY_ON = moves.CatchUp((moves.SetTurn("building", ()),))
"""Takes up a game that has ended by mistake, from the end of its building phase."""


def part(move: moves.Correction, kind: type[C]) -> C | None:
    """Returns the last change of this kind, if the move is a catch-up."""
    changes = move.changes if isinstance(move, moves.CatchUp) else ()
    return next((change for change in reversed(changes) if isinstance(change, kind)), None)


def _check_parts(table: Table, changes: Iterable[moves.Correction]) -> None:
    placed: list[int] = []
    for change in changes:
        known = isinstance(change, _OWN_PARTS) or type(change) in table.rules.flow.corrections
        if not known or isinstance(change, _NO_PARTS):
            raise Refusal("table.impossible", "game")
        if isinstance(change, moves.PlayerCorrection) and change.player not in table.now.order:
            raise Refusal("turn.player", "gone", player=change.player)
        if isinstance(change, moves.SetPlants | moves.SetNeutralPlants | moves.SetPlantMarket):
            placed += change.plants
    each_once(placed)


def _clear(table: Table, change: moves.Correction) -> None:
    """Lifts the tokens and houses that a change replaces, so that none is counted twice on the way."""
    match change:
        case moves.SetFuel():
            table.update(change.player, fuel=NO_FUEL)
        case moves.SetFuelMarket():
            table.set(fuel={**table.now.fuel, choose_market(table.now, change.market): NO_FUEL})
        case moves.SetTrack():
            market = choose_market(table.now, change.market)
            table.set(fuel={**table.now.fuel, market: table.now.fuel[market].having(change.fuel, 0)})
        case moves.SetCities():
            table.update(change.player, cities=())


def _set_pieces(table: Table, changes: tuple[moves.Correction, ...]) -> None:
    pieces = [change for change in changes if not isinstance(change, _OWN_PARTS)]
    # Unless the Trust's fuel is named, it keeps what is left for it, which is back in the supply before the refill.
    if neutral := table.now.neutral:
        table.update_neutral(fuel=NO_FUEL)
    for change in pieces:
        _clear(table, change)
    for change in sorted(pieces, key=lambda change: not isinstance(change, moves.DescribePlant)):
        table.rules.flow.corrections[type(change)](table, change)
    if neutral and not any(isinstance(change, moves.SetNeutralFuel) for change in pieces):
        table.update_neutral(fuel=Fuels(*map(min, neutral.fuel, table.now.supply())))


def set_memo(table: Table, change: moves.SetMemo) -> None:
    memo, value = table.rules.memos.get(change.key), change.value
    if memo is None:
        raise Refusal("table.impossible", "game")
    if memo.kind == "number" and isinstance(value, int):
        within(value, 0, memo.most)
    if memo.kind == "plant" and value is not None and value not in table.now.plants_in_market:
        raise Refusal("table.impossible", "card", card=value)
    if memo.kind == "plants" and isinstance(value, tuple) and (strange := set(value) - box_cards(table.now)):
        raise Refusal("table.impossible", "card", card=min(strange))
    memo.set(table, value)


def _add_money(table: Table, change: moves.AddMoney) -> None:
    within(change.amount, -UNCOUNTED, UNCOUNTED)
    table.pay(change.player, -change.amount)


def _set_deck(table: Table, before: Position, size: moves.SetDeckSize | None) -> None:
    if size is None:
        deck = deduce_deck(before, table.now, None)
        if deck.counted and deck != before.deck:
            table.set(guessed=table.now.guessed | {DECK})
    elif size.size is None:
        deck = unseen_deck(before, table.now)
    else:
        within(size.size, 0, len(box_cards(table.now)) + 1)
        deck = deduce_deck(before, table.now, size.size)
    table.set(deck=deck)


def _set_turn(table: Table, before: Position, turn: moves.SetTurn) -> None:
    each_once(turn.waiting or ())
    table.agenda = ()
    table.set(phase=turn.phase, bidding=None, standings=(), bought=None)
    if turn.waiting is None:
        open_phase(table)
        return
    join_phase(table, turn.waiting)
    if (before.round, before.phase) != (table.now.round, turn.phase) or "round" in before.unknown:
        # Those who are out of the auction may all have passed, so a sale counts only where one shows.
        gained = (set(table.now.players[name].plants) - set(before.players[name].plants) for name in before.order)
        SALE.set(table, any(gained) and len(turn.waiting) < len(table.now.order))


def _fill_gap(table: Table) -> None:
    now = table.now
    if len(now.market) < (market_size(now) or 0) and now.deck.piles and not COMING_STEP.of(now):
        table.then(ask_draw, _fill_gap)


def _drop_draws(table: Table, arrived: int) -> None:
    """Drops a planned draw for each card that has `arrived` as part of the market that was entered."""
    kept: list[Task] = []
    for task in table.agenda:
        if name_of(task) == "draw" and arrived > 0:
            arrived -= 1
            kept.append(tidy_market)
        else:
            kept.append(task)
    table.agenda = tuple(kept)


def catch_up(table: Table, move: moves.CatchUp) -> None:
    before, turn, size = table.now, part(move, moves.SetTurn), part(move, moves.SetDeckSize)
    _check_parts(table, move.changes)
    _set_pieces(table, move.changes)
    if before.known_round is None and all(isinstance(each, moves.SetRound | moves.Guessed) for each in move.changes):
        # A first number only names the round, so no time has passed.
        before = table.now
    if turn:
        check_phase(table, turn.phase, turn.waiting or ())
        table.set(phase=turn.phase)
        if table.now.round != before.round:
            COMING_STEP.set(table, 0)
    for change in move.changes:
        # It says whether the Step 3 card has left the deck.
        if isinstance(change, moves.SetMemo) and change.key == COMING_STEP.key:
            set_memo(table, change)
        elif isinstance(change, moves.AddMoney):
            _add_money(table, change)
    _set_deck(table, before, size)
    if turn:
        draw_was_due = is_planned("draw", table.agenda) and table.now.round == before.round
        _set_turn(table, before, turn)
        if draw_was_due and "market" not in table.now.unknown:
            table.then(_fill_gap)
    else:
        _drop_draws(table, len(table.now.market) - len(before.market))
    for rule in table.rules.having[Rule.corrected]:
        rule.corrected(table, before, move)
    for change in move.changes:
        if isinstance(change, moves.SetMemo):
            set_memo(table, change)
