"""Entering Outpost's own moves through the screens."""

from companion.outpost import moves as o
from companion.outpost.box import CARD_FIGURES


async def step(user, id, change):
    await user.tap(*[f"{id}{'+' if change > 0 else '-'}"] * abs(change))


async def _erect(user, move):
    desk = user.sheet.desk
    for piece in move.pieces:
        if desk.kind != piece.kind:
            await user.tap(f"kind:{piece.kind}")
        await step(user, "links", piece.links)
        await user.tap(f"city:{piece.city}" if piece.city else "add")
    await user.tap("confirm")


async def _describe(user, card):
    await user.tap(f"kind:{card.kind}")
    for figure in CARD_FIGURES[card.kind]:
        await step(user, figure, getattr(card, figure))
    if card.text:
        await user.fill("effect", card.text)
    await user.tap("confirm")


async def enter_outpost_move(user, move):
    user.look()
    desk = user.sheet.desk
    match move:
        case o.Describe():
            await _describe(user, move.card)
        case o.ValueMarker():
            await step(user, "worth", move.marker.worth)
            await user.tap(*(["piles"] if move.marker.piles else []), "confirm")
        case o.Erect():
            await _erect(user, move)
        case o.Arrange():
            await user.tap(*(f"slot:{card}" for card in desk.cards if card not in move.cards), "confirm")
        case o.Collect():
            await user.tap("confirm")
