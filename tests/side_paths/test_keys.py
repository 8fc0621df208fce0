"""Each key does what it says."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from companion.advice.autoplay import follow
from companion.api import IllegalMove, Match
from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.setup import region_choices
from companion.outpost.tableau import best_arrangement
from companion.record.options import Options
from companion.record.records import read_record, write_record
from companion.record.vocabulary import VERBS
from companion.rules.assemble import start
from companion.ui.presenters.outpost.staffing import paying_more
from companion.ui.referee.trial import Trial
from tests.support.games import moment, play, table, whole_outpost
from tests.support.headless import Hands
from tests.support.user import at_the_app

BUILDING = "set round 2 / set Ada cities Essen / set Ada money 7 / set phase building"


def test_twice_doubles_the_fuel_that_is_chosen():
    hands = Hands(table("set Ada plants 5 / set phase fuel for Ada"))
    hands.tap("oil:2", "coal:0", "twice")
    assert hands.game.moves[-1] == m.Buy("Ada", Fuels(oil=4))


def test_an_early_turn_does_not_excuse_secret_money_that_is_short():
    hands = Hands(game := table(BUILDING), Options(secret=True))
    hands.tap("first:Ada", "city:Duisburg")
    hands.tap("confirm")
    assert hands.page.notice.tone == "bad" and hands.has("stand")
    assert hands.game.moves[-1] == game.moves[-1]


def test_letting_a_short_payment_stand_asks_what_is_left():
    hands = Hands(table(f"{BUILDING} for Ada"))
    hands.tap("city:Duisburg", "stand")
    assert hands.sees("After paying 10, how much does Ada have left?")
    hands.tap("amount:4")
    assert hands.game.position.players["Ada"].money == 4


def test_a_short_bid_that_stands_is_paid_in_full():
    hands = Hands(table("set round 2 / set Bo money 14 / Ada offers 4 for 23"))
    hands.tap("stand", "amount:5", "all-pass")
    assert hands.game.position.players["Bo"].money == 5


def test_an_early_turn_in_outpost_warns_of_the_wages():
    game = next(
        whole_outpost().until(at)
        for at, entry in enumerate(whole_outpost().entries)
        if entry.before.due.kind == "erect"
        and len(entry.before.waiting) == 3
        and paying_more(entry.before, last := entry.before.waiting[-1], best_arrangement(entry.before, last))
    )
    hands, name = Hands(game), game.position.waiting[-1]
    hands.tap(f"first:{name}")
    assert hands.sees(f"{name} is early")
    hands.tap("confirm")
    assert hands.sees(f"{name} is early")


def test_the_practice_set_leaves_no_dealer_behind():
    hands = Hands()
    hands.tap("new", "boards", "board:outpost", "practice:True", "board:germany")
    assert hands.sheet.draft.final_options().seed is None
    hands = Hands(table(), Options(seed=4))
    hands.shell.home()
    hands.tap("new")
    assert hands.sheet.draft.final_options().seed is None


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize("rest", ["", "1", "nothing", "4 for 4"])
def test_no_verb_crashes_on_outpost(verb, rest):
    game = moment(whole_outpost(), "collect")
    with suppress(IllegalMove):
        assert Match(game).play(f"{game.position.order[0]} {verb} {rest}").state()


def test_outpost_seats_people_in_place_of_computers():
    text = write_record(whole_outpost().until(0)) + "computers: Red good\n"
    assert read_record(text).notes.options.bots == {}


def test_the_dealer_never_deals_one_card_over_and_over():
    headers = "board: middle-east / players: Ada, Bo, Cy / regions: centre, northwest, southeast"
    game = table("draw 50 anyway / set market 3, 4, 5, 31, 32, 33, 35, 36 / set round 2 / Ada wins 3 for 3", headers)
    for seed in range(60):
        drawn = follow(game, {}, seed).moves[len(game.entries) :]
        assert drawn and len(set(drawn)) == len(drawn)


async def test_a_building_cannot_be_priced_once_the_game_is_over(tmp_path):
    async with at_the_app(tmp_path, table("Bo leaves / Cy leaves")) as user:
        await user.tap("menu", "referee", "price", "pick:Ada")
        assert user.sees("The game is over.")
        user.shell.open(Trial(user.keeper, turn=("Ada", "building")))
        assert user.sees("The game is over.")


def test_garbage_in_wien_costs_at_least_1_but_an_older_game_keeps_its_figures():
    game = table(headers="board: central-europe / players: Ada, Bo, Cy / regions: north, west, northeast")
    setup = replace(
        game.setup,
        regions=next(
            each
            for each in region_choices(game.setup.figures.board, 3, ())
            if game.setup.figures.board.cities["Wien"].region in each
        ),
    )
    rules = {**setup.figures.rules, "fuel-discount": {"city": "Wien", "fuel": "garbage", "less": 1}}
    older = replace(setup, figures=replace(setup.figures, rules=rules))
    script = (
        "set Ada cities Wien / set Ada plants 6 / set track 24 garbage / set phase fuel for Ada / Ada buys 2 garbage"
    )
    assert [play(start(each), script).position.players["Ada"].money for each in (setup, older)] == [48, 50]
