"""What Sums, hints and verdicts say, against playing it out."""

import re
from contextlib import suppress
from itertools import product

import pytest
from msgspec.structs import replace

from companion.advice.forecast import forecast
from companion.advice.fuel import most_tokens
from companion.advice.last_round import ending
from companion.advice.outlook import outlook
from companion.advice.pacing import finished
from companion.advice.routes import Plan, after_building, ladder
from companion.components.fuel import FUELS, NO_FUEL, Fuels
from companion.engine import moves as m
from companion.engine.deck import STEP3
from companion.engine.facts import Refusal
from companion.engine.income import can_power
from companion.engine.play import apply
from companion.engine.secrecy import hide_money
from companion.engine.storage import best_output
from companion.record.entries import notation_for
from companion.record.options import Options
from companion.ui.kit.blocks import DataTable
from companion.ui.kit.text import plain
from companion.words.verdicts import legal_moves
from tests.support.games import SOME_GAMES, bot_choice, table, whole_game
from tests.support.headless import Hands
from tests.support.sums import open_sums
from tests.support.sweeps import share


def played(position, stop):
    """On to a moment, as Sums says that it assumes. It deals the highest card, and leaves the rest to the easy player."""
    while position.due and not stop(position):
        due = position.due
        if due.kind == "draw":
            move = m.Draw(max((card for card in due.options if card != STEP3), default=STEP3))
        elif due.kind in ("choose", "bid") and due.may_pass:
            move = m.Pass(due.players[0])
        elif due.kind == "build":
            move = m.Build(due.players[0])
        else:
            move = bot_choice(position, {due.players[0]: "easy"}, secret=False).move
        position = apply(position, move).position
    return position


def purchases(position, name):
    """The position after each legal purchase of up to one run's fuel."""
    burnt = sum(position.cards[plant].burns for plant in position.players[name].plants)
    rich = apply(position, m.Get(name, 500)).position
    for market in position.fuel:
        most = [min(burnt, most_tokens(position, name, market, NO_FUEL, fuel)) for fuel in FUELS]
        for counts in product(*(range(count + 1) for count in most)):
            with suppress(Refusal):
                yield apply(rich, m.Buy(name, Fuels(*counts), market)).position


def late(hands, label):
    """Gives the last figure in this row of the budget, which is for after the earlier buyers."""
    cell = next(row[-1] for table in hands.blocks(DataTable) for row in table.rows if row[0] == label)
    return int(re.findall(r"-?\d+", plain(cell))[-1])


@pytest.mark.parametrize(("board", "edition", "variant", "count"), share(SOME_GAMES, 0))
def test_the_budget_is_what_playing_to_the_players_turn_gives(board, edition, variant, count):
    game = whole_game(board, edition, variant, count)
    moments = [at for at, entry in enumerate(game.entries) if entry.before.phase == "bureaucracy"]
    for at in moments[:: len(moments) // 4]:
        now = game.entries[at].before
        name = now.order[0]
        turn = played(now, lambda each: each.due.kind == "buy" and name in each.due.players)  # noqa: B023
        if turn.due is None:
            continue
        hands = Hands(game.until(at))
        open_sums(hands, "budget")
        hands.tap(f"player:{name}")
        if hands.page.find("cities-"):
            hands.tap("cities-")
        spare, fuel = late(hands, "Money left"), -late(hands, "Fuel")
        assert spare + fuel == turn.players[name].money
        if not now.rules.terms.tokens_a_turn:
            money = turn.players[name].money + 500
            best = max((can_power(each, name), each.players[name].money - money) for each in purchases(turn, name))
            assert (late(hands, "Income (cities powered)"), -fuel) == best
        assert outlook(now).next_round.fuel == played(now, lambda each: each.round > now.round).fuel  # noqa: B023


def best_by_trying(position, name):
    """The most powered, and then the most money, over the cheapest plan for every count of cities."""
    moves = [
        m.Build(name),
        *(plan.move(name) for plan in ladder(position, name, 9, budget=position.players[name].money)),
    ]
    after = {move: apply(position, replace(move, anyway=True)).position for move in moves}
    return max(moves, key=lambda move: (can_power(after[move], name), -len(move.cities)))


def end_played_out(position, move):
    position = apply(position, move).position
    while (position := played(position, lambda each: each.due.kind == "build" or each.phase == "auction")).due:
        position = apply(position, best_by_trying(position, position.due.players[0])).position
    return position


@pytest.mark.parametrize(("board", "edition", "variant", "count"), share(SOME_GAMES, 1))
def test_the_forecast_and_the_endings_line_are_what_playing_it_out_gives(board, edition, variant, count):
    game = whole_game(board, edition, variant, count)
    end = game.position.rules.terms.end_cities
    for entry in game.entries:
        now, move = entry.before, entry.move
        if not isinstance(move, m.Build) or now.round < game.position.round - 1:
            continue
        name, prospects = move.player, {each.player: each for each in finished(forecast(now))}
        enough = ladder(now, name, 10, budget=now.players[name].money)
        least = 0 if now.most_cities >= end else end
        enough = [each for each in (Plan(), *enough) if len(now.players[name].cities + each.cities) >= least]
        if not enough:
            assert not prospects[name].standings
            continue
        last = max(enough, key=lambda plan: (can_power(after_building(now, name, plan), name), -plan.cost)).move(name)
        final = end_played_out(now, last)
        assert prospects[name].standings == final.standings
        outcome = finished(ending(now, last))
        assert outcome.own.powered == can_power(final, name)
        if outcome.result in ("wins", "loses"):
            assert (final.winners == (name,)) == (outcome.result == "wins")
        for rival in (each for each in outcome.rivals if each.may_build):
            assert rival.powered >= can_power(final, rival.player)
        blind = finished(ending(hide_money(now, now.order), last))
        assert blind.result not in ("wins", "loses") or blind.result == outcome.result


@pytest.mark.parametrize(("board", "edition", "variant", "count"), share(SOME_GAMES, 2))
def test_hints_are_true_and_offered_moves_are_legal(board, edition, variant, count):
    for entry in whole_game(board, edition, variant, count).entries:
        now = entry.before
        if now.due.kind == "buy":
            name = now.due.players[0]
            choice, held = bot_choice(now, {name: "good"}, secret=False), now.players[name]
            assert choice.facts["powered"] == best_output(now.cards, held.plants, held.fuel.plus(choice.facts["fuel"]))
        offered = re.findall("“(.*?)”", legal_moves(now))
        assert offered or now.due.kind in ("draw", "place", "sell")
        for line in offered:
            apply(now, notation_for(now.rules).read(line, now))


LAST_ROUND = (
    "board: germany / players: Ada, Bo / regions: west, southwest, east / house rules: end 3",
    "set Ada cities Essen, Münster / set Bo cities Düsseldorf, Köln / set Ada plants 33 / set Bo plants 44 / "
    "set Ada money 32 / set Bo money 25 / set market 20, 21 / set phase building",
)


def test_the_building_desk_says_how_the_game_ends_and_keeps_secrets():
    game = table(f"{LAST_ROUND[1]} / set order Bo, Ada", LAST_ROUND[0])
    hands = Hands(game)
    assert not hands.sees("ends the game")
    hands.tap("city:Duisburg")
    assert hands.sees("This ends the game. Bo can reach 3 powered and 9 Elektro. You have 3 and 22, and win.")
    hands = Hands(game, Options(secret=True))
    hands.tap("city:Duisburg")
    assert hands.sees("Bo can reach at most 5 powered. You have 3 powered, and can lose.")


def test_a_barred_bidder_is_offered_only_a_pass():
    headers = "board: central-europe / players: Ada, Bo, Cy / regions: north, west, northeast"
    game = table("catch up round 2; Ada cities Praha; market 5, 6, 7, 11, 12, 13, 14, 15 / Ada offers 11", headers)
    assert legal_moves(game.position) == "“Bo passes”"
