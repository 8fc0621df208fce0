"""Going through every screen that can be reached from one."""

from collections import Counter

EVERY_KEY = ("tab:", "chart:", "player:", "price:")


def explore(hands, look, visited, left_alone, every_key=EVERY_KEY):
    """Presses two keys of each family on every sheet that is not `visited` yet, and calls `look` with each one's id."""
    sheet, sheets = hands.sheet, hands.shell.sheets
    visited.add(type(sheet).__name__)
    pressed, families = set(), Counter()
    while True:
        ids = [key.id for key in hands.page.all_keys() if key.action and key.id.partition(":")[0] not in left_alone]
        ids.sort(key=lambda id: id == "map")
        fresh = (
            id for id in ids if id not in pressed and (id.startswith(every_key) or families[id.partition(":")[0]] < 2)
        )
        if (id := next(fresh, None)) is None:
            return
        pressed.add(id)
        families[id.partition(":")[0]] += 1
        below = list(sheets)
        hands.tap(id)
        look(id)
        if hands.sheet is sheet:
            continue
        if hands.sheet not in below and type(hands.sheet).__name__ not in visited:
            explore(hands, look, visited, left_alone, every_key)
        # A menu closes as it opens a sheet, and is put back for its other keys.
        if sheet not in sheets and not (type(sheet).__name__ == "GameMenu" and below[1] in sheets):
            return
        sheets[:] = below
