"""Who may enter what, and what happens when two seats write at once."""

import pytest
from msgspec.structs import replace

from companion.advice.proxies import Proxy
from companion.record.options import Options
from companion.saves.history import Edit
from companion.saves.unsaved import Unsaved
from companion.scorekeeper.keeper import hashed
from tests.scorekeeper.seated import Seated, enter, moves, refusal_of
from tests.support.scripts import ROUND_ONE, due, shown

RUNNING = f"{ROUND_ONE} / set phase bureaucracy"


@pytest.mark.parametrize(
    "entry", ["Ada wins 4 for 4", "Bo wins 4 for 5", "Ada offers 4 anyway", "Ada gets 5", "Bo offers 4"]
)
def test_a_phone_enters_no_result_no_correction_and_nothing_for_another(entry):
    seated = Seated()
    assert refusal_of(enter, seated.phone("Ada"), entry).rule == "seat.refused"
    assert not seated.seat("table").view().game.entries


def test_a_phone_enters_its_own_moves_and_its_own_limits():
    seated = Seated()
    phone = seated.phone("ADA")
    assert refusal_of(enter, phone, "Ada offers 4", proxies=[Proxy("Bo", 1, 4, 9)]).rule == "seat.refused"
    enter(phone, "Ada offers 4", proxies=[Proxy("Ada", 1, 4, 9)])
    assert seated.table.refresh() and not seated.table.refresh()
    enter(seated.table, "Bo bids 5 / Cy passes")
    assert (
        seated.table.view().position.bidding.price == 6 and refusal_of(enter, phone, "draw 13").rule == "seat.refused"
    )


@pytest.mark.parametrize(
    "action",
    [
        lambda keeper: enter(keeper, "Bo offers 5"),
        lambda keeper: keeper.undo(),
        lambda keeper: keeper.redo(),
        lambda keeper: keeper.cover,
        lambda keeper: keeper.set_event("League"),
        lambda keeper: keeper.look("Bo"),
        lambda keeper: keeper.hint("Bo"),
        lambda keeper: keeper.record(),
        lambda keeper: keeper.carried(),
        lambda keeper: keeper.preview(range(1), [], "typo"),
        lambda keeper: keeper.amend(keeper.view(), range(1), [], "typo"),
        lambda keeper: keeper.replay(),
        lambda keeper: keeper.set_options(Options(coach=True)),
        lambda keeper: keeper.pause(True),
    ],
)
@pytest.mark.parametrize(
    ("role", "name", "rule"),
    [("player", "Ada", "seat.refused"), ("player", "Zoe", "save.view-only"), ("watcher", "", "save.view-only")],
)
def test_only_the_table_keeps_the_score(action, role, name, rule):
    keeper = Seated("Ada wins 4 for 4 / draw 13").seat(role, name)
    assert refusal_of(action, keeper).rule == rule and not keeper.view().keeps_score


def test_no_phone_gets_a_computers_seat():
    assert Seated(bots={"Cy": "easy"}).phone("Cy").seat.only_watches


def test_a_phone_takes_back_only_its_own_last_move():
    seated = Seated()
    ada = seated.phone("Ada")
    enter(ada, "Ada offers 4")
    bo = seated.phone("Bo")
    assert ada.can_undo and not ada.can_redo and not bo.can_undo and not seated.seat("watcher").can_undo
    enter(bo, "Bo bids 5")
    bo.undo()
    ada.refresh()
    assert (ada.can_undo, ada.can_redo, bo.can_undo, bo.can_redo) == (True, False, False, True)
    bo.redo()
    assert due(bo.view().game) == "bid Cy"


@pytest.mark.parametrize(
    ("script", "meanwhile", "entry", "is_stale"),
    [
        ("", "Ada offers 4", "Ada offers 5", True),
        ("", "Bo gets 5", "Ada offers 5", False),
        ("", "set market 3, 4, 5, 6, 7", "Ada offers 5", True),
        ("Ada offers 4", "Bo bids 5 / Cy passes / Ada bids 6", "Bo passes", True),
        ("", "Ada offers 4", "set Bo money 9", True),
        ("", "Ada offers 4", "Bo gets 5", False),
        ("", "set step 2", "set Bo money 9", False),
        (ROUND_ONE, "Cy buys 1 coal anyway", "Ada buys 1 coal", False),
        (ROUND_ONE, "set Ada plants 10", "Ada buys 1 coal", True),
        (RUNNING, "Bo runs nothing / Cy runs nothing", "Ada runs nothing", False),
        (RUNNING, "Ada runs nothing", "Ada runs nothing", True),
        (RUNNING, "Cy leaves / Bo leaves", "Ada runs nothing", True),
        (ROUND_ONE, "Ada gets 3", "Ada buys 1 coal", False),
    ],
)
def test_a_move_from_an_outdated_screen_counts_if_its_question_still_stands(script, meanwhile, entry, is_stale):
    seated = Seated(script)
    enter(seated.seat("table"), meanwhile)
    if is_stale:
        assert refusal_of(enter, seated.table, entry).rule == "save.stale"
    else:
        enter(seated.table, entry)
        assert list(seated.seat("table").view().game.moves[-2:]) == moves(seated.table, f"{meanwhile} / {entry}")[-2:]


def test_a_move_that_only_the_latest_position_allows_is_accepted():
    seated = Seated()
    enter(seated.seat("table"), "Ada gets 10")
    enter(seated.table, "Ada wins 4 for 60")
    assert shown(seated.table.view().game, "players.Ada.money") == 0


def test_several_moves_are_one_step_of_undo():
    keeper = Seated().table
    keeper.submit(keeper.view().position, *moves(keeper, "Ada wins 4 for 4 / draw 13"))
    keeper.undo()
    assert not keeper.view().game.entries and not keeper.can_undo


def test_a_move_that_is_let_stand_for_its_turn_is_still_checked_for_money():
    keeper = Seated(f"{ROUND_ONE} / set Bo money 1").table
    assert refusal_of(enter, keeper, "Bo buys 2 coal anyway").rule == "money.short"
    enter(keeper, "Cy buys 1 coal anyway")
    enter(keeper, "Bo buys 2 coal anyway", may_be_short=True)
    assert shown(keeper.view().game, "players.Bo.money") == 0


def test_a_phone_recovers_only_what_it_could_have_entered():
    unsaved = Unsaved(edits=(Edit(0, ("Ada offers 4",)), Edit(1, ("Bo bids 5",))))
    seated = Seated()
    phone, table = seated.phone("Ada"), Seated().table
    for keeper, asked in ((phone, "bid Bo"), (table, "bid Cy")):
        keeper.recover(unsaved)
        assert due(keeper.view().game) == asked


def test_the_options_change_only_with_the_code_and_each_change_is_noted():
    keeper = Seated("Ada offers 4", code=hashed("1234")).table
    assert keeper.needs_code and refusal_of(keeper.set_options, Options(coach=True), "1243").rule == "seat.code"
    keeper.set_options(Options(), "1234")
    assert not keeper.changes
    keeper.set_options(Options(coach=True), "1234")
    assert len(keeper.changes) == 1 and keeper.view().options.coach
    free = Seated().table
    free.set_options(replace(free.view().options, minutes=5), "anything")
    assert not free.needs_code and free.view().options.minutes == 5


def test_the_event_and_the_pause_reach_the_other_seats():
    seated = Seated(clock=True)
    seated.table.set_event("League")
    seated.table.pause(True)
    assert seated.seat("watcher").event == "League" and seated.seat("watcher").clock().paused


def test_a_record_has_what_other_seats_have_entered():
    seated = Seated()
    enter(seated.phone("Ada"), "Ada offers 4")
    assert "Ada offers 4" in seated.table.record()


def test_every_move_of_a_tap_must_be_the_phones_own():
    phone = Seated().phone("Ada")
    assert (
        refusal_of(phone.submit, phone.view().position, *moves(phone, "Ada offers 4 / Bo passes")).rule
        == "seat.refused"
    )


def test_a_phone_recovers_no_undo_of_what_others_have_entered():
    seated = Seated()
    enter(seated.phone("Ada"), "Ada offers 4")
    enter(seated.phone("Bo"), "Bo bids 5")
    stored = seated.folder.open(seated.key).history
    seated.phone("Bo").recover(Unsaved.between(stored, stored.undone_to(0)))
    assert len(seated.seat("table").view().game.entries) == 2
    seated.phone("Bo").recover(Unsaved.between(stored, stored.undone_to(1)))
    assert len(seated.seat("table").view().game.entries) == 1
