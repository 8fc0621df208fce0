"""Each correction sets what it names and nothing else, up to what the box can hold."""

import pytest

from companion.engine.deck import STEP3
from companion.engine.facts import Refusal
from companion.engine.moves import SetPhase
from tests.support.games import play, refusal
from tests.support.scripts import ROUND_ONE, due, germany, on, refused, said, shown

RESULT = "Ada place {}, powered {}, money 9, cities {}; Bo place {}, powered 1, money 8, cities 2; Cy place {}, powered 0, money 7, cities 0"


def result(ada=1, bo=2, cy=3, powered=2, cities=3):
    return "set result " + RESULT.format(ada, powered, cities, bo, cy)


@pytest.mark.parametrize(
    ("entry", "lowest", "highest"),
    [
        ("set Ada money {}", 0, 9999),
        ("Ada gets {}", 0, 9999),
        ("set Ada money unknown / Ada pays {}", 0, 9999),
        ("set step {}", 1, 3),
        ("set round {}", 1, 999),
        ("set Ada houses {}", 0, 99),
        ("set Ada cities Essen, Münster / set Ada houses {}", 2, 99),
        ("set track {} uranium", 0, 12),
        ("set Ada fuel {} oil", 0, 6),
        ("set fuel nothing / set Ada fuel {} oil", 0, 24),
        ("plant {} oil, burns 1, powers 2", 1, 999),
        ("catch up memo coming {}", 0, 3),
        ("catch up deck {}", 0, 43),
        (result(powered="{}"), 0, 99),
        (result(cities="{}"), 0, 99),
        (result(ada="{}"), 1, 1),
        (result(bo="{}"), 1, 2),
        (result(cy="{}"), 2, 3),
    ],
)
def test_a_figure_has_its_range(entry, lowest, highest):
    assert refusal(germany(), entry.format(lowest)) is refusal(germany(), entry.format(highest)) is None
    for beyond in {lowest - 1, highest + 1} - {-1}:
        assert refusal(germany(), entry.format(beyond)) in ("table.impossible", "record.number")


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        ("set round 999 / set round next", "table.impossible"),
        ("set Ada plants step3", "table.impossible"),
        ("set Ada plants 3, 4, 5, 6, 7, 8, 9, 10, 11, 12", None),
        ("set Ada plants 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13", "table.impossible"),
        ("set market 3, 3", "table.impossible"),
        ("set market 3, 41", "table.impossible"),
        ("set Ada cities München", "build.outside"),
        ("set order Ada, Bo", "setup.players"),
        ("Cy leaves / set order Ada, Bo, Cy", "setup.players"),
        ("Cy leaves / set Cy money 4", "turn.player"),
        ("Cy leaves / set phase fuel for Cy", "turn.player"),
        (f"Cy leaves / {result()}", "setup.players"),
        ("Cy leaves / Bo leaves / set phase fuel", "game.over"),
        ("Cy leaves / set phase fuel", None),
        (f"{result()} / Cy leaves", "game.over"),
        (f"{result()} / draw 20 anyway", "game.over"),
        ("draw 41 anyway", "table.impossible"),
        ("set Bo plants 20 / draw 20 anyway", "table.impossible"),
        ("trust plants 20", "table.impossible"),
        ("set Ada fuel 4 oil / set track 21 oil", "table.impossible"),
        ("set Ada fuel 4 oil / set track 20 oil", None),
        ("Ada pays 51", "money.short"),
        ("Ada pays 50", None),
        ("Ada claims 51", None),
        ("Ada repays 51", "money.short"),
    ],
)
def test_what_is_refused(script, rule):
    assert refusal(germany(), script) == rule


def test_a_city_holds_three_houses_and_a_track_only_its_slots():
    three = on("germany 4", "set Ada cities Essen / set Bo cities Essen / set Cy cities Essen")
    assert refused(three, "set Di cities Essen").startswith("table.impossible")
    assert refusal(on("korea"), "set track 1 uranium from north") == "table.impossible"
    assert refusal(on("korea"), "set track 0 uranium from north") is None
    assert refusal(on("korea"), "set track 1 coal") == "fuel.market"
    assert refusal(on("manhattan 5"), "set Ada cities M1 / set Bo cities M1") is None


def test_a_phase_is_one_of_the_round():
    with pytest.raises(Refusal, match=r"table\.impossible"):
        germany().play(SetPhase("over"))


def test_too_many_tokens_are_counted_in_the_refusal():
    message = refused(germany(), "set Ada fuel 7 oil")
    assert "24" in message and "25" in message


@pytest.mark.parametrize(
    ("script", "money", "owes", "chore"),
    [
        ("Ada pays 7", 43, None, "Ada pays the bank 7"),
        ("Ada gets 7", 57, None, "Ada gets 7 from the bank"),
        ("Ada owes 1", 51, 1, "A wrong payment left Ada with 1 too much"),
        ("Ada claims 1", 49, -1, "A wrong payment left Ada with 1 too little"),
        ("Ada owes 6 / Ada repays 1", 55, 5, "Ada pays the bank 1"),
        ("Ada claims 6 / Ada recovers 1", 45, -5, "Ada gets 1 from the bank"),
    ],
)
def test_payments_and_debts(script, money, owes, chore):
    game = germany(script)
    assert (shown(game, "players.Ada.money"), shown(game, "players.Ada.owes"), said(game)) == (money, owes, [chore])
    (job,), before = game.chores, game.entries[-1].before.players["Ada"].money
    assert before + job.kind.sign * job.facts["amount"] == money


@pytest.mark.parametrize(
    ("script", "path", "value"),
    [
        ("set Ada money unknown", "players.Ada.money", None),
        ("set Ada money unknown / Ada gets 5", "players.Ada.money", None),
        ("set Ada money unknown / set Ada money 7", "players.Ada.money", 7),
        ("set Ada plants 10, 4", "players.Ada.plants", [4, 10]),
        ("set Ada plants 10, 4", "plant_market", [3, 5, 6, 7, 8, 9]),
        ("set Ada plants 20, 21 / set Bo plants 20", "players.Ada.plants", [21]),
        ("set Ada plants 20, 21 / set market 21, 3", "players.Ada.plants", [20]),
        ("set market 21, step3, 3", "plant_market", [3, 21]),
        ("set Ada cities Essen / set Ada houses 3", "players.Ada.houses", 3),
        ("set Ada houses 3 / set Ada cities Essen", "players.Ada.houses", None),
        ("set fuel 2 oil", "fuel_market.main", {"coal": 0, "oil": 2, "garbage": 0, "uranium": 0}),
        ("set track 2 oil", "fuel_market.main", {"coal": 24, "oil": 2, "garbage": 6, "uranium": 2}),
        ("set round 4 / set round next", "round", 5),
        ("set round 998 / set round next", "round", 999),
        ("set order Cy, Ada, Bo", "order", ["Cy", "Ada", "Bo"]),
        ("set Ada plants 20 / set Ada fuel 2 oil / Ada leaves", "players.Ada.plants", []),
        ("set Ada plants 20 / set Ada fuel 2 oil / Ada leaves", "players.Ada.fuel.oil", 0),
        ("Ada leaves / Cy leaves", "winners", ["Bo"]),
        (result(), "players.Ada.powered", 2),
        (result(bo=1), "winners", ["Ada", "Bo"]),
        (f"{result()} / set Cy money 60", "winners", ["Cy"]),
    ],
)
def test_what_is_set(script, path, value):
    assert shown(germany(script), path) == value


@pytest.mark.parametrize(
    ("script", "asked"),
    [
        ("set order Cy, Ada, Bo", "choose Cy"),
        ("Ada wins 4 for 4 / draw 13 / set order Ada, Cy, Bo", "choose Cy"),
        ("set phase fuel / set order Cy, Ada, Bo", "buy Bo"),
        ("set phase fuel for Ada, Bo", "buy Bo"),
        ("set phase bureaucracy for Cy, Ada", "run Ada Cy"),
        ("Ada offers 4 / set phase auction", "choose Ada"),
        ("Ada wins 4 for 4 / set phase building", "build Cy"),
        ("Ada leaves", "choose Bo"),
        ("Ada offers 4 / Ada gets 1", "bid Bo"),
        ("Ada offers 4 / Bo leaves", "bid Cy"),
        ("Ada offers 4 / Ada leaves", "choose Bo"),
        ("Ada offers 4 / set Cy plants 4", "choose Ada"),
        ("Ada offers 4 / set Ada money 3", "choose Ada"),
        ("Ada offers 4 / set Ada money 4", "bid Bo"),
        ("Ada offers 4 for 60 anyway / Ada gets 1", "bid Bo"),
        ("Ada wins 4 for 4 / Ada gets 1", "draw"),
        ("Ada wins 4 for 4 / draw nothing", "choose Bo"),
        (f"{result()} / set phase fuel", "buy Cy"),
    ],
)
def test_what_is_due_is_worked_out_afresh(script, asked):
    assert due(germany(script)) == asked


def test_a_correction_is_announced_and_a_leaver_gets_the_house_rule():
    assert said(germany("set Ada money 7"))[0].startswith("Corrected: ")
    assert "Ada's houses stay and block" in said(germany("Ada leaves"))[-1]
    assert not germany(f"{result()} / set phase fuel").position.standings


def test_an_auction_that_is_set_part_way_remembers_its_sale():
    sold = "set round 2 / Ada wins 4 for 4 / draw 13"
    assert due(germany(f"{sold} / set phase auction for Cy / Cy passes")) == "buy Cy"
    assert due(germany(f"{sold} / set phase fuel / set phase auction for Cy / Cy passes")) == "draw"


@pytest.mark.parametrize(
    ("script", "counted", "inside", "outside"),
    [
        ("set Ada plants 4", True, {13, STEP3}, {4}),
        ("set Ada plants 4 / set Ada plants nothing", True, {13}, {4}),
        ("set Ada plants 20", False, {13, STEP3}, {20}),
        ("set Ada plants 20 / set Ada plants 21", False, {20}, {21}),
        ("set market 3, 4, 20", False, {5, 10}, {3, 4, 20}),
        ("plant 57 oil, burns 1, powers 7", False, {13, 57}, {3}),
        ("plant 20 oil, burns 1, powers 7", True, {20}, {3}),
        ("set step 2", True, {STEP3}, set()),
        ("set step 3", False, {13}, {STEP3}),
        ("set step 3 / set step 2", False, {13, STEP3}, set()),
        ("Ada wins 4 for 4 / draw 13 anyway", True, {20}, {13}),
        ("Ada wins 4 for 4 / draw 20 anyway", False, {13, STEP3}, {3, 4, 20}),
        ("set step 3 / Ada wins 4 for 4 / set market 5 / draw 3 anyway", False, {13}, {3, STEP3}),
        ("Ada wins 4 for 4 / draw nothing", True, set(), {13, STEP3}),
    ],
)
def test_the_deck_follows(script, counted, inside, outside):
    deck = germany(script).position.deck
    assert deck.counted == counted and inside <= deck.cards() and not outside & deck.cards()


def test_the_step_3_card_and_the_step():
    waiting = germany("set market 3, 4, 5, step3")
    assert STEP3 in play(waiting, "set step 2").position.market
    assert play(waiting, "set step 3").position.market == (3, 4, 5)
    assert STEP3 in germany("set step 2 / Ada wins 4 for 4 / draw step3 anyway").position.market
    assert STEP3 not in germany("set step 3 / Ada wins 4 for 4 / draw step3 anyway").position.market


@pytest.mark.parametrize(("coming", "step", "then"), [(3, 2, 3), (2, 2, 2), (2, 3, 3)])
def test_a_step_that_is_set_is_no_longer_coming(coming, step, then):
    game = germany(f"{ROUND_ONE} / catch up memo coming {coming} / set step {step}")
    game = play(game, "Ada buys nothing / Bo buys nothing / Cy buys nothing")
    assert (shown(game, "step"), len(said(game))) == (then, int(then > step))


def test_a_described_plant_is_played_by_its_figures():
    game = germany("plant 57 oil, burns 1, powers 7 / set Ada plants 57 / set Ada fuel 1 oil / set Ada houses 9")
    assert said(play(game, "set phase bureaucracy / Ada runs 57"))[-1] == "Ada powers 7 and gets 82"
