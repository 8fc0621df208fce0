"""Three phones and the table, in a real browser."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from companion.engine import moves as m
from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from tests.support.browser import CHROMIUM, NO_BROWSER, Server, browser, finger, visit
from tests.support.entering import enter_move
from tests.support.games import new_game, whole_game
from tests.support.room import seat_link, table_of
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]
PHONE = (390, 844)


async def agree(folder, key, users):
    moves = folder.open(key).game.moves
    for user in users:
        await user.follow()
        assert len(user.game.moves) == len(moves)


def without_pongs(page):
    return [each for each in page.received if each != "ping"]


async def quiet(pages):
    """Until no page has been sent anything for longer than the app takes to notice a change."""
    sizes = None
    while sizes != (sizes := [len(without_pongs(page)) for page in pages]):
        await asyncio.sleep(0.5)


async def a_round_on_phones(root, cash):
    """Gives everything that each player's phone was sent."""
    game = new_game().play(m.SetMoney("Cy", cash))
    script = [entry.move for entry in whole_game().entries if entry.before.round == 1]
    host, twin = Folder.at(root / "host"), Folder.at(root / "twin")
    for folder in (host, twin):
        with pytest.MonkeyPatch.context() as same:
            same.setattr("secrets.token_hex", lambda _: "friday")
            table_of(folder, folder.create(game, Notes(options=Options(secret=True))).key)
    async with AsyncExitStack() as stack:
        server, context = stack.enter_context(Server(root / "host")), await stack.enter_async_context(browser())
        links = {name: seat_link(host, server.origin, "friday", name) for name in game.setup.players}
        pages = {name: await visit(context, link, PHONE) for name, link in links.items()} | {
            "": await visit(context, server.play)
        }
        users = {
            name: await stack.enter_async_context(finger(page, root / "twin", saved="friday", player=name))
            for name, page in pages.items()
        }
        for move in [None, *script]:
            if move:
                user = users[getattr(move, "player", "")]
                await user.real.bring_to_front()
                await enter_move(user, move)
                await until(lambda: host.open("friday").game.moves == twin.open("friday").game.moves)
                await agree(twin, "friday", users.values())
            await quiet(pages.values())
        assert host.open("friday").game.position.round == 2
        assert {edit.by for edit in host.open("friday").history.edits} == {"", *links}
    return {name: without_pongs(pages[name]) for name in links}


async def test_a_round_with_three_phones_tells_none_of_them_a_rivals_cash(tmp_path):
    poor, rich = await a_round_on_phones(tmp_path / "poor", 50), await a_round_on_phones(tmp_path / "rich", 777)
    for name in ("Ada", "Bo"):
        assert poor[name] == rich[name]
    assert "€777" in "".join(rich["Cy"]) and "€50" in "".join(poor["Cy"])
