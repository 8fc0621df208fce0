"""Typing the number of a card that was drawn from a table's own deck."""

import pytest
from msgspec.structs import replace

from companion.components.decks import PlantDeck
from companion.components.fuel import Plant
from companion.components.tables import shipped
from companion.rules.assemble import start
from tests.support.games import new_game, play, table
from tests.support.headless import Hands

PLANTS = {number: Plant("coal", 2, 1) for number in range(1, 21)}


def at_a_draw(*, complete=False):
    figures = PlantDeck("Ours", PLANTS, complete).onto(shipped("germany"))
    return Hands(play(start(replace(new_game().setup, figures=figures, market=tuple(range(1, 9)))), "Ada wins 4 for 4"))


@pytest.mark.parametrize("complete", [False, True])
def test_a_new_number_is_described_and_drawn_and_a_reload_keeps_the_form(complete):
    hands = at_a_draw(complete=complete)
    hands.strike("5", "7", "enter")
    assert hands.sees("What is printed on plant 57?")
    hands.tap("fuel:none")
    again = Hands(folder=hands.folder, saved=hands.keeper.key)
    again.driver.return_to(hands.driver.place())
    again.tap("powers:8", "ok")
    assert again.game.position.market[-1] == 57 and again.game.position.cards[57] == Plant("none", 0, 8)


def test_back_from_the_form_keeps_the_number():
    hands = at_a_draw()
    hands.strike("5", "7", "enter", "escape")
    assert hands.key("confirm").label == "Describe plant 57"


def test_a_number_that_has_been_described_is_drawn_at_once():
    hands = at_a_draw()
    hands.strike("1", "2", "enter")
    assert hands.game.position.market[-1] == 12


@pytest.mark.parametrize("digits", ["5", "0", "999"])
def test_a_card_in_the_market_and_a_number_that_no_plant_has_are_refused(digits):
    hands = at_a_draw()
    hands.strike(*digits, "enter")
    assert hands.page.notice.tone == "bad" and hands.game.position.due.kind == "draw"


def test_a_number_that_the_printed_deck_lacks_is_refused():
    hands = Hands(table("Ada wins 4 for 4"))
    hands.strike("5", "7", "enter")
    assert hands.sees("57 cannot be on top")
