"""Outpost's cards, its labour market, and what its desks say that a move leads to."""

from random import Random

import pytest
from msgspec.structs import replace

from companion.engine.facts import Do
from companion.engine.moves import Offer
from companion.outpost.assemble import deal_tiles, outpost_setup
from companion.outpost.box import OutpostCard, practice_box
from companion.rules.assemble import start
from companion.ui.kit.blocks import DataTable, Facts
from companion.ui.kit.game_blocks import Tracks
from companion.ui.kit.text import plain
from companion.ui.presenters.outpost.faces import outpost_face
from companion.words.moves import quiet_move
from tests.support.games import NAMES, moment, random_game, whole_outpost
from tests.support.headless import Hands
from tests.support.reading import blocks_text
from tests.support.turns import empty_box, outpost


def turns(game, kind):
    return [game.until(at) for at, entry in enumerate(game.entries) if entry.before.due.kind == kind][::3]


def facts(hands):
    """Gives each figure beside the committing key as it will be after the move."""
    return {label: plain(value).split(" → ")[-1] for label, value in hands.blocks(Facts)[0].pairs}


@pytest.mark.parametrize("shelter_price", [0, 2])
def test_arranging_costs_and_takes_what_the_desk_has_shown(shelter_price):
    box = replace(practice_box(), shelter_price=shelter_price)
    game = random_game(start(outpost_setup(box, deal_tiles(box, 3, Random(0)), players=NAMES[:3])), 0, most=500)
    paid_for_shelters = False
    for turn in turns(game, "arrange"):
        hands, before = Hands(turn), turn.position
        name, shown, label = before.due.players[0], facts(hands), hands.key("confirm").label
        (track,) = hands.blocks(Tracks)[0].tracks
        hands.tap("confirm")
        after = hands.game.position
        cost = before.players[name].money - after.players[name].money
        assert label == (f"Pay {cost} and end the turn" if cost else "End the turn")
        assert shown["Money"] == str(after.players[name].money)
        assert shown["Powered"] == f"{after.powered(name)} of {after.players[name].city_count}"
        assert (track.filled, track.filled - track.marked) == (len(before.labour), len(after.labour))
        paid_for_shelters |= any(job.kind.name == "SHELTER" and job.facts["amount"] for job in hands.game.chores)
    assert paid_for_shelters == bool(shelter_price)


def test_building_leads_to_what_the_desk_has_shown():
    hands = Hands(moment(whole_outpost(), "erect", 99))
    name = hands.game.position.due.players[0]
    hands.tap("city:Dune", "kind:plant", "city:Iris")
    shown = facts(hands)
    hands.tap("confirm")
    now = hands.game.position
    assert shown == {"Money": str(now.players[name].money), "Cities": "1", "Plant slots": "1"}
    assert now.tableaus[name].plants == now.players[name].city_count == 1


def test_everybody_gets_the_income_in_their_row():
    for turn in turns(whole_outpost(), "collect"):
        hands = Hands(turn)
        shown = {row[0].name: int(row[2].text) for row in hands.blocks(DataTable)[0].rows}
        hands.tap("confirm")
        jobs = [job for entry in hands.game.entries[len(turn.entries) :] for job in entry.chores]
        assert shown == {job.facts["player"]: job.facts["amount"] for job in jobs if job.kind is Do.EARN}


def test_a_cards_face_has_its_figures():
    plant = outpost_face(7, OutpostCard("plant", workers=2, powers=3))
    assert (plant.takes, plant.count, plant.gives, plant.emblem) == (("worker",), 2, "3", "house")
    assert not outpost_face(7, OutpostCard("plant", powers=1)).takes
    assert outpost_face(8, OutpostCard("shelter", places=4)).gives == "4"
    assert outpost_face(9, OutpostCard("technology", hiring=1, income=2)).note == "Wages −1, Income +2"


def test_an_effect_is_typed_in_place_and_remembered_without_stray_spaces():
    hands = Hands(moment(empty_box(), "describe"))
    hands.tap("kind:technology")
    hands.fill("effect", " Houses  cost less ")
    assert hands.page.field("effect").text.endswith(" ")
    hands.tap("confirm")
    assert hands.game.moves[-1].card.text == "Houses cost less"


def test_an_offer_does_not_call_a_shelter_a_plant():
    assert [quiet_move(Offer("Cy", 5, price)) for price in (None, 6)] == ["Cy offers 5", "Cy offers 5 at 6"]


def test_the_cards_of_the_first_market_share_one_chore_but_for_the_newest():
    hands = Hands(outpost().until(8))
    market = hands.game.position.market
    chores = [line for line in blocks_text(hands.page.body.news).splitlines() if line.startswith("Sort")]
    last = hands.game.moves[-1].card
    earlier = ", ".join(str(card) for card in market if card != last)
    assert chores == [f"Sort these cards into the market: {earlier}", f"Sort card {last} into the market"]
    assert hands.sheet.spots.new_cards == set(market)
