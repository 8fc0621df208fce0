"""Accepting the table as it is. Only what the box could not hold is refused."""

from collections.abc import Iterable, Mapping

from companion.components.fuel import FUELS, NO_FUEL, Fuels
from companion.engine import moves
from companion.engine.agenda import is_planned
from companion.engine.balance import Balance
from companion.engine.deck import STEP3, Deck
from companion.engine.ending import close_game, money_wanted
from companion.engine.facts import ChoreKind, Do, Refusal
from companion.engine.fuel_market import choose_market
from companion.engine.guesses import confirm, within_box
from companion.engine.memo import COMING_STEP
from companion.engine.plant_market import box_cards, cards_in_game
from companion.engine.position import UNCOUNTED, track_id
from companion.engine.rounds import open_phase
from companion.engine.ruleset import Handler
from companion.engine.steps import receive
from companion.engine.table import Table

LAST_ROUND = 999
MOST_CITIES = 99


def within(value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refusal("table.impossible", "range", value=value, low=low, high=high)


def each_once(pieces: Iterable[object]) -> None:
    seen = set()
    for piece in pieces:
        if piece in seen:
            raise Refusal("table.impossible", "twice", piece=piece)
        seen.add(piece)


def _known(table: Table, name: str, what: str, **changes: object) -> None:
    table.update(name, unknown=table.now.players[name].unknown - {what}, **changes)


def _set_money(table: Table, move: moves.SetMoney) -> None:
    if move.money is None:
        table.update(move.player, money=0, unknown=table.now.players[move.player].unknown | {"money"})
        return
    within(move.money, 0, UNCOUNTED)
    _known(table, move.player, "money", money=Balance.of(move.player, move.money))


def _pay(table: Table, move: moves.Pay) -> None:
    within(move.amount, 0, UNCOUNTED)
    table.tell(Do.PAY, player=move.player, amount=move.amount)
    table.pay(move.player, move.amount)


def _get(table: Table, move: moves.Get) -> None:
    within(move.amount, 0, UNCOUNTED)
    table.tell(Do.GET, player=move.player, amount=move.amount)
    table.pay(move.player, -move.amount)


def _change_debt(table: Table, name: str, amount: int, chore: ChoreKind) -> None:
    """Changes the player's debt by the amount, and their cash by as much."""
    within(amount, -UNCOUNTED, UNCOUNTED)
    table.tell(chore, player=name, amount=abs(amount))
    table.pay(name, -amount)
    table.update(name, owes=table.now.players[name].owes + amount)


def _owe(table: Table, move: moves.Owe) -> None:
    # It records what the table did long ago, so it is never refused.
    table.lenient = True
    _change_debt(table, move.player, move.amount, Do.UNDERPAID if move.amount > 0 else Do.OVERPAID)


def _settle(table: Table, move: moves.Settle) -> None:
    _change_debt(table, move.player, -move.amount, Do.PAY if move.amount > 0 else Do.GET)


def _describe_plant(table: Table, move: moves.DescribePlant) -> None:
    within(move.number, 1, STEP3 - 1)
    now = table.now
    table.set(cards={**now.cards, move.number: move.plant})
    if move.number not in now.cards:
        table.set(deck=Deck.uncounted(now.deck.cards() | {move.number}))


def check_tokens(table: Table, heap: Fuels) -> None:
    table.now = within_box(table.now)
    for fuel, count, spare, total in zip(FUELS, heap, table.now.supply(), table.rules.tokens, strict=True):
        within(count, 0, total)
        if spare < 0:
            raise Refusal("table.impossible", "tokens", kind=fuel, total=total, count=total - spare)


def _set_fuel(table: Table, move: moves.SetFuel) -> None:
    _known(table, move.player, "fuel", fuel=move.fuel)
    check_tokens(table, move.fuel)


def _set_fuel_market(table: Table, move: moves.SetFuelMarket) -> None:
    market = choose_market(table.now, move.market)
    table.set(fuel={**table.now.fuel, market: NO_FUEL})
    for fuel, count in zip(FUELS, move.fuel, strict=True):
        _set_track(table, moves.SetTrack(fuel, count, market))


def _set_track(table: Table, move: moves.SetTrack) -> None:
    now, market = table.now, choose_market(table.now, move.market)
    track = table.rules.figures.board.fuel[market].get(move.fuel)
    within(move.count, 0, len(track.prices) if track else 0)
    stock = now.fuel[market].having(move.fuel, move.count)
    table.set(fuel={**now.fuel, market: stock}, unknown=now.unknown - {track_id(market, move.fuel)})
    check_tokens(table, stock)


def _lift(table: Table, cards: tuple[int, ...]) -> None:
    """Takes cards from wherever the app had them, since a card lies in one place only."""
    each_once(cards)
    for card in cards:
        if card != STEP3 and card not in box_cards(table.now):
            raise Refusal("table.impossible", "card", card=card)
    for name, player in table.now.players.items():
        table.update(name, plants=tuple(plant for plant in player.plants if plant not in cards))
    now = table.now
    if now.neutral:
        table.update_neutral(plants=tuple(plant for plant in now.neutral.plants if plant not in cards))
    table.set(market=tuple(card for card in now.market if card not in cards))
    if now.deck.cards() & set(cards):
        table.set(deck=Deck.uncounted(now.deck.cards() - set(cards)))


def _put_back(table: Table, before: Iterable[int], after: Iterable[int]) -> None:
    """Puts the cards that were entered by mistake back into an uncounted deck, where they may be after all."""
    if not table.now.deck.counted:
        table.set(deck=Deck.uncounted(table.now.deck.cards() | (set(before) - set(after))))


def hand_over(table: Table, before: tuple[int, ...], plants: tuple[int, ...]) -> None:
    """Frees these plants for an owner who had `before`."""
    within(len(plants), 0, table.rules.terms.most_plants)
    if STEP3 in plants:
        raise Refusal("table.impossible", "card", card=STEP3)
    _lift(table, plants)
    _put_back(table, before, plants)


def _set_plants(table: Table, move: moves.SetPlants) -> None:
    hand_over(table, table.now.players[move.player].plants, move.plants)
    _known(table, move.player, "plants", plants=tuple(sorted(move.plants)))


def _set_plant_market(table: Table, move: moves.SetPlantMarket) -> None:
    before = table.now.market
    _lift(table, move.plants)
    _put_back(table, before, move.plants)
    table.set(market=tuple(sorted(move.plants)), unknown=table.now.unknown - {"market"})


def _set_cities(table: Table, move: moves.SetCities) -> None:
    table.update(move.player, cities=move.cities, unplaced=0)
    check_houses(table, move.cities)


def _set_city_count(table: Table, move: moves.SetCityCount) -> None:
    named = len(table.now.players[move.player].cities)
    within(move.count, named, MOST_CITIES)
    table.update(move.player, unplaced=move.count - named)


def check_houses(table: Table, cities: tuple[str, ...]) -> None:
    each_once(cities)
    for city in cities:
        if city not in table.rules.network.links:
            raise Refusal("build.outside", city=city, regions=table.rules.setup.regions)
        if table.now.houses(city) > max(len(table.rules.spaces[city]), len(table.rules.figures.house_prices)):
            raise Refusal("table.impossible", "houses", city=city)


def _set_order(table: Table, move: moves.SetOrder) -> None:
    now = table.now
    if sorted(move.order) != sorted(now.order):
        raise Refusal("setup.players", "order", players=now.order)
    table.set(order=move.order)
    _wait_for(table, now.waiting)


def _wait_for(table: Table, names: tuple[str, ...]) -> None:
    plan = table.rules.flow.phases.get(table.now.phase)
    order = plan.queue(table.now) if plan else ()
    table.set(waiting=tuple(name for name in order if name in names))


def _set_step(table: Table, move: moves.SetStep) -> None:
    within(move.step, 1, 3)
    now = table.now
    table.set(step=move.step)
    if move.step >= COMING_STEP.of(now):
        COMING_STEP.set(table, 0)
    if move.step == 3:
        table.set(market=now.plants_in_market)
        if STEP3 in now.deck.cards():
            table.set(deck=Deck.uncounted(now.deck.cards() - {STEP3}))
    elif now.step == 3:
        table.set(deck=Deck.uncounted(now.deck.cards() | {STEP3}))


def _set_round(table: Table, move: moves.SetRound) -> None:
    within(move.round, 1, LAST_ROUND)
    table.set(round=move.round, unknown=table.now.unknown - {"round"})


def _next_round(table: Table, _: moves.NextRound) -> None:
    within(table.now.round + 1, 1, LAST_ROUND)
    table.set(round=table.now.round + 1)


def check_phase(table: Table, phase: str, waiting: tuple[str, ...]) -> None:
    if phase not in table.rules.flow.phases:
        raise Refusal("table.impossible", "phase", phases=tuple(table.rules.flow.phases))
    for name in waiting:
        if name not in table.now.order:
            raise Refusal("turn.player", "gone", player=name)
    if len(table.now.order) < 2:
        raise Refusal("game.over")


def _set_phase(table: Table, move: moves.SetPhase) -> None:
    before = table.now
    check_phase(table, move.phase, move.waiting)
    table.agenda = ()
    table.set(phase=move.phase, bidding=None, standings=())
    open_phase(table)
    if move.waiting:
        _wait_for(table, move.waiting)
        if before.phase == move.phase == "auction":
            table.set(bought=before.bought, memory=before.memory)


def _force_draw(table: Table, move: moves.ForceDraw) -> None:
    deck = table.now.deck
    if is_planned("draw", table.agenda[:1]):
        table.agenda = table.agenda[1:]
    if move.card is None:
        table.set(deck=Deck())
        return
    on_table = {*table.now.market, *(plant for holder in table.now.holders() for plant in holder.plants)}
    if move.card in on_table:
        raise Refusal("table.impossible", "twice", piece=move.card)
    if move.card != STEP3 and move.card not in box_cards(table.now):
        raise Refusal("table.impossible", "card", card=move.card)
    if move.card in deck.next_cards():
        table.set(deck=deck.draw(move.card))
    else:
        # The deck is not what the rules made it, so any card that is not in sight may follow.
        unseen = cards_in_game(table.now) - on_table | (deck.cards() & {STEP3})
        table.set(deck=Deck.uncounted(unseen - {move.card}))
    if move.card != STEP3 or table.now.step < 3:
        receive(table, move.card)


def _leave(table: Table, move: moves.Leave) -> None:
    if table.now.phase == "over":
        raise Refusal("game.over")
    table.update(move.player, plants=(), fuel=NO_FUEL)
    table.done(move.player)
    table.set(order=tuple(name for name in table.now.order if name != move.player))
    table.tell(Do.LEFT, player=move.player, count=len(table.rules.setup.players))
    if len(table.now.order) == 1:
        table.rules.flow.end(table)


def _set_result(table: Table, move: moves.SetResult) -> None:
    order = table.now.order
    if move.standings and sorted(each.player for each in move.standings) != sorted(order):
        raise Refusal("setup.players", "order", players=order)
    lowest = 1
    for count, each in enumerate(move.standings, 1):
        within(each.place, lowest, count)
        within(each.powered, 0, MOST_CITIES)
        within(each.cities, 0, MOST_CITIES)
        lowest = each.place
    close_game(table, move.standings)
    table.set(is_result_set=bool(money_wanted(table.now)))


CORRECTIONS: Mapping[type[moves.Move], Handler] = {
    moves.Pay: _pay,
    moves.Get: _get,
    moves.Owe: _owe,
    moves.Settle: _settle,
    moves.SetCityCount: _set_city_count,
    moves.SetTrack: _set_track,
    moves.DescribePlant: _describe_plant,
    moves.SetMoney: _set_money,
    moves.SetFuel: _set_fuel,
    moves.SetPlants: _set_plants,
    moves.SetCities: _set_cities,
    moves.SetPlantMarket: _set_plant_market,
    moves.SetFuelMarket: _set_fuel_market,
    moves.SetOrder: _set_order,
    moves.SetStep: _set_step,
    moves.SetRound: _set_round,
    moves.NextRound: _next_round,
    moves.SetPhase: _set_phase,
    moves.ForceDraw: _force_draw,
    moves.Leave: _leave,
    moves.SetResult: _set_result,
    moves.Confirm: confirm,
}
