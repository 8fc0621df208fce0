"""What follows from a guess is a guess too, and a guess never refuses a move that could be legal."""

import pytest

from companion.engine.deck import STEP3
from companion.engine.ending import final_standings, money_wanted
from companion.engine.giving_way import with_most_room
from tests.support.games import play, refusal, table
from tests.support.scripts import ROUND_ONE, due, germany, on, refused, said, shown

BUYING = f"{ROUND_ONE}"
BUILDING = f"{ROUND_ONE} / set Bo cities Essen / set phase building"
RUNNING = f"{ROUND_ONE} / catch up Ada cities Essen; Ada fuel 2 coal; track 20 coal; phase bureaucracy"
LAST_TO_RUN = f"{RUNNING} / Cy runs nothing / Bo runs nothing"
SCRAPPING = "catch up round 2; Ada plants 14, 15, 20; Ada fuel 2 garbage; deck 20 / Ada wins 3 for 3"
TRACKS = "coal track, oil track, garbage track, uranium track"
MARKET = "market, deck, step, coming memo"
JOINED = "board: germany / players: Ada, Bo, Cy / regions: west, southwest, east / start: mid-game"


def guessing(script, figures, kind="germany"):
    return on(kind, f"{script} / catch up guessed {figures}")


def guesses(game):
    return set(shown(game, "guessed") or ())


def listed(text):
    return set(filter(None, text.split(", ")))


@pytest.mark.parametrize(
    ("script", "figure", "move", "spread"),
    [
        ("", "Bo money", "Ada wins 4 for 4", ""),
        ("", "Bo fuel", "Ada wins 4 for 4", ""),
        ("", "market", "Ada offers 4 for 4", MARKET),
        ("", "market", "Ada offers 4", f"{MARKET}, Ada money"),
        ("", "market", "Ada wins 4 for 4", MARKET),
        ("", "market", "Ada gets 4", ""),
        ("", "market", "set Ada money 4", ""),
        ("", "step", "Ada wins 4 for 4", MARKET),
        ("", "Bo cities", "Ada wins 4 for 4", MARKET),
        ("", "Bo plants", "Ada wins 4 for 4", MARKET),
        ("", "Ada plants", "Ada wins 4 for 4", f"{MARKET}, Ada fuel"),
        ("", "Ada plants", "Ada pays 4", ""),
        ("set step 3", "market", "Ada wins 4 for 4", "deck, coming memo"),
        ("set step 2", "market", "Ada wins 4 for 4", MARKET),
        (SCRAPPING, "Ada plants", "Ada scraps 15", f"{MARKET}, Ada fuel"),
        (BUYING, "coal track", "Ada buys 1 coal", "Ada money"),
        (BUYING, "oil track", "Ada buys 1 coal", ""),
        (BUYING, "Ada fuel", "Ada buys 1 coal", ""),
        (BUYING, "Ada cities", "Ada buys 1 coal", MARKET),
        (BUILDING, "Bo cities", "Ada builds Münster", f"{MARKET}, Ada money"),
        (BUILDING, "step", "Ada builds Münster", f"{MARKET}, Ada money"),
        (BUILDING, "Bo cities", "Ada builds nothing", MARKET),
        (BUILDING, "Ada plants", "Ada builds Münster", MARKET),
        (BUILDING, "Ada fuel", "Ada builds Münster", ""),
        (RUNNING, "Ada cities", "Ada runs 4", f"{MARKET}, Ada money"),
        (RUNNING, "Bo cities", "Ada runs 4", MARKET),
        (RUNNING, "Ada fuel", "Ada runs 4", ""),
        (LAST_TO_RUN, "Bo fuel", "Ada runs 4", TRACKS),
        (LAST_TO_RUN, "oil track", "Ada runs 4", TRACKS),
        (LAST_TO_RUN, "step", "Ada runs 4", f"{MARKET}, {TRACKS}"),
        (LAST_TO_RUN, "Bo money", "Ada runs 4", ""),
        (f"{LAST_TO_RUN} / Ada runs 4", "Bo cities", "draw 30", f"{MARKET}, order"),
        (f"{LAST_TO_RUN} / Ada runs 4", "Bo plants", "draw 30", f"{MARKET}, {TRACKS}, order"),
    ],
)
def test_what_a_move_marks(script, figure, move, spread):
    assert guesses(play(guessing(script, figure), move)) == {figure} | listed(spread)


@pytest.mark.parametrize(
    ("kind", "script", "figure", "move", "is_guess"),
    [
        ("central-europe", "set Cy plants 6 / set phase fuel", "Cy cities", "Cy buys 1 garbage", True),
        ("central-europe", "set Cy plants 6 / set phase fuel", "Bo cities", "Cy buys 1 garbage", False),
        ("australia", "set Cy plants 4 / set phase fuel", "step", "Cy buys 1 coal", True),
        ("germany", "set Cy plants 4 / set phase fuel", "step", "Cy buys 1 coal", False),
        ("middle-east", "set Cy plants 3 / set phase fuel", "emptied memo", "Cy buys 1 oil", True),
        ("india", "set phase bureaucracy", "built memo", "Cy runs nothing", True),
        ("germany recharged", "set phase bureaucracy", "phaseout memo", "Cy runs nothing", False),
        ("japan", "set phase building", "networks memo", "Cy builds Tokyo", True),
        (
            "australia",
            "set Cy plants 11 / catch up memo export 3; phase bureaucracy done",
            "Cy plants",
            "Cy sells 11",
            True,
        ),
        (
            "australia",
            "set Cy plants 11 / catch up memo export 3; phase bureaucracy done",
            "Bo plants",
            "Cy sells 11",
            False,
        ),
    ],
)
def test_a_price_that_a_board_makes_depend_on_a_guess(kind, script, figure, move, is_guess):
    game = play(guessing(script, figure, kind), move)
    assert ("Cy money" in guesses(game)) == said(game)[0].endswith("(a guess)") == is_guess


@pytest.mark.parametrize(
    ("figure", "marked"),
    [("Bo money", ""), ("Bo fuel", "Add"), ("market", "Put"), ("step", "Add, Put"), ("Ada cities", "Ada powers")],
)
def test_the_chores_that_are_marked(figure, marked):
    chores = said(play(guessing(LAST_TO_RUN, figure), "Ada runs 4"))
    for start in ("Ada burns", "Ada powers", "Add", "Put"):
        (is_guess,) = {chore.endswith("(a guess)") for chore in chores if chore.startswith(start)}
        # The Step decides which plant leaves only through the market, which is marked from then on.
        assert is_guess == (start in listed(marked)) or (figure, start) == ("step", "Put")


def test_a_drawn_plant_is_no_guess():
    assert said(play(guessing("Ada wins 4 for 4", "market"), "draw 13")) == ["Sort plant 13 into the future market"]


def test_a_guessed_order_ends_when_the_order_is_next_set():
    assert guesses(play(guessing(f"{LAST_TO_RUN} / Ada runs 4", "order"), "draw 30")) == set()


def test_a_guessed_memo_lasts_as_long_as_it_matters():
    discount = guessing("set round 2", "discount memo", "germany recharged")
    assert guesses(play(discount, "Ada passes")) >= {"discount memo", "market"}
    assert "discount memo" not in guesses(play(discount, "set phase fuel"))
    last_runs = "catch up phase bureaucracy for Ada"
    built = play(guessing(last_runs, "built memo", "india"), "Ada runs nothing")
    assert "built memo" in guesses(built) and "built memo" not in guesses(play(built, "draw 13"))
    stop = play(guessing(last_runs, "phaseout memo", "germany recharged"), "Ada runs nothing")
    assert guesses(stop) == {"phaseout memo", *listed(TRACKS)}
    assert "built memo" not in guesses(play(guessing(last_runs, "Bo fuel", "india"), "Ada runs nothing"))
    assert "emptied memo" in guesses(
        play(guessing(f"draw 13 / {last_runs}", "Bo fuel", "middle-east"), "Ada runs nothing")
    )


def test_the_trusts_pieces_follow_from_guessed_pieces():
    def marked(phase, figure, move):
        return play(guessing(f"catch up phase {phase}", figure, "germany recharged trust 2"), move).position.guessed

    assert marked("fuel", "Ada money, order", "Bo buys nothing") == {"money:Ada", "order"}
    assert {"neutral-fuel", "fuel-market:main/oil"} <= marked("fuel", "Ada fuel", "Bo buys nothing")
    assert marked("building", "Ada fuel", "Bo builds nothing") == {
        "fuel:Ada",
        *("neutral-plants", "neutral-cities", "neutral-fuel"),
    }


@pytest.mark.parametrize(
    ("entry", "known"),
    [
        ("set Ada money 3", "Ada money"),
        ("catch up Ada money 3; step 1", "Ada money, step"),
        ("catch up Ada money 3; guessed Ada money", ""),
        ("set track 3 coal", "coal track"),
        ("set fuel 3 coal", "coal track, oil track"),
        ("catch up memo phaseout no", "phaseout memo"),
        ("Ada leaves", "Ada money, Ada fuel"),
        ("confirm guesses except money", "Ada fuel, Ada cities, coal track, oil track, step, phaseout memo"),
        ("confirm guesses", "Ada money, Bo money, Ada fuel, Ada cities, coal track, oil track, step, phaseout memo"),
    ],
)
def test_a_correction_makes_known_what_it_sets(entry, known):
    figures = "Ada money, Bo money, Ada fuel, Ada cities, coal track, oil track, step, phaseout memo"
    assert guesses(play(guessing("", figures, "germany recharged"), entry)) == listed(figures) - listed(known)


@pytest.mark.parametrize(
    ("script", "figure", "move", "path", "value"),
    [
        ("", "Ada money", "Ada wins 4 for 50", "players.Ada.money", 0),
        ("", "Ada money", "Ada wins 4 for 51", "players.Ada.money", None),
        ("", "order", "Bo offers 4", "due.players", ["Cy"]),
        (BUYING, "order", "Cy buys nothing", "due.players", ["Ada"]),
        (BUILDING, "order", "Bo builds nothing", "due.players", ["Ada"]),
        (f"{BUYING} / set track 0 coal", "coal track", "Ada buys 1 coal", "fuel_market.main.coal", 0),
        (f"{BUYING} / set track 0 coal", "coal track", "Ada buys 1 coal for 1", "fuel_market.main.coal", 21),
        (f"{BUYING} / set track 0 coal", "coal track", "Ada buys 2 coal", "fuel_market.main.coal", 0),
        (f"{BUYING} / set track 0 coal", "coal track", "Ada buys 2 coal", "players.Ada.money", 30),
        (f"{BUYING} / set track 0 coal", "coal track", "Ada buys 1 coal for 7", "fuel_market.main.coal", 3),
        (f"{BUYING} / set track 0 coal", "coal track, order", "Bo buys 1 coal", "players.Bo.money", 36),
        (
            f"{BUYING} / catch up track 9 coal; Ada fuel 3 coal",
            "Ada fuel",
            "Ada buys 2 coal",
            "players.Ada.fuel.coal",
            3,
        ),
        (
            f"{BUYING} / catch up track 9 coal; Ada fuel 1 coal",
            "Ada fuel",
            "Ada buys 4 coal",
            "players.Ada.fuel.coal",
            4,
        ),
        (
            f"{BUYING} / catch up track 9 coal; Ada fuel 9 coal",
            "Ada fuel",
            "Ada buys 1 coal",
            "players.Ada.fuel.coal",
            1,
        ),
        (f"{RUNNING} / set Ada fuel 1 coal, 1 oil", "Ada fuel", "Ada runs 4", "players.Ada.fuel.oil", 1),
        (f"{RUNNING} / set Ada fuel 1 coal, 1 oil", "Ada fuel", "Ada runs 4", "players.Ada.fuel.coal", 0),
        (f"{RUNNING} / set track 22 coal", "Cy fuel, coal track", "Cy runs 8", "fuel_market.main.coal", 19),
        (f"{RUNNING} / set track 22 coal", "Cy fuel, Ada fuel, coal track", "Cy runs 8", "players.Ada.fuel.coal", 0),
        (SCRAPPING, "Ada fuel", "Ada scraps 14 returning 3 garbage", "players.Ada.fuel.garbage", 0),
        ("", "coal track", "set Ada fuel 2 coal", "fuel_market.main.coal", 22),
        ("set Ada fuel 6 oil", "Ada fuel", "set track 20 oil", "players.Ada.fuel.oil", 4),
        (
            f"{BUYING} / set Ada plants 5 / set fuel nothing",
            "coal track, oil track",
            "Ada buys 3 coal, 1 oil",
            "players.Ada.money",
            14,
        ),
        (
            f"{BUYING} / set Ada plants 11 / set fuel nothing",
            "uranium track",
            "Ada buys 1 uranium for 1",
            "fuel_market.main.uranium",
            11,
        ),
        ("set track 23 coal", "coal track", "set Ada fuel 2 coal", "fuel_market.main.coal", 22),
        ("set track 2 coal", "coal track", "set Ada fuel 24 coal", "fuel_market.main.coal", 0),
    ],
)
def test_a_guess_gives_way_by_as_little_as_the_move_needs(script, figure, move, path, value):
    assert shown(play(guessing(script, figure), move), path) == value


@pytest.mark.parametrize(
    ("script", "figure", "move", "rule"),
    [
        ("", "market", "Ada offers 20", "table.unknown"),
        ("", "Ada fuel", "Ada offers 20", "auction.not-on-offer"),
        ("", "Ada money", "Ada offers 20", "auction.not-on-offer"),
        ("", "market", "Ada wins 4 for 51", "money.short"),
        ("", "market", "set step 4", "table.impossible"),
        ("", "Bo money", "Bo offers 4", "turn.player"),
        ("Ada offers 4", "order", "Cy bids 5", "table.unknown"),
        ("Ada wins 4 for 4 / draw 13", "order", "Ada offers 5", "table.unknown"),
        (BUYING, "Ada plants", "Ada buys 1 oil", "table.unknown"),
        (BUYING, "Bo cities", "Ada buys 1 oil", "fuel.storage"),
        (f"{BUYING} / set Ada money 0", "coal track", "Ada buys 1 coal", "table.unknown"),
        (f"{BUILDING} / set Ada money 0", "Bo cities", "Ada builds Münster", "table.unknown"),
        (f"{BUILDING} / set Ada money 0", "coal track", "Ada builds Münster", "money.short"),
        (BUILDING, "step", "Ada builds Münster, Essen", "table.unknown"),
        (RUNNING, "Ada plants", "Ada runs 7", "table.unknown"),
        (RUNNING, "Bo plants", "Ada runs 7", "plants.not-owned"),
        (RUNNING, "Ada fuel", "Bo runs 5", "power.fuel"),
        (f"{RUNNING} / set track 22 coal", "Cy fuel", "Cy runs 8", "table.unknown"),
    ],
)
def test_a_refusal_that_rests_on_a_guess_asks_for_the_figure(script, figure, move, rule):
    assert refusal(guessing(script, figure), move) == rule


def test_a_guessed_deck_gives_any_card_that_is_not_in_sight():
    game = guessing("Ada wins 4 for 4", "deck")
    assert play(game, "draw 13").position.deck.counted and not play(game, "draw 20").position.deck.counted
    assert STEP3 in play(game, "draw step3").position.market
    assert refusal(game, "draw 5") == refusal(germany("Ada wins 4 for 4"), "draw 20") == "deck.card"


@pytest.mark.parametrize(
    ("kind", "deck", "may_be_empty"),
    [
        ("germany", "step 3; deck unknown", True),
        ("germany", "step 3; deck 5; guessed deck", True),
        ("germany", "step 3; deck 5", False),
        ("germany", "step 2; deck unknown", False),
        ("germany", "step 2; deck unknown; memo coming 3", True),
        ("germany first-game", "deck unknown", True),
    ],
)
def test_a_deck_of_unsure_size_is_empty_if_the_table_plays_on_without_a_draw(kind, deck, may_be_empty):
    game = on(kind, f"catch up {deck} / Ada wins 4 for 4")
    if may_be_empty:
        game = play(game, "Bo wins 5 for 5")
        assert said(game)[:2] == ["The deck is empty: draw nothing", "Bo pays 5 and takes plant 5"]
        assert guesses(game) == set()
    else:
        assert refusal(game, "Bo wins 5 for 5") == "turn.action"


END = "catch up Ada plants 13; Bo plants 18; Cy plants 22; Ada houses 1; Bo houses 2; Cy houses {}; Bo money 60; deck 9; memo last yes"


@pytest.mark.parametrize(
    ("cities", "unsure", "winners", "wanted"),
    [
        (1, "Ada money 50", ["Bo"], ()),
        (1, "Bo money unknown", ["Bo"], ()),
        (1, "Ada money unknown", ["Bo"], ("Ada",)),
        (1, "guessed Cy money", ["Bo"], ("Cy",)),
        (2, "Ada money unknown", ["Bo"], ()),
        (2, "Cy money unknown", None, ("Cy",)),
        (2, "guessed Bo money", None, ("Bo",)),
        (1, "guessed Ada fuel", None, ()),
        (1, "guessed Ada fuel, Cy money", None, ()),
    ],
)
def test_no_guess_decides_a_place(cities, unsure, winners, wanted):
    game = germany(f"{END.format(cities)}; {unsure}; phase building done")
    assert (due(game), shown(game, "winners"), money_wanted(game.position)) == ("nothing", winners, wanted)
    assert bool(final_standings(game.position)) == bool(winners and not wanted)
    (verdict,) = (chore for chore in said(game) if chore.startswith("The game is over"))
    assert ("depends on what is not known" in verdict) == (winners is None)


def test_a_last_income_that_is_guessed_breaks_no_tie():
    game = on("india", f"{END.format(2)}; memo built 9; guessed built memo; phase building done")
    assert shown(game, "winners") is None and money_wanted(game.position) == ("Bo", "Cy")
    assert guesses(game) >= {"built memo", "Ada money", "Bo money", "Cy money"}
    assert sum(chore.startswith("The game is over") for chore in said(game)) == 1


@pytest.mark.parametrize(
    ("script", "move", "asked"),
    [
        ("", "Ada offers 20", "plant market"),
        ("set phase fuel / set Cy plants 4 / set Cy fuel nothing", "Cy buys 1 coal", "fuel market"),
        ("set phase fuel / set track 9 coal / set Cy plants 4", "Cy buys 1 coal", "Cy"),
        ("set phase bureaucracy", "Cy runs 4", "Cy"),
        ("set phase bureaucracy / set Cy plants 4", "Cy runs 4", "Cy"),
        ("set phase building / set Ada houses 2", "Cy builds Essen", "Ada"),
        (
            "set phase fuel / set track 9 coal / set Cy plants 5 / set Cy fuel nothing",
            "Cy buys 1 coal, 1 oil",
            "fuel market",
        ),
    ],
)
def test_a_joined_game_asks_for_what_it_was_never_told(script, move, asked):
    message = refused(table(script, JOINED), move)
    assert message.startswith("table.unknown") and asked in message


def test_a_joined_game_learns_each_figure_by_itself():
    game = table("set track 9 coal / set Cy plants 4 / set Cy fuel nothing / set phase fuel / Cy buys 1 coal", JOINED)
    assert shown(game, "fuel_market.main") == {"coal": 8, "oil": None, "garbage": None, "uranium": None}
    assert (shown(game, "players.Cy.money"), shown(game, "round"), shown(game, "plant_market")) == (None, None, None)
    assert shown(play(game, "set round next"), "round") is None and shown(play(game, "set round 4"), "round") == 4
    assert shown(play(game, "set market 20, 21"), "plant_market") == [20, 21]
    assert due(table("Ada passes", JOINED)) == "choose Bo"
    assert shown(play(game, "catch up memo last yes; phase building done"), "winners") is None


def test_an_outage_that_may_have_come_leaves_the_final_money_in_doubt():
    game = on("india", f"{END.format(2)}; guessed built memo; phase building done")
    assert guesses(game) >= {"built memo", "Ada money", "Bo money", "Cy money"} and shown(game, "winners") is None


def test_a_last_income_for_unknown_plants_is_unknown():
    game = table(
        "set Ada money 9 / set Bo money 9",
        "board: india / players: Ada, Bo / regions: north, northwest, west / start: mid-game",
    )
    game = play(game, "catch up Bo plants 13; Bo fuel nothing; memo last yes; memo built 9; phase building done")
    assert (shown(game, "players.Ada.money"), shown(game, "players.Bo.money")) == (None, 19)


def test_the_most_room_that_the_guesses_leave():
    position = guessing(
        "catch up track 3 coal; track 3 oil; Ada fuel 2 coal; Bo fuel 2 coal", "Ada fuel, coal track"
    ).position
    ada, bo = (with_most_room(position, name) for name in ("Ada", "Bo"))
    assert (ada.fuel["main"].coal, ada.fuel["main"].oil) == (24, 3)
    assert (ada.players["Ada"].fuel.coal, bo.players["Bo"].fuel.coal) == (0, 2)


def test_one_players_unknown_plants_leave_the_winner_open_unless_only_one_player_is_left():
    told = "; ".join(
        f"{name} plants {plant}; {name} fuel nothing; {name} money 9" for name, plant in (("Ada", 13), ("Bo", 18))
    )
    joined = table(f"catch up {told}; Ada houses 1; memo last yes", JOINED)
    assert shown(play(joined, "catch up phase building done"), "winners") is None
    assert shown(play(joined, "Ada leaves / Bo leaves"), "winners") == ["Cy"]
    assert shown(play(joined, "Ada leaves / catch up phase building done"), "winners") is None


def test_a_result_that_is_set_needs_no_money_to_settle_it():
    places = "; ".join(
        f"{name} place {at}, powered 0, money 0, cities 0" for at, name in enumerate(("Cy", "Bo", "Ada"), 1)
    )
    position = germany(f"set Ada money unknown / set result {places}").position
    assert money_wanted(position) == () and len(final_standings(position)) == 3


def test_a_tie_that_unknown_money_would_break_stays_a_tie_below_the_winner():
    game = germany(f"{END.format(1)}; Ada money unknown; phase building done")
    assert [each.place for each in game.position.standings] == [1, 2, 2]
