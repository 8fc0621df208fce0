"""The map as SVG, in layers. Those that a move cannot change are drawn and sent once."""

from collections.abc import Collection
from functools import lru_cache

from companion.components.figures import Board
from companion.ui import art
from companion.ui.board.atlas import COST, Atlas, Curve, Plate, Wanted
from companion.ui.board.layout import places_and_links
from companion.ui.board.marks import Marks, houses
from companion.ui.kit import svg
from companion.ui.kit.text import Span, fit, width
from companion.ui.pieces import Faces

LONGEST_NAME = 11
"""Letters. A longer name is set smaller."""
HOUSE = 1.45


def wanted_for(board: Board, cities: Collection[str], faces: Faces | None, across: float, down: float) -> Wanted:
    def room(city: str) -> float:
        spaces = len(board.cities[city].spaces) or 3
        signs = width(faces.site(city)[1]) if faces else 0
        below = HOUSE * (spaces - 1) + svg.ADVANCE * (3 + signs) + 0.3
        return max(below, svg.ADVANCE * min(LONGEST_NAME, width(city))) + 0.5

    places, links = places_and_links(board, cities)
    return Wanted(places, tuple(map(room, cities)), links, across, down)


def _steps(curve: Curve) -> str:
    return "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*curve.start, *curve.pull, *curve.end)


def _box(plate: Plate, size: float, fill: str, edge: str, weight: float) -> str:
    return svg.rect(
        plate.x - plate.across, plate.y - plate.down, 2 * plate.across, 2 * plate.down, fill, size / 2.5, edge, weight
    )


@lru_cache(maxsize=256)
def _below(
    plate: Plate, largest: float, signs: tuple[Span, ...], built: tuple[Span, ...], note: Span, *, is_lit: bool
) -> str:
    """What stands under a city's name."""
    needed = svg.length([*signs, note], 1) + (HOUSE + 0.1) * len(built)
    size = int(min(largest, (2 * plate.across - 2) / max(1, needed)))
    x, y = plate.x - needed * size / 2, plate.y + 0.6 * largest
    parts = [svg.line(x, y, signs, size)]
    x += svg.length(signs, size)
    for each in built:
        parts.append(art.house(x + HOUSE * size / 2, y, HOUSE * size, each.ink.partition("on ")[2], each.text))
        x += (HOUSE + 0.1) * size
    if is_lit and note.text:
        return "".join(parts) + svg.letters(x + svg.length(note, size) / 2, y, note.text, size, "on-focus")
    return "".join(parts) + svg.line(x, y, note, size)


class Drawing:
    def __init__(self, wanted: Wanted, atlas: Atlas) -> None:
        self.wanted, self.atlas, self.size = wanted, atlas, atlas.size
        self._ground: tuple[object, str] | None = None

    def _area(self, cities: Collection[str], colour: str) -> str:
        plates = self.atlas.plates
        joins = (_steps(curve) for (a, b), curve in self.atlas.curves.items() if a in cities and b in cities)
        dots = (
            svg.through((each.x - each.across / 2, each.y), (each.x + each.across / 2, each.y))
            for each in map(plates.__getitem__, cities)
        )
        return svg.path("".join((*joins, *dots)), "", colour, 5.5 * self.size)

    def _cost(self, link: tuple[str, str], cost: int, fill: str, ink: str) -> str:
        if (spot := self.atlas.costs.get(link)) is None:
            return ""
        radius = COST * self.size
        return svg.disc(*spot, radius, fill, "muted", 1) + svg.letters(
            *spot, str(cost), svg.fitted(str(cost), self.size, 1.7 * radius), ink
        )

    def _name(self, city: str, ink: str) -> str:
        plate, name = self.atlas.plates[city], fit(city, 2 * LONGEST_NAME)
        size = svg.fitted(name, self.size, 2 * plate.across - 0.4 * self.size)
        return svg.letters(plate.x, plate.y - 0.78 * self.size, name, size, ink, bold=False)

    def ground(self, board: Board, dim: Collection[str], *, in_play: bool) -> str:
        """In play the regions are paler, so that the players' houses stand out."""
        if self._ground and self._ground[0] == (dim, in_play):
            return self._ground[1]
        areas, plates = [], self.atlas.plates
        for region, colour in board.regions.items():
            cities = [city for city in plates if board.cities[city].region == region]
            if cities and (in_play or not set(cities) <= set(dim)):
                areas.append(svg.faded(self._area(cities, colour), 0.2 if in_play else 0.35))
        lines = svg.path("".join(map(_steps, self.atlas.curves.values())), "", "muted", self.size / 8)
        costs = (self._cost((a, b), cost, "ground", "text") for a, b, cost in self.wanted.links)
        cities_drawn = (
            svg.tappable(
                _box(plate, self.size, "ground" if city in dim else "key2", "faint", 1)
                + self._name(city, "muted" if city in dim else "text"),
                f"city:{city}",
            )
            for city, plate in plates.items()
        )
        self._ground = (dim, in_play), "".join((*areas, lines, *costs, *cities_drawn))
        return self._ground[1]

    def route(self, marks: Marks) -> str:
        """It lies over the ground, so the cities on it are drawn again."""
        hops = marks.hops()
        used = [link for link in self.wanted.links if frozenset(link[:2]) in hops and link[:2] in self.atlas.curves]
        parts = [svg.path(_steps(self.atlas.curves[a, b]), "", "accent", self.size / 3) for a, b, _ in used]
        parts += [self._cost((a, b), cost, "accent", "on-accent") for a, b, cost in used]
        for city, plate in self.atlas.plates.items():
            if city in marks.lit:
                parts += [_box(plate, self.size, "focus", "accent", self.size / 5), self._name(city, "on-focus")]
            elif any(city in hop for hop in hops):
                parts += [_box(plate, self.size, "key2", "accent", 1.5), self._name(city, "text")]
        return "".join(parts)

    def pieces(self, marks: Marks, faces: Faces | None) -> str:
        parts = []
        for city, plate in self.atlas.plates.items():
            signs, built = (faces.site(city)[1], houses(faces.position, city)) if faces else ([], [])
            note = marks.notes.get(city, Span(""))
            parts.append(_below(plate, self.size, tuple(signs), tuple(built), note, is_lit=city in marks.lit))
        return "".join(parts)
