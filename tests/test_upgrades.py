"""Figures in an earlier form are brought up to date as they are read. The shipped ones need none of that."""

import json
import tomllib

import pytest

from companion.advice.practice import sample_setup
from companion.components import tables
from companion.components.decks import read_deck
from companion.components.figures import DECKS
from companion.components.fuel import Plant
from companion.components.tables import BOARDS, editions_of, has_printings, is_own_box, read_board, shipped
from companion.engine.other_cards import units_of
from companion.rules.assemble import start
from companion.saves.memory import Memory
from companion.saves.own_box import OwnBox


@pytest.mark.parametrize("board", BOARDS)
def test_a_shipped_board_is_in_todays_form(board, monkeypatch):
    kinds = [
        (edition, printing, deck)
        for edition in editions_of(board)
        for printing in ("", "classic")[: 1 + has_printings(board, edition)]
        for deck in ("", *(() if is_own_box(edition) else DECKS))
    ]
    text = (tables.TABLES / "boards" / f"{board}.toml").read_text("utf-8")
    assert read_board(text, "recharged") == shipped(board, "recharged")
    monkeypatch.delattr(tables, "upgraded")
    assert all(shipped.__wrapped__(board, *kind).board.cities for kind in kinds)


def test_the_switches_of_release_0_1_become_rules():
    old = """
        extends = "germany"
        cities.Essen.national = true
        terms = { outgrown = false, unsold_leave = 2, order_after_auction = true, top_card = 18 }
    """
    new = """
        extends = "germany"
        [rules]
        outgrown = false
        unsold = { leave = 2 }
        auction-first = {}
        shuffled-deck = { top = [18] }
        national-cities = { cities = ["Essen"] }
    """
    assert read_board(old) == read_board(new) != shipped("germany")


MINE = '[plants]\n23 = { fuel = "mine", burns = 0, powers = 0, mines = 7 }\n'


def test_a_mine_of_an_old_board_file_stays_the_only_one():
    rule = "[rules.mines]\nprices = [2, 3]\ncleared = { " + ", ".join(f"{n} = [1, 1, 1]" for n in range(2, 7)) + " }\n"
    figures = read_board(f'extends = "germany"\n{rule}{MINE}')
    cards = start(sample_setup(figures=figures)).position.cards
    assert {number: units_of(card) for number, card in cards.items() if units_of(card)} == {23: 7}


def test_a_mine_of_an_old_deck_is_the_uranium_plant_on_its_card():
    deck, storage = read_deck(f'name = "Ours"\n{MINE}'), Memory()
    assert deck.plants == {23: Plant("uranium", 1, 7)}
    stored = {"decks": {"Ours": tomllib.loads(f'name = "Ours"\n{MINE}')}}
    storage.write("box.json", json.dumps({"_default": {"1": {"format": 3, "content": stored}}}).encode())
    assert OwnBox(storage).decks() == {"Ours": deck}
