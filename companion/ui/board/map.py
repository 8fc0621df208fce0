"""Painting a board, with zoom and pan. A tap picks the nearest city."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import ClassVar

from companion.components.figures import Board
from companion.ui.board.atlas import Wanted, draw_up
from companion.ui.board.drawing import Drawing, wanted_for
from companion.ui.board.layout import Layout, lay_out, places_and_links
from companion.ui.board.marks import Marks, houses
from companion.ui.kit.canvas import Picture, Region, Target, trace
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.text import Span, width
from companion.ui.pieces import Faces
from companion.words import nouns
from companion.words.language import t

ZOOMS = (1.0, 1.5, 2.2)
_ROOM_PER_CITY = 22
"""Cells. A map with less than this is drawn larger than its pane, and pans."""


@lru_cache(maxsize=8)
def _drafting(wanted: Wanted) -> Search[Drawing]:
    return Search(None if atlas is None else Drawing(wanted, atlas) for atlas in result_of(draw_up(wanted)))


def drafting(frame: Frame, region: Region, board: Board, faces: Faces | None) -> Search[Drawing]:
    """Laying a map out takes a moment, so a screen that will need it starts on it between taps."""
    cities = faces.position.rules.network.links if faces else board.cities
    return _drafting(wanted_for(board, cities, faces, *frame.look.units(region)))


def _houses_in_words(faces: Faces) -> str:
    return "; ".join(f"{name}: {nouns.listed(player.cities)}" for name, player in faces.position.players.items())


def _paint_picture(frame: Frame, region: Region, board: Board, marks: Marks, faces: Faces | None) -> None:
    """The page finds the city that is tapped, since only it knows how far the map is zoomed."""
    work = drafting(frame, region, board, faces)
    while work.running:
        work.advance()
    (drawing,), page = work.found, frame.page(region.width)
    layers = (
        drawing.ground(board, marks.dim, in_play=faces is not None),
        drawing.route(marks),
        drawing.pieces(marks, faces),
    )
    says = (t("Map"), "", _houses_in_words(faces) if faces else "")
    page.pictures += [
        Picture(region.reset_offset, layer, zooms=True, says=words)
        for layer, words in zip(layers, says, strict=True)
        if layer
    ]
    if marks.tap:
        page.targets += [
            Target(f"city:{city}", Region(), partial(marks.tap, city), pane="map", name=city, is_on=city in marks.lit)
            for city in drawing.atlas.plates
        ]
    frame.paste(page, region)


class MapView(Drafted):
    drafted: ClassVar[Kinds] = {"zoom": int, "left": int, "top": int}

    def __init__(self) -> None:
        self.zoom, self.left, self.top = 0, 0, 0

    def pan(self, across: int, down: int) -> None:
        self.left, self.top = self.left + across, self.top + down

    def _zoom(self, level: int, window: Region) -> None:
        scale = ZOOMS[level] / ZOOMS[self.zoom]
        self.left = round((self.left + window.width / 2) * scale - window.width / 2)
        self.top = round((self.top + window.height / 2) * scale - window.height / 2)
        self.zoom = level

    def _keys(self, window: Region, across: int, down: int) -> list[Key]:
        def zoom(step: int) -> Callable[[], None] | None:
            return partial(self._zoom, self.zoom + step, window) if 0 <= self.zoom + step < len(ZOOMS) else None

        if (across, down) == window.size:
            return [Key("map:in", t("Zoom in"), zoom(1), "+")]
        x, y = window.width // 2, window.height // 2
        return [
            Key("map:out", "−", zoom(-1), "-"),
            Key("map:in", "+", zoom(1), "+"),
            Key("map:left", "◀", partial(self.pan, -x, 0) if self.left else None),
            Key("map:up", "▲", partial(self.pan, 0, -y) if self.top else None),
            Key("map:down", "▼", partial(self.pan, 0, y) if self.top < down - window.height else None),
            Key("map:right", "▶", partial(self.pan, x, 0) if self.left < across - window.width else None),
        ]

    def paint(self, frame: Frame, region: Region, board: Board, marks: Marks, faces: Faces | None = None) -> None:
        """With the faces of a position, the cities in play and their pieces; without, the whole board."""
        if frame.look.aspect and region:
            _paint_picture(frame, region, board, marks, faces)
            return
        if region.height <= frame.look.key_height + 2 or region.width < 12:
            return
        window, controls = region.shrink((0, 1, 0, 1)).split_horizontal(region.height - frame.look.key_height)
        cities = faces.position.rules.network.links if faces else board.cities
        scale = ZOOMS[self.zoom] * max(1.0, _ROOM_PER_CITY * len(cities) / window.area) ** 0.5
        across, down = round(window.width * scale), round(window.height * scale)
        self.left = max(0, min(self.left, across - window.width))
        self.top = max(0, min(self.top, down - window.height))
        layout = lay_out(*places_and_links(board, cities), across, down)
        page = frame.page(across)
        _paint_links(page, layout, marks)
        for city in cities:
            _paint_city(page, layout, city, board, marks, faces)
        _paint_costs(page, layout, marks)
        for target in page.targets:
            target.pane = frame.magnet = "map"
        frame.paste(page, window, self.left, self.top)
        frame.panes["map"] = window, self.pan
        keys = frame.page(window.width)
        row = self._keys(window, across, down)
        keys.line(row, [0] * len(row) if len(row) > 1 else [min(window.width, width(row[0].label) + 6)])
        if len(row) == 1 and faces and (note := faces.caveat()):
            keys.put(keys.width - width(note), frame.look.touch, note, "muted")
        frame.place(keys, controls)


def _paint_links(page: Page, layout: Layout, marks: Marks) -> None:
    page.strokes(layout.dots, "faint")
    dots: dict[tuple[int, int], int] = {}
    for hop in marks.hops():
        if len(hop) == 2 and hop <= layout.labels.keys():
            trace(dots, *map(layout.centre, sorted(hop)))
    page.strokes(dots, "bold accent")


def _paint_costs(page: Page, layout: Layout, marks: Marks) -> None:
    """A crowded map keeps its costs for the route, until it is zoomed. None runs into a price beside it."""
    hops = marks.hops()
    for link, (x, y, cost) in layout.costs.items():
        is_used, around = frozenset(link) in hops, page.row(y).letters[max(0, x - 1) : x + len(cost) + 1]
        if (is_used or not layout.crowded) and not any(letter.isdigit() or letter == "€" for letter in around):
            page.put(x, y, cost, "bold accent" if is_used else "muted")


def _paint_city(page: Page, layout: Layout, city: str, board: Board, marks: Marks, faces: Faces | None) -> None:
    name, region = layout.labels[city]
    paper, below = faces.site(city) if faces else (board.regions[board.cities[city].region], [])
    if faces:
        below += houses(faces.position, city)
    if note := marks.notes.get(city):
        has_room = 0 < width(below) < 5 - width(note)
        below += [Span(" "), note] if has_room else [note]
    paper = "focus" if city in marks.lit else "key2" if city in marks.dim else paper
    page.fill(Region(region.x, region.y, region.width, 1), paper)
    page.put(
        region.x + (region.width - width(name)) // 2,
        region.y,
        name,
        "muted" if city in marks.dim else "bold underline" if city in marks.lit else "",
    )
    page.put(max(0, min(page.width - width(below), region.x + (region.width - width(below)) // 2)), region.y + 1, below)
    if marks.tap:
        page.tap(f"city:{city}", region, partial(marks.tap, city))
