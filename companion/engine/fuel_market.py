"""Phase 3: fuel prices and purchases, and the refill that phase 5 calls for."""

from collections import Counter

from companion.components.fuel import FUELS, Fuels
from companion.engine.facts import Do, Refusal
from companion.engine.moves import Buy
from companion.engine.position import Due, Position
from companion.engine.storage import storage
from companion.engine.table import Table


def open_fuel(table: Table) -> None:
    table.set(waiting=table.now.order[::-1])
    table.then(ask_buyer)


def ask_buyer(table: Table) -> None:
    if waiting := table.now.waiting:
        table.ask(Due("buy", waiting[:1], high=table.now.players[waiting[0]].means))


def prices(position: Position, market: str, fuel: str) -> tuple[int, ...]:
    """The price of each token that can be bought, cheapest first."""
    figures = position.rules.figures
    track = figures.board.fuel[market].get(fuel)
    if track is None:
        return ()
    listed = track.prices[len(track.prices) - position.fuel[market].of(fuel) :]
    if fuel == "coal" and figures.terms.supply_coal_price:
        listed += (figures.terms.supply_coal_price,) * position.supply().coal
    return listed


def basket_price(position: Position, market: str, basket: Fuels) -> int | None:
    """None if the market cannot fill the basket."""
    total = 0
    for fuel, count in basket.named():
        listed = prices(position, market, fuel)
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
    player, cards = position.players[name], position.rules.figures.plants
    room, total = storage(cards, player.plants), player.fuel.plus(basket)
    if room.holds(total):
        return
    for fuel, asked in basket.named():
        kinds = (fuel, "hybrid") if fuel in ("coal", "oil") else (fuel,)
        plants = tuple(plant for plant in player.plants if cards[plant].fuel in kinds)
        if not plants:
            raise Refusal("fuel.storage", "none", player=name, kind=fuel)
        limit = sum(2 * cards[plant].burns for plant in plants)
        if total.of(fuel) > limit:
            facts = {"player": name, "plants": plants, "limit": limit, "kind": fuel}
            raise Refusal(
                "fuel.storage",
                "one" if len(plants) == 1 else "",
                **facts,
                has=player.fuel.of(fuel),
                asked=asked,
            )
    raise Refusal("fuel.storage", "mix", player=name, plants=player.plants, stock=player.fuel, fuel=basket)


def remove_tokens(table: Table, market: str, basket: Fuels) -> None:
    """What the market lacks has come from the supply."""
    left = Fuels(*(max(0, count) for count in table.now.fuel[market].minus(basket)))
    table.set(fuel={**table.now.fuel, market: left})


def buy(table: Table, move: Buy) -> None:
    now, name = table.now, move.player
    if any(move.fuel):
        market = choose_market(now, move.market)
        if market in now.unknown:
            raise Refusal("table.unknown", "fuel-market")
        if now.players[name].unknown - {"money"}:
            raise Refusal("table.unknown", "holdings", player=name)
        slots = {}
        for fuel, count in move.fuel.named():
            listed = prices(now, market, fuel)
            if not 0 < count <= len(listed):
                raise Refusal("fuel.sold-out", kind=fuel, left=len(listed), asked=count)
            slots[fuel] = listed[:count]
        _check_storage(now, name, move.fuel)
        amount = sum(map(sum, slots.values()))
        table.pay(name, amount)
        table.update(name, fuel=now.players[name].fuel.plus(move.fuel))
        remove_tokens(table, market, move.fuel)
        table.tell(Do.BUY_FUEL, player=name, fuel=move.fuel, amount=amount, slots=slots, **_at(now, market))
    table.done(name)
    table.then(ask_buyer)
    table.rules.variant.fuel_bought(table)


def _at(position: Position, market: str) -> dict[str, str]:
    return {"market": market} if len(position.fuel) > 1 else {}


def refill(table: Table) -> None:
    """Markets are refilled in the order of the board's file."""
    count = len(table.rules.setup.players)
    supply = table.now.supply()
    for market, tracks in table.rules.figures.board.fuel.items():
        if market in table.now.unknown:
            continue
        stock, at = table.now.fuel[market], _at(table.now, market)
        added = []
        for fuel, there, spare in zip(FUELS, stock, supply, strict=True):
            track = tracks.get(fuel)
            if track is None or (fuel == "uranium" and table.now.uranium_ended):
                added.append(0)
                continue
            empty = len(track.prices) - there
            wanted = min(track.refill[count][table.now.step - 1], empty)
            added.append(tokens := min(wanted, spare))
            if tokens:
                slots = tuple(Counter(reversed(track.prices[empty - tokens : empty])).items())
                table.tell(Do.REFILL, kind=fuel, count=tokens, slots=slots, **at)
            if tokens < wanted:
                table.tell(Do.REFILL_SHORT, kind=fuel, count=tokens, wanted=wanted, **at)
        supply = supply.minus(Fuels(*added))
        table.set(fuel={**table.now.fuel, market: stock.plus(Fuels(*added))})
