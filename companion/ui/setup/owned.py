"""Asking what is in the table's box, so that setup can offer that first."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.components.figures import DECKS, EDITIONS
from companion.components.tables import BOARDS, editions_of, is_own_box
from companion.saves.settings import Owned
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key, Page
from companion.ui.shell import Shell
from companion.words import nouns
from companion.words.boards import board_name
from companion.words.language import t

BASE_BOARDS = BOARDS[:2]


def owned_boards(owned: Owned | None) -> list[str]:
    """Those that came with the base games, and then the expansions."""
    found: list[str] = []
    for edition in owned.editions if owned else ():
        found += [board for board in BOARDS if edition in editions_of(board)] if is_own_box(edition) else BASE_BOARDS
    return list(dict.fromkeys([*found, *(owned.boards if owned else ())]))


def paint_owned(page: Page, app: Shell) -> None:
    owned = app.settings.owned or Owned()

    def toggles(part: str, names: dict[str, str]) -> Iterable[Key]:
        held: tuple[str, ...] = getattr(owned, part)
        for key, name in names.items():
            changed = replace(owned, **{part: tuple(toggled(held, key))})
            yield Key(f"own:{key}", name, partial(app.change_settings, owned=changed), on=key in held)

    page.say(t("Tap everything that you own. Setup will offer it first."))
    page.title(t("The base game"))
    page.keys(toggles("editions", {edition: nouns.noun(edition) for edition in EDITIONS}))
    page.label(t("Recharged has a discount token and plugs on the card backs. Deluxe has gas in place of garbage."))
    page.title(t("Other plants"))
    page.keys(toggles("decks", {deck: nouns.noun(deck) for deck in DECKS}))
    page.label(t("Set 1 starts with plant 1, and came out as The New Power Plant Cards. Set 2 starts with plant 3."))
    page.title(t("Expansion boards"))
    page.keys(toggles("boards", {board: board_name(board) for board in BOARDS if board not in BASE_BOARDS}))
