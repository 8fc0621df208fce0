"""A watcher learns nothing of secret money, on any screen."""

from collections import Counter

import pytest

from companion.engine import moves as m
from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from tests.engine.test_classic import ROUND_ONE
from tests.support.browser import until
from tests.support.games import moment, table, whole_game
from tests.support.user import at_the_app

SECRET = Notes("Friday", "2026-01-02", Options(secret=True, advice="warnings"))
LEFT_ALONE = ("back", "home", "export", "language", "theme", "quit", "size")


def watched(path, game):
    key = Folder.at(path).create(game, SECRET).key
    return at_the_app(path, view_only=True, saved=Folder.at(path, view_only=True).open(key))


async def frame_of(user):
    await user.searches_done()
    user.app.redraw()
    return user.frame.rows, [target.id for target in user.frame.targets]


async def explore(user, frames, visited):
    """Presses every kind of key on every sheet that can be reached, and notes each frame."""
    sheet, sheets = user.sheet, user.app.shell.sheets
    visited.add(type(sheet).__name__)
    pressed = Counter()
    while True:
        ids = [target.id for target in user.frame.targets if target.id.partition(":")[0] not in LEFT_ALONE]
        ids.sort(key=lambda id: id == "map")
        # Two keys of each family, and every tab, chart and player.
        id = next(
            (
                id
                for id in ids
                if not pressed[id]
                and (id.startswith(("tab:", "chart:", "player:", "price:")) or pressed[id.partition(":")[0], 0] < 2)
            ),
            None,
        )
        if id is None:
            return
        pressed.update([id, (id.partition(":")[0], 0)])
        user.app.pressed(user.target(id))
        frames.append((id, await frame_of(user)))
        if user.sheet is not sheet and sheet in sheets:
            if type(user.sheet).__name__ not in visited:
                await explore(user, frames, visited)
            user.app.shell.keep(sheets.index(sheet) + 1)
            user.app.redraw()
        elif user.sheet is not sheet:
            return


@pytest.mark.parametrize("kind", ["choose", "bid", "buy", "build"])
async def test_two_games_that_differ_only_in_secret_cash_look_the_same(tmp_path, kind):
    game, seen, visited = moment(whole_game(), kind, back=3), [], set()
    least = game.position.bidding.price if game.position.bidding else 0
    for amount in (least, 777):
        async with watched(
            tmp_path / str(amount), game.play(*(m.SetMoney(name, amount) for name in game.setup.players))
        ) as user:
            seen.append([("start", await frame_of(user))])
            await explore(user, seen[-1], visited := set())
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
        await user.tap("referee", "trial")
        for price in (52, 53):
            await user.tap("type")
            await user.write(f"Ada wins 4 for {price}")
            assert user.sees("✓ Legal") and user.sees("has not been checked")
            await user.tap("back")


async def test_an_open_timeline_hides_the_money_when_secret_is_turned_on(tmp_path):
    key = Folder.at(tmp_path).create(table(f"set Ada money 777 / {ROUND_ONE}")).key
    async with at_the_app(tmp_path, view_only=True, saved=Folder.at(tmp_path, view_only=True).open(key)) as user:
        await user.tap("referee", "timeline", "stage:table")
        assert "773" in user.screen
        Scorekeeper(Folder.at(tmp_path).open(key), Seat()).set_options(Options(secret=True))
        await until(lambda: "773" not in user.screen)
        await user.tap("stage:log")
        assert "777" not in user.screen
