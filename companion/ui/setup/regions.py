"""Choosing the regions in play, on the map or from the connected choices."""

from functools import partial
from typing import ClassVar

from companion.engine.setup import region_choices, region_count
from companion.rules.assemble import closed_cities
from companion.rules.catalogue import rules_of
from companion.ui import screens
from companion.ui.board.map import MapView
from companion.ui.board.marks import Marks
from companion.ui.board.split import stage_and_desk
from companion.ui.drafts import Step
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key
from companion.ui.kit.text import Span
from companion.ui.setup.draft import PowerGridDraft
from companion.ui.setup.opening import BlockedStep, ask_opening
from companion.ui.shell import Screen, Shell
from companion.words import nouns
from companion.words.language import t


class RegionsStep(Step[PowerGridDraft]):
    drafted: ClassVar[Kinds] = {"map": Drafted}

    def __init__(self, draft: PowerGridDraft) -> None:
        super().__init__(draft)
        self.board, self.map = draft.figures.board, MapView()
        self.needed = region_count(draft.figures, len(draft.party.chairs), draft.house_rules)
        self.choices = region_choices(self.board, self.needed, rules_of(draft.figures))
        if draft.regions not in self.choices and self.choices:
            draft.regions = self.choices[0]

    def heading(self) -> str:
        return t("Regions in play: choose {count}", count=self.needed)

    def _toggle(self, region: str) -> None:
        wanted = toggled(self.draft.regions, region)
        self.draft.regions = tuple(name for name in self.board.regions if name in wanted)

    def _suggest(self) -> None:
        regions = self.draft.regions
        self.draft.regions = self.choices[
            (self.choices.index(regions) + 1) % len(self.choices) if regions in self.choices else 0
        ]

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        stage, side = stage_and_desk(frame)
        board, chosen = self.board, self.draft.regions
        outside = [name for name, city in board.cities.items() if city.region not in chosen]
        self.map.paint(frame, stage, board, Marks(lambda city: self._toggle(board.cities[city].region), dim=outside))
        page = frame.page(side.width - 2, "panel")
        page.keys(
            (
                Key(
                    f"region:{name}",
                    [Span("  ", f"on {colour}"), f" {nouns.noun(name)}"],
                    partial(self._toggle, name),
                    str(at),
                    on=name in chosen,
                )
                for at, (name, colour) in enumerate(board.regions.items(), 1)
            ),
            2,
        )
        page.gap()
        page.say(
            t("{count} of {needed} chosen", count=len(chosen), needed=self.needed),
            "bold good" if chosen in self.choices else "bold",
        )
        if len(chosen) == self.needed and chosen not in self.choices:
            page.say(t("These regions cannot be played together."), "bad")
        if self.choices[:1] == [chosen]:
            page.label(t("Suggested: the connected area with the cheapest links."))
        page.keys([Key("suggest", t("Another suggestion"), self._suggest if self.choices else None, "a")])
        page.label(t("Colours differ between printings, so go by the cities."))
        frame.pane("desk", page, side)

    def proceed(self) -> None:
        after_regions(self.app, self.draft)


def after_regions(app: Shell, draft: PowerGridDraft) -> None:
    board = draft.figures.board
    in_play = {name for name, city in board.cities.items() if city.region in draft.regions}
    joined = {city for a, b, _ in board.all_links() if {a, b} <= in_play for city in (a, b)}
    for city in board.unlinked:
        if city in in_play - joined:
            app.open(
                screens.LinksSheet(
                    draft.board, draft.printing or draft.edition, city, partial(after_regions, app, draft)
                )
            )
            if city not in board.missing_links():
                app.say(t("{city} has no link to a city in play, so nobody could reach it.", city=city), "bad")
            return
    draft.blocked = ()
    if closed_cities(draft.figures, len(draft.party.chairs)):
        app.open(BlockedStep(draft))
    else:
        ask_opening(app, draft)


def regions_step(draft: PowerGridDraft) -> Screen:
    """A board that is one region and has spaces to block starts with those."""
    step = RegionsStep(draft)
    has_no_choice = len(draft.figures.board.regions) == 1
    return BlockedStep(draft) if has_no_choice and closed_cities(draft.figures, len(draft.party.chairs)) else step
