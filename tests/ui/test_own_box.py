"""A table's own decks, and its corrections to a board."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from companion.advice.practice import sample_setup
from companion.components.decks import PlantDeck
from companion.components.fuel import Plant
from companion.components.tables import shipped
from companion.engine.table import Table
from companion.outpost.box import Box, OutpostCard, Town
from companion.outpost.building import put_up
from companion.outpost.moves import Piece
from companion.record.records import read_record, write_record
from companion.rules.assemble import start
from companion.saves.folder import Folder
from companion.ui.kit.game_blocks import Map, Tracks
from tests.support.entering import describe_plant
from tests.support.games import moment, table, whole_outpost
from tests.support.headless import Hands
from tests.support.last_game import last_game
from tests.support.turns import empty_box
from tests.support.user import at_the_app

OPENING = {number: Plant("coal", 2, 1 + number % 3) for number in range(1, 9)}


async def test_an_own_deck_is_described_once_and_remembered(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "options", "new-deck")
        await user.write("Promos")
        await user.tap("ok", "next", "secret:False", "next", "next")
        for number, plant in OPENING.items():
            await user.tap("new-plant")
            await describe_plant(user, number, plant)
        await user.tap("next", "next", "plant:1", "confirm", "new")
        await describe_plant(user, 57, Plant("none", 0, 8))
        assert user.game.position.market[-1] == 57 and user.sees("Deck ?")
        await user.tap(
            "menu", "home", "again", "next", "next", *(f"plug:{number}" for number in OPENING), "next", "next"
        )
        await user.tap("confirm", "draw:57")
        assert user.game.position.cards[57] == Plant("none", 0, 8)
    assert Folder.at(tmp_path).box.decks()["Promos"].plants == OPENING | {57: Plant("none", 0, 8)}


async def test_a_deck_is_edited_marked_complete_exported_and_imported(tmp_path):
    file = tmp_path / "deck.toml"
    async with at_the_app(tmp_path, served=False) as user:
        await user.tap("box", "copy-deck")
        await user.write("Ours")
        await user.tap("plant:3", "powers:2", "ok", "deleting", "forget:4", "complete", "export")
        await user.write(str(file))
        edited = Folder.at(tmp_path).box.decks()["Ours"]
        await user.tap("delete", "import")
        await user.write(str(file))
    assert Folder.at(tmp_path).box.decks() == {"Ours": edited}
    assert (edited.plants[3].powers, 4 in edited.plants) == (2, False)
    deck = start(sample_setup(figures=edited.onto(shipped("germany")))).position.deck
    assert deck.counted and deck.size() == 41 - 8 + 1


async def test_a_promo_plant_can_come_from_the_printed_deck(tmp_path):
    async with at_the_app(tmp_path, table("Ada wins 4 for 4")) as user:
        await user.tap("odd", "number")
        await describe_plant(user, 57, Plant("oil", 1, 7))
        assert user.game.position.market[-1] == 57
    assert last_game(Folder.at(tmp_path)).game.position.cards[57] == Plant("oil", 1, 7)


async def test_slots_spaces_and_plants_are_corrected(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("box", "board:germany", "tab:spaces", "city:Essen", "digit:erase", "digit:2", "digit:5", "ok")
        await user.tap(
            "tab:plants",
            "plant:3",
            "burns:1",
            "ok",
            "tab:fuel",
            "slots:main:uranium",
            "digit:erase",
            "digit:2",
            "digit:0",
            "ok",
        )
    figures = Folder.at(tmp_path).box.figures("germany", "classic")
    assert figures.spaces("Essen") == ((10, 1), (15, 2), (25, 3))
    assert (figures.plants[3].burns, figures.board.fuel["main"]["uranium"].prices[-1]) == (1, 20)
    game = start(sample_setup(figures=figures))
    assert read_record(write_record(game)).game.setup.figures == figures


async def test_setup_names_what_differs_and_what_is_doubted(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "boards")
        assert user.sees("Two fuel markets") and user.sees("One token a")
        await user.tap("board:italy", "next", "secret:False", "next", "next")
        assert user.sees("Livorno has no link")


async def test_a_link_that_is_corrected_from_both_ends_is_listed_once(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("box", "board:germany")
        for city, other, cost in (("Essen", "Dortmund", 5), ("Dortmund", "Essen", 6)):
            await user.tap(f"city:{city}", f"link:{other}")
            await user.number(cost)
            await user.tap("ok")
        assert user.sees("Dortmund–Essen: 6") and not user.sees("Essen–Dortmund")


async def test_karlsruhe_cannot_start_cut_off_and_is_asked_for_once(tmp_path):
    to_the_regions = ("new", "boards", "board:enbw-germany", "next", "count:6", "secret:False", "next")
    async with at_the_app(tmp_path) as user:
        await user.tap(*to_the_regions)
        assert "southwest" in user.sheet.draft.regions and "south" not in user.sheet.draft.regions
        await user.tap("next", "link:Stuttgart")
        await user.number(9)
        await user.tap("ok")
        assert user.sees("Karlsruhe has no link to a city in play")
        await user.tap("link:Wiesbaden")
        await user.number(7)
        await user.tap("ok")
        assert user.sees("Set the table up")
    board = Folder.at(tmp_path).box.figures("enbw-germany", "recharged").board
    assert not board.missing_links() and board.sources["links"] == "partly-own"


@pytest.mark.parametrize(
    ("way", "cards"),
    [("box board:outpost", lambda box: box.outpost().cards), ("box deck:Ours", lambda box: box.decks()["Ours"].plants)],
)
async def test_a_double_tap_deletes_one_card_and_undo_brings_it_back(tmp_path, way, cards):
    box = Folder.at(tmp_path).box
    box.set_outpost(Box(cards=dict.fromkeys((1, 2, 3), OutpostCard("shelter", places=2))))
    box.set_deck(PlantDeck("Ours", {number: OPENING[number] for number in (1, 2, 3)}))
    async with at_the_app(tmp_path) as user:
        await user.tap(*way.split(), "deleting")
        user.driver.settling = 0.35
        for time, id in ((0, "forget:1"), (0.1, "forget:2")):
            user.look()
            user.driver.tap(id, time, is_on_last=True)
        assert list(cards(box)) == [2, 3]
        await user.tap("restore")
        assert list(cards(box)) == [1, 2, 3]


def test_the_box_shows_boards_as_maps_and_tracks_as_they_are_corrected():
    hands = Hands()
    hands.tap("box")
    assert hands.key("board:korea").picture.board == shipped("korea").board
    hands.tap("board:germany", "tab:fuel", "start:main:coal")
    hands.number(20)
    assert hands.blocks(Tracks)[0].tracks[0].filled == 20
    hands.tap("back")
    assert [id for id in hands.ids() if hands.key(id).detail == "With your corrections"] == ["board:germany"]


def test_outposts_map_is_drawn_as_it_is_entered():
    hands = Hands()
    hands.tap("box", "board:outpost", "map")
    hands.fill("name", "Dune")
    hands.tap("add", "add")
    hands.write("Iris")
    hands.tap("link:Dune")
    (shown,) = hands.blocks(Map)
    assert list(shown.sites) == ["Dune", "Iris"] and shown.hops == {frozenset(shown.sites)}


async def test_a_deleted_city_comes_back_with_its_links(tmp_path):
    box = Folder.at(tmp_path).box
    box.set_outpost(whole := Box(cities={"A": Town("plant"), "B": Town("plant")}, links={"A": ("B",)}))
    async with at_the_app(tmp_path) as user:
        await user.tap("box", "board:outpost", "map", "town:A", "delete")
        assert list(box.outpost().cities) == ["B"]
        await user.tap("restore")
    assert box.outpost() == whole


@pytest.mark.parametrize("kind", ["describe", "marker"])
async def test_what_is_undone_leaves_the_box_and_redo_puts_it_back(tmp_path, kind):
    game, box = moment(empty_box(), kind), Folder.at(tmp_path).box
    async with at_the_app(tmp_path, game) as user:
        await user.tap("worth+" if kind == "marker" else "powers+", "confirm")
        remembered = box.outpost()
        await user.tap("undo")
        assert box.outpost() == Box() != remembered
        await user.tap("redo")
        assert box.outpost() == remembered


async def test_a_plant_that_is_undone_leaves_its_deck(tmp_path):
    box = Folder.at(tmp_path).box
    box.set_deck(deck := PlantDeck("Ours", OPENING))
    game = start(replace(sample_setup(figures=deck.onto(shipped("germany"))), market=tuple(OPENING)))
    async with at_the_app(tmp_path, game) as user:
        await user.tap("confirm", "new")
        await describe_plant(user, 57, Plant("none", 0, 8))
        assert 57 in box.decks()["Ours"].plants
        await user.tap("undo")
    assert box.decks()["Ours"] == deck


async def test_the_app_deals_the_practice_set_and_its_tiles_stay(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "boards", "board:outpost", "practice:True", "next", "secret:False")
        assert user.sheet.draft.final_options().seed is not None
        await user.tap("next", "next")
        tiles = dict(user.sheet.draft.tiles)
        await user.tap("back", "next")
        assert user.sheet.draft.tiles == tiles != {}


async def test_outposts_houses_cost_the_same_in_every_order_of_taps(tmp_path):
    game, costs, as_tapped = moment(whole_outpost(), "erect", 99), set(), set()
    async with at_the_app(tmp_path, game) as user:
        for cities in permutations(("Dune", "Iris", "Jasper")):
            await user.tap(*(f"city:{city}" for city in cities))
            desk, pieces = user.sheet.desk, [Piece("house", city) for city in cities]
            costs.add(sum(each.cost for each in desk.quotes))
            as_tapped.add(sum(each.cost for each in put_up(Table(game.position), desk.name, pieces)))
            await user.tap(*(f"city:{city}" for city in cities))
    assert costs == {min(as_tapped)} != as_tapped
