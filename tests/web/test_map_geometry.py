"""Nothing on a map hides anything else, on any board."""

import re
from cmath import rect
from itertools import combinations
from math import tau
from random import Random

import pytest
from msgspec.structs import replace

from companion.advice.pacing import finished
from companion.components.figures import Board, City
from companion.components.tables import BOARDS, TABLES, editions_of, read_board, shipped
from companion.ui.kit.game_blocks import Map, Site
from companion.web.map.atlas import PANE
from companion.web.map.drawing import drawing_of
from companion.web.map.labels import KEY
from companion.web.map.outlines import lines_of, outline_of
from companion.web.map.plane import Rectangle, crossings
from companion.web.map.regions import region_paths
from companion.web.map.warp import warped


def figures_of(name):
    return shipped(name, editions_of(name)[0])


def region_sets(figures, players):
    """Returns each set of neighbouring regions that so many players can choose."""
    board = figures.board
    borders = {frozenset(board.cities[city].region for city in link[:2]) for link in board.all_links()}

    def is_joined(regions):
        reached = {regions[0]}
        for _ in regions:
            reached |= {each for each in regions if any({each, other} in borders for other in reached)}
        return len(reached) == len(regions)

    sets = list(combinations(board.regions, min(len(board.regions), figures.terms.regions[players - 2])))
    return list(filter(is_joined, sets)) or sets


def drawn(board, regions=None):
    cities = [name for name, city in board.cities.items() if regions is None or city.region in regions]
    return drawing_of(Map(board, {city: Site(city) for city in cities}))


def own_board(places, links):
    nested = {}
    for (a, b), cost in links.items():
        nested.setdefault(a, {})[b] = cost
    return Board("Own", {"all": "red"}, {name: City("all", at) for name, at in places.items()}, nested, {})


def rings_of(path):
    """Returns the rings of a path of absolute steps, with its curves' handles as corners."""
    rings = [[float(each) for each in re.findall(r"-?\d+", ring)] for ring in path.split("M")[1:]]
    return [list(map(complex, ring[::2], ring[1::2])) for ring in rings]


def is_inside(point, rings):
    edges = [(ring[at - 1] - point, end - point) for ring in rings for at, end in enumerate(ring)]
    return sum((a.imag > 0) != (b.imag > 0) and (a.conjugate() * b).imag / (b - a).imag > 0 for a, b in edges) % 2


def passes_under(atlas):
    return [
        (road.ends, city)
        for road in atlas.roads
        for points in [road.curve.points()]
        for city, box in atlas.boxes.items()
        if city not in road.ends and any(map(box.touches, points))
    ]


def check_nothing_hidden(drawing):
    board, atlas = drawing.board, drawing.atlas
    links = {(a, b): cost for a, b, cost in board.all_links() if a in atlas.boxes and b in atlas.boxes}
    assert {road.ends: road.cost for road in atlas.roads} == links
    has_costs = any(cost for _, _, cost in board.all_links())
    assert all(bool(road.spot) == has_costs for road in atlas.roads)
    boxes = atlas.boxes | {road.ends: road.spot for road in atlas.roads if road.spot}
    frame = Rectangle(complex(atlas.width, atlas.height) / 2, atlas.width / 2, atlas.height / 2)
    assert [name for name, box in boxes.items() if not frame.touches(box.centre, -box.across, -box.down)] == []
    assert [(a, b) for a, b in combinations(boxes, 2) if boxes[a].touches(*boxes[b])] == []
    assert all(2 * min(box.across, box.down) >= KEY for box in atlas.boxes.values())
    for road in atlas.roads:
        assert (road.curve.start, road.curve.end) == tuple(atlas.boxes[end].centre for end in road.ends)
        assert not road.spot or min(abs(point - road.spot.centre) for point in road.curve.points()) < 1


@pytest.mark.parametrize("name", BOARDS)
def test_six_players_regions_fit_a_tablet_with_nothing_hidden(name):
    figures = figures_of(name)
    drawing = drawn(figures.board, region_sets(figures, 6)[0])
    check_nothing_hidden(drawing)
    atlas = drawing.atlas
    assert atlas.width <= PANE[0] and atlas.height <= PANE[1]
    # Round Montréal and along the Volga, one link finds no way between the labels.
    assert len(passes_under(atlas)) <= {"quebec": 1, "russia": 2}.get(name, 0)
    for city, box in atlas.boxes.items():
        assert is_inside(box.centre, rings_of(drawing.scenery.regions[figures.board.cities[city].region])), city


@pytest.mark.slow
@pytest.mark.parametrize(("name", "edition"), [(name, edition) for name in BOARDS for edition in editions_of(name)])
def test_nothing_is_hidden_with_any_regions(name, edition):
    figures = shipped(name, edition)
    for regions in {each for players in range(2, 7) for each in region_sets(figures, players)}:
        drawing = drawn(figures.board, regions)
        check_nothing_hidden(drawing)
        assert drawing.atlas.width <= PANE[0] and drawing.atlas.height <= PANE[1], regions
        assert len(passes_under(drawing.atlas)) <= 2, regions
    check_nothing_hidden(drawn(figures.board))


@pytest.mark.parametrize("name", BOARDS)
def test_every_city_lies_on_its_boards_land(name):
    for edition in editions_of(name):
        board = shipped(name, edition).board
        outline = outline_of(board)
        assert bool(outline) == (name not in ("baden-wuerttemberg", "bremen", "manhattan"))
        rings = list(lines_of(outline.home)) if outline else []
        for city, printed in board.cities.items() if outline else ():
            point = outline.point(printed.at)
            assert is_inside(point, rings) or min(abs(point - each) for ring in rings for each in ring) < 30, city


def test_outlines_are_small():
    assert max(path.stat().st_size for path in (TABLES / "outlines").iterdir()) < 7000


def test_a_board_that_extends_another_has_its_outline_while_it_stays_on_it():
    text = 'name = "Ours"\nextends = "germany"\nremove = ["Flensburg"]\n'
    assert outline_of(read_board(text).board) == outline_of(figures_of("germany").board)
    assert outline_of(read_board(text + '[cities]\nRoma = { region = "south", at = [41.9, 12.5] }').board) is None


def test_a_map_does_not_depend_on_the_order_of_its_sites():
    board = figures_of("germany").board
    cities = list(board.cities)[:14]
    first = drawing_of(Map(board, {city: Site(city) for city in cities}))
    second = drawing_of(Map(replace(board, name="Again"), {city: Site(city) for city in reversed(cities)}))
    assert first.atlas == second.atlas


GRID = {
    (f"C{at}", f"C{at + step}"): 5 for at in range(20) for step in (1, 5) if at + step < 20 and (step > 1 or at % 5 < 4)
}


@pytest.mark.parametrize(
    "place",
    [lambda at: 0j, lambda at: complex(at, 0), lambda at: rect(10, tau * at / 20)],
    ids=["in one place", "in a row", "in a circle"],
)
def test_a_board_without_real_positions_is_laid_out_by_its_links(place):
    drawing = drawn(own_board({f"C{at}": (place(at).real, place(at).imag) for at in range(20)}, GRID))
    check_nothing_hidden(drawing)
    centres = [box.centre for box in drawing.atlas.boxes.values()]
    assert crossings(centres, [(int(a[1:]), int(b[1:])) for a, b in GRID]) == []
    assert all(is_inside(centre, rings_of(drawing.scenery.home)) for centre in centres)


@pytest.mark.parametrize(
    ("count", "links"),
    [
        (0, 0),
        (1, 0),
        (2, 1),
        (3, 0),
        (8, 28),
        pytest.param(30, 200, marks=pytest.mark.slow),
        pytest.param(100, 180, marks=pytest.mark.slow),
    ],
)
def test_any_own_board_has_a_map(count, links):
    random = Random(count)
    places = {f"{'Wide ' * (at % 5)}{at}": (random.randint(-900, 900), random.randint(0, 900)) for at in range(count)}
    pairs = random.sample(list(combinations(places, 2)), links)
    check_nothing_hidden(drawn(own_board(places, {pair: random.choice((1, 20, 300)) for pair in pairs})))


@pytest.mark.parametrize(("name", "cities"), [("germany", ("Essen", "Duisburg")), ("bremen", ("Mitte",)), ("usa", ())])
def test_a_few_cities_of_a_board_have_a_map(name, cities):
    check_nothing_hidden(drawing_of(Map(figures_of(name).board, {city: Site(city) for city in cities})))


def test_the_land_follows_its_cities():
    starts, ends = [0j, 100 + 0j, 104 + 3j, 50 + 90j], [0j, 200 + 0j, 280 + 60j, 90 + 300j]
    (moved,) = finished(warped([starts], starts, ends))
    assert max(abs(point - end) for point, end in zip(moved, ends, strict=True)) < 10


def test_a_regions_cells_become_one_shape():
    seeds = {complex(100 * x, 100 * y): "west" if x < 2 else "east" for x in range(4) for y in range(3)}
    assert [path.count("M") for path in region_paths(seeds).values()] == [1, 1]
