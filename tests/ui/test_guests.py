"""Computer players at a real table: their pieces are moved by hand, and the app keeps their money."""

import pytest

from companion.advice.practice import sample_setup
from companion.components.tables import BOARDS
from companion.engine import moves as m
from companion.record.options import Options
from companion.rules.assemble import start
from companion.ui.desks.computer import ComputerDesk
from companion.ui.kit.blocks import Items
from companion.ui.kit.game_blocks import Map, Players, Tracks
from companion.ui.kit.page import walk
from companion.ui.kit.text import plain
from tests.support.games import new_game, table
from tests.support.headless import Hands
from tests.support.real_table import RealTable, play_beside
from tests.support.user import User
from tests.ui.test_consequences import facts, true_figures

TWO_COMPUTERS = Options(bots={"Bo": "easy", "Cy": "good"})
ONE_COMPUTER = Options(bots={"Bo": "good"})
IN_ROUND_2 = "set round 2 / set Ada plants 5 / set Bo plants 4 / set Cy plants 3 / set market 6 7 8 9 10 11 12 13"


def listed(hands, *, is_past):
    items = (item for block in walk(hands.page.body.news) if isinstance(block, Items) for item in block.items)
    return [plain(item.text) for item in items if item.is_past == is_past]


def bids(game, name):
    return [move.price for move in game.moves if isinstance(move, m.Offer | m.Bid) and move.player == name]


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 12))])
async def test_a_real_table_that_obeys_the_screen_ends_as_the_app_does(seed):
    levels = {"Watt": "easy", "Volt": "good", "Ampere": "expert" if seed % 2 else "good"}
    game = start(sample_setup(players=("Ada", *levels)))
    user, real = User(Hands(game, Options(bots=levels))), RealTable(game.position, "Ada", seed)
    await play_beside(user, real, "Ada")
    assert user.game.position.winners and len(real.cities["Ada"]) > 5
    assert not real.differences(user.game.position)


@pytest.mark.parametrize(
    "board", [pytest.param(each, marks=() if each in ("korea",) else pytest.mark.slow) for each in BOARDS]
)
def test_each_move_is_shown_with_its_pieces_and_figures_before_one_tap_enters_it(board):
    game = new_game(board)
    hands, seen = Hands(game, Options(bots=dict.fromkeys(game.setup.players, "good"), seed=1)), set()
    while hands.game.position.due:
        page, done = hands.look(), len(hands.game.entries)
        assert isinstance(hands.sheet.desk, ComputerDesk) and page.body.band.icon == "bot"
        assert not any(job.kind.sign for job in hands.sheet.jobs())
        lit = {
            city for each in page.blocks() if isinstance(each, Map) for city, site in each.sites.items() if site.is_lit
        }
        tracks = [track for each in page.blocks() if isinstance(each, Tracks) for track in each.tracks]
        hands.tap("confirm")
        first, *followed = hands.game.entries[done:]
        assert not any(getattr(each.move, "cities", ()) or any(getattr(each.move, "fuel", ())) for each in followed)
        seen.add(type(move := first.move))
        if isinstance(move, m.Build | m.Buy):
            shown = {label: int(value.split("→")[-1].split()[0]) for label, value in facts(page).items()}
            assert shown == true_figures(move, first.position)
        if isinstance(move, m.Build):
            assert lit == set(move.cities)
        elif isinstance(move, m.Buy) and not any(track.is_refill for track in tracks):
            assert {track.kind: track.marked for track in tracks if track.marked} == dict(move.fuel.named())
    assert seen >= {m.Offer, m.Buy, m.Build}


def test_a_computer_has_a_name_and_a_mark_of_its_own():
    hands = Hands()
    hands.tap("new", "next", "secret:False", "bot:1", "bot:2", "next", "next")
    assert hands.sees("Give each person 50 Elektro") and hands.sees("The app keeps the money of Watt, Volt")
    hands.tap("next")
    marked = {line.pawn.name for line in hands.blocks(Players)[0].lines if line.is_computer}
    assert marked == {"Watt", "Volt"}


def test_a_move_that_was_shown_is_not_asked_for_again_and_undo_shows_it_again():
    hands = Hands(table(f"{IN_ROUND_2} / set phase fuel for Bo, Ada"), ONE_COMPUTER)
    (task,) = hands.sheet.page() and hands.sheet.desk.tasks()
    assert task.startswith("Give Bo") and task in hands.sheet.announcement()
    hands.tap("confirm")
    assert listed(hands, is_past=False) == [] and listed(hands, is_past=True)[0].startswith("Bo has bought")
    hands.tap("undo")
    assert hands.sees(f"Take back what was done of this: {task}") and hands.sheet.desk.tasks() == [task]


def test_a_phone_sees_the_move_and_only_the_table_enters_it():
    tablet = Hands(table(f"{IN_ROUND_2} / set phase building for Bo"), ONE_COMPUTER)
    phone = Hands(folder=tablet.folder, player="Ada", saved=tablet.keeper.key)
    assert phone.sees("Build for Bo in") and not phone.has("confirm") and tablet.has("confirm")


def test_secret_money_hides_a_computers_reasons():
    game = table(f"{IN_ROUND_2} / set phase fuel for Bo")
    assert Hands(game, ONE_COMPUTER).sees("output of")
    secret = Hands(game, Options(bots={"Bo": "good"}, secret=True))
    assert secret.sees("Give Bo") and not secret.sees("output of") and "Money" not in facts(secret.page)


def test_computers_run_their_plants_on_the_peoples_payday():
    script = f"{IN_ROUND_2} / set track 20 coal / set Bo fuel 2 coal / set Bo cities Essen / set phase building for Ada"
    hands = Hands(table(script), TWO_COMPUTERS)
    hands.tap("confirm")
    assert hands.game.position.waiting == ("Ada", "Bo", "Cy") and not hands.has("run:Bo:4")
    hands.tap("confirm")
    ada, bo, cy = hands.blocks(Players)[0].lines
    assert (ada.payout, bo.payout, cy.payout, bo.money, plain(bo.returns)) == ("+10", "", "", "72", "2 coal")


def test_a_computers_debt_is_settled_by_the_app():
    hands = Hands(table(IN_ROUND_2), ONE_COMPUTER)
    hands.keeper.submit(hands.game.position, m.Owe("Bo", 7))
    assert hands.game.moves[-1] == m.Settle("Bo", 7) and not hands.has("settle:Bo") and not hands.sees("owes")


@pytest.mark.parametrize("level", ["good", "expert"])
@pytest.mark.parametrize("limit", [7, 19])
def test_a_person_bids_up_to_a_limit_with_one_tap(level, limit):
    hands = Hands(table(), Options(bots={"Bo": level, "Cy": level}))
    hands.tap("plant:6", f"price:{limit}")
    assert hands.page and hands.game.position.due.kind == "draw"
    entries, own = hands.game.entries, bids(hands.game, "Ada")
    assert own[0] == 6 and max(own) <= limit
    assert all(each.move.price == each.before.due.low for each in entries if isinstance(each.move, m.Bid))
    assert all(each.before.due.low > limit for each in entries if each.move == m.Pass("Ada"))
    (war,) = listed(hands, is_past=True)
    assert war.startswith("Plant 6: ") and war in hands.sheet.announcement()
    assert all(war.count(name) == 1 for name in ("Ada", "Bo", "Cy"))
    assert war.endswith("{} bids {}".format(*(entries[-1].chores[0].facts[each] for each in ("player", "amount"))))
    hands.tap("undo", "plant:6", "confirm")
    assert hands.page and bids(hands.game, "Ada") == [6]


def test_a_limit_outlasts_other_peoples_turns_and_a_reload():
    hands = Hands(table(), Options(bots={"Cy": "easy"}))
    hands.tap("plant:6", "offer", "price:12", "confirm")
    again = Hands(folder=hands.folder, saved=hands.keeper.key)
    while again.game.position.due.kind == "bid":
        assert again.game.position.due.players == ("Ada",)
        again.tap("confirm")
    assert max(bids(again.game, "Bo")) in (11, 12) and 6 in again.game.position.players["Ada"].plants


def test_a_person_can_still_jump_to_a_price():
    hands = Hands(table(), TWO_COMPUTERS)
    hands.tap("plant:6", "exact", "price:15")
    assert hands.game.moves[0] == m.Offer("Ada", 6, 15)


@pytest.mark.parametrize("leader", ["Ada", "Cy"])
def test_computers_answer_the_price_of_the_peoples_own_auction(leader):
    hands = Hands(table(), Options(bots={"Bo": "easy"}))
    assert not hands.has("winner:Bo")
    hands.tap("plant:6", f"winner:{leader}", "price:14")
    assert hands.game.position.players[leader].plants == (6,) and hands.game.position.players[leader].money == 36
    assert m.Pass("Bo") in hands.game.moves


@pytest.mark.parametrize(("computer", "leader"), [("Cy", "Bo"), ("Bo", "Cy")])
def test_a_computer_must_beat_the_leaders_price_wherever_it_sits(computer, leader):
    hands = Hands(table(), Options(bots={computer: "easy"}))
    hands.tap("plant:6", f"winner:{leader}", "confirm")
    position = hands.game.position
    assert (position.bidding.leader, position.bidding.price, position.due.players) == (computer, 8, (leader,))
    assert hands.key("card:6").on
    hands.tap("confirm")
    assert hands.game.position.players[leader].plants == (6,) and hands.game.position.players[leader].money == 41


def test_people_hold_their_own_auction_for_a_plant_that_a_computer_offers():
    hands = Hands(table(), Options(bots={"Ada": "easy"}))
    plant = hands.game.position.bidding.plant
    assert f"Ada offers {plant}" in hands.sheet.announcement()
    hands.tap("own", "winner:Cy", "price:20")
    assert (hands.game.position.players["Cy"].plants, hands.game.position.players["Cy"].money) == ((plant,), 30)
    hands.tap("undo", "own", "all-pass")
    assert hands.game.position.players["Ada"].plants == (plant,)


def test_a_phone_leaves_only_its_own_bids():
    tablet = Hands(table(), Options(bots={"Bo": "easy"}))
    phone = Hands(folder=tablet.folder, player="Ada", saved=tablet.keeper.key)
    assert not phone.has("winner:Cy")
    phone.tap("plant:6", "price:12")
    assert phone.game.position.due.players == ("Cy",) and not phone.has("own")


def test_a_practice_game_has_no_chores():
    hands = Hands()
    hands.tap("practice")
    told = set()
    while hands.game.position.round < 4:
        assert listed(hands, is_past=False) == [] and not hands.sees("Move its pieces")
        assert not any(line.payout or line.returns for line in hands.blocks(Players)[0].lines)
        told.update(listed(hands, is_past=True))
        hands.tap(next((key.id for key in hands.page.all_keys() if key.primary), "pass"))
    assert all(any(words in line for line in told) for words in ("has bought plant", "has built in", "Was paid out"))
    hands.tap("undo")
    assert not hands.sees("Take back")
