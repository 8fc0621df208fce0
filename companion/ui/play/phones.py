"""A QR code for each player, which opens that player's seat on their phone."""

from collections.abc import Iterable
from functools import partial
from itertools import zip_longest

import segno

from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import pieces
from companion.ui.kit.drafting import Data
from companion.ui.kit.lettering import say_blocks
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import fit
from companion.ui.shell import Screen
from companion.words.language import t

QUIET_ZONE = 2


def paint_code(page: Page, address: str) -> None:
    """Two rows of modules to a row of cells, dark on light in every theme."""
    rows = [list(row) for row in segno.make(address, error="L", micro=False).matrix_iter(border=QUIET_ZONE)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=(0,) * len(rows[0]))
    lines = ["".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs]
    say_blocks(page, lines, "black", "white")


class Phones(Screen):
    """One code at a time, so that nobody scans a rival's by accident."""

    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper, self.name, self.link = keeper, "", ""

    def heading(self) -> str:
        return t("Phones")

    def save_draft(self) -> Data:
        return super().save_draft() | {"name": self.name}

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        if data["name"]:
            self._show(data["name"])

    def _show(self, name: str, *, renew: bool = False) -> None:
        self.keeper.look(name, "code")
        secret = self.app.folder.seat_links.secret(self.keeper.key, name, renew=renew)
        self.name, self.link = name, f"{self.app.device.address}/{secret}/"

    def paint(self, page: Page) -> None:
        view = self.keeper.view()
        setup = view.game.setup
        people = [name for name in setup.players if name not in view.options.bots]
        page.keys(
            Key(f"seat:{name}", pieces.name_chip(setup, name, 11), partial(self._show, name), on=name == self.name)
            for name in people
        )
        if not self.name:
            page.say(t("Tap your name, and scan the code. Your phone then shows your money, and takes your moves."))
            return
        paint_code(page, self.link)
        page.say(self.link, "muted")

    def actions(self) -> Iterable[Key]:
        if self.name:
            renew = partial(self._show, self.name, renew=True)
            yield Key("renew", t("New code for {player}", player=fit(self.name, 12)), renew, "n")
