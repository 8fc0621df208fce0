"""Figures in an earlier form are brought up to date as they are read. The shipped ones need none of that."""

import pytest

from companion.components import tables
from companion.components.figures import DECKS
from companion.components.tables import BOARDS, editions_of, has_printings, is_own_box, read_board, shipped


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
