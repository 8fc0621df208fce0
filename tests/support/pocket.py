"""A player who taps into the calculator what lies on the table, and what the tracked game makes of the same turn."""

from contextlib import suppress
from typing import NamedTuple

from companion.advice.ahead import is_due, play_ahead
from companion.advice.fuel import baskets, best_run
from companion.advice.planner import Wishes
from companion.advice.routes import ladder, nearest_first
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine import moves as m
from companion.engine.facts import Do, Refusal
from companion.engine.fuel_market import slot_prices
from companion.engine.play import apply
from companion.ui.kit import blocks as b
from companion.ui.kit.game_blocks import Map
from companion.ui.kit.text import Token, plain
from tests.support.games import KARLSRUHE
from tests.support.headless import Hands
from tests.support.reading import blocks_of, page_text

LOAN = 900
"""Enough that no price is refused for lack of money."""


def figure(text):
    """Reads "€12", "−12" or "+12". A dash or a question mark gives None."""
    digits = plain(text).lstrip("€−+")
    return int(digits) if digits.lstrip("-").isdigit() else None


class Sums(NamedTuple):
    fuel: int
    cities: int
    left: int
    powered: int
    income: int
    is_last: bool


class Phone(Hands):
    """It reads of a position only the pieces that are in plain view, and never what the calculator has stored."""

    def __init__(self, name, folder=None):
        super().__init__(folder=folder)
        self.name, self.market = name, ""
        self._page = self._seen = None

    @classmethod
    def at(cls, position, name):
        """Gives a calculator that has been told the board, and nothing else."""
        phone, setup = cls(name), position.rules.setup
        phone.tap("calculator", f"board:{setup.board}")
        if "Karlsruhe" in setup.figures.board.unlinked:
            phone.folder.box.set_patch(setup.board, "classic", KARLSRUHE)
        # No page asks for a variant, since few tables play one.
        if setup.variant:
            phone.tap("game", f"edition:{setup.edition}", f"variant:{setup.variant}", "back")
        return phone

    def look(self):
        """A page is made once for each tap, as a renderer would."""
        if self._seen != self.taps or self.driver.page is not self._page:
            self._page, self._seen = super().look(), self.taps
        return self._page

    @property
    def page(self):
        self.look()
        while self.driver.is_searching:
            self.driver.advance()
            self._seen = None
        return self.look()

    def choose(self, id):
        if not self.key(id).on:
            self.tap(id)

    def count(self, id, value):
        if self.has(f"{id}:{value}"):
            self.choose(f"{id}:{value}")
        elif figure(self.key(f"{id}:more").label) != value:
            self.tap(f"{id}:more")
            self.number(value)

    # Questions

    def _answers(self, position):
        setup, own = position.rules.setup, position.players[self.name].cities
        found = {
            "edition": setup.edition,
            "count": len(setup.players),
            "step": position.step,
            "first": position.round == 1,
            "market": self.market or next(iter(position.fuel)),
        }
        for key, memo in position.rules.memos.items():
            found[f"memo:{key}"] = self.name in memo.of(position) if memo.kind == "players" else memo.of(position)
        return found | {f"owns:{city}": city in own for city in setup.figures.board.cities}

    def answer(self, position, **more):
        """Answers what the page asks, and mends the answers that it shows."""
        answers = self._answers(position) | more
        while True:
            taps = self.taps
            if any(id.startswith("region:") for id in self.ids()):
                self.tap(*(f"region:{name}" for name in position.rules.setup.regions))
                self.tap("ok" if self.has("ok") else f"step:{position.step}")
            for id in {id.rpartition(":")[0] for id in self.ids()}.intersection(answers):
                self.count(id, answers[id])
                if self.taps > taps:
                    break
            if self.taps == taps:
                return

    def turn_to(self, tab, position, **more):
        self.choose(f"tab:{tab}")
        self.answer(position, **more)

    # Cities

    def sites(self):
        return blocks_of(self.look(), Map)[0].sites

    def _houses(self, city):
        """Gives whether the map shows the player's house in the city, and how many others."""
        houses = self.sites()[city].houses
        own = "you" in self.sites()[city].name.partition("houses: ")[2].replace(",", "").split()
        return own, len(houses) - own

    def enter_cities(self, position):
        """Taps only where the calculator's map differs from the board."""
        self.turn_to("cities", position)
        own, blocked = position.players[self.name].cities, position.rules.setup.blocked
        if self.has("step") and plain(self.key("step").label) != f"Step {position.step}":
            self.tap("step", f"pick:{position.step}")
        assert self.sites().keys() == position.rules.spaces.keys()
        for city in position.rules.spaces:
            for _ in range(position.houses(city) + (city in blocked) - (city in own) - self._houses(city)[1]):
                self.choose("marking:others")
                self.tap(f"city:{city}")
        for city in own:
            if not self._houses(city)[0]:
                self.choose("marking:own")
                self.tap(f"city:{city}")
        if self.has("none"):
            self.tap("none")
        self.answer(position)

    def city_prices(self):
        return {city: figure(site.note) for city, site in self.sites().items() if site.note}

    def cheapest(self):
        keys = {key.id: key for key in self.page.all_keys()}
        found = [plain(keys[f"cheapest:{count}"].detail) for count in range(1, 6)]
        assert all(figure(text) is not None or text == "–" for text in found), found
        return [figure(text) for text in found if text != "–"]

    def say_anew(self, wanted):
        """Gives whether the second network is now to be used."""
        if self.has("anew") and self.key("anew").on != wanted:
            self.tap("anew")
        return wanted and self.has("anew")

    def pick(self, cities):
        self.choose("marking:new")
        self.tap(*(f"city:{city}" for city in cities))

    def drop_plan(self):
        if chosen := [f"cheapest:{count}" for count in range(1, 6) if self.key(f"cheapest:{count}").on]:
            self.tap(*chosen)
        elif self.route().cities:
            self.pick(reversed(self.route().cities))

    def route(self):
        """Gives the move that the numbered list tells the player to make."""
        lines = [plain(item.text) for block in self.blocks(b.Items) for item in block.items]
        cities = [line.partition(":")[0] for line in lines]
        anew = [city for city, line in zip(cities, lines, strict=True) if "second network" in line]
        return m.Build(self.name, tuple(cities), anew=tuple(anew))

    def total(self):
        return figure(self.page.body.band.figure)

    # Fuel

    def enter_tracks(self, position):
        """Of each track on the page, it taps the cheapest space with tokens until that shows as many."""
        market = self.market or next(iter(position.fuel))
        for fuel in [fuel for fuel in position.rules.figures.fuels if self.has(f"{fuel}:empty")]:
            count = position.fuel[market].of(fuel)
            if not count:
                self.choose(f"{fuel}:empty")
                continue
            tokens = slot_prices(position, market, fuel)[-count:]
            id, there = f"{fuel}:from:{tokens[0]}", tokens.count(tokens[0])
            for _ in range(len(slot_prices(position, market, fuel)) + 1):
                if self.key(id).on and self.key(id).spoken.endswith(f": {there}"):
                    break
                self.tap(id)
            else:
                raise AssertionError(f"{id} never shows {there} on\n{self.screen}")

    def fuel_prices(self, fuel):
        """Gives what 1, 2, ... tokens cost, as far as they have keys of their own."""
        keys = {key.id: key for key in self.look().all_keys()}
        prices = (figure(keys[f"{fuel}:{count}"].detail) for count in range(1, 7) if f"{fuel}:{count}" in keys)
        return [price for price in prices if price is not None]

    def want(self, basket):
        for fuel, count in zip(Fuels._fields, basket, strict=True):
            if count or self.has(f"{fuel}:0"):
                self.count(fuel, count)

    # The round

    def enter_holdings(self, position):
        held, deck = position.players[self.name], position.rules.setup.deck
        self.tap("cash")
        self.number(int(held.money))
        self.tap("plants")
        if deck:
            self.choose(f"set:{deck}")
        shown = {figure(key.id[6:]) for key in self.look().all_keys() if key.id.startswith("plant:") and key.on}
        self.tap(*(f"plant:{number}" for number in (*(shown - set(held.plants)), *(set(held.plants) - shown))), "ok")
        self.tap("fuel")
        for fuel in position.rules.figures.fuels:
            if self.has(f"stock:{fuel}:0"):
                self.count(f"stock:{fuel}", held.fuel.of(fuel))
        self.tap("back")

    def enter_round_tracks(self, position):
        self.tap("fuel")
        self.answer(position)
        self.enter_tracks(position)
        self.want(NO_FUEL)
        self.tap("ok")

    def bid(self, plant, price, scrapped):
        self.tap("plant", f"plant:{plant}" if plant else "none")
        if plant and figure(self.key("price").label) != price:
            self.tap("price")
            self.number(price)
        assert any(id.startswith("scrap:") for id in self.ids()) == bool(scrapped)
        if scrapped:
            self.choose(f"scrap:{scrapped}")

    def _rows(self):
        return {plain(row[0]): row[1:] for row in self.blocks(b.DataTable)[0].rows}

    def basket(self):
        tokens = [part for part in self._rows()["Fuel"][0] if isinstance(part, Token)]
        return Fuels(**{token.kind: token.count for token in tokens})

    def figures(self):
        return {label: figure(value) for block in self.blocks(b.Readouts) for label, value in block.figures}

    def sums(self):
        rows, figures = self._rows(), self.figures()
        label = next(label for label in figures if label.startswith("Income"))
        return Sums(
            fuel=figure(rows["Fuel"][1]),
            cities=figure(rows["Cities"][1]),
            left=figures["Money left"],
            powered=figure(label.rpartition(" ")[2]),
            income=figures[label],
            is_last="This ends the game." in page_text(self.page),
        )

    # The banker

    def refills(self):
        """Gives each market's counts, in the board's order."""
        return [{token.kind: token.count for _, token in block.figures} for block in self.blocks(b.Readouts)]

    def incomes(self):
        return [figure(row[1]) for table in self.blocks(b.DataTable) for row in table.rows]


# The main path


def chores_of(outcome, kind):
    return [job.facts for job in outcome.chores if job.kind is kind]


def charged(outcome, kind):
    return sum(facts["amount"] for facts in chores_of(outcome, kind))


def turn_of(position, name, phase):
    """Gives the position in which only this player has yet to move in the phase, with a loan."""
    return apply(apply(position, m.Get(name, LOAN)).position, m.SetPhase(phase, (name,))).position


def city_charges(position, name, *, anew=False):
    """Gives what the game charges for one house, in each city where it allows one."""
    position, found = turn_of(position, name, "building"), {}
    for city in position.rules.spaces:
        for said in ((), (city,))[: 1 + anew]:
            with suppress(Refusal):
                cost = charged(apply(position, m.Build(name, (city,), anew=said)), Do.BUILD)
                found[city] = min(cost, found.get(city, cost))
    return found


def buy(position, name, basket, market):
    """Gives the position after the whole basket has been bought, in as many turns as that takes, and its price."""
    market, cost = market if len(position.fuel) > 1 else None, 0
    singly = [NO_FUEL.having(fuel, 1) for fuel, count in basket.named() for _ in range(count)]
    for part in singly if position.rules.terms.tokens_a_turn else [basket] * any(basket):
        outcome = apply(position, m.Buy(name, part, market))
        position, cost = outcome.position, cost + charged(outcome, Do.BUY_FUEL)
    return position, cost


def fuel_charges(position, name, market, fuel):
    """Gives what the game charges for 1, 2, ... 6 tokens, as far as it sells them to a player with room."""
    burners = sorted((card.room, number) for number, card in position.cards.items() if fuel in card.fuels)
    held = position.players[name].fuel
    roomy = apply(position, m.SetPlants(name, tuple(number for _, number in burners[-10:]))).position
    roomy, found = turn_of(roomy, name, "fuel"), []
    room = sum(room for room, _ in burners[-10:]) - sum(held)
    with suppress(Refusal):
        for count in range(1, min(6, room) + 1):
            found.append(buy(roomy, name, NO_FUEL.having(fuel, count), market)[1])
    return found, min(6, room)


def play_round(position, name, basket, market, route, rivals_build=0):
    """Plays a round from its fuel on. Gives the player's sums, and how many houses the rivals have built after them."""
    position, fuel = buy(turn_of(position, name, "fuel"), name, basket, market)
    rivals = tuple(other for other in position.order if other != name)
    position = apply(position, m.CatchUp((m.SetTurn("building", (name, *rivals)),))).position
    outcome = apply(position, route)
    position, cities, built = outcome.position, charged(outcome, Do.BUILD), 0
    left, earned = int(position.players[name].money) - LOAN, []
    while position.phase == "building":
        position = play_ahead(position, lambda now: not is_due(now, "draw")).position
        if is_due(position, "build"):
            rival = position.due.players[0]
            most = min(rivals_build - built, position.rules.terms.end_cities - 1 - position.players[rival].city_count)
            plan = nearest_first(position, rival, most)
            outcome = apply(apply(position, m.Get(rival, LOAN)).position, plan.move(rival))
            position, built, earned = outcome.position, built + len(plan.quotes), chores_of(outcome, Do.EARN)
    position = play_ahead(position, lambda now: not is_due(now, "draw")).position
    if is_last := not is_due(position, "run"):
        standings = play_ahead(position, lambda now: False).position.standings
        powered = next(each.powered for each in standings if each.player == name)
        income = sum(facts["amount"] for facts in earned if facts["player"] == name)
    else:
        (paid,) = chores_of(apply(position, best_run(position, name)), Do.EARN)
        powered, income = paid["powered"], paid["amount"]
    return Sums(fuel, cities, left, powered, income, is_last), built


# Both ways


def compare_cities(phone, position):
    """Every city's price and the cheapest five, with the second network too if the page offers it."""
    name = phone.name
    for wanted in (True, False):
        # With no key for it, a second network must make no difference.
        anew = phone.say_anew(wanted)
        assert phone.city_prices() == city_charges(position, name, anew=wanted)
        plans = ladder(position, name, 5, Wishes(may_say_anew=wanted))
        assert phone.cheapest() == [plan.cost for plan in plans]
        if not anew:
            break


def compare_fuel(phone, position):
    """The price of every count that has a key, at the phone's market."""
    market = phone.market or next(iter(position.fuel))
    for fuel in position.rules.figures.board.fuel[market]:
        charges, most = fuel_charges(position, phone.name, market, fuel)
        shown = phone.fuel_prices(fuel)[: max(0, most)]
        if len(shown) > len(charges):
            # Nobody has told the calculator how much the store has, and it says so.
            assert position.supply().of(fuel) + position.fuel[market].of(fuel) == len(charges), (fuel, shown, charges)
            phone.want(NO_FUEL.having(fuel, len(charges) + 1))
            assert phone.sees("if it has so many")
            phone.want(NO_FUEL)
            shown = shown[: len(charges)]
        assert shown == charges, fuel


def compare_round(phone, position, count, rivals_build=0):
    """The `position` is that after the auction. The phone shows the round, and has been told all but the cities."""
    name, market = phone.name, phone.market or next(iter(position.fuel))
    phone.tap("tab:cities")
    phone.drop_plan()
    if count := min(count, len(phone.cheapest())):
        phone.tap(f"cheapest:{count}")
    route = phone.route()
    phone.tap("tab:round")
    basket = phone.basket()
    if phone.sees("if it has so many") and not position.supply().plus(position.fuel[market]).covers(basket):
        return None
    real, built = play_round(position, name, basket, market, route, rivals_build)
    phone.answer(position, **{"memo:built": built})
    assert phone.sums() == real, phone.screen
    choices = baskets(position, name, [market])
    most = min(position.players[name].city_count + count, len(choices) - 1)
    assert (real.powered, real.fuel) == (most, choices[most].cost)
    return real
