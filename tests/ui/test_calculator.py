"""The calculator that tracks no game. `tests/side_paths/` compares its prices with those of tracked games."""

from random import Random

import pytest
from msgspec.structs import replace

from companion.components.patch import Patch
from companion.components.tables import BOARDS
from companion.record.options import Options
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.ui.kit.blocks import Code, Readouts
from companion.ui.kit.game_blocks import Map
from companion.ui.kit.text import plain
from companion.ui.shell import Visitor
from tests.support.games import moment, whole_game
from tests.support.headless import Device, Hands
from tests.support.turns import light_game, outpost

GERMANY = "calculator board:germany edition:classic region:west region:southwest region:east"
NETWORK = f"{GERMANY} step:1 city:Essen city:Duisburg city:Münster"
ROUND = f"{NETWORK} marking:others city:Dortmund cheapest:2 tab:round count:4"
ROUND_FUEL = "fuel no-stock coal:from:3 oil:from:5 ok"
SITE = "https://example.org/grid/"


def after(taps, hands=None):
    hands = hands or Hands()
    hands.tap(*taps.split())
    return hands


def cheapest(hands):
    assert hands.page
    return [plain(hands.key(f"cheapest:{count}").detail) for count in range(1, 6)]


def on_the_map(hands):
    (block,) = hands.blocks(Map)
    return {city: int(site.note.text) for city, site in block.sites.items() if site.note}


def answer(hands):
    return {label: plain(value) for label, value in hands.blocks(Readouts)[0].figures}


def test_two_more_cities_are_priced_in_14_taps_with_five_regions_and_in_5_a_round_later():
    hands = after(f"{GERMANY} region:northwest region:south step:1 city:Essen city:Duisburg city:Münster cheapest:2")
    assert (hands.page.body.band.figure, hands.taps) == ("€24", 13)
    later = after("calculator built city:Köln city:Aachen cheapest:2", Hands(folder=hands.folder))
    assert (later.page.body.band.figure, later.taps) == ("€38", 5)


def test_nothing_has_a_price_until_the_player_has_said_which_cities_are_theirs():
    hands = after(f"{GERMANY} step:1")
    assert (on_the_map(hands), cheapest(hands)) == ({}, ["?"] * 5)
    hands.tap("marking:new", "city:Essen")
    assert hands.sees("Tap your own cities first.")
    hands.tap("none")
    assert set(on_the_map(hands).values()) == {10} and cheapest(hands)[:2] == ["€10", "€20"]


def test_taps_count_a_citys_houses_and_offer_the_step_that_they_need():
    hands = after(f"{NETWORK} marking:others city:Dortmund")
    assert "Dortmund" not in on_the_map(hands)
    hands.tap("city:Dortmund")
    assert hands.sees("That space of Dortmund opens in Step 2.")
    hands.tap("begun", "city:Düsseldorf")
    assert on_the_map(hands)["Düsseldorf"] == 17 and "Dortmund" not in on_the_map(hands)
    hands.tap("city:Dortmund", "city:Dortmund")
    assert on_the_map(hands)["Dortmund"] == 12


def test_a_picked_city_shows_its_route_and_is_dropped_once_it_is_full():
    hands = after(f"{NETWORK} marking:new city:Köln city:Osnabrück")
    assert hands.sees("Köln: house 10 + Essen–Düsseldorf 2 + Düsseldorf–Köln 4 = 16")
    hands.tap("marking:others", "city:Köln")
    assert hands.page.body.band.figure == "€17"
    hands.tap("marking:new", "city:Köln")
    assert hands.shell.notice.tone == "bad" and hands.page.body.band.figure == "€17"


def test_undo_takes_back_a_building_and_clearing_can_be_undone():
    hands = after(f"{NETWORK} cheapest:2")
    before = hands.screen
    hands.tap("built", "tab:fuel", "tab:cities", "undo")
    assert hands.screen == before
    hands.tap("game", "clear")
    assert hands.sees("Which board is on the table?")
    hands.tap("restore")
    assert hands.screen == before


def test_other_regions_keep_the_houses_that_are_still_in_play():
    hands = after(f"{NETWORK} city:Erfurt game regions region:east region:northwest ok")
    assert hands.shell.settings.slate.cities == ("Essen", "Duisburg", "Münster") and "Bremen" in on_the_map(hands)


def test_regions_that_do_not_join_cannot_be_confirmed():
    hands = after("calculator board:germany edition:classic region:west region:south region:northeast")
    assert hands.sees("These regions cannot be played together.") and not hands.has("step:1")


@pytest.mark.parametrize(
    ("taps", "question"),
    [
        ("board:france", "Tap the regions in play"),
        ("board:usa", "Which edition is it?"),
        ("board:manhattan", "Tap your cities"),
        ("board:germany tab:fuel", "Tap where the tokens begin"),
        ("board:europe tab:fuel", "Which edition is it?"),
        ("board:korea tab:fuel", "At which market do you buy?"),
        ("board:australia tab:fuel", "Which Step is it?"),
        ("board:central-europe tab:fuel", "Do you have a house in Wien?"),
        ("board:middle-east tab:fuel step:2", "How many slots are empty at the dear end of the oil track?"),
    ],
)
def test_a_fact_is_asked_for_only_where_a_price_depends_on_it(taps, question):
    assert after(f"calculator {taps}").sees(question)


def test_a_space_is_full_at_the_first_tap_and_loses_a_token_at_each_further_one():
    hands, prices = after("calculator board:germany tab:fuel"), []
    assert not hands.has("coal:4")
    for _ in range(4):
        hands.tap("coal:from:3")
        prices.append(hands.key("coal:4").detail)
    assert prices == ["€13", "€14", "€15", "€13"]
    hands.tap("coal:4", "uranium:from:14", "uranium:2")
    assert hands.page.body.band.figure == "€43"
    hands.tap("uranium:from:16")
    assert hands.page.body.band.figure == "–" and hands.sees("only 1 left")


def test_the_round_stays_unknown_until_all_that_it_rests_on_has_been_entered():
    hands = after(f"{ROUND} plant plant:21")
    for taps in (
        "next digit:8 digit:4 ok",
        "next plant:4 plant:5 plant:10 ok",
        "next no-stock back",
        "next coal:from:3 back",
        "next oil:from:5 ok",
    ):
        assert answer(hands)["Highest bid"] == answer(hands)["Money left"] == "?"
        after(taps, hands)
    # Two cities cost 26, and plants 21 and 5 burn four coal for 13.
    assert answer(hands) == {"Highest bid": "45", "Money left": "24", "Income for 5": "+64"}
    hands.tap("price+", "fuel", "stock:coal:4", "ok")
    assert answer(hands) == {"Highest bid": "58", "Money left": "36", "Income for 5": "+64"}


def full_round():
    return after(f"{ROUND} next digit:8 digit:4 ok next plant:4 plant:5 plant:10 ok plant plant:21 {ROUND_FUEL}")


def test_the_round_buys_at_least_the_fuel_that_was_chosen_for_it():
    hands = after("tab:fuel coal:6 tab:round", full_round())
    assert answer(hands)["Highest bid"] == "37"
    hands.tap("tab:fuel", "oil:more")
    hands.number(9)
    hands.tap("tab:round")
    assert answer(hands)["Highest bid"] == "45" and hands.sees("so this is for one run")


def test_after_a_building_the_rounds_figures_are_kept_and_count_only_once_confirmed():
    hands = after("tab:cities built tab:fuel", full_round())
    assert hands.key("coal:4").detail == "€13?"
    hands.tap("tab:round")
    steps = (
        ("Did you get plant 21?", "bought"),
        ("Enter your cash", "next digit:8 digit:4 ok"),
        ("Enter the fuel", "next no-stock ok"),
    )
    for lack, taps in steps:
        assert hands.sees(lack) and answer(hands)["Money left"] == "?"
        after(taps, hands)
    assert hands.shell.settings.slate.plants == (5, 10, 21)
    assert answer(hands) == {"Money left": "71", "Income for 5": "+64"}


def test_last_rounds_plant_is_not_paid_from_this_rounds_cash():
    hands = after("tab:cities marking:own city:Kassel city:Trier built tab:round cash digit:9 ok bought", full_round())
    assert (hands.shell.settings.slate.plants, hands.shell.settings.slate.cash) == ((5, 10, 21), 9)


def test_more_cash_tells_of_a_new_round_whose_fuel_is_asked_for_again():
    hands = after("fuel stock:coal:4 ok cash digit:8 digit:0 ok", full_round())
    assert answer(hands)["Highest bid"] == "54" and hands.sees("you have 4 coal")
    after("cash digit:9 digit:0 ok", hands)
    assert answer(hands)["Highest bid"] == "?"
    assert answer(after("next no-stock ok", hands))["Highest bid"] == "51"


def test_fewer_cities_can_be_powered_with_less_fuel():
    hands = full_round()
    assert [id for id in hands.ids() if id.startswith("powered:")] == ["powered:0", "powered:4", "powered:5"]
    assert answer(after("powered:4", hands)) == {"Highest bid": "52", "Money left": "31", "Income for 4": "+54"}


def test_a_plant_cannot_be_bought_for_more_than_the_cash():
    assert not after("price digit:9 digit:0 ok", full_round()).has("bought")


def test_buying_the_plant_leaves_as_much_as_was_said():
    hands = after("price+ scrap:10", full_round())
    left = answer(hands)["Money left"]
    hands.tap("bought")
    assert (hands.shell.settings.slate.plants, answer(hands)["Money left"]) == ((4, 5, 21), left)
    assert after("restore", hands).shell.settings.slate.plants == (4, 5, 10)


@pytest.mark.parametrize(("edition", "bid", "can_lower"), [("classic", "–", False), ("recharged", "11", True)])
def test_no_bid_is_below_the_lowest_that_the_edition_allows(edition, bid, can_lower):
    hands = after(f"game edition:{edition} back cash digit:5 digit:0 ok", full_round())
    assert (answer(hands)["Highest bid"], hands.has("price-")) == (bid, can_lower)


def test_another_deck_offers_the_plants_back_and_the_same_edition_changes_nothing():
    hands = after("game", full_round())
    hands.shell.change_settings(
        slate=(before := replace(hands.shell.settings.slate, printing="classic", patch=Patch()))
    )
    hands.tap("edition:classic", "set:set-1")
    assert hands.shell.settings.slate.plants is None
    hands.tap("restore")
    assert hands.shell.settings.slate == before


def test_a_plant_too_many_gives_no_sums():
    hands = after("plants plant:13 ok", full_round())
    assert hands.sees("You may keep only 3 plants.") and set(answer(hands).values()) == {"?"}


def test_a_banned_plant_has_no_highest_bid():
    hands = after("calculator board:central-europe")
    board = hands.sheet.pocket.board.figures.board
    city, printed = next((name, city) for name, city in board.cities.items() if not city.nuclear)
    hands.tap(f"region:{printed.region}", "step:1", f"city:{city}", "tab:round", "edition:classic", "count:4")
    hands.tap("plant", "plant:11")
    assert answer(hands)["Highest bid"] == "–" and hands.sees("this player has no city that allows")


def test_a_forgotten_step_is_offered_by_a_large_network_and_by_a_refused_city():
    hands = after(f"{NETWORK} city:Köln city:Aachen city:Trier")
    assert not hands.has("step2")
    hands.tap("city:Kassel", "marking:others", "city:Dortmund", "marking:new", "city:Dortmund")
    assert hands.has("step2")
    hands.tap("begun")
    assert on_the_map(hands)["Dortmund"] == 17 and not hands.has("step2")


def test_the_banker_is_told_what_the_board_adds_to_every_round():
    hands = after("calculator board:australia tab:tables edition:classic count:4 step:3")
    assert hands.sees("The refill takes tokens off the export market")


def test_the_bankers_tables_follow_the_step_and_the_number_of_players():
    hands = after("tutorial calculator board:germany tab:tables edition:classic count:3 step:1")
    assert hands.sees("coal 4 oil 2 garbage 1 uranium 1") and hands.sees("Give each player 50")
    hands.tap("count:6", "step:2")
    assert (
        hands.sees("coal 9 oil 6 garbage 5 uranium 3") and hands.sees("20 cities 150") and hands.sees("the end at 14")
    )


def test_a_reload_returns_to_the_same_page():
    hands = after(f"{ROUND} plants plant:4")
    again = Hands(folder=hands.folder)
    again.driver.return_to(hands.driver.place())
    assert again.screen == hands.screen


@pytest.mark.parametrize("seat", [{"view_only": True}, {}])
def test_under_a_host_each_browser_has_a_calculator_of_its_own(seat):
    storage, device = Memory(), Device(address="http://127.0.0.1")
    hands = after(NETWORK, Hands(folder=Folder(storage, **seat), device=device))
    same = Hands(folder=Folder(storage, **seat), device=device, visitor=Visitor(own_settings=hands.shell.own_settings))
    assert after("calculator", same).screen == hands.screen
    assert after("calculator", Hands(folder=Folder(storage), device=device)).sees("Which board is on the table?")


def test_links_that_nobody_has_entered_are_asked_for_before_any_price():
    hands = after("calculator board:enbw-germany")
    board = hands.sheet.pocket.board.figures.board
    hands.tap(f"region:{board.cities['Karlsruhe'].region}", "step:1")
    assert hands.sees("Karlsruhe") and hands.has("links") and not hands.blocks(Map)


@pytest.mark.parametrize(
    ("game", "options", "is_offered"),
    [
        (lambda: moment(whole_game(), "buy"), Options(), True),
        (lambda: moment(whole_game(), "buy"), Options(advice="bookkeeping"), False),
        (light_game, Options(), False),
        (lambda: moment(outpost(), "collect"), Options(), False),
    ],
)
def test_the_site_offers_a_code_only_where_the_calculator_may_help(game, options, is_offered):
    assert after("menu", Hands(game(), options, device=Device(site=SITE))).has("phones") == is_offered


def test_a_scanned_position_replaces_nothing_until_a_name_is_tapped():
    game = moment(whole_game(), "buy", back=3)
    table = after("menu phones", Hands(game, device=Device(site=SITE)))
    address, _, text = table.sheet.link().partition("#")
    phone = after(NETWORK)
    before = phone.shell.settings.slate
    phone.shell.take_scanned(text)
    assert (address, len(table.blocks(Code)), phone.shell.settings.slate) == (SITE, 1, before)
    phone.tap("seat:2")
    assert phone.sees(f"scanned in round {game.position.round}")
    assert phone.shell.settings.slate.cities == game.position.players[game.setup.players[1]].cities
    phone.tap("restore")
    assert phone.shell.settings.slate == before


@pytest.mark.slow
@pytest.mark.parametrize("board", BOARDS)
def test_random_taps_never_meet_a_fault_or_store_what_cannot_be_read(board, seed=0):
    hands, random = after(f"calculator board:{board}"), Random(f"{board}{seed}")
    for _ in range(120):
        ids = [id for id in hands.ids() if id not in ("clear", "boards") and not id.startswith("list:")]
        # Each family of keys is as likely as another, so that the cities do not take every tap.
        family = random.choice(sorted({id.partition(":")[0] for id in ids} - {"back"}) or ["back"])
        hands.tap(random.choice([id for id in ids if id.partition(":")[0] == family]))
        if len(hands.shell.sheets) > 2 and random.random() < 0.2:
            hands.tap("back")
        assert not hands.has("clear") or hands.has("boards"), hands.screen
    assert Folder(hands.folder.storage.inner).settings.current().slate == hands.shell.settings.slate
