import pytest
from msgspec.structs import replace

from companion.advice.routes import cheapest_cities, last_plan
from companion.components.faults import BadBoard
from companion.engine.deck import STEP3
from companion.engine.facts import Refusal
from companion.engine.plant_market import box_cards
from companion.outpost.assemble import outpost_setup
from companion.outpost.box import BUILDINGS, HOUSES, Box, practice_box, read_box, write_box
from companion.outpost.tableau import best_arrangement
from companion.record.records import read_record, write_record
from companion.rules.assemble import start
from companion.words import chores
from tests.support.games import NAMES, kinds, play, random_game, refusal, whole_outpost

OPENING = " / ".join(f"draw {card}" for card in range(3, 11))
BARE = Box(labour=(1, 1, 2, 2, 3, 3, 4, 4, 5, 5))


def outpost(script="", count=3, box=None):
    """The practice set with every link at 4."""
    box = box or practice_box()
    game = start(outpost_setup(box, dict.fromkeys(box.pairs(count), 4), players=NAMES[:count]))
    return play(game, f"{OPENING} / {script}") if box.complete else play(game, script)


def building(script, before="", **more):
    return outpost(f"{before} / set phase building for Ada / {script}", **more)


def money(game):
    return game.position.players["Ada"].money


def test_the_opening():
    position = outpost().position
    assert (position.players["Ada"].money, position.due.options) == (60, (3, 4, 5, 6))
    assert position.deck.piles[-1][0].cards == {STEP3}
    assert [len(outpost(count=n).position.rules.network.links) for n in (2, 3, 4, 5)] == [18, 20, 22, 24]


def test_the_known_thresholds_need_no_entering():
    assert (Box().thresholds(3)[0], Box().thresholds(4)[1]) == (7, 16)


@pytest.mark.parametrize(("box", "case"), [(Box(), "labour"), (practice_box(), "tile")])
def test_a_missing_figure_is_asked_for(box, case):
    with pytest.raises(Refusal) as caught:
        outpost_setup(box, {}, players=NAMES[:3])
    assert (caught.value.rule, caught.value.case) == ("setup.box", case)


def test_the_auction_is_power_grids_and_won_cards_lie_beside_the_tableau():
    game = outpost("Ada offers 4 / Bo bids 5 / Cy passes / Ada passes / draw 20")
    assert (game.position.players["Bo"].plants, game.position.tableaus["Bo"].cards) == ((4,), ())
    assert refusal(game, "Bo wins 3 for 9") == "turn.player"
    assert refusal(game, "Ada offers 5 for 4") == "auction.minimum-bid"


def test_order_goes_by_cities_then_the_highest_card_and_building_in_reverse():
    game = outpost(
        "set Cy cities Iris / Ada wins 3 for 3 / draw 20 / Bo wins 5 for 5 / draw 21 / Cy offers 4 / draw 22"
    )
    assert (game.position.order, game.position.due.players) == (("Cy", "Bo", "Ada"), ("Ada",))


def test_prices_and_connections_from_any_building():
    assert money(building("Ada builds plant in Iris")) == 55
    assert money(building("Ada builds plant in Iris, house in Iris, Haven")) == 60 - 5 - 10 - 14
    position = building("Ada builds plant in Iris").position
    assert last_plan(cheapest_cities(position, "Ada", 2)).cost == 24


@pytest.mark.parametrize(
    ("before", "script", "rule"),
    [
        ("", "Ada builds shelter in Iris", "outpost.site"),
        ("set Bo sites Iris", "Ada builds plant in Iris", "outpost.site"),
        ("", "Ada builds Aster", "outpost.site"),
        ("set Bo cities Iris", "Ada builds Iris", "build.full"),
        ("set Ada money 9", "Ada builds Iris", "money.short"),
        ("set Ada sites Kiln, Dune, Ember, Haven", "Ada builds plant in Iris", "outpost.pieces"),
        ("", "Ada builds house link 3", "outpost.map"),
        ("", "Ada builds Iris adjusting -2", "outpost.adjust"),
        ("set Ada cards 4", "Ada builds nothing / Ada arranges 4", "outpost.slots"),
        ("set Ada cards 4 / set Bo workers housed 59", "Ada builds plant in Iris / Ada arranges 4", "outpost.labour"),
    ],
)
def test_refusals(before, script, rule):
    assert refusal(building("", before), script) == rule


def test_a_city_takes_as_many_houses_as_the_step():
    assert money(building("Ada builds Iris", "set step 2 / set Bo cities Iris")) == 45
    assert money(building("Ada builds Iris", "set step 3 / set Bo cities Iris / set Cy cities Iris")) == 40


def test_workers_are_hired_then_shelters_fill_and_the_unhoused_go_back():
    before = (
        "set Ada cards 4, 8 / set Ada sites Iris, Garnet / set Ada cities Iris, Haven, Dune / set Bo workers housed 4"
    )
    game = building("Ada builds nothing / Ada arranges 4, 8", before)
    tableau = game.position.tableaus["Ada"]
    assert (money(game), tableau.hired, tableau.housed, len(game.position.labour)) == (60 - 1 - 1 - 2, 3, 2, 51)
    game = play(game, "Ada collects")
    assert (money(game), len(game.position.labour)) == (56 + 30, 54)
    game = play(game, "set phase building for Ada / Ada builds nothing / Ada arranges 4, 8")
    assert game.chores[0].facts["count"] == 1


def test_technologies_work_without_a_slot():
    before = "set Ada cards 4, 11, 20, 29 / set Ada sites Iris / set Ada cities Iris, Haven, Dune, Kiln"
    game = building("Ada builds nothing / Ada arranges 4 / Ada collects", before)
    assert money(game) == 60 - 0 + 40 + 4


def test_a_written_technology_reminds_its_owner_who_adjusts_the_sum():
    game = outpost("set Ada cards 35 / set phase building for Ada")
    assert "Each house that you build costs 2 less." in chores.chore(game.position, game.chores[-1])
    assert money(play(game, "Ada builds Iris adjusting -2")) == 52


def test_administration_marks_the_four_lowest_and_turns_the_market_over():
    game = outpost("set phase bureaucracy for Ada / Ada collects / draw 20")
    assert game.position.markers == {3: 1, 4: 1, 5: 1, 6: 1} and 10 in game.position.deck.cards()
    assert play(game, "Ada wins 6 for 5").position.markers == {3: 1, 4: 1, 5: 1}


def test_step_2_and_the_end_come_with_houses():
    cities = list(outpost().position.rules.network.links)
    turn = "Ada builds nothing / Ada arranges nothing"
    assert "STEP2" in kinds(building(turn, f"set Ada cities {', '.join(cities[:7])}"))
    rival = "set Bo cities Iris / set Bo sites Iris / set Bo cards 6 / set Bo tableau 6"
    game = building(turn, f"set Ada cities {', '.join(cities[:16])} / {rival}")
    assert game.position.phase == "bureaucracy"
    assert play(game, "Ada collects / Bo collects / Cy collects").position.winners == ("Bo",)


def test_step_3_has_six_cards_all_on_offer():
    due = next(e.before.due for e in whole_outpost(4).entries if e.before.step == 3 and e.before.due.kind == "choose")
    assert len(due.options) == 6


def test_the_best_arrangement_earns_most_after_wages():
    game = building(
        "Ada builds nothing", "set Ada cards 12, 13, 25 / set Ada sites Iris, Haven / set Ada cities Iris, Haven"
    )
    assert best_arrangement(game.position, "Ada") == (12,)


def test_with_no_map_players_give_the_links_and_cards_are_described_on_sight():
    game = outpost("draw 12", box=BARE)
    assert game.position.due.kind == "describe"
    game = play(game, "card 12 plant, workers 3, powers 2 / set step 2 / set phase building for Ada")
    assert money(play(game, "Ada builds house, second house link 7, shelter link 2")) == 60 - 10 - 22 - 7
    assert refusal(game, "Ada builds third house") == "build.full"


@pytest.mark.parametrize("count", range(2, 7))
@pytest.mark.parametrize("own", [False, True])
def test_whole_games_conserve_workers_cards_and_pieces(count, own):
    game = random_game(outpost(count=count, box=BARE), count, most=5000) if own else whole_outpost(count)
    assert game.position.phase == "over"
    labour, boxed = len(game.opening.position.labour), []
    for entry in game.entries:
        position = entry.position
        for job in entry.chores:
            assert "{" not in chores.chore(position, job)
            labour += {"HIRE": -1, "SHELTER": -1, "DISMISS": 1}.get(job.kind.name, 0) * job.facts.get("count", 0)
            boxed += [job.facts["plant"]] if job.kind.name in ("UNSOLD", "LOWEST_LEAVES") else []
        assert labour == len(position.labour) >= 0
        owned = [card for player in position.players.values() for card in player.plants]
        cards = [*boxed, *owned, *position.plants_in_market, *(position.deck.cards() - {STEP3})]
        assert sorted(cards) == sorted(box_cards(position))
        for name, tableau in position.tableaus.items():
            assert len(position.players[name].cities) <= HOUSES and position.players[name].money >= 0
            assert max(tableau.plants, tableau.shelters) <= BUILDINGS
    again = read_record(write_record(game)).game
    assert (again.moves, again.position) == (game.moves, game.position)


def test_a_box_survives_export_and_reads_loosely():
    assert read_box(write_box(practice_box())) == practice_box()
    loose = 'Labour =\xa0[1, "2"]\r[Cities]\n"Süd" = { Site = "Plant" }\nNord = { site = "shelter" }\n[links]\nsued = ["NORD"]'
    assert read_box(loose).pairs() == [("Nord", "Süd")]


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("labour = [2, 1]", "labour"),
        ('[links]\nA = ["B"]', "links.A"),
        ("end = { 4 = 17 }", "end.4"),
        ('[cards]\n3.kind = "plant"\n4.kind = "plan"', "cards.4.kind"),
    ],
)
def test_box_faults_say_where(text, where):
    with pytest.raises(BadBoard) as caught:
        read_box(text)
    assert caught.value.faults[0].where == where


def test_a_map_that_falls_apart_is_refused():
    with pytest.raises(Refusal) as caught:
        outpost(box=replace(practice_box(), links={}))
    assert caught.value.case == "apart"
