"""Setups, a table's own decks and boards, and the rule parameters that no shipped board uses."""

import pytest
from msgspec.structs import replace

from companion.components.decks import PlantDeck
from companion.components.faults import BadBoard
from companion.components.tables import read_board
from companion.engine.deck import STEP3
from companion.engine.facts import Refusal
from companion.engine.setup import HouseRules, region_choices
from companion.rules.assemble import printed_numbers, start
from companion.rules.catalogue import checked
from companion.words import reference
from companion.words.checklist import checklist
from tests.support.games import kinds, play, refusal
from tests.support.scripts import on, opening, said, shown


def changed(kind, **changes):
    return start(replace(opening(kind).setup, **changes))


def with_rules(kind, **rules):
    figures = opening(kind).setup.figures
    return replace(figures, rules=figures.rules | {name.replace("_", "-"): each for name, each in rules.items()})


def refused_by(kind, **changes):
    try:
        changed(kind, **changes)
    except Refusal as refused:
        return refused.key
    return None


def help_of(game):
    return " ".join(text for topic in reference.topics(game.position.rules).values() for text in topic.paragraphs)


@pytest.mark.parametrize(
    ("name", "is_usable"),
    [
        ("x" * 40, True),
        ("x" * 41, False),
        ("Mary Ann", True),
        (" Ann", False),
        ("A;B", False),
        ("A\x07B", False),
        ("\u200d", False),
        ("A\u200dB", True),
        ("Just Because", False),
        ("ADA", False),
    ],
)
def test_a_players_name(name, is_usable):
    assert (refused_by("germany", players=("Ada", "Bo", name)) is None) == is_usable


@pytest.mark.parametrize(
    ("kind", "changes", "key"),
    [
        ("germany", {"players": ("Ada",)}, "setup.players"),
        ("germany", {"order": ("Ada", "Bo")}, "setup.players/order"),
        ("germany", {"colours": ("red", "blue", "white")}, None),
        ("germany", {"colours": ("red", "blue", "red")}, "setup.players/colours"),
        ("germany", {"colours": ("red", "blue", "white", "red")}, "setup.players/colours"),
        ("germany", {"regions": ("west", "east")}, "setup.regions"),
        ("germany", {"regions": ("west", "east", "east")}, "setup.regions"),
        ("germany", {"regions": ("west", "east", "east", "northwest")}, "setup.regions"),
        ("germany", {"regions": ("northwest", "northeast", "south")}, "setup.regions/apart"),
        ("germany", {"blocked": ("Essen",)}, "setup.blocked"),
        ("germany", {"market": (3, 4, 5, 6, 7, 8, 9, 10)}, None),
        ("germany", {"market": (3, 4, 5, 6, 7, 8, 9, 11)}, "setup.market/fixed"),
        ("china", {"market": (7, 6, 5)}, None),
        ("china", {"market": (5, 6, 8)}, "setup.market/fixed"),
        ("germany recharged", {"market": (3, 4, 5, 6, 7, 8, 9, 16)}, "setup.market"),
        ("germany recharged", {"market": (3, 4, 5, 6, 7, 8, 9, 10, 16)}, "setup.market"),
        ("germany recharged", {"market": (), "mid_game": True}, None),
        ("brazil recharged", {"market": (3, 4, 5, 6, 7, 8, 9, 10)}, "setup.market/includes"),
        ("germany recharged", {"variant": "trust"}, "setup.players/variant"),
        ("italy", {"regions": ("centre", "northeast", "northwest")}, "setup.regions/apart"),
        ("italy", {"regions": ("centre", "north", "northeast")}, None),
        ("europe deluxe", {"variant": "first-game"}, "setup.variant/other"),
    ],
)
def test_what_a_setup_is_refused_for(kind, changes, key):
    assert refused_by(kind, **changes) == key


@pytest.mark.parametrize("board", ["germany", "italy", "uk-ireland", "australia"])
def test_the_areas_on_offer_are_those_in_which_every_city_can_be_reached(board):
    rules = opening(board).position.rules
    choices = region_choices(rules.figures.board, 3, rules.modules)
    cities, costs = rules.figures.board.cities, []
    for regions in choices:
        network = changed(board, regions=regions).position.rules.network
        links = [cost for others in network.links.values() for cost in others.values()]
        costs.append(sum(links) / len(links))
        first = next(iter(network.links))
        assert all(
            network.connect([first], city)[0] < 200
            for city in network.links
            if cities[city].island == cities[first].island
        )
    assert costs == sorted(costs) and len(costs) > 5


def test_house_rules_know_the_printed_numbers_and_can_let_unsold_plants_stay():
    printed = {"regions": 4, "money": 50, "plants": 3, "step2": 7, "end": 17, "unsold": 1}
    assert printed_numbers(opening("germany 4").setup) == printed
    assert [printed_numbers(opening(kind).setup)["unsold"] for kind in ("baden-wuerttemberg", "china")] == [2, 0]
    for count in (0, 3):
        game = changed("germany", house_rules=HouseRules(unsold=count))
        assert kinds(play(game, "set round 2 / Ada passes / Bo passes / Cy passes")).count("UNSOLD") == count
        assert ("the 3 lowest plants leave" in help_of(game)) == bool(count)


def own_deck(**how):
    figures = opening("germany").setup.figures
    return PlantDeck("Ours", {number: figures.plants[number] for number in range(3, 23)}, **how).onto(figures)


def test_a_complete_deck_of_ones_own_is_counted():
    game = changed("germany", figures=own_deck(complete=True, removed=(1, 2, 3, 4, 5)), market=tuple(range(5, 13)))
    assert (game.position.deck.counted, game.position.deck.above_step3()) == (True, (10, 10))
    steps = " ".join(checklist(game.position))
    assert "Lay out the plant market: 5–12" in steps and "put 2 in the box" in steps and "at the bottom" in steps
    assert "Lay out" not in " ".join(checklist(game.position, chosen=False)) and "deck of your own" in help_of(game)
    assert play(game, "draw nothing / Ada wins 5 for 5").position.due.kind == "choose"


def test_an_incomplete_deck_may_hold_plants_that_nobody_has_described():
    game = changed("germany", figures=own_deck(removed=(1, 2, 3, 4, 5)), market=tuple(range(5, 13)))
    assert not game.position.deck.counted and STEP3 in game.position.deck.cards()
    assert "put 2 in the box" not in " ".join(checklist(game.position))
    all_seen = (
        "set step 3 / set market 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 / set Bo plants 13, 14, 15, 16, 17, 18, 19, 20, 21, 22"
    )
    assert play(game, f"{all_seen} / Ada wins 5 for 5").position.due.kind == "draw"


@pytest.mark.parametrize(
    ("market", "mid_game", "key"),
    [
        (range(5, 12), False, "setup.market/own"),
        (range(16, 24), False, "setup.market/own"),
        (range(15, 24), False, "setup.market/own"),
        ((), True, None),
    ],
)
def test_an_own_decks_opening_market_is_eight_of_its_plants(market, mid_game, key):
    assert refused_by("germany", figures=own_deck(), market=tuple(market), mid_game=mid_game) == key


@pytest.mark.parametrize(
    ("rule", "where"),
    [
        ("shufled-deck = {}", "rules.shufled-deck"),
        ("shuffled-deck = false", "rules"),
        ("shuffled-deck = { plugs_up_to = 9 }", "rules.shuffled-deck.plugs_up_to"),
        ("shuffled-deck = { plugs_up_to = 10 }", None),
        ("shuffled-deck = { plugs_up_to = 10, market_includes = [3, 4, 5, 6, 7, 8, 9, 10] }", None),
        ("shuffled-deck = { plugs_up_to = 15, market_includes = [16] }", "rules.shuffled-deck.market_includes"),
        (
            "shuffled-deck = { plugs_up_to = 15, market_includes = [3, 4, 5, 6, 7, 8, 9, 10, 11] }",
            "rules.shuffled-deck.market_includes",
        ),
        ("held-back = { plants = [41] }", "rules.held-back"),
        ("unsold = { leave = 0 }", None),
        ("unsold = { leave = 8 }", None),
        ("unsold = { leave = 9 }", "rules.unsold.leave"),
        ('fuel-discount = { city = "Wien", fuel = "oil", less = 1 }', "rules.fuel-discount.city"),
        ("regional-plants = { plants = { arctic = {} } }", "rules.regional-plants"),
        ("mines = { prices = [2], cleared = { 2 = [1, 1, 1] } }", "rules.mines.cleared"),
    ],
)
def test_a_board_files_rules_are_checked(rule, where):
    found = None
    try:
        checked(read_board(f'name = "X"\nextends = "germany"\n[rules]\n{rule}'))
    except BadBoard as bad:
        found = bad.faults[0].where
    assert found == where


def test_a_map_in_pieces_needs_a_rule_that_crosses_the_gaps_and_two_islands_are_the_most():
    figures = opening("uk-ireland").setup.figures
    cities = {**figures.board.cities, "Leeds": replace(figures.board.cities["Leeds"], island="man")}
    no_crossing = {name: rule for name, rule in figures.rules.items() if name != "islands"}
    assert checked(figures) is figures
    for faulty in (replace(figures, rules=no_crossing), replace(figures, board=replace(figures.board, cities=cities))):
        with pytest.raises(BadBoard):
            checked(faulty)


def test_a_discount_with_no_least_price_can_make_a_token_free():
    game = changed("germany", figures=with_rules("germany", fuel_discount={"city": "Essen", "fuel": "coal", "less": 1}))
    buying = "catch up Cy plants 4; Cy cities Essen; track {} coal; phase fuel / Cy buys 1 coal"
    assert kinds(play(game, buying.format(24))) == ["BUY_FUEL", "FREE_TOKEN"]
    assert said(play(game, buying.format(21))) == ["Cy pays 1 and takes 1 coal"]


def test_named_plants_can_lie_above_the_unseen_ones():
    plan = {"plugs_up_to": 15, "top": [20], "top_first": True}
    game = changed("germany recharged", figures=with_rules("germany recharged", shuffled_deck=plan))
    assert game.position.deck.next_cards() == (20,)
    assert ["unseen cards that you set aside" in step for step in checklist(game.position)[-3:]] == [True, False, False]


@pytest.mark.parametrize(
    ("stops_sale", "step", "rule"), [(True, 1, "fuel.sold-out"), (True, 2, None), (False, 1, None)]
)
def test_a_ban_can_stop_the_sale_of_its_fuels_in_step_1(stops_sale, step, rule):
    game = changed("germany", figures=with_rules("germany", plant_ban={"stops_sale": stops_sale}))
    game = play(game, f"draw 13 / catch up step {step}; market 30; Cy plants 4, 6; phase fuel")
    assert refusal(game, "Cy buys 1 garbage") == rule and refusal(game, "Cy buys 1 coal") is None
    assert ("no garbage or uranium is sold" in help_of(game)) == stops_sale


@pytest.mark.parametrize("kind", ["germany", "manhattan", "china", "middle-east"])
def test_a_joined_game_may_hold_any_card_in_its_deck(kind):
    game = changed(kind, mid_game=True)
    assert (STEP3 in game.position.deck.cards()) == (kind != "manhattan") and {3, 50} <= game.position.deck.cards()
    assert shown(game, "due") == {"kind": "choose", "players": ["Ada"]} and game.position.due.may_pass


@pytest.mark.parametrize(
    ("build", "amount"),
    [
        # Findorff costs 3 to enter, Mitte 1, Schwachhausen 5 and Östliche Vorstadt 2. The house costs 8.
        ("Östliche Vorstadt", 11),
        ("Östliche Vorstadt via Schwachhausen", 15),
        ("Östliche Vorstadt via Findorff", 11),
        ("Östliche Vorstadt via Östliche Vorstadt", 11),
    ],
)
def test_a_path_by_way_of_a_district_pays_for_it_once(build, amount):
    game = on("bremen", f"set Cy cities Findorff / set phase building / Cy builds {build}")
    assert shown(game, "players.Cy.money") == 50 - amount


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6])
def test_a_deck_rule_with_no_figures_removes_no_plant(count):
    kind = f"germany {count}"
    plain, own = with_rules(kind, shuffled_deck={}), with_rules(kind, own_deck={"complete": True})
    own = replace(own, rules={"own-deck": own.rules["own-deck"]})
    for figures in (plain, own):
        deck = changed(kind, figures=figures, market=tuple(range(3, 11))).position.deck
        assert deck.above_step3() == (34, 34) and len(deck.next_cards()) == 34 == deck.size() - 1


def test_a_rule_with_no_figures_has_the_usual_ones():
    figures = with_rules("germany", unsold={}, own_deck={})
    assert printed_numbers(replace(opening("germany").setup, figures=figures))["unsold"] == 1
    game = changed("germany", figures=figures, market=tuple(range(3, 11)))
    assert not game.position.deck.counted
    assert kinds(play(game, "set round 2 / Ada passes / Bo passes / Cy passes")).count("UNSOLD") == 1


def test_the_players_colours_are_the_chosen_ones():
    assert changed("germany", colours=("white", "red", "black")).setup.colour("Cy") == "black"
    assert opening("germany").setup.colour("Bo") == "blue"
