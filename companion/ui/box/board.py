"""One board's figures, how well each is sourced, and correcting those that differ in your printing."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from msgspec import to_builtins
from msgspec.structs import replace

from companion.advice.practice import sample_setup, without_gaps
from companion.components.figures import PLAYER_COUNTS, Figures
from companion.components.patch import Change, Patch, Refill
from companion.components.text import N_
from companion.rules.assemble import start
from companion.ui import screens
from companion.ui.box.links import LinksSheet
from companion.ui.desks.forms import PlantForm
from companion.ui.kit.blocks import Beside, Blocks, Item, Items, Keys, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.game_blocks import Cards, Map, MarketTrack, Tracks
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import Counts, NumberList, NumberPad
from companion.ui.kit.page import Band, PageKind, Workspace
from companion.ui.kit.text import Span
from companion.ui.maps import Marks, map_block
from companion.ui.pieces import plant_face
from companion.ui.presenters.editing import card_shelf, figure_key
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.checklist import doubts
from companion.words.language import t

TABS = {
    "links": (N_("Links"), N_("Tap a city to correct its links.")),
    "spaces": (N_("Spaces"), N_("Tap a city to correct its spaces.")),
    "fuel": (N_("Fuel"), N_("Tap a figure to correct it.")),
    "plants": (N_("Plants"), N_("Tap a plant to correct it.")),
    "numbers": (N_("Tables"), N_("Tap a figure to correct it.")),
}
"""Each part's name, and what to do there."""


class BoardSheet(Screen):
    kind: ClassVar[PageKind] = "overview"
    drafted: ClassVar[Kinds] = {"players": int, "tab": str}

    def __init__(self, board: str, edition: str) -> None:
        super().__init__()
        self.key, self.players, self.tab = (board, edition), 4, "links"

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
        return figure_key(id, title, numbers, edit)

    def _set_refill(self, market: str, fuel: str, steps: list[int]) -> None:
        patch, refill = self.box.patch(*self.key), Refill(market, fuel, self.players, (steps[0], steps[1], steps[2]))
        self.box.set_patch(*self.key, replace(patch, refills=(*patch.refills, refill)))

    def _reset(self) -> None:
        restore = partial(self.box.set_patch, *self.key, self.box.patch(*self.key))
        self.box.set_patch(*self.key, Patch())
        self.app.offer_undo(t("Your corrections are gone."), restore)

    def _set_spaces(self, figures: Figures, city: str, prices: tuple[int, ...]) -> None:
        """Sets the prices of a city's spaces. Each space keeps its Step, and a further one opens in Step 3."""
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

    def _map(self, figures: Figures) -> Map:
        board = figures.board
        changed = [link.a for link in self.box.patch(*self.key).links] + board.missing_links()
        spaces = {
            city: Span("·".join(str(price) for price, _ in figures.spaces(city)), "muted")
            for city, each in board.cities.items()
            if each.spaces and self.tab == "spaces"
        }
        return map_block(board, Marks(partial(self._tap_city, figures), spaces, lit=changed))

    def _track(self, figures: Figures, market: str, fuel: str) -> Section:
        """Gives a fuel's track as it is laid out at the start, with a key for each of its figures."""
        track, path = figures.board.fuel[market][fuel], ("board", "fuel", market, fuel)
        name, steps = nouns.noun(fuel), track.refill[self.players]
        values = [(t("Step {step}", step=step), count) for step, count in enumerate(steps, 1)]
        refill = self.opener(Counts, name, partial(self._set_refill, market, fuel), values)
        first = self.opener(NumberPad, t("Tokens at the start"), partial(self._change, (*path, "start")))
        slots = self.opener(
            NumberList, t("Slots"), lambda row: self._change((*path, "prices"), list(row)), track.prices
        )
        keys = [
            figure_key(f"refill:{market}:{fuel}", t("Refill"), steps, refill),
            figure_key(f"start:{market}:{fuel}", t("Tokens at the start"), [track.start], first),
            figure_key(f"slots:{market}:{fuel}", t("Slots"), [len(track.prices)], slots),
        ]
        for key in keys:
            key.name = f"{nouns.noun(market)}, {name}: {key.spoken}"
        says = t("{count} of {slots} slots are filled", count=track.start, slots=len(track.prices))
        title = nouns.noun(market) if len(figures.board.fuel) > 1 else ""
        return Section(
            "", [Tracks([MarketTrack(name.capitalize(), fuel, track.prices, track.start, says)], title), Keys(keys)]
        )

    def _edit_plant(self, figures: Figures, number: int) -> None:
        change = partial(self._change, ("plants", str(number)))
        self.app.open(PlantForm(number, change, figures.fuels, figures.plants[number]))

    def _plants(self, figures: Figures) -> Cards:
        faces = {number: plant_face(number, plant) for number, plant in figures.plants.items()}
        return card_shelf("plant", faces, partial(self._edit_plant, figures))

    def _numbers(self, figures: Figures) -> Keys:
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
        return Keys([self._row_key(path[-1], title, path, numbers) for path, (title, numbers) in rows.items()], "list")

    def _fuel(self, figures: Figures) -> Blocks:
        counts = choices("count", {n: str(n) for n in PLAYER_COUNTS}, self.players, self.setter("players"))
        tracks = [self._track(figures, market, fuel) for market, sold in figures.board.fuel.items() for fuel in sold]
        pairs = (Beside(tracks[at : at + 2]) for at in range(0, len(tracks), 2))
        return [Keys(counts, "choice", t("Refill, by players")), *pairs]

    def _notes(self, figures: Figures) -> Blocks:
        """Gives how well the figures are sourced, what is doubted, and the links that have been corrected."""
        board, links = figures.board, self.box.patch(*self.key).links
        sources = [
            Item(label, "info", detail=t(nouns.SOURCES[board.sources.get(kind, "own")]))
            for kind, label in (("links", t("Links")), ("fuel", t("Fuel")))
        ]
        sources += [Item(doubt, "triangle-alert") for doubt in doubts(board.doubts)]
        corrected = [
            Item(f"{link.a}–{link.b}: {t('no link') if link.cost is None else link.cost}", "pencil")
            for link in {frozenset((each.a, each.b)): each for each in links}.values()
        ]
        return [
            Section(t("Your corrections"), [Items(corrected)], is_bare=True) if corrected else None,
            Section(t("How sure the figures are"), [Items(sources)], is_bare=True),
            Paragraph(
                t("Corrections count for new games. A saved game keeps the figures that it was played with."), "aside"
            ),
        ]

    def body(self) -> Blocks | Workspace:
        figures, (title, instruction) = self.box.figures(*self.key), TABS.get(self.tab, TABS["links"])
        tabs = Keys(
            choices("tab", {tab: t(name) for tab, (name, _) in TABS.items()}, self.tab, self.setter("tab")), "tabs"
        )
        match self.tab:
            case "fuel":
                return [tabs, *self._fuel(figures), Paragraph(t(instruction), "aside")]
            case "plants":
                return [tabs, Section(t(instruction), [self._plants(figures)])]
            case "numbers":
                return [tabs, Section(t(instruction), [self._numbers(figures)])]
        stage: Blocks = [Section("", [tabs], is_bare=True, is_needed=True), self._map(figures)]
        return Workspace(stage, Band(t(title), t(instruction)), controls=self._notes(figures), turn=self.tab)

    def bar(self) -> Iterable[Key]:
        if self.box.patch(*self.key) != Patch():
            yield Key("reset", t("Reset"), self._reset, icon="undo-2")
