"""Makes `tables/outlines` from Natural Earth's countries, which are in the public domain.

It needs `shapely`, and `countries-10m.json` from the npm package `world-atlas` 2.0.2:

    python -m tests.support.make_outlines path/to/countries-10m.json
"""

import json
import sys
from collections.abc import Iterator
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy
import shapely
from shapely import LineString, MultiPoint, Point, Polygon, box, unary_union
from shapely.geometry.base import BaseGeometry as Shape

from companion.components.tables import TABLES, editions_of, shipped
from companion.web.map.outlines import Position, Projection

CREDIT = "# Made with Natural Earth (public domain) by tests/support/make_outlines.py.\n"
SPAN = 1000
"""The longer side of the box round a board's cities, in an outline's units."""


class Land(NamedTuple):
    countries: str
    """Those that the regions cover, with commas between. Without any, they cover all land within reach."""
    reach: int = 330
    """How far the regions go beyond the cities."""
    disputed: str = ""
    """The neighbours with which no border is drawn, likewise."""
    without: tuple[tuple[float, float, float, float], ...] = ()
    """Boxes of land that count as abroad, by their west, south, east and north."""


LANDS = {
    "germany": Land("Germany"),
    "usa": Land("United States of America", without=((-180, 50, -120, 75),)),
    "china": Land("China,Hong Kong,Macao", disputed="India,Pakistan,Bhutan,Nepal,Siachen Glacier", reach=400),
    "korea": Land("North Korea,South Korea"),
    "france": Land("France,Monaco"),
    "italy": Land("Italy,San Marino", reach=480),
    "benelux": Land("Belgium,Netherlands,Luxembourg"),
    "central-europe": Land("Poland,Czechia,Slovakia,Austria,Hungary"),
    "brazil": Land("Brazil"),
    "spain-portugal": Land("Spain,Portugal", without=((-10, 30, 0, 35.95),)),
    "quebec": Land("Canada", reach=120),
    "russia": Land("Russia", reach=190, disputed="Ukraine,Georgia", without=((32, 44, 36.6, 46.3),)),
    "japan": Land("Japan", reach=220),
    "northern-europe": Land("Norway,Sweden,Finland,Åland,Denmark,Estonia,Latvia,Lithuania"),
    "uk-ireland": Land("United Kingdom,Ireland,Isle of Man", reach=220),
    "india": Land("India,Nepal,Bangladesh,Bhutan", reach=200, disputed="Pakistan,China,Siachen Glacier"),
    "australia": Land("Australia"),
    "middle-east": Land(
        "Saudi Arabia,Yemen,Oman,United Arab Emirates,Qatar,Bahrain,Kuwait,Iraq,Iran,Syria,Jordan,Lebanon,Israel,Palestine"
    ),
    "south-africa": Land("South Africa,Lesotho,eSwatini,Namibia,Botswana,Zimbabwe,Mozambique", reach=120),
    "europe": Land("", reach=140, without=((-20, 20, 11.5, 35.95), (-1, 20, 11.5, 37.5), (11, 20, 34, 34))),
    "north-america": Land("United States of America,Canada,Mexico", reach=150),
}


def read_countries(path: Path) -> dict[str, Shape]:
    """Returns each country of a TopoJSON file, in degrees east and north."""
    topology = json.loads(path.read_text("utf-8"))
    (wide, high), (west, south) = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [
        [(west + z.real * wide, south + z.imag * high) for z in accumulate(complex(*step) for step in arc)]
        for arc in topology["arcs"]
    ]

    def ring(indices: list[int]) -> list[tuple[float, float]]:
        points = [point for index in indices for point in (arcs[index] if index >= 0 else arcs[~index][::-1])]
        # Russia crosses the date line.
        wraps = any(abs(a[0] - b[0]) > 180 for a, b in pairwise(points))
        return [(x % 360, y) for x, y in points] if wraps else points

    countries = {}
    for country in topology["objects"]["countries"]["geometries"]:
        parts = country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]]
        rings = [[ring(each) for each in part] for part in parts]
        shapes = [Polygon(outer, holes).buffer(0) for outer, *holes in rings if len(outer) > 3]
        countries[country["properties"]["name"]] = unary_union(shapes)
    return countries


def projected(shape: Shape, projection: Projection) -> Shape:
    """Returns the shape in an outline's units."""

    def move(east: float, north: float) -> tuple[float, float]:
        point = projection.point((north, east))
        return point.real, point.imag

    return shapely.transform(shape, lambda points: numpy.array([move(*at) for at in points.tolist()]).reshape(-1, 2))


def polygons(shape: Shape, least: float, cities: Shape) -> list[Polygon]:
    """Returns the shape's parts without small lakes, and without small islands that have no city."""
    return [
        Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area > 4 * least])
        for part in shapely.get_parts(shape)
        if isinstance(part, Polygon) and (part.area > least or (part.area > 8 and part.distance(cities) < 2))
    ]


def rings(shape: Shape, points: int, least: float, cities: Shape) -> Iterator[LineString]:
    """Yields the shape's rings, simplified until they have so many points in all."""
    tolerance, shape = 1.5, unary_union(polygons(shape, least / 2, cities)).simplify(0.8)
    while True:
        # Inlets that are narrower than the tolerance would turn into spikes.
        closed = shape.buffer(0.7 * tolerance, 2).buffer(-0.7 * tolerance, 2)
        parts = [part.simplify(tolerance) for part in polygons(closed, least, cities)]
        if sum(shapely.get_num_coordinates(parts)) <= points:
            break
        tolerance *= 1.2
    for part in map(shapely.orient_polygons, parts):
        yield from (part.exterior, *part.interiors)


def path_of(lines: Iterator[LineString]) -> str:
    """Returns the lines as an SVG path of whole numbers."""
    text = ""
    for line in lines:
        points = [(round(x), round(y)) for x, y in line.coords]
        steps = " ".join(f"{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(points) if a != b)
        text += f"M{points[0][0]} {points[0][1]}l{steps}" if steps else ""
    return text.replace(" -", "-")


def projection_for(positions: list[Position]) -> Projection:
    """Returns the projection that is centred on the cities, and spreads them over `SPAN`."""
    norths, easts = zip(*positions, strict=True)
    centre = round((min(norths) + max(norths)) / 2, 1), round((min(easts) + max(easts)) / 2, 1)
    left, top, right, bottom = projected(MultiPoint([at[::-1] for at in positions]), Projection(centre, 1)).bounds
    return Projection(centre, round(SPAN / max(right - left, bottom - top)))


def outline_text(land: Land, positions: list[Position], world: dict[str, Shape]) -> str:
    """Returns a board's outline as TOML."""
    projection = projection_for(positions)
    north, east = projection.centre
    degrees = min(85, 130 * SPAN / projection.radius)
    near = box(east - 1.7 * degrees, max(-60, north - degrees), east + 1.7 * degrees, north + degrees)
    fine = 35 / projection.radius
    countries = {
        name: projected(shape.intersection(near).simplify(fine).segmentize(1), projection).buffer(0.8, 1)
        for name, shape in world.items()
        if shape.intersects(near)
    }
    cities = projected(MultiPoint([at[::-1] for at in positions]), projection)
    everything = unary_union(list(countries.values())).intersection(Point(0, 0).buffer(1.5 * SPAN))
    own = unary_union([countries[name] for name in land.countries.split(",")]) if land.countries else everything
    for each in land.without:
        own = own.difference(projected(box(*each).segmentize(0.5), projection))
    reach = cities.buffer(land.reach + 500).buffer(-500)
    # An island that is mostly out of reach is left out whole.
    parts = [(part, part.intersection(reach)) for part in shapely.get_parts(own)]
    home = unary_union([cut for part, cut in parts if cut.area > 0.6 * part.area or cut.distance(cities) < 5])
    home = unary_union(polygons(home, 60, cities))
    beyond = [own.difference(reach), *(countries[name] for name in land.disputed.split(",") if name)]
    fading = shapely.line_merge(home.boundary.intersection(unary_union(beyond).buffer(1.5, 1)))
    fades = (line.simplify(6) for line in shapely.get_parts(fading) if line.length > 12)
    abroad = everything.difference(home.buffer(0.5, 1))
    # It runs on under `home`, so that no sea shows between the two.
    abroad = abroad.union(
        unary_union(polygons(abroad, 600, Point(1e6, 0))).simplify(3).buffer(25, 2).intersection(home.buffer(-1, 1))
    )
    distant = abroad.difference(home.envelope.buffer(60)).simplify(14).buffer(0)
    abroad = distant.union(abroad.intersection(home.envelope.buffer(90)))
    return CREDIT + "".join(
        f"{key} = {value!r}\n"
        for key, value in {
            "centre": list(projection.centre),
            "radius": projection.radius,
            "bounds": [round(each) for each in home.bounds],
            "home": path_of(rings(home, 520, 60, cities)),
            "coarse": path_of(rings(home, 200, 220, cities)),
            "abroad": path_of(rings(abroad, 340, 600, Point(1e6, 0))),
            "fading": path_of(fades),
        }.items()
    )


def main(source: Path) -> None:
    world, folder = read_countries(source), TABLES / "outlines"
    index = "# The positions of four outlying cities, by which a board finds its outline.\n"
    for board, land in LANDS.items():
        positions = [city.at for city in shipped(board, editions_of(board)[0]).board.cities.values()]
        (folder / f"{board}.toml").write_text(outline_text(land, positions, world), "utf-8")
        landmarks: list[Position] = []
        for axis, pick in ((0, max), (1, max), (0, min), (1, min)):
            landmarks.append(pick((at for at in positions if at not in landmarks), key=lambda at: at[axis]))
        index += f"{board} = {[list(at) for at in landmarks]}\n"
    (folder / "landmarks.toml").write_text(index, "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
