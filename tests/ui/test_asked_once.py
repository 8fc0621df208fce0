"""The table screen asks for each chore once."""

import pytest

from companion.engine import moves as m
from companion.engine.facts import Do
from companion.words.chores import chore
from tests.support.entering import by_result
from tests.support.games import moment, whole_game
from tests.support.headless import Hands


def at_round(number, *kind):
    """Gives the table as that round opens."""
    game = by_result(whole_game(*kind))
    opened = next(at for at, entry in enumerate(game.entries, 1) if entry.position.round == number)
    return Hands(game.until(opened))


def submit(hands, move):
    hands.shell.keeper.submit(hands.game.position, move)


def kinds(hands):
    return {job.kind for job in hands.sheet.jobs()}


def test_a_round_in_which_nobody_buys_does_not_ask_for_the_last_payout_again():
    hands = at_round(3)
    assert {Do.EARN, Do.REFILL} <= kinds(hands) and hands.sees("Pay out, and take back the burnt fuel")
    hands.tap("all-pass")
    assert hands.game.position.due.kind == "draw" and not {Do.EARN, Do.REFILL} & kinds(hands)
    assert not hands.sees("Pay out") and not hands.sees("Add the marked fuel") and not hands.sheet.spots.incomes
    assert hands.sees("Was paid out:") and hands.sees("Was refilled:")


def test_a_sale_is_prompted_for_at_its_first_draw_alone():
    game = by_result(whole_game("germany", "recharged", None, 4))
    kinds_made = [type(move) for move in game.moves]
    at = next(at for at in range(len(kinds_made)) if kinds_made[at : at + 3] == [m.Win, m.Draw, m.Draw])
    hands = Hands(game.until(at))
    submit(hands, game.moves[at])
    assert hands.sees("Pay for the plant")
    submit(hands, game.moves[at + 1])
    assert not hands.sees("Pay for the plant")
    hands.tap("undo")
    assert not hands.sees("Pay for the plant")


def test_a_catch_up_leaves_nothing_of_the_round_before_to_do():
    hands = at_round(3)
    hands.tap("menu", "catch-up", "next-round", "done")
    assert hands.game.position.round == 4 and not {Do.EARN, Do.REFILL, Do.BURN} & kinds(hands)
    assert not hands.sees("Was paid out")


def test_an_undo_says_what_to_take_back_and_leaves_the_move_before_it_past():
    hands = at_round(3)
    hands.tap("confirm")
    (sale,) = (job for job in hands.sheet.jobs() if job.kind is Do.BUY_PLANT)
    hands.tap("undo")
    assert kinds(hands) == {Do.TAKE_BACK}
    assert hands.sees("Take back what was done of this: {player} pays {amount}".format(**sale.facts))
    hands.tap("redo")
    assert sale in hands.sheet.jobs() and Do.TAKE_BACK not in kinds(hands)


def test_tapping_the_apps_own_phase_in_a_catch_up_pays_nobody_again():
    game = moment(whole_game(), "run", back=4)
    hands = Hands(whole_game().until(len(game.entries) + 1))
    waiting = hands.game.position.waiting
    hands.tap("menu", "catch-up", "phase:fuel", "phase:bureaucracy", "done")
    assert hands.game.position.waiting == waiting and len(waiting) == 2


def after_payday():
    """Everyone's income has been entered at one tap, and a draw is due."""
    hands = Hands(moment(whole_game(), "run", back=4))
    hands.tap("confirm")
    return hands, hands.sheet.jobs()


@pytest.mark.parametrize("taps", ["draw", "menu referee last", "menu catch-up money:Ada tens:0 amount:5 done"])
def test_everyones_payout_stays_to_do_through_an_entry_that_skips_no_turn(taps):
    hands, asked = after_payday()
    hands.tap(*taps.replace("draw", f"draw:{hands.game.position.due.options[0]}").split())
    hands.shell.back_to_game()
    assert hands.sheet.jobs()[: len(asked)] == asked and not hands.sees("Was paid") and not hands.sees("Caught up")
    hands.tap("undo")
    assert hands.sheet.jobs()[-len(asked) :] == asked


def test_a_record_that_stops_at_a_payday_has_everyones_payout_to_do():
    hands = Hands(after_payday()[0].game)
    assert hands.page and set(hands.sheet.spots.incomes) == set(hands.game.setup.players)


def test_all_that_was_undone_since_the_last_move_is_listed():
    hands = Hands(moment(whole_game(), "buy", back=4))
    hands.tap("confirm", "confirm", "undo", "undo")
    undone = [job.facts["chores"][0].facts["player"] for job in hands.sheet.jobs()]
    assert undone == [*reversed(hands.game.position.waiting[:2])]


def test_many_undos_leave_the_table_in_view_and_the_rest_of_their_list_one_tap_away():
    hands = Hands(moment(by_result(whole_game()), "run", back=4))
    hands.tap(*["undo"] * 12)
    latest = hands.sheet.jobs()[0].facts["chores"][0]
    assert hands.has("player:Ada") and hands.sees("later moves too")
    hands.tap("chores")
    assert hands.sees(chore(hands.game.position, latest))
