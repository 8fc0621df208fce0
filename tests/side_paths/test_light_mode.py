"""A tracked game is followed in light mode, by an untidy scorekeeper."""

import dataclasses
from itertools import groupby
from random import Random

import pytest
from msgspec.structs import replace

from companion.components.fuel import NO_FUEL
from companion.engine import moves as m
from companion.engine.facts import ChoreKind, Do
from companion.engine.fuel_market import tokens_due
from companion.engine.journal import Game
from companion.engine.position import Player
from companion.engine.rule import Rule
from companion.engine.table import Table
from companion.light.tally import BeginStep, EndRound, Grow, LightSetup, Supply
from companion.record.state import state
from companion.rules.assemble import start
from companion.rules.uranium_stop import STOPPED
from tests.support.games import SOME_GAMES, kinds, new_game, refusal, table, whole_game
from tests.support.headless import Hands


def light(setup, money=True):
    names = ("board", "figures", "edition", "variant", "players")
    return start(LightSetup(regions=(), money=money, **{name: getattr(setup, name) for name in names}))


def refill_counts(position):
    """What is due on each track, before the supply and the slots limit it."""
    full = replace(position, fuel=dict.fromkeys(position.fuel, NO_FUEL), neutral=None)
    full = replace(full, players=dict.fromkeys(position.players, Player()))
    markets = position.rules.figures.board.fuel
    return [{fuel: tokens_due(Table(full), market, fuel) for fuel in tracks} for market, tracks in markets.items()]


def add_cities(hands, name, count, random):
    """Now and then one too many is added and powered, and then taken back."""
    for _ in range(count):
        hands.tap(f"grow:{name}:1")
    if random.random() < 0.3:
        hands.tap(f"grow:{name}:1", f"powered:{name}", f"grow:{name}:-1")


def power(hands, name, powered):
    """A player who powers all their cities is left to End the round."""
    now = hands.game.position
    if powered < (houses := state(now)["players"][name]["houses"]) or (houses and name in now.powered):
        hands.tap(f"fewer:{name}", f"pick:{powered}")


def follow_round(hands, entries, random):
    end = entries[-1].position
    for move in (entry.move for entry in entries if isinstance(entry.move, m.Build)):
        add_cities(hands, move.player, len(move.cities), random)
    if STOPPED.of(end) and not STOPPED.of(hands.game.position):
        hands.tap("memo:phaseout")
    runs = [entry for entry in entries if isinstance(entry.move, m.Run)]
    if runs and hands.game.position.step < runs[-1].before.step and hands.has(f"step:{runs[-1].before.step}"):
        hands.tap(f"step:{runs[-1].before.step}")
    earned = {job.facts["player"]: job.facts for entry in runs for job in entry.chores if job.kind is Do.EARN}
    for name, facts in earned.items():
        power(hands, name, facts["powered"])
    return runs, earned


@pytest.mark.parametrize(("board", "edition", "variant", "count"), SOME_GAMES)
def test_steps_refills_incomes_and_the_winner_are_the_tracked_games(board, edition, variant, count):
    game, random = whole_game(board, edition, variant, count), Random(board)
    hands = Hands(light(game.setup))
    for _, entries in groupby(game.entries, lambda entry: entry.before.round):
        before = hands.game.position.players
        runs, earned = follow_round(hands, list(entries), random)
        if not runs:
            break
        hands.tap("confirm")
        if hands.sheet is not hands.shell.sheets[1]:
            hands.tap("confirm")
        now = hands.game.position
        refills = [job.facts["fuel"] for job in hands.game.chores if job.kind.name == "REFILL"]
        due = refill_counts(runs[-1].before)
        assert now.step == runs[-1].before.step
        assert [{fuel: heap.of(fuel) for fuel in each} for heap, each in zip(refills, due, strict=True)] == due
        assert {name: now.players[name].money - before[name].money for name in earned} == {
            name: facts["amount"] for name, facts in earned.items()
        }
    if hands.has("last-round"):
        hands.tap("last-round")
    hands.tap("confirm")
    for each in game.position.standings:
        hands.tap(*([f"fewer:{each.player}", f"pick:{each.powered}"] if each.cities else [f"powered:{each.player}"]))
    final = hands.game.play(*(m.SetMoney(each.player, each.money) for each in game.position.standings))
    assert sorted(final.position.standings, key=str) == sorted(game.position.standings, key=str)


class Witness(Rule, frozen=True):
    """Tells each event of a round that it hears of."""

    HEARD = ChoreKind("rulings", "")

    def phase_opens(self, table):
        # A light game has no fuel phase.
        if table.now.phase != "fuel":
            table.tell(self.HEARD, event=f"{table.now.phase} opens", round=table.now.round)

    def auction_closes(self, table):
        table.tell(self.HEARD, event="auction closes", round=table.now.round)

    def before_refill(self, table):
        table.tell(self.HEARD, event="before the refill", round=table.now.round)

    def step_begins(self, table):
        table.tell(self.HEARD, step=table.now.step)


def witnessed(game):
    """Returns the game's opening, with a `Witness` among its rules."""
    opening = game.opening.position
    rules = dataclasses.replace(opening.rules, modules=(*opening.rules.modules, Witness()))
    return Game(replace(game.opening, position=replace(opening, rules=rules)))


def heard(game, fact):
    told = (job for entry in game.entries for job in entry.chores if job.kind is Witness.HEARD)
    return [job.facts for job in told if fact in job.facts]


@pytest.mark.parametrize(("board", "edition", "variant", "count"), SOME_GAMES)
def test_the_rules_hear_of_the_same_events_as_in_the_tracked_game(board, edition, variant, count):
    game = whole_game(board, edition, variant, count)
    entries = [entry for entry in game.entries if entry.before.round < game.position.round]
    tracked, counted = witnessed(game).play(*(entry.move for entry in entries)), witnessed(light(game.setup))
    for _, of_round in groupby(entries, lambda entry: entry.before.round):
        for entry in of_round:
            if isinstance(entry.move, m.Build):
                counted = counted.play(Grow(entry.move.player, len(entry.move.cities)))
        counted = counted.play(EndRound())
        if counted.position.step < entry.position.step:
            counted = counted.play(BeginStep(entry.position.step))
    # A light game stops only in the building phase, so it starts and ends there.
    events = heard(tracked, "event")
    from_first_building = events[events.index({"event": "bureaucracy opens", "round": 1}) :]
    last = [{"event": event, "round": game.position.round} for event in ("auction closes", "building opens")]
    assert heard(counted, "event") == [*from_first_building, *last]
    assert heard(counted, "step") == heard(tracked, "step")


def test_step_3_in_australia_brings_the_chore_that_shifts_the_fuel_prices():
    assert "PRICE_SHIFT" in kinds(light(new_game("australia").setup).play(BeginStep(3)))


@pytest.mark.parametrize("board", ["australia", "china", "uk-ireland", "benelux"])
def test_a_round_tells_and_remembers_nothing_about_pieces_that_are_not_tracked(board):
    game = light(new_game(board).setup).play(Grow("Ada", 8), Grow("Bo", 1), EndRound())
    assert set(kinds(game)) <= {"STEP2", "REFILL", "REMINDER", "ORDER"} and game.position.round == 2
    assert not game.position.memory and not game.position.deck.piles


def test_a_tie_asks_for_the_money_that_the_app_does_not_keep():
    game = light(table().setup, money=False).play(Grow("Ada", 17), Grow("Bo", 16), Grow("Cy", 15), EndRound())
    hands = Hands(game.play(Supply("Ada", 16), Supply("Bo", 15), Supply("Cy", 15)))
    assert [each.place for each in hands.game.position.standings] == [1, 2, 2] and hands.sees("money decides")
    for name, money in (("Bo", 3), ("Cy", 9)):
        hands.tap(f"money:{name}")
        hands.number(money)
    assert [each.player for each in hands.game.position.standings] == ["Ada", "Cy", "Bo"]


def test_a_converted_game_keeps_its_counts_until_the_cities_are_picked():
    hands = Hands(light(table().setup).play(Grow("Bo", 2)))
    hands.tap("menu", "catch-up", "next", "next")
    assert "2" in hands.key("cities:Bo").spoken and hands.game.position.players["Bo"].city_count == 2
    assert refusal(hands.game, "set phase building for Ada / Ada builds Essen") == "table.unknown"
    hands.tap("cities:Bo", "city:Essen")
    assert hands.sees("Bo was counted with 2 cities, and has 1 on the map")
