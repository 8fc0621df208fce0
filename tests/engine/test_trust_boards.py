"""The Trust in classic, on China, and on the boards whose rules leave its own unchanged."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from companion.advice.autoplay import follow
from companion.components.figures import DECK_CHOICES
from companion.components.tables import BOARDS, editions_of, is_own_box, read_board, shipped
from companion.engine.facts import Refusal
from companion.engine.plant_market import on_offer
from companion.record.headers import write_headers
from companion.record.records import Notes, read_record, write_record
from companion.rules.assemble import start, variants_for
from companion.rules.catalogue import checked
from companion.words import reference, refusals
from companion.words.checklist import checklist, setup_doubts
from tests.support.games import EVERY_GAME, kinds, new_game, play, refusal, table
from tests.support.headless import Hands

IN_THE_WAY = {
    "baden-wuerttemberg": "“National cities”",
    "korea": "one fuel market",
    "japan": "Hamamatsu",
    "india": "“One token a turn”",
    "south-africa": "Lesotho",
    "bremen": "Findorff",
    "manhattan": "M1",
}
CLASSIC = "board: germany / variant: trust / players: Ada, Bo / regions: west, southwest, east"
DEALT = f"{CLASSIC} / market: 3, 4, 6, 7, 9, 11, 12, 14"
OFFERED = [
    (board, edition, deck)
    for board, edition, variant, _ in EVERY_GAME
    if variant == "trust"
    for deck in ("", *(() if is_own_box(edition) else DECK_CHOICES))
]
QUICK = [("australia", "classic", ""), ("middle-east", "classic", "set-2"), ("uk-ireland", "recharged", "")]


def placed(game):
    while game.position.due.kind == "place":
        due = game.position.due
        game = play(game, f"{due.players[0]} places {due.cities[0]}")
    return game


def against_trust(board, edition="classic", script=""):
    return play(placed(new_game(board, edition, "trust", 2)), script)


def refused_as(headers):
    return read_record(headers.replace(" / ", "\n")).refusal.rule


@pytest.mark.parametrize("board", BOARDS)
def test_it_is_offered_to_two_unless_something_is_in_the_way(board):
    for edition in editions_of(board):
        assert ("trust" in variants_for(shipped(board, edition), 2)) == (board not in IN_THE_WAY)
        assert "trust" not in variants_for(shipped(board, edition), 3)
        if board in IN_THE_WAY:
            with pytest.raises(Refusal) as refused:
                start(replace(new_game(board, edition, count=2).setup, variant="trust"))
            assert refused.value.rule == "setup.variant" and IN_THE_WAY[board] in refusals.refusal(refused.value)


@pytest.mark.parametrize("more", ["regions: east, northeast, northwest", "mode: light"])
def test_a_record_is_refused_at_its_variant(more):
    record = read_record(f"board: korea\nvariant: trust\nplayers: Ada, Bo\n{more}")
    assert (record.refusal.rule, record.refused_line) == ("setup.variant", 2)


@pytest.mark.parametrize(
    ("text", "is_offered"),
    [
        ("", True),
        ("rules.one-token = { caps = [3, 5] }", False),
        ('rules.national-cities = { cities = ["Essen"] }', False),
        ("rules.blocked-spaces = { spaces = { 10 = 3 }, sets = [1, 0, 0, 0, 0] }", False),
        ("cities.Essen.spaces = [10, 15]", False),
        ("variants.trust = false", False),
        ("trust = false", False),
        ("trust = true\ncities.Essen.spaces = [10, 15]", True),
        ("trust = true\nrules.one-token = { caps = [3, 5] }", False),
    ],
)
def test_on_an_own_board_that_follows_from_its_rules_too(text, is_offered):
    for edition in ("classic", "recharged"):
        figures = checked(read_board(f'extends = "germany"\n{text}', edition))
        assert ("trust" in variants_for(figures, 2)) == is_offered


def stored(board, **changes):
    """Gives the game that opens from headers with all the figures, as release 0.3.0 wrote them for the Trust."""
    setup = new_game(board, "recharged", count=2).setup
    setup = replace(setup, figures=replace(setup.figures, variants={"trust": {"houses": 16}}), **changes)
    return read_record("\n".join(write_headers(setup, whole=True))).game


def test_a_stored_game_keeps_the_trust_as_it_was_begun():
    assert stored("korea", variant="trust").position.due.kind == "place"
    assert stored("china", variant="trust").position.market == (5, 6)


def test_an_old_game_needs_no_figures_in_its_record_for_variants_that_it_did_not_play():
    assert "figures:" not in write_record(stored("germany"), Notes())


def test_in_classic_the_market_is_drawn_and_the_sizes_are_rechargeds():
    now = table(headers=DEALT).position
    terms = now.rules.terms
    assert (terms.plant_limit, terms.step2_cities, terms.end_cities, terms.cities_break_ties) == (3, 7, 18, True)
    assert now.deck.chances() == dict.fromkeys((5, 8, 10, 13, 15), Fraction(1, 5))
    assert now.deck.size() == 42 - 8 - 1 - 5 + 1
    assert refused_as(CLASSIC) == refused_as(DEALT.replace("14", "16")) == "setup.market"
    assert refused_as(DEALT.replace("Bo", "Bo, Cy")) == "setup.players"


def test_one_low_plant_is_removed_unseen():
    deck = table(headers=DEALT).position.deck.draw(5).draw(8).draw(10)
    assert 15 in deck.next_cards() and 15 not in deck.draw(13).next_cards()


@pytest.mark.parametrize(("deck", "low"), [("set-1", range(1, 14)), ("set-2", range(3, 16))])
def test_other_decks_draw_from_their_thirteen_lowest(deck, low):
    game = new_game("usa", "classic", "trust", 2, deck=deck)
    assert sorted((*game.position.market, *game.position.deck.next_cards())) == list(low)
    assert setup_doubts(game.setup) == []


def test_the_checklist_names_classic_cards_by_number_and_help_marks_the_ruling():
    position = table(headers=DEALT).position
    steps = "\n".join(checklist(position))
    assert steps.index("up to 15. Keep one face down") < steps.index("above 15, and put 5 in the box")
    assert "plug" not in steps
    assert "Ruling: Against the Trust you keep 3" in " ".join(reference.differences(position.rules))


def test_its_plant_is_no_purchase_and_its_houses_outgrow_nothing():
    game = play(placed(table(headers=DEALT)), "set round 2 / Ada passes / draw 13")
    now = game.position
    assert (now.neutral.plants, len(now.neutral.cities), now.market[0]) == ((7,), 6, 3)
    assert "UNSOLD" in kinds(play(game, "Bo passes"))


@pytest.mark.parametrize("edition", ["classic", "recharged"])
def test_on_china_round_1_has_a_plant_for_each_of_three(edition):
    game = against_trust("china", edition)
    assert game.position.market == (5, 6, 7) and game.position.rules.terms.end_cities == 18
    now = play(game, "Ada wins 5 for 5").position
    assert (now.neutral.plants, now.market, now.due.players) == ((7,), (6,), ("Bo",))


@pytest.mark.parametrize(("board", "first"), [("france", 11), ("brazil", 13), ("quebec", 13), ("russia", 13)])
def test_a_boards_own_plan_for_the_deck_holds(board, first):
    now, usual = new_game(board, "classic", "trust", 2).position, new_game(board, count=2).position
    assert (now.market, now.deck, now.deck.next_cards()) == (usual.market, usual.deck, (first,))


def test_plants_that_a_board_takes_out_stay_out_of_the_drawn_deck():
    game = new_game("spain-portugal", "classic", "trust", 2)
    assert game.setup.market and game.position.deck.cards().isdisjoint((18, 22, 27))


def test_no_ban_keeps_it_from_a_plant():
    game = against_trust("central-europe", script="set round 2 / set market 3, 4, 5, 11, 20, 21, 22, 24")
    assert refusal(game, "Ada offers 11") == "auction.nuclear"
    game = play(game, "Ada passes")
    assert game.position.neutral.plants == (11,) and "NO_BAN" in kinds(game)


def test_a_mine_is_one_of_its_three_plants():
    script = "set round 2 / set market 6, 7, 8, 11, 20, 21, 22, 24 / trust plants 3, 4, 5 / Ada passes"
    game = against_trust("australia", script=script)
    assert game.position.neutral.plants == (4, 5, 11) and "ANY_CARD" in kinds(game)


def test_it_starts_with_fewer_houses_where_the_links_run_out():
    setup = new_game("australia", "classic", "trust", 2).setup
    regions = tuple(dict.fromkeys((setup.figures.board.cities["Broome"].region, *setup.regions)))[:3]
    game = play(start(replace(setup, regions=regions)), "Ada places Broome / Bo places Port Hedland")
    assert game.position.due.kind == "choose" and "FEWER_HOUSES" in kinds(game)


def test_it_takes_the_ecological_fifth_plant_on_benelux():
    game = against_trust("benelux", script="set round 2 / set market 3, 4, 5, 6, 13, 20, 21, 24")
    assert on_offer(game.position)[-1] == 13 and play(game, "Ada passes").position.neutral.plants == (13,)


def test_on_russia_it_picks_after_the_first_pass_has_cost_a_plant():
    now = against_trust("russia", script="set round 2 / Ada passes / draw 13").position
    assert (now.neutral.plants, now.market[0]) == ((7,), 4)


def test_its_plant_39_stops_no_uranium_on_italy():
    game = against_trust("italy", "recharged", "set round 2 / set market 3, 4, 5, 39, 40, 42, 44, 46 / Ada passes")
    assert game.position.neutral.plants == (39,) and "URANIUM_ENDS" not in kinds(game)


@pytest.mark.parametrize(
    ("board", "edition", "deck"),
    [pytest.param(*kind, marks=() if kind in QUICK else pytest.mark.slow) for kind in OFFERED],
)
def test_computer_players_finish_wherever_it_is_offered(board, edition, deck):
    seed = OFFERED.index((board, edition, deck))
    game = follow(new_game(board, edition, "trust", 2, seed, deck), {"Ada": "good", "Bo": "easy"}, seed)
    now = game.position
    assert now.phase == "over" and now.winners
    assert 0 < len(now.neutral.plants) <= 3 and 2 <= len(now.neutral.cities) <= 16
    assert all(min(entry.position.supply()) >= 0 for entry in game.entries)
    assert read_record(write_record(game, Notes())).game.position == now


def test_setup_says_why_a_board_takes_the_trust_away():
    hands = Hands()
    hands.tap("new", "options", "variant:trust", "ok", "boards", "board:korea")
    assert hands.sheet.draft.variant is None and hands.sees("The Trust needs")
    hands.tap("boards", "board:usa")
    assert not hands.sheet.draft.lost_variant
