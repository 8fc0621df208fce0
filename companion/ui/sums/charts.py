"""A game's charts: cities, capacity, income and fuel prices by round, and where the money went."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from companion.advice.fuel import next_token
from companion.advice.history import incomes, round_ends, round_numbers, spending
from companion.components.text import N_
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.page import Page
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import Span, joined
from companion.ui.lines import Series, paint_lines
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t, worded_for


class Charts(Drafted):
    drafted: ClassVar[Kinds] = {"shown": str}

    def __init__(self, view: View) -> None:
        self.game, self.secret, self.shown = view.game, bool(view.hidden), "cities"
        self.ends = round_ends(view.game)

    def _player_series(self, name: str) -> Series:
        values: Sequence[int | None]
        if self.shown == "cities":
            values = [end.players[name].city_count for end in self.ends]
        elif self.shown == "capacity":
            values = [presenter_for(end).capacity(name) for end in self.ends]
        elif self.shown == "cash":
            values = [None if "money" in end.players[name].unknown else end.players[name].money for end in self.ends]
        else:
            values = incomes(self.game, name)
        return Series(name, pieces.house(self.game.setup, name), values)

    def _fuel_series(self, fuel: str) -> Series:
        return Series(nouns.noun(fuel), pieces.token(fuel), [next_token(end, fuel) for end in self.ends])

    def _paint_spending(self, page: Page) -> None:
        setup = self.game.setup
        running = presenter_for(self.game.position).running_costs()
        kinds = {
            "plants": (worded_for(self.game.position.rules, N_("Plants")), "blue"),
            "fuel": (running, "coal"),
            "houses": (t("Houses"), "green"),
            "links": (t("Links"), "yellow"),
        }
        spent = {name: spending(self.game, name) for name in setup.players}
        scale = max(0, page.width - 24) / max(1, *(each.total() for each in spent.values()))
        for name, sums in spent.items():
            bar = [
                Span(f"{sums[kind]:^{round(sums[kind] * scale)}}", f"on {colour}")
                for kind, (_, colour) in kinds.items()
            ]
            page.put(0, page.y, pieces.name_chip(setup, name, 12))
            page.say([*bar, f" {sums.total()}"], indent=13)
            page.gap()
        page.say(joined(Span(f" {label} ", f"on {colour}") for label, colour in kinds.values()), indent=13)

    def paint(self, page: Page) -> None:
        names = {"cities": t("Cities"), "capacity": t("Capacity")}
        names |= {} if self.secret else {"cash": t("Cash"), "income": t("Income"), "spending": t("Spending")}
        names |= {"fuel": t("Fuel prices")} if self.game.position.fuel else {}
        self.shown = self.shown if self.shown in names else "cities"
        page.bar(choices("chart", names, self.shown, partial(setattr, self, "shown")))
        page.gap()
        if self.shown == "spending":
            self._paint_spending(page)
            return
        series = (
            map(self._fuel_series, self.game.position.rules.figures.fuels)
            if self.shown == "fuel"
            else map(self._player_series, self.game.setup.players)
        )
        height = max(8, page.look.rows - (17 if page.look.touch else 14))
        paint_lines(page, list(series), round_numbers(self.game), height)


class ChartSheet(Screen):
    drafted: ClassVar[Kinds] = {"charts": Drafted}

    def __init__(self, view: View) -> None:
        super().__init__()
        self.charts = Charts(view)

    def heading(self) -> str:
        return t("Charts")

    def paint(self, page: Page) -> None:
        self.charts.paint(page)
