"""Entering a game's moves through the screens, as a table would."""

from companion.components.fuel import FUELS
from companion.engine import moves as m
from companion.engine.deck import STEP3
from companion.engine.facts import Do
from companion.outpost import moves as o
from companion.outpost.box import CARD_FIGURES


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
    if user.sheet.desk.price != price:
        if user.has(f"price:{price}"):
            await user.tap(f"price:{price}")
        else:
            await user.tap("price:other")
            await user.number(price)


async def _auction(user, move):
    desk = user.sheet.desk
    if desk.plant != move.plant:
        await user.tap(f"plant:{move.plant}")
    if desk.winner != move.player:
        await user.tap(f"winner:{move.player}")
    await _price(user, move.price or desk.price)
    await user.tap("offer" if isinstance(move, m.Offer) and user.has("offer") else "confirm")


async def _step(user, id, change):
    await user.tap(*[f"{id}{'+' if change > 0 else '-'}"] * abs(change))


async def _buy(user, move):
    desk = user.sheet.desk
    if not any(move.fuel):
        await user.tap("pass" if user.has("pass") else "confirm")
        return
    if move.market not in (None, desk.market):
        await user.tap(f"market:{move.market}")
    for change, fuel in sorted(zip(move.fuel.minus(desk.fuel), FUELS, strict=True)):
        await _step(user, fuel, change)
    await user.tap("confirm")


async def _scrap(user, move):
    desk = user.sheet.desk
    lost = move.returned or next(lost for plant, lost in desk.ways if plant == move.plant)
    if (desk.plant, desk.lost) != (move.plant, lost):
        await user.tap(f"scrap:{move.plant}:{lost.coal}")
    await user.tap("confirm")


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
    desk = user.sheet.desk
    match move:
        case m.Offer() | m.Win():
            await _auction(user, move)
        case m.Bid():
            await _price(user, move.price)
            await user.tap("confirm")
        case m.Pass():
            await user.tap("pass")
        case m.Draw():
            await _draw(user, move.card)
        case m.Scrap():
            await _scrap(user, move)
        case m.Buy():
            await _buy(user, move)
        case m.Build():
            await user.tap(*(f"city:{city}" for city in move.cities), "confirm")
        case m.Place():
            await user.tap(f"city:{move.city}")
        case m.Run():
            await _run(user, [move, *later[: len(desk.runs) - 1]])
        case o.Describe():
            await _describe(user, move.card)
        case o.ValueMarker():
            await _step(user, "worth", move.marker.worth)
            await user.tap(*["piles"] * move.marker.piles, "confirm")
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


async def set_up(user, setup):
    """From the home screen to the table screen. The players keep their colours for names."""
    await user.tap("new", f"board:{setup.board}", f"edition:{setup.edition}", f"variant:{setup.variant}", "next")
    await user.tap(f"count:{len(setup.players)}", "next", "next")
    draft = user.sheet.draft
    if draft.regions != setup.regions:
        await user.tap(*(f"region:{region}" for region in draft.regions))
        await user.tap(*(f"region:{region}" for region in setup.regions))
    await user.tap("next")
    if user.has("link:Stuttgart"):
        for city, cost in (("Stuttgart", 7), ("Wiesbaden", 9)):
            await user.tap(f"link:{city}")
            await user.number(cost)
        await user.tap("ok")
    if setup.market:
        await user.tap(*(f"plug:{card}" for card in setup.market), "next")
    await user.tap("next")
