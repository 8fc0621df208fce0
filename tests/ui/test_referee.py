from msgspec.structs import replace

from companion.advice.autoplay import follow
from companion.engine import moves as m
from companion.saves.folder import Folder
from companion.ui.kit.blocks import DataTable
from companion.ui.kit.text import plain
from tests.engine.test_classic import ROUND_ONE
from tests.support.catching_up import catch_up
from tests.support.entering import by_result, enter_game
from tests.support.games import moment, play, played, table, whole_game
from tests.support.last_game import last_game
from tests.support.user import at_the_app

REST_OF_ROUND = "Ada buys 2 coal / Bo buys 2 coal / Cy buys 3 coal / Ada builds Essen, Duisburg / Bo builds Halle / Cy builds nothing"
INCOME = "Ada runs 4 / Bo runs 5 / Cy runs nothing / draw 11"
TWO_ROUNDS = f"{ROUND_ONE} / {REST_OF_ROUND} / {INCOME} / Ada wins 7 for 40 / draw 30"


async def test_a_building_cost_is_disputed_three_rounds_back(tmp_path):
    game = moment(whole_game(), "choose")
    at, entry = next(
        (at, e)
        for at, e in enumerate(game.entries)
        if e.before.round >= game.position.round - 3 and getattr(e.move, "cities", ())
    )
    async with at_the_app(tmp_path, game) as user:
        await user.tap("menu", "log", "round-1", "round-1", "round-1", "phase+1", "phase+1")
        await user.tap(*["move+1"] * (at - user.sheet.at), "verdict")
        first, amount = entry.chores[0].facts["quotes"][0], entry.chores[0].facts["amount"]
        (priced,) = user.blocks(DataTable)
        assert [plain(cell) for cell in priced.rows[0][1:]] == [str(first.house), str(first.links), str(first.cost)]
        assert user.sees("✓ Legal") and user.sees(first.city) and priced.total[-1] == str(amount)
        await user.tap("export")
        await user.tap("back", "trial", f"city:{entry.before.players[entry.move.player].cities[0]}")
        assert user.sees("Not legal") and user.sees("[build.twice]") and user.sees("one per player")
        await user.tap("back", "type")
        await user.write(f"{entry.move.player} builds nothing")
        assert user.sees("✓ Legal") and user.game.moves == game.moves
    assert f"pays {amount}" in dict(user.device.downloads)["verdict.txt"].decode()


async def test_a_wrong_bid_is_amended_a_round_later_and_that_is_undone(tmp_path):
    async with at_the_app(tmp_path, game := table(TWO_ROUNDS)) as user:
        await user.tap("menu", "log", "round-1", "round-1", "amend", "price:7", "cause:payment")
        assert user.sees("Ada owes the bank 3") and user.game.moves == game.moves
        await user.tap("ok")
        assert user.game.moves == (m.Owe("Ada", 3), m.Win("Ada", 4, 7), *game.moves[1:])
        await user.tap("undo")
        assert user.game.moves == game.moves


async def test_an_amendment_stops_at_an_illegal_entry_and_drops_nothing(tmp_path):
    async with at_the_app(tmp_path, game := table(TWO_ROUNDS)) as user:
        await user.tap("menu", "log", "round-1", "round-1", "amend", "price:12", "cause:typo")
        assert user.sees("The replay stops at “Ada wins 7 for 40”") and user.sees("[money.short]")
        await user.tap("ok")
        assert user.sees("2 entries wait") and len(last_game(Folder.at(tmp_path)).waiting) == 2
        await user.tap(
            "menu", "catch-up", "money:Ada", "tens:4", "amount:40", "done", "menu", "referee", "waiting", "replay"
        )
        assert user.game.moves[-2:] == game.moves[-2:] and not user.sees("entries wait")


async def test_a_forgotten_refill_is_accepted(tmp_path):
    async with at_the_app(tmp_path, table(TWO_ROUNDS)) as user:
        await user.tap("menu", "catch-up")
        await user.fill("reason", "forgot the refill")
        await user.tap("fuel-market:main/coal", "tokens:17", "done")
        assert user.game.position.fuel["main"].coal == 17 and user.sees("(forgot the refill)")
    assert 'because "forgot the refill"' in last_game(Folder.at(tmp_path)).record()


async def test_a_deck_with_too_many_cards(tmp_path):
    game = whole_game()
    game = game.until(game.moves.index(m.Draw(1000)))
    extra = min(set(game.setup.figures.plants) - {getattr(move, "card", 0) for move in game.moves} - set(range(20)))
    async with at_the_app(tmp_path, game) as user:
        assert user.sees("It is Step 3")
        await user.tap("odd", "number")
        await user.number(extra)
        assert extra in user.game.position.market and user.sees("Deck ?")
    assert (
        follow(last_game(Folder.at(tmp_path)).game, dict.fromkeys(game.setup.players, "good"), 1).position.phase
        == "over"
    )


async def test_a_called_referee_prices_a_building_from_the_houses_alone(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "join", "next", "count:3", "secret:False", "next")
        await user.tap(
            *(f"region:{name}" for name in sorted(set(user.sheet.draft.regions) ^ {"west", "southwest", "east"})),
            "next",
            "next",
        )
        await user.tap("step", "step:2", "cities:Red", "pick:Essen", "cities:Blue", "pick:Köln", "done")
        await user.tap("menu", "referee", "price", "pick:Red", "city:Köln", "confirm")
        assert user.sees("Köln: house 15 + Essen–Düsseldorf 2 + Düsseldorf–Köln 4 = 21") and user.taps <= 25


async def test_a_start_in_step_2_is_played_to_the_end(tmp_path):
    real = next(
        e.before for e in played("germany", count=4).entries if e.before.step == 2 and e.before.phase == "auction"
    )
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "join", "next", "secret:False", "next", "next", "next")
        await catch_up(user, real)
        assert user.game.position.players == {
            name: replace(each, cities=tuple(sorted(each.cities))) for name, each in real.players.items()
        }
        await enter_game(user, follow(user.game, dict.fromkeys(user.game.setup.players, "good"), seed=1))
        assert user.game.position.winners and user.sees("The game is over")


async def test_a_player_leaves_and_the_rest_play_on(tmp_path):
    async with at_the_app(tmp_path, game := by_result(moment(whole_game(), "choose", back=1))) as user:
        await user.tap("menu", "referee", "leave", "pick:Bo")
        assert user.sees("House rule: Bo's houses stay and block")
        await enter_game(user, follow(play(game, "Bo leaves"), {"Ada": "good", "Cy": "good"}, seed=1))
        assert {each.player for each in user.game.position.standings} == {"Ada", "Cy"}


async def test_figures_answer_why(tmp_path):
    async with at_the_app(tmp_path, table(f"{ROUND_ONE} / {REST_OF_ROUND} / {INCOME}")) as user:
        await user.tap("player:Ada")
        assert user.sees("Ada pays 20 and builds in Essen, Duisburg")
        await user.tap("order")
        assert user.sees("Highest plant")
        await user.tap("back", "back", "card:13")
        assert user.sees("Sort plant 13 into the future market")
        await user.tap("back", "menu", "referee", "trace", "pick:13")
        await user.press("?")
        assert user.sees("Bidding goes clockwise")
        await user.tap("back", "back", "trace", "pick:32")
        assert user.sees("has not been seen")
