"""What the pictures on a page say."""

import re
from xml.etree import ElementTree

import pytest

from companion.components.figures import DECKS
from companion.components.tables import shipped
from companion.ui import art
from companion.ui.kit.scene import scene_lines
from tests.support.headless import Hands
from tests.support.proofs import lettering, painted
from tests.support.turns import TURNS

DECK_FIGURES = [shipped("germany", "classic", "", deck) for deck in ("", *DECKS)] + [shipped("europe", "deluxe")]


def words(drawing):
    return [text for text, _ in lettering(ElementTree.fromstring(f"<svg>{drawing}</svg>"))]


def tokens(drawing, fuel):
    return len(re.findall(rf"<(?:path|circle)[^>]*fill:var\(--{fuel}\)", drawing))


@pytest.mark.parametrize("figures", DECK_FIGURES)
def test_each_card_shows_its_number_its_fuel_and_its_cities(figures):
    for number, plant in figures.plants.items():
        for drawing in (art.card(number, plant, "", 80, 100), art.small_card(number, plant, 0, 76, 40)):
            assert [word for word in words(drawing) if word.isdecimal()] == [str(number), str(plant.powers)]
            assert [tokens(drawing, fuel) for fuel in figures.fuels] == [
                plant.burns * (fuel in plant.fuels) for fuel in figures.fuels
            ]


@pytest.mark.parametrize("filled", [0, 1, 7, 12])
def test_a_track_shows_every_token_under_its_price(filled):
    prices = shipped("germany").board.fuel["main"]["uranium"].prices
    drawing = art.track(prices, filled, 0, "uranium", 0, 600, 40)
    assert words(drawing) == list(map(str, prices)) and tokens(drawing, "uranium") == filled


@pytest.mark.parametrize("screen", [(390, 664), (390, 844), (1024, 768)])
@pytest.mark.parametrize("turn", TURNS)
def test_each_pane_scrolls_to_the_end_of_its_last_picture_and_all_have_words(turn, screen):
    sheet = Hands(TURNS[turn]()).sheet
    sheet.offsets.update(dict.fromkeys(painted(sheet, screen, (8, 16)).panes, 999))
    frame = painted(sheet, screen, (8, 16))
    for window, _ in frame.panes.values():
        inside = [each for each in frame.pictures if each.shown and window.contains_region(each.shown)]
        assert all(each.shown.bottom == each.region.bottom for each in inside)
    items = [item for line in scene_lines(frame, "dark", lambda picture: picture.svg).values() for item in line]
    assert all(item[5] for item in items if item[1] == "picture" and words(item[2]) and not item[6])
    assert all(item[5] or item[6] for item in items if item[1] == "key")
