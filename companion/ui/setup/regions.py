"""Choosing the regions in play, on the map or from the connected choices."""

from functools import partial
from random import Random

from companion.advice.dealer import deal_opening
from companion.engine.setup import check_setup, region_choices, region_count
from companion.ui.board.map import MapView, Marks
from companion.ui.board.split import stage_and_desk
from companion.ui.box.links import LinksSheet
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span
from companion.ui.setup.checklist import ChecklistStep, OpeningStep
from companion.ui.setup.draft import Draft, Step
from companion.variants.recharged import plugs
from companion.words import nouns
from companion.words.language import t


class RegionsStep(Step):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.board, self.map = draft.figures.board, MapView()
        self.needed = region_count(draft.figures, len(draft.seats), draft.house_rules)
        self.choices = region_choices(self.board, self.needed)
        if draft.regions not in self.choices and self.choices:
            draft.regions = self.choices[0]

    def heading(self) -> str:
        return t("Regions in play: choose {count}", count=self.needed)

    def _possible(self, regions: list[str]) -> bool:
        return any(set(regions) <= set(choice) for choice in self.choices)

    def _toggle(self, region: str) -> None:
        """A region that fits no connected choice with the others starts a new choice."""
        wanted = toggled(self.draft.regions, region)
        wanted = wanted if self._possible(wanted) else [region]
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
        if self.choices[:1] == [chosen]:
            page.label(t("Suggested: the connected area with the cheapest links."))
        page.keys([Key("suggest", t("Another suggestion"), self._suggest if self.choices else None, "a")])
        page.label(t("Colours differ between printings, so go by the cities."))
        frame.pane("desk", page, side)

    def following(self) -> Sheet:
        draft = self.draft
        for city in draft.figures.board.missing_links():
            if self.board.cities[city].region in draft.regions:
                return LinksSheet(draft.board, draft.edition, city, lambda: self.app.open(self.following()))
        check_setup(draft.setup())
        if draft.options.seed is not None:
            draft.market = deal_opening(draft.figures, Random(draft.options.seed))
        elif plugs(draft.figures) and not draft.mid_game:
            return OpeningStep(draft)
        return ChecklistStep(draft)
