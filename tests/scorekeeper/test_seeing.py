"""What each seat may know of the money, and which chores are to do."""

import pytest

from companion.advice.pacing import finished
from companion.components.text import sentence
from companion.engine.balance import Balance
from companion.engine.facts import Objection, Refusal
from companion.engine.secrecy import HIDDEN, hide_refusal
from companion.words import chores, refusals
from tests.scorekeeper.seated import Seated, enter, money, moves, refusal_of
from tests.support.games import kinds
from tests.support.scripts import ROUND_ONE, due, opening, said

OVER = "catch up memo last yes; phase building done"
PAID = f"{ROUND_ONE} / set phase bureaucracy / Cy runs nothing"


@pytest.mark.parametrize(
    ("role", "name", "secret", "seen"),
    [
        ("table", "", False, "46 44 42"),
        ("watcher", "", False, "46 44 42"),
        ("player", "Bo", False, "••• 44 •••"),
        ("player", "Zoe", False, "••• ••• •••"),
        ("table", "", True, "••• ••• •••"),
        ("watcher", "", True, "••• ••• •••"),
        ("player", "Bo", True, "••• 44 •••"),
    ],
)
def test_whose_money_a_seat_sees_until_the_end(role, name, secret, seen):
    keeper = Seated(ROUND_ONE, secret=secret).seat(role, name)
    assert money(keeper) == money(keeper, peeking="Ada") == seen
    assert money(Seated(f"{ROUND_ONE} / {OVER}", secret=secret).seat(role, name)) == "46 44 42"


def test_a_peek_needs_a_look_and_each_look_is_logged():
    keeper = Seated(ROUND_ONE, secret=True).table
    keeper.look("Ada")
    assert (money(keeper, "Ada"), money(keeper, "Bo"), money(keeper)) == ("46 ••• •••", "••• ••• •••", "••• ••• •••")
    keeper.look("Ada")
    finished(keeper.hint("Ada"))
    keeper.record()
    assert [(each.player, each.through) for each in keeper.looks] == [
        *[("Ada", "money")] * 2,
        ("Ada", "hint"),
        ("", "export"),
    ]


def test_a_reloaded_screen_repeats_a_recent_look_with_no_new_note():
    keeper = Seated(secret=True).table
    for name in ("Cy", "Ada", "Bo", "Bo"):
        keeper.look(name)
    keeper.is_returning = True
    keeper.look("Ada")
    assert len(keeper.looks) == 4
    keeper.look("Cy")
    keeper.look("Bo", "hint")
    assert len(keeper.looks) == 6


def test_a_look_is_logged_even_if_another_seat_has_just_written_and_open_money_needs_none():
    seated, is_open = Seated(secret=True), Seated().table
    enter(seated.phone("Ada"), "Ada offers 4")
    for keeper, count in ((seated.table, 1), (is_open, 0)):
        keeper.look("Bo")
        assert len(keeper.looks) == count


def test_unknown_and_guessed_money():
    seated = Seated("set Ada money unknown / catch up guessed Bo money, Cy money, Cy fuel, deck")
    assert money(seated.table).split()[0] == "?" and money(seated.table).split()[1] != "50"
    assert seated.phone("Bo").unknown_money() == ["Ada"]
    assert seated.phone("Bo").view().to_check() == {"money:Bo", "fuel:Cy"}


@pytest.mark.parametrize(
    "entry",
    [
        "set Ada money 137",
        "catch up Bo fuel nothing; Ada money 137",
        "set Ada money 137 / Ada wins 4 for 200 anyway",
        "set result Ada place 1, powered 0, money 137, cities 0; Bo place 2, powered 0, money 9, cities 0; "
        "Cy place 3, powered 0, money 1, cities 0 / set phase auction",
    ],
)
def test_a_secret_sum_is_in_no_entry_and_no_chore(entry):
    seated = Seated(entry)
    for name, knows in (("Ada", True), ("Bo", False)):
        game = seated.phone(name).view().game
        told = [line for at in range(len(game.entries)) for line in said(game.until(at + 1))]
        assert ("137" in " ".join([*told, repr(game.moves)])) == knows
        assert ("STOOD" in kinds(game)) == (knows and "anyway" in entry)


def test_a_rival_learns_of_a_wrong_price_but_not_that_a_chooser_is_poor():
    assert "STOOD" in kinds(Seated(f"{ROUND_ONE} / Ada buys 1 coal for 3 anyway").phone("Bo").view().game)
    seated = Seated("set Ada money 2")
    assert seated.phone("Ada").view().position.due.may_pass and not seated.phone("Bo").view().position.due.may_pass


def test_a_refusal_shows_no_secret_sum():
    keeper = Seated("set Ada money 137", secret=True).table
    message = refusals.refusal(refusal_of(enter, keeper, "Ada offers 4 for 200"))
    assert HIDDEN in message and "137" not in message and "63" not in message


def test_a_hidden_view_follows_an_undo_and_another_move():
    keeper = Seated("Ada offers 4 / Bo bids 5", secret=True).table
    keeper.view()
    keeper.undo()
    keeper.undo()
    enter(keeper, "Ada offers 5 / Bo passes")
    game = keeper.view().game
    assert (
        list(game.moves) == moves(keeper, "Ada offers 5 / Bo passes")
        and game.entries[1].before == game.entries[0].position
    )


@pytest.mark.parametrize(
    ("script", "options", "allowed"),
    [
        (ROUND_ONE, {}, False),
        (f"{ROUND_ONE} / {OVER}", {}, True),
        (ROUND_ONE, {"practice": True}, True),
        ("", {"practice": True}, False),
        ("Ada offers 4", {"bots": {"Bo": "easy", "Cy": "easy"}, "seed": 1}, True),
        ("Ada offers 4", {"bots": {"Cy": "easy"}, "seed": 1}, False),
        ("Ada offers 4", {"bots": {"Bo": "easy", "Cy": "easy"}}, False),
    ],
)
def test_a_review_waits_for_the_end_of_a_real_game(script, options, allowed):
    assert Seated(script, **options).table.may_review == allowed


def worded(keeper, jobs):
    return [chores.chore(keeper.view().position, job) for job in jobs]


def to_do(keeper):
    return worded(keeper, [job for entry in keeper.chores.to_do() for job in entry.chores])


def test_a_chore_is_to_do_until_the_next_move_and_is_prompted_for_once():
    keeper, pays, sort = Seated().table, "Ada pays 4 and takes plant 4", "Sort plant 13 into the future market"
    enter(keeper, "Ada wins 4 for 4")
    assert to_do(keeper) == worded(keeper, keeper.chores.just_asked()) == [pays]
    enter(keeper, "draw 13")
    assert to_do(keeper) == [pays, sort] and worded(keeper, keeper.chores.just_asked()) == [sort]
    assert [entry.move for entry in keeper.chores.recent()] == moves(keeper, "draw 13")
    keeper.undo()
    assert not keeper.chores.just_asked() and sort in worded(keeper, keeper.chores.to_take_back())[0]
    enter(keeper, "draw 13 / Bo offers 5")
    assert not to_do(keeper) and not keeper.chores.to_take_back()


def test_the_setups_chores_last_until_the_first_move():
    keeper = Seated(game=opening("germany recharged")).table
    assert worded(keeper, keeper.chores.opening()) == ["Put the discount token on plant 3"]
    enter(keeper, "Ada offers 3")
    assert not keeper.chores.opening()
    keeper.undo()
    assert not keeper.chores.opening()
    assert not Seated(game=opening("germany recharged"), practice=True).table.chores.opening()


def test_a_practice_game_has_no_chores_and_its_payouts_are_past_at_once():
    real, practice = Seated(PAID).table, Seated(PAID, practice=True).table
    assert to_do(real) == worded(practice, practice.chores.past_payday()) == ["Cy powers 0 and gets 10"]
    assert not to_do(practice) and not real.chores.past_payday()
    practice.undo()
    assert not practice.chores.to_take_back()


def test_debts_stay_in_view_until_they_are_paid():
    keeper = Seated("Ada owes 1 / Bo claims 1 / Cy owes 2 / Cy repays 2").table
    assert worded(keeper, keeper.chores.debts()) == ["Ada owes the bank 1", "The bank owes Bo 1"]
    assert [job.kind.sign for job in keeper.chores.debts()] == [-1, 1]


def test_a_computers_move_that_needs_hands_waits_for_a_tap():
    seated = Seated(ROUND_ONE, bots={"Ada": "good"})
    keeper, computers = seated.table, seated.table.computers
    assert computers.due == "Ada" and not computers.is_thinking and not Seated(ROUND_ONE).table.computers.due
    choice = computers.choice()
    keeper.submit(keeper.view().position, choice.move)
    assert (computers.due, computers.choice(), computers.is_thinking) == ("", None, False)
    assert not to_do(keeper) and finished(keeper.reasons()) == [("Ada", choice)]
    assert finished(seated.phone("Bo").reasons()) == []


def test_a_slow_computer_thinks_only_where_the_seat_may_enter_its_move():
    seated = Seated("Ada offers 3 for 40", bots={"Bo": "expert"})
    watcher, keeper = seated.seat("watcher"), seated.table
    finished(watcher.computers.think())
    assert watcher.computers.is_thinking and keeper.computers.is_thinking
    finished(keeper.computers.think())
    assert due(keeper.view().game) == "bid Cy"


def test_after_an_undo_a_computers_move_waits_and_a_thought_that_is_overtaken_is_dropped():
    seated = Seated("Ada offers 3 for 40", bots={"Bo": "expert"})
    keeper, other = seated.table, seated.seat("table")
    finished(keeper.computers.think())
    finished(other.computers.think())
    assert len(other.view().game.entries) == 2
    enter(keeper := Seated("Ada offers 3 for 40", bots={"Bo": "expert"}).table, "Ada gets 1")
    keeper.undo()
    finished(keeper.computers.think())
    assert due(keeper.view().game) == "bid Bo" and [keeper.computers.choice().move] == moves(keeper, "Bo passes")


def test_seats_that_know_everything_share_a_review_and_a_phone_gets_its_own():
    seated = Seated(ROUND_ONE, practice=True)
    reviews = [finished(keeper.review()) for keeper in (seated.phone("Bo"), seated.table, seated.seat("watcher"))]
    assert reviews[1] is reviews[2] and reviews[0] is not reviews[1]


def test_a_balance_is_hidden_however_deep_it_lies_in_a_refusal():
    sums = {"own": Balance.of("Ada", 137) + 1, "rival": Balance.of("Bo", 7)}
    inner = Objection("money.short", "A rule's own words")(**sums)
    hidden = hide_refusal(Refusal("table.unknown", cause=inner, lines=[(sentence("{own}", **sums),)]), {"Ada"})
    wanted = {"own": HIDDEN, "rival": 7}
    assert hidden.facts["cause"].facts == hidden.facts["lines"][0][0].facts == wanted
    assert hidden.facts["cause"].text == "A rule's own words"


def test_a_hidden_sum_is_0_in_the_position_and_is_told_apart_from_an_unknown_one():
    game = Seated("set Ada money 137").phone("Bo").view().game
    assert game.position.players["Ada"].money == 0 and HIDDEN in said(game)[0]
    assert HIDDEN not in said(Seated("set Ada money unknown").table.view().game)[0]


@pytest.mark.parametrize("entry", ["Ada pays 1", "Ada gets 1", "Ada owes 1", "Ada repays 1", "confirm guesses"])
def test_a_routine_entry_is_not_announced_as_a_correction(entry):
    assert "CORRECTED" not in kinds(Seated(entry).table.view().game)


@pytest.mark.parametrize(
    ("entry", "stays"),
    [("draw 13", True), ("confirm guesses", True), ("Bo repays 1", True), ("Bo gets 1", False)],
)
def test_only_an_entry_that_completes_a_move_leaves_its_chores_to_do(entry, stays):
    keeper = Seated().table
    enter(keeper, f"Ada wins 4 for 4 / {entry}")
    assert ("Ada pays 4 and takes plant 4" in to_do(keeper)) == stays


def test_no_computer_moves_while_entries_wait():
    keeper = Seated(f"{ROUND_ONE} / Ada buys 3 coal", bots={"Ada": "good"}).table
    keeper.amend(keeper.view(), range(1), moves(keeper, "Ada wins 4 for 50"), "typo")
    assert keeper.waiting() == ["Ada buys 3 coal"] and not keeper.computers.due


def test_a_slow_computers_purchase_waits_for_a_tap():
    keeper = Seated(ROUND_ONE, bots={"Ada": "expert"}).table
    finished(keeper.computers.think())
    assert due(keeper.view().game) == "buy Ada" and keeper.computers.choice().move.player == "Ada"
