"""One board's figures, how well each is sourced, and correcting those that differ in your printing."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from msgspec import to_builtins
from msgspec.structs import replace

from companion.advice.practice import sample_setup, without_gaps
from companion.components.figures import PLAYER_COUNTS, Figures
from companion.components.patch import Change, Patch, Refill
from companion.rules.assemble import start
from companion.ui import screens
from companion.ui.board.map import MapView
from companion.ui.board.marks import Marks
from companion.ui.board.split import stage_and_desk
from companion.ui.box.links import LinksSheet
from companion.ui.desks.forms import PlantForm
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import Counts, NumberList, NumberPad
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import Span
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.checklist import doubts
from companion.words.language import t


class BoardSheet(Screen):
    drafted: ClassVar[Kinds] = {"map": Drafted, "players": int, "tab": str}

    def __init__(self, board: str, edition: str) -> None:
        super().__init__()
        self.key, self.map, self.players, self.tab = (board, edition), MapView(), 4, "links"

    def opened(self) -> None:
        self.box = self.app.folder.box
        self.name = self.box.printed(*self.key).board.name

    def heading(self) -> str:
        return f"{nouns.noun(self.name)} · {nouns.noun(self.key[1])}"

    def help(self) -> None:
        board, edition = self.key
        setup = sample_setup(board, self.players, edition, figures=without_gaps(self.box.figures(board, edition)))
        self.app.open(screens.RulesSheet(start(setup).position.rules, "different"))

    def _change(self, path: tuple[str, ...], value: object) -> None:
        patch = self.box.patch(*self.key)
        kept = (change for change in patch.changes if change.path != path)
        self.box.set_patch(*self.key, replace(patch, changes=(*kept, Change(path, to_builtins(value)))))

    def _row_key(self, id: str, title: str, path: tuple[str, ...], numbers: Sequence[int]) -> Key:
        edit = self.opener(NumberList, title, lambda row: self._change(path, list(row)), numbers)
        return Key(id, [Span(f"{title}: ", "muted"), " ".join(map(str, numbers))], edit)

    def _set_refill(self, market: str, fuel: str, steps: list[int]) -> None:
        patch, refill = self.box.patch(*self.key), Refill(market, fuel, self.players, (steps[0], steps[1], steps[2]))
        self.box.set_patch(*self.key, replace(patch, refills=(*patch.refills, refill)))

    def _reset(self) -> None:
        restore = partial(self.box.set_patch, *self.key, self.box.patch(*self.key))
        self.box.set_patch(*self.key, Patch())
        self.app.offer_undo(t("Your corrections are gone."), restore)

    def actions(self) -> Iterable[Key]:
        tabs = {
            "links": t("Links"),
            "spaces": t("Spaces"),
            "fuel": t("Fuel"),
            "plants": t("Plants"),
            "numbers": t("Tables"),
        }
        yield from choices("tab", tabs, self.tab, self.setter("tab"))
        yield Key("reset", t("Reset"), self._reset if self.box.patch(*self.key) != Patch() else None)

    def _set_spaces(self, figures: Figures, city: str, prices: tuple[int, ...]) -> None:
        """Each space keeps its Step, and a further one opens with the last."""
        steps = [step for _, step in figures.spaces(city)]
        opens = tuple((*steps, *[3] * len(prices))[: len(prices)])
        self._change(("board", "cities", city), replace(figures.board.cities[city], spaces=prices, opens=opens))

    def _tap_city(self, figures: Figures, city: str) -> None:
        if self.tab == "links":
            self.app.open(LinksSheet(*self.key, city))
        else:
            prices = [price for price, _ in figures.spaces(city)]
            self.app.open(
                NumberList(
                    t("The price of each space in {city}", city=city), partial(self._set_spaces, figures, city), prices
                )
            )

    def _lay_out_map(self, frame: Frame, figures: Figures) -> None:
        stage, side = stage_and_desk(frame)
        board, patch = figures.board, self.box.patch(*self.key)
        changed = [link.a for link in patch.links] + board.missing_links()
        spaces = {
            city: Span("·".join(str(price) for price, _ in figures.spaces(city)), "muted")
            for city, each in board.cities.items()
            if each.spaces
        }
        self.map.paint(
            frame,
            stage,
            board,
            Marks(partial(self._tap_city, figures), spaces if self.tab == "spaces" else {}, lit=changed),
        )
        page = frame.page(side.width - 2, "panel")
        page.say(
            t("Tap a city to correct its links.") if self.tab == "links" else t("Tap a city to correct its spaces."),
            "bold",
        )
        for kind, label in (("links", t("Links")), ("fuel", t("Fuel"))):
            page.label(f"{label}: {t(nouns.SOURCES[board.sources.get(kind, 'own')])}")
        page.bullets(doubts(board.doubts))
        for link in {frozenset((each.a, each.b)): each for each in patch.links}.values():
            page.say(f"{link.a}–{link.b}: {t('no link') if link.cost is None else link.cost}", "accent")
        frame.pane("desk", page, side)

    def _paint_fuel(self, page: Page, figures: Figures) -> None:
        page.label(t("Refill, by players"))
        page.keys(choices("count", {n: str(n) for n in PLAYER_COUNTS}, self.players, self.setter("players")))
        for market, tracks in figures.board.fuel.items():
            for fuel, track in tracks.items():
                page.title(f"{nouns.noun(market)} · {nouns.noun(fuel)}")
                path, steps = ("board", "fuel", market, fuel), track.refill[self.players]
                values = [(t("Step {step}", step=step), count) for step, count in enumerate(steps, 1)]
                refill = self.opener(Counts, nouns.noun(fuel), partial(self._set_refill, market, fuel), values)
                first = self.opener(NumberPad, t("Tokens at the start"), partial(self._change, (*path, "start")))
                page.keys(
                    [
                        Key(f"refill:{market}:{fuel}", f"{t('Refill')} {' / '.join(map(str, steps))}", refill),
                        Key(f"start:{market}:{fuel}", f"{t('Tokens at the start')} {track.start}", first),
                    ]
                )
                page.keys(
                    [self._row_key(f"slots:{market}:{fuel}", t("Slots"), (*path, "prices"), track.prices)], left=True
                )

    def _paint_plants(self, page: Page, figures: Figures) -> None:
        page.keys(
            Key(
                f"plant:{number}",
                f"{number} · {nouns.plant(plant)}",
                self.opener(PlantForm, number, partial(self._change, ("plants", str(number))), figures.fuels, plant),
            )
            for number, plant in figures.plants.items()
        )

    def _paint_numbers(self, page: Page, figures: Figures) -> None:
        terms, by_players = figures.terms, t("with 2 to 6 players")
        fuels = nouns.listed(map(nouns.noun, figures.fuels))
        rows = {
            ("income",): (t("Income for 0, 1, 2 … cities"), figures.income),
            ("house_prices",): (t("House prices"), figures.house_prices),
            ("tokens",): (t("Tokens of {fuels}", fuels=fuels), figures.tokens),
            ("terms", "regions"): (f"{t(nouns.HOUSE_RULES['regions'])}, {by_players}", terms.regions),
            ("terms", "plant_limit"): (f"{t(nouns.HOUSE_RULES['plants'])}, {by_players}", terms.plant_limit),
            ("terms", "step2_cities"): (f"{t(nouns.HOUSE_RULES['step2'])}, {by_players}", terms.step2_cities),
            ("terms", "end_cities"): (f"{t(nouns.HOUSE_RULES['end'])}, {by_players}", terms.end_cities),
        }
        page.keys(
            (self._row_key(path[-1], title, path, numbers) for path, (title, numbers) in rows.items()), 1, left=True
        )

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        figures = self.box.figures(*self.key)
        pages = {"fuel": self._paint_fuel, "plants": self._paint_plants, "numbers": self._paint_numbers}
        if self.tab in pages:
            frame.body(partial(pages[self.tab], figures=figures))
        else:
            self._lay_out_map(frame, figures)
