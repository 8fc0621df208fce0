"""Entering a game's moves through the screens, as a table would."""

from msgspec.structs import replace

from companion.advice.plants import all_pass
from companion.advice.routes import as_named, cheapest_order
from companion.components.fuel import FUELS
from companion.engine import moves as m
from companion.engine.deck import STEP3
from companion.engine.facts import Do
from companion.engine.scrapping import forced_returns
from companion.rules.mines import Sell
from companion.rules.trust import Place
from companion.ui.desks.fuel import TokenDesk
from tests.support.entering_outpost import enter_outpost_move, step


def by_result(game):
    """The same game, with each auction as one entry."""
    short = game.until(0)
    for entry in game.entries:
        sale = next((chore.facts for chore in entry.chores if chore.kind is Do.BUY_PLANT), None)
        if sale:
            short = short.play(m.Win(sale["player"], sale["plant"], sale["amount"]))
        elif not entry.position.bidding:
            short = short.play(entry.move)
    return short


async def _price(user, price):
    """Enters the move at this price."""
    if user.sheet.desk.price == price:
        await _commit(user)
    elif user.has(f"price:{price}"):
        await user.tap(f"price:{price}")
    else:
        await user.tap("price:other")
        await user.number(price)


async def _commit(user):
    await user.tap("stand" if user.has("stand") else "confirm")


async def _pay(user, move):
    if move.paid is None:
        await _commit(user)
    else:
        await user.tap("paid", f"amount:{move.paid}")


async def _auction(user, move):
    desk = user.sheet.desk
    if desk.plant != move.plant and user.has(f"buy:{move.plant}"):
        await user.tap(f"buy:{move.plant}")
        return
    if desk.plant != move.plant:
        await user.tap(f"plant:{move.plant}")
    if desk.winner != move.player:
        await user.tap(f"winner:{move.player}")
    if isinstance(move, m.Offer) and user.has("offer"):
        if move.price not in (None, desk.price):
            await user.press(*str(move.price))
        await user.tap("offer")
    else:
        await _price(user, move.price or desk.price)


def _all_pass(user, moves):
    passes = all_pass(user.game.position)
    return user.has("all-pass") and moves[: len(passes)] == passes


async def _buy(user, move):
    desk = user.sheet.desk
    if not any(move.fuel):
        await user.tap("pass" if user.has("pass") else "confirm")
        return
    if isinstance(desk, TokenDesk):
        await user.tap(*(f"token:{kind}" for kind, _ in move.fuel.named()))
        return
    if move.market not in (None, desk.market):
        await user.tap(f"market:{move.market}")
    for id, basket in desk.quick_baskets().items():
        if basket == move.fuel != desk.fuel and user.has(id) and not move.stored and move.paid is None:
            await user.tap(id)
            return
    for kind, count in sorted(zip(FUELS, move.fuel, strict=True), key=lambda pair: -pair[1]):
        if desk.fuel.of(kind) != count:
            await user.tap(*([f"{kind}:{count}"] if user.has(f"{kind}:{count}") else [f"{kind}:more", f"pick:{count}"]))
    await step(user, "stored", move.stored)
    await _pay(user, move)


def _closest_plan(user, move):
    """Gives the cheapest cities from which the fewest taps lead to the move's, if they save any."""
    if move.via or move.anew or _is_dearer_than_need_be(user.game.position, move):
        return None
    taps = {plan: 1 + len(set(plan.cities) ^ set(move.cities)) for plan in user.sheet.desk.quick_plans}
    return min((plan for plan in taps if taps[plan] < len(move.cities)), key=taps.get, default=None)


def _is_dearer_than_need_be(position, move):
    return as_named(position, move).cost != cheapest_order(position, move.player, move.cities, ()).cost


async def _build(user, move):
    picked, nearest = (), user.sheet.desk.at_one_tap
    if nearest and replace(move, anyway=False) == nearest.move(move.player):
        await user.tap("nearest")
        return
    if plan := _closest_plan(user, move):
        await user.tap(f"cheapest:{len(plan.quotes)}")
        picked = plan.cities
    for city in (*(city for city in move.cities if city not in picked), *(set(picked) - set(move.cities))):
        if city in move.anew and user.has("anew"):
            await user.tap("anew")
        await user.tap(f"city:{city}" if user.has(f"city:{city}") else f"list:{city}")
    for city, through in move.via:
        await user.tap("via", *([f"pick:{city}"] if len(move.cities) > 1 else []), f"pick:{through}")
    if user.has("as-tapped") and move.paid is None and not plan:
        await user.tap("as-tapped")
    else:
        await _pay(user, move)


async def _scrap(user, move):
    lost = move.returned or next(lost for plant, lost in user.sheet.desk.ways if plant == move.plant)
    ways = forced_returns(user.game.position, move.player, move.plant)
    if lost in ways:
        await user.tap(f"scrap:{move.plant}:{ways.index(lost)}")
        return
    await user.tap("return", f"pick:{move.plant}")
    for at, fuel in enumerate(user.game.position.rules.figures.fuels):
        await step(user, f"count:{at}", lost.of(fuel) - ways[0].of(fuel))
    await user.tap("ok")


async def _run(user, moves):
    desk = user.sheet.desk
    for move in moves:
        chosen = set(desk.runs[move.player][0])
        for plant in (*(chosen - set(move.plants)), *(set(move.plants) - chosen)):
            await user.tap(f"run:{move.player}:{plant}")
        while move.burning not in (None, desk.runs[move.player][1]):
            await user.tap(f"burn:{move.player}")
    await user.tap("confirm")


async def _draw(user, card):
    if user.has(f"draw:{card}"):
        await user.tap(f"draw:{card}")
        return
    if user.has("digit:1") and card != STEP3:
        await user.tap(*(f"digit:{digit}" for digit in str(int(card))))
    await user.tap(f"which:{card}" if user.has(f"which:{card}") else "confirm")


async def describe_plant(user, number, plant):
    """From the pad that asks for its number."""
    await user.number(number)
    await user.tap(
        f"fuel:{plant.fuel}", *([f"burns:{plant.burns}"] if plant.burns else []), f"powers:{plant.powers}", "ok"
    )


async def enter_move(user, move, later=()):
    if isinstance(move, m.Buy | m.Build) and user.sheet.mover != move.player:
        await user.tap(f"first:{move.player}")
    user.look()
    desk = user.sheet.desk
    match move:
        case m.Offer() | m.Win():
            await _auction(user, move)
        case m.Bid():
            await _price(user, move.price)
        case m.Pass():
            await user.tap("all-pass" if _all_pass(user, [move, *later]) else "pass")
        case m.Draw():
            await _draw(user, move.card)
        case m.Scrap():
            await _scrap(user, move)
        case m.Buy():
            await _buy(user, move)
        case m.Build():
            await _build(user, move)
        case Sell():
            await user.tap(*(f"plant:{mine}" for mine in desk.plants if mine not in move.mines), "confirm")
        case Place():
            await user.tap(f"city:{move.city}")
        case m.Run():
            await _run(user, [move, *later[: len(desk.runs) - 1]])
        case _:
            await enter_outpost_move(user, move)


async def enter_game(user, game):
    """From wherever the user's game stands. Entries that the app makes by itself are skipped."""
    moves = game.moves
    while (done := len(user.game.entries)) < len(moves):
        await enter_move(user, moves[done], moves[done + 1 :])
        assert len(user.game.entries) > done, f"{moves[done]} was not taken:\n{user.screen}"
