"""The four steps of a setup."""

from itertools import permutations

import pytest

from companion.components.tables import BOARDS, shipped
from companion.engine.setup import region_choices
from companion.rules.catalogue import rules_of
from companion.ui.kit.blocks import Items
from companion.ui.kit.game_blocks import Cards, Map, Tracks
from companion.ui.kit.text import plain
from tests.support.games import NAMES, new_game
from tests.support.headless import Hands
from tests.support.setting_up import FIRST_GAME
from tests.support.user import hands_at
from tests.test_command_line import LAKELAND
from tests.ui.test_reloading import reloaded

MOST_TAPS = 14


def after(taps):
    hands = Hands()
    hands.tap(*taps.split())
    return hands


def start(hands):
    while not hands.keeper:
        hands.tap("next")
    return hands.game.setup


@pytest.mark.parametrize("board", BOARDS[:2])
def test_a_first_game_takes_at_most_14_taps_besides_the_names(board):
    """Enter leads from one name to the next. The order is tapped in, as after lots that were drawn by hand."""
    figures, names = shipped(board), NAMES[:4]
    areas = region_choices(figures.board, 4, rules_of(figures))
    for regions, order in zip(areas, list(permutations(range(4)))[::-1], strict=False):
        hands = after(f"new board:{board} next")
        for at, name in enumerate(names):
            hands.fill(f"name:{at}", name)
        hands.tap(*(f"order:{at}" for at in order[:3]), "secret:True", "next")
        hands.tap(
            *(f"region:{name}" for name in figures.board.regions if hands.key(f"region:{name}").on != (name in regions))
        )
        setup = start(hands)
        assert (setup.board, setup.players, setup.regions) == (board, tuple(names), regions)
        assert setup.order == tuple(names[at] for at in order) and hands.keeper.view().options.secret
        assert hands.taps <= MOST_TAPS


def test_each_step_says_where_it_stands():
    hands, seen = Hands(), []
    for id in FIRST_GAME[:-1]:
        hands.tap(id)
        seen.append(hands.page.steps.names[hands.page.steps.now])
    assert list(dict.fromkeys(seen)) == list(hands.page.steps.names) == ["Board", "Players", "Regions", "Lay out"]
    assert after("new options mode:light ok").page.steps.names == ["Board", "Players", "Lay out"]


def test_every_board_is_a_map_with_a_few_words():
    hands = after("new boards")
    assert all(hands.key(f"board:{board}").picture.board == shipped(board).board for board in BOARDS)
    details = [hands.key(f"board:{board}").detail for board in ("germany", "italy", "korea")]
    assert details == ["The base rules", "Dearer coal", "Two fuel markets"]


def test_an_own_board_has_a_map_and_a_faulty_one_says_why_not(tmp_path):
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards" / "lakes.toml").write_text(LAKELAND.read_text("utf-8"), "utf-8")
    (tmp_path / "boards" / "torn.toml").write_text("name = ", "utf-8")
    hands = hands_at(tmp_path)
    hands.tap("new", "boards")
    assert "Alder" in hands.key("board:lakes").picture.board.cities and hands.key("board:torn").picture is None
    hands.tap("board:torn")
    assert hands.page.notice.tone == "bad"
    hands.tap("board:lakes", "next", "secret:False")
    assert start(hands).board == "lakes"


def test_the_options_are_summed_up_and_reach_the_game():
    hands = after("new")
    assert hands.page.summary == "Track everything · The standard plants · No house rules"
    hands.tap("options", "set:set-1", "clock:True", "house", "end+", "ok", "ok", "board:germany", "edition:classic")
    assert hands.page.summary == "Track everything · Set 1 · Clock · House rules: Cities to end 18"
    hands.tap("next", "secret:False")
    setup = start(hands)
    assert (setup.deck, setup.house_rules.end, hands.keeper.view().options.clock) == ("set-1", 18, True)


def test_a_variant_that_is_chosen_late_has_the_players_looked_at_again():
    hands = after("new edition:recharged next secret:False options variant:trust house ok ok next")
    assert hands.key("count:2").on and not hands.page.field("name:2")
    hands.tap("next", "next", "deal")
    assert start(hands).variant == "trust"


def test_names_are_kept_as_typed_and_checked_at_the_end():
    hands = after("new next secret:False count:2")
    hands.fill("name:0", "Ada ")
    hands.fill("name:1", "ada")
    hands = reloaded(hands)
    assert hands.page.field("name:0").text == "Ada "
    hands.driver.submit("name:1")
    assert hands.page.notice is None and hands.page.field("name:0")
    hands.tap("next")
    assert hands.page.notice.tone == "bad"
    hands.fill("name:1", "  ")
    assert start(hands).players == ("Ada", "Blue")


def test_colours_seats_and_computers_are_changed_in_place():
    hands = after("new next secret:False count:2")
    hands.fill("name:0", "Ada")
    hands.fill("name:1", "Bo")
    hands.tap("colour:0", "bot:1", "bot:1", "up:1")
    assert hands.page.field("name:1").mark.colour == "green"
    setup = start(hands)
    assert (setup.players, setup.colours) == (("Bo", "Ada"), ("blue", "green"))
    assert hands.keeper.view().options.bots == {"Bo": "good"}


def test_a_region_is_chosen_on_the_map_or_by_its_key():
    hands = after("new next secret:False next")
    was_on = hands.key("region:west").on
    hands.tap("city:Essen")
    assert hands.key("region:west").on != was_on and hands.blocks(Map)[0].sites["Münster"].is_dim == was_on
    hands.tap("next")
    assert hands.page.notice.tone == "bad"
    hands.tap("region:west")
    assert ("west" in start(hands).regions) == was_on


def test_the_checklist_is_numbered_and_pictures_the_markets_as_they_open():
    hands = after("new edition:recharged next secret:False next next deal next tick:1")
    [steps] = [block for block in hands.blocks(Items) if block.is_numbered]
    assert [at for at, item in enumerate(steps.items) if item.is_past] == [1]
    assert "50 Elektro" in plain(steps.items[0].text)
    cards = [int(card.face.number) for row in hands.blocks(Cards) for card in row.cards]
    fuel = {track.kind: track.filled for track in hands.blocks(Tracks)[0].tracks}
    start(hands)
    assert cards == list(hands.game.position.market) and fuel == dict(hands.game.position.fuel["main"].named())


@pytest.mark.parametrize(("edition", "has_cards"), [("classic", True), ("recharged", False)])
def test_a_light_game_pictures_no_market_that_the_table_has_yet_to_draw(edition, has_cards):
    hands = after(f"new edition:{edition} options mode:light ok next secret:False next")
    assert bool(hands.blocks(Cards)) == has_cards and hands.blocks(Tracks)


def test_joining_tracks_the_game_fully_and_asks_what_is_on_the_table():
    hands = after("new options mode:light ok join next secret:False")
    assert not hands.has("bot:0")
    assert start(hands).mid_game and hands.sheet.door == "catch-up"


def test_the_same_table_goes_from_the_board_to_the_regions():
    hands = Hands(new_game())
    hands.tap("menu", "home", "again", "board:usa", "next", "next", "next")
    assert (hands.game.setup.board, hands.game.setup.players) == ("usa", new_game().setup.players)


def test_two_promo_plants_of_one_number_have_a_key_each():
    hands = after("new options added")
    for fuel in ("coal", "oil"):
        hands.tap("promo")
        hands.number(70)
        hands.tap(f"fuel:{fuel}", "burns:2", "powers:5", "ok")
    hands.tap("add:70")
    assert hands.sheet.added[70].fuel == "coal" and not hands.key("add:70:1").on
