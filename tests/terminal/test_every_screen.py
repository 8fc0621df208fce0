"""Every key of every screen can be reached, with six long names."""

import pytest
from textual.geometry import Size

from companion.components.tables import BOARDS
from companion.terminal.boxes import Target
from companion.terminal.layout import lay_out
from companion.words.language import use_language
from tests.support.games import moment, whole_game
from tests.support.headless import Hands
from tests.support.long_names import with_long_names
from tests.support.scenes import tour
from tests.support.terminal import LARGE, SMALL
from tests.support.turns import TURNS
from tests.terminal.drawn import faults_of, text_of, under

LANGUAGES = ("en", "de", "zh")


@pytest.mark.parametrize("kind", TURNS)
def test_every_key_of_a_turn_can_be_reached(kind):
    hands = Hands(with_long_names(TURNS[kind]()))
    for language in LANGUAGES:
        use_language(language)
        for size in (SMALL, LARGE, (50, 40)):
            assert not list(faults_of(hands.page, size)), (language, size)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_of_every_screen_can_be_reached(tmp_path, monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language)
    faults = {}

    def look(hands, way):
        page = hands.page
        faults.update({f"{type(hands.sheet).__name__}, {fault}": way for fault in faults_of(page, SMALL)})
        # A tiny terminal cannot show all, but it must not fail.
        lay_out(page, Size(20, 6))

    tour(tmp_path, look)
    assert not faults


@pytest.mark.slow
@pytest.mark.parametrize("board", BOARDS)
def test_every_city_in_play_can_be_read_and_picked(board):
    game = moment(whole_game(board, count=6), "build")
    page = Hands(game).page
    for size in (SMALL, LARGE):
        assert not list(faults_of(page, size))
        box = lay_out(page, Size(*size))["map"].box
        for city in game.position.rules.network.links:
            assert under(box, Target("key", f"city:{city}")).startswith(city), "\n".join(map(text_of, box.lines))


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_price_keys_stay_where_they_are_whoever_wins(size, language):
    hands = Hands(with_long_names(TURNS["choose"]()))
    use_language(language)

    def place():
        controls = lay_out(hands.page, Size(*size))["controls"]
        return controls.box.spots[Target("key", "price:other")].translate(controls.region.offset)

    first = place()
    for id in (id for id in hands.ids() if id.startswith(("winner:", "plant:"))):
        hands.tap(id)
        assert place() == first, id
