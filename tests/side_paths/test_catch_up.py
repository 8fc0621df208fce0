"""A stretch of a game is skipped and caught up. All that follows is as in the whole game."""

import re
from random import Random

import pytest

from companion.advice.autoplay import follow
from companion.advice.census import census
from companion.advice.sketch import Sketch
from companion.components.fuel import Fuels
from companion.components.tables import BOARDS
from companion.engine import moves as m
from companion.engine.play import apply
from companion.record.records import read_record
from companion.record.state import state
from companion.words.chores import chore
from companion.words.verdicts import record_remarks
from tests.support.games import SOME_GAMES, play, refusal, table, whole_game
from tests.support.headless import Hands
from tests.support.sums import open_sums
from tests.support.sweeps import share
from tests.support.untidy import enter_table

PIECES = (
    "plants",
    "market",
    "cities",
    "money",
    "fuel",
    "fuel-market",
    "neutral-plants",
    "neutral-cities",
    "neutral-fuel",
)


def seen(position):
    """Nobody can see into the deck. Some memos count only in some phases."""
    idle = (f"memo:{key}" for key, memo in position.rules.memos.items() if not memo.matters_in(position.phase))
    unseen = {"deck", *idle}
    return {id: change for id, change in census(position).items() if id not in unseen}


def caught_up(game, real, *, checks):
    """The table enters the moment and its pieces. If it `checks`, it also corrects the guesses that are marked."""
    sketch, wanted = Sketch(game.position, census(game.position)), census(real)
    enter_table(sketch, real, PIECES, checks=checks)
    if not sketch.result().deck.counted:
        sketch.put("deck", wanted["deck"])
    return game.play(sketch.move())


def assert_goes_on_alike(game, entries):
    position = game.position
    assert seen(position) == seen(entries[0].before)
    for entry in entries:
        outcome = apply(position, entry.move)
        position = outcome.position
        assert seen(position) == seen(entry.position)
        assert [chore(position, job) for job in outcome.chores] == [chore(position, job) for job in entry.chores]


def stops(game):
    return [at for at, entry in enumerate(game.entries) if entry.before.due.kind in ("choose", "buy", "build", "run")]


@pytest.mark.parametrize(("board", "edition", "variant", "count"), SOME_GAMES)
def test_any_stretch_can_be_skipped(board, edition, variant, count):
    game, random = whole_game(board, edition, variant, count), Random(board + edition)
    for end in random.sample(stops(game)[1:], 6):
        start = max(stops(game)[0], end - random.choice((3, 8, 20, 50, 150)))
        assert_goes_on_alike(caught_up(game.until(start), game.entries[end].before, checks=True), game.entries[end:])


@pytest.mark.parametrize(("board", "edition", "variant", "count"), share(SOME_GAMES, 0))
def test_a_missed_building_phase_needs_only_its_houses(board, edition, variant, count):
    """The Step, the end, the order and what the rules remember follow by themselves."""
    game = whole_game(board, edition, variant, count)
    builds = [at for at, entry in enumerate(game.entries) if isinstance(entry.move, m.Build)]
    for last in builds[count - 1 :: count]:
        first = last
        while first - 1 in builds:
            first -= 1
        if any(game.moves[at].anew or game.entries[at].before.round == 1 for at in range(first, last + 1)):
            continue
        real, hands = follow(game.until(last + 1), {}, None).position, Hands(game.until(first))
        if real.phase == "building" and any(job.kind.name == "OUTGROWN" for job in game.entries[last].chores):
            continue
        hands.tap("menu", "catch-up", "phase:bureaucracy")
        for name in real.order:
            hands.sheet.sketch.put(f"cities:{name}", census(real)[f"cities:{name}"])
        hands.tap("done")
        confirmed = hands.game.play(m.Confirm()).position
        assert (seen(confirmed), confirmed.standings) == (seen(real), real.standings)


BEFORE_SEVEN = "set round 4 / set market 20, 21, 22, 23, 24, 25, 26, 27 / set Cy cities Essen, Duisburg, Münster, Dortmund, Köln, Aachen"


def test_a_seventh_city_starts_step_2_and_is_paid_for():
    hands = Hands(table(f"{BEFORE_SEVEN} / set phase building"))
    hands.tap("menu", "catch-up", "phase:bureaucracy", "cities:Cy", "city:Düsseldorf", "table")
    assert hands.sees("Step 2 begins") and hands.key("money:Cy").spoken == "Cy · Money: 38, a guess"
    hands.tap("done")
    position = hands.game.position
    assert (position.step, position.due.kind, position.market[0], position.players["Cy"].money) == (2, "draw", 21, 38)


def test_what_does_not_add_up_is_marked_and_may_stand():
    hands = Hands(table("set Ada plants 4 / set market 3, 5, 6, 7, 8, 9, 10, 11 / set round 2"))
    hands.tap("menu", "catch-up", "plants:Ada", "pick:3", "pick:5", "pick:6", "pick:7", "fuel:Ada", "uranium:2")
    assert hands.sees("Ada has 5 plants, and may keep 3") and hands.sees("more than the plants can store")
    assert hands.sees("has 4 cards, where the rules give it 8") and "market" not in hands.sheet.sketch.entered
    hands.tap("back", "menu", "catch-up", "done")
    assert hands.game.position.players["Ada"].plants == (3, 4, 5, 6, 7)
    assert play(hands.game, "set phase fuel for Ada / Ada buys 2 coal").position.players["Ada"].fuel == Fuels(
        2, 0, 0, 2
    )


@pytest.mark.parametrize("board", BOARDS)
def test_the_apps_own_proposal_is_never_refused(board):
    game = whole_game(board, count=4)
    for entry in game.entries[::7]:
        sketch = Sketch(entry.before, census(entry.before))
        sketch.put("round", m.SetRound(entry.before.round + 1))
        assert sketch.result()


def test_one_fuel_can_be_entered_while_the_others_stay_unknown():
    hands = Hands(
        table("set Ada plants 5 / set Ada fuel nothing / set Ada money 30 / set phase fuel for Ada", MID_GAME)
    )
    hands.tap("menu", "catch-up", "fuel-market:main/coal", "tokens:20", "done")
    assert state(hands.game.position)["fuel_market"]["main"] == {
        "coal": 20,
        "oil": None,
        "garbage": None,
        "uranium": None,
    }
    assert not hands.sees("sold out") and refusal(hands.game, "Ada buys 1 oil") == "table.unknown"
    assert play(hands.game, "Ada buys 1 coal").position.players["Ada"].money == 28
    open_sums(hands, "budget")
    assert re.search(r"Fuel +\? +\?", hands.screen) and re.search(r"Money left +\? +\?", hands.screen)


def test_a_plant_that_setup_should_have_removed_is_played_with_a_remark():
    headers = "board: france\nplayers: Ada, Bo, Cy\nregions: centre, northwest, southwest"
    record = read_record(f"{headers}\nAda wins 4 for 4\ndraw 13 anyway")
    assert 13 in record.game.position.market and [each.case for _, each in record_remarks(record)] == ["left-in"]


MID_GAME = "board: germany / players: Ada, Bo, Cy / regions: west, southwest, east / start: mid-game"
