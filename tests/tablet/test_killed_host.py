"""A real host is killed while two tables move as fast as they can. No move that a screen has shown is lost."""

import asyncio
import re
from contextlib import suppress
from random import Random

import pytest

from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.web.document import page_html
from tests.support.browser import Server
from tests.support.games import new_game, random_game
from tests.support.headless import Hands
from tests.support.room import seat_link, table_of
from tests.support.wire import Browser, devices, text_of

pytestmark = pytest.mark.slow

SEED, KILLS = 0, 6
SECRET = Options(secret=True)
_MOMENT = re.compile(
    r'<h1.*?</h1>|<li aria-current="step".*?</li>|<h2 tabindex.*?</h2>|<table class="players".*?</table>|<ul class="players.*?</ul>'
)


def moment_in(html):
    """Gives the round, the phase, the turn, the players' pieces, the market, who is unpaid, and the price."""
    prices = re.findall(r'data-id="price:(\d+)"', html)[:1]
    # The marks of what is still to be paid depend on how the moves were grouped into taps.
    parts = (re.sub(r" [+−–-]\d+", "", text_of(part)) for part in _MOMENT.findall(html))
    return *parts, *re.findall(r'data-(?:card="|id="run:)(\w+)', html), *prices


def is_in(game, player, moment):
    """Whether this seat has had that before it at some point of the game."""
    ends = reversed(range(len(game.entries) + 1))
    return any(moment_in(page_html(Hands(game.until(end), SECRET, player=player).look())) == moment for end in ends)


class Table:
    def __init__(self, folder, screen, *, tablet_plays):
        """Unless the `tablet_plays`, it enters only the draws, and the phones all else."""
        self.folder, self.screen, self.tablet_plays = folder, screen, tablet_plays
        self.key = folder.create(new_game(), Notes(options=SECRET)).key
        table_of(folder, self.key, screen)

    def stored(self):
        saved = self.folder.open(self.key)
        assert not saved.waiting
        return saved.game

    async def sit_down(self, server, room):
        self.tabs = {"": await room.open(server.play, browser=Browser(self.screen))}
        for name in self.stored().setup.players:
            self.tabs[name] = await room.open(seat_link(self.folder, server.origin, self.key, name))

    async def keep_tapping(self, player, random):
        tab = self.tabs[player]
        while True:
            keys = tab.move_keys()
            is_own = player or self.tablet_plays or "top card" in tab.text
            if keys and is_own and tab.is_live:
                with suppress(ConnectionError):
                    await tab.order("Tapped", id=random.choice(keys))
            await asyncio.sleep(random.uniform(0.01, 0.05))


async def next_move_shown(tab):
    before = moment_in(tab.html)
    await tab.until(lambda: moment_in(tab.html) != before, "a move")


async def play_until_killed(server, tables, random, *, on_news):
    """The host dies at any moment, or `on_news`: as soon as a screen has shown a move, which is the worst one."""
    seats = [(table, player) for table in tables for player in table.tabs]
    fingers = [asyncio.create_task(table.keep_tapping(player, Random(random.random()))) for table, player in seats]
    table, player = random.choice(seats)
    try:
        await asyncio.gather(*(next_move_shown(table.tabs[player]) for table, player in seats))
        await asyncio.sleep(random.uniform(0, 0.4))
        if on_news:
            await next_move_shown(table.tabs[player])
        server.process.kill()
    finally:
        for finger in fingers:
            finger.cancel()
    server.process.communicate()
    for table, player in seats:
        await table.tabs[player].until(lambda tab=table.tabs[player]: not tab.is_live, "the end of the link")


async def test_a_killed_host_loses_no_move_that_a_screen_has_shown(tmp_path):
    random, folder = Random(SEED), Folder.at(tmp_path)
    tables = [Table(folder, "quick", tablet_plays=True), Table(folder, "phones", tablet_plays=False)]
    moves = dict.fromkeys(tables, ())
    with Server(tmp_path) as server:
        async with devices() as room:
            for table in tables:
                await table.sit_down(server, room)
            for kill in range(KILLS):
                await play_until_killed(server, tables, random, on_news=kill % 2 == 0)
                for table in tables:
                    game, earlier = table.stored(), moves[table]
                    moves[table] = tuple(game.moves)
                    assert len(game.moves) > len(earlier) and moves[table][: len(earlier)] == earlier
                    for player, tab in table.tabs.items():
                        assert is_in(game, player, moment_in(tab.html)), f"the save lacks what was shown:\n{tab.text}"
                await asyncio.to_thread(server.start)
                for table in tables:
                    for player, tab in table.tabs.items():
                        await tab.until(lambda tab=tab: tab.is_live, "the host")
                        now = moment_in(page_html(Hands(table.stored(), SECRET, player=player).look()))
                        assert (tab.game, moment_in(tab.html)) == (table.key, now)
    by_phone = [edit.by for edit in folder.open(tables[1].key).history.edits if edit.by]
    assert len(by_phone) >= KILLS // 2
    assert not list(tmp_path.glob("reports/*"))


def test_every_move_changes_the_moment_by_which_a_screen_is_judged():
    game = random_game(new_game(), seed=1, most=40)
    pages = (page_html(Hands(game.until(end), SECRET).look()) for end in range(len(game.entries) + 1))
    assert len(set(map(moment_in, pages))) == len(game.entries) + 1
