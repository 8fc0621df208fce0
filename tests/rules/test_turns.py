"""The edges of each phase that whole games seldom meet. The expected figures follow from the printed rules."""

import pytest

from companion.components.fuel import Fuels
from companion.engine.auction import can_open
from companion.engine.bureaucracy import run_move
from companion.engine.deck import STEP3
from companion.engine.ending import can_play_on, decider, ends_this_round
from companion.engine.facts import Refusal
from companion.engine.fuel_market import basket_price
from companion.engine.storage import burns_from_own_cards
from companion.record.writing import write_entry
from tests.support.games import kinds, play, refusal, table
from tests.support.scripts import ROUND_ONE, due, germany, on, refused, said, shown

BUILDING = f"{ROUND_ONE} / set Ada cities Essen / set phase building"
HYBRID = "catch up round 2; Ada plants 5, 12, 15; Ada fuel 6 coal, 6 oil; fuel nothing; deck 20 / Ada wins 6 for 6"


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        # The chooser must have been able to make the opening bid, also when somebody else wins.
        ("set Ada money 3 / Bo wins 4 for 5", "money.short"),
        ("set Ada money 4 / Bo wins 4 for 9", None),
        ("set Ada money 4 / Ada offers 4 for 5", "money.short"),
        ("set Ada money 4 / Ada offers 4", None),
        ("Bo wins 4 for 4", "auction.raise"),
        ("Bo wins 4 for 51", "money.short"),
        ("Ada offers 4 / Bo bids 51", "money.short"),
        ("Ada offers 4 / Bo bids 50", None),
        ("Bo wins 4 for 5 / draw 13 / Bo wins 5 for 6", "turn.player"),
        ("set Ada money 3 / Ada passes", "auction.must-buy"),
        ("set Ada money 2 / Ada passes", None),
        ("Bo offers 4 anyway", "turn.player"),
        ("Ada offers 4 for 60 anyway / Bo passes / Cy passes", None),
        ("Ada offers 4 / Bo bids 60 anyway / Cy passes / Ada passes", None),
        (f"{ROUND_ONE} / Bo buys nothing", "turn.player"),
        (f"{ROUND_ONE} / Bo buys nothing anyway", None),
        (f"{ROUND_ONE} / Ada buys nothing / Ada buys nothing anyway", "turn.player"),
        (f"{ROUND_ONE} / Ada buys 2 coal for 3", "money.price"),
        (f"{ROUND_ONE} / Ada buys 2 coal for 2", None),
        (f"{ROUND_ONE} / Ada buys 1 stored coal", "fuel.sold-out"),
        (f"{ROUND_ONE} / set Ada plants 4, 3 / set Ada fuel 6 oil / Ada buys 1 coal", None),
        (f"{ROUND_ONE} / set Ada plants 4, 3 / set Ada fuel 5 oil / Ada buys 1 oil", "fuel.storage"),
        ("set Ada plants 20, 21, 22 / Ada wins 4 for 4 / catch up Ada plants 4, 20 / draw 13", None),
        (f"{BUILDING} / Bo builds nothing anyway", None),
        (f"{BUILDING} / Ada builds Münster for 15", "money.price"),
        (f"{BUILDING} / Ada builds Münster anew", "build.networks"),
        (f"{BUILDING} / Ada builds Münster via München", "build.outside"),
        (f"{BUILDING} / set step 2 / Ada builds nothing / Bo builds Essen", "build.first"),
        (f"{ROUND_ONE} / Ada buys 4 coal / set phase bureaucracy / Ada runs 4, 4", "power.fuel"),
        (f"{ROUND_ONE} / Ada buys 4 coal / set phase bureaucracy / Ada runs 4 burning 3 coal", "power.fuel"),
        (f"{ROUND_ONE} / set phase bureaucracy / Ada runs nothing / Ada runs nothing", "turn.player"),
        (f"{HYBRID} / Ada scraps 5", "fuel.surplus"),
        (f"{HYBRID} / Ada scraps 5 returning 2 coal, 2 oil", None),
        (f"{HYBRID} / Ada scraps 5 returning 3 coal, 1 oil", "fuel.surplus"),
        (f"{HYBRID} / Ada scraps 5 returning 3 coal, 2 oil", "fuel.surplus"),
        (f"{HYBRID} / set Ada fuel 1 coal / Ada scraps 5 returning 2 coal", "fuel.surplus"),
        (f"{HYBRID} / set Ada fuel 1 coal / Ada scraps 5 returning 1 coal", None),
        (f"{HYBRID} / set Ada fuel 20 coal / Ada scraps 15", None),
        (f"{HYBRID} / set Ada plants 5, 6, 12, 15, 20 / Ada scraps 20 / Ada scraps 15", None),
    ],
)
def test_what_is_refused(script, rule):
    assert refusal(germany(), script) == rule


@pytest.mark.parametrize(
    ("script", "entry", "words"),
    [
        (ROUND_ONE, "Ada buys 1 oil", "no plant"),
        (ROUND_ONE, "Ada buys 5 coal", "lant 4 stores"),
        (f"{ROUND_ONE} / set Ada plants 4, 10", "Ada buys 9 coal", "lants 4, 10 store"),
        (f"{ROUND_ONE} / Ada buys nothing", "Bo buys 4 coal, 1 oil", "share its room"),
        (BUILDING, "Ada builds Münster, Dortmund, Kassel", "46"),
        ("Ada offers 4 for 7", "Bo bids 7", "Ada"),
    ],
)
def test_a_refusal_names_its_cause(script, entry, words):
    assert words in refused(germany(script), entry)


def test_the_bidding_and_what_a_chooser_can_open():
    assert germany("Ada offers 4 for 7").position.due.low == 8
    assert can_open(germany("set Ada money 5").position, "Ada") == (3, 4, 5)
    assert germany(HYBRID).position.due.options == (5, 12, 15)


@pytest.mark.parametrize(
    ("script", "money", "last"),
    [
        ("Ada wins 4 for 60 anyway", 0, "Let stand"),
        (f"{ROUND_ONE} / Ada buys 2 coal for 5 anyway", 41, "Ada pays 5 and takes 2 coal"),
        (f"{ROUND_ONE} / Ada buys nothing for 5 anyway", 41, "Ada pays the bank 5"),
        (f"{BUILDING} / Ada builds nothing for 5 anyway", 41, "Ada pays the bank 5"),
        (f"{BUILDING} / Ada builds Dortmund", 32, "Ada pays 14 and builds in Dortmund"),
        (f"{BUILDING} / Ada builds Dortmund via Münster", 28, "Ada pays 18 and builds in Dortmund"),
        (f"{BUILDING} / Ada builds Dortmund via Dortmund", 32, "Ada pays 14 and builds in Dortmund"),
    ],
)
def test_what_is_paid(script, money, last):
    game = germany(script)
    assert shown(game, "players.Ada.money") == money and said(game)[-1].startswith(last)
    before = game.entries[-1].before.players["Ada"].money
    assert max(0, before + sum(job.kind.sign * job.facts["amount"] for job in game.chores if job.kind.sign)) == money
    assert ("STOOD" in kinds(game)) == ("anyway" in script)


def test_a_turn_of_nothing_has_no_chore():
    assert not said(germany(f"{ROUND_ONE} / Ada buys nothing")) and not said(
        germany(f"{BUILDING} / Ada builds nothing")
    )


def test_a_path_by_way_of_a_city_is_shown_whole():
    (quote,) = germany(f"{BUILDING} / Ada builds Dortmund via Münster").chores[0].facts["quotes"]
    assert quote.path == ("Essen", "Münster", "Dortmund")


def test_the_refill_goes_from_the_dearest_empty_slot_down_as_far_as_the_supply():
    game = germany("set Ada fuel 5 oil / set track 22 coal / catch up phase bureaucracy done")
    refills = {job.facts["kind"]: job.facts["slots"] for job in game.chores if job.kind.name == "REFILL"}
    assert refills == {"coal": ((1, 2),), "oil": ((2, 1),), "garbage": ((6, 1),), "uranium": ((12, 1),)}
    assert [chore for chore in said(game) if "supply" in chore] == ["The supply had 1 oil, of the 2 due"]


def test_a_drawn_plant_is_sorted_into_the_offer_or_the_future_market():
    assert kinds(germany("Ada wins 4 for 4 / draw 13")) == ["ADD_PLANT"]
    assert kinds(germany("set market 4, 20, 21, 22, 23 / Ada wins 4 for 4 / draw 13")) == ["OFFER_PLANT"]


@pytest.mark.parametrize(
    ("script", "told"),
    [
        ("set step 2 / Ada wins 4 for 4", "SHUFFLE STEP3_JOINS"),
        ("set step 2 / catch up phase bureaucracy done", "SHUFFLE STEP3_LEAVES LOWEST_LEAVES ORDER STEP3"),
        ("catch up phase bureaucracy done", "SHUFFLE STEP2_FIRST STEP2_BEFORE_STEP3 LOWEST_LEAVES"),
        (
            "catch up Ada houses 7; market 20, 21, 22; phase building done",
            "SHUFFLE STEP3_FOR_STEP2 STEP3_LEAVES LOWEST_LEAVES STEP3",
        ),
    ],
)
def test_the_step_3_card_in_each_phase(script, told):
    assert kinds(germany(f"{script} / draw step3 anyway"))[1:] == told.split()


def test_step_3_offers_every_plant_and_an_empty_deck_gives_nothing():
    game = germany("set step 3 / set round 5 / draw nothing")
    assert len(game.position.due.options) == 8 and STEP3 not in game.position.deck.cards()
    assert said(play(game, "Ada wins 10 for 10"))[-1] == "The deck is empty: draw nothing"


@pytest.mark.parametrize(
    ("edition", "bo", "winners", "decided_by"),
    [
        ("classic", "Bo plants 27", ["Bo"], "powered"),
        ("classic", "Bo money 51", ["Bo"], "money"),
        ("classic", "Bo houses 4", ["Bo"], "cities"),
        ("classic", "Bo money 50", ["Ada", "Bo"], "shared"),
        ("recharged", "Bo houses 4", ["Ada", "Bo"], "shared"),
    ],
)
def test_the_tie_breaks(edition, bo, winners, decided_by):
    game = on(f"germany {edition}", "catch up Ada plants 18; Bo plants 22; Ada houses 3; Bo houses 3; market 30")
    game = play(game, f"catch up {bo}; memo last yes; phase building done")
    assert (sorted(shown(game, "winners")), decider(game.position.standings)) == (winners, decided_by)
    assert [each.place for each in game.position.standings] == [1, 3 - len(winners), 3]


def test_a_game_can_go_on_once_the_reason_for_its_end_is_gone():
    reached = germany("catch up Ada houses 17; market 30")
    over = play(reached, "catch up phase building done")
    assert ends_this_round(reached.position) and not can_play_on(reached.position)
    assert due(over) == "nothing" and not can_play_on(over.position)
    assert can_play_on(play(over, "set Ada houses 16").position)
    assert can_play_on(play(reached, "Cy leaves / catch up phase building done / set Ada houses 16").position)
    assert not can_play_on(germany("Cy leaves / Bo leaves").position)


@pytest.mark.parametrize(
    ("name", "lowest", "highest"),
    [("money", 0, 999), ("plants", 1, 6), ("step2", 1, 99), ("end", 1, 99), ("unsold", 0, 8)],
)
def test_a_house_rule_has_its_range(name, lowest, highest):
    headers = "board: germany / players: Ada, Bo / regions: west, southwest, east / house rules: {} {}"
    for value in (lowest, highest):
        assert table(headers=headers.format(name, value)).setup.house_rules.chosen() == {name: value}
    for value in {lowest - 1, highest + 1} - {-1}:
        with pytest.raises(Refusal, match=r"setup\.house-rules"):
            table(headers=headers.format(name, value))


def test_debts_count_in_the_places_and_two_players_are_parted_like_more():
    two = on("germany 2", "catch up Ada plants 18; Bo plants 22; Ada houses 3; Bo houses 3; market 30; memo last yes")
    for debt, winner in (("Ada owes 5 / Ada pays 1", "Bo"), ("Ada claims 5 / Ada gets 1", "Ada")):
        game = play(two, f"{debt} / catch up phase building done")
        assert (shown(game, "winners"), decider(game.position.standings)) == ([winner], "money")
    assert ends_this_round(two.position) and ends_this_round(
        on("germany first-game", "catch up memo last yes").position
    )
    assert due(on("germany first-game", "catch up memo last yes; phase building done")) == "nothing"


def test_a_first_game_has_no_tie_break_by_cities():
    game = on("germany first-game", "catch up Ada houses 1; Bo houses 2; memo last yes; phase building done")
    assert len(shown(game, "winners")) == 3


@pytest.mark.parametrize(("stock", "entry"), [("4 coal", "Bo runs 5"), ("2 coal, 1 oil", "Bo runs 5 burning 2 coal")])
def test_a_run_names_its_fuel_only_where_there_is_a_choice(stock, entry):
    position = germany(f"{ROUND_ONE} / catch up track 9 coal; Bo fuel {stock}").position
    assert write_entry(run_move(position, "Bo", (5,), Fuels(coal=2))) == entry


@pytest.mark.parametrize(
    ("basket", "price"), [(Fuels(), 0), (Fuels(coal=4, oil=1), 8), (Fuels(uranium=2), 30), (Fuels(uranium=3), None)]
)
def test_the_price_of_a_basket(basket, price):
    assert basket_price(germany().position, "main", basket) == price


@pytest.mark.parametrize(
    ("running", "burning", "is_own"),
    [((29,), Fuels(coal=1), True), ((29,), Fuels(oil=1), False), ((29, 35), Fuels(coal=1, oil=1), True)],
)
def test_a_plant_burns_from_its_own_card(running, burning, is_own):
    cards = germany().position.cards
    assert burns_from_own_cards(cards, (29, 35), Fuels(coal=2, oil=2), running, burning) == is_own


@pytest.mark.parametrize(
    "script", ["Ada offers 4 / Ada leaves", "Ada offers 4 / catch up phase fuel", "Ada offers 4 / set phase fuel"]
)
def test_an_auction_that_has_lost_its_ground_is_closed(script):
    assert germany(script).position.bidding is None


@pytest.mark.parametrize("jump", ["set phase bureaucracy for Ada", "catch up phase bureaucracy for Ada"])
def test_nothing_of_a_phase_that_was_left_is_played_later(jump):
    assert germany(f"Ada offers 4 / {jump}").position.agenda == germany(f"set phase fuel / {jump}").position.agenda


def test_a_plant_that_is_outgrown_leaves_whichever_way_it_came_to_be_lowest():
    arrived = germany("catch up market 20, 21; Bo houses 5 / Ada wins 20 for 20 / catch up market 5, 21")
    assert "OUTGROWN" in kinds(arrived)
