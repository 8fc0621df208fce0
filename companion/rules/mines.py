"""Australia's uranium mines, and the export market that they sell to."""

from collections.abc import Iterable, Mapping
from dataclasses import replace as with_fields
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from companion.components.faults import Fault
from companion.components.figures import PLAYER_COUNTS, Figures, Numbers
from companion.components.fuel import Figure, FuelKind
from companion.components.text import N_, Sentence, sentence
from companion.engine.facts import ChoreKind, Objection, Refusal, ruling
from companion.engine.memo import Memo
from companion.engine.moves import Form, Move, PlayerMove
from companion.engine.other_cards import OtherCard, units_of
from companion.engine.passage import Passage, setup_step
from companion.engine.position import Due, Position
from companion.engine.rule import Rule, TokenTrack
from companion.engine.ruleset import Flow, Ruleset, Turn
from companion.engine.setup import Setup
from companion.engine.table import Table

EMPTY_SLOTS = Memo("export", N_("Empty slots on the export market"), "number", 0, most=60, bears_on=("money",))

NO_MINE = Objection("plants.mine", N_("Plant {plant} is no mine, or is named twice."))


class Sell(PlayerMove, frozen=True):
    mines: tuple[int, ...] = ()

    can_be_empty: ClassVar[bool] = True
    form: ClassVar[Form] = Form(
        "sells",
        "plants",
        N_("{player} sells from {value}"),
        N_("{player} sells nothing"),
        also="sell sold verkauft verkaufte 出售 卖 卖出",
    )


class Mine(OtherCard, frozen=True):
    title: ClassVar[str] = N_("mine")
    colour: ClassVar[FuelKind] = "uranium"
    emblem: ClassVar[Literal["star", "uranium"]] = "uranium"
    objection: ClassVar[Objection] = Objection(
        "plants.mine", N_("Plant {plant} is a mine, which cannot be scrapped or run.")
    )

    def describe(self) -> Sentence:
        return sentence(N_("a mine that sells {count} uranium"), count=self.units)


def mines_of(position: Position, name: str) -> tuple[int, ...]:
    return tuple(plant for plant in position.players[name].plants if isinstance(position.cards[plant], Mine))


class Mines(Rule, frozen=True):
    """`prices` has one per export slot, cheapest first. `cleared` tokens come off by player count and Step."""

    prices: Annotated[Numbers, Meta(min_length=1, max_length=60)]
    cleared: dict[int, tuple[Figure, Figure, Figure]]
    from_uranium_plants: bool = False
    """Whether every uranium plant is a mine, which sells one unit for each city that it would power."""
    plants: Numbers = ()
    """The uranium plants that are mines, if not all are."""

    title: ClassVar[str] = N_("Uranium mines")
    memos: ClassVar[tuple[Memo[Any], ...]] = (EMPTY_SLOTS,)
    moves: ClassVar[tuple[type[Move], ...]] = (Sell,)
    wording: ClassVar[Mapping[str, str]] = {
        "sell": N_("{player} may sell uranium at {low}"),
        "why/sell": N_("A sale costs nothing, and brings money."),
        "confirm/sell": N_("Sell for {amount}"),
        "decline/sell": N_("Sell nothing"),
        "card/limit/mines": N_(
            "Some cards are mines, which earn money and power nothing. They do not count towards that limit."
        ),
    }
    SELL = ChoreKind("income", N_("{player} sells {units} uranium at {price} and gets {amount}"), sign=1)
    EXPORT_FILLS = ChoreKind("income", N_("Put {count} uranium on the dearest empty slots of the export market"))
    EXPORT_CLEARS = ChoreKind("refill", N_("Take the {count} cheapest uranium off the export market"))
    ONLY_SOME = ruling(N_("a player may sell from only some of their mines."))

    def faults(self, figures: Figures) -> Iterable[Fault]:
        return (
            Fault("rules.mines.cleared", "refill", str(count)) for count in PLAYER_COUNTS if count not in self.cleared
        )

    def figures(self, setup: Setup, usual: Figures) -> Figures:
        mines = {
            number: Mine("mine", 0, 0, units=card.powers)
            for number, card in usual.plants.items()
            if card.fuel == "uranium" and (self.from_uranium_plants or number in self.plants)
        }
        return replace(usual, plants=usual.plants | mines)

    def flow(self, usual: Flow) -> Flow:
        return with_fields(usual, turns={**usual.turns, "sell": Turn(self._ask_seller, {Sell: self._sell})})

    def _empty(self, position: Position) -> int:
        return min(len(self.prices), EMPTY_SLOTS.of(position))

    def _filled(self, position: Position) -> int:
        return len(self.prices) - self._empty(position)

    def price(self, position: Position) -> int | None:
        """Returns the price of the dearest empty slot, or None while the market is full."""
        return self.prices[self._empty(position) - 1] if self._empty(position) else None

    def before_refill(self, table: Table) -> None:
        table.then(self._open_sales, self._clear)

    def before_scoring(self, table: Table) -> None:
        table.set(phase="bureaucracy")
        table.then(self._open_sales)

    def _open_sales(self, table: Table) -> None:
        table.set(waiting=table.now.order[::-1])
        self._ask_seller(table)

    def _ask_seller(self, table: Table) -> None:
        now = table.now
        owners = tuple(name for name in now.waiting if mines_of(now, name) and self._empty(now))
        table.set(waiting=owners)
        if owners:
            table.ask(Due(kind="sell", players=owners[:1], options=mines_of(now, owners[0]), low=self.price(now) or 0))

    def _sell(self, table: Table, move: Sell) -> None:
        now, name = table.now, move.player
        for plant in move.mines:
            if plant not in now.players[name].plants:
                raise Refusal("plants.not-owned", player=name, plant=plant, plants=now.players[name].plants)
            if plant not in mines_of(now, name) or move.mines.count(plant) > 1:
                raise NO_MINE(plant=plant)
        if move.mines:
            units, price = sum(units_of(now.cards[plant]) for plant in move.mines), self.price(now) or 0
            placed = min(len(move.mines), self._empty(now))
            table.pay(name, -units * price)
            EMPTY_SLOTS.set(table, self._empty(now) - placed)
            table.tell(self.SELL, player=name, units=units, price=price, amount=units * price)
            table.tell(self.EXPORT_FILLS, count=placed)
            if len(move.mines) < len(mines_of(now, name)):
                table.tell(self.ONLY_SOME)
        table.done(name)
        self._ask_seller(table)

    def _clear(self, table: Table) -> None:
        now = table.now
        due = self.cleared[len(now.rules.setup.players)][now.step - 1]
        if count := min(due, self._filled(now)):
            EMPTY_SLOTS.set(table, self._empty(now) + count)
            table.tell(self.EXPORT_CLEARS, count=count)

    def status(self, position: Position) -> Iterable[Sentence | TokenTrack]:
        if (price := self.price(position)) is None:
            yield sentence(N_("The export market is full"))
        else:
            yield sentence(N_("The export market pays {price} for uranium"), price=price)
        yield TokenTrack("uranium", self.prices, self._filled(position))

    def report(self, position: Position, state: dict[str, Any]) -> None:
        state["fuel_market"]["export"] = {"uranium": self._filled(position)}

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("Fill the export market with {count} uranium.")
        yield setup_step(
            N_("How does the export market start?"), text, {"count": len(self.prices)}, also="uranium market at setup"
        )
        mines = sorted(number for number in rules.deck_plants if isinstance(rules.figures.plants[number], Mine))
        if rules.setup.deck or rules.setup.added:
            text = N_("A mine sells one unit for each city that its card would power.")
            yield Passage("income", text, "plants.mine", mark="ruling", question=N_("How much does a mine sell?"))
        text = N_(
            "Plants {plants} are mines. They are auctioned like plants and count for the order, but not towards the "
            "limit. They cannot be scrapped or run."
        )
        yield Passage(
            "scrap",
            text,
            "plants.mine",
            {"plants": mines},
            question=N_("What are the mines?"),
            also="uranium plants, mine count towards plant limit, mine power cities, scrap a mine, mine count "
            "for order, uranium plants need fuel, run a uranium plant, mine as a fourth plant, how many "
            "mines, mine limit, mine take a plant slot, uranium mine",
        )
        text = N_(
            "After the income, and once more at the end of the game, owners of mines may sell in reverse order. Each "
            "unit pays the price of the export market's dearest empty slot. Then one token per mine goes on that market."
        )
        yield Passage(
            "income",
            text,
            "plants.mine",
            every_round=(1, 2, 3),
            question=N_("How do I sell uranium?"),
            also="make money from uranium, profit, mine income, mine earn, export, selling price, mines pay, "
            "uranium market, selling optional, uranium price, sell in the last round",
        )
        text = N_("The refill takes tokens off the export market, cheapest first. For Steps 1, 2 and 3: {counts}.")
        yield Passage(
            "refill",
            text,
            facts={"counts": self.cleared[len(rules.setup.players)]},
            every_round=(1, 2, 3),
            question=N_("How is the export market cleared?"),
            also="uranium refill, uranium removed",
        )
