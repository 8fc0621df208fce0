"""The editors of a catch-up. Each gives keys that change the sketch at once, and need no OK."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace

from companion.advice.sketch import HOLDS_PLANTS, Sketch
from companion.components.fuel import NO_FUEL, Plant
from companion.engine import moves as m
from companion.engine.corrections import LAST_ROUND
from companion.engine.deck import STEP3
from companion.engine.fuel_market import slot_prices
from companion.engine.memo import Memo
from companion.engine.plant_market import box_cards
from companion.engine.position import UNCOUNTED, Position, track_id
from companion.engine.rounds import new_order
from companion.ui import pieces
from companion.ui.desks.forms import ask_for_plant
from companion.ui.kit.blocks import Blocks, Item, Items, Keys, KeysKind, Paragraph, Stepper
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.game_blocks import Tracks
from companion.ui.kit.keys import Action, Key, choices
from companion.ui.kit.pads import NumberPad, counter, toggled
from companion.ui.kit.text import Pawn, Text, Token
from companion.ui.maps import Marks
from companion.ui.pieces import Faces
from companion.ui.shell import Shell
from companion.ui.tracks import fuel_track
from companion.words import moves as wording
from companion.words import nouns
from companion.words.language import t

TENS = 18
MOST_FUEL_KEYS = 6
NAME_LETTERS = 8
"""A name has no more, since it shares its line with four keys."""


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

    def __init__(self, app: Shell, sketch: Sketch, faces_of: Callable[[Position], Faces], advance: Action) -> None:
        """`advance` moves on to the next cell of the same kind."""
        self.app, self.sketch, self.faces_of, self.advance = app, sketch, faces_of, advance
        self.tens: int | None = None

    @property
    def position(self) -> Position:
        return self.sketch.position

    @property
    def result(self) -> Position:
        """The table after the catch-up, as far as that can be told."""
        return self.sketch.result() or self.sketch.outline()

    @property
    def faces(self) -> Faces:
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
        self, id: str, title: str, value: int, limits: tuple[int, int], make: Callable[[int], m.Correction]
    ) -> Stepper:
        def change(number: int) -> None:
            self.sketch.put(id, make(number))

        return counter(f"set:{id}", title, value, limits, change, self.pad(title, change, limits))

    def several(
        self,
        id: str,
        options: Mapping[Any, Text],
        held: tuple[Any, ...],
        make: Callable[[tuple[Any, ...]], m.Correction],
        kind: KeysKind = "choice",
        *more: Key,
    ) -> Blocks:
        """Gives a key that adds or removes each option, one that removes them all, and `more`."""
        keys = [
            Key(f"pick:{each}", label, self.put(id, make(tuple(sorted(toggled(held, each))))), on=each in held)
            for each, label in options.items()
        ]
        return [Keys(keys, kind), Keys([Key("clear", t("Clear"), self.put(id, make(())), tone="lesser"), *more])]

    def _start_round(self, number: int) -> None:
        self.sketch.put_all(self.sketch.entered | {"round": m.SetRound(number), "turn": m.SetTurn("auction")})
        self.advance()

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
        turn, number = sketch.get("turn", m.SetTurn), sketch.get("round", m.SetRound).round
        phases, following = list(position.rules.flow.phases), position.round + 1
        label = t("Round {round} has just begun", round=following)
        start_next = Key("next-round", label, partial(self._start_round, following), "n", icon="fast-forward")
        # Going back to the app's own phase must not give anybody a second turn in it.
        own: dict[str, m.Correction] = {position.phase: sketch.standing["turn"]} if number == position.round else {}

        def set_phase(name: str) -> None:
            sketch.put("turn", own.get(name, m.SetTurn(name)))

        names: dict[str, str] = {name: nouns.phase(position, name) for name in phases}
        ending = t("The app then ends the round, and gives you the refill and the new order.")
        return [
            None if "round" in position.unknown else Keys([start_next]),
            self.number("round", t("Round"), number, (1, LAST_ROUND), m.SetRound),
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
        """Gives keys with which any usual amount takes two taps."""
        enter, first = partial(self._set_money, name), 10 * (self.tens or 0)
        tens = [
            Key(
                f"tens:{n}",
                str(10 * n),
                partial(setattr, self, "tens", n),
                on=10 * n == first,
                name=t("From {low} to {high}", low=10 * n, high=10 * n + 9),
            )
            for n in range(TENS)
        ]
        amounts = [Key(f"amount:{amount}", str(amount), partial(enter, amount)) for amount in range(first, first + 10)]
        pad = self.pad(f"{name} · {t('Money')}", enter, (0, UNCOUNTED))
        other = Key("amount:other", "…", pad, name=t("Other amount"))
        return [Keys(tens, "numbers", t("First the tens")), Keys([*amounts, other], "numbers", t("Then the amount"))]

    def card_labels(self, numbers: list[int]) -> dict[int, Text]:
        return dict(zip(numbers, map(self.faces.chip, numbers), strict=True))

    def plants(self, id: str, *more: Key) -> Blocks:
        change = self.sketch.get(id, m.Correction)
        assert isinstance(change, HOLDS_PLANTS)
        numbers = sorted(box_cards(self.position) | set(self.sketch.cards)) + [STEP3] * (id == "market")
        options = self.card_labels(numbers)
        return self.several(id, options, change.plants, lambda plants: replace(change, plants=plants), "numbers", *more)

    def new_plant_key(self, id: str) -> Key:
        def add(number: int, plant: Plant) -> None:
            change = self.sketch.get(id, m.Correction)
            assert isinstance(change, HOLDS_PLANTS)
            if number not in self.sketch.cards:
                self.sketch.put(f"plant:{number}", m.DescribePlant(number, plant))
            self.sketch.put(id, replace(change, plants=tuple(sorted({*change.plants, number}))))

        ask = partial(ask_for_plant, self.app, self.sketch.cards, self.position.rules.figures.fuels, add)
        return Key("new-plant", t("A new plant"), ask, tone="lesser")

    def fuel(self, id: str) -> Blocks:
        change, rules = self.sketch.get(id, m.Correction), self.position.rules
        assert isinstance(change, m.SetFuel | m.SetNeutralFuel)

        def counts(kind: str) -> Keys:
            def put(count: int) -> None:
                self.sketch.put(id, replace(change, fuel=change.fuel.having(kind, count)))

            name, count = nouns.fuel_kind(rules, kind), change.fuel.of(kind)
            keys = choices(kind, {n: str(n) for n in range(MOST_FUEL_KEYS)}, count, put, name)
            is_more, pad = count >= len(keys), self.pad(name, put, (0, rules.tokens.of(kind)))
            more = Key(f"{kind}:more", f"{count}…" if is_more else "…", pad, on=is_more, name=f"{name}: {t('More')}")
            return Keys([*keys, more], "numbers", [Token(kind), f" {name}"])

        none = Key("clear", t("No fuel"), partial(self.settle, id, replace(change, fuel=NO_FUEL)), tone="lesser")
        return [Keys([none]), *map(counts, rules.figures.fuels)]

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

    def cities(self, id: str) -> Blocks:
        """Gives every city by its whole name, for those who would rather not use the map."""
        change, options = self._houses(id), {city: city for city in sorted(self.position.rules.network.links)}
        return [
            Paragraph(t("Tap the cities on the map, or here."), "aside"),
            *self.several(id, options, change.cities, lambda cities: replace(change, cities=cities)),
        ]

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
