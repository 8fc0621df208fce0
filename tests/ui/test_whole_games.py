"""Whole games through the real screens, from the home screen to the winner."""

import pytest
from msgspec.structs import replace

from companion.advice.pacing import finished
from companion.outpost.assemble import outpost_setup
from companion.outpost.box import Box
from companion.rules.assemble import start
from companion.saves.folder import Folder
from tests.support.entering import by_result, enter_game, enter_move
from tests.support.games import COLOUR_NAMES, played, random_game
from tests.support.last_game import last_game
from tests.support.setting_up import set_up
from tests.support.user import at_the_app


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "count", "short"),
    [
        (("germany",), 4, True),
        (("usa",), 3, False),
        (("germany",), 2, True),
        (("germany",), 5, True),
        (("china",), 3, True),
        (("korea", "recharged"), 3, True),
        (("baden-wuerttemberg",), 3, True),
        (("enbw-germany",), 6, True),
        (("usa", "recharged", "trust"), 2, True),
        (("germany", "classic", "first-game"), 3, True),
        (("india",), 3, True),
        (("japan",), 4, True),
        (("australia", "recharged"), 4, True),
        (("manhattan",), 3, True),
        (("south-africa",), 3, True),
        (("middle-east",), 3, True),
        (("uk-ireland",), 3, True),
    ],
    ids=lambda value: "-".join(map(str, value)) if isinstance(value, tuple) else None,
)
async def test_a_whole_game(tmp_path, kind, count, short):
    game = played(*kind, count=count)
    async with at_the_app(tmp_path) as user:
        await set_up(user, game.setup)
        await enter_game(user, by_result(game) if short else game)
        assert user.game.position.standings == game.position.standings
        assert user.sees(f"won by {game.position.winners[0]}") and user.sees("ecided by")
    assert last_game(Folder.at(tmp_path)).game.position.players == game.position.players


@pytest.mark.slow
async def test_a_whole_game_of_outpost_on_the_practice_set(tmp_path, monkeypatch):
    """With bookkeeping only, pieces are priced in the order in which the random players name them."""
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "boards", "board:outpost", "practice:True", "options", "advice:bookkeeping", "ok")
        await user.tap("next", "count:2", "secret:False", "next", "next", "next")
        assert user.sees("not the published components")
        await user.tap("next")
        # The random players draw their own cards.
        user.keeper.set_options(replace(user.keeper.view().options, seed=None))
        game = random_game(user.game, seed=2, most=5000)
        await enter_game(user, game)
        assert user.game.position.standings == game.position.standings != ()
    assert Folder.at(tmp_path).box.outpost() == Box()


async def test_outpost_from_an_empty_box_asks_for_each_card_once(tmp_path):
    first = random_game(start(outpost_setup(Box(labour=(1, 1, 2, 12)), {}, players=COLOUR_NAMES[:2])), seed=4, most=200)
    first = first.until(next(at for at, entry in enumerate(first.entries) if entry.before.round == 3))
    to_the_box = ("new", "boards", "board:outpost", "next", "count:2", "secret:False", "next")
    async with at_the_app(tmp_path) as user:
        await user.tap(*to_the_box, "next")
        assert user.sees("labour market have not been entered") and user.sees("(assumed)")
        await user.tap("labour", "digit:1", "add", "add", "digit:2", "add", "digit:1", "digit:2", "ok", "next", "next")
        await enter_game(user, first)
        assert user.game.position.players == first.position.players and user.game.position.round == 3
        await user.tap("menu", "home", *to_the_box, "next", "next")
        for move in [move for move in first.moves if type(move).__name__ == "Draw"][:8]:
            await enter_move(user, move)
        assert user.game.position.due.kind == "choose" and user.game.position.marker == first.position.marker


async def test_a_practice_game_in_one_tap_can_be_played_on_hints(tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    async with at_the_app(tmp_path) as user:
        await user.tap("practice")
        assert user.sees("Pick a plant on offer")
        while user.game.position.round < 3 or not (user.has("hint") and finished(user.keeper.reasons())):
            if user.has("hint"):
                await user.tap("hint")
                await user.searches_done()
            await user.tap("follow" if user.has("follow") else "confirm")
        await user.tap("hint")
        await user.searches_done()
        assert user.sees("The computer's last moves") and not user.sees("Pick a plant on offer")
