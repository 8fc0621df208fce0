"""Games with the big plants, a promo such as 33⅓ and both decks, through the screens."""

import re

import pytest

from companion.advice.pocket.handout import handout, read_handout, write_handout
from companion.components.card_ids import card_id, mark_of
from companion.components.figures import MIXED
from companion.components.tables import shipped
from companion.record.options import Options
from companion.saves.folder import Folder
from companion.words.figures_asked import figures_asked
from tests.support.big_plants import BIG, FLUX, PROMO, finished_game, with_big_plants
from tests.support.entering import by_result, enter_game
from tests.support.exploring import explore
from tests.support.games import new_game, table
from tests.support.headless import Hands
from tests.support.setting_up import set_up
from tests.support.user import at_the_app
from tests.ui.test_reloading import wander

MIXED_GAME = "board: germany / players: Ada, Bo / regions: west, southwest, east / deck: mixed / market: 3, 3+, 4, 4+, 5, 5+, 6, 6+"
ALL_PLUS = (
    "catch up round 4; fuel 12 coal, 12 oil, 6 garbage, 2 uranium; Ada plants 7+, 9+, 12+; Bo plants 13+, 14+; Ada fuel 3 coal, 3 oil; Bo fuel 4 coal; "
    "Ada cities Essen, Köln; Bo cities Halle; market 20+, 21+, 22+, 23+, 24+, 25+, 26+, 27+; phase "
)


@pytest.mark.slow
@pytest.mark.parametrize("deck", ["", MIXED])
async def test_a_whole_game_is_set_up_and_played_by_taps(tmp_path, deck):
    game = finished_game(deck=deck, seed=1)
    assert any(mark_of(job.facts.get("plant", 0)) for entry in game.entries for job in entry.chores)
    async with at_the_app(tmp_path) as user:
        await set_up(user, game.setup)
        assert user.game.setup.figures == game.setup.figures
        await enter_game(user, by_result(game))
        assert user.game.position.standings == game.position.standings
        key = user.keeper.key
    assert Hands(folder=Folder.at(tmp_path), saved=key).game.position.players == game.position.players


def test_the_big_plants_join_their_namesakes_and_a_promo_takes_a_mark():
    hands = Hands()
    hands.tap("new", "options", "added", *(f"add:{card}" for card in BIG))
    hands.tap("promo", "digit:3", "digit:3", "mark:⅓", "ok")
    hands.tap("fuel:coal", "also:oil", "burns:3", "powers:6", "ok", "ok", "ok", "next", "secret:False", "next", "next")
    assert hands.sees("leave their namesakes in: 33⅓, 46+, 50+.") and hands.sees("its number: 52, 54, 57, 60.")
    hands.tap("next")
    deck = hands.game.position.deck
    assert deck.counted and {33, FLUX, 46, 50, *BIG} <= deck.cards()
    assert Folder(hands.folder.storage.inner).box.promos() == ((FLUX, PROMO),)


@pytest.mark.parametrize(("deck", "left"), [("set-1", [52]), (MIXED, [])])
def test_a_big_plant_is_not_added_to_a_deck_that_has_it(deck, left):
    hands = Hands()
    hands.tap("new", "options", "added", "add:46+", "add:52", "ok", f"set:{deck}", "added")
    assert not hands.has("add:46+") and list(hands.sheet.added) == left


def test_the_table_says_which_of_two_cards_it_has_drawn():
    hands = Hands(table("Ada wins 3+ for 3", MIXED_GAME))
    hands.tap("digit:1", "digit:3")
    assert hands.sees("Which 13 is it?") and not hands.has("confirm")
    hands.tap("which:13+", "buy:3", "digit:1", "digit:3")
    assert hands.sees("It is 13")
    hands.tap("confirm")
    assert hands.game.position.market[-2:] == (13, card_id(13, "+"))


def test_a_marked_card_is_not_called_discounted():
    hands = Hands(table("", MIXED_GAME))
    assert hands.key("plant:3+").name == "Choose 3+: 1 coal → 1 city"


def test_a_phone_takes_marked_cards_with_the_position():
    position = finished_game(deck=MIXED).position
    given = read_handout(write_handout(handout(position, shipped("germany", deck=MIXED), is_secret=False)))
    assert {share.name: share.plants for share in given.shares} == {n: p.plants for n, p in position.players.items()}
    assert any(mark_of(card) for share in given.shares for card in share.plants)


@pytest.mark.parametrize("count", [15, pytest.param(150, marks=pytest.mark.slow)])
@pytest.mark.parametrize("phase", ["auction", "bureaucracy"])
def test_a_reload_keeps_every_mark(phase, count):
    wander(Hands(table(ALL_PLUS + phase, MIXED_GAME)), 1, count)


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["auction", "fuel", "bureaucracy"])
def test_no_screen_shows_a_price_with_a_mark(phase):
    hands, seen = Hands(table(ALL_PLUS + phase, MIXED_GAME), Options(coach=True)), set()

    def look(id):
        assert not re.search(r"(€|\bfor |\bpays |\bat )\d+\+", hands.screen), id

    explore(hands, look, seen, ("home", "language", "delete", "undo", "back"))
    assert len(seen) > 5


@pytest.mark.parametrize(
    ("question", "cards"),
    [
        ("What does plant 50+ burn?", ["50+"]),
        ("what does 46+ burn", ["46+"]),
        ("Was verbraucht Kraftwerk 33⅓?", ["33⅓"]),
        ("what does plant 33 1/3 burn?", ["33⅓"]),
        ("plant 46", ["46", "46+"]),
        ("Plant 25?", ["25"]),
        ("25", ["25"]),
        ("52+", ["52"]),
    ],
)
def test_a_question_about_a_plant_is_answered_with_that_card(question, cards):
    (answer,) = figures_asked(with_big_plants(new_game()).position.rules, question)
    assert [line.partition(":")[0] for line in answer.paragraphs] == cards
