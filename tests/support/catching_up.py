"""Copying a table into Catch up, as its players would."""

from companion.advice.census import census
from companion.components.fuel import FUELS
from companion.engine import moves as m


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
