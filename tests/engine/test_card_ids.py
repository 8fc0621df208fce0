"""Cards whose identity is more than their number: Set 1's big plants, both decks mixed, and promos such as 33⅓."""

import json
import pickle

import pytest

from companion import Match
from companion.components.card_ids import MarkedNumber, card_id
from companion.components.decks import read_deck, write_deck
from companion.components.faults import BadBoard
from companion.components.figures import EDITIONS, MIXED
from companion.components.tables import BOARDS, editions_of
from companion.engine.plant_market import minimum_bid
from companion.record.records import read_record, write_record
from companion.record.syntax import cards
from companion.words import nouns, refusals
from companion.words.verdicts import record_remarks
from tests.support.big_plants import BIG, FLUX, finished_game, with_big_plants
from tests.support.games import new_game, play, refusal, table

GERMANY = "board: germany / players: Ada, Bo / regions: west, southwest, east"
BIG_GAME = f"{GERMANY} / added: 46+, 50+, 52, 54, 57, 60"
PLUS_46, PLUS_50 = BIG[:2]


def remarks(headers):
    record = read_record(headers.replace(" / ", "\n"))
    assert record.refusal is None
    return [(line, refusals.refusal(remark)) for line, remark in record_remarks(record)]


def test_a_marked_card_ranks_between_two_numbers_and_equals_neither():
    ranked = [33, card_id(33, "+"), FLUX, card_id(33, "½"), 34]
    assert sorted(set(ranked)) == ranked and len(set(ranked)) == 5
    assert [str(card) for card in pickle.loads(pickle.dumps(ranked))] == ["33", "33+", "33⅓", "33½", "34"]
    assert FLUX != 33 and FLUX >= 33 and FLUX > 33 and FLUX <= 34 and not FLUX <= 33


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("46+, 50+", "46+ 50+"),
        ("46+ 50+", "46+ 50+"),
        ("46+ and 50", "46+ 50"),
        ("46+ + 50", "46+ 50"),
        ("46 + 50", "46 50"),
        ("46 +", "46+"),
        ("46+50", "46 50"),
        ("46+50+", "46 50+"),
        ("4+ 5", "4 5"),
        ("plant 46+ & plant 33⅓", "46+ 33⅓"),
        ("33 1/3, 34", "33⅓ 34"),
        ("13 33 ⅓", "13 33⅓"),
        ("46+号和50", "46+ 50"),
    ],
)
def test_a_plus_marks_a_card_or_joins_two(typed, meant):
    assert " ".join(map(str, cards(typed, BIG))) == meant


def test_both_plants_of_one_number_are_in_the_game_and_the_plus_is_the_higher():
    game = table("catch up round 9; step 3; market 42, 44, 46, 46+, 50, 50+; phase auction", BIG_GAME)
    assert game.position.cards[50].fuel == "none" and game.position.cards[PLUS_50].fuel == "uranium"
    assert nouns.cards(game.position.market) == "42, 44, 46, 46+, 50, 50+"
    game = play(game, "Ada wins 46 for 46 / draw 52+ / Bo offers 46+ / draw 54")
    assert [player.plants for player in game.position.players.values()] == [(46,), (PLUS_46,)]
    assert game.position.players["Bo"].money == 4
    assert play(game, "catch up phase bureaucracy done / draw 57").position.order == ("Bo", "Ada")


def test_a_big_plant_burns_its_own_fuel():
    game = table("catch up round 9; Ada plants 50+; Ada cities Essen; phase bureaucracy", BIG_GAME)
    assert refusal(game, "Ada runs 50") == "plants.not-owned"
    assert refusal(game, "Ada runs #50+") == "power.fuel"
    assert not any(play(game, "set Ada fuel 2 uranium / Ada runs 50+").position.players["Ada"].fuel)


def test_a_plus_is_refused_for_a_card_that_the_game_lacks():
    assert refusal(table("Ada wins 3 for 3 / draw 13 / Bo offers 4", GERMANY), "draw 46+") == "deck.card"
    assert read_record(f"{GERMANY} / added: 13+".replace(" / ", "\n")).refusal.key == "setup.deck/added"


def test_the_json_writes_a_marked_card_as_text():
    match = Match.from_record(f"{BIG_GAME} / set Ada plants 46, 46+, 52".replace(" / ", "\n"))
    assert json.loads(json.dumps(match.state()))["players"]["Ada"]["plants"] == [46, "46+", 52]
    assert "added: 46+, 50+, 52, 54, 57, 60\n" in match.record() and "figures" not in match.record()


def test_adding_a_plant_that_the_deck_has_gets_a_remark():
    ((line, said),) = remarks(f"{GERMANY} / added: 46, 50, 52, 54, 57, 60")
    assert line == 4 and said.endswith("46, 50. For Set 1's big plants, write 46+, 50+.")
    ((_, said),) = remarks(f"{GERMANY} / deck: set-1 / added: 46+, 52+")
    assert said.endswith("adds nothing: 46.")
    assert not remarks(BIG_GAME) and not remarks(f"{GERMANY} / added: 46+ 52+ 60")


def test_a_promo_between_two_numbers_opens_at_the_lower():
    game = play(
        with_big_plants(new_game()), "catch up round 6; market 30, 33, 33 1/3, 34, 35, 36, 37, 38; phase auction"
    )
    assert game.position.due.options == (30, 33, FLUX, 34)
    assert repr(minimum_bid(game.position, FLUX)) == "33"


def test_a_promo_can_be_described_by_hand_as_the_refusal_says():
    game = table("Ada wins 3 for 3 / plant 33 1/3 oil, burns 3, powers 6 / draw 33 1/3 anyway", GERMANY)
    assert game.position.market[-1] == FLUX and game.position.cards[FLUX].powers == 6


def test_a_mixed_deck_takes_any_card_of_either():
    game = table("Ada wins 1+ for 1", f"{GERMANY} / deck: mixed / market: 1, 2, 3, 3+, 4, 4+, 5, 5+")
    assert not game.position.deck.counted and len(game.position.cards) == 42 + 46
    assert {13, card_id(13, "+"), 17, 60} <= set(game.position.due.options)
    assert refusal(game, "draw 3+") == refusal(game, "draw 17+") == "deck.card"


def test_a_deck_file_holds_marked_cards():
    deck = read_deck('name = "Promos"\n[plants]\n"33⅓" = { fuel = "oil", burns = 3, powers = 6 }\n')
    assert list(deck.plants) == [FLUX] and read_deck(write_deck(deck)) == deck
    for number in ("33x", "0", "200"):
        with pytest.raises(BadBoard, match=number):
            read_deck(f'name = "Promos"\n[plants]\n"{number}" = {{ fuel = "oil", burns = 3, powers = 6 }}\n')


def test_a_list_of_cards_is_never_shortened_over_a_marked_one():
    assert nouns.cards([29, 30, 31, 32, FLUX, 34, 35]) == "29, 30, 31, 32, 33⅓, 34, 35"


EVERYWHERE = [
    pytest.param(
        board, edition, deck, 2 + at % 5, marks=[] if (board, edition) == ("germany", "classic") else [pytest.mark.slow]
    )
    for at, board in enumerate(BOARDS)
    for edition in editions_of(board)
    for deck in ("", MIXED)
    if not deck or edition in EDITIONS[:2]
]


@pytest.mark.parametrize(("board", "edition", "deck", "count"), EVERYWHERE)
def test_computers_finish_a_game_and_its_record_reads_back(board, edition, deck, count):
    game = finished_game(board, edition, deck, count)
    assert game.position.winners
    assert read_record(write_record(game)).game.position == game.position
    amounts = [job.facts.get("amount") for entry in game.entries for job in entry.chores]
    assert not any(isinstance(amount, MarkedNumber) for amount in amounts)
