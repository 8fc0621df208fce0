"""`apply`: one move on one position."""

from contextlib import suppress

from companion.engine import auction, building, bureaucracy, fuel_market, moves, plant_market, scrapping, steps
from companion.engine.catching_up import catch_up
from companion.engine.corrections import CORRECTIONS
from companion.engine.deck import Deck
from companion.engine.deduction import may_be_empty
from companion.engine.ending import end_game
from companion.engine.facts import Do, Refusal
from companion.engine.giving_way import as_question, other_guesses
from companion.engine.guesses import DECK, mark
from companion.engine.outcome import Outcome
from companion.engine.position import Due, Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Flow, PhasePlan, Turn
from companion.engine.spreading import spread
from companion.engine.supposing import SUPPOSITIONS
from companion.engine.table import Table

AUCTION = PhasePlan((auction.ask_chooser, auction.close_auction), opens=auction.open_auction)
AUCTION_TURNS = {
    "choose": Turn(
        auction.ask_chooser,
        {moves.Offer: auction.offer, moves.Win: auction.win, moves.Pass: auction.pass_out},
    ),
    "bid": Turn(auction.ask_bidder, {moves.Bid: auction.bid, moves.Pass: auction.drop_out}),
    "draw": Turn(plant_market.ask_draw, {moves.Draw: steps.draw}),
}

POWER_GRID = Flow(
    phases={
        "auction": AUCTION,
        "fuel": PhasePlan((fuel_market.ask_buyer,), backwards=True),
        "building": PhasePlan((building.ask_builder, building.close_building), backwards=True),
        "bureaucracy": PhasePlan(
            (bureaucracy.ask_runners, bureaucracy.close_running, fuel_market.refill, steps.change_plants),
            opens=bureaucracy.open_bureaucracy,
        ),
    },
    turns={
        **AUCTION_TURNS,
        "scrap": Turn(scrapping.ask_scrap, {moves.Scrap: scrapping.scrap}),
        "buy": Turn(fuel_market.ask_buyer, {moves.Buy: fuel_market.buy}, any_order=True),
        "build": Turn(building.ask_builder, {moves.Build: building.build}, any_order=True),
        "run": Turn(bureaucracy.ask_runners, {moves.Run: bureaucracy.run}),
    },
    corrections={**CORRECTIONS, moves.CatchUp: catch_up},
    end=end_game,
)


def apply(position: Position, move: moves.Move) -> Outcome:
    """Returns the position after the move and all that follows by itself, with the chores. Raises `Refusal`."""
    try:
        return _apply(position, move)
    except Refusal as refusal:
        refusal.text = refusal.text or position.rules.wording.get(refusal.key, "")
        if isinstance(move, moves.Correction | moves.Supposition):
            raise
        if refusal.rule in ("turn.action", "deck.card") and (emptied := _without_deck(position)):
            with suppress(Refusal):
                outcome = apply(emptied.position, move)
                return Outcome(outcome.position, emptied.chores + outcome.chores)
        if not position.guessed:
            raise
        for other in other_guesses(position, move):
            with suppress(Refusal):
                return _apply(other, move)
        raise as_question(position, move, refusal) from None


def _apply(position: Position, move: moves.Move) -> Outcome:
    table = Table(position, lenient=getattr(move, "anyway", False))
    if isinstance(move, moves.Supposition):
        SUPPOSITIONS[type(move)](table, move)
        return table.outcome()
    table.set(due=None)
    if isinstance(move, moves.Correction):
        _correct(table, position, move)
        position = table.now
    else:
        _answer(table, position.due, move)
    outcome = table.settle()
    return spread(position, move, outcome) if outcome.position.guessed - {DECK} else outcome


def _without_deck(position: Position) -> Outcome | None:
    """Returns what follows if the deck is empty, where a draw is due from one that may be."""
    if not (position.due and position.due.kind == "draw" and may_be_empty(position)):
        return None
    table = Table(position)
    table.set(due=None, deck=Deck(), guessed=position.guessed - {DECK})
    table.then(plant_market.ask_draw)
    outcome = table.settle()
    return spread(position, moves.Move(), outcome) if position.guessed - {DECK} else outcome


def _answer(table: Table, due: Due | None, move: moves.Move) -> None:
    if due is None:
        raise Refusal("game.over")
    turn = table.rules.flow.turns[due.kind]
    handler = turn.answers.get(type(move))
    if handler is None:
        raise Refusal("turn.action", due=due, rules=table.rules)
    if isinstance(move, moves.PlayerMove) and move.player not in due.players:
        _check_other_player(table, due, turn, move)
    if not due.may_pass and isinstance(move, moves.Pass):
        raise Refusal("auction.must-buy", player=move.player)
    handler(table, move)


def _check_other_player(table: Table, due: Due, turn: Turn, move: moves.PlayerMove) -> None:
    waiting = move.player in table.now.waiting
    if isinstance(move, moves.Win):
        if not waiting:
            raise Refusal("turn.player", "out", player=move.player)
    elif turn.any_order and waiting:
        table.refuse_or_note(Refusal("turn.player", player=move.player, due=due, rules=table.rules))
    else:
        raise Refusal("turn.player", player=move.player, due=due, rules=table.rules)


def _correct(table: Table, before: Position, move: moves.Correction) -> None:
    flow = table.rules.flow
    if isinstance(move, moves.PlayerCorrection) and move.player not in before.order:
        raise Refusal("turn.player", "gone", player=move.player)
    if type(move) not in flow.corrections:
        raise Refusal("table.impossible", "game")
    if before.due:
        # Whatever was due is worked out afresh from the corrected table.
        table.then(flow.turns[before.due.kind].ask)
    elif isinstance(move, moves.ForceDraw):
        raise Refusal("game.over")
    if not move.is_routine:
        table.tell(Do.CORRECTED, move=move)
    mark(table, move)
    flow.corrections[type(move)](table, move)
    # A catch-up tells the rules itself, before it sets the memos that it names.
    if not isinstance(move, moves.CatchUp):
        for rule in table.rules.having[Rule.corrected]:
            rule.corrected(table, before, move)
    if before.phase == table.now.phase == "over" and not isinstance(move, moves.SetResult):
        flow.end(table)
