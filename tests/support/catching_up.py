"""Answering Catch up as a table would, from the pieces that lie on it."""

from companion.advice.census import census
from companion.engine import moves as m
from companion.engine.guesses import kind_of
from companion.ui.cells.guide import LAST
from companion.ui.kit.blocks import Fold
from companion.ui.kit.page import keys_of, walk


def on_the_table(position):
    """Gives what can be seen on a table, by census id. Nobody sees into the deck, or what the rules remember."""
    return {id: part for id, part in census(position).items() if kind_of(id) not in ("deck", "memo")}


async def _tap_all(user, ids):
    """Taps the keys, and counts a tap for each closed fold that hides one of them."""
    for fold in user.blocks(Fold):
        hidden = {key.id for block in walk(fold.blocks) for key in keys_of(block) if key}
        user.hands.taps += not fold.is_open and bool(hidden.intersection(ids))
    await user.tap(*ids)


async def _money(user, amount):
    if not user.has(f"amount:{amount}") and user.has(f"tens:{amount // 10}"):
        await user.tap(f"tens:{amount // 10}")
    if user.has(f"amount:{amount}"):
        await user.tap(f"amount:{amount}")
    else:
        await user.tap("amount:other")
        await user.number(amount)


async def _fuel(user, shown, want):
    if user.has("no-fuel") and not any(want):
        await user.tap("no-fuel")
    for kind in dict.fromkeys(kind for heap in (shown, want) for kind, _ in heap.named()):
        if (count := want.of(kind)) != shown.of(kind):
            has_key = user.has(f"{kind}:{count}")
            await _tap_all(user, [f"{kind}:{count if has_key else 'more'}"])
            if not has_key:
                await user.number(count)


async def _track(user, id, shown, count):
    """One token is added or taken with the stepper. For more, the track's own keys are quicker."""
    if user.has(f"whole:{id}") and abs(count - shown) == 1:
        await user.tap(f"set:{id}{'+' if count > shown else '-'}")
    else:
        await user.tap(*([f"whole:{id}"] if user.has(f"whole:{id}") else []), f"tokens:{count}")


async def _correct(user, id, want):
    """Changes the figure on the desk from what is shown to what is wanted."""
    shown = user.sheet.sketch.get(id, m.Correction)
    match want:
        case m.SetMoney():
            await _money(user, want.money)
        case m.SetFuel() | m.SetNeutralFuel():
            await _fuel(user, shown.fuel, want.fuel)
        case m.SetTrack():
            await _track(user, id, shown.count, want.count)
        case m.SetOrder():
            await user.tap("by-rules")
        case m.SetStep():
            await user.tap(f"step:{want.step}")
        case m.SetCities() | m.SetNeutralCities():
            await _tap_all(user, [f"city:{city}" for city in sorted({*shown.cities} ^ {*want.cities})] or ["clear"])
        case _:
            await _tap_all(user, [f"pick:{card}" for card in sorted({*shown.plants} ^ {*want.plants})] or ["clear"])


async def catch_up(user, position):
    """Takes the open Catch up screen to a table at the start of a round. It answers every question, and looks the result over."""
    sheet, wanted = user.sheet, on_the_table(position)
    sketch = sheet.sketch

    def differs(id):
        return not sketch.is_known(id) or sketch.get(id, m.Correction) != wanted[id]

    if user.has("next-round") and position.round == sketch.position.round + 1:
        await user.tap("next-round")
    else:
        await user.tap("set:round")
        await user.number(position.round)
        await user.tap("tick")
    figures = [id for id in wanted if id not in ("round", "turn")]
    while sheet.focus != LAST or any(map(differs, figures)):
        if sheet.focus == LAST:
            await user.tap(next(filter(differs, figures)))
        asked = [key.id for key in user.page.all_keys() if key.on and key.id in figures]
        if wrong := next(filter(differs, asked), None):
            await _correct(user, wrong, wanted[wrong])
            assert not differs(wrong)
        else:
            await user.tap("tick")
    await user.tap(*(["tick"] if user.has("tick") else []), "done")
