"""Boards as small maps to choose from, each with a few words on what it changes."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from companion.components.faults import BadBoard
from companion.components.figures import EDITIONS
from companion.components.tables import BOARDS, editions_of, is_own_box
from companion.engine.facts import Refusal
from companion.saves.group import known_group
from companion.saves.own_box import OwnBox
from companion.saves.settings import Owned
from companion.ui.kit.blocks import Blocks, Keys
from companion.ui.kit.keys import Action, Key, Thumbnail
from companion.ui.shell import Shell
from companion.words.boards import board_line
from companion.words.language import t

BASE_BOARDS = BOARDS[:2]


def owned_boards(owned: Owned | None) -> list[str]:
    """Gives the boards that came with the base games, and then the expansions."""
    found: list[str] = []
    for edition in owned.editions if owned else ():
        found += [board for board in BOARDS if edition in editions_of(board)] if is_own_box(edition) else BASE_BOARDS
    return list(dict.fromkeys([*found, *(owned.boards if owned else ())]))


class BoardTiles:
    """Makes the boards' keys. It reads each board only once."""

    def __init__(self, box: OwnBox, titles: Mapping[str, str]) -> None:
        self.box, self.titles, self.own = box, titles, set(box.boards())
        self._pictures: dict[str, Thumbnail | None] = {}

    def _picture(self, board: str) -> Thumbnail | None:
        """Gives the board's map. Another game has none, and nor has a faulty file, which says why once it is chosen."""
        if board not in self._pictures:
            self._pictures[board] = None
            with suppress(Refusal, BadBoard):
                self._pictures[board] = Thumbnail(self.box.printed(board, EDITIONS[0]).board)
        return self._pictures[board]

    def key(self, board: str, action: Action, on: bool | None = None) -> Key:
        is_own = board in self.own
        return Key(
            f"board:{board}",
            self.titles[board],
            action,
            on=on,
            icon="map" if is_own else "rocket",
            detail=t("Your own board") if is_own else board_line(board) or t("A game of its own"),
            picture=self._picture(board),
        )

    def yours(self, app: Shell) -> list[str]:
        """Gives the boards that this table has played, owns or has made."""
        known = *known_group(app.folder, {}).boards, *owned_boards(app.settings.owned), *self.box.boards()
        return [board for board in dict.fromkeys(known) if board in self.titles]

    def groups(self, yours: list[str], choose: Callable[[str], object]) -> Blocks:
        """Gives a key for every board, with these first."""
        rest = [board for board in self.titles if board not in yours]
        return [
            Keys([self.key(board, partial(choose, board)) for board in boards], "tiles", label)
            for boards, label in ((yours, t("In your box")), (rest, t("More boards") if yours else ""))
            if boards
        ]
