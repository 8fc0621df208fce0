"""A game's charts: cities, capacity, income and fuel prices by round, and where the money went."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from companion.advice.fuel import next_token
from companion.advice.history import incomes, round_ends, spending
from companion.components.fuel import FUELS
from companion.components.text import N_
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.kit.canvas import trace
from companion.ui.kit.page import Page
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import Span, joined
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t, worded_for

AXIS = 5


class Series(NamedTuple):
    """A value of None leaves a gap."""

    name: str
    mark: Span
    values: Sequence[int | None]


def paint_lines(page: Page, series: Sequence[Series], rounds: Sequence[int]) -> None:
    height, top = max(6, page.look.rows - (16 if page.look.touch else 14)), page.y
    most = max([1, *(value for each in series for value in each.values if value is not None)])
    stride = (page.width - AXIS - 3) / max(1, len(rounds) - 1)

    def point(at: int, value: int) -> tuple[float, float]:
        return AXIS + 1.5 + at * stride, top + 0.5 + (height - 1) * (1 - value / most)

    for y in range(height):
        page.put(AXIS - 1, top + y, "│", "line faint")
    for value in {0, most // 2, most}:
        page.put(0, int(point(0, value)[1]), f"{value:>3} ┤", "muted")
    for at, number in list(enumerate(rounds))[:: 1 + int(3 // max(0.1, stride))]:
        page.put(int(point(at, 0)[0]), top + height, str(number), "muted")
    drawn = [(each, [point(at, value) for at, value in enumerate(each.values) if value is not None]) for each in series]
    for each, points in drawn:
        dots: dict[tuple[int, int], int] = {}
        for ends in pairwise(points):
            trace(dots, *ends)
        colour = each.mark.ink.partition("on ")[2]
        page.strokes(dots, "muted" if colour in ("black", "white", "oil") else colour)
    taken: set[tuple[int, int]] = set()
    for each, points in drawn:
        for x, y in ((int(across), int(down)) for across, down in points):
            # Equal values stand side by side.
            spot = next(spot for n in (0, -1, 1, -2, 2, -3) if (spot := (x + n, y)) not in taken or n == -3)
            taken.add(spot)
            page.put(*spot, each.mark)
    page.y = top + height + 1
    page.say([span for each in series for span in (each.mark, Span(f" {each.name}  "))])


class Charts:
    def __init__(self, view: View) -> None:
        self.game, self.secret, self.shown = view.game, bool(view.hidden), "cities"
        self.ends = round_ends(view.game)

    def _player_series(self, name: str) -> Series:
        values: Sequence[int | None]
        if self.shown == "cities":
            values = [len(end.players[name].cities) for end in self.ends]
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
        page.bar(choices("chart", names, self.shown, partial(setattr, self, "shown")))
        page.gap()
        if self.shown == "spending":
            self._paint_spending(page)
            return
        series = (
            map(self._fuel_series, FUELS) if self.shown == "fuel" else map(self._player_series, self.game.setup.players)
        )
        paint_lines(page, list(series), list(dict.fromkeys(entry.before.round for entry in self.game.entries)))


class ChartSheet(Screen):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.charts = Charts(view)

    def heading(self) -> str:
        return t("Charts")

    def paint(self, page: Page) -> None:
        self.charts.paint(page)
