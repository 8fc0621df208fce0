"""A table's own decks, and its corrections to a board."""

from typing import get_args

from companion.advice.practice import sample_setup
from companion.components.fuel import Plant
from companion.components.tables import shipped
from companion.record.records import read_record, write_record
from companion.rules.assemble import start
from companion.saves.folder import Folder
from companion.ui.router import SCREENS, screen_for
from companion.ui.shell import Route
from tests.support.entering import describe_plant
from tests.support.games import table
from tests.support.user import at_the_app

OPENING = {number: Plant("coal", 2, 1 + number % 3) for number in range(1, 9)}


async def test_an_own_deck_is_described_once_and_remembered(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "new-deck")
        await user.write("Promos")
        await user.tap("next", "next", "next", "next")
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
    async with at_the_app(tmp_path) as user:
        await user.tap("box", "copy-deck")
        await user.write("Ours")
        await user.tap("plant:3", "powers:2", "ok", "forget:4", "complete", "export")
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
    assert Folder.at(tmp_path).resume().game.position.cards[57] == Plant("oil", 1, 7)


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
        await user.tap("board:italy", "next", "next", "next", "next")
        assert user.sees("Livorno has no link")


def test_every_route_leads_to_a_screen():
    assert set(SCREENS) == set(get_args(Route)) and all(map(callable, map(screen_for, SCREENS)))
