"""What the verdict, the log and Catch up show."""

from itertools import permutations
from random import Random

import pytest

from companion.advice.routes import as_named, next_houses
from companion.advice.verdict import judge
from companion.engine import moves as m
from companion.engine.building import builder
from companion.engine.play import apply
from companion.record.options import Options
from companion.ui.kit.blocks import DataTable, Fold, Heading, Section
from companion.ui.kit.game_blocks import Cards, Map, Tracks
from companion.ui.kit.page import walk
from companion.ui.kit.text import plain
from tests.engine.test_classic import ROUND_ONE, RUHR
from tests.support.games import moment, table, whole_game, whole_outpost
from tests.support.headless import Hands

BUILDING = f"{RUHR} / set round 2 / set market 20, 21 / set phase building for Ada"


def verdict_on(script, line, options=None):
    hands = Hands(table(script), options)
    hands.tap("menu", "referee", "trial", "type")
    hands.write(line)
    return hands


def rows(hands):
    (sum_,) = hands.blocks(DataTable)
    return [[plain(cell) for cell in row] for row in (*sum_.rows, sum_.total)]


def listed(hands):
    return [int(id.removeprefix("entry:")) for id in hands.ids() if id.startswith("entry:")]


CHEAPER = "The same houses are legal for"


@pytest.mark.parametrize(
    ("line", "named", "legal"),
    [
        ("Ada builds Kassel, Dortmund", 42, "40, by the cheapest links and in this order: Dortmund, Kassel."),
        ("Ada builds Duisburg via Köln", 22, "10, by the cheapest links and in this order: Duisburg."),
    ],
)
def test_a_verdict_on_a_dear_building_order_names_one_that_is_legal(line, named, legal):
    script = f"{BUILDING} / set Ada money {named - 1}"
    hands = verdict_on(script, line)
    assert hands.sees("Not legal") and hands.sees(f"{CHEAPER} {legal}")
    assert [plain(each.total[-1]) for each in hands.blocks(DataTable)] == [str(named), legal[:2]]
    hands.tap("export")
    assert legal in hands.device.downloads[-1][1].decode()
    assert not verdict_on(script, line, Options(advice="bookkeeping")).sees(CHEAPER)
    assert not verdict_on(script, line, Options(secret=True)).sees(CHEAPER)


@pytest.mark.parametrize("kind", [("germany",), ("japan",), ("uk-ireland",), ("bremen",), ("australia",)], ids=str)
def test_a_cheaper_order_is_named_just_when_some_order_is_legal(kind):
    position, random, named = moment(whole_game(*kind), "build", 4).position, Random(1), 0
    (name,) = position.due.players
    for _ in range(25):
        cities = random.sample(sorted(next_houses(position, builder(position, name))), 3)
        costs = [as_named(position, m.Build(name, order)).cost for order in permutations(cities)]
        for money in (min(costs) - 1, min(costs)):
            poor = apply(position, m.SetMoney(name, money)).position
            cheaper = judge(poor, m.Build(name, tuple(cities)), advises=True).cheaper
            assert bool(cheaper) == (min(costs) <= money < costs[0])
            if cheaper:
                named += 1
                assert sorted(cheaper.cities) == sorted(cities) and cheaper.cost == money
                assert apply(poor, cheaper.move(name)).position.players[name].money == 0
    assert named


def test_no_cheaper_order_is_named_to_a_player_who_is_not_due():
    script = f"{RUHR} / set round 2 / set market 20, 21 / set Ada money 41 / set phase building for Bo, Ada"
    hands = verdict_on(script, "Ada builds Kassel, Dortmund")
    assert hands.sees("[turn.player]") and not hands.sees(CHEAPER)


def test_a_legal_building_has_its_sum_and_one_rule_open():
    hands = verdict_on(BUILDING, "Ada builds Duisburg, Dortmund")
    assert hands.blocks(Heading)[0].text == "Ada builds 2 cities for 22"
    assert rows(hands) == [
        ["Duisburg from Essen", "10", "0", "10"],
        ["Dortmund from Münster", "10", "2", "12"],
        ["Total of 50 in hand", "", "", "22"],
    ]
    first, *others = hands.blocks(Fold)
    assert first.is_open and "house cost" in first.title and hands.sees("[build.full]")
    assert 0 < len(others) < 5 and not any(fold.is_open for fold in others)
    hands.tap("rules")
    assert hands.sees("Who is paid for a house or a link?")


def test_a_building_that_is_too_dear_is_still_priced():
    hands = verdict_on(f"{BUILDING} / set Ada money 7", "Ada builds Duisburg")
    assert hands.sees("Not legal") and hands.sees("[money.short]") and hands.sees("Legal instead “Ada builds nothing”")
    assert rows(hands)[-1] == ["Total of 7 in hand", "", "", "10"]
    assert all(fold.is_open for fold in hands.blocks(Fold))


def test_a_verdict_tells_nothing_of_secret_money():
    hands = verdict_on(f"{BUILDING} / set Ada money 7", "Ada builds Duisburg", Options(secret=True))
    assert hands.sees("✓ Legal") and hands.sees("has not been checked") and rows(hands)[-1] == ["Total", "", "", "10"]


def test_a_purchase_is_shown_on_its_track_and_an_auction_with_its_card():
    hands = verdict_on(ROUND_ONE, "Ada buys 4 coal")
    assert rows(hands)[0][1:] == ["1 + 1 + 1 + 2", "5"] and hands.blocks(Tracks)[0].tracks[0].marked == 4
    hands = verdict_on("", "Ada wins 4 for 6")
    assert hands.blocks(Cards)[0].cards[0].face.number == "4" and "lowest bid" in hands.blocks(Fold)[0].title
    assert verdict_on("", "Ada wins 77 for 77").sees("Not legal")


@pytest.mark.parametrize("make", [lambda: whole_game("india"), whole_outpost], ids=["india", "outpost"])
def test_every_kind_of_entry_has_a_verdict(make):
    game = make()
    hands = Hands(game)
    hands.tap("menu", "log")
    for at in {type(move): at for at, move in enumerate(game.moves)}.values():
        hands.sheet.at = at
        hands.tap("verdict")
        assert hands.sees("✓ Legal")
        hands.tap("back")


def test_the_log_lists_one_round_by_phase_and_reaches_every_entry_but_the_bids():
    game, seen = whole_game(), []
    hands = Hands(game)
    hands.tap("menu", "log")
    for number in range(game.position.round, 0, -1):
        hands.tap(f"round:{number}")
        assert {game.entries[at].before.round for at in listed(hands)} == {number}
        seen += listed(hands)
    assert seen == [at for at, entry in enumerate(game.entries) if not entry.position.bidding][::-1]
    titles = [block.title for block in walk(hands.page.body.stage) if isinstance(block, Section) and block.title]
    assert titles == [f"Round 1 · {phase}" for phase in ("Bureaucracy", "Building", "Fuel", "Auction")]


def test_the_log_lists_all_rounds_of_one_player_until_a_second_tap():
    game = whole_game()
    hands = Hands(game)
    hands.tap("menu", "log", "only:Bo")
    assert {game.entries[at].before.round for at in listed(hands)} == set(range(1, game.position.round + 1))
    assert all("Bo" in hands.key(f"entry:{at}").spoken for at in listed(hands)[:5])
    hands.tap("only:Bo")
    assert {game.entries[at].before.round for at in listed(hands)} == {game.position.round}


def test_a_tap_on_an_entry_leaves_the_list_where_it_is_and_shows_the_table_then():
    hands = Hands(table(f"{ROUND_ONE} / Ada buys 2 coal"))
    hands.tap("menu", "log")
    turn = hands.page.body.turn
    hands.tap("entry:0")
    assert hands.page.body.turn == turn and hands.page.body.band.title == "Ada pays 4 and takes plant 4"
    hands.tap("stage:table")
    assert hands.sees("Ada 50 0 0")


def test_an_empty_log_says_so_and_a_long_catch_up_takes_one_line():
    hands = Hands(table())
    hands.tap("menu", "log")
    assert hands.sees("Nothing has been entered yet") and hands.has("insert") and not hands.has("verdict")
    hands = Hands(moment(whole_game(), "choose", back=4))
    hands.tap("menu", "catch-up", "next-round", "done", "menu", "log")
    assert hands.page.body.band.title.startswith("Caught up, with")


def test_catch_up_tells_guessed_entered_and_odd_cells_apart():
    hands = Hands(moment(whole_game(), "choose", back=4))
    hands.tap("menu", "catch-up")
    assert hands.key("money:Bo").tone == "" and not hands.sees("is a guess")
    hands.tap("next-round", "money:Ada", "tens:4", "amount:41", "fuel:Cy", "uranium:more")
    hands.number(9)
    assert hands.key("money:Ada").spoken == "Ada · Money: 41, entered"
    assert hands.key("money:Bo").tone == "lesser" and hands.key("money:Bo").spoken.endswith("a guess")
    assert hands.key("fuel:Cy").tone == "danger" and hands.page.body.band.detail == "Does not add up"
    assert hands.sheet.sketch.get("fuel:Cy", m.SetFuel).fuel.uranium == 9


def test_each_tap_on_a_cell_brings_its_editor_into_view():
    hands = Hands(table(ROUND_ONE))
    hands.tap("menu", "catch-up", "money:Bo")
    first = hands.page.body
    assert (first.band.title, first.band.figure) == ("Bo · Money", "44")
    hands.tap("tens:3")
    assert hands.page.body.turn == first.turn
    hands.tap("money:Bo")
    assert hands.page.body.turn != first.turn
    hands.tap("cities:Bo", "city:Essen")
    assert hands.blocks(Map)[0].sites["Essen"].houses


def test_secret_money_is_on_no_key_of_catch_up_even_once_it_is_entered():
    hands = Hands(table("set Ada money 987"), Options(secret=True))
    hands.tap("menu", "catch-up", "money:Bo", "amount:other")
    hands.number(876)
    for name in ("Ada", "Bo"):
        hands.tap(f"money:{name}")
        said = hands.screen + "".join(key.spoken for key in hands.page.all_keys())
        assert "987" not in said and "876" not in said


@pytest.mark.parametrize(
    "make",
    [lambda: whole_game("korea"), lambda: whole_game("usa", "recharged", "trust", 2), whole_outpost],
    ids=["two markets", "trust", "outpost"],
)
def test_every_cell_opens_its_editor(make):
    game = make()
    hands = Hands(game.until(min(60, len(game.entries) // 2)))
    hands.tap("menu", "catch-up")
    for cell in hands.sheet.grid.layout(()).cells():
        hands.tap(*(["table"] if hands.has("table") else []), cell.id)
        assert cell.title in hands.page.body.band.title and hands.page.body.controls
