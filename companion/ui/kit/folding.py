"""A bar with too many keys for its room keeps the main ones, and folds the others under one key."""

from collections.abc import Sequence

from textual.geometry import Region

from companion.ui.kit.canvas import Target
from companion.ui.kit.page import Key, Page

MORE = "more"


def fold(page: Page, keys: Sequence[Key], rows: int, more: Key) -> list[Key]:
    """Paints the bar, and gives the keys that were folded. Their hotkeys still work."""
    kept, folded = list(keys), list[Key]()
    while len(page.rows_of([*kept, more] if folded else kept)) > rows:
        spare = [key for key in reversed(kept[1:]) if not key.primary] or [key for key in kept if not key.primary]
        if not spare:
            break
        folded.append(key := next((key for key in spare if key.minor), spare[0]))
        kept.remove(key)
    if folded:
        kept.insert(len(kept) - sum(key.primary for key in kept), more)
    page.bar(kept)
    page.targets += [Target(key.id, Region(), key.action, key.hotkey, pane=MORE) for key in folded if key.action]
    return [key for key in keys if key in folded]
