"""The calculator's round: what is left after a plant, its fuel and some cities, and so the highest bid."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

from companion.advice.pocket.bidding import bought
from companion.advice.pocket.laying import ME
from companion.advice.pocket.needs import round_figures
from companion.components.text import N_
from companion.engine.scrapping import working
from companion.ui import pieces
from companion.ui.kit.blocks import Block, Blocks, Cell, Column, DataTable, Keys, Note, Paragraph, Readouts, Section
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.pads import NumberPad, counter
from companion.ui.kit.page import Workspace
from companion.ui.kit.text import Inline, Span, Text, Token, joined
from companion.ui.pieces import PiecePresenter
from companion.ui.pocket import facts
from companion.ui.pocket.facts import Fact
from companion.ui.pocket.fuel import market_facts, price_facts
from companion.ui.pocket.plans import cheapest_keys, plan_cost, plan_line
from companion.ui.pocket.plants import NewPlant, OwnPlants
from companion.ui.pocket.round_fuel import RoundFuel
from companion.ui.pocket.round_sums import RoundSums
from companion.ui.pocket.tab import Tab
from companion.words import nouns
from companion.words.language import t

MOST_CASH = 999
UNKNOWN = Span("?", "muted")


class Lack(NamedTuple):
    """What the sums need next, with the keys that supply it."""

    says: str
    keys: Keys | None = None


def _lack(says: str, action: Action) -> Lack:
    return Lack(says, Keys([Key("next", says, action, primary=True)]))


class RoundTab(Tab):
    title, icon, hotkey = N_("Round"), "coins", "r"

    def needs(self) -> Iterable[Fact]:
        yield from facts.edition_for(self.pocket, round_figures)
        yield facts.players(self.pocket)
        yield from market_facts(self.pocket)
        yield from price_facts(self.pocket)

    @cached_property
    def sums(self) -> RoundSums:
        return RoundSums(self.pocket)

    @cached_property
    def presenter(self) -> PiecePresenter:
        return PiecePresenter(self.sums.position)

    # What the player enters

    def _set_cash(self, cash: int) -> None:
        self.pocket.put(self.pocket.slate.with_cash(cash))

    def _ask_cash(self) -> None:
        self.app.open(NumberPad(t("Your cash"), self._set_cash, (0, MOST_CASH)))

    def _fuel_label(self) -> Text:
        tracks = self.sums.tracks
        parts: list[Inline] = []
        for fuel in self.sums.fuels:
            parts += [Token(fuel, says=tracks.name(fuel)), f" {tracks.first_price(fuel)} "]
        return parts or "–"

    def _entries(self) -> Iterator[Keys]:
        slate, presenter, plant = self.slate, self.presenter, self.sums.plant
        cash = "?" if slate.cash is None else f"€{slate.cash}" + "?" * ("cash" in slate.outdated)
        plants: Text = "?" if slate.plants is None else joined(presenter.faces(slate.plants)) or t("none")
        new: Text = t("No plant") if plant is None else presenter.face(plant)
        stock = self.sums.position.players[ME].fuel
        stored: Text = [t("Fuel"), " · ", t("you have"), " ", *pieces.heap(stock)] if any(stock) else t("Fuel")
        yield Keys(
            [
                Key("cash", cash, self._ask_cash, "m", detail=t("Your cash")),
                Key("plants", plants, self.app.sheet.opener(OwnPlants, self.pocket), "p", detail=t("Your plants")),
            ]
        )
        yield Keys(
            [
                Key("plant", new, self.app.sheet.opener(NewPlant, self.pocket), "b", detail=t("The plant to bid for")),
                Key("fuel", self._fuel_label(), self.app.sheet.opener(RoundFuel, self.pocket), "l", detail=stored),
            ]
        )

    def _scrap_keys(self) -> Keys | None:
        sums = self.sums
        owned = working(sums.position, sums.owned)
        keys = [
            Key(
                f"scrap:{card}",
                self.presenter.face(card),
                self.pocket.noting(scrapped=card),
                on=card not in sums.plants,
            )
            for card in owned
        ]
        return Keys(keys, "choice", t("It replaces")) if any(key.on for key in keys) else None

    def _buy(self) -> None:
        sums = self.sums
        says = t("Plant {plant} is yours now.", plant=sums.plant)
        self.pocket.replace_with(bought(sums.after_auction, self.slate, sums.price), says)

    def _bid(self) -> Blocks:
        sums, change = self.sums, self.pocket.noter("price")
        if sums.plant is None:
            return ()
        limits = sums.lowest, MOST_CASH
        pad = partial(self.app.open, NumberPad(t("Price"), change, limits))
        return [counter("price", t("Price"), sums.price, limits, change, pad), self._scrap_keys()]

    def _cities(self) -> Keys | None:
        if not self.sums.knows_cities:
            return None
        plan = self.sums.plan
        label = f"{t('New cities')}: {plan_line(plan)}" if plan and plan.quotes else t("New cities")
        return Keys(cheapest_keys(self.pocket), "row", label)

    def _runs(self) -> Keys | None:
        """Gives the choice of powering fewer cities, with less fuel."""
        found = self.sums.budget
        if found is None or len(found.runs) < 2:
            return None
        most, label = found.runs[-1][0], t("Cities to power")
        keys = [
            Key(
                f"powered:{count}",
                str(count),
                self.pocket.noting(powered=None if count == most else count),
                on=count == found.powered,
                detail=f"€{cost}",
                name=f"{label}: {count}, €{cost}",
            )
            for count, cost in found.runs
        ]
        return Keys(keys, "row", label)

    def _lack(self) -> Lack | None:
        slate, sums, pocket = self.slate, self.sums, self.pocket
        if sums.plant is not None and "plant" in slate.outdated:
            keys = [Key("bought", t("Yes"), self._buy, "y"), Key("lost", t("No"), pocket.noting(plant=None), "n")]
            return Lack(t("What can I afford?"), Keys(keys, label=t("Did you get plant {plant}?", plant=sums.plant)))
        if slate.cash is None or "cash" in slate.outdated:
            return _lack(t("Enter your cash"), self._ask_cash)
        if slate.plants is None or sums.has_too_many_plants:
            return _lack(t("Pick your plants"), self.app.sheet.opener(OwnPlants, self.pocket))
        if not sums.knows_cities:
            return _lack(t("Tap your cities"), pocket.noting(tab="cities", marking="own"))
        if not sums.knows_fuel or sums.has_outdated_fuel:
            return _lack(
                t("Check the fuel") if sums.knows_fuel else t("Enter the fuel"),
                self.app.sheet.opener(RoundFuel, self.pocket),
            )
        if sums.plan is None and not pocket.search.running:
            return Lack(t("Choose fewer new cities"))
        asked = next((fact for fact in facts.memos(pocket, "income") if fact.is_open), None)
        return asked and Lack(t("What can I afford?"), asked.block())

    # The answer

    def _left(self) -> Span:
        spare, price = self.sums.spare, self.sums.price
        return UNKNOWN if spare is None else Span(str(spare - price), "good" if spare >= price else "bad")

    def _highest_bid(self) -> Span:
        sums = self.sums
        if sums.ban or (sums.spare is not None and sums.spare < sums.lowest):
            return Span("–", "bad")
        return UNKNOWN if sums.spare is None else Span(str(sums.spare), "good" if sums.spare >= sums.price else "bad")

    def _figures(self) -> Readouts:
        found = self.sums.budget
        is_open = any(fact.is_open for fact in facts.memos(self.pocket, "income"))
        income = UNKNOWN if is_open or not found or found.income is None else Span(f"+{found.income}")
        label = t("Income for {count}", count=found.powered) if found and found.powered is not None else t("Income")
        bid = [] if self.sums.plant is None else [(t("Highest bid"), self._highest_bid())]
        return Readouts([*bid, (t("Money left"), self._left()), (label, income)])

    def _table(self) -> DataTable:
        sums, cash = self.sums, self.slate.cash
        found, plan = sums.budget, sums.plan
        is_known = cash is not None and "cash" not in self.slate.outdated
        rows: list[list[Cell]] = [[t("Your cash"), "", str(cash) if is_known else UNKNOWN]]
        if sums.plant is not None:
            rows.append([t("Plant"), self.presenter.chip(sums.plant), f"−{sums.price}"])
        if found and found.fuel is not None:
            rows.append([t("Fuel"), joined(pieces.heap(found.tokens)), f"−{found.fuel}" if found.fuel else "0"])
        else:
            rows.append([t("Fuel"), "", UNKNOWN])
        cost: Cell = UNKNOWN if plan is None else f"−{plan_cost(plan)}" if plan.cost else "0"
        rows.append([t("Cities"), plan_line(plan) if plan else "", cost])
        return DataTable([Column(""), Column(""), Column("", "figure")], rows, [t("Money left"), "", self._left()])

    def _remarks(self) -> Iterator[Block]:
        sums = self.sums
        if sums.budget and sums.plan and sums.budget.powered is not None:
            owned = nouns.cities(len(self.slate.cities or ()) + len(sums.plan.quotes))
            text = t("That fuel powers {powered} of your {cities}.", powered=sums.budget.powered, cities=owned)
            yield Paragraph(text, "aside")
            yield from sums.tracks.remarks(sums.budget.tokens)
        if len(working(sums.position, sums.plants)) < len(sums.plants):
            yield Paragraph(t("The income is for cities alone. What your mines sell comes on top."), "aside")
        yield from (fact.block() for fact in facts.memos(self.pocket, "income") if not fact.is_open)

    def _bought_keys(self) -> Keys | None:
        sums = self.sums
        if sums.plant is None or sums.ban:
            return None
        buy = self._buy if sums.position.can_pay(ME, sums.price) else None
        return Keys([Key("bought", t("I bought it for {amount}", amount=sums.price), buy, "y", tone="lesser")])

    def _warnings(self) -> Iterator[Note]:
        sums = self.sums
        if sums.has_too_many_plants:
            yield Note(t("You may keep only {count} plants.", count=sums.position.rules.terms.plant_limit), "bad")
        elif sums.ban:
            yield Note(self.pocket.reason(sums.ban), "bad")
        elif sums.plant is not None and sums.spare is not None and sums.spare < sums.lowest:
            yield Note(t("Too little is left for the lowest bid, which is {amount}.", amount=sums.lowest), "bad")
        if sums.budget and not sums.can_have_wanted:
            yield Note(t("You cannot store or buy all the fuel that you chose, so this is for one run."), "bad")
        if sums.budget and sums.budget.is_last:
            yield Note(t("This ends the game."), "news")

    def workspace(self) -> Workspace:
        lack = self._lack()
        entries = Section(
            "", [*self._entries(), *self._bid(), self._cities(), self._runs()], is_bare=True, is_needed=True
        )
        return Workspace(
            [entries],
            self.band(lack.says if lack else t("What can I afford?")),
            controls=[self._table(), *self._remarks()],
            confirmation=[
                facts.step2_note(self.pocket),
                *self._warnings(),
                self._figures(),
                lack.keys if lack else self._bought_keys(),
            ],
            turn="round",
        )
