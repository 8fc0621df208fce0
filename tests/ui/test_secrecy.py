"""A watcher learns nothing of secret money, on any screen."""

import pytest
from msgspec.structs import replace

from companion.components.text import sentence
from companion.engine import moves as m
from companion.engine.facts import Chore, Do
from companion.engine.secrecy import HIDDEN, hide_entry
from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.backup import make_backup
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.web.document import page_html
from tests.engine.test_classic import ROUND_ONE
from tests.support.exploring import explore
from tests.support.games import moment, table, whole_game
from tests.support.last_game import last_game
from tests.support.user import at_the_app

SECRET = Notes("Friday", "2026-01-02", Options(secret=True, advice="warnings"))
LEFT_ALONE = ("tables", "back", "home", "export", "language", "theme", "quit", "size")


def watched(path, game):
    key = Folder.at(path).create(game, SECRET).key
    return at_the_app(path, view_only=True, saved=Folder.at(path, view_only=True).open(key))


def everything_shown(hands, visited):
    """Gives the HTML and the announcement after each tap of a walk through all screens."""
    shown, own = [], set()

    def look(id):
        shown.append((id, (page_html(hands.page), hands.sheet.announcement())))

    look("start")
    explore(hands, look, own, LEFT_ALONE)
    visited |= own
    return shown


@pytest.mark.parametrize(
    "kind", ["bid", *(pytest.param(kind, marks=pytest.mark.slow) for kind in ("choose", "buy", "build"))]
)
async def test_two_games_that_differ_only_in_secret_cash_look_the_same(tmp_path, kind):
    game, seen, visited = moment(whole_game(), kind, back=3), [], set()
    least = game.position.bidding.price if game.position.bidding else 0
    for amount in (least, 777):
        async with watched(
            tmp_path / str(amount), game.play(*(m.SetMoney(name, amount) for name in game.setup.players))
        ) as user:
            seen.append(everything_shown(user.hands, visited))
    assert {
        "Sums",
        "Timeline",
        "Trial",
        "VerdictSheet",
        "PlayerSheet",
        "ChoreSheet",
        "CardSheet",
        "GameMenu",
    } <= visited
    assert [id for id, _ in seen[0]] == [id for id, _ in seen[1]]
    assert [id for (id, poor), (_, rich) in zip(*seen, strict=True) if poor != rich] == []


async def test_a_verdict_does_not_tell_what_a_player_can_pay(tmp_path):
    async with watched(tmp_path, table("set Ada money 52")) as user:
        await user.tap("menu", "referee", "trial")
        for price in (52, 53):
            await user.tap("type")
            await user.write(f"Ada wins 4 for {price}")
            assert user.sees("Legal") and user.sees("has not been checked")
            await user.tap("back")


async def test_an_open_timeline_hides_the_money_when_secret_is_turned_on(tmp_path):
    key = Folder.at(tmp_path).create(table(f"set Ada money 777 / {ROUND_ONE}")).key
    async with at_the_app(tmp_path, view_only=True, saved=Folder.at(tmp_path, view_only=True).open(key)) as user:
        await user.tap("menu", "log", "stage:table")
        assert "773" in user.screen
        Scorekeeper(Folder.at(tmp_path).open(key), Seat()).set_options(Options(secret=True))
        assert await user.follow() and "773" not in user.screen
        await user.tap("stage:log")
        assert "777" not in user.screen


def test_the_end_cannot_be_taken_back_from_a_phone_and_the_table_is_logged():
    folder, game = Folder(Memory()), whole_game()
    last = game.moves[-1]
    saved = folder.create(game.until(len(game.entries) - 1), Notes(options=Options(secret=True)))
    phone, shared = Scorekeeper(saved, Seat("player", last.player)), Scorekeeper(saved, Seat())
    phone.submit(phone.view().position, last)
    assert not phone.view().hidden and not phone.can_undo
    shared.undo()
    make_backup(folder)
    assert [look.through for look in last_game(folder).history.looks] == ["end", "backup"]


def test_a_rules_own_chore_cannot_carry_a_balance():
    entry = table("Ada wins 4 for 9").entries[0]
    money = entry.position.players["Ada"].money
    facts = {"richest": money, "short": [50 - money, sentence("{left}", left=money - 1)], "amount": 9}
    told = replace(entry, chores=(Chore(Do.PAY, facts),))
    hidden, own = (hide_entry(told, told.before, names).chores[0].facts for names in (["Ada"], ["Bo"]))
    assert hidden == {"richest": HIDDEN, "short": [HIDDEN, sentence("{left}", left=HIDDEN)], "amount": 9}
    assert own == facts
