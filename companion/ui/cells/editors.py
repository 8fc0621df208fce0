"""The editors of a catch-up. Each paints keys that change the sketch at once, and need no OK."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar, NamedTuple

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
from companion.ui.board.marks import Marks
from companion.ui.desks.forms import ask_for_plant
from companion.ui.kit.canvas import Action
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.pads import NumberPad, toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span, Text, fit
from companion.ui.pieces import Faces
from companion.ui.shell import Shell
from companion.words import moves as wording
from companion.words import nouns
from companion.words.language import t

TENS = 18


class Cell(NamedTuple):
    """One key of the grid. `id` is that of its part of the sketch, and a `size` of 0 shares the row.

    With `marks`, it is edited on the map. `brief` stands in for the text where the grid has no room for words.
    """

    id: str
    label: str
    text: Text
    edit: Callable[[Page], None]
    size: int = 0
    marks: Callable[[], Marks] | None = None
    brief: Text = ""


def memo_options(sketch: Sketch, memo: Memo[Any]) -> tuple[object, ...]:
    """Returns the values that a flag can have, or a memo that names a plant in the market."""
    market = [card for card in sketch.get("market", m.SetPlantMarket).plants if card != STEP3]
    return (True, False) if memo.kind == "flag" else (*market, None)


class Editors(Drafted):
    drafted: ClassVar[Kinds] = {"tens": int | None}

    def __init__(self, app: Shell, sketch: Sketch, faces: Faces, advance: Action) -> None:
        """`advance` moves on to the next cell of the same kind."""
        self.app, self.sketch, self.faces, self.advance = app, sketch, faces, advance
        self.tens: int | None = None

    @property
    def position(self) -> Position:
        return self.sketch.position

    def put(self, id: str, change: m.Correction) -> Action:
        return partial(self.sketch.put, id, change)

    def settle(self, id: str, change: m.Correction) -> None:
        self.sketch.put(id, change)
        self.advance()

    def pad(self, title: str, done: Callable[[int], object], limits: tuple[int, int]) -> Action:
        return lambda: self.app.open(NumberPad(title, done, limits))

    def number(
        self, id: str, title: str, value: int, limits: tuple[int, int], make: Callable[[int], m.Correction], page: Page
    ) -> None:
        def change(number: int) -> None:
            self.sketch.put(id, make(number))

        page.count(f"set:{id}", title, value, limits, change, self.pad(title, change, limits))

    def several(
        self,
        id: str,
        options: Mapping[Any, Text],
        held: tuple[Any, ...],
        make: Callable[[tuple[Any, ...]], m.Correction],
        page: Page,
    ) -> None:
        keys = [
            Key(f"pick:{each}", label, self.put(id, make(tuple(sorted(toggled(held, each))))), on=each in held)
            for each, label in options.items()
        ]
        page.keys([*keys, Key("clear", t("none"), self.put(id, make(())))], page.across)

    def _start_round(self, number: int) -> None:
        self.sketch.put_all(self.sketch.entered | {"round": m.SetRound(number), "turn": m.SetTurn("auction")})
        self.advance()

    def turn(self, page: Page) -> None:
        sketch, position = self.sketch, self.position
        turn, number, waiting = sketch.get("turn", m.SetTurn), sketch.get("round", m.SetRound).round, sketch.waiting()
        if "round" not in position.unknown:
            start_next = partial(self._start_round, position.round + 1)
            page.keys([Key("next-round", t("Round {round} has just begun", round=position.round + 1), start_next, "n")])
        self.number("round", t("Round"), number, (1, LAST_ROUND), m.SetRound, page)
        phases = list(position.rules.flow.phases)
        # Going back to the app's own phase must not give anybody a second turn in it.
        own = {position.phase: sketch.standing["turn"]} if number == position.round else {}
        page.keys(
            Key(
                f"phase:{name}",
                nouns.phase(position, name),
                self.put("turn", own.get(name, m.SetTurn(name))),
                on=name == turn.phase,
            )
            for name in phases
        )
        if turn.phase not in phases:
            return
        page.label(t("Who has yet to move in this phase?"))
        page.keys(
            Key(
                f"waiting:{name}",
                fit(name, 8),
                self.put("turn", m.SetTurn(turn.phase, tuple(toggled(waiting, name)))),
                on=name in waiting,
            )
            for name in sketch.get("order", m.SetOrder).order
        )
        page.keys([Key("nobody", t("Nobody"), self.put("turn", m.SetTurn(turn.phase, ())), on=not waiting)])
        if turn.phase == phases[-1] and not waiting:
            page.label(t("The app then ends the round, and gives you the refill and the new order."))

    def step(self, page: Page) -> None:
        step = self.sketch.get("step", m.SetStep).step
        page.keys(Key(f"step:{n}", str(n), self.put("step", m.SetStep(n)), on=n == step) for n in (1, 2, 3))

    def order(self, page: Page) -> None:
        order = self.sketch.get("order", m.SetOrder).order
        for at, name in enumerate(order):
            swapped = (*order[: at - 1], name, order[at - 1], *order[at + 1 :])
            up = self.put("order", m.SetOrder(swapped)) if at else None
            page.keys([Key(f"up:{name}", f"{at + 1}. {name} ▲", up)], left=True)
        page.keys(
            [
                Key(
                    "by-rules",
                    t("As the rules give it"),
                    self.put("order", m.SetOrder(new_order(self.sketch.outline()))),
                )
            ]
        )

    def _set_money(self, name: str, amount: int) -> None:
        self.tens = None
        self.settle(f"money:{name}", m.SetMoney(name, amount))

    def money(self, name: str, page: Page) -> None:
        """Two taps for any usual amount."""
        tens, enter = self.tens, partial(self._set_money, name)
        page.label(t("Tap the tens, and then the amount."))
        keys = [Key(f"tens:{n}", f"{n or ''}_", partial(setattr, self, "tens", n), on=n == tens) for n in range(TENS)]
        page.keys(keys, 6)
        page.gap()
        amounts = range(10 * (tens or 0), 10 * (tens or 0) + 10)
        keys = [Key(f"amount:{amount}", str(amount), partial(enter, amount)) for amount in amounts]
        page.keys([*keys, Key("amount:other", "…", self.pad(f"{name} · {t('Money')}", enter, (0, UNCOUNTED)))], 6)

    def plants(self, id: str, page: Page) -> None:
        change = self.sketch.get(id, m.Correction)
        assert isinstance(change, HOLDS_PLANTS)
        numbers = sorted(box_cards(self.position) | set(self.sketch.cards))
        options = {number: str(number) for number in numbers} | ({STEP3: "III"} if id == "market" else {})
        self.several(id, options, change.plants, lambda plants: replace(change, plants=plants), page)

    def new_plant_key(self, id: str) -> Key:
        def add(number: int, plant: Plant) -> None:
            change = self.sketch.get(id, m.Correction)
            assert isinstance(change, HOLDS_PLANTS)
            if number not in self.sketch.cards:
                self.sketch.put(f"plant:{number}", m.DescribePlant(number, plant))
            self.sketch.put(id, replace(change, plants=tuple(sorted({*change.plants, number}))))

        return Key(
            "new-plant",
            t("A new plant"),
            partial(ask_for_plant, self.app, self.sketch.cards, self.position.rules.figures.fuels, add),
        )

    def fuel(self, id: str, page: Page) -> None:
        change, rules = self.sketch.get(id, m.Correction), self.position.rules
        assert isinstance(change, m.SetFuel | m.SetNeutralFuel)
        page.keys([Key("clear", t("No fuel"), partial(self.settle, id, replace(change, fuel=NO_FUEL)))])

        def put(kind: str, count: int) -> None:
            self.sketch.put(id, replace(change, fuel=change.fuel.having(kind, count)))

        for kind in rules.figures.fuels:
            count, total = change.fuel.of(kind), rules.tokens.of(kind)
            page.say(Span(f" {count} {nouns.fuel_kind(rules, kind)} ", f"bold on {kind}"))
            keys = [Key(f"{kind}:{n}", str(n), partial(put, kind, n), on=n == count) for n in range(page.across - 1)]
            more = self.pad(nouns.fuel_kind(rules, kind), partial(put, kind), (0, total))
            page.keys([*keys, Key(f"{kind}:more", "…", more, on=count >= len(keys))], page.across)

    def track(self, market: str, kind: str, page: Page) -> None:
        id, slots = track_id(market, kind), self.slots(market, kind)
        change = self.sketch.get(id, m.SetTrack)
        page.label(t("The cheapest price, and how many tokens lie there"))

        def key(count: int) -> Key:
            filled = slots[len(slots) - count :]
            label = f"{filled[0]}×{filled.count(filled[0])}" if filled else t("none")
            choose = partial(self.settle, id, replace(change, count=count))
            return Key(f"tokens:{count}", label, choose, on=count == change.count and self.sketch.is_known(id))

        page.keys(map(key, range(len(slots), -1, -1)), 6)

    def slots(self, market: str, kind: str) -> tuple[int, ...]:
        """The track's prices as they are after the catch-up, since a Step or a rule can move them."""
        return slot_prices(self.sketch.result() or self.sketch.outline(), market, kind)

    def _houses(self, id: str) -> m.SetCities | m.SetNeutralCities:
        change = self.sketch.get(id, m.Correction)
        assert isinstance(change, m.SetCities | m.SetNeutralCities)
        return change

    def _toggle_city(self, id: str, city: str) -> None:
        change = self._houses(id)
        self.sketch.put(id, replace(change, cities=tuple(sorted(toggled(change.cities, city)))))

    def city_marks(self, id: str) -> Marks:
        return Marks(partial(self._toggle_city, id), lit=self._houses(id).cities)

    def cities(self, id: str, page: Page) -> None:
        """Every city by its whole name, for those who would rather not use the map."""
        change, listed = self._houses(id), sorted(self.position.rules.network.links)
        page.label(t("Tap the cities on the map, or here."))
        keys = [
            Key(f"pick:{city}", city, partial(self._toggle_city, id, city), on=city in change.cities) for city in listed
        ]
        page.keys([*keys, Key("clear", t("none"), self.put(id, replace(change, cities=())))])

    def memo(self, memo: Memo[Any], value: Any, page: Page) -> None:
        id, make, outline = f"memo:{memo.key}", partial(m.SetMemo, memo.key), self.sketch.outline()
        if memo.kind == "number":
            self.number(id, t(memo.label), value, (0, memo.most), make, page)
        elif memo.kind == "players":
            self.several(id, {name: name for name in outline.order}, value, make, page)
        elif memo.kind == "plants":
            self.several(id, {number: str(number) for number in sorted(box_cards(outline))}, value, make, page)
        else:
            page.keys(
                Key(f"pick:{each}", wording.memo_value(each), self.put(id, make(each)), on=each == value)
                for each in memo_options(self.sketch, memo)
            )
