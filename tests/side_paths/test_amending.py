"""A table with its own purses plays beside the app. After an amendment and its chores, the two agree."""

from collections import Counter
from random import Random

import pytest

from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.facts import Do, Refusal
from companion.record.records import read_record
from companion.ui import screens
from tests.support.entering import by_result
from tests.support.games import SOME_GAMES, moment, table, whole_game
from tests.support.headless import Hands
from tests.support.sweeps import share


def money(game):
    return {name: player.money for name, player in game.position.players.items()}


def amend(hands, at, move, cause):
    hands.shell.open(screens.amend_entry(hands.shell.keeper, at))
    hands.sheet.submit(move)
    if hands.has(f"cause:{cause}"):
        hands.tap(f"cause:{cause}")
    hands.tap("ok")


def do_chores(hands, purses):
    """The table pays what the screen asks for, as far as it can."""
    for job in hands.shell.keeper.chores.debts():
        name, change = job.facts["player"], job.kind.sign * job.facts["amount"]
        if purses[name] + change >= 0:
            purses[name] += change
            if hands.has(f"settle:{name}"):
                hands.tap(f"settle:{name}")


def sales(game):
    found = (
        (at, job.facts) for at, entry in enumerate(game.entries) for job in entry.chores if job.kind is Do.BUY_PLANT
    )
    return [(at, facts) for at, facts in found if len(game.entries[at].before.waiting) > 1]


@pytest.mark.parametrize(("board", "edition", "variant", "count"), share(SOME_GAMES, 1))
def test_wrong_payments_leave_history_standing_and_are_paid_now(board, edition, variant, count):
    game, random = moment(by_result(whole_game(board, edition, variant, count)), "choose"), Random(board + edition)
    hands, purses, right = Hands(game), Counter(money(game)), Counter(money(game))
    for _ in range(3):
        at, sale = random.choice(sales(hands.game))
        rise = random.randint(1, 9)
        amend(hands, at, m.Win(sale["player"], sale["plant"], sale["amount"] + rise), "payment")
        right[sale["player"]] -= rise
        assert not hands.shell.keeper.waiting() and money(hands.game) == purses
        if random.random() < 0.5:
            do_chores(hands, purses)
    record = read_record(hands.shell.keeper.record())
    hands = Hands(record.game)
    do_chores(hands, purses)
    assert money(hands.game) == purses
    assert {name: purses[name] - player.owes for name, player in hands.game.position.players.items()} == right


@pytest.mark.parametrize(("board", "edition", "variant", "count"), SOME_GAMES)
def test_after_a_mistyped_entry_nobody_owes(board, edition, variant, count):
    """The table bought its fuel and paid for it. The app was told of none."""
    game = moment(whole_game(board, edition, variant, count), "build")
    at = max(at for at, move in enumerate(game.moves) if isinstance(move, m.Buy) and any(move.fuel))
    typed, stopped = game.until(at).play_while_legal([m.Buy(game.moves[at].player), *game.moves[at + 1 :]])
    hands, purses = Hands(typed), Counter(money(game.until(len(typed.entries))))
    amend(hands, at, game.moves[at], "typo")
    do_chores(hands, purses)
    assert money(hands.game) == purses == money(game.until(len(typed.entries))), stopped


def test_a_table_that_paid_the_apps_wrong_prices_settles_only_those():
    hands = Hands(
        table("set Ada plants 4 / set Bo plants 8 / set phase fuel for Ada, Bo / Bo buys 1 coal / Ada buys 2 coal")
    )
    amend(hands, 3, m.Buy("Bo", Fuels(3)), "followed")
    assert money(hands.game) == {"Ada": 48, "Bo": 47, "Cy": 50} and hands.sees("Ada owes the bank 2")
    hands.tap("settle:Ada")
    assert money(hands.game)["Ada"] == 46 and not hands.sees("owes")


def test_an_amended_auction_keeps_its_winner():
    hands = Hands(table("Bo wins 4 for 6 / draw 13"))
    hands.shell.open(screens.amend_entry(hands.shell.keeper, 0))
    assert not hands.has("offer")
    with pytest.raises(Refusal, match=r"auction\.raise"):
        hands.sheet.submit(m.Offer("Ada", 4, 6))


def test_a_described_card_is_corrected_from_its_sheet():
    hands = Hands(table("plant 57 oil, burns 1, powers 7 / set Ada plants 57"))
    hands.tap("player:Ada", "card:57", "describe", "powers:6", "ok")
    assert hands.game.position.cards[57].powers == 6 and hands.sees("6 cities")
