"""`apply`: one move on one position."""

from companion.engine import auction, building, bureaucracy, fuel_market, moves, plant_market
from companion.engine.corrections import CORRECTIONS
from companion.engine.ending import end_game
from companion.engine.facts import Do, Refusal
from companion.engine.position import Position
from companion.engine.ruleset import Flow, Turn
from companion.engine.table import Outcome, Table

AUCTION_TURNS = {
    "choose": Turn(
        auction.ask_chooser,
        {moves.Offer: auction.offer, moves.Win: auction.win, moves.Pass: auction.pass_out},
    ),
    "bid": Turn(auction.ask_bidder, {moves.Bid: auction.bid, moves.Pass: auction.drop_out}),
    "draw": Turn(plant_market.ask_draw, {moves.Draw: plant_market.draw}),
}

POWER_GRID = Flow(
    phases={
        "auction": auction.open_auction,
        "fuel": fuel_market.open_fuel,
        "building": building.open_building,
        "bureaucracy": bureaucracy.open_bureaucracy,
    },
    turns={
        **AUCTION_TURNS,
        "scrap": Turn(auction.ask_scrap, {moves.Scrap: auction.scrap}),
        "buy": Turn(fuel_market.ask_buyer, {moves.Buy: fuel_market.buy}),
        "build": Turn(building.ask_builder, {moves.Build: building.build}),
        "run": Turn(bureaucracy.ask_runners, {moves.Run: bureaucracy.run}),
    },
    corrections=CORRECTIONS,
    end=end_game,
)


def apply(position: Position, move: moves.Move) -> Outcome:
    """The position after the move and all that follows by itself, with the chores. Raises `Refusal`."""
    table = Table(position)
    table.set(due=None)
    if isinstance(move, moves.Correction):
        _correct(table, position, move)
        return table.settle()
    due = position.due
    if due is None:
        raise Refusal("game.over")
    handler = position.rules.flow.turns[due.kind].answers.get(type(move))
    if handler is None:
        raise Refusal("turn.action", due=due)
    if isinstance(move, moves.Win):
        if move.player not in position.waiting:
            raise Refusal("turn.player", "out", player=move.player)
    elif isinstance(move, moves.PlayerMove) and move.player not in due.players:
        raise Refusal("turn.player", player=move.player, due=due)
    if isinstance(move, moves.Pass) and not due.may_pass:
        raise Refusal("auction.must-buy", player=move.player)
    handler(table, move)
    return table.settle()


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
    table.tell(Do.CORRECTED, move=move)
    flow.corrections[type(move)](table, move)
    if table.now.discount not in table.now.market:
        table.set(discount=None)
    if before.phase == table.now.phase == "over":
        flow.end(table)
