"""Entering Outpost's map once: its cities, their sites and their links."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.faults import BadBoard, Fault
from companion.components.figures import PLAYER_COUNTS
from companion.components.names import Names, tidy
from companion.outpost.box import Box, Town
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import TextEntry, toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t

GRID = 6


class MapEditor(Screen):
    city = ""
    drafted: ClassVar[Kinds] = {"city": str}

    def heading(self) -> str:
        return f"{t('Outpost')} · {t('Map')}"

    @property
    def box(self) -> Box:
        return self.app.folder.box.outpost()

    def _store(self, cities: dict[str, Town], pairs: Iterable[tuple[str, str]]) -> None:
        links: dict[str, tuple[str, ...]] = {}
        for a, b in pairs:
            if a in cities and b in cities:
                links[a] = (*links.get(a, ()), b)
        self.app.folder.box.set_outpost(replace(self.box, cities=cities, links=links))

    def _add(self, text: str) -> None:
        box, name = self.box, tidy(text)
        if Names(box.cities).find(name):
            raise BadBoard(Fault("", "name", name))
        down, across = divmod(len(box.cities), GRID)
        self._store({**box.cities, name: Town("plant", (-down - 1, across + 1))}, box.pairs())
        self.city = name

    def _edit(self, **changes: object) -> None:
        box = self.box
        self._store({**box.cities, self.city: replace(box.cities[self.city], **changes)}, box.pairs())

    def _link(self, other: str) -> None:
        self._store(self.box.cities, toggled(self.box.pairs(), (min(self.city, other), max(self.city, other))))

    def _remove(self) -> None:
        restore = partial(self._store, self.box.cities, self.box.pairs())
        self._store({name: town for name, town in self.box.cities.items() if name != self.city}, self.box.pairs())
        self.app.offer_undo(t("Deleted."), restore)

    def paint(self, page: Page) -> None:
        box = self.box
        page.keys(choices("town", {name: name for name in box.cities}, self.city, self.setter("city")))
        if (town := box.cities.get(self.city)) is None:
            page.label(t("The map is optional. Add each city, then tap the cities that it is linked to."))
            return
        page.title(self.city)
        page.keys(
            choices(
                "site",
                {kind: nouns.noun(kind) for kind in ("plant", "shelter")},
                town.site,
                lambda site: self._edit(site=site),
            )
        )
        page.count(
            "players",
            t("In play from this many players"),
            town.players,
            (min(PLAYER_COUNTS), max(PLAYER_COUNTS)),
            lambda n: self._edit(players=n),
        )
        up, across = map(round, box.place(self.city))
        page.count("across", t("Across"), across, (-99, 99), lambda n: self._edit(at=(up, n)))
        page.count("down", t("Down"), -up, (-99, 99), lambda n: self._edit(at=(-n, across)))
        page.label(t("Links"))
        linked = {name for pair in box.pairs() if self.city in pair for name in pair}
        page.keys(
            Key(f"link:{name}", name, partial(self._link, name), on=name in linked)
            for name in box.cities
            if name != self.city
        )

    def actions(self) -> Iterable[Key]:
        yield Key("delete", t("Delete"), self._remove if self.city in self.box.cities else None)
        yield Key(
            "add", t("Add"), self.opener(TextEntry, t("Name"), self._add, str(len(self.box.cities) + 1)), primary=True
        )
