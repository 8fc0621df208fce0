"""Moves and corrections in the reader's language. The notation, which is English, is for files."""

from functools import singledispatch

from companion.components.text import N_
from companion.engine import moves as m
from companion.engine.position import Position
from companion.engine.secrecy import HIDDEN
from companion.record.writing import spell, write_entry
from companion.words import guesses, nouns
from companion.words.language import language_in_use, t, worded_for


def quiet_move(move: m.Move) -> str:
    """Words a move that calls for no chore, so that the table can see it was entered. It is empty for other moves."""
    match move:
        case m.Offer(price=int()):
            return t("{player} offers {plant} at {price}", player=move.player, plant=move.plant, price=move.price)
        case m.Offer():
            return t("{player} offers {plant}", player=move.player, plant=move.plant)
        case m.Bid():
            return t("{player} bids {price}", player=move.player, price=move.price)
        case m.Pass():
            return t("{player} passes", player=move.player)
        case m.Buy() if not any(move.fuel):
            return t("{player} buys nothing", player=move.player)
        case m.Build(cities=()):
            return t("{player} builds nothing", player=move.player)
    return _own_move(move, move.form) if move.form and move.form.empty_text and not m.value_of(move) else ""


def _own_move(move: m.Move, form: m.Form) -> str:
    value = m.value_of(move)
    facts = nouns.worded({"player": getattr(move, "player", ""), "value": value})
    return t(form.text if value else form.empty_text or form.text).format_map(facts)


@singledispatch
def other_move(move: m.Move) -> str:
    """Words a move that has no wording elsewhere. Other games register their own moves and corrections."""
    return _own_move(move, move.form) if move.form else spell(move)


def proposal(move: m.Move) -> str:
    """Words a move that has yet to be made."""
    if said := quiet_move(move):
        return said
    match move:
        case m.Win():
            return t("{player} buys {plant} for {price}", player=move.player, plant=move.plant, price=move.price)
        case m.Scrap():
            return t("{player} puts plant {plant} in the box", player=move.player, plant=move.plant)
        case m.Buy():
            return t("{player} buys {fuel}", player=move.player, fuel=nouns.heap(move.fuel))
        case m.Build():
            return t("{player} builds in {cities}", player=move.player, cities=nouns.listed(move.cities))
        case m.Run():
            return t("{player} runs {plants}", player=move.player, plants=nouns.listed(move.plants))

        case m.Draw():
            return t("Drawn: {card}", card=nouns.card(move.card))
    return other_move(move)


def memo_value(value: object) -> str:
    if isinstance(value, bool):
        return t("Yes") if value else t("No")
    if isinstance(value, tuple):
        return nouns.listed(value)
    return t("none") if value is None else str(value)


def _turn(position: Position, phase: str, waiting: tuple[str, ...] | None) -> str:
    name = nouns.phase(position, phase)
    return name if waiting is None else t("{phase}, yet to move: {players}", phase=name, players=nouns.listed(waiting))


def _change(position: Position, move: m.Correction) -> str:
    plants = worded_for(position.rules, N_("Plants"))
    match move:
        case m.CatchUp():
            return " · ".join(_change(position, change) for change in move.changes)
        case m.SetMoney():
            lacking = HIDDEN if move.is_hidden else "?"
            return f"{move.player} {t('Money')} {lacking if move.money is None else move.money}"
        case m.AddMoney():
            return f"{move.player} {t('Money')} {move.amount:+}"
        case m.Guessed():
            return guesses.line(move.figures)
        case m.Confirm():
            return t("All guesses are right")
        case m.SetFuel():
            return f"{move.player} {nouns.heap(move.fuel)}"
        case m.SetPlants():
            return f"{move.player} {plants} {nouns.listed(move.plants)}"
        case m.SetCities():
            return f"{move.player} {nouns.cities(len(move.cities))}"
        case m.SetCityCount():
            return f"{move.player} {nouns.cities(move.count)}"
        case m.SetTrack():
            tokens = t("{count} {kind}", count=move.count, kind=nouns.noun(move.fuel))
            return f"{nouns.noun(move.market or 'main')} {tokens}"
        case m.Owe() if move.amount < 0:
            return t("The bank owes {player} {amount}", player=move.player, amount=-move.amount)
        case m.Owe():
            return t("{player} owes the bank {amount}", player=move.player, amount=move.amount)
        case m.Settle() if move.amount < 0:
            return t("{player} gets {amount}", player=move.player, amount=-move.amount)

        case m.SetPlantMarket():
            return f"{t('Plant market')} {nouns.listed(map(nouns.card, move.plants))}"
        case m.SetFuelMarket():
            return f"{nouns.noun(move.market or 'main')} {nouns.heap(move.fuel)}"
        case m.SetOrder():
            return f"{t('Order')} {nouns.listed(move.order)}"
        case m.SetStep():
            return t("Step {step}", step=move.step)
        case m.SetRound():
            return t("Round {round}", round=move.round)
        case m.NextRound():
            return t("Next round")
        case m.SetPhase():
            return _turn(position, move.phase, move.waiting or None)
        case m.SetTurn():
            return _turn(position, move.phase, move.waiting)
        case m.SetMemo():
            return f"{t(position.rules.memos[move.key].label)}: {memo_value(move.value)}"
        case m.SetDeckSize():
            return t("Deck {count}", count="?" if move.size is None else move.size)
        case m.ForceDraw():
            return t("The deck is empty") if move.card is None else t("Drawn: {card}", card=nouns.card(move.card))
        case m.DescribePlant():
            return f"{move.number}: {nouns.plant(move.plant)}"
        case m.Pay() | m.Settle():
            return t("{player} pays {amount}", player=move.player, amount=move.amount)
        case m.Get():
            return t("{player} gets {amount}", player=move.player, amount=move.amount)
        case m.SetResult():
            return t("The places are set")
        case m.Leave():
            return t("{player} leaves", player=move.player)
    return other_move(move)


def correction(position: Position, move: m.Correction) -> str:
    text = _change(position, move)
    return f"{text} ({t(move.reason)})" if move.reason else text


def in_words(position: Position, move: m.Move) -> str:
    """Words any entry in the reader's language. In English that is the notation, which leaves nothing out."""
    if language_in_use() == "en":
        return write_entry(move)
    return correction(position, move) if isinstance(move, m.Correction) else proposal(move)
