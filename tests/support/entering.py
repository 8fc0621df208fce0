"""Entering a game's moves through the screens, as a table would."""

from companion.advice.census import census
from companion.advice.plants import all_pass
from companion.advice.routes import as_named
from companion.components.fuel import FUELS
from companion.engine import moves as m
from companion.engine.deck import STEP3
from companion.engine.facts import Do
from companion.engine.scrapping import forced_returns
from companion.outpost import moves as o
from companion.outpost.box import CARD_FIGURES
from companion.rules.mines import Sell
from companion.rules.trust import Place
from companion.ui.desks.fuel import TokenDesk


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


async def _step(user, id, change):
    await user.tap(*[f"{id}{'+' if change > 0 else '-'}"] * abs(change))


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
    await _step(user, "stored", move.stored)
    await _pay(user, move)


def _quick_key(user, move):
    """The key that builds these cities at this price, if one is in view."""
    if move.via or move.anew or move.paid is not None:
        return None
    for plan in user.sheet.desk.quick_plans:
        id = f"cheapest:{len(plan.quotes)}"
        if set(plan.cities) == set(move.cities) and user.has(id) and user.target(id).shown:
            return id if plan.cost == as_named(user.game.position, move).cost else None
    return None


async def _build(user, move):
    if quick := _quick_key(user, move):
        await user.tap(quick)
        return
    for city in move.cities:
        if city in move.anew and user.has("anew"):
            await user.tap("anew")
        is_on_map = user.has(f"city:{city}") and (user.frame.look.aspect or user.target(f"city:{city}").shown)
        await user.tap(f"city:{city}" if is_on_map else f"list:{city}")
    for city, through in move.via:
        await user.tap("via", *([f"pick:{city}"] if len(move.cities) > 1 else []), f"pick:{through}")
    if user.has("as-tapped") and move.paid is None:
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
        await _step(user, f"count:{at}", lost.of(fuel) - ways[0].of(fuel))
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
        await user.tap(*(f"digit:{digit}" for digit in str(card)))
    await user.tap("confirm")


async def describe_plant(user, number, plant):
    """From the pad that asks for its number."""
    await user.number(number)
    await user.tap(
        f"fuel:{plant.fuel}", *([f"burns:{plant.burns}"] if plant.burns else []), f"powers:{plant.powers}", "ok"
    )


async def _erect(user, move):
    desk = user.sheet.desk
    for piece in move.pieces:
        if desk.kind != piece.kind:
            await user.tap(f"kind:{piece.kind}")
        await _step(user, "links", piece.links)
        await user.tap(f"city:{piece.city}" if piece.city else "add")
    await user.tap("confirm")


async def _describe(user, card):
    await user.tap(f"kind:{card.kind}")
    for figure in CARD_FIGURES[card.kind]:
        await _step(user, figure, getattr(card, figure))
    if card.text:
        await user.tap("text")
        await user.write(card.text)
    await user.tap("confirm")


async def enter_move(user, move, later=()):
    if isinstance(move, m.Buy | m.Build) and user.sheet.mover != move.player:
        await user.tap(f"first:{move.player}")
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
        case o.Describe():
            await _describe(user, move.card)
        case o.ValueMarker():
            await _step(user, "worth", move.marker.worth)
            await user.tap(*(["piles"] if move.marker.piles else []), "confirm")
        case o.Erect():
            await _erect(user, move)
        case o.Arrange():
            await user.tap(*(f"slot:{card}" for card in desk.cards if card not in move.cards), "confirm")
        case o.Collect():
            await user.tap("confirm")


async def enter_game(user, game):
    """From wherever the user's game stands. Entries that the app makes by itself are skipped."""
    moves = game.moves
    while (done := len(user.game.entries)) < len(moves):
        await enter_move(user, moves[done], moves[done + 1 :])
        assert len(user.game.entries) > done, f"{moves[done]} was not taken:\n{user.screen}"


async def choose_board(user, board):
    await user.tap(*([] if user.has(f"board:{board}") else ["boards"]), f"board:{board}")


async def set_up(user, setup):
    """From the home screen to the table screen. The players keep their colours for names."""
    await user.tap("new")
    await user.tap(*(["next"] if user.has("own:classic") else []))
    await choose_board(user, setup.board)
    await user.tap(*([f"pick:{setup.edition}"] if user.has("pick:deluxe") else []))
    await user.tap(*([f"set:{setup.deck}"] if setup.deck else []))
    await user.tap(f"edition:{setup.edition}", *([f"variant:{setup.variant}"] if setup.variant else []), "next")
    await user.tap(f"count:{len(setup.players)}", "next")
    await user.tap(*([] if user.has("next") else ["secret:False"]), "next")
    draft = user.sheet.draft
    if not setup.blocked:
        await user.tap(*(f"region:{region}" for region in sorted(set(draft.regions) ^ set(setup.regions))), "next")
    if user.has("link:Stuttgart"):
        for city, cost in (("Stuttgart", 7), ("Wiesbaden", 9)):
            await user.tap(f"link:{city}")
            await user.number(cost)
        await user.tap("ok")
    if setup.blocked:
        await user.tap(*(f"city:{city}" for city in setup.blocked), "next")
    if setup.market:
        await user.tap(*(f"plug:{card}" for card in setup.market if card not in draft.market), "next")
    await user.tap("next")


async def _money(user, amount):
    if user.has(f"tens:{amount // 10}"):
        await user.tap(*([f"tens:{amount // 10}"] if amount > 9 else []), f"amount:{amount}")
    else:
        await user.tap("amount:other")
        await user.number(amount)


async def _fuel(user, have, want):
    if not any(want):
        await user.tap("clear")
        return
    for kind, old, count in zip(FUELS, have, want, strict=True):
        if count != old and user.has(f"{kind}:{count}"):
            await user.tap(f"{kind}:{count}")
        elif count != old:
            await user.tap(f"{kind}:more")
            await user.number(count)


async def _focus(user, id):
    if user.sheet.focus != id:
        await user.tap(id)


async def catch_up(user, position):
    """Copies a table at the start of a round into the open Catch up screen, tapping only what differs."""
    sketch, wanted = user.sheet.sketch, census(position)
    if user.has("next-round") and position.round == sketch.position.round + 1:
        await user.tap("next-round")
    else:
        await user.tap("set:round")
        await user.number(position.round)
    for kind in ("plants", "market", "cities", "money", "fuel", "fuel-market", "step", "order"):
        for id, want in wanted.items():
            have = sketch.get(id, m.Correction)
            if id.partition(":")[0] != kind or (have == want and sketch.is_known(id)):
                continue
            await _focus(user, id)
            if kind == "fuel-market":
                await user.tap(f"tokens:{want.count}")
            elif kind == "money":
                await _money(user, want.money)
            elif kind == "fuel":
                await _fuel(user, have.fuel, want.fuel)
            elif kind == "order":
                await user.tap("by-rules")
            elif kind == "step":
                await user.tap(f"step:{want.step}")
            else:
                old, new = (each.cities if kind == "cities" else each.plants for each in (have, want))
                await user.tap(*([f"pick:{each}" for each in sorted(set(old) ^ set(new))] or ["clear"]))
                if kind == "cities":
                    await user.tap("table")
    await user.tap("done")
