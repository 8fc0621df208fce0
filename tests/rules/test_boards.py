"""What each board's own rules tell the table, in the cases that its whole games leave out."""

import pytest
from msgspec.structs import replace

from companion.engine.building import first_cities
from companion.engine.deck import STEP3
from companion.engine.own_turns import asks_for_city, plain_answer
from companion.engine.rule import TokenTrack
from companion.engine.setup import HouseRules
from companion.record.writing import write_entry
from companion.rules.assemble import start
from companion.words.nouns import say
from tests.support.games import kinds, play, refusal, table
from tests.support.scripts import due, on, refused, said, shown

END_OF_ROUND = "catch up phase bureaucracy done"
STEP_2 = "catch up Ada houses 7; market 30, 31, 32; deck 20; phase building done"
BAN = "catch up market 3, 4, 5, 7, 19, 20, 21, {}; deck 20; phase auction / Ada wins 3 for 3 / draw 30"
MINES = "catch up Cy plants 11, 23, 4; Ada plants 28; memo export {}; phase bureaucracy done"
AUSTRIA = "central-europe west southwest southeast"
WIEN = "catch up Cy plants 6; Cy cities Wien; track {} garbage; phase fuel"


@pytest.mark.parametrize(
    ("kind", "script", "told", "untold"),
    [
        ("germany recharged", "", "DISCOUNT", ""),
        ("germany recharged", "set market 39 / Ada wins 39 for 39", "URANIUM_ENDS", ""),
        ("germany recharged", "Ada wins 3 for 1", "BUY_PLANT", "URANIUM_ENDS STAYS"),
        ("manhattan recharged", "Ada wins 3 for 1", "STAYS", ""),
        ("manhattan recharged", "Ada wins 5 for 5", "BUY_PLANT", "STAYS"),
        ("manhattan", "catch up memo pile 30, 31; deck 0 / Ada wins 3 for 3", "NEW_DECK", "LAST_PASS"),
        ("manhattan", "catch up memo runouts 1; deck 0 / Ada wins 3 for 3", "LAST_PASS DECK_EMPTY", "NEW_DECK"),
        ("manhattan", "catch up deck 0 / Ada wins 3 for 3", "NEW_DECK LAST_PASS", ""),
        ("manhattan", "catch up memo runouts 2; deck 0 / Ada wins 3 for 3", "DECK_EMPTY", "NEW_DECK LAST_PASS"),
        ("germany first-game", "Ada wins 3 for 3 / draw step3 anyway", "SHUFFLE STEP3_ASIDE CARD_ASIDE", ""),
        ("china first-game", "set phase bureaucracy / draw step3 anyway", "STEP3_ASIDE", "SHUFFLE NEXT_ROUND"),
        ("china", "set phase bureaucracy / draw step3 anyway", "STEP3_LEAVES NEXT_ROUND LOWEST_LEAVES", "SHUFFLE"),
        ("baden-wuerttemberg", "set step 2 / set phase building / Cy builds Straßburg", "NATIONAL", ""),
        ("baden-wuerttemberg", "set phase building / Cy builds Mannheim", "BUILD", "NATIONAL"),
        ("benelux recharged", f"catch up memo undersold yes / {END_OF_ROUND}", "ONLY_ONE UNDER_DECK", "LOWEST_LEAVES"),
        ("benelux recharged", END_OF_ROUND, "LOWEST_LEAVES UNDER_DECK", "ONLY_ONE"),
        ("quebec", f"set market 20, 50 / {END_OF_ROUND}", "NOT_GREEN UNDER_DECK", ""),
        ("quebec", f"set market 20, 44 / {END_OF_ROUND}", "UNDER_DECK", "NOT_GREEN"),
        ("quebec", f"set market 37, 44 / {END_OF_ROUND}", "ORDER", "UNDER_DECK"),
        ("spain-portugal", STEP_2, "ON_TOP BEFORE_DRAW", "AFTER_SHUFFLE"),
        ("spain-portugal", f"{END_OF_ROUND} / draw step3 anyway", "ON_TOP AFTER_SHUFFLE", "BEFORE_DRAW"),
        ("middle-east", "", "BANNED_OUT", "BANNED_UNDER"),
        ("middle-east", BAN.format(22), "BANNED_UNDER", "BANNED_ASIDE"),
        ("middle-east", BAN.format("step3"), "BANNED_ASIDE KEPT_ASIDE", "BANNED_UNDER"),
        ("middle-east", f"draw 13 / {END_OF_ROUND} / draw step3 anyway", "BAN_ENDS", "STEP3_LEAVES"),
        ("middle-east", f"draw 13 / catch up track 4 oil; Ada fuel 20 oil / {END_OF_ROUND}", "OIL_MOVES", ""),
        ("middle-east", f"draw 13 / catch up track 0 oil; Ada fuel 24 oil / {END_OF_ROUND}", "REFILL", "OIL_MOVES"),
        ("middle-east", f"draw 13 / set track 4 oil / {END_OF_ROUND}", "REFILL", "OIL_MOVES"),
        ("australia", "catch up step 2; memo coming 3; phase fuel done", "STEP3 PRICE_SHIFT", ""),
        ("australia", STEP_2, "STEP2", "PRICE_SHIFT"),
        ("australia", f"{MINES.format(5)} / Cy sells 11", "SELL EXPORT_FILLS ONLY_SOME", ""),
        ("australia", f"{MINES.format(5)} / Cy sells 11, 23", "SELL EXPORT_FILLS", "ONLY_SOME"),
        ("australia", f"{MINES.format(5)} / Cy sells nothing / Ada sells nothing", "EXPORT_CLEARS", "SELL"),
        ("australia", "catch up memo export 12; phase bureaucracy done", "REFILL", "EXPORT_CLEARS"),
        ("india", "catch up memo built 6; phase building / Cy builds Agra", "OUTAGE", ""),
        ("india", "catch up memo built 5; phase building / Cy builds Agra", "BUILD", "OUTAGE"),
        ("india", "catch up memo built 7; phase building / Cy builds Agra", "BUILD", "OUTAGE"),
        ("japan", "set phase building / Cy builds Tokyo, Osaka", "STARTS", ""),
        ("japan", "set phase building / Cy builds Tokyo", "BUILD", "STARTS"),
        ("uk-ireland", "set Cy cities Belfast / set phase building / Cy builds London 1", "NEEDS_EMPTY", "NONE_EMPTY"),
        ("uk-ireland", "set Cy cities Belfast / set phase building / Cy builds Newry", "BUILD", "NEEDS_EMPTY"),
        (AUSTRIA, f"{WIEN.format(24)} / Cy buys 1 garbage", "BUY_FUEL", "FREE_TOKEN"),
    ],
)
def test_what_the_table_is_told(kind, script, told, untold):
    found = set(kinds(on(kind, script)))
    assert set(told.split()) <= found and not found & set(untold.split())


@pytest.mark.parametrize(
    ("kind", "script", "chore"),
    [
        (AUSTRIA, f"{WIEN.format(24)} / Cy buys 2 garbage", "Cy pays 2 and takes 2 garbage"),
        (AUSTRIA, f"{WIEN.format(3)} / Cy buys 2 garbage", "Cy pays 14 and takes 2 garbage"),
        (
            "south-africa",
            "catch up Cy plants 4; track 9 coal; phase fuel / Cy buys 2 stored coal",
            "Cy pays 16 and takes 2 coal",
        ),
        (
            "usa recharged",
            "catch up Cy plants 4; track 1 coal; phase fuel / Cy buys 3 coal",
            "Cy pays 24 and takes 3 coal",
        ),
        (
            "australia",
            f"{MINES.format(5)} / Cy sells 11, 23",
            "Put 2 uranium on the dearest empty slots of the export market",
        ),
        (
            "australia",
            f"{MINES.format(1)} / Cy sells 11, 23",
            "Put 1 uranium on the dearest empty slots of the export market",
        ),
        (
            "spain-portugal",
            f"set Bo plants 22 / {STEP_2}",
            "Put plants 18, 27 on top of the deck, to be drawn in that order",
        ),
        ("india", "catch up memo built 7; Cy houses 2; phase bureaucracy / Cy runs nothing", "Cy powers 0 and gets 4"),
        ("india", "catch up memo built 7; Cy houses 4; phase bureaucracy / Cy runs nothing", "Cy powers 0 and gets 0"),
        ("india", "catch up memo built 6; Cy houses 2; phase bureaucracy / Cy runs nothing", "Cy powers 0 and gets 10"),
        ("korea", "set Cy plants 4 / set phase fuel / Cy buys 1 coal from north", "North: Cy pays 1 and takes 1 coal"),
        (
            "quebec",
            f"set market 20, 21, 50 / {END_OF_ROUND}",
            "One source: plant 50 does not count as ecological here.",
        ),
    ],
)
def test_a_chores_figures(kind, script, chore):
    assert chore in said(on(kind, script))


@pytest.mark.parametrize(
    ("kind", "script", "rule"),
    [
        ("australia", f"{MINES.format(5)} / Cy sells 28", "plants.not-owned"),
        ("australia", f"{MINES.format(5)} / Cy sells 4", "plants.mine"),
        ("australia", f"{MINES.format(5)} / Cy sells 11, 11", "plants.mine"),
        ("australia", f"{MINES.format(0)} / Cy sells 11", "turn.action"),
        ("australia", "set Cy plants 11 / set phase bureaucracy / Cy runs 11", "plants.mine"),
        ("usa recharged", "catch up Cy plants 4; track 1 coal; phase fuel / Cy buys 1 stored coal", "fuel.sold-out"),
        (AUSTRIA, "catch up market 11; Ada cities Wien; Bo cities Praha / Bo wins 11 for 12", "auction.nuclear"),
        (AUSTRIA, "catch up market 11; Ada cities Praha; Bo cities Wien / Bo wins 11 for 12", "auction.nuclear"),
        (AUSTRIA, "catch up market 11; Ada cities Praha, Wien / Ada wins 11 for 11", None),
        (AUSTRIA, "catch up market 11 / Ada passes", None),
        ("manhattan recharged", "Ada wins 3 for 1 / draw 4 / Ada passes", None),
        ("manhattan recharged", "Ada passes", "auction.must-buy"),
        ("germany recharged", "set Ada plants 20 / Ada passes", "auction.must-buy"),
        ("japan", "set phase building / Cy builds Tokyo, Osaka, Kyoto", "build.limit"),
        ("japan", "set phase building / Cy builds Tokyo, Chiba", "build.start"),
        ("japan", "set round 2 / set phase building / Cy builds Tokyo, Osaka anew, Kobe anew", "build.networks"),
        (
            "uk-ireland",
            "catch up step 2; Cy cities Belfast; Bo cities London 1; phase building / Cy builds London 1",
            "build.first",
        ),
    ],
)
def test_what_is_refused(kind, script, rule):
    assert refusal(on(kind), script) == rule


def status(game):
    notes = [note for rule in game.position.rules.modules for note in rule.status(game.position)]
    return [(note.fuel, note.filled) if isinstance(note, TokenTrack) else say(note) for note in notes]


@pytest.mark.parametrize(
    ("kind", "script", "lines"),
    [
        ("germany", "", []),
        ("germany", "catch up memo last yes", ["The next building phase is the last"]),
        ("germany", "catch up memo last yes; phase building done", []),
        ("india", "catch up memo built 4", ["4 houses built this round; more than 6 cause an outage"]),
        ("japan", "catch up memo networks Bo", ["May still start a second network: Ada, Cy"]),
        ("japan", "catch up memo networks Ada, Bo, Cy", []),
        ("australia", "", ["The export market is full", ("uranium", 12)]),
        ("australia", "catch up memo export 1", ["The export market pays 2 for uranium", ("uranium", 11)]),
    ],
)
def test_what_the_table_screen_keeps_in_view(kind, script, lines):
    assert status(on(kind, script)) == lines


@pytest.mark.parametrize(
    ("script", "passes"),
    [
        ("catch up Cy plants 13; phase fuel", True),
        ("catch up Cy plants 4; phase fuel", False),
        ("catch up Cy plants 4; Cy money 0; phase fuel", True),
        ("catch up Cy plants 4; Cy money unknown; phase fuel", False),
        ("catch up Cy plants 13; Cy money unknown; phase fuel", True),
        ("catch up Cy plants 13; guessed Cy plants; phase fuel", False),
        ("catch up Cy plants 13; phase building", False),
    ],
)
def test_on_india_the_app_passes_for_a_player_who_can_buy_no_token(script, passes):
    position = on("india", script).position
    assert any(rule.forced_move(position) for rule in position.rules.modules) == passes


def test_on_the_islands_the_crossing_may_end_in_any_open_space_once_no_city_is_empty():
    cities, names = on("uk-ireland").setup.cities, ("Ada", "Bo")
    others = [city for city in cities if city != "Belfast"]
    hands = "; ".join(f"{name} cities {', '.join(others[at::2])}" for at, name in enumerate(names))
    game = on(
        "uk-ireland", f"catch up {hands}; Cy cities Belfast; step 2; market 30; phase building / Cy builds London 1"
    )
    assert said(game)[0] == "Cy pays 35 and builds in London 1" and kinds(game)[1] == "NONE_EMPTY"


def test_china_fills_its_market_once_a_round():
    game = on("china 6", "set market 5, 6, 7, 8, 9 / set phase bureaucracy / draw 11 / draw 12")
    assert due(game) == "draw" and shown(play(game, "draw 13"), "plant_market") == [8, 9, 11, 12, 13]
    assert [on(kind).position.deck.above_step3() for kind in ("china", "china 6")] == [(16, 20), (20, 24)]


def test_the_ban_ends_with_the_plants_that_were_kept_aside():
    game = on("middle-east", f"{BAN.format('step3')} / draw 31 / catch up phase auction done")
    assert 19 in game.position.deck.next_cards() and STEP3 not in game.position.deck.next_cards()
    assert not game.position.memory.get("aside")


def test_a_first_house_is_offered_only_the_empty_start_cities():
    game = on("south-africa", "set step 2 / set Bo cities Bloemfontein")
    offered = set(first_cities(game.position, "Cy"))
    assert "Durban N" in offered and not offered & {"Bloemfontein", "Lesotho"}
    assert "Tokyo" in first_cities(on("japan", "set Bo cities Tokyo").position, "Cy")


def test_a_rules_own_turn_has_a_plain_answer():
    selling, placing = on("australia", MINES.format(5)), on("germany recharged trust 2")
    assert write_entry(plain_answer(selling.position)) == "Cy sells 11, 23" and selling.position.due.low == 4
    assert write_entry(plain_answer(placing.position)).startswith("Ada places ")
    assert [asks_for_city(game.position) for game in (selling, placing, on("germany"))] == [False, True, False]
    assert plain_answer(on("germany").position) is None


def test_a_house_that_light_mode_takes_back_counts_towards_no_outage():
    light = "board: india / players: Ada, Bo / mode: light"
    assert table("Ada adds 3 / Ada removes 1", light).position.memory["built"] == 2
    assert "built" not in table("Ada adds 1 / Ada removes 1", light).position.memory


@pytest.mark.parametrize(
    ("kind", "script", "entry", "words"),
    [
        ("korea", "set Cy plants 4 / set phase fuel", "Cy buys 1 coal", "North"),
        (
            "india",
            "catch up Cy plants 4; track 12 coal; phase fuel",
            "Cy buys 1 coal",
            "costs 4. In Step 1 nothing above 3",
        ),
        (
            "india",
            "catch up Cy plants 4; track 5 coal; step 2; phase fuel",
            "Cy buys 1 coal",
            "costs 6. In Step 2 nothing above 5",
        ),
        ("japan", "set phase building", "Cy builds Tokyo, Osaka, Kyoto", "In round 1 a player builds at most 2"),
        ("baden-wuerttemberg", "set phase building", "Cy builds Straßburg", "national city"),
        (
            "germany first-game 4",
            "set Di cities Essen, Duisburg, Düsseldorf, Münster, Dortmund, Kassel, Osnabrück / set phase building",
            "Di builds Bremen",
            "In the first game",
        ),
    ],
)
def test_a_boards_refusal_has_its_own_words_and_figures(kind, script, entry, words):
    assert words in refused(on(kind, script), entry)


@pytest.mark.parametrize(
    ("script", "prices", "moved"),
    [
        ("catch up track 4 oil; Ada fuel 20 oil", [6, 7, 7, 7], 3),
        ("catch up track 1 oil; Ada fuel 22 oil", [7, 8], 2),
        ("catch up track 0 oil; Ada fuel 23 oil; memo emptied 5", [8], 0),
    ],
)
def test_surplus_oil_moves_down_for_each_token_that_a_refill_of_3_lacks(script, prices, moved):
    game = on("middle-east 2", f"draw 13 / set step 2 / {script} / {END_OF_ROUND}")
    assert shown(game, "oil_prices") == prices
    assert sum(job.facts["count"] for job in game.chores if job.kind.name == "OIL_MOVES") == moved


def test_a_national_citys_second_space_opens_in_step_3():
    game = on("baden-wuerttemberg", "catch up Bo cities Straßburg; Cy cities Offenburg; step 2; phase building")
    assert refusal(game, "Cy builds Straßburg") == "build.full"
    assert play(game, "set step 3 / Cy builds Straßburg").chores[0].facts["quotes"][0].house == 20


def test_the_mines_sell_once_more_in_a_last_bureaucracy():
    game = on("australia", "catch up Ada plants 28; memo export 5; memo last yes; phase building done")
    assert (shown(game, "phase"), due(game), game.position.waiting) == ("bureaucracy", "sell Ada", ("Ada",))


def test_the_islands_start_step_2_when_full_and_end_at_their_size():
    cities = on("uk-ireland").setup.cities
    hands = "; ".join(f"{name} cities {', '.join(cities[at::3])}" for at, name in enumerate(("Ada", "Bo", "Cy")))
    late = start(replace(on("uk-ireland").setup, house_rules=HouseRules(step2=15)))
    assert shown(play(late, f"catch up {hands}; market 30; phase building done"), "step") == 2
    assert on("uk-ireland 2").position.rules.terms.end_cities == min(21, len(on("uk-ireland 2").setup.cities))


def test_the_pile_is_gone_once_it_has_become_the_deck():
    position = on("manhattan", "catch up memo pile 30, 31; deck 0 / Ada wins 3 for 3").position
    assert position.due.options == (30, 31) and "pile" not in position.memory
