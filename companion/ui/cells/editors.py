"""The editors of a catch-up. Each gives keys that change the sketch at once, and need no OK."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace

from companion.advice.census import Census, is_blank, unknown_parts
from companion.advice.sketch import HOLDS_PLANTS, Sketch
from companion.components.fuel import NO_FUEL, Plant
from companion.engine import moves as m
from companion.engine.corrections import LAST_ROUND
from companion.engine.deck import STEP3
from companion.engine.fuel_market import slot_prices
from companion.engine.guesses import owner_of
from companion.engine.memo import Memo
from companion.engine.network import FAR
from companion.engine.plant_market import box_cards
from companion.engine.position import UNCOUNTED, Position, track_id
from companion.engine.rounds import new_order
from companion.engine.storage import storage
from companion.ui import pieces
from companion.ui.desks.forms import ask_for_plant
from companion.ui.kit.blocks import Blocks, Fold, Item, Items, Keys, KeysKind, Paragraph, Stepper
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.game_blocks import Tracks
from companion.ui.kit.keys import Action, Key, choices
from companion.ui.kit.pads import NumberPad, counter, toggled
from companion.ui.kit.text import Pawn, Span, Text, Token
from companion.ui.maps import Marks
from companion.ui.pieces import PiecePresenter
from companion.ui.shell import Shell
from companion.ui.tracks import fuel_track
from companion.words import moves as wording
from companion.words import nouns
from companion.words.language import t

TENS = 21
TENS_BELOW = 12
"""The keys for the tens reach at least so far below the money that the app has."""
NEAREST = 6
MOST_FUEL_KEYS = 6
NAME_LETTERS = 8
"""A name has no more, since it shares its line with four keys."""

Maker = Callable[[tuple[Any, ...]], m.Correction]
"""Gives the correction that holds these cards, cities or players."""


def memo_options(sketch: Sketch, memo: Memo[Any]) -> tuple[object, ...]:
    """Returns the values that a flag can have, or a memo that names a plant in the market."""
    market = [card for card in sketch.get("market", m.SetPlantMarket).plants if card != STEP3]
    return (True, False) if memo.kind == "flag" else (*market, None)


def cheapest_tokens(slots: tuple[int, ...], count: int) -> str:
    """Says where a track with this many tokens begins."""
    filled = slots[len(slots) - count :]
    return t("{count} at {price}", count=filled.count(filled[0]), price=f"€{filled[0]}") if filled else t("sold out")


class Editors(Drafted):
    drafted: ClassVar[Kinds] = {"tens": int | None}

    def __init__(
        self,
        app: Shell,
        sketch: Sketch,
        faces_of: Callable[[Position], PiecePresenter],
        advance: Action,
        choose: Callable[[str], object],
    ) -> None:
        """`advance` moves on, after a tap that leaves nothing to add. `choose` opens the editor of a cell."""
        self.app, self.sketch, self.faces_of, self.advance, self.choose = app, sketch, faces_of, advance, choose
        self.tens: int | None = None

    @property
    def position(self) -> Position:
        return self.sketch.position

    @property
    def result(self) -> Position:
        """The table after the catch-up, as far as that can be told."""
        return self.sketch.result() or self.sketch.outline()

    @property
    def presenter(self) -> PiecePresenter:
        return self.faces_of(self.result)

    def pawn(self, name: str) -> Pawn:
        setup = self.position.rules.setup
        return replace(pieces.house(setup, name), name=pieces.short_name(setup, name, NAME_LETTERS))

    def put(self, id: str, change: m.Correction) -> Action:
        return partial(self.sketch.put, id, change)

    def settle(self, id: str, change: m.Correction) -> None:
        self.sketch.put(id, change)
        self.advance()

    def pad(self, title: str, done: Callable[[int], object], limits: tuple[int, int]) -> Action:
        return lambda: self.app.open(NumberPad(title, done, limits))

    def number(
        self, id: str, title: str, value: int | None, limits: tuple[int, int], make: Callable[[int], m.Correction]
    ) -> Stepper:
        def change(number: int) -> None:
            self.sketch.put(id, make(number))

        return counter(f"set:{id}", title, value, limits, change, self.pad(title, change, limits))

    def _toggles(self, id: str, options: Mapping[Any, Text], held: tuple[Any, ...], make: Maker) -> list[Key]:
        return [
            Key(f"pick:{each}", label, self.put(id, make(tuple(sorted(toggled(held, each))))), on=each in held)
            for each, label in options.items()
        ]

    def several(
        self,
        id: str,
        options: Mapping[Any, Text],
        held: tuple[Any, ...],
        make: Maker,
        kind: KeysKind = "choice",
        *more: Key,
    ) -> Blocks:
        """Gives a key that adds or removes each option, one that removes them all, and `more`."""
        clear = Key("clear", t("Clear"), self.put(id, make(())), tone="lesser")
        return [Keys(self._toggles(id, options, held, make), kind) if options else None, Keys([clear, *more])]

    def _start_round(self, change: m.Correction) -> None:
        self.sketch.put_all(self.sketch.entered | {"round": change, "turn": m.SetTurn("auction")})
        self.advance()

    def _round(self) -> Blocks:
        """Returns the editor of the round.

        A game with no number can either be given one, or go on to its next round.
        """
        sketch, position = self.sketch, self.position
        number = self.number("round", t("Round"), sketch.round, (1, LAST_ROUND), m.SetRound)
        change: m.Correction
        if position.known_round:
            change = m.SetRound(position.round + 1)
            label = t("Round {round} has just begun", round=change.round)
        elif is_blank(position) or sketch.round:
            return [number]
        else:
            change, label = m.NextRound(), t("The next round has just begun")
        start = Key("next-round", label, partial(self._start_round, change), "n", icon="fast-forward")
        return [Keys([start]), None if sketch.rounds_on and not sketch.round else number]

    def _waiting_keys(self, phase: str) -> Keys:
        waiting = self.sketch.waiting()
        keys = [
            Key(
                f"waiting:{name}",
                self.pawn(name),
                self.put("turn", m.SetTurn(phase, tuple(toggled(waiting, name)))),
                on=name in waiting,
                name=t("{player} has yet to move", player=name),
            )
            for name in self.sketch.get("order", m.SetOrder).order
        ]
        nobody = Key("nobody", t("Nobody"), self.put("turn", m.SetTurn(phase, ())), on=not waiting)
        return Keys([*keys, nobody], "choice", t("Who has yet to move in this phase?"))

    def turn(self) -> Blocks:
        sketch, position = self.sketch, self.position
        turn, phases = sketch.get("turn", m.SetTurn), list(position.rules.flow.phases)
        # Going back to the app's own phase must not give anybody a second turn in it.
        own: dict[str, m.Correction] = {} if sketch.rounds_on else {position.phase: sketch.standing["turn"]}

        def set_phase(name: str) -> None:
            sketch.put("turn", own.get(name, m.SetTurn(name)))

        names: dict[str, str] = {name: nouns.phase(position, name) for name in phases}
        ending = t("The app then ends the round, and gives you the refill and the new order.")
        return [
            *self._round(),
            Keys(choices("phase", names, turn.phase, set_phase), "choice", t("Phase")),
            self._waiting_keys(turn.phase) if turn.phase in phases else None,
            Paragraph(ending, "aside") if turn.phase == phases[-1] and not sketch.waiting() else None,
        ]

    def step(self) -> Blocks:
        sketch, steps = self.sketch, {step: t("Step {step}", step=step) for step in (1, 2, 3)}
        chosen = sketch.get("step", m.SetStep).step
        return [Keys(choices("step", steps, chosen, lambda step: sketch.put("step", m.SetStep(step))), "choice")]

    def order(self) -> Blocks:
        order = self.sketch.get("order", m.SetOrder).order

        def item(at: int, name: str) -> Item:
            swapped = m.SetOrder((*order[: at - 1], name, order[at - 1], *order[at + 1 :]))
            up = self.put("order", swapped) if at else None
            return Item(self.pawn(name), keys=[Key(f"up:{name}", t("Move up"), up, name=f"{t('Move up')}: {name}")])

        by_rules = self.put("order", m.SetOrder(new_order(self.sketch.outline())))
        return [
            Keys([Key("by-rules", t("As the rules give it"), by_rules)]),
            Items([item(at, name) for at, name in enumerate(order)], is_numbered=True),
        ]

    def _set_money(self, name: str, amount: int) -> None:
        self.tens = None
        self.settle(f"money:{name}", m.SetMoney(name, amount))

    def money(self, name: str) -> Blocks:
        """Gives keys with which any usual amount takes two taps, and one near the likely amount takes one."""
        enter, standing = partial(self._set_money, name), self.sketch.standing[f"money:{name}"]
        assert isinstance(standing, m.SetMoney)
        first = 10 * (self.sketch.rough_money(name) // 10 if self.tens is None else self.tens)
        lowest = max(0, (standing.money or 0) // 10 - TENS_BELOW)
        tens = [
            Key(
                f"tens:{n}",
                str(10 * n),
                partial(setattr, self, "tens", n),
                on=10 * n == first,
                name=t("From {low} to {high}", low=10 * n, high=10 * n + 9),
            )
            for n in range(lowest, lowest + TENS)
        ]
        amounts = [Key(f"amount:{amount}", str(amount), partial(enter, amount)) for amount in range(first, first + 10)]
        pad = self.pad(f"{name} · {t('Money')}", enter, (0, UNCOUNTED))
        other = Key("amount:other", "…", pad, name=t("Other amount"))
        return [Keys(tens, "numbers", t("First the tens")), Keys([*amounts, other], "numbers", t("Then the amount"))]

    def card_labels(self, numbers: Iterable[int]) -> dict[int, Text]:
        presenter = self.presenter
        return {number: presenter.chip(number) for number in numbers}

    def _likely_plants(self, id: str, box: set[int]) -> tuple[set[int], set[int]]:
        """Returns the cards that the app has in this place, and those that are likely to have come to it."""

        def held(parts: Census) -> dict[str, set[int]]:
            return {place: set(part.plants) for place, part in parts.items() if isinstance(part, HOLDS_PLANTS)}

        standing, entered = held(self.sketch.standing), held(self.sketch.entered)
        taken = {card for place, cards in entered.items() if place not in (id, "market") for card in cards}
        out_of_sight = box.difference(*standing.values())
        if {id, "market"} & unknown_parts(self.position):
            coming = out_of_sight
        else:
            coming = out_of_sight & self.position.deck.cards() if id == "market" else standing["market"]
        return standing[id] - taken, (coming & box) - taken

    def plants(self, id: str, *more: Key) -> Blocks:
        """Gives the cards that were here, those that are likely to be new, and all others in a fold."""
        change = self.sketch.get(id, m.Correction)
        assert isinstance(change, HOLDS_PLANTS)
        box = box_cards(self.position) | set(self.sketch.cards) | ({STEP3} if id == "market" else set())
        had, coming = self._likely_plants(id, box)
        others = box - had - coming

        def make(plants: tuple[int, ...]) -> m.Correction:
            return replace(change, plants=plants)

        def keys(cards: set[int], label: str) -> Keys | None:
            toggles = self._toggles(id, self.card_labels(sorted(cards)), change.plants, make)
            return Keys(toggles, "numbers", label) if cards else None

        rest = self.several(id, self.card_labels(sorted(others)), change.plants, make, "numbers", *more)
        return [
            keys(had, t("Tap any card that has gone")),
            keys(coming, t("Tap any card that is new")),
            Fold(f"other:{id}", t("Other cards"), rest),
        ]

    def new_plant_key(self, id: str) -> Key:
        def add(number: int, plant: Plant) -> None:
            change = self.sketch.get(id, m.Correction)
            assert isinstance(change, HOLDS_PLANTS)
            if number not in self.sketch.cards:
                self.sketch.put(f"plant:{number}", m.DescribePlant(number, plant))
            self.sketch.put(id, replace(change, plants=tuple(sorted({*change.plants, number}))))

        ask = partial(ask_for_plant, self.app, self.sketch.cards, self.position.rules.figures.fuels, add)
        return Key("new-plant", t("A new plant"), ask, tone="lesser")

    def _likely_fuels(self, id: str) -> list[str]:
        """Returns the fuels that the owner's plants can store. If the plants are not known, it is all of them."""
        kinds, plants = self.position.rules.figures.fuels, f"plants:{owner_of(id)}"
        if plants not in self.sketch.standing or not self.sketch.is_known(plants):
            return list(kinds)
        room = storage(self.sketch.cards, self.sketch.get(plants, m.SetPlants).plants)
        return [kind for kind in kinds if room.holds(NO_FUEL.having(kind, 1))]

    def fuel(self, id: str) -> Blocks:
        """Gives a row of counts for each fuel. Those that the owner cannot store are in a fold."""
        change, rules = self.sketch.get(id, m.Correction), self.position.rules
        is_known = self.sketch.is_known(id)
        assert isinstance(change, m.SetFuel | m.SetNeutralFuel)

        def counts(kind: str) -> Keys:
            def put(count: int) -> None:
                self.sketch.put(id, replace(change, fuel=change.fuel.having(kind, count)))

            name, count = nouns.fuel_kind(rules, kind), change.fuel.of(kind)
            keys = choices(kind, {n: str(n) for n in range(MOST_FUEL_KEYS)}, count if is_known else None, put, name)
            is_more, pad = count >= len(keys), self.pad(name, put, (0, rules.tokens.of(kind)))
            more = Key(f"{kind}:more", f"{count}…" if is_more else "…", pad, on=is_more, name=f"{name}: {t('More')}")
            guess = [Span(f" · {t('a guess')}", "accent")] if self.sketch.is_unchecked(id) and is_known else []
            return Keys([*keys, more], "numbers", [Token(kind), f" {name}", *guess])

        likely = self._likely_fuels(id)
        others = [kind for kind in rules.figures.fuels if kind not in likely]
        is_wanted = any(map(change.fuel.of, others))
        none = Key("no-fuel", t("No fuel"), self.put(id, replace(change, fuel=NO_FUEL)), tone="lesser")
        return [
            *map(counts, likely),
            None if is_known else Keys([none]),
            Fold(f"other:{id}", t("Other fuel"), list(map(counts, others)), is_wanted) if others else None,
        ]

    def track_in_brief(self, market: str, kind: str, title: str) -> Blocks:
        """Gives keys for one token less or more, and one that opens the whole track."""
        id, slots = track_id(market, kind), self.slots(market, kind)
        change = self.sketch.get(id, m.SetTrack)
        value = cheapest_tokens(slots, change.count) + "?" * self.sketch.is_unchecked(id)

        def put(count: int) -> None:
            self.sketch.put(id, replace(change, count=count))

        stepper = counter(f"set:{id}", title, change.count, (0, len(slots)), put)
        whole = Key(f"whole:{id}", "…", partial(self.choose, id), name=f"{title}: {t('More')}")
        text: Text = [Token(kind), " ", Span(value, "strong")]
        return [Items([Item(text, detail=title, keys=[stepper.less, stepper.more, whole])])]

    def track(self, market: str, kind: str) -> Blocks:
        id, slots = track_id(market, kind), self.slots(market, kind)
        change, is_known = self.sketch.get(id, m.SetTrack), self.sketch.is_known(id)

        def key(count: int) -> Key:
            filled, name = slots[len(slots) - count :], cheapest_tokens(slots, count)
            choose, on = partial(self.settle, id, replace(change, count=count)), is_known and count == change.count
            if not filled:
                return Key("tokens:0", name.capitalize(), choose, on=on)
            there = Token(kind, filled.count(filled[0]))
            return Key(f"tokens:{count}", f"€{filled[0]}", choose, on=on, detail=there, name=name)

        label = t("The cheapest price, and how many tokens lie there")
        result = self.sketch.result()
        return [
            Keys([key(count) for count in range(len(slots), 0, -1)], "numbers", label),
            Keys([key(0)], "choice"),
            Tracks([fuel_track(result, market, kind)]) if result and is_known else None,
        ]

    def slots(self, market: str, kind: str) -> tuple[int, ...]:
        """Gives the track's prices as they are after the catch-up, since a Step or a rule can move them."""
        return slot_prices(self.result, market, kind)

    def _houses(self, id: str) -> m.SetCities | m.SetNeutralCities:
        change = self.sketch.get(id, m.Correction)
        assert isinstance(change, m.SetCities | m.SetNeutralCities)
        return change

    def _toggle_city(self, id: str, city: str) -> None:
        change = self._houses(id)
        self.sketch.put(id, replace(change, cities=tuple(sorted(toggled(change.cities, city)))))

    def city_marks(self, id: str) -> Marks:
        return Marks(partial(self._toggle_city, id), lit=self._houses(id).cities)

    def _nearest_cities(self, id: str) -> list[str]:
        """Returns the cities with an open space that lie nearest to the houses that the app has for this owner."""
        position, standing = self.position, self.sketch.standing[id]
        assert isinstance(standing, m.SetCities | m.SetNeutralCities)
        network, spaces = position.rules.network, position.rules.spaces
        far = {
            city: min(network.distances(owned).get(city, FAR) for owned in standing.cities)
            for city in (network.links if standing.cities else ())
            if city not in standing.cities
            and position.houses(city) < sum(step <= position.step for _, step in spaces[city])
        }
        return sorted(far, key=lambda city: (far[city], city))[:NEAREST]

    def cities(self, id: str) -> Blocks:
        """Gives the cities by their whole names, for those who would rather not use the map. The nearest come first."""
        change, nearest = self._houses(id), self._nearest_cities(id)

        def make(cities: tuple[str, ...]) -> m.Correction:
            return replace(change, cities=cities)

        others = {city: city for city in sorted(self.position.rules.network.links) if city not in nearest}
        rest = self.several(id, others, change.cities, make)
        hint = Paragraph(t("Tap the cities on the map, or here."), "aside")
        if not nearest:
            return [hint, *rest]
        keys = self._toggles(id, {city: city for city in nearest}, change.cities, make)
        return [hint, Keys(keys, "choice", t("Nearest cities")), Fold(f"other:{id}", t("Other cities"), rest)]

    def memo(self, memo: Memo[Any], value: Any) -> Blocks:
        id, make = f"memo:{memo.key}", partial(m.SetMemo, memo.key)
        if memo.kind == "number":
            return [self.number(id, t("Number"), value, (0, memo.most), make)]
        if memo.kind == "players":
            return self.several(id, {name: self.pawn(name) for name in self.position.order}, value, make)
        if memo.kind == "plants":
            return self.several(id, self.card_labels(sorted(box_cards(self.result))), value, make, "numbers")
        options = {each: wording.memo_value(each) for each in memo_options(self.sketch, memo)}
        return [Keys(choices("pick", options, value, lambda each: self.sketch.put(id, make(each))), "choice")]
