"""Phase 3: fuel prices and purchases, and the refill that phase 5 calls for."""

from collections import Counter

from companion.components.fuel import NO_FUEL, Fuels
from companion.engine.facts import Do, Refusal
from companion.engine.moves import Buy
from companion.engine.position import Due, Position
from companion.engine.rule import Rule
from companion.engine.ruleset import FuelStore
from companion.engine.storage import storage
from companion.engine.table import Table


def ask_buyer(table: Table) -> None:
    if waiting := table.now.waiting:
        table.ask(Due(kind="buy", players=waiting[:1]))


def slot_prices(position: Position, market: str, fuel: str) -> tuple[int, ...]:
    """Returns the price of every slot on the track, full or not, cheapest first."""
    track = position.rules.figures.board.fuel[market].get(fuel)
    if track is None:
        return ()
    slots = track.prices
    for rule in position.rules.having[Rule.slot_prices]:
        slots = rule.slot_prices(position, fuel, slots)
    return slots


def store(position: Position, fuel: str) -> FuelStore | None:
    found = position.rules.terms.store
    return found if found and found.fuel == fuel else None


def from_store(position: Position, move: Buy) -> Fuels:
    """Returns the part of a purchase that the player has chosen to take from the store."""
    found = position.rules.terms.store
    return NO_FUEL.having(found.fuel, move.stored) if found and move.stored else NO_FUEL


def prices(position: Position, market: str, fuel: str, buyer: str = "") -> tuple[int, ...]:
    """Returns the price of each token that can be bought, cheapest first, as it is for any `buyer` named."""
    if not (slots := slot_prices(position, market, fuel)) or not position.knows_track(market, fuel):
        return ()
    listed = slots[len(slots) - position.fuel[market].of(fuel) :]
    if selling := store(position, fuel):
        listed += (selling.price,) * position.supply().of(fuel)
    for rule in position.rules.having[Rule.token_prices] if buyer else ():
        listed = rule.token_prices(position, buyer, fuel, listed)
    return listed


def basket_price(position: Position, market: str, basket: Fuels, buyer: str = "") -> int | None:
    """Returns what the basket costs, or None if the market cannot fill it."""
    total = 0
    for fuel, count in basket.named():
        listed = prices(position, market, fuel, buyer)
        if count > len(listed):
            return None
        total += sum(listed[:count])
    return total


def choose_market(position: Position, market: str | None) -> str:
    markets = tuple(position.fuel)
    if market is None and len(markets) == 1:
        return markets[0]
    if market is None or market not in markets:
        raise Refusal("fuel.market", "" if len(markets) > 1 else "one", markets=markets)
    return market


def _check_storage(position: Position, name: str, basket: Fuels) -> None:
    player, cards = position.players[name], position.cards
    total = player.fuel.plus(basket)
    if storage(cards, player.plants).takes(player.fuel, basket):
        return
    for fuel, asked in basket.named():
        plants = tuple(plant for plant in player.plants if fuel in cards[plant].fuels)
        if not plants:
            raise Refusal("fuel.storage", "none", player=name, kind=fuel)
        limit = sum(cards[plant].room for plant in plants)
        if total.of(fuel) > limit:
            case, has = "one" if len(plants) == 1 else "", player.fuel.of(fuel)
            raise Refusal(
                "fuel.storage", case, player=name, plants=plants, limit=limit, kind=fuel, has=has, asked=asked
            )
    raise Refusal("fuel.storage", "mix", player=name, plants=player.plants, stock=player.fuel, fuel=basket)


def _check_store(position: Position, move: Buy) -> None:
    found = position.rules.terms.store
    left = position.supply().of(found.fuel) if found and found.always else 0
    if not found or move.stored > min(left, move.fuel.of(found.fuel)):
        raise Refusal("fuel.sold-out", "store", left=left, asked=move.stored)


def purchase_prices(position: Position, move: Buy) -> dict[str, tuple[int, ...]]:
    """Returns each token's price, by fuel. Raises `Refusal`, though not for the turn or the money."""
    if not any(move.fuel):
        return {}
    market = choose_market(position, move.market)
    if not all(position.knows_track(market, fuel) for fuel, _ in move.fuel.named()):
        raise Refusal("table.unknown", "fuel-market")
    if position.players[move.player].unknown - {"money"}:
        raise Refusal("table.unknown", "holdings", player=move.player)
    for rule in position.rules.having[Rule.check_purchase]:
        rule.check_purchase(position, move)
    if move.stored:
        _check_store(position, move)
    paid, stored = {}, from_store(position, move)
    for fuel, count in move.fuel.named():
        listed = prices(position, market, fuel, move.player)
        if not 0 < count <= len(listed):
            raise Refusal("fuel.sold-out", kind=fuel, left=len(listed), asked=count)
        # The store's tokens are last in the list.
        paid[fuel] = listed[: count - stored.of(fuel)] + listed[len(listed) - stored.of(fuel) :]
    _check_storage(position, move.player, move.fuel)
    return paid


def remove_tokens(table: Table, market: str, basket: Fuels) -> None:
    """Takes the basket's tokens off the market. What the market lacks has come from the supply."""
    left = Fuels(*[max(0, count) for count in table.now.fuel[market].minus(basket)])
    table.set(fuel={**table.now.fuel, market: left})


def buy(table: Table, move: Buy) -> None:
    now, name = table.now, move.player
    paid = purchase_prices(now, move)
    amount = table.agreed_price(sum(map(sum, paid.values())), move.paid)
    if paid:
        market = choose_market(now, move.market)
        table.tell(Do.BUY_FUEL, player=name, fuel=move.fuel, amount=amount, tokens=paid, **_at(now, market))
        table.update(name, fuel=now.players[name].fuel.plus(move.fuel))
        remove_tokens(table, market, move.fuel.minus(from_store(now, move)))
    elif amount:
        table.tell(Do.PAY, player=name, amount=amount)
    table.pay(name, amount)
    table.done(name)
    table.then(ask_buyer)
    for rule in table.rules.having[Rule.fuel_bought]:
        rule.fuel_bought(table, move)


def _at(position: Position, market: str) -> dict[str, str]:
    return {"market": market} if len(position.fuel) > 1 else {}


def tokens_due(table: Table, market: str, fuel: str) -> int:
    """Returns the refill of one track, before the supply and the slots have limited it."""
    count = table.rules.figures.board.fuel[market][fuel].refill[len(table.rules.setup.players)][table.now.step - 1]
    for rule in table.rules.having[Rule.refill]:
        count = rule.refill(table, fuel, count)
    return count


def refill(table: Table) -> None:
    """Refills the fuel markets, in the order of the board's file."""
    for market, tracks in table.rules.figures.board.fuel.items():
        stock, supply, at, added = table.now.fuel[market], table.now.supply(), _at(table.now, market), NO_FUEL
        for fuel in (
            fuel for fuel in table.rules.figures.fuels if fuel in tracks and table.now.knows_track(market, fuel)
        ):
            due = tokens_due(table, market, fuel)
            slots = slot_prices(table.now, market, fuel)
            empty = len(slots) - stock.of(fuel)
            wanted = min(due, empty)
            if count := min(wanted, supply.of(fuel)):
                added = added.having(fuel, count)
                filled = tuple(Counter(reversed(slots[empty - count : empty])).items())
                table.tell(Do.REFILL, kind=fuel, count=count, slots=filled, **at)
            if count < wanted:
                table.tell(Do.REFILL_SHORT, kind=fuel, count=count, wanted=wanted, **at)
        table.set(fuel={**table.now.fuel, market: stock.plus(added)})
