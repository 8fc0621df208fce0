"""Going through every screen that can be reached from one."""

from collections import Counter

EVERY_KEY = ("tab:", "chart:", "player:", "price:")


async def frame_of(user):
    await user.searches_done()
    user.app.redraw()
    return user.frame.rows, [target.id for target in user.frame.targets]


async def explore(user, frames, visited, left_alone, every_key=EVERY_KEY):
    """Presses two keys of each family on every sheet, and notes each frame."""
    sheet, sheets = user.sheet, user.app.shell.sheets
    visited.add(type(sheet).__name__)
    pressed, families = set(), Counter()
    while True:
        ids = [each.id for each in user.frame.targets if each.id.partition(":")[0] not in left_alone]
        ids.sort(key=lambda id: id == "map")
        fresh = (
            id for id in ids if id not in pressed and (id.startswith(every_key) or families[id.partition(":")[0]] < 2)
        )
        if (id := next(fresh, None)) is None:
            return
        pressed.add(id)
        families[id.partition(":")[0]] += 1
        user.app.pressed(user.target(id))
        frames.append((id, await frame_of(user)))
        if user.sheet is not sheet and sheet in sheets:
            if type(user.sheet).__name__ not in visited:
                await explore(user, frames, visited, left_alone, every_key)
            if sheet not in sheets:
                return
            user.app.shell.keep(sheets.index(sheet) + 1)
            user.app.redraw()
        elif user.sheet is not sheet:
            return
