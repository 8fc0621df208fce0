"""The table screen through an evening: keys that keep their places, the round's end, and the ending."""

import re
from collections import Counter

import pytest

from companion.engine.facts import Chore, Do
from companion.engine.position import track_id
from companion.record.records import read_record, write_record
from companion.rules.mines import Sell
from companion.ui.kit.blocks import Echo, Note
from companion.ui.kit.game_blocks import Players, Tracks
from companion.ui.kit.page import walk
from companion.ui.table.chores import chore_blocks
from tests.support.entering import by_result, enter_move
from tests.support.games import moment, play, table, whole_game
from tests.support.headless import Hands
from tests.support.proofs import easel
from tests.support.reading import blocks_text, key_words
from tests.support.steadiness import check_keys_stay, in_pixels
from tests.support.turns import TURNS
from tests.support.user import at_the_app


@pytest.mark.parametrize(("edition", "count"), [("classic", 2), ("classic", 5), ("recharged", 4), ("recharged", 6)])
async def test_winners_prices_and_cards_keep_their_places(edition, count):
    seen = await check_keys_stay(by_result(whole_game(edition=edition, count=count)))
    kinds = Counter(id.partition(":")[0] for id in seen)
    assert kinds["winner"] == count and kinds["draw"] > 20 and kinds["price"] > 10


@pytest.mark.slow
async def test_they_keep_their_pixels_too_with_six_players():
    game = by_result(whole_game(count=6))
    third = next(at for at, entry in enumerate(game.entries) if entry.before.round == 3)
    async with easel() as shown:
        await shown.resize("tablet")
        assert await check_keys_stay(game.until(third), in_pixels(shown))


def _returns(hands):
    return any(line.returns for line in hands.blocks(Players)[0].lines)


def _before_round_2(**how):
    """With the last draw of round 1 to come."""
    game = whole_game()
    at = next(at for at, entry in enumerate(game.entries) if entry.before.round == 2)
    return Hands(game.until(at - 1), **how), game.moves[at - 1].card


def test_the_rounds_end_is_to_do_until_the_next_move_and_told_of_until_the_first_sale():
    game = whole_game()
    hands, card = Hands(moment(game, "run", game.position.round)), _before_round_2()[1]
    hands.tap("confirm")
    assert hands.sees("Pay out and refill, then")
    hands.tap(f"draw:{card}")
    assert all(map(hands.sees, ("take back the burnt fuel", "Add the marked fuel", f"Sort plant {card}")))
    assert _returns(hands)
    hands.tap("pass")
    assert hands.sees("Was paid out") and not hands.sees("Pay out") and not _returns(hands)
    hands.tap("confirm")
    assert hands.sees("and takes plant") and not hands.sees("Was paid out")


def test_the_log_brings_an_earlier_list_back():
    hands, card = _before_round_2()
    at = len(hands.game.entries)
    hands.tap(f"draw:{card}", "confirm", "menu", "log", "round:1", f"entry:{at}", "chores")
    assert all(hands.sees(f"{name} powers") for name in hands.game.setup.players) and hands.sees("Add")


@pytest.mark.slow
async def test_the_next_big_key_does_not_lie_where_the_income_was_paid():
    hands = Hands(moment(whole_game(count=4), "run", 3))
    paying = hands.page
    hands.tap("confirm")
    while not hands.has("confirm"):
        hands.tap(next(id for id in hands.ids() if id.startswith("draw:")))
    async with easel() as shown:
        for size in ("tablet", "portrait", "phone", "side"):
            await shown.resize(size)
            (x, y, across, down), following = [
                (await in_pixels(shown)(page))["confirm"] for page in (paying, hands.page)
            ]
            assert y + down <= following[1] or x + across <= following[0], size


def test_the_offer_is_on_the_page_once_and_is_needed_for_the_move():
    game = moment(whole_game(), "choose", 4)
    hands = Hands(game)
    assert all(hands.has(f"plant:{card}") and not hands.has(f"card:{card}") for card in game.position.due.options)
    assert any(getattr(block, "is_needed", False) for block in hands.page.body.stage)


def test_a_phones_fuel_desk_has_the_plants_and_a_track_for_each_fuel():
    hands = Hands(table("set Ada plants 5, 6 / set phase fuel for Ada"), player="Ada")
    echoed = [block for echo in hands.blocks(Echo) for block in walk(echo.blocks)]
    assert [block.tracks[0].kind for block in echoed if isinstance(block, Tracks)] == ["coal", "oil", "garbage"]
    assert all(hands.sheet.presenter.face(plant).says in blocks_text(echoed) for plant in (5, 6))


def test_names_that_begin_alike_are_spelt_out():
    headers = "board: germany / players: Dieter, Alexander, Alexandra / regions: west, southwest, east"
    hands = Hands(table("", headers))
    assert all(key_words(hands.key(f"winner:{name}")) == name for name in hands.game.setup.players)


def test_the_chores_are_shown_while_the_next_player_builds():
    game = by_result(whole_game())
    at = next(at for at, move in enumerate(game.moves) if getattr(move, "cities", ()))
    hands = Hands(game.until(at + 1))
    assert hands.sees(f"{game.moves[at].player} pays")
    hands.tap("map")
    assert hands.sees(f"{game.moves[at].player} pays")


def test_indias_count_of_houses_is_beside_the_map():
    hands = Hands(moment(whole_game("india"), "build", 4))
    assert hands.sees("houses built this round") and hands.sheet.shows_map


async def test_australias_export_track_shows_a_sale(tmp_path):
    game = TURNS["sell"]()
    due = game.position.due
    async with at_the_app(tmp_path, game) as user:
        assert user.sees("The export market pays 7 for uranium")
        assert user.sees("0 of 12 slots are filled")
        await enter_move(user, Sell(due.players[0], due.options))
        assert user.sees("1 of 12 slots are filled")


def test_help_from_a_screen_of_help_stays_there():
    hands = Hands()
    hands.tap("tutorial", "rules")
    rules = hands.sheet
    hands.strike("?")
    assert hands.sheet is rules


def test_a_referee_makes_this_round_the_last():
    hands = Hands(moment(whole_game(), "build", 5))
    hands.tap("menu", "referee", "last")
    game = hands.shell.keeper.view().game
    game = play(game, " / ".join(f"{name} builds nothing" for name in game.position.waiting))
    assert game.position.winners and read_record(write_record(game)).game.position == game.position
    ended = Hands(game)
    assert ended.sees(f"won by {game.position.winners[0]}") and not ended.sees("Play on")


def test_a_phone_that_waits_has_the_colour_of_whoever_is_due():
    game = table("set round 2 / set phase fuel for Bo, Ada")
    band = Hands(game, player="Ada").page.body.band
    assert (band.title, band.colour) == ("Bo buys fuel", game.setup.colour("Bo"))


def test_a_new_step_is_big_news():
    (note,) = chore_blocks(table().position, [Chore(Do.STEP2, {})])
    assert isinstance(note, Note) and note.tone == "news" and note.text.startswith("Step 2 begins")


def test_a_payout_that_burns_nothing_does_not_speak_of_fuel():
    hands = Hands(TURNS["marker"]())
    assert hands.sees("Pay out") and not hands.sees("burnt fuel") and not _returns(hands)


def test_outposts_income_is_said_in_words():
    assert Hands(TURNS["collect"]()).sees("Di 9 of 15 +88")


def test_catching_up_names_the_fuel():
    hands = Hands(table("set fuel 20 coal, 18 oil, 2 uranium / set Ada plants 5 / set Ada fuel 1 coal, 2 oil"))
    hands.tap("menu", "catch-up")
    coal, garbage, stock = (
        hands.key(id).spoken for id in (track_id("main", "coal"), track_id("main", "garbage"), "fuel:Ada")
    )
    assert "€2" in coal and "sold out" in garbage and "1 coal" in stock and "2 oil" in stock


def test_the_light_log_numbers_a_round_in_the_order_of_play():
    hands = Hands(TURNS["light"]())
    hands.tap("menu", "log")
    assert re.findall(r"(\w+) now has", hands.screen) == ["Ada", "Bo", "Cy", "Di"]
