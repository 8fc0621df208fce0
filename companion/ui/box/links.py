"""One city's links, entered from the table's own board."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.patch import Link
from companion.ui.kit.blocks import Blocks, Cell, Column, DataTable, Keys, Note, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.pads import Menu, NumberPad
from companion.ui.kit.page import PageKind
from companion.ui.kit.text import Icon, Span
from companion.ui.shell import Screen
from companion.words.language import t


class LinksSheet(Screen):
    kind: ClassVar[PageKind] = "question"
    drafted: ClassVar[Kinds] = {"costs": dict[str, int | None]}

    def __init__(self, board: str, edition: str, city: str, done: Action | None = None) -> None:
        super().__init__()
        self.key, self.city, self.done = (board, edition), city, done

    def opened(self) -> None:
        city, self.board = self.city, self.app.folder.box.figures(*self.key).board
        self.before = {b if a == city else a: cost for a, b, cost in self.board.all_links() if city in (a, b)}
        self.costs: dict[str, int | None] = dict.fromkeys(self.board.unlinked.get(city, ()))
        self.costs.update(self.before)

    def heading(self) -> str:
        return t("The links of {city}", city=self.city)

    def _ask(self, other: str) -> None:
        self.app.open(NumberPad(f"{self.city}–{other}", partial(self.costs.__setitem__, other)))

    def _row(self, other: str, cost: int | None) -> list[Cell]:
        label = Span(t("no link"), "muted") if cost is None else Span(str(cost), "strong")
        edit = Key(f"link:{other}", label, partial(self._ask, other), icon="pencil", name=f"{other}: {label.text}")
        if cost is None:
            return [other, edit, ""]
        remove, name = partial(self.costs.__setitem__, other, None), t("No link to {city}", city=other)
        return [other, edit, Key(f"unlink:{other}", Icon("x", name), remove, tone="lesser")]

    def body(self) -> Blocks:
        advice = t(
            "Read each cost off your board. These neighbours are only suggestions; one without a cost is no link."
        )
        others = {name: name for name in sorted(self.board.cities) if name != self.city and name not in self.costs}
        ask = self.opener(Menu, t("Another city"), self._ask, others)
        columns = [Column(t("City")), Column(t("Cost"), "figure"), Column("", "number")]
        table = DataTable(columns, [self._row(other, cost) for other, cost in self.costs.items()])
        return [
            Note(advice, "accent") if self.city in self.board.unlinked else None,
            Section("", [table, Keys([Key("add", t("Another city"), ask, "a", tone="lesser", icon="plus")])]),
        ]

    def _save(self) -> None:
        box = self.app.folder.box
        changed = [Link(self.city, other, cost) for other, cost in self.costs.items() if cost != self.before.get(other)]
        patch = box.patch(*self.key)
        box.set_patch(*self.key, replace(patch, links=(*patch.links, *changed)))
        self.app.close(self)
        if self.done:
            self.done()

    def actions(self) -> Iterable[Key]:
        entered = any(cost is not None for cost in self.costs.values())
        return [Key("ok", t("Remember"), self._save if entered else None, primary=True)]
