"""The calculator's round: what is left after a plant, its fuel and some cities, and so the highest bid."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial

from companion.advice.budget import Budget, budget, with_plant
from companion.advice.pocket.laying import ME, market_of, room_for, stock_of
from companion.advice.routes import Plan
from companion.components.figures import Figures as BoardFigures
from companion.components.text import N_
from companion.engine.auction import check_buyer
from companion.engine.facts import Refusal
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Position
from companion.engine.scrapping import working
from companion.ui import pieces
from companion.ui.desks.forms import fuel_label
from companion.ui.kit.blocks import Block, Cell, Column, Figures, Keys, Note, Paragraph, Section, Table
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.pads import NumberPad, counter
from companion.ui.kit.page import Workspace
from companion.ui.kit.text import Span, Text, joined
from companion.ui.pieces import Faces
from companion.ui.pocket import facts
from companion.ui.pocket.cities import Cities, cheapest_keys
from companion.ui.pocket.facts import Fact
from companion.ui.pocket.fuel import market_facts, price_facts, remarks, track_hint, track_section
from companion.ui.pocket.plants import NewPlant, OwnPlants
from companion.ui.pocket.tab import Tab
from companion.words import nouns
from companion.words.language import t

MOST_CASH = 999
UNKNOWN = Span("?", "muted")


def _round_figures(figures: BoardFigures) -> object:
    return figures.plants, figures.terms, figures.income, figures.board.fuel


class Round(Tab):
    title, icon, hotkey = N_("Round"), "coins", "r"

    def needs(self) -> Iterable[Fact]:
        yield from facts.edition_for(self.pocket, _round_figures)
        yield facts.players(self.pocket)
        yield from market_facts(self.pocket)
        yield from price_facts(self.pocket)

    # The sums

    @cached_property
    def position(self) -> Position:
        return self.pocket.board.for_round(self.slate)

    @cached_property
    def plant(self) -> int | None:
        plant = self.slate.plant
        return plant if plant in self.position.cards and plant not in (self.slate.plants or ()) else None

    @cached_property
    def price(self) -> int:
        if self.plant is None:
            return 0
        return minimum_bid(self.position, self.plant) if self.slate.price is None else self.slate.price

    @cached_property
    def plants(self) -> tuple[int, ...]:
        """Those that the player has after the auction."""
        if self.plant is None:
            return self.slate.plants or ()
        return with_plant(self.position, ME, self.plant, self.slate.scrapped).players[ME].plants

    @cached_property
    def knows_cities(self) -> bool:
        return Cities(self.pocket).has_prices()

    @cached_property
    def plan(self) -> Plan | None:
        return self.pocket.plan if self.knows_cities else None

    @cached_property
    def sums(self) -> Budget | None:
        if self.plan is None:
            return None
        return budget(self.position, ME, self.plant, self.plan, late=False, scrapped=self.slate.scrapped)

    def _unknown_tracks(self) -> list[str]:
        market = market_of(self.position.rules, self.slate)
        return [fuel for fuel in self._tracks() if not self.position.knows_track(market, fuel)]

    def _tracks(self) -> list[str]:
        sold = self.position.rules.figures.board.fuel[market_of(self.position.rules, self.slate)]
        return [fuel for fuel in room_for(self.position, self.plants) if fuel in sold]

    # What the player enters

    def _ask_cash(self) -> None:
        self.app.open(NumberPad(t("Your cash"), self.pocket.noter("cash"), (0, MOST_CASH)))

    def _ask_plants(self) -> None:
        self.app.open(OwnPlants(self.pocket))

    def _ask_plant(self) -> None:
        self.app.open(NewPlant(self.pocket))

    def _holdings(self, faces: Faces) -> Section:
        slate = self.slate
        cash = "?" if slate.cash is None else f"€{slate.cash}"
        plants: Text = "?" if slate.plants is None else joined(faces.faces(slate.plants)) or t("none")
        keys = [
            Key("cash", cash, self._ask_cash, "m", detail=t("Your cash")),
            Key("plants", plants, self._ask_plants, "p", detail=t("Your plants")),
        ]
        return Section("", [Keys(keys)], is_bare=True, is_needed=True)

    def _store(self, **counts: int) -> None:
        self.pocket.note(stock={**self.slate.stock, **counts})

    def _stock_keys(self) -> Iterator[Keys]:
        room = room_for(self.position, self.slate.plants or ())
        for fuel, count in stock_of(self.position, self.slate).items():
            label = t("{fuel} on your plants", fuel=nouns.fuel_kind(self.position.rules, fuel).capitalize())
            store = partial(lambda fuel, count: self._store(**{fuel: count}), fuel)
            keys = facts.count_keys(self.pocket, f"stock:{fuel}", label, count, room[fuel], store)
            yield facts.row(keys, fuel_label(fuel, label))

    def _scrap_keys(self, faces: Faces) -> Keys | None:
        owned = working(self.position, self.slate.plants or ())
        if set(owned) <= set(self.plants):
            return None
        keys = [
            Key(f"scrap:{card}", faces.face(card), self.pocket.noting(scrapped=card), on=card not in self.plants)
            for card in owned
        ]
        return Keys(keys, "choice", t("It replaces"))

    def _purchase(self, faces: Faces) -> Section:
        shown: Text = t("No plant") if self.plant is None else faces.face(self.plant)
        blocks: list[Block | None] = [
            Keys([Key("plant", shown, self._ask_plant, "b", detail=t("The plant to bid for"))])
        ]
        if self.plant is not None:
            change = self.pocket.noter("price")
            pad = partial(self.app.open, NumberPad(t("Price"), change, (0, MOST_CASH)))
            blocks += [counter("price", t("Price"), self.price, (1, MOST_CASH), change, pad), self._scrap_keys(faces)]
        if self.knows_cities:
            blocks.append(Keys(cheapest_keys(self.pocket), "row", t("New cities")))
        blocks += (fact.block() for fact in facts.memos(self.pocket, "income"))
        blocks += self._stock_keys()
        return Section("", blocks, is_bare=True, is_needed=True)

    def _missing(self) -> tuple[str, Action | None] | None:
        """Gives the next thing that the sums lack, with what leads to it unless its keys are on the page."""
        slate, stock = self.slate, stock_of(self.position, self.slate)
        if slate.cash is None:
            return t("Enter your cash"), self._ask_cash
        if slate.plants is None:
            return t("Pick your plants"), self._ask_plants
        if not self.knows_cities:
            return t("Tap your cities"), self.pocket.noting(tab="cities", marking="own")
        if None in stock.values():
            return t("Tap the fuel on your plants"), None
        if tracks := self._unknown_tracks():
            return t("Tap where the {fuel} begins", fuel=nouns.fuel_kind(self.position.rules, tracks[0])), None
        if self.plan is None and not self.pocket.search.running:
            return t("Choose fewer new cities"), None
        return next(((fact.question, None) for fact in facts.memos(self.pocket, "income") if fact.is_open), None)

    # The answer

    def _left(self, price: int) -> Span:
        if not self.sums or self.sums.spare is None:
            return UNKNOWN
        return Span(str(self.sums.spare - price), "good" if self.sums.spare >= price else "bad")

    def _highest_bid(self, plant: int) -> Span:
        if not self.sums or self.sums.spare is None:
            return UNKNOWN
        spare, lowest = self.sums.spare, min(self.price, minimum_bid(self.position, plant))
        return Span(str(spare) if spare > 0 else "–", "good" if spare >= lowest else "bad")

    def _income(self) -> Span:
        is_open = any(fact.is_open for fact in facts.memos(self.pocket, "income"))
        return UNKNOWN if is_open or not self.sums or self.sums.income is None else Span(f"+{self.sums.income}")

    def _table(self, faces: Faces) -> Table:
        sums, plan, cash = self.sums, self.plan, self.slate.cash
        rows: list[list[Cell]] = [[t("Your cash"), "", UNKNOWN if cash is None else str(cash)]]
        if self.plant is not None:
            rows.append([t("Plant"), faces.chip(self.plant), f"−{self.price}"])
        if sums and sums.fuel is not None:
            rows.append([t("Fuel"), joined(pieces.heap(sums.tokens)), f"−{sums.fuel}" if sums.fuel else "0"])
        else:
            rows.append([t("Fuel"), "", UNKNOWN])
        cost: Cell = UNKNOWN if plan is None else f"−{plan.cost}{'' if plan.proven else '?'}" if plan.cost else "0"
        rows.append([t("Cities"), nouns.listed(plan.cities) if plan and plan.quotes else "", cost])
        return Table(
            [Column(""), Column(""), Column("", "figure")], rows, [t("Money left"), "", self._left(self.price)]
        )

    def _remarks(self) -> Iterator[Block]:
        sums, position = self.sums, self.position
        if sums and self.plan and sums.powered is not None:
            owned = len(self.slate.cities or ()) + len(self.plan.quotes)
            text = t("That fuel powers {powered} of your {cities}.", powered=sums.powered, cities=nouns.cities(owned))
            yield Paragraph(text, "aside")
            yield from remarks(position, market_of(position.rules, self.slate), sums.tokens)
        if len(working(position, self.plants)) < len(self.plants):
            yield Paragraph(t("The income is for cities alone. What your mines sell comes on top."), "aside")

    def _warnings(self) -> Iterator[Note]:
        try:
            if self.plant is not None and self.slate.cities is not None:
                check_buyer(self.position, ME, self.plant)
        except Refusal as refusal:
            yield Note(self.pocket.reason(refusal), "bad")
        if self.sums and self.sums.is_last:
            yield Note(t("This ends the game."), "news")

    def _figures(self) -> Figures:
        powered = self.sums.powered if self.sums else None
        income = t("Income") if powered is None else t("Income for {count}", count=powered)
        bid = [] if self.plant is None else [(t("Highest bid"), self._highest_bid(self.plant))]
        return Figures([*bid, (t("Money left"), self._left(self.price)), (income, self._income())])

    def _next_keys(self, missing: tuple[str, Action | None] | None) -> Keys | None:
        stock = stock_of(self.position, self.slate)
        if missing and missing[1]:
            return Keys([Key("next", missing[0], missing[1], primary=True)])
        if unknown := [fuel for fuel, count in stock.items() if count is None]:
            label = t("My plants are empty") if len(unknown) == len(stock) else t("I have no other fuel")
            return Keys([Key("no-stock", label, partial(self._store, **dict.fromkeys(unknown, 0)), "n", primary=True)])
        return None

    def workspace(self) -> Workspace:
        faces, missing = Faces(self.position), self._missing()
        tracks = [track_section(self.pocket, self.position, fuel) for fuel in self._tracks()]
        choices = (fact.block() for fact in (*market_facts(self.pocket), *price_facts(self.pocket)))
        return Workspace(
            [self._holdings(faces), self._purchase(faces), *tracks],
            self.band(missing[0] if missing else t("What can I afford?")),
            controls=[track_hint() if self._unknown_tracks() else None, self._table(faces), *self._remarks(), *choices],
            confirmation=[*self._warnings(), self._figures(), self._next_keys(missing)],
            turn="round",
        )
