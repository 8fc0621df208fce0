"""Set 1, Set 2, Deluxe and added plants."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.advice.autoplay import follow
from companion.components.decks import read_deck
from companion.components.faults import BadBoard
from companion.components.figures import DECKS, EDITIONS
from companion.components.fuel import Fuels, Plant, kind_burning
from companion.components.tables import BOARDS, read_board, shipped
from companion.engine.storage import least_surplus, storage
from companion.record.records import read_record, write_record
from companion.record.state import state
from companion.rules.catalogue import checked, clashes
from tests.support.games import EVERY_GAME, new_game, play, refusal, table
from tests.support.sweeps import share

GERMANY = "board: germany / players: Ada, Bo, Cy / regions: west, southwest, east"
DELUXE = (
    "board: north-america / edition: deluxe / players: Ada, Bo, Cy / market: 3, 5, 6, 8, 9, 11, 14, 15 / "
    f"regions: {', '.join(new_game('north-america', 'deluxe').setup.regions)}"
)
MIXES = st.lists(st.sampled_from(["coal", "oil", "garbage"]), min_size=1, max_size=3).map(kind_burning)


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("board", share(BOARDS, 2))
def test_computer_players_finish_with_each_deck_on_every_board(board, deck):
    turn = BOARDS.index(board) + DECKS.index(deck)
    game = new_game(board, EDITIONS[turn % 2], count=2 + turn % 5, seed=turn, deck=deck)
    game = follow(game, dict(zip(game.setup.players, ("good", "easy") * 3, strict=False)), seed=turn)
    assert game.position.phase == "over"
    assert read_record(write_record(game)).game.position == game.position


def test_every_plan_is_sound_and_no_shipped_rules_clash():
    for (board, edition), deck in product({game[:2] for game in EVERY_GAME}, ("", *DECKS)):
        assert not clashes(checked(shipped(board, edition, "", "" if edition == "deluxe" else deck)))


def test_rules_that_cannot_combine_are_named():
    figures = read_board('name = "X"\nextends = "germany"\n[rules]\ngreen-stays = {}\nquick-market = {}')
    assert [(fault.where, fault.name) for fault in clashes(figures)] == [("rules.green-stays", "quick-market")]


def _fits(cards, stock):
    """Tries each plant for one token after another."""
    if not any(stock):
        return True
    fuel, count = stock.named()[0]
    return any(
        _fits([*cards[:at], (fuels, room - 1), *cards[at + 1 :]], stock.having(fuel, count - 1))
        for at, (fuels, room) in enumerate(cards)
        if room and fuel in fuels
    )


@given(st.lists(st.tuples(MIXES, st.integers(1, 2)), max_size=3), st.tuples(*[st.integers(0, 3)] * 3))
def test_a_stock_fits_if_its_tokens_can_be_shared_out(plants, counts):
    cards = {at: Plant(kind, burns, 1) for at, (kind, burns) in enumerate(plants)}
    room, places, stock = storage(cards, cards), [(card.fuels, card.room) for card in cards.values()], Fuels(*counts)
    losses = [Fuels(*lost) for lost in product(*(range(count + 1) for count in counts))]
    enough = [lost for lost in losses if _fits(places, stock.minus(lost))]
    assert room.holds(stock) == _fits(places, stock)
    assert least_surplus(room, stock) == [lost for lost in enough if sum(lost) == min(map(sum, enough))]


@pytest.mark.parametrize(
    ("basket", "rule"),
    [("8 oil", None), ("6 garbage, 2 oil", None), ("7 garbage", "fuel.storage"), ("1 gas", "record.name")],
)
def test_set_2s_hybrid_takes_garbage_and_oil(basket, rule):
    script = "set Ada plants 6, 8 / set Ada money 99 / set fuel 24 oil, 24 garbage / set phase fuel for Ada"
    assert refusal(table(script, f"{GERMANY} / deck: Set 2"), f"Ada buys {basket}") == rule


def test_deluxe_has_gas_in_place_of_garbage():
    game = table("set Ada plants 8 / set phase fuel for Ada / Ada kauft 2 Erdgas und 1 Öl", DELUXE)
    assert state(game.position)["players"]["Ada"] == {
        "money": 50 - 3 - 3 - 4,
        "plants": [8],
        "fuel": {"coal": 0, "gas": 2, "oil": 1, "uranium": 0},
        "cities": [],
    }


@pytest.mark.parametrize(
    ("headers", "rule"),
    [
        (f"{GERMANY} / edition: deluxe", "setup.edition"),
        (f"{DELUXE} / deck: set-1", "setup.deck"),
        (f"{DELUXE} / variant: trust", "setup.variant"),
        (f"{DELUXE} / added: 52", "setup.deck"),
        (f"{GERMANY} / added: 99", "setup.deck"),
    ],
)
def test_components_that_do_not_go_together_are_refused_at_their_line(headers, rule):
    record = read_record(headers.replace(" / ", "\n"))
    assert (record.refusal.rule, record.refused_line) == (rule, headers.count(" / ") + 1)


def test_an_added_plant_is_counted_and_follows_the_boards_rules():
    game = table(headers=f"{GERMANY} / added: 52, 60")
    assert game.position.deck.size() == table(headers=GERMANY).position.deck.size() + 2
    assert "figures" not in write_record(game)
    india = write_record(new_game("india", deck="set-1")) + "added: 52\n"
    assert read_record(india).game.position.cards[52] == Plant("garbage", 4, 8, stores=6)


def test_a_table_can_describe_any_hybrid():
    deck = read_deck('name = "Odd"\n[plants]\n7 = { fuel = "Uranium or  Coal", burns = 2, powers = 3 }')
    assert deck.plants[7].fuels == ("uranium", "coal")
    game = play(table(), "plant 70 uranium/coal, burns 2, powers 3")
    assert read_record(write_record(game)).game.position.cards[70] == deck.plants[7]
    with pytest.raises(BadBoard):
        read_deck('name = "Odd"\n[plants]\n7 = { fuel = "coal/peat", burns = 2, powers = 3 }')
