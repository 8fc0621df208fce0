"""Setting a game up through the screens, as a table would."""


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
