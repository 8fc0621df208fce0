"""An earlier entry is changed, the rest is replayed, and whoever paid wrongly owes the difference."""

import pytest

from companion.advice.census import census
from companion.engine.secrecy import HIDDEN
from companion.record.writing import write_entry
from companion.scorekeeper.amending import as_one_entry, auction_around
from companion.words import refusals
from tests.scorekeeper.seated import Seated, enter, money, moves, refusal_of
from tests.support.scripts import ROUND_ONE, due, germany

FUEL = f"{ROUND_ONE} / Ada buys 3 coal / Bo buys 3 coal"
AUCTION = (
    "set round 2 / Ada offers 4 / Bo bids 5 / Cy gets 1 / Cy passes / Ada passes / draw 13 / Ada passes / Cy offers 5"
)


def amend(keeper, span, script, cause="typo"):
    keeper.amend(keeper.view(), span, moves(keeper, script) if script else [], cause)


@pytest.mark.parametrize(
    ("entry", "cause", "cash", "owed"),
    [
        # As entered, Ada paid 3 and Bo 6. With 1 coal for Ada the prices are 1 and 4, and with 4 they are 5 and 7.
        ("Ada buys 1 coal", "typo", "45 40 42", {}),
        ("Ada buys 1 coal", "followed", "45 38 42", {"Bo": -2}),
        ("Ada buys 1 coal", "payment", "43 38 42", {"Ada": -2, "Bo": -2}),
        ("Ada buys 4 coal", "payment", "43 38 42", {"Ada": 2, "Bo": 1}),
    ],
)
def test_what_went_wrong_says_who_owes(entry, cause, cash, owed):
    keeper = Seated(FUEL).table
    preview = keeper.preview(range(6, 7), moves(keeper, entry), cause)
    assert preview.owed == owed and [each.move for each in preview.added] == moves(keeper, entry)
    assert money(keeper) == "43 38 42"
    amend(keeper, range(6, 7), entry, cause)
    assert money(keeper) == cash and keeper.view().position == preview.game.position


def test_a_debt_covers_a_price_that_the_player_could_not_have_paid():
    keeper = Seated(f"{ROUND_ONE} / set Ada money 3 / Ada buys 3 coal / Ada owes 4").table
    assert keeper.preview(range(7, 8), moves(keeper, "Ada buys 4 coal"), "payment").owed == {"Ada": 2}


def test_the_entries_of_an_auction():
    game = germany(AUCTION)
    auction = range(1, 6)
    assert [auction_around(game, at) for at in range(8)] == [None, auction, auction, None, auction, auction, None, None]
    assert write_entry(as_one_entry(game, auction)) == "Bo wins 4 for 5"
    assert write_entry(as_one_entry(game, range(6, 7))) == "draw 13"
    assert auction_around(germany("Ada offers 4 / Bo bids 5"), 0) is None
    assert auction_around(germany("Ada wins 4 for 4"), 0) == range(1)


def test_an_amended_auction_keeps_the_corrections_inside_it_and_has_to_end():
    keeper = Seated(AUCTION).table
    assert refusal_of(amend, keeper, range(1, 6), "Ada offers 4").rule == "auction.raise"
    amend(keeper, range(1, 6), "Bo wins 4 for 9")
    assert money(keeper) == "50 41 46"


def test_entries_that_no_longer_fit_wait_until_they_do():
    keeper = Seated(FUEL).table
    assert keeper.why_waiting() is None
    amend(keeper, range(1), "Ada wins 4 for 49")
    assert keeper.waiting() == ["Ada buys 3 coal", "Bo buys 3 coal"] and keeper.why_waiting().rule == "money.short"
    enter(keeper, "Ada gets 2")
    assert keeper.why_waiting() is None
    keeper.replay()
    assert not keeper.waiting() and due(keeper.view().game) == "buy Cy"


def test_a_waiting_entry_can_be_dropped_and_outlasts_another_amendment():
    keeper = Seated(FUEL).table
    amend(keeper, range(1), "Ada wins 4 for 49")
    amend(keeper, range(2, 3), "Bo wins 5 for 7")
    enter(keeper, "Ada buys nothing")
    keeper.replay(dropped=1)
    assert money(keeper) == "1 40 42"


def test_an_amendment_from_an_outdated_screen_is_refused():
    keeper = Seated(ROUND_ONE).table
    seen = keeper.view()
    enter(keeper, "Ada buys nothing")
    assert refusal_of(keeper.amend, seen, range(1), moves(keeper, "Ada wins 4 for 5"), "typo").rule == "save.stale"


def test_amending_gives_no_secret_money_away():
    keeper = Seated(f"{FUEL} / set Bo money 137 / Bo gets 2", secret=True).table
    assert HIDDEN in refusals.refusal(refusal_of(keeper.preview, range(1), moves(keeper, "Ada wins 4 for 60"), "typo"))
    preview = keeper.preview(range(1), moves(keeper, "Ada wins 4 for 49"), "typo")
    assert HIDDEN in refusals.refusal(preview.refusal) and "137" not in repr(preview.waiting)
    assert all("money" in each.players["Ada"].unknown for each in (preview.before, preview.game.position))
    amend(keeper, range(1), "Ada wins 4 for 49")
    first, _, secret, last = keeper.waiting()
    assert (first, last) == ("Ada buys 3 coal", "Bo gets 2") and "137" not in secret
    assert HIDDEN in refusals.refusal(keeper.why_waiting())


def test_a_half_entered_catch_up_is_taken_up_at_the_position_where_it_began():
    seated = Seated(ROUND_ONE)
    keeper = seated.table
    assert keeper.sketch_draft() is None
    sketch, (change,) = keeper.open_sketch(census), moves(keeper, "set Bo money 7")
    sketch.put("money:Bo", change)
    enter(keeper, "Ada buys 1 coal")
    again = seated.seat("table")
    again.take_sketch_draft(draft := keeper.sketch_draft())
    assert keeper.open_sketch(census) is sketch and again.sketch_draft() == draft
    assert (again.open_sketch(census).position, again.sketch.entered) == (sketch.position, {"money:Bo": change})


def test_a_preview_compares_with_the_old_table_where_the_replay_has_stopped():
    keeper = Seated(FUEL).table
    assert keeper.preview(range(1), moves(keeper, "Ada wins 4 for 49"), "typo").before == germany(ROUND_ONE).position


def test_an_entry_can_be_put_in_and_taken_out():
    keeper = Seated("Ada gets 2 / Ada wins 4 for 4").table
    amend(keeper, range(2, 2), "Bo gets 1")
    amend(keeper, range(1), "")
    assert money(keeper) == "46 51 50"
