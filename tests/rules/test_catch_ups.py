"""A catch-up takes the table as it lies, and keeps of the deck and the rules' memos just what still follows."""

import pytest

from companion.engine.deck import STEP3
from companion.engine.facts import Refusal
from companion.engine.moves import CatchUp, Leave, Pay, SetMemo
from tests.support.games import play, refusal, table
from tests.support.scripts import ROUND_ONE, due, germany, on, opening, said, shown

OWNED = "Ada plants 4; Bo plants 5; Cy plants 8"
JOINED = "board: germany / players: Ada, Bo, Cy / regions: west, southwest, east / start: mid-game"
PAYDAY = f"{ROUND_ONE} / set phase bureaucracy / Cy runs nothing / Bo runs nothing / Ada runs nothing"


@pytest.mark.parametrize(
    ("script", "rule"),
    [
        ("catch up Ada plants 20; Bo plants 20", "table.impossible"),
        ("catch up Ada plants 20; market 3, 20", "table.impossible"),
        ("catch up trust plants 20", "table.impossible"),
        ("Cy leaves / catch up Cy money 3", "turn.player"),
        ("Cy leaves / catch up phase fuel for Cy", "turn.player"),
        ("catch up phase fuel for Bo, Bo", "table.impossible"),
        ("catch up Ada fuel 2 coal", "table.impossible"),
        ("catch up Ada fuel 2 coal; track 22 coal", None),
        ("catch up Ada fuel 2 coal; fuel 22 coal", None),
        ("set Bo fuel 6 oil / catch up Ada fuel 6 oil; Bo fuel nothing", None),
        ("catch up Ada plants 57; plant 57 oil, burns 1, powers 7", None),
        ("catch up Ada money down 51", "money.short"),
    ],
)
def test_the_parts_are_checked_together(script, rule):
    assert refusal(germany(), script) == rule


@pytest.mark.parametrize("part", [Pay("Ada", 3), Leave("Ada"), CatchUp(()), SetMemo("discount", 3)])
def test_a_catch_up_has_no_payments_and_no_memos_of_other_games(part):
    with pytest.raises(Refusal, match=r"table\.impossible"):
        germany().play(CatchUp((part,)))


def test_houses_that_change_hands_are_not_counted_twice():
    full = on("germany 4", "set Ada cities Essen / set Bo cities Essen / set Cy cities Essen")
    assert shown(play(full, "catch up Di cities Essen; Cy cities nothing"), "players.Di.cities") == ["Essen"]


@pytest.mark.parametrize(
    ("kind", "memo", "rule"),
    [
        ("germany recharged", "discount 5", None),
        ("germany recharged", "discount nothing", None),
        ("germany recharged", "discount 20", "table.impossible"),
        ("manhattan", "pile 30, 31", None),
        ("manhattan", "pile 30, 41", "table.impossible"),
        ("manhattan", "runouts 2", None),
        ("manhattan", "runouts 3", "table.impossible"),
        ("china", "draws 9", None),
        ("china", "draws 10", "table.impossible"),
    ],
)
def test_a_memo_takes_only_what_it_can_hold(kind, memo, rule):
    assert refusal(on(kind), f"catch up memo {memo}") == rule


def test_money_grows_and_shrinks_with_no_chore_for_the_banker():
    game = germany("catch up Ada money up 22; Bo money down 7")
    assert [player["money"] for player in shown(game, "players").values()] == [72, 43, 50] and len(said(game)) == 1


@pytest.mark.parametrize(
    ("script", "asked"),
    [
        ("catch up phase fuel", "buy Cy"),
        ("catch up phase fuel for Ada, Cy", "buy Ada"),
        ("catch up phase fuel done", "build Cy"),
        ("catch up phase building; phase fuel", "buy Cy"),
        ("Ada offers 4 / catch up phase auction for Bo, Cy", "choose Bo"),
        ("Ada wins 4 for 4 / catch up Bo money 9", "draw"),
        ("Ada wins 4 for 4 / catch up market 3, 5, 6, 7, 8, 9, 10, 13", "choose Bo"),
        ("Ada wins 4 for 4 / catch up phase auction for Cy", "draw"),
        ("Ada wins 4 for 4 / catch up phase auction for Cy / draw 13", "choose Cy"),
        ("Ada wins 4 for 4 / catch up phase auction for Cy; market 3, 5, 6, 7, 9, 10 / draw 13", "draw"),
        ("Ada wins 4 for 4 / catch up phase auction for Cy; market 3, 5, 6, 7, 8, 9, 10, 13", "choose Cy"),
        ("Ada wins 4 for 4 / catch up phase auction for Cy; memo coming 3", "choose Cy"),
        ("Ada wins 4 for 4 / catch up round 2; phase auction", "choose Ada"),
        ("catch up phase auction; market 3, 4", "choose Ada"),
        # A draw at the auction's end shows that no sale was counted.
        ("catch up round 2; phase auction for Cy / Cy passes", "draw"),
        ("catch up round 2; phase auction for Cy; Ada plants 4 / Cy passes", "buy Cy"),
        ("catch up round 2; phase auction for Cy; memo sale yes / Cy passes", "buy Cy"),
        ("catch up round 2; phase auction for Ada, Bo, Cy; Ada plants 4 / Ada passes / Bo passes / Cy passes", "draw"),
        ("set round 2 / Ada wins 4 for 4 / draw 13 / catch up phase auction for Cy / Cy passes", "buy Cy"),
    ],
)
def test_what_is_due_afterwards(script, asked):
    assert due(germany(script)) == asked


def test_only_as_many_draws_are_answered_as_cards_have_come():
    two_due = on("baden-wuerttemberg", "set round 2 / Ada passes / Bo passes / Cy passes")
    assert due(play(two_due, "catch up market 5, 6, 7, 8, 9, 10, 13")) == "draw"
    assert shown(play(two_due, "catch up market 5, 6, 7, 8, 9, 10, 13, 20"), "phase") == "fuel"


def test_a_coming_step_lasts_only_for_its_round():
    coming = germany("set step 2 / catch up memo coming 3")
    assert shown(play(coming, "catch up phase fuel done"), "step") == 3
    assert shown(play(coming, "catch up round 2; phase fuel done"), "step") == 2
    assert STEP3 not in coming.position.deck.cards()
    assert STEP3 in play(coming, "catch up round 2; phase fuel").position.deck.cards()


@pytest.mark.parametrize(
    ("script", "size", "top"),
    [
        # The deck starts with 27 cards, and ROUND_ONE leaves 24.
        ("catch up Ada money 3", 27, {13}),
        ("catch up phase fuel", 27, {13}),
        ("catch up Ada plants 4; market 3, 5, 6, 7, 8, 9, 10, 13", 26, {11, 50}),
        (f"catch up {OWNED}; market 3, 6, 7, 9, 10, 13, 17, 21; phase fuel", 24, {11, 50}),
        (f"{ROUND_ONE} / catch up market 3, 6, 7, 9, 10, 13, 17, 22", 24, {21}),
        (f"{ROUND_ONE} / catch up market 3, 6, 7, 9, 10, 13, 17, 30; round 2; phase auction", 24, {11, 50}),
        (f"{ROUND_ONE} / catch up round 2; phase auction", 24, {11, 50}),
        (f"{PAYDAY} / catch up market 3, 6, 7, 9, 10, 13, 17, 30; round 2; phase auction", 24, {11, 50}),
        (f"{ROUND_ONE} / catch up round 4; phase auction; deck 20", 20, {11, STEP3}),
        ("catch up deck 27", 27, {13}),
        ("catch up deck 26", 26, {11, 13, STEP3}),
        ("catch up deck unknown / catch up deck 20", 20, {11, STEP3}),
        (
            f"{ROUND_ONE} / catch up phase bureaucracy / catch up round 2; phase auction; market 3, 6, 7, 9, 10, 13, 17, 30",
            24,
            {11, 50},
        ),
        ("catch up deck 20 / catch up market 3, 4, 5, 6, 7, 8, 9, 10, 20", 19, {11, STEP3}),
    ],
)
def test_a_deck_that_follows_from_the_two_tables_stays_counted(script, size, top):
    deck = germany(script).position.deck
    assert (deck.counted, deck.size()) == (True, size)
    assert top <= set(deck.next_cards()) and (top == {13}) == (deck.next_cards() == (13,))
    assert (STEP3 in top) == (STEP3 in deck.next_cards())


@pytest.mark.parametrize(
    "script",
    [
        "catch up deck unknown",
        "catch up deck unknown / catch up Ada money 3",
        "catch up Ada plants 4; market 3, 5, 6, 7, 8, 9, 10, 20",
        "catch up step 3",
        f"{ROUND_ONE} / catch up round 3; phase auction",
        f"{ROUND_ONE} / catch up market 13, 17, 21, 22, 23, 24, 25, 26; phase building",
        f"{ROUND_ONE} / catch up market 20, 22, 23, 24, 25, 26, 27, 28; phase building",
        f"{ROUND_ONE} / catch up market 3, 6, 7, 9, 10, 13, 17, 30; phase building",
        f"{ROUND_ONE} / catch up market 3, 6, 7, 9, 10, 13, 30, 31; round 2; phase auction",
        f"{ROUND_ONE} / catch up market 3, 7, 9, 10, 13, 17, 21, 30; phase building",
        f"{PAYDAY} / catch up round 4; phase auction",
        "catch up deck 20 / catch up round 2; phase auction",
        "catch up deck 20 / catch up market 3, 4, 5, 6, 7, 8, 9, 20",
    ],
)
def test_any_other_deck_loses_its_count_and_may_hold_whatever_is_not_in_sight(script):
    position = germany(script).position
    in_sight = {*position.market, *(plant for player in position.players.values() for plant in player.plants)}
    assert not position.deck.counted
    assert position.deck.cards() == set(position.cards) - in_sight | ({STEP3} if position.step < 3 else set())


def test_the_plant_that_went_under_lies_below_the_step_3_card():
    seen = germany(f"{ROUND_ONE} / catch up market 3, 6, 7, 9, 10, 13, 17, 30; round 2; phase auction").position.deck
    assert seen.above_step3() == (22, 22) and 21 in seen.cards() and 21 not in seen.next_cards()
    assert germany(f"{ROUND_ONE} / catch up round 2; phase auction").position.deck.above_step3() == (22, 22)


def test_a_deck_that_was_worked_out_is_a_guess_until_it_is_counted():
    game = germany("catch up Ada plants 4; market 3, 5, 6, 7, 8, 9, 10, 13")
    assert shown(game, "guessed") == shown(play(game, "confirm guesses"), "guessed") == ["deck"]
    assert shown(play(game, "catch up deck 26"), "guessed") is None
    assert shown(germany("catch up Ada money 3"), "guessed") is shown(germany("catch up step 3"), "guessed") is None


def test_other_decks():
    china = on("china", "catch up market 12, 13; Ada plants 5; round 4; phase auction").position.deck
    assert (china.counted, china.next_cards()) == (True, (14,))
    assert not on("china", "catch up market 40, 42; round 9; phase auction").position.deck.counted
    assert not on("quebec", "catch up round 2; phase auction").position.deck.counted
    assert on("quebec", "catch up Ada plants 4; market 3, 5, 6, 7, 8, 9, 10, 13; phase fuel").position.deck.counted
    assert STEP3 not in on("manhattan", "catch up deck unknown").position.deck.cards()
    assert 13 not in on("france", "catch up deck unknown").position.deck.cards()
    assert STEP3 in germany("set step 3 / catch up step 1").position.deck.cards()
    late = germany(
        "catch up step 3; deck 9 / catch up round 4; phase auction; market 7, 8, 9, 10, 20, 21"
    ).position.deck
    assert (late.counted, late.size()) == (True, 7)


@pytest.mark.parametrize(
    ("script", "discounted"),
    [
        ("catch up Ada money 3", 3),
        ("catch up market 5, 6, 7", 5),
        ("catch up market 5, 6, 7; Ada plants 3", None),
        ("catch up market 5, 6, 7; memo discount 6", 6),
        ("catch up market 5, 6, 7; Ada plants 3; round 2; phase auction for Bo", 5),
        ("catch up memo discount nothing / catch up market 5, 6, 7", None),
        ("catch up memo discount nothing / catch up phase auction for Bo", None),
        ("catch up memo discount nothing / catch up round 2", None),
        ("catch up phase fuel / catch up phase auction for Bo", 3),
        ("catch up phase fuel for Bo", None),
        ("set market 5, 6, 7", None),
        ("set market 3, 6, 7", 3),
    ],
)
def test_the_discount_token_lies_on_the_lowest_plant_unless_it_is_known_to_be_gone(script, discounted):
    assert on("germany recharged", script).position.memory.get("discount") == discounted


@pytest.mark.parametrize(
    ("kind", "script", "memo", "value"),
    [
        ("germany recharged", "set Ada plants 39", "phaseout", True),
        ("germany recharged", "set Ada plants 38", "phaseout", None),
        ("germany recharged", "set Ada plants 39 / set Ada plants 38", "phaseout", True),
        ("germany recharged", "catch up Ada plants 39", "phaseout", True),
        ("germany recharged", "catch up Ada plants 39 / catch up Ada plants 38", "phaseout", None),
        ("germany recharged", "catch up memo phaseout yes / catch up Ada plants 38", "phaseout", True),
        ("india", "catch up memo built 4 / set Ada money 3", "built", 4),
        ("india", "catch up memo built 4 / set round 2", "built", None),
        ("middle-east", "set step 2", "lifted", True),
        ("middle-east", "set step 2 / set step 1", "lifted", None),
        ("middle-east", "catch up memo lifted yes / set Ada money 3", "lifted", True),
    ],
)
def test_a_rules_memo_follows_a_correction(kind, script, memo, value):
    assert on(kind, script).position.memory.get(memo) == value


def test_held_back_plants_may_be_in_the_deck_once_step_2_is_set():
    assert {18, 22} <= on("spain-portugal", "set step 2").position.deck.cards()
    assert 18 not in on("spain-portugal", "set Ada plants 18 / set step 2").position.deck.cards()
    assert on("spain-portugal", "set step 1").position.deck.counted


def test_a_deck_that_is_counted_along_with_step_2_keeps_its_count_and_may_hold_the_held_back_plants():
    for size in (9, opening("spain-portugal").position.deck.size()):
        deck = on("spain-portugal", f"catch up step 2; deck {size} / set step 2").position.deck
        assert (deck.counted, deck.size()) == (True, size) and {18, 22, 27} <= deck.cards()


def test_an_uncounted_deck_forgets_nothing_while_the_cards_in_sight_stay():
    game = germany(
        "Ada wins 4 for 4 / draw 20 anyway / set phase bureaucracy / set step 3 / catch up phase bureaucracy done"
    )
    game = play(game, "draw 13")
    assert 3 not in game.position.deck.cards() and play(game, "catch up Bo money 3").position.deck == game.position.deck


def test_a_joined_games_first_round_number_lets_no_time_pass():
    joined = table("catch up market 3, 4, 5, 6, 7, 8, 9, 10; deck 20", JOINED)
    assert play(joined, "catch up round 7; guessed order").position.deck == joined.position.deck
    assert not play(joined, "catch up round 7; Ada money 3").position.deck.counted
    assert not play(joined, "set round 2 / catch up round 7").position.deck.counted


def test_what_is_done_to_a_deck_keeps_its_size_and_what_is_known_of_it():
    deck = germany(PAYDAY).position.deck
    assert deck.size() == deck.shuffled().size() == 25 and deck.shuffled().above_step3() == (0, 24)
    lost = germany(f"{ROUND_ONE} / catch up deck unknown / catch up phase bureaucracy done").position.deck
    assert {21, 30} <= lost.cards() and lost.shuffled() == lost


@pytest.mark.parametrize(
    ("kind", "memo", "lasts"),
    [
        ("germany", "coming", False),
        ("germany recharged", "discount", False),
        ("germany recharged", "phaseout", True),
        ("germany recharged trust 2", "picked", False),
        ("benelux", "undersold", False),
        ("russia", "passed", False),
        ("china", "draws", False),
        ("india", "built", False),
        ("japan", "networks", True),
        ("australia", "export", True),
    ],
)
def test_which_memos_outlast_a_round(kind, memo, lasts):
    assert opening(kind).position.rules.memos[memo].each_round != lasts
