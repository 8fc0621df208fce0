"""Teaching at a real table: Help's worked examples, the coach's cards, and coaching one player."""

import re

import pytest

from companion.advice.examples import example_of
from companion.advice.pacing import finished
from companion.components.tables import BOARDS
from companion.record.options import Options
from companion.record.records import read_record
from tests.support.games import COLOUR_NAMES, new_game, table
from tests.support.headless import Hands
from tests.support.user import TABLET

TOPICS = ("order", "auction", "market", "fuel", "building", "income", "refill", "end")


def opened(topic, board="germany"):
    hands = Hands(new_game(board), size=(113, 200))
    hands.tap("help", "topics", f"topic:{topic}")
    return hands


@pytest.mark.parametrize(
    "board", [pytest.param(each, marks=() if each in BOARDS[:1] else pytest.mark.slow) for each in BOARDS]
)
def test_each_phase_has_an_example_on_every_board(board):
    assert [topic for topic in TOPICS if not opened(topic, board).sees("An example from round")] == []


def test_the_example_of_a_building_turn_adds_up():
    sums = re.findall(r": house (\d+)((?: \+ \D+ \d+)*) = (\d+)", screen := opened("building").screen)
    assert len(sums) > 1
    assert all(int(house) + sum(map(int, re.findall(r"\d+", links))) == int(total) for house, links, total in sums)
    assert f"pays {sum(int(total) for *_, total in sums)} and builds" in screen


def test_the_example_of_an_auction_shows_its_card():
    plant = finished(example_of(new_game().position.rules, "auction", COLOUR_NAMES)).chores[0].facts["plant"]
    hands = opened("auction")
    assert hands.sees(f"takes plant {plant}") and any(
        each.says.startswith(f"{plant}: ") for each in hands.frame.pictures
    )


def test_the_coachs_cards_start_with_the_aim_and_lead_back_to_the_table():
    hands = Hands(table(), Options(coach=True), size=TABLET)
    hands.tap("cards")
    assert hands.sees("The aim") and hands.sees("17 cities")
    hands.tap(*["next"] * 5, "confirm")
    assert hands.game.entries and not hands.has("cards")


def test_the_coach_explains_a_turn_when_it_is_its_pupils():
    hands = Hands(table("set round 2 / set phase fuel for Bo, Ada"), Options(coach=True))
    assert hands.sees("Buy fuel for your plants")
    hands.tap("menu", "pupil:Ada", "back")
    assert not hands.sees("Buy fuel for your plants") and not hands.has("hint")
    hands.tap("confirm")
    assert hands.sees("Buy fuel for your plants") and hands.has("hint")
    assert read_record(hands.shell.keeper.record()).notes.options.pupil == "Ada"


def test_a_hint_says_so_when_nobody_has_a_choice():
    hands = Hands(table("Ada wins 4 for 4"), Options(coach=True))
    hands.tap("hint")
    assert hands.sees("There is no move to suggest") and not hands.has("follow")
    hands.tap("back", "confirm", "hint")
    assert not hands.sees("There is no move to suggest") and hands.has("follow")
