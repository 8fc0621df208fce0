"""Setup offers first what is in the box, and knows Deluxe, the later decks and single plants."""

from companion.components.fuel import Plant
from tests.support.headless import Hands


def test_what_the_table_owns_is_remembered_and_comes_first():
    hands = Hands()
    hands.tap("new", "owned", "own:deluxe", "own:japan", "ok")
    assert (hands.sheet.draft.board, hands.sheet.draft.edition) == ("europe", "deluxe")
    hands.tap("back", "new")
    tiles = [id for id in hands.ids() if id.startswith("board:")]
    assert tiles[:3] == ["board:europe", "board:north-america", "board:japan"] and hands.key("edition:deluxe").on


def test_europe_asks_whether_it_is_deluxe():
    hands = Hands()
    hands.tap("new", "options", "set:set-1", "ok", "boards", "board:europe", "pick:deluxe")
    assert "gas" in hands.sheet.draft.figures.fuels and not hands.sheet.draft.plant_set
    hands.tap("board:germany")
    assert hands.sheet.draft.edition == "classic"


def test_a_big_plant_is_picked_and_a_promo_is_described_once():
    hands = Hands()
    hands.tap("new", "options", "set:set-1", "added", "add:60", "promo", "digit:7", "digit:0", "ok")
    hands.tap("fuel:garbage", "also:coal", "burns:2", "powers:5", "ok", "ok")
    hands.tap("ok", "next", "secret:False", "next", "next")
    assert hands.sees("Put these plants in the box: 52, 54, 57.") and hands.sees("its number: 60, 70.")
    hands.tap("next")
    position = hands.shell.keeper.view().position
    assert position.deck.counted and {60, 70} <= position.deck.cards()
    assert hands.folder.box.promos() == ((70, Plant("garbage/coal", 2, 5)),)
