"""Setting a game up through the screens, as a table would."""

from companion.components.card_ids import mark_of

FIRST_GAME = ("new", "next", "secret:False", "next", "next", "next")
"""The shortest way from a first start to the table screen."""


async def choose_board(user, board):
    await user.tap(*([] if user.has(f"board:{board}") else ["boards"]), f"board:{board}")


async def _add_plants(user, plants):
    for card, plant in plants.items():
        await user.tap("added")
        if user.has(f"add:{card}"):
            await user.tap(f"add:{card}")
        else:
            await user.tap("promo", *([f"mark:{mark_of(card)}"] if mark_of(card) else []))
            await user.number(int(card))
            await user.tap(f"fuel:{plant.fuels[0]}", *(f"also:{fuel}" for fuel in plant.fuels[1:]))
            await user.tap(f"burns:{plant.burns}", f"powers:{plant.powers}", "ok")
        await user.tap("ok")


async def set_up(user, setup):
    """Goes from the home screen to the table screen. The players keep their colours for names."""
    await user.tap("new")
    await choose_board(user, setup.board)
    await user.tap(*([f"pick:{setup.edition}"] if user.has("pick:deluxe") else []), f"edition:{setup.edition}")
    options = [f"{kind}:{name}" for kind, name in (("set", setup.deck), ("variant", setup.variant)) if name]
    if options or setup.added:
        await user.tap("options", *options)
        await _add_plants(user, {card: setup.figures.plants[card] for card in setup.added})
        await user.tap("ok")
    await user.tap("next", f"count:{len(setup.players)}")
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
