"""A supposition leads where the real move would, and no journal takes one."""

import pytest

from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.engine.play import apply
from companion.record.writing import write_entry
from tests.support.games import play, table, whole_game

SUPPOSITIONS = [
    m.Suppose((m.SetStep(2),)),
    m.SupposeHouses("Ada", ("Essen",)),
    m.SupposeSale("Ada", 4, 4),
    m.SupposeDraw(13),
    m.SupposeHalt(),
]


def test_the_samples_have_every_kind():
    assert {type(move) for move in SUPPOSITIONS} == set(m.Supposition.__subclasses__())


@pytest.mark.parametrize("move", SUPPOSITIONS, ids=lambda move: type(move).__name__)
def test_apply_takes_it_but_no_journal_catch_up_or_record_does(move):
    game = table()
    assert apply(game.position, move).position != game.position
    for entry in (move, m.CatchUp((move,))):
        with pytest.raises(Refusal) as refused:
            game.play(entry)
        assert refused.value.rule == "table.impossible"
    with pytest.raises(TypeError):
        write_entry(move)


@pytest.mark.parametrize("board", ["germany", "india", "japan"])
def test_supposed_sales_and_houses_are_those_of_the_real_moves(board):
    compared = set()
    for entry in whole_game(board).entries:
        move, before, after = entry.move, entry.before, entry.position
        if sale := next((job.facts for job in entry.chores if job.kind.name == "BUY_PLANT"), None):
            supposed = apply(before, m.SupposeSale(sale["player"], sale["plant"], sale["amount"]))
            assert (supposed.position, supposed.chores) == (after, entry.chores)
            compared.add("sale")
        elif isinstance(move, m.Pass) and before.due.kind == "choose":
            assert apply(before, m.SupposeSale(move.player, None)).position == after
            compared.add("pass")
        elif isinstance(move, m.Build) and move.cities and after.due and after.due.kind == "build":
            anew = tuple(each.city for each in entry.chores[0].facts["quotes"] if each.anew)
            built = apply(before, m.SupposeHouses(move.player, move.cities, anew)).position
            assert (built.players[move.player].cities, built.memory) == (
                after.players[move.player].cities,
                after.memory,
            )
            assert (built.players[move.player].money, built.due) == (before.players[move.player].money, before.due)
            compared.add("houses")
    assert compared == {"sale", "pass", "houses"}


def test_a_supposed_bid_is_made_ahead_of_its_turn():
    bidding = table("Ada offers 4 for 4")
    supposed = apply(bidding.position, m.Suppose((m.Bid("Cy", 9),))).position
    assert (supposed.bidding.leader, supposed.bidding.bidders, supposed.due.low) == ("Cy", ("Bo", "Ada"), 10)


def test_a_supposed_figure_changes_no_other():
    before = table().position
    after = apply(before, m.Suppose((m.SetStep(3), m.SetPlants("Bo", (4,))))).position
    assert (after.step, after.players["Bo"].plants) == (3, (4,))
    assert (after.market, after.deck, after.due, after.agenda) == (
        before.market,
        before.deck,
        before.due,
        before.agenda,
    )


def test_a_halted_game_stops_at_the_end_of_the_phase():
    last_builder = play(table(), "set phase building for Ada").position
    halted = apply(last_builder, m.SupposeHalt()).position
    assert apply(last_builder, m.Build("Ada")).position.phase == "bureaucracy"
    assert apply(halted, m.Build("Ada")).position.phase == "building"
