"""A QR code for each player, which opens that player's seat on their phone."""

from collections.abc import Iterable
from functools import partial

from companion.saves.room import RoomTable
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.ui import pieces
from companion.ui.codes import code_for
from companion.ui.kit.blocks import Blocks, Emblem, Heading, Illustrated, Item, Items, Keys, Paragraph, Section
from companion.ui.kit.drafting import Data
from companion.ui.kit.keys import Key
from companion.ui.play.whereabouts import place_key
from companion.ui.shell import Screen
from companion.ui.table_keys import table_at
from companion.words.language import t


class Phones(Screen):
    """One code at a time, so that nobody scans a rival's by accident."""

    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper, self.name, self.link = keeper, "", ""

    def heading(self) -> str:
        return t("Phones")

    @property
    def table(self) -> RoomTable | None:
        return self.app.folder.room.playing(self.keeper.key)

    def status(self) -> str:
        return table_at(self.app, self.keeper.key)

    def save_draft(self) -> Data:
        return super().save_draft() | {"name": self.name}

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        if data["name"]:
            self._show(data["name"])

    def _show(self, name: str, *, renew: bool = False) -> None:
        if table := self.table:
            self.keeper.look(name, "code")
            secret = self.app.folder.seat_links.secret(table.key, table.game, name, renew=renew)
            self.name, self.link = name, f"{self.app.address}/{secret}/"

    def _onlookers(self, table: RoomTable) -> Section | None:
        """Lists the phones of this table whose players are not in the game."""
        view, folder, items = self.keeper.view(), self.app.folder, list[Item]()
        for name in folder.room.seats(table):
            if Seat("player", name).among(view.game.setup.players, view.options).only_watches:
                end, label = partial(folder.seat_links.revoke, table.key, name), t("End the link")
                key = Key(f"end:{name}", label, end, tone="lesser", name=f"{label}: {name}")
                items.append(Item(name, "smartphone", keys=[key]))
        about = Paragraph(t("These phones only watch, until a player of their name is in a game here."), "aside")
        return Section(t("Not in this game"), [about, Items(items)]) if items else None

    def body(self) -> Blocks:
        if (table := self.table) is None:
            text = t("Phones sit at a table, and this game is at none.")
            return [
                Section(
                    "", [Illustrated([Emblem("smartphone")], [Paragraph(text, "lead"), Keys([place_key(self.app)])])]
                )
            ]
        view = self.keeper.view()
        setup = view.game.setup
        seats = [
            Key(f"seat:{name}", pieces.pawn(setup, name), partial(self._show, name), on=name == self.name)
            for name in setup.players
            if name not in view.options.bots
        ]
        if self.name:
            title = t("The code for {player}", player=pieces.short_name(setup, self.name))
            shown = Illustrated([code_for(self.link, title)], [Heading(title), Paragraph(self.link, "aside")])
        else:
            text = t("Tap your name, and scan the code. Your phone then shows your money, and takes your moves.")
            shown = Illustrated([Emblem("smartphone")], [Paragraph(text, "lead")])
        return [Section("", [Keys(seats, "choice", t("Whose phone?"))]), Section("", [shown]), self._onlookers(table)]

    def actions(self) -> Iterable[Key]:
        if self.name and self.table:
            renew = partial(self._show, self.name, renew=True)
            short = pieces.short_name(self.keeper.view().game.setup, self.name)
            yield Key("renew", t("New code for {player}", player=short), renew, "n", tone="lesser", icon="repeat")
