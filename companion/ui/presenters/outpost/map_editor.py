"""Entering Outpost's map once: its cities, their sites and their links."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.faults import BadBoard, Fault
from companion.components.figures import PLAYER_COUNTS
from companion.components.names import Names, tidy
from companion.outpost.assemble import outpost_board
from companion.outpost.box import Box, Town
from companion.ui.kit.blocks import Blocks, Emblem, Field, Heading, Illustrated, Keys, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.game_blocks import Map, Site
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import TextEntry, counter, toggled
from companion.ui.kit.page import Band, Workspace
from companion.ui.kit.text import Icon
from companion.ui.presenters.outpost.faces import ICONS, kind_keys
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t

GRID = 6


class MapEditor(Screen):
    drafted: ClassVar[Kinds] = {"city": str, "first_name": str}
    city, first_name = "", "1"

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

    def _map(self, box: Box) -> Map:
        """Gives the map with no link costs, since those are dealt anew for each game."""
        sites = {}
        for name, town in box.cities.items():
            key = Key(f"town:{name}", name, partial(setattr, self, "city", name), on=name == self.city)
            sign = Icon(ICONS[town.site], nouns.noun(town.site))
            sites[name] = Site(name, signs=sign, is_lit=name == self.city, key=key)
        board = outpost_board(box, max(PLAYER_COUNTS), dict.fromkeys(box.pairs(), 0))
        return Map(board, sites, frozenset(frozenset(pair) for pair in box.pairs() if self.city in pair), t("Map"))

    def _town_controls(self, box: Box, town: Town) -> Blocks:
        up, across = map(round, box.place(self.city))
        linked = {name for pair in box.pairs() if self.city in pair for name in pair}
        links = [
            Key(
                f"link:{name}",
                name,
                partial(self._link, name),
                on=name in linked,
                name=t("A link to {city}", city=name),
            )
            for name in box.cities
            if name != self.city
        ]
        limits = min(PLAYER_COUNTS), max(PLAYER_COUNTS)
        return [
            kind_keys(("plant", "shelter"), town.site, lambda site: self._edit(site=site), "site"),
            counter(
                "players", t("In play from this many players"), town.players, limits, lambda n: self._edit(players=n)
            ),
            counter("across", t("Across"), across, (-99, 99), lambda n: self._edit(at=(up, n))),
            counter("down", t("Down"), -up, (-99, 99), lambda n: self._edit(at=(-n, across))),
            Keys(links, "choice", t("Links")) if links else None,
        ]

    def _add_key(self) -> Key:
        ask = self.opener(TextEntry, t("Name"), self._add, str(len(self.box.cities) + 1))
        return Key("add", t("Add a city"), ask, primary=True)

    def _start(self, advice: str) -> Section:
        add = partial(self._add, self.first_name)
        name = Field("name", t("The first city"), self.first_name, self.setter("first_name"), add)
        words: Blocks = [
            Heading(t("The map is optional"), advice),
            name,
            Keys([Key("add", t("Add a city"), add, primary=True)]),
        ]
        return Section("", [Illustrated([Emblem("map")], words)])

    def body(self) -> Blocks | Workspace:
        box, advice = self.box, t("Add each city, then tap the cities that it is linked to.")
        if not box.cities:
            return [self._start(advice)]
        if (town := box.cities.get(self.city)) is None:
            return Workspace([self._map(box)], Band(t("Tap a city"), advice), confirmation=[Keys([self._add_key()])])
        keys = Keys([Key("delete", t("Delete"), self._remove, tone="danger"), self._add_key()])
        band = Band(self.city)
        return Workspace([self._map(box)], band, (), self._town_controls(box, town), [keys], turn=self.city)
