"""A player's own seat, and secret money on the shared screen."""

from functools import partial

import pytest

from companion.advice.fuel import best_run
from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.ui.kit.blocks import Fold
from companion.ui.kit.text import plain
from tests.engine.test_classic import ROUND_ONE
from tests.support.games import moment, table, whole_game
from tests.support.last_game import last_game
from tests.support.reading import blocks_text
from tests.support.room import table_of
from tests.support.turns import after_refill
from tests.support.user import at_the_app

SECRET = Options(secret=True)


def phone(path, game, name):
    return at_the_app(path, saved=Folder.at(path).create(game, Notes(options=SECRET)).key, player=name)


async def test_a_turn_is_prepared_while_waiting_and_confirmed_when_due(tmp_path):
    async with phone(tmp_path, table(ROUND_ONE), "Bo") as user:
        assert user.sees("€44") and not user.sees("46")
        await user.tap("coal:3")
        assert user.sees("When you are due") and not user.has("confirm")
        last_game(Folder.at(tmp_path)).play(m.Buy("Ada", Fuels(coal=2)))
        assert await user.follow() and user.page.body.band.figure == "€44"
        await user.tap("confirm")
        assert user.game.moves[-1] == m.Buy("Bo", Fuels(coal=3))


async def test_a_phone_has_its_own_money_and_chores_in_view_and_the_bankers_folded(tmp_path):
    game = after_refill(whole_game())
    name = game.position.order[0]
    async with phone(tmp_path, game, name) as user:
        own, bankers = filter(None, user.page.body.news)
        band = user.page.body.band
        assert not band.figure and band.detail.startswith(f"You have €{game.position.players[name].money}")
        assert all(plain(item.text).startswith(name) for item in own.blocks[0].items)
        assert isinstance(bankers, Fold) and "Add the marked fuel" in blocks_text(bankers.blocks)


async def test_a_refusal_goes_when_another_screen_has_moved_on(tmp_path):
    async with at_the_app(tmp_path, table("set round 2")) as user:
        await user.tap("price:other")
        await user.number(99)
        user.shell.back_to_game()
        assert user.page.notice
        last_game(Folder.at(tmp_path)).play(m.Pass("Ada"))
        assert await user.follow() and not user.page.notice


def test_everyone_enters_their_bureaucracy_at_once(tmp_path):
    key = Folder.at(tmp_path).create(game := moment(whole_game(), "run", back=4)).key
    seats = [Scorekeeper(Folder.at(tmp_path).open(key), Seat("player", name)) for name in game.position.order]
    for keeper, seen in [(keeper, keeper.view().position) for keeper in reversed(seats)]:
        keeper.submit(seen, best_run(seen, keeper.seat.player))
    assert len(Folder.at(tmp_path).open(key).game.entries) == len(game.entries) + 3


def test_a_players_seat_can_do_nothing_but_its_own_moves(tmp_path):
    key, other = (Folder.at(tmp_path).create(table(ROUND_ONE)).key for _ in range(2))
    folder = Folder.at(tmp_path, table=table_of(Folder.at(tmp_path), key))
    keeper = Scorekeeper(folder.open(key), Seat("player", "Bo"))
    seen = keeper.view()
    moves = m.Buy("Ada"), m.Buy("Bo", anyway=True), m.SetMoney("Bo", 99), m.Get("Bo", 5), m.Draw(20)
    deeds = [
        *(partial(keeper.submit, seen.position, move) for move in moves),
        keeper.undo,
        keeper.record,
        partial(keeper.amend, seen, range(1), [m.Win("Ada", 4, 9)], "typo"),
        partial(keeper.set_options, Options(coach=True)),
        partial(keeper.look, "Ada"),
        partial(keeper.hint, "Ada"),
        partial(folder.open, other),
        partial(folder.bin.put, key),
        partial(folder.room.seat, folder.table, "", other, takes_game=True),
    ]
    for deed in deeds:
        with pytest.raises(Refusal):
            deed()
    assert folder.games() == [key] and Folder.at(tmp_path).open(key).game.moves == seen.game.moves


async def test_every_look_and_the_end_of_secrecy_are_in_the_log(tmp_path):
    async with at_the_app(tmp_path, table(ROUND_ONE), SECRET) as user:
        assert user.sees("Show Ada’s money") and not user.sees("46")
        await user.tap("peek")
        assert user.sees("Hide Ada’s money") and user.sees("46")
        await user.tap("hide")
        assert not user.sees("46")
        await user.tap("menu", "options", "secret:False", "back", "menu", "log")
        assert user.sees("Ada’s money was shown") and user.sees("Money: Secret → Open")


async def test_each_player_has_a_code_that_can_be_renewed(tmp_path):
    async with at_the_app(tmp_path, table(), SECRET, address="http://192.168.0.9:8421") as user:
        links = []
        for taps in (("menu", "phones", "seat:Ada"), ("seat:Bo",), ("seat:Ada",), ("renew",)):
            await user.tap(*taps)
            links.append(user.sheet.link.split("/")[-2])
        found = [Folder.at(tmp_path).seat_links.find(secret) for secret in links]
        assert links[0] == links[2] and [link and link.player for link in found] == [None, "Bo", None, "Ada"]
