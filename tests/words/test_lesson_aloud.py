"""The lesson that is read aloud says what the engine does, on every board, edition, variant and deck."""

import re
from functools import cache

import pytest
from msgspec.structs import replace

from companion.advice.rehearsal import rehearse
from companion.components.decks import PlantDeck
from companion.components.figures import DECKS
from companion.components.fuel import NO_FUEL, Plant
from companion.components.tables import BOARDS, shipped
from companion.engine import moves as m
from companion.engine.building import open_cities
from companion.engine.facts import Do, allows
from companion.engine.own_turns import plain_answer
from companion.engine.play import apply
from companion.engine.setup import HouseRules
from companion.rules.assemble import start
from companion.ui import screens
from companion.ui.kit.game_blocks import Cards
from companion.words.teaching import teaching_cards
from tests.support.games import EVERY_GAME, SOME_GAMES, new_game, play, table
from tests.support.headless import Hands

MOST_WORDS = 900
"""Seven minutes, at 130 words a minute."""


def said_in(game):
    return {card.key: card for card in teaching_cards(rehearse(game.setup))}


@cache
def lessons(kinds):
    """Gives each game after the turns that a rule puts before the first auction, with its lesson's cards."""
    found = []
    for kind in kinds:
        game = new_game(*kind)
        cards = said_in(game)
        while move := plain_answer(game.position):
            game = game.play(move)
        found.append((game, cards))
    return found


def kinds_on(board):
    decks = (
        (board, "classic", None, 4, 0, deck) for deck in DECKS if allows(new_game, board, "classic", None, 4, 0, deck)
    )
    return (*(kind for kind in EVERY_GAME if kind[0] == board), *decks)


@pytest.fixture(params=["some", *(pytest.param(board, marks=pytest.mark.slow) for board in BOARDS)])
def taught(request):
    return lessons(tuple(SOME_GAMES) if request.param == "some" else kinds_on(request.param))


def figures(text):
    return [int(number) for number in re.findall(r"(?<!Step )(?<!round )\b\d+", text)]


def paid(game, name, *moves):
    return game.position.players[name].money - game.play(*moves).position.players[name].money


def with_any_draws(game):
    while game.position.due and game.position.due.kind == "draw":
        game = game.play(m.Draw(game.position.due.options[-1]))
    return game


def test_it_is_short_and_leaves_no_topic_out(taught):
    for _, cards in taught:
        assert sum(len(f"{card.title} {card.text}".split()) for card in cards.values()) < MOST_WORDS
        assert all(
            cards[key].example for key in ("plant", "market", "auction", "fuel", "house", "links", "income", "end")
        )
        assert cards.keys() >= {"aim", "round", "limit", "order", "steps"}
        assert not re.search("[{}]", " ".join(card.text for card in cards.values()))


def test_its_money_limit_and_end_are_the_games(taught):
    for game, cards in taught:
        terms = game.position.rules.terms
        assert figures(cards["round"].text) == [game.position.players["Ada"].money]
        assert figures(cards["limit"].text) == [terms.plant_limit]
        assert set(figures(" ".join([cards["aim"].text, *cards["end"].lines]))) == {terms.end_cities}


def test_the_market_is_as_it_says(taught):
    for game, cards in taught:
        position, card = game.position, cards["market"]
        assert ("still has a gap" in card.example) == (position.due.kind == "draw")
        if position.due.kind == "draw":
            assert not figures(card.text)
            continue
        offer, *discount = map(figures, card.example.split(". "))
        assert tuple(offer) == position.due.options
        future = set(position.market) - set(offer)
        assert ("cannot buy them yet" in card.text) == bool(future)
        assert not any(allows(apply, position, m.Offer("Ada", plant, plant)) for plant in future)
        cheap = [[plant, 1] for plant in offer if plant > 1 and allows(apply, position, m.Offer("Ada", plant, 1))]
        assert [each for each in discount if allows(apply, position, m.Offer("Ada", *each))] == cheap
        assert not allows(apply, position, m.Pass("Ada"))


def test_its_auction_can_be_played_and_ends_as_it_says(taught):
    for game, cards in taught:
        after = with_any_draws(game).play(*(entry.move for entry in rehearse(game.setup).auction))
        plant, price = figures(cards["auction"].example)
        assert "but Bo bids the most" in cards["auction"].example and after.position.players["Bo"].plants == (plant,)
        assert after.position.players["Bo"].money == game.position.players["Bo"].money - price
        assert ("After each sale we draw" in cards["market"].text) == (after.position.due.kind == "draw")
        due = with_any_draws(after).position.due
        assert (due.kind, due.players) == ("choose", ("Ada",))
        number, burns, powers = figures(cards["plant"].example)
        assert (number, burns, powers) == (plant, game.position.cards[plant].burns, game.position.cards[plant].powers)


def test_its_fuel_costs_what_it_says_and_fills_the_plant(taught):
    for game, cards in taught:
        plant, count, *prices, total = figures(cards["fuel"].example)
        market, fuel, _ = rehearse(game.setup).purchase
        game = play(with_any_draws(game), f"set Bo plants {plant} / set phase fuel for Bo")
        market = market if len(game.position.fuel) > 1 else None
        turns = [1] * count if "one token a turn" in cards["fuel"].text else [count]
        assert paid(game, "Bo", *(m.Buy("Bo", NO_FUEL.having(fuel, n), market) for n in turns)) == total == sum(prices)
        assert not allows(
            game.play, *(m.Buy("Bo", NO_FUEL.having(fuel, n), market) for n in (*turns[1:], turns[0] + 1))
        )
        is_usual = all(card.room == 2 * card.burns for card in game.position.cards.values())
        assert is_usual or "two runs each" not in cards["fuel"].text


def test_its_houses_cost_what_it_says_and_earn_what_it_says(taught):
    for game, cards in taught:
        game = start(game.setup)
        ((first, price),) = re.findall(r"starts in (.+), and pays (\d+)", cards["house"].example)
        priced = cards["links"].example.removeprefix("Bo builds on in later rounds.")
        later = re.findall(r" ?(.+?) costs (\d+) for the house and (\d+) .+? makes (\d+)\.", priced)
        game = play(with_any_draws(game), "set round 2 / set Bo money 200 / set phase building for Bo, Ada")
        built = game.play(m.Build("Bo", (first, *(city for city, *_ in later))))
        quotes = next(job.facts["quotes"] for job in built.chores if job.kind is Do.BUILD)
        wanted = [(int(price), 0, int(price)), *(tuple(map(int, sums)) for _, *sums in later)]
        assert [(each.house, each.links, each.cost) for each in quotes] == wanted and len(later) == 2

        cities = open_cities(game.position, "Bo")
        allowed = {city for city in cities if allows(game.play, m.Build("Bo", (city,)))}
        named = re.search(r"It (must|cannot) go in .*?: (.+)\.", " ".join(cards["house"].lines))
        listed = set(named[2].split(", ")) if named else set()
        assert allowed == (listed if named and named[1] == "must" else cities.keys() - listed)

        owned, plant, _, powered, amount = figures(cards["income"].example)
        card = game.position.cards[plant]
        game = built.play(m.SetPlants("Bo", (plant,)))
        (least,) = figures(" ".join(cards["income"].lines))
        game = with_any_draws(play(game, "set phase bureaucracy for Bo, Ada"))
        assert paid(game, "Bo", m.Run("Bo")) == -least and owned == len(quotes)
        game = play(game, "set phase fuel for Bo, Ada")
        market = rehearse(game.setup).purchase
        for _ in range(card.burns):
            buy = m.Buy("Bo", NO_FUEL.having(market.fuel, 1), market.market if len(game.position.fuel) > 1 else None)
            game = play(game.play(buy), "set phase fuel for Bo, Ada")
        ran = with_any_draws(play(game, "set phase bureaucracy for Bo, Ada")).play(m.Run("Bo", (plant,)))
        earned = next(job.facts for job in ran.chores if job.kind is Do.EARN)
        assert (earned["powered"], earned["amount"]) == (powered, amount)


def test_its_player_can_pay_for_all_that_it_puts_in_the_first_round(taught):
    poor = start(replace(new_game().setup, house_rules=HouseRules(money=20)))
    for game, cards in [*taught, (poor, said_in(poor))]:
        plant, fuel, house = (figures(cards[key].example)[-1] for key in ("auction", "fuel", "house"))
        left = game.position.players["Bo"].money - plant - fuel
        assert cards["house"].example.startswith(f"Bo still has {left}," if house <= left else "Bo has to save up")
        assert (game is poor) == (house > left)
        assert cards["links"].example.startswith("Bo builds on in later rounds.")
        assert cards["income"].example.startswith("By then")


def test_the_steps_come_as_it_says(taught):
    for game, cards in taught:
        rules, text = game.position.rules, cards["steps"].text
        assert ("stays in Step 1" in text) == (not rules.terms.has_steps)
        opening = [{price for spaces in rules.spaces.values() for price, at in spaces if at == n} for n in (1, 2, 3)]
        assert ("dearer spaces open" in cards["house"].text) == (rules.terms.has_steps and bool(opening[1]))
        if not rules.terms.has_steps:
            continue
        _, second, third = cards["steps"].lines
        count = figures(second)[:1] if "has built" in second else []
        assert count == ([rules.terms.step2_cities] if rules.terms.cities_start_step2 else [])
        assert [set(figures(second)[len(count) :]), set(figures(third))] == opening[1:]
        late = play(with_any_draws(game), "set step 3").position
        assert late.due.options == late.market


def read_through(game):
    """Gives the words of each card's page, and the numbers of the large cards that were shown."""
    hands, pages, shown = Hands(game), [], set()
    hands.shell.open(screens.OpeningCards(game.position))
    while hands.has("next"):
        pages.append(hands.screen)
        shown |= {int(card.face.number) for row in hands.blocks(Cards) for card in row.cards}
        hands.tap("next")
    return pages, shown


def test_it_shows_the_opening_markets_cards_and_no_other(taught):
    for game, cards in taught[::3]:
        pages, shown = read_through(game)
        assert len(pages) == len(cards) and shown == set(game.position.market)


@pytest.mark.parametrize(
    "house_rules", [HouseRules(money=0), HouseRules(money=5, plants=1, end=1, step2=1), HouseRules(plants=6, end=99)]
)
def test_an_example_that_house_rules_make_impossible_is_left_out(house_rules):
    game = start(replace(new_game().setup, house_rules=house_rules))
    assert len(read_through(game)[0]) == 13
    assert bool(said_in(game)["auction"].example) == (house_rules.money is None)


def test_a_game_that_was_joined_in_mid_play_is_taught_without_a_market_that_nobody_entered():
    game = start(replace(new_game(edition="recharged").setup, mid_game=True, market=()))
    cards = said_in(game)
    assert not (cards["market"].example or cards["auction"].example) and cards["fuel"].example
    assert not any("On offer" in page for page in read_through(game)[0])


@pytest.mark.parametrize(
    "kinds",
    [
        [Plant("none", 0, 2)],
        [Plant("coal/oil/garbage", 3, 4, stores=5)],
        [Plant("uranium", 9, 1), Plant("none", 0, 2)],
    ],
)
def test_an_own_deck_is_taught_on_the_plants_that_have_been_described(kinds):
    plants = {number: kinds[number % len(kinds)] for number in range(21, 29)}
    figures_of_deck = PlantDeck("Ours", plants).onto(shipped("germany"))
    game = start(replace(new_game().setup, figures=figures_of_deck, market=tuple(plants)))
    cards = said_in(game)
    assert read_through(game)[1] == plants.keys() and figures(cards["market"].example) == [21, 22, 23, 24]
    number, *_, powers = figures(cards["plant"].example)
    assert powers == plants[number].powers > 0
    assert figures(cards["fuel"].example)[1:2] == ([5] if kinds[0].stores else [])


def test_it_names_the_tables_own_players_in_their_drawn_order():
    cards = said_in(
        table(
            headers="board: usa / players: Uma, Vic, Wes / order: Wes, Vic, Uma / regions: northeast, southeast, midwest"
        )
    )
    assert cards["auction"].example.startswith("Wes picks plant 4, but Uma bids the most and pays 8.")
