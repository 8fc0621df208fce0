"""The map's markup, its thumbnail and its picture for the poster."""

import re
from xml.etree import ElementTree

import pytest

from companion.advice.pacing import finished
from companion.components.figures import Board, City
from companion.components.tables import BOARDS, editions_of, shipped
from companion.ui.kit.game_blocks import Map, Site
from companion.ui.kit.keys import Key, Thumbnail, nothing
from companion.ui.kit.text import Pawn, Span
from companion.web.map.view import map_html, map_svg, prepare, thumbnail_html

GERMANY = shipped("germany").board
WEST = [name for name, city in GERMANY.cities.items() if city.region in ("west", "southwest")]


def parsed(markup):
    return ElementTree.fromstring(re.sub(r" (data-pans|disabled)(?=[ >])", r' \1=""', str(markup)))


def with_class(tree, name):
    return [each for each in tree.iter() if name in each.get("class", "").split()]


def west(**sites):
    return {city: Site(city) for city in WEST} | sites


def test_a_city_with_a_key_is_a_button_that_says_its_price_and_houses():
    key = Key("city:Essen", "Essen", nothing)
    essen = Site("Essen, 15, Ada", (Pawn("A", "red"),), Span("15", "good"), is_lit=True, key=key)
    tree = parsed(map_html(Map(GERMANY, west(Essen=essen), name="Map")))
    (button,) = tree.iter("button")
    assert [button.get(each) for each in ("data-id", "aria-label", "aria-pressed")] == [key.id, essen.name, "true"]
    assert list(button.itertext()) == ["Essen"]
    assert [each.get("data-text") for each in with_class(button, "map-pieces")[0]] == ["A", "15"]
    assert len([city for city in with_class(tree, "map-city") if city.get("role") == "img"]) == len(WEST) - 1
    assert with_class(tree, "map-pane")[0].get("data-start") == " ".join(re.findall(r"[\d.]+%", button.get("style")))


def test_a_map_with_no_keys_can_take_the_focus_to_be_panned():
    assert with_class(parsed(map_html(Map(GERMANY, west()))), "map-pane")[0].get("tabindex") == "0"


def test_the_costs_of_a_route_are_lit():
    tree = parsed(map_html(Map(GERMANY, west(), frozenset({frozenset(("Münster", "Essen"))}))))
    assert [cost.text for cost in with_class(tree, "is-lit")] == ["6"]


def test_only_regions_in_play_have_colours():
    choosing = {name: Site(name, is_dim=name not in WEST) for name in GERMANY.cities}
    for markup, kind in (
        (map_html(Map(GERMANY, west())), "map-region"),
        (map_html(Map(GERMANY, choosing)), "map-region"),
        (thumbnail_html(Thumbnail(GERMANY, ("west", "southwest"))), "thumb-region"),
    ):
        assert {each.get("class").split()[1] for each in with_class(parsed(markup), kind)} == {"c-red", "c-cyan"}


def test_pieces_move_no_city():
    def places(sites):
        return [city.get("style") for city in with_class(parsed(map_html(Map(GERMANY, sites))), "map-city")]

    assert places(west()) == places(west(Essen=Site("Essen", (Pawn("A", "red"),) * 3, Span("120"))))


def test_work_that_was_begun_is_finished_when_the_map_is_wanted():
    next(work := prepare(GERMANY, WEST[1:]))
    map_html(Map(GERMANY, {city: Site(city) for city in WEST[1:]}))
    assert list(work) == [] and finished(prepare(GERMANY, reversed(WEST[1:]))) is finished(prepare(GERMANY, WEST[1:]))


def test_users_text_stays_text():
    odd = '<b x="1">&'
    board = Board(odd, {odd: odd}, {odd: City(odd, (0, 0)), "B": City(odd, (1, 1))}, {odd: {"B": 3}}, {})
    site = Site(odd, (Pawn("<", odd),), Span(odd), odd, key=Key(f"city:{odd}", odd, nothing))
    block = Map(board, {odd: site, "B": Site("B")}, caveat=odd)
    for markup in (map_html(block), map_svg(block, {})[0]):
        assert odd in parsed(markup).itertext()
        assert "<b " not in markup
    assert "<b " not in thumbnail_html(Thumbnail(board))


@pytest.mark.parametrize("name", BOARDS)
def test_a_thumbnail_is_small_and_has_every_region(name):
    board = shipped(name, editions_of(name)[0]).board
    markup = thumbnail_html(Thumbnail(board))
    assert len(markup) < 7000
    assert len(with_class(parsed(markup), "thumb-region")) == len(board.regions)


def test_the_posters_map_needs_no_stylesheet():
    markup, width, height = map_svg(Map(GERMANY, west(Essen=Site("Essen", (Pawn("A", "red"),)))), {"red": "#d8402f"})
    tree = parsed(markup)
    assert (tree.get("width"), tree.get("height")) == (str(width), str(height))
    assert {*WEST, "A"} <= set(tree.itertext())
    assert "#d8402f" in markup and "class=" not in markup and "var(" not in markup
