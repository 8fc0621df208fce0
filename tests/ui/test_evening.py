"""The table screen through an evening: keys that keep their places, the round's end, and the ending."""

import re
from collections import Counter

import pytest

from companion.engine.facts import Chore, Do
from companion.engine.position import track_id
from companion.record.records import read_record, write_record
from companion.rules.mines import Sell
from companion.ui.kit.page import Look, Page
from companion.ui.kit.text import plain
from companion.ui.table.chores import paint_chores
from tests.support.entering import by_result, enter_move
from tests.support.games import moment, play, table, whole_game
from tests.support.headless import Hands
from tests.support.steadiness import check_keys_stay
from tests.support.turns import TURNS
from tests.support.user import PHONE, TABLET, at_the_app


@pytest.mark.parametrize(("edition", "count"), [("classic", 2), ("classic", 5), ("recharged", 4), ("recharged", 6)])
def test_winners_and_cards_keep_their_places_and_prices_their_columns(edition, count):
    seen = check_keys_stay(by_result(whole_game(edition=edition, count=count)))
    kinds = Counter(id.partition(":")[0] for id in seen)
    assert kinds["winner"] == count and kinds["draw"] > 20 and kinds["price"] > 30


def _before_round_2(**how):
    """With the last draw of round 1 to come."""
    game = whole_game()
    at = next(at for at, entry in enumerate(game.entries) if entry.before.round == 2)
    return Hands(game.until(at - 1), **how), game.moves[at - 1].card


def test_the_rounds_end_is_to_do_until_the_next_move_and_told_of_until_the_first_sale():
    game = whole_game()
    hands, card = Hands(moment(game, "run", game.position.round), size=TABLET), _before_round_2()[1]
    hands.tap("confirm")
    assert hands.sees("Pay out and refill, then")
    hands.tap(f"draw:{card}")
    assert all(map(hands.sees, ("Pay out and return fuel", "Add the marked fuel", f"Sort plant {card}", "Returns")))
    hands.tap("pass")
    assert hands.sees("Was paid out") and not hands.sees("Pay out") and not hands.sees("Returns")
    hands.tap("confirm")
    assert hands.sees("and takes plant") and not hands.sees("Was paid out")


def test_the_log_brings_an_earlier_list_back():
    hands, card = _before_round_2(size=TABLET)
    at = len(hands.game.entries)
    hands.tap(f"draw:{card}", "confirm", "log", f"entry:{at}", "chores")
    assert all(hands.sees(f"{name} powers") for name in hands.game.setup.players) and hands.sees("Add")


def test_no_key_of_the_next_turn_lies_where_the_income_was_paid():
    game = by_result(whole_game(count=4))
    for at, entry in enumerate(game.entries):
        if entry.before.due.kind == "run" and game.entries[at - 1].before.due.kind != "run":
            hands = Hands(game.until(at), size=TABLET)
            paid = hands.lay_out().find("confirm").region
            hands.tap("confirm")
            assert not [each.id for each in hands.lay_out().targets if each.primary and each.region.overlaps(paid)]


def test_the_offer_is_on_a_tablet_once_and_on_a_phones_desk():
    game = moment(whole_game(), "choose", 4)
    offer = game.position.due.options
    ids = [each.id for each in Hands(game, size=TABLET).frame.targets]
    assert all(ids.count(f"plant:{card}") == 1 and f"card:{card}" not in ids for card in offer)
    assert all(Hands(game, size=PHONE).frame.find(f"plant:{card}").shown for card in offer)


def test_names_that_begin_alike_are_spelt_out():
    headers = "board: germany / players: Dieter, Alexander, Alexandra / regions: west, southwest, east"
    hands = Hands(table("", headers), size=TABLET)
    frame = hands.frame
    for name in hands.game.setup.players:
        assert all(name in frame.words_in(frame.find(f"{kind}:{name}").region) for kind in ("player", "winner"))


def test_a_phone_shows_the_chores_while_it_builds():
    game = by_result(whole_game())
    at = next(at for at, move in enumerate(game.moves) if getattr(move, "cities", ()))
    hands = Hands(game.until(at + 1), size=PHONE)
    assert hands.sees(f"{game.moves[at].player} pays")
    hands.tap("map")
    assert hands.sees(f"{game.moves[at].player} pays")


def test_indias_count_of_houses_is_beside_the_map():
    hands = Hands(moment(whole_game("india"), "build", 4), size=TABLET)
    assert hands.sees("houses built this round") and hands.sheet.shows_map


def test_a_phone_says_when_it_cannot_show_every_chore_above_the_cities():
    game = TURNS["erect"]()
    paid = next(at for at in reversed(range(len(game.entries))) if game.entries[at].before.phase != "bureaucracy")
    hands = Hands(game.until(paid + 1), size=(30, 36))
    hands.shell.keeper.submit(hands.game.position, *game.moves[paid + 1 :])
    assert hands.sees("Tap for the rest") and not hands.sees("Set the order")
    hands.tap("chores")
    assert hands.sees("Set the order")


async def test_australias_export_track_shows_a_sale(tmp_path):
    game = TURNS["sell"]()
    due = game.position.due
    async with at_the_app(tmp_path, game, served=True, aspect=2) as user:
        assert user.sees("The export market pays 7 for uranium")
        assert "0 of 12 slots are filled" in [each.says for each in user.frame.pictures]
        await enter_move(user, Sell(due.players[0], due.options))
        assert "1 of 12 slots are filled" in [each.says for each in user.frame.pictures]


def test_help_from_a_screen_of_help_leads_back_to_it():
    hands = Hands()
    hands.tap("rules")
    rules = hands.sheet
    hands.tap("search", "help")
    assert hands.sheet is rules


def test_a_referee_makes_this_round_the_last():
    hands = Hands(moment(whole_game(), "build", 5))
    hands.tap("referee", "last")
    game = hands.shell.keeper.view().game
    game = play(game, " / ".join(f"{name} builds nothing" for name in game.position.waiting))
    assert game.position.winners and read_record(write_record(game)).game.position == game.position
    ended = Hands(game)
    assert ended.sees(f"won by {game.position.winners[0]}") and not ended.sees("Play on")


def test_a_phone_that_waits_has_the_colour_of_whoever_is_due():
    game = table("set round 2 / set phase fuel for Bo, Ada")
    (band, *_) = (row for row in Hands(game, player="Ada").frame.rows if "Bo buys fuel" in "".join(row.letters))
    assert band.papers[0] == game.setup.colour("Bo")


def test_a_new_step_has_a_band_that_can_be_read():
    position = table().position
    page = Page(60, Look(touch=True, hints=False, aspect=2, large=True))
    paint_chores(page, position, [Chore(Do.STEP2, {})])
    (band,) = page.pictures
    assert band.says.startswith("Step 2 begins")
    assert set(re.findall(r"<text [^>]*fill:var\(--([\w-]+)\)", band.svg)) == {"on-accent"}


def test_a_payout_that_burns_nothing_does_not_speak_of_fuel():
    hands = Hands(TURNS["marker"](), size=TABLET)
    assert hands.sees("Pay out, as each") and not hands.sees("return fuel") and not hands.sees("Returns")


def test_outposts_income_is_said_in_words():
    assert Hands(TURNS["collect"](), size=TABLET).sees("powers 9 of 15 · gets 88")


def test_outposts_income_keeps_to_one_line_on_a_narrow_desk():
    assert re.search(r"(?m)^\W*Di +9 of 15 · gets 88", Hands(TURNS["collect"](), size=(30, 60)).screen)


def test_catching_up_names_the_fuel_where_there_is_room():
    game = table("set fuel 20 coal, 18 oil, 2 uranium / set Ada plants 5 / set Ada fuel 1 coal, 2 oil")
    labels = {}
    for size in (TABLET, PHONE):
        hands = Hands(game, size=size)
        hands.tap("catch-up")
        cells = (track_id("main", "coal"), track_id("main", "garbage"), "fuel:Ada")
        labels[size] = [plain(hands.frame.find(id).cap.label).split() for id in cells]
    assert [" ".join(words) for words in labels[TABLET]] == [
        "coal from €2 (2 there)",
        "garbage: none",
        "1 coal + 2 oil",
    ]
    assert labels[PHONE] == [["■", "€2×2"], ["▲", "none"], ["1■", "2●"]]


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_the_review_of_six_players_breaks_no_word(size):
    hands = Hands(whole_game(count=6), size=size)
    hands.tap("review")
    assert re.search(r"Cities left unpowered +\d", hands.screen)
    assert re.search(r"Fuel never burnt: coal +\d", hands.screen)


def test_the_light_log_numbers_a_round_in_the_order_of_play():
    hands = Hands(TURNS["light"]())
    hands.tap("log")
    lines = re.findall(r"(\d+)▌(\w+) now has", hands.screen)
    assert lines == [("1", "Ada"), ("2", "Bo"), ("3", "Cy"), ("4", "Di")]
