"""Teaching at a real table: Help's worked examples, the coach's cards, and coaching one player."""

import re

import pytest

from companion.advice.examples import example_of
from companion.advice.pacing import finished
from companion.components.tables import BOARDS
from companion.record.options import Options
from companion.record.records import read_record
from companion.ui.kit.blocks import Fold, Heading, Paragraph
from companion.ui.kit.game_blocks import Cards, Map
from companion.words.reference import topics
from tests.support.games import COLOUR_NAMES, new_game, table
from tests.support.headless import Hands
from tests.support.reading import page_lines

TOPICS = ("order", "auction", "market", "fuel", "building", "income", "refill", "end")


def opened(topic, board="germany"):
    hands = Hands(new_game(board))
    hands.tap("menu", "rules", "topics", f"topic:{topic}")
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
    marked = [card.face.number for row in hands.blocks(Cards) for card in row.cards if card.is_new]
    assert hands.sees(f"takes plant {plant}") and marked == [str(plant)]


def test_the_example_of_a_building_turn_lights_its_cities_on_the_map():
    hands = opened("building")
    lit = {city for city, site in hands.blocks(Map)[0].sites.items() if site.is_lit}
    assert lit == set(re.findall(r"^(.+): house \d+", hands.screen, re.MULTILINE)) != set()


def test_a_topic_gives_its_first_answer_and_folds_the_others_under_their_questions():
    hands = opened("end")
    assert hands.blocks(Heading)[0].text == "When does the game end, and who wins?"
    assert hands.blocks(Paragraph)[0].kind == "lead"
    tie = next(fold for fold in hands.blocks(Fold) if fold.title == "Who wins a tie?")
    assert not tie.is_open and tie.blocks[0].text.startswith("A tie goes to")


@pytest.mark.parametrize("board", ["germany", "korea", "japan"])
def test_every_topic_can_be_read_whole(board):
    rules = new_game(board).position.rules
    hands = Hands(new_game(board))
    hands.tap("menu", "rules", "topics")
    for key, topic in topics(rules).items():
        hands.tap(f"topic:{key}")
        lines = page_lines(hands.look())
        assert [text for text in topic.paragraphs if " ".join(text.split()) not in lines] == []
        hands.tap("back")


def at_the_card(key, game=None):
    hands = Hands(game or table(), Options(coach=True))
    hands.tap("cards")
    while hands.page.body.turn != key:
        hands.tap("next")
    return hands


def test_the_lesson_to_read_aloud_starts_with_the_aim_and_leads_back_to_the_table():
    hands, seen = at_the_card("aim"), []
    assert hands.sees("17 cities") and not hands.has("earlier")
    while hands.has("next"):
        seen.append(hands.page.body.turn)
        hands.tap("next")
    assert " ".join(seen) == "aim round plant market auction limit fuel house links income order steps end"
    assert not hands.game.entries and hands.has("confirm")


def test_the_lesson_lights_the_route_that_it_prices_on_the_regions_in_play():
    hands = at_the_card("links")
    (board,) = hands.blocks(Map)
    assert board.sites.keys() == hands.game.position.rules.network.links.keys()
    said = re.findall(r"(\S+) costs 10 for the house and (\d+) for the way", hands.screen)
    assert {city: site.note.text for city, site in board.sites.items() if site.is_lit} == {
        city: f"€{10 + int(links)}" for city, links in said
    }
    costs = [hands.game.position.rules.network.links[a][b] for a, b in board.hops]
    assert len(costs) == 3 and sum(costs) == sum(int(links) for _, links in said)


def test_a_reload_keeps_the_lessons_card():
    hands = at_the_card("fuel")
    again = Hands(folder=hands.folder, saved=hands.keeper.key)
    again.driver.return_to(hands.driver.place())
    assert again.screen == hands.screen and again.sees("Then we buy fuel")


def test_the_coach_explains_a_turn_when_it_is_its_pupils():
    hands = Hands(table("set round 2 / set phase fuel for Bo, Ada"), Options(coach=True))
    assert hands.sees("Buy fuel for your plants")
    hands.tap("menu", "options", "pupil:Ada", "back")
    assert not hands.sees("Buy fuel for your plants") and not hands.has("hint")
    hands.tap("confirm")
    assert hands.sees("Buy fuel for your plants") and hands.has("hint")
    assert read_record(hands.shell.keeper.record()).notes.options.pupil == "Ada"


def test_a_hint_on_running_plants_is_for_a_person_and_not_for_a_computer_ahead_of_them():
    script = (
        "set Ada plants 13 / set Bo plants 18 / set Bo cities Essen / set order Ada, Bo, Cy / set phase bureaucracy"
    )
    hands = Hands(table(script), Options(bots={"Ada": "good"}))
    hands.tap("hint")
    assert hands.sees("That powers 1 for 22")


def test_a_hint_says_so_when_nobody_has_a_choice():
    hands = Hands(table("Ada wins 4 for 4"), Options(coach=True))
    hands.tap("hint")
    assert hands.sees("There is no move to suggest") and not hands.has("follow")
    hands.tap("back", "confirm", "hint")
    assert not hands.sees("There is no move to suggest") and hands.has("follow")
