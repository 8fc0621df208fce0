"""Building: cities picked on the map or from a list."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace

from companion.advice.last_round import ending_so_far, ends_game
from companion.advice.planner import fresh_starts
from companion.advice.routes import Plan, as_named, cheapest_order, ladder, next_houses
from companion.engine.building import builder, open_cities
from companion.engine.ending import ends_this_round
from companion.engine.facts import Refusal
from companion.engine.giving_way import as_question
from companion.engine.guesses import ON_THE_MAP, of_kinds
from companion.engine.moves import Build, Move, PlayerMove
from companion.engine.network import FAR
from companion.record import syntax
from companion.ui.desks.consequences import build_facts
from companion.ui.desks.desk import Desk
from companion.ui.kit.blocks import Blocks, Facts, Fold, Keys, Note, Paragraph
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Menu, TextEntry, toggled
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.text import Span
from companion.ui.maps import Marks
from companion.words import guesses, nouns, refusals
from companion.words.language import t
from companion.words.last_round import ending_line

CHEAPEST_HOTKEYS = "12345"
"""One for each count of cities that has a key."""


class BuildDesk(Desk):
    wants_map = builds = True
    drafted: ClassVar[Kinds] = {"named": Build, "wants_anew": bool, "taken": list[str], "listed": list[str]}

    def prepare(self) -> None:
        self.wants_anew = False
        self.taken: list[str] = []
        """The cities that were picked, and that somebody else has built in since."""
        self._houses: dict[str, int] = {}
        self.choose(Build(self.name))
        self._sort()
        self._find_cheapest()

    def _player_without_named_cities(self) -> str | None:
        """Gives the first player whose cities are counted but not named."""
        return next((name for name, player in self.position.players.items() if player.unplaced), None)

    def _cheapest_plans(self) -> list[Plan]:
        """Gives the cheapest 1, 2, ... cities that are affordable, and do not start a network."""
        position, player, host = self.position, self.position.players[self.name], self.host
        if host.lenient or not (self.hints and host.suggests and player.cities) or self._player_without_named_cities():
            return []
        plans = ladder(position, self.name, len(CHEAPEST_HOTKEYS), budget=player.spendable)
        return [plan for plan in plans if not any(each.anew for each in plan.quotes)]

    def _find_cheapest(self) -> None:
        """Finds the cheapest plans, and the one city that a single tap can build unless that ends the game."""
        self.quick_plans = self._cheapest_plans()
        # On a player's phone, that key would appear under a finger that is getting the move ready.
        first = () if self.host.view.player else self.quick_plans[:1]
        self.at_one_tap = next((plan for plan in first if not ends_game(self.position, plan.move(self.name))), None)

    def _sort(self) -> None:
        """Sorts the list of cities. This is done once for the turn, so that no key moves from under a finger."""
        self._hinted = self.hints
        first = {
            city: each.cost for city, each in next_houses(self.position, builder(self.position, self.name)).items()
        }
        # A city that seems full by a guess may be open at the table.
        cities = self.position.rules.network.links if self._price_mark else open_cities(self.position, self.name)
        self.listed = sorted(cities)
        if self.hints:
            self.listed.sort(key=lambda city: first.get(city, FAR))

    def follow(self) -> None:
        if self.hints != self._hinted:
            self._sort()
        self._find_cheapest()
        picked, before = self.named.cities, self._houses
        grown = [city for city in picked if self.position.houses(city) > before.get(city, FAR)]
        try:
            self.choose(self.named)
        except Refusal:
            self.choose(Build(self.name))
            for city in picked:
                with suppress(Refusal):
                    self.choose(Build(self.name, (*self.named.cities, city)))
        lost = [city for city in picked if city not in self.named.cities]
        self.taken = [city for city in dict.fromkeys((*self.taken, *grown, *lost)) if self._rivals_in(city)]

    def _rivals_in(self, city: str) -> list[str]:
        return [name for name, player in self.position.players.items() if name != self.name and city in player.cities]

    def _taken_notes(self) -> Iterator[Note]:
        prices = {each.city: each.cost for each in self.plan.quotes}
        for city in self.taken:
            if city in prices:
                text = t("Somebody has built in {city}. It now costs {amount}.", city=city, amount=prices[city])
            else:
                text = t("{city} has been taken, and is no longer among your cities.", city=city)
            yield Note(text, "bad")

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        self.follow()

    def recall(self, move: Move) -> None:
        if isinstance(move, Build):
            self.choose(Build(self.name, move.cities, move.via, move.anew))

    def adopt(self, plan: Plan) -> None:
        self.choose(plan.move(self.name))

    def choose(self, named: Build) -> None:
        """Takes these cities as the choice, and prices them. Raises `Refusal` if one of the cities cannot be built."""
        position, reorders = self.position, self.hints and not named.via
        self.plan = (
            cheapest_order(position, self.name, named.cities, named.anew) if reorders else as_named(position, named)
        )
        self.named, self.move = named, replace(named, cities=self.plan.cities)
        self._houses = {city: position.houses(city) for city in named.cities}
        who = builder(position, self.name, self.plan.quotes)
        self.prices = {city: each.cost for city, each in next_houses(position, who).items()}
        self.fresh = fresh_starts(position, who, open_cities(position, self.name))
        self.is_last = ends_game(position, self.move)
        self._ending = Search(result_of(ending_so_far(position, self.move))) if self.is_last and self.hints else None

    def search(self) -> Search[Any] | None:
        return self._ending

    def overtaken(self, move: PlayerMove) -> tuple[str, ...]:
        """Returns the earlier players whom this move could affect.

        Until a city is picked, this covers the city that one tap would build.
        """
        plan = None if self.named.cities else self.at_one_tap
        return super().overtaken(plan.move(self.name) if plan else move)

    def _ending_note(self) -> Note | None:
        if not self.is_last:
            return None
        lines = [ending_line(each) for each in self._ending.found if each] if self._ending else []
        headline = "" if ends_this_round(self.position) else t("This ends the game.")
        return Note(" ".join(lines), "accent", title=headline) if lines or headline else None

    def _try(self, named: Build) -> None:
        try:
            self.choose(named)
            self.taken = []
        except Refusal as refusal:
            if not self.host.lenient:
                raise as_question(self.position, named, refusal) from None
            self.host.submit(named)

    def toggle(self, city: str) -> None:
        named = self.named
        cities = tuple(toggled(named.cities, city))
        anew = (city,) if self.wants_anew else named.anew
        via = tuple(pair for pair in named.via if pair[0] in cities)
        self._try(Build(self.name, cities, via, tuple(each for each in anew if each in cities)))
        self.wants_anew = False
        self.host.app.hold()

    def _type(self, text: str) -> None:
        names = self.position.rules.figures.board.city_names()
        self._try(Build(self.name, tuple(syntax.named(names, item, "city") for item in syntax.items(text))))

    def typed(self, letter: str) -> None:
        if letter == "/":
            self.host.app.open(TextEntry(t("Cities"), self._type, ", ".join(self.named.cities)))

    def _set_route(self, city: str, through: str) -> None:
        via = {**dict(self.named.via), city: through}
        self._try(replace(self.move, via=tuple(pair for pair in via.items() if pair[1])))

    def _ask_route(self, city: str) -> None:
        others = {
            "": t("The cheapest"),
            **{each: each for each in sorted(self.position.rules.network.links) if each != city},
        }
        self.host.app.open(
            Menu(t("The route to {city} goes through", city=city), partial(self._set_route, city), others)
        )

    def _route_key(self) -> Key:
        cities = self.plan.cities
        if len(cities) > 1:
            ask = self.opener(Menu, t("Which city's route?"), self._ask_route, {city: city for city in cities})
        else:
            ask = partial(self._ask_route, *cities)
        return Key("via", t("Other route"), ask, "o", tone="lesser", on=True if self.named.via else None)

    def _as_tapped_keys(self) -> Iterator[Key]:
        """Yields a key to build in the tapped order, if that costs another amount.

        The app finds the cheapest order, but the table may have paid for its own.
        """
        with suppress(Refusal):
            if (cost := as_named(self.position, self.named).cost) != self.plan.cost:
                yield self.other("as-tapped", t("As tapped: {amount}", amount=cost), self.ready(self.named), "a")

    @property
    def _price_mark(self) -> str:
        return guesses.mark(self.position, *of_kinds(self.position.guessed, *ON_THE_MAP))

    def _notes(self) -> dict[str, Span]:
        means = self.position.players[self.name].spendable - self.plan.cost
        offered = {city: each.cost for city, each in self.fresh.items()} if self.wants_anew else self.prices
        mark = self._price_mark
        notes = {city: Span(f"{cost}{mark}", "good" if cost <= means else "muted") for city, cost in offered.items()}
        picked = {each.city: Span(f"{each.cost}{mark}", "strong") for each in self.plan.quotes}
        return notes | picked if self.hints else picked

    def marks(self) -> Marks:
        return Marks(self.toggle, self._notes(), self.plan.quotes, self.named.cities)

    def _cheapest_key(self, plan: Plan) -> Key:
        """Gives a key that picks the plan's cities, and drops them again."""
        count, amount = len(plan.quotes), f"{plan.cost}{self._price_mark}"
        is_picked = set(plan.cities) == set(self.named.cities)
        return Key(
            f"cheapest:{count}",
            f"+{count}",
            partial(self._try, Build(self.name) if is_picked else plan.move(self.name)),
            CHEAPEST_HOTKEYS[count - 1],
            on=is_picked,
            detail=f"€{amount}",
            name=t("{cities} for {amount}", cities=nouns.listed(plan.cities), amount=amount),
        )

    def _list(self) -> Fold:
        notes = self._notes()
        keys = [
            Key(
                f"list:{city}",
                [city, " ", notes.get(city, "")],
                partial(self.toggle, city),
                on=city in self.named.cities,
            )
            for city in self.listed
        ]
        return Fold("cities", t("Cities as a list"), [Keys(keys, "list")])

    def _second_network_keys(self) -> Iterator[Key]:
        if self.fresh or self.named.anew:
            ask = partial(setattr, self, "wants_anew", not self.wants_anew) if self.fresh else None
            yield Key("anew", t("Second network"), ask, "n", tone="lesser", on=self.wants_anew)

    def instruction(self) -> str:
        if self.must_wait:
            return self.first_hint()
        return t("Tap cities, or another player to go first") if self.first_hint() else t("Tap cities on the map")

    def controls(self) -> Blocks:
        if name := self._player_without_named_cities():
            enter = self.host.correction_key(t("Enter them"))
            text = refusals.refusal(Refusal("table.unknown", "cities", player=name))
            return [Note(text, "bad", keys=[enter] if enter else [])]
        order = t("In this order: {cities}", cities=nouns.listed(self.plan.cities))
        return [
            Keys([self._cheapest_key(plan) for plan in self.quick_plans], "numbers", t("Cheapest cities")),
            self._list(),
            Keys(list(self._second_network_keys())),
            Paragraph(order, "aside") if len(self.plan.quotes) > 1 else None,
        ]

    def _lesser_keys(self) -> Iterator[Key]:
        if self.plan.quotes:
            yield self._route_key()
            if (paid := self.other_price_key(self.move, self.plan.cost)).action:
                yield paid
            yield from self._as_tapped_keys()
        elif plan := self.at_one_tap:
            label = t("Build {cities} for {amount}", cities=plan.cities[0], amount=f"{plan.cost}{self._price_mark}")
            yield self.other("nearest", label, self.ready(plan.move(self.name)), "b")

    def confirmation(self) -> Blocks:
        plan, amount = self.plan, f"{self.plan.cost}{self._price_mark}"
        label = t("Build {cities} for {amount}", cities=nouns.cities(len(plan.quotes)), amount=amount)
        return [
            *self._taken_notes(),
            *self.warning_notes(self.move),
            Keys(self.money_keys(plan.cost)),
            Facts(build_facts(self.position, self.move, plan.cost, is_last=self.is_last)),
            self._ending_note(),
            Keys(list(self._lesser_keys())),
            Keys([self.commit(label if plan.quotes else t("Build nothing"), self.move)]),
        ]
