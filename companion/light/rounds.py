"""A light game's flow: the engine's round, which stops only in the building phase, and the entries made there."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any, ClassVar

from msgspec.structs import replace

from companion.components.fuel import FUELS, Fuels
from companion.components.text import N_
from companion.engine.auction import close_auction, open_auction
from companion.engine.building import close_building, count_houses, take_back_houses
from companion.engine.bureaucracy import close_running, open_bureaucracy
from companion.engine.catching_up import set_memo
from companion.engine.corrections import CORRECTIONS, MOST_CITIES, within
from companion.engine.deck import Deck
from companion.engine.ending import end_game, ends_this_round
from companion.engine.facts import ChoreKind, Do, Refusal
from companion.engine.fuel_market import tokens_due
from companion.engine.income import income, last_income
from companion.engine.journal import Game
from companion.engine.moves import CatchUp, Get, Pay, SetMemo, SetMoney, SetResult, SetRound, SetStep
from companion.engine.passage import Passage
from companion.engine.position import Due, Player, Position
from companion.engine.rounds import begin_step, join_phase, open_phase
from companion.engine.ruleset import Flow, PhasePlan, Terms, Turn
from companion.engine.setup import Setup, check_seating
from companion.engine.steps import step2_due
from companion.engine.table import Table
from companion.light.catching_up import set_parts
from companion.light.tally import BeginStep, EndRound, Grow, LastRound, Lead, LightSetup, Supply, Tally, tally
from companion.rules.assemble import ruleset, start
from companion.rules.base_game import BaseGame
from companion.words.reference import passages


class LightDo:
    GROW = ChoreKind("building", N_("{player} now has {count}"))
    POWERS = ChoreKind("income", N_("{player} powers {powered}"))
    STEP2_COMES = ChoreKind(
        "steps", N_("{player} has {count} cities: Step 2 begins after this building phase"), "headline"
    )
    END_COMES = ChoreKind("end", N_("{player} has {count} cities: the game ends with this building phase"), "headline")
    REFILL = ChoreKind("refill", N_("Refill: {fuel}"))
    REMINDER = ChoreKind("market", "")


def _ask(table: Table) -> None:
    """Asks for the counts, which the players give in no order."""
    table.set(waiting=())
    table.ask(Due(kind="score" if tally(table.now).scoring else "tally"))


def play_on(table: Table, *, scoring: bool) -> None:
    """Takes back the end of the game, if it has come."""
    table.set(scoring=scoring, phase="building", standings=())
    table.agenda = ()
    join_phase(table, ())


def _open_tally(table: Table) -> None:
    """Finds the ties in the new order, and clears the last round's counts."""
    now = table.now
    groups = (tuple(names) for _, names in groupby(now.order, lambda name: now.players[name].city_count))
    table.set(ties=tuple(group for group in groups if len(group) > 1), powered={}, paid={}, built={})
    # A rule may have noted draws, which the table has made by itself.
    for memo in table.rules.memos.values():
        if memo.each_round:
            memo.set(table, memo.default)
    _tell_order(table)


def _tell_order(table: Table) -> None:
    if not tally(table.now).ties:
        table.tell(Do.ORDER, order=table.now.order)


def _lead(table: Table, move: Lead) -> None:
    now = tally(table.now)
    group = next((group for group in now.ties if move.player in group), None)
    if group is None:
        raise Refusal("table.impossible", "game")
    rest, at = tuple(name for name in group if name != move.player), now.order.index(group[0])
    ties = (rest if each is group else each for each in now.ties)
    order = (*now.order[:at], move.player, *rest, *now.order[at + len(group) :])
    table.set(order=order, ties=tuple(each for each in ties if len(each) > 1))
    _tell_order(table)


def _note_houses(table: Table, name: str, change: int) -> None:
    """Counts the player's houses of this round. Removing one from an earlier round changes no such count."""
    built = tally(table.now).built
    before, after = built.get(name, 0), max(0, built.get(name, 0) + change)
    table.set(built={**built, name: after})
    count_houses(table, name, ("",) * (after - before))
    take_back_houses(table, before - after)


def _grow(table: Table, move: Grow) -> None:
    before, name = table.now, move.player
    count = before.players[name].city_count + move.count
    within(count, 0, MOST_CITIES)
    table.update(name, unplaced=count)
    table.tell(LightDo.GROW, player=name, count=count)
    _note_houses(table, name, move.count)
    if before.most_cities < table.rules.terms.end_cities <= count:
        table.tell(LightDo.END_COMES, player=name, count=count)
    elif step2_due(table.now) and not step2_due(before):
        table.tell(LightDo.STEP2_COMES, player=name, count=count)
    if not ends_this_round(table.now) and tally(before).scoring:
        play_on(table, scoring=False)
    _correct_incomes(table)


def _make_last(table: Table, move: LastRound) -> None:
    table.set(is_last=True)
    _correct_incomes(table)


def pay_for(position: Position, name: str, powered: int) -> int:
    """Returns the income for powering that many cities in this round."""
    return (last_income(position, name, powered) or 0) if ends_this_round(position) else income(position, name, powered)


def unpaid(position: Position) -> tuple[str, ...]:
    """Returns the players who have had no income in this round, if the app keeps the money."""
    setup = position.rules.setup
    is_due = isinstance(setup, LightSetup) and setup.money and not ends_this_round(position)
    return tuple(name for name in position.order if is_due and name not in tally(position).powered)


def _pay_income(table: Table, name: str, powered: int) -> None:
    """Pays what the player has yet to get for powering that many, or takes back the excess."""
    now = tally(table.now)
    due = pay_for(now, name, powered)
    amount = due - now.paid.get(name, 0)
    table.set(powered={**now.powered, name: powered}, paid={**now.paid, name: due})
    table.lenient = True
    table.pay(name, -amount)
    if amount > 0:
        table.tell(Do.EARN, player=name, powered=powered, amount=amount)
    elif amount < 0:
        table.tell(Do.PAY, player=name, amount=-amount)


def _correct_incomes(table: Table) -> None:
    """Pays or takes back the difference, where a changed count has changed an income that was paid."""
    for name, powered in tally(table.now).powered.items():
        _pay_income(table, name, min(powered, table.now.players[name].city_count))


def _supply(table: Table, move: Supply) -> None:
    """Pays the player's income. A second entry in one round corrects the first, and pays only the difference."""
    now, name = tally(table.now), move.player
    within(move.cities, 0, now.players[name].city_count)
    if pay_for(now, name, move.cities) <= now.paid.get(name, 0):
        table.tell(LightDo.POWERS, player=name, powered=move.cities)
    _pay_income(table, name, move.cities)
    finish_scoring(table)


def finish_scoring(table: Table) -> None:
    """Ends the game if it is being scored, and every player's count is in."""
    if tally(table.now).scoring and table.now.phase != "over":
        _end_if_counted(table)


def _end_if_counted(table: Table) -> None:
    now = tally(table.now)
    if now.powered.keys() >= set(now.order):
        end_game(table, now.powered)


def _score(table: Table) -> None:
    """Ends the game, or asks for the counts that it needs first."""
    if table.now.phase != "over":
        play_on(table, scoring=True)
    _end_if_counted(table)


def _catch_up(table: Table, move: CatchUp) -> None:
    set_parts(table, move)
    play_on(table, scoring=tally(table.now).scoring)
    finish_scoring(table)


def _remind(table: Table, wanted: Callable[[Passage], bool]) -> None:
    for passage in filter(wanted, passages(table.rules)):
        table.tell(LightDo.REMINDER, passage=passage)


def _begin_step(table: Table, move: BeginStep) -> None:
    within(move.step, table.now.step + 1, 3 if table.rules.terms.has_steps else 1)
    skipped = range(table.now.step + 1, move.step)
    _remind(table, lambda passage: passage.at_step in skipped)
    begin_step(table, move.step)


def _end_tally(table: Table, move: EndRound) -> None:
    """Does nothing, since the agenda has the rest of the round."""


def _tell_refill(table: Table) -> None:
    """Tells what is due on each market. The table limits that by its supply and its slots."""
    markets = table.rules.figures.board.fuel
    for market, tracks in markets.items():
        fuel = Fuels(*(tokens_due(table, market, kind) if kind in tracks else 0 for kind in FUELS))
        table.tell(LightDo.REFILL, fuel=fuel, **({"market": market} if len(markets) > 1 else {}))


def _remind_of_round_end(table: Table) -> None:
    _remind(table, lambda passage: table.now.step in passage.every_round)


_FLOW = Flow(
    phases={
        "auction": PhasePlan((close_auction,), opens=open_auction),
        "building": PhasePlan((_ask, close_building), opens=_open_tally),
        "bureaucracy": PhasePlan((close_running, _tell_refill, _remind_of_round_end), opens=open_bureaucracy),
    },
    turns={"tally": Turn(_ask, {EndRound: _end_tally}), "score": Turn(_ask, {})},
    corrections={
        **{kind: CORRECTIONS[kind] for kind in (Pay, Get, SetMoney, SetStep, SetRound, SetResult)},
        Grow: _grow,
        Supply: _supply,
        Lead: _lead,
        LastRound: _make_last,
        SetMemo: set_memo,
        CatchUp: _catch_up,
        BeginStep: _begin_step,
    },
    end=_score,
)


class LightRules(BaseGame, frozen=True):
    wording: ClassVar[Mapping[str, str]] = {
        "tally": N_("Count the new cities, then end the round"),
        "score": N_("How many cities does each player power?"),
        "building": N_("Light mode"),
    }

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, tracks_pieces=False)

    def step_begins(self, table: Table) -> None:
        _remind(table, lambda passage: passage.at_step == table.now.step)

    def ends_game(self, table: Table) -> bool:
        return tally(table.now).is_last

    def report(self, position: Position, state: dict[str, Any]) -> None:
        for name, player in state["players"].items():
            player["houses"] = position.players[name].city_count


@start.register
def _start(setup: LightSetup) -> Game:
    check_seating(setup)
    rules = ruleset(setup, _FLOW, LightRules())
    player = Player(rules.terms.money) if setup.money else Player(unknown=frozenset({"money"}))
    players, order = dict.fromkeys(setup.players, player), setup.order or setup.players
    table = Table(Tally(rules=rules, players=players, order=order, market=(), deck=Deck(), fuel={}, cards={}))
    table.then(open_phase)
    return Game(table.settle())
