"""Step 2, and each way in which the Step 3 card can come."""

from msgspec.structs import replace

from companion.components.fuel import Fuels
from companion.engine.deck import STEP3, Deck, pile
from companion.engine.journal import Game
from companion.engine.outcome import Outcome
from tests.support.games import kinds, new_game, play, refusal, table

MARKET = "set round 5 / set market 20, 21, 22, 23, 24, 25, 26, 27"
SEVEN = "set Ada cities Essen, Duisburg, Münster, Dortmund, Düsseldorf, Köln, Aachen"
RECHARGED = "board: germany / edition: recharged / players: Ada, Bo, Cy / regions: west, southwest, east / market: 3, 4, 5, 6, 7, 8, 9, 10"


def step3_on_top(game, below=(40, 42, 44)):
    deck = Deck.of(pile([STEP3]), *(pile([card]) for card in below))
    return Game(Outcome(replace(game.position, deck=deck), ()))


def rulings(game):
    return [chore.kind.name for chore in game.chores if chore.kind.style == "ruling"]


def test_step_2_starts_when_all_have_built():
    game = table(f"{MARKET} / {SEVEN} / set phase building for Ada, Bo / Bo builds nothing")
    assert game.position.step == 1
    position = play(game, "Ada builds nothing").position
    assert (position.step, position.market[0], position.due.kind) == (2, 21, "draw")


def test_drawn_in_the_auction_it_waits_for_the_phase_to_end():
    game = play(step3_on_top(table(f"{MARKET} / set step 2")), "Ada wins 20 for 20 / draw step3")
    assert (game.position.step, game.position.due.options) == (2, (21, 22, 23, 24))
    assert game.position.deck.next_cards() == (40, 42, 44)
    position = play(game, "Bo passes / Cy passes").position
    assert (position.step, position.phase, position.market) == (3, "fuel", (22, 23, 24, 25, 26, 27))


def test_drawn_for_an_unsold_plant_it_leaves_after_that_removal():
    game = play(step3_on_top(table(f"{MARKET} / set step 2")), "Ada passes / Bo passes / Cy passes / draw step3")
    assert (game.position.step, game.position.market) == (3, (22, 23, 24, 25, 26, 27))


def test_drawn_while_building_it_opens_no_third_houses_in_that_phase():
    houses = "set Ada cities Essen / set Cy cities Essen, Köln / set market 3, 21, 22, 23, 24, 25, 26, 27"
    game = step3_on_top(table(f"set step 2 / set Bo cities Trier / {houses} / set phase building"))
    game = play(game, "Cy builds Duisburg / draw step3")
    assert (game.position.step, game.position.market) == (2, (22, 23, 24, 25, 26, 27))
    assert refusal(game, "Bo builds Essen") == "build.full"
    assert play(game, "Bo builds nothing / Ada builds nothing").position.step == 3


def test_drawn_for_the_start_of_step_2():
    game = step3_on_top(table(f"{MARKET} / {SEVEN} / set phase building for Ada"))
    game = play(game, "Ada builds nothing / draw step3")
    assert (game.position.step, game.position.phase, game.position.market[0]) == (3, "bureaucracy", 22)
    assert rulings(game) == ["STEP3_FOR_STEP2"]


def test_drawn_in_bureaucracy_the_refill_was_step_2s():
    game = table(f"{MARKET} / set step 2 / set fuel nothing / set phase bureaucracy for Ada")
    position = play(step3_on_top(game), "Ada runs nothing / draw step3").position
    assert position.fuel["main"] == Fuels(5, 3, 2, 1)
    assert (position.round, position.step, position.market) == (6, 3, (21, 22, 23, 24, 25, 26))


def test_in_step_1_the_step_2_change_comes_first():
    game = play(step3_on_top(table(f"{MARKET} / set phase bureaucracy for Ada")), "Ada runs nothing / draw step3")
    assert rulings(game) == ["STEP2_BEFORE_STEP3"]
    position = play(game, "draw 40").position
    assert (position.step, position.market) == (3, (22, 23, 24, 25, 26, 40))


def test_in_step_3_the_market_shrinks_and_an_empty_one_ends_the_auction():
    game = table("set round 9 / set step 3 / set market 30 / draw nothing / Ada wins 30 for 30")
    assert "DECK_EMPTY" in kinds(game)
    assert game.position.phase == "fuel"


def test_recharged_step_2_starts_in_bureaucracy_and_may_draw_step_3():
    game = step3_on_top(table(f"{MARKET} / {SEVEN} / set phase building for Ada", RECHARGED))
    game = play(game, "Ada builds nothing / draw step3")
    assert (game.position.phase, game.position.step) == ("bureaucracy", 2)
    position = play(game, "Ada runs nothing / Bo runs nothing / Cy runs nothing").position
    assert (position.round, position.step, position.market) == (6, 3, (22, 23, 24, 25, 26, 27))


def test_the_first_game_sets_the_card_aside():
    game = play(step3_on_top(play(new_game(variant="first-game"), MARKET)), "Ada wins 20 for 20 / draw step3")
    assert rulings(game) == ["CARD_ASIDE"]
    position = play(game, "draw 42").position
    assert (position.step, position.market[-1]) == (1, 42)


def test_china_draws_up_to_four_and_starts_step_3_next_round():
    game = play(new_game("china"), "set round 5 / set market 20, 21 / set phase building for Ada")
    game = play(step3_on_top(game), "Ada builds nothing / draw step3")
    assert rulings(game) == ["NEXT_ROUND"]
    game = play(game, "draw 40 / draw 42 / draw 44")
    assert (game.position.step, game.position.market) == (1, (21, 40, 42, 44))
    position = play(game, "Ada runs nothing / Bo runs nothing / Cy runs nothing").position
    assert (position.step, position.market) == (3, (21, 40, 42, 44))
    assert play(Game(Outcome(position, ())), "Ada wins 21 for 21").chores[-1].kind.name == "DECK_EMPTY"
