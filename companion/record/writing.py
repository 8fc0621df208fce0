"""One move to one line of notation, in the plain form."""

import json
from collections.abc import Iterable
from functools import singledispatch

from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.deck import STEP3
from companion.engine.position import Standing
from companion.engine.secrecy import HIDDEN
from companion.record import syntax
from companion.record.figures import write_figure


def write_card(value: int) -> str:
    return "step3" if value == STEP3 else str(value)


def write_list(values: Iterable[object]) -> str:
    return ", ".join("step3" if value == STEP3 else str(value) for value in values) or syntax.NOTHING


def write_heap(fuel: Fuels) -> str:
    return write_list(f"{count} {name}" for name, count in fuel.named())


def clause(word: str, value: object) -> str:
    if value is None:
        return ""
    return f" {word} {write_heap(value) if isinstance(value, Fuels) else value}"


def write_entry(move: m.Move) -> str:
    line = spell(move)
    if getattr(move, "anyway", False):
        line += " anyway"
    if isinstance(move, m.Correction) and move.reason:
        return f"{line} because {json.dumps(move.reason, ensure_ascii=not syntax.is_plain(move.reason))}"
    return syntax.closed(line)


def _basket(move: m.Buy) -> str:
    parts = [f"{count} {name}" for name, count in move.fuel.minus(Fuels(coal=move.stored)).named()]
    if move.stored:
        parts.append(f"{move.stored} stored coal")
    return write_list(parts)


def _site(move: m.Build, city: str) -> str:
    site = city + clause("via", dict(move.via).get(city))
    return f"{site} anew" if city in move.anew else site


def _spell_own(move: m.Move, form: m.Form) -> str:
    value = m.value_of(move)
    written = (
        write_heap(value) if isinstance(value, Fuels) else write_list(value) if isinstance(value, tuple) else value
    )
    return f"{move.player} {form.words} {written}" if isinstance(move, m.PlayerMove) else f"{form.words} {written}"


@singledispatch
def spell(move: m.Move) -> str:
    """Returns the entry without its reason. Other games register their own moves."""
    if move.form:
        return _spell_own(move, move.form)
    match move:
        case m.Draw():
            return f"draw {write_card(move.card)}"
        case m.Offer():
            return f"{move.player} offers {move.plant}{clause('for', move.price)}"
        case m.Bid():
            return f"{move.player} bids {move.price}"
        case m.Pass():
            return f"{move.player} passes"
        case m.Win():
            return f"{move.player} wins {move.plant} for {move.price}"
        case m.Scrap():
            return f"{move.player} scraps {move.plant}{clause('returning', move.returned)}"
        case m.Buy():
            return f"{move.player} buys {_basket(move)}{clause('from', move.market)}{clause('for', move.paid)}"
        case m.Build():
            sites = write_list(_site(move, city) for city in move.cities)
            return f"{move.player} builds {sites}{clause('for', move.paid)}"
        case m.Run():
            return f"{move.player} runs {write_list(move.plants)}{clause('burning', move.burning)}"

    return _spell_correction(move)


def _memo_value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return write_list(value)
    return syntax.NOTHING if value is None else str(value)


def _spell_turn(move: m.SetTurn) -> str:
    if move.waiting is None:
        return f"phase {move.phase}"
    return f"phase {move.phase} for {', '.join(move.waiting)}" if move.waiting else f"phase {move.phase} done"


def _standing(each: Standing) -> str:
    return f"{each.player} place {each.place}, powered {each.powered}, money {each.money}, cities {each.cities}"


def _spell_correction(move: m.Move) -> str:
    match move:
        case m.Pay():
            return f"{move.player} pays {move.amount}"
        case m.Get():
            return f"{move.player} gets {move.amount}"
        case m.Owe():
            return f"{move.player} {'claims' if move.amount < 0 else 'owes'} {abs(move.amount)}"
        case m.Settle():
            return f"{move.player} {'recovers' if move.amount < 0 else 'repays'} {abs(move.amount)}"
        case m.SetCityCount():
            return f"set {move.player} houses {move.count}"
        case m.SetTrack():
            return f"set track {move.count} {move.fuel}{clause('from', move.market)}"
        case m.SetMoney():
            lacking = HIDDEN if move.is_hidden else "unknown"
            return f"set {move.player} money {lacking if move.money is None else move.money}"
        case m.AddMoney():
            return f"{move.player} money {'down' if move.amount < 0 else 'up'} {abs(move.amount)}"
        case m.Guessed():
            return f"guessed {write_list(map(write_figure, move.figures))}"
        case m.Confirm():
            return "confirm guesses" if move.with_money else "confirm guesses except money"
        case m.SetFuel():
            return f"set {move.player} fuel {write_heap(move.fuel)}"
        case m.SetPlants():
            return f"set {move.player} plants {write_list(move.plants)}"
        case m.SetCities():
            return f"set {move.player} cities {write_list(move.cities)}"
        case m.Leave():
            return f"{move.player} leaves"

        case m.SetPlantMarket():
            return f"set market {write_list(move.plants)}"
        case m.SetFuelMarket():
            return f"set fuel {write_heap(move.fuel)}{clause('from', move.market)}"
        case m.SetOrder():
            return f"set order {write_list(move.order)}"
        case m.SetStep():
            return f"set step {move.step}"
        case m.SetRound():
            return f"set round {move.round}"
        case m.NextRound():
            return "set round next"
        case m.SetPhase():
            return f"set phase {move.phase}{clause('for', ', '.join(move.waiting) or None)}"
        case m.ForceDraw():
            return "draw nothing" if move.card is None else f"draw {write_card(move.card)} anyway"
        case m.DescribePlant():
            figures = (f"{key} {count}" for key in ("burns", "powers", "stores") if (count := getattr(move.plant, key)))
            return f"plant {move.number} {write_list([move.plant.fuel, *figures])}"
        case m.SetResult():
            return f"set result {'; '.join(map(_standing, move.standings)) or syntax.NOTHING}"
        case m.SetTurn():
            return _spell_turn(move)
        case m.SetMemo():
            return f"set memo {move.key} {_memo_value(move.value)}"
        case m.SetDeckSize():
            return f"deck {'unknown' if move.size is None else move.size}"
        case m.CatchUp():
            return f"catch up {'; '.join(spell(change).removeprefix('set ') for change in move.changes)}"
    raise TypeError(move)
