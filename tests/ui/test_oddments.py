"""Small cases in which a screen could mislead."""

from companion.engine.facts import Do
from companion.ui import pieces
from tests.support.games import new_game, play, table, whole_game
from tests.support.headless import Hands
from tests.support.setting_up import FIRST_GAME


def test_burnt_fuel_is_said_to_be_burnt_where_it_is_not_marked_on_the_table():
    script = "set fuel 9 coal / set Ada plants 7, 8 / set Ada fuel 3 coal, 3 oil / set Ada cities Essen / set phase bureaucracy / Ada runs 7, 8"
    (hands := Hands(table(script))).tap("map")
    assert hands.sees("burns 3 coal + 3 oil")


def test_long_names_that_begin_alike_are_told_apart():
    game = table(headers="board: germany / players: Alexandrina, Alexandros, Cy / regions: west, southwest, east")
    names = {pieces.short_name(game.setup, name, most) for name in game.setup.players[:2] for most in (5, 8)}
    assert len(names) == 4 and max(map(len, names)) <= 8


def test_fuel_that_a_market_does_not_sell_has_no_price_to_pay():
    hands = Hands(game := play(new_game("korea"), "set Ada plants 11 / set phase fuel for Ada"))
    hands.tap("market:south", "uranium:1", "market:north")
    assert not hands.sees("Pay ?") and not hands.key("confirm").primary
    hands.tap("confirm")
    assert hands.game.moves == game.moves and hands.page.notice


def test_one_region_too_many_clears_none():
    (hands := Hands()).tap(*FIRST_GAME[:-2])
    chosen = set(hands.sheet.draft.regions)
    extra = min(set(hands.sheet.board.regions) - chosen)
    hands.tap(f"region:{extra}")
    assert set(hands.sheet.draft.regions) == {*chosen, extra} and hands.sees("5 of 4 chosen")


def test_a_citys_spoken_name_has_its_price_and_its_houses():
    hands = Hands(
        table("set round 2 / set step 2 / set Ada cities Essen / set Bo cities Duisburg / set phase building for Ada")
    )
    assert hands.key("city:Duisburg").spoken == "Duisburg, 15, houses: Bo"


def test_the_verdict_on_a_move_that_was_let_stand_does_not_call_it_legal():
    hands = Hands(table("set Bo plants 4 / set Cy plants 5 / set phase fuel"))
    hands.tap("first:Bo", "coal:1", "confirm", "menu", "log", "verdict")
    assert hands.sheet.announcement().startswith("Not legal, but let stand: It is not Bo's turn")
    assert hands.sees("Not legal, but let stand") and not hands.sees("✓ Legal")


def test_undoing_a_new_order_says_to_take_it_back():
    game = whole_game()
    at = next(at for at, entry in enumerate(game.entries, 1) if any(job.kind is Do.ORDER for job in entry.chores))
    (hands := Hands(game.until(at))).tap("undo")
    assert hands.sees("Take back") and hands.sees("Set the order")
